/* Constant acceleration / 等加速度運動
 *
 * Return the ball as it is dt seconds later, exactly. Euler's method ignores the speed that is
 * gained during the step. Count it, and the ball stays on its true parabola for any dt.
 *
 * dt 秒後のボールを、誤差なしで求めて返してください。オイラー法は、ステップの途中で
 * 増える速さを無視します。それも数えれば、dt がいくつでもボールは本当の放物線に乗ります。
 *
 *     kado check      kado hint parabola      kado show parabola
 */
#include <kado/kado.h>
#include <math.h>

kado_ball step_parabola(kado_ball ball, kado_vec2 acceleration, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
