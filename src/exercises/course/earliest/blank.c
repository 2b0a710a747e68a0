/* The earliest hit / いちばん早い衝突
 *
 * Each item is the time, from 0 to 1, at which the ball would hit one block, or -1 if it would
 * miss that block. Return the index of the earliest hit, or -1 if nothing is hit. Of two hits
 * at the same time, take the lower index.
 * A kado_number_list has count and an array of doubles, items[0] to items[count - 1].
 *
 * 配列の各要素は、ボールがそれぞれのブロックに当たる時刻 (0 以上 1 以下) で、
 * 当たらないブロックでは -1 です。いちばん早い衝突の添字を返してください。
 * どれにも当たらなければ -1 を返します。同時のときは、小さいほうの添字にします。
 * kado_number_list には count (個数) と、
 * double の配列 items[0] から items[count - 1] があります。
 *
 *     @KADO@ check earliest
 *     @KADO@ hint earliest
 *     @KADO@ show earliest
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book block-breaker
 */
#include <kado/exercise.h>
#include <math.h>

int earliest(kado_number_list times)
{
    /* Your code goes here. / ここに書きます。 */
    return -1;
}
