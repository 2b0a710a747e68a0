/* A corner bounce / 角ではね返る
 *
 * Return the ball's velocity after it hits a corner, which is a point. If the ball touches or
 * covers that point and is heading toward it, it bounces and keeps its speed. Otherwise its
 * velocity stays as it is. Its centre is never exactly on the corner.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * 角 (1 つの点) に衝突した後のボールの速度を返してください。ボールが角に接するか重なって
 * いて、しかも角に近づいているときは、同じ速さではね返ります。それ以外のときは、速度は
 * そのままです。ボールの中心がちょうど角に来ることはありません。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check corner
 *     @KADO@ hint corner
 *     @KADO@ show corner
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book corner-bounce
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 bounce_off_corner(kado_ball ball, kado_vec2 corner)
{
    /* Your code goes here. / ここに書きます。 */
    return ball.velocity;
}
