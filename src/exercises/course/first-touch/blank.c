/* The first coin touched / 最初に触れているコイン
 *
 * Return the index of the first coin in the list that the player touches, or -1 if there is
 * none. Just touching counts. The list may be empty.
 * A kado_circle_list has count and the array items, which has room for KADO_MAX_ITEMS circles.
 * Only items[0] to items[count - 1] are in use. A kado_circle has center.x, center.y and
 * radius.
 *
 * プレイヤーが触れているコインのうち、配列で最初のものの添字を返してください。
 * 1 枚もなければ -1 を返します。ちょうど接しているときも当たりです。
 * コインが 0 枚のこともあります。
 * kado_circle_list には count (個数) と、円が KADO_MAX_ITEMS 個まで入る配列 items があります。
 * 使われているのは items[0] から items[count - 1] までです。kado_circle には center.x、
 * center.y (中心) と radius (半径) があります。
 *
 *     @KADO@ check first-touch
 *     @KADO@ hint first-touch
 *     @KADO@ show first-touch
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book collector
 */
#include <kado/exercise.h>
#include <math.h>

int first_touch(kado_circle player, kado_circle_list coins)
{
    /* Your code goes here. / ここに書きます。 */
    return -1;
}
