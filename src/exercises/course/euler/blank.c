/* The Euler step / オイラー陽解法
 *
 * Return the ball as it is dt seconds later, by Euler's method: move it with the velocity that
 * it has now, and then let the acceleration change that velocity.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * dt 秒後のボールを、オイラー陽解法で求めて返してください。まず今の速度で位置を動かし、
 * その後で、加速度 acceleration の分だけ速度を変えます。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check euler
 *     @KADO@ hint euler
 *     @KADO@ show euler
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book gravity
 */
#include <kado/kado.h>
#include <math.h>

kado_ball step_euler(kado_ball ball, kado_vec2 acceleration, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
