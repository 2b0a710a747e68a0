/* A moving paddle / 動くパドル
 *
 * A ball touches the right side of a heavy paddle. Both move along the x axis, the ball at the
 * velocity v and the paddle at u. Return the ball's velocity after a perfect bounce. If the
 * two are not closing on each other, there is no bounce, and it stays v.
 *
 * 重いパドルの右側に、ボールが接しています。どちらも x 軸に沿って動き、ボールの速度は v、
 * パドルの速度は u です。完全弾性衝突の後のボールの速度を返してください。
 * 2 つが近づいていなければ衝突は起こらず、v のままです。
 *
 *     @KADO@ check paddle
 *     @KADO@ hint paddle
 *     @KADO@ show paddle
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book paddle
 */
#include <kado/kado.h>
#include <math.h>

double bounce_off_paddle(double v, double u)
{
    /* Your code goes here. / ここに書きます。 */
    return v;
}
