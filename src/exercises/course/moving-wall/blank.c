/* A moving wall / 動く壁ではね返る
 *
 * A ball touches a smooth, heavy wall that is moving. The normal has length 1 and points out
 * of the wall. Return the ball's velocity after a perfect bounce. If the two are not closing
 * on each other, the velocity stays as it is.
 * A kado_vec2 has x and y.
 *
 * 動いている、なめらかで重い壁に、ボールが接しています。法線 normal は長さ 1 で、
 * 壁の外を向いています。完全弾性衝突の後のボールの速度を返してください。
 * 2 つが近づいていなければ、速度はそのままです。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check moving-wall
 *     @KADO@ hint moving-wall
 *     @KADO@ show moving-wall
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book mouse-bounce
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 bounce_off_moving(kado_vec2 velocity, kado_vec2 normal, kado_vec2 wall_velocity)
{
    /* Your code goes here. / ここに書きます。 */
    return velocity;
}
