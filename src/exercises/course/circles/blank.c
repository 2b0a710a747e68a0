/* Circles touching / 円と円の当たり判定
 *
 * Return whether the two circles overlap. Just touching counts.
 * A kado_circle has center.x, center.y and radius.
 *
 * 2 つの円が重なっているかどうかを返してください。ちょうど接しているときも当たりです。
 * kado_circle には center.x、center.y (中心) と radius (半径) があります。
 *
 *     @KADO@ check circles
 *     @KADO@ hint circles
 *     @KADO@ show circles
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book hit-test
 */
#include <kado/kado.h>
#include <math.h>

bool circles_touch(kado_circle a, kado_circle b)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
