/* A sweep / 動く円の衝突時刻
 *
 * Circle a starts clear of circle b. At time t its centre is at a.center + move * t, while b
 * stands still. Return the first t from 0 to 1 at which they touch, or -1 if there is none.
 * A kado_circle has center.x, center.y and radius. A kado_vec2 has x and y.
 *
 * 円 a は、円 b から離れた所を出発します。時刻 t の中心は a.center + move * t で、b は
 * 動きません。0 から 1 の間で最初に接する t を返してください。接しなければ -1 を返します。
 * kado_circle には center.x、center.y (中心) と radius (半径) が、kado_vec2 には x と y
 * があります。
 *
 *     @KADO@ check sweep
 *     @KADO@ hint sweep
 *     @KADO@ show sweep
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book tunneling
 */
#include <kado/kado.h>
#include <math.h>

double time_of_impact(kado_circle a, kado_vec2 move, kado_circle b)
{
    /* Your code goes here. / ここに書きます。 */
    return -1;
}
