/* The time that is left / 残りの時間
 *
 * A step lasts dt seconds. After the share t of it (from 0 to 1), the ball hits a surface, and
 * bounces perfectly. The normal has length 1 and points out of the surface. Return the ball as
 * it is at the end of the step. You may call kado_reflect(velocity, normal, 1).
 * A kado_ball has position, velocity and radius. The first two each have x and y. A kado_vec2
 * has x and y.
 *
 * 1 ステップは dt 秒です。そのうち割合 t (0 以上 1 以下) が過ぎたとき、ボールは面に当たり、
 * 同じ速さではね返ります。法線 normal は長さ 1 で、面の外を向いています。
 * ステップの終わりのボールを返してください。
 * kado_reflect(velocity, normal, 1) を使ってもかまいません。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があり、
 * 位置と速度には x と y があります。kado_vec2 には x と y があります。
 *
 *     @KADO@ check time-left
 *     @KADO@ hint time-left
 *     @KADO@ show time-left
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book block-breaker
 */
#include <kado/kado.h>
#include <math.h>

kado_ball bounce_and_go_on(kado_ball ball, kado_vec2 normal, double t, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
