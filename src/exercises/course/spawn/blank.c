/* Adding to an array / 配列に追加する
 *
 * Add the item to the end of the list, and return the list. If it is full, return it as it is.
 * A kado_circle_list has count and the array items, which has room for KADO_MAX_ITEMS circles.
 * Only items[0] to items[count - 1] are in use. A kado_circle has center.x, center.y and
 * radius.
 *
 * list の最後に item を追加して、その list を返してください。満杯のときは、
 * 何も変えずに返します。
 * kado_circle_list には count (個数) と、円が KADO_MAX_ITEMS 個まで入る配列 items があります。
 * 使われているのは items[0] から items[count - 1] までです。kado_circle には center.x、
 * center.y (中心) と radius (半径) があります。
 *
 *     @KADO@ check spawn
 *     @KADO@ hint spawn
 *     @KADO@ show spawn
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book flappy
 */
#include <kado/exercise.h>
#include <math.h>

kado_circle_list spawn(kado_circle_list list, kado_circle item)
{
    /* Your code goes here. / ここに書きます。 */
    return list;
}
