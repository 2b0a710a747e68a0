/* Taking from an array / 配列から取り除く
 *
 * Take items[index] out of the list, and return the list. The others keep their order, with no
 * gap between them. The index is always that of an item in use.
 * A kado_circle_list has count and the array items, which has room for KADO_MAX_ITEMS circles.
 * Only items[0] to items[count - 1] are in use.
 *
 * list から items[index] を取り除いて、その list を返してください。残りは順番を変えずに、
 * すき間なく並べます。index は、必ず使われている範囲の添字です。
 * kado_circle_list には count (個数) と、円が KADO_MAX_ITEMS 個まで入る配列 items があります。
 * 使われているのは items[0] から items[count - 1] までです。
 *
 *     @KADO@ check remove
 *     @KADO@ hint remove
 *     @KADO@ show remove
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book flappy
 */
#include <kado/exercise.h>
#include <math.h>

kado_circle_list remove_at(kado_circle_list list, int index)
{
    /* Your code goes here. / ここに書きます。 */
    return list;
}
