/* The Euler step / オイラー法
 *
 * Return the ball as it is dt seconds later, by Euler's method: move it with the velocity that
 * it has now, and then let the acceleration change that velocity.
 *
 * dt 秒後のボールを、オイラー法で求めて返してください。まず今の速度で位置を動かし、
 * その後で、加速度 acceleration の分だけ速度を変えます。
 *
 *     kado check      kado hint euler      kado show euler
 */
#include <kado/kado.h>
#include <math.h>

kado_ball step_euler(kado_ball ball, kado_vec2 acceleration, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
