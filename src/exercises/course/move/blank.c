/* Moving a ball / ボールを動かす
 *
 * The ball keeps its velocity for dt seconds. Move it to where it is after that time, and
 * return it.
 * A kado_ball has position, velocity and radius. The first two each have x and y.
 *
 * ボールは dt 秒の間、同じ速度で進みます。dt 秒後の位置までボールを動かして、
 * そのボールを返してください。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があり、
 * 位置と速度には x と y があります。
 *
 *     @KADO@ check move
 *     @KADO@ hint move
 *     @KADO@ show move
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book bouncing-ball
 */
#include <kado/kado.h>
#include <math.h>

kado_ball move_ball(kado_ball ball, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
