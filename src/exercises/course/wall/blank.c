/* A wall bounce / 壁ではね返る
 *
 * A wall fills everything to the right of x = wall_x. If the ball touches it or is in it, move
 * the ball left until it just touches and, if it is heading right, send it left just as fast.
 * Return the ball.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * x = wall_x より右は、すべて壁です。ボールが壁に接しているか、めり込んでいたら、
 * ちょうど接する位置まで左へ戻します。さらに右へ進んでいたら、同じ速さで左へはね返します。
 * そのボールを返してください。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check wall
 *     @KADO@ hint wall
 *     @KADO@ show wall
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book bouncing-ball
 */
#include <kado/kado.h>
#include <math.h>

kado_ball bounce_off_wall(kado_ball ball, double wall_x)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
