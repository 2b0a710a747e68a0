/* When a wall is hit / 壁との衝突時刻
 *
 * A wall fills everything to the right of x = wall_x, and the ball starts clear of it. At time
 * t its centre is at ball.center + move * t. Return the t from 0 to 1 at which it first
 * touches the wall, or -1 if there is none.
 * A kado_circle has center.x, center.y and radius. A kado_vec2 has x and y.
 *
 * x = wall_x より右はすべて壁で、ボールは壁から離れた所を出発します。
 * 時刻 t の中心は ball.center + move * t です。
 * 0 から 1 の間で最初に壁に接する t を返してください。接しなければ -1 を返します。
 * kado_circle には center.x、center.y (中心) と radius (半径) があります。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check wall-time
 *     @KADO@ hint wall-time
 *     @KADO@ show wall-time
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book tunneling
 */
#include <kado/kado.h>
#include <math.h>

double wall_time(kado_circle ball, kado_vec2 move, double wall_x)
{
    /* Your code goes here. / ここに書きます。 */
    return -1;
}
