/* Constant acceleration / 等加速度運動
 *
 * Return the ball as it is dt seconds later, exactly. Euler's method ignores the velocity that is
 * gained during the step. Count it, and the ball stays on its true parabola for any dt.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * dt 秒後のボールを、誤差なしで求めて返してください。オイラー陽解法は、ステップの途中で
 * 速度が変わることを無視します。それも含めれば、dt がいくつでもボールは本当の放物線に乗ります。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check parabola
 *     @KADO@ hint parabola
 *     @KADO@ show parabola
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book gravity
 */
#include <kado/kado.h>
#include <math.h>

kado_ball step_parabola(kado_ball ball, kado_vec2 acceleration, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
