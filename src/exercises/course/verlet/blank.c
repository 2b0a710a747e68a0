/* A Verlet step / 速度ベルレ法
 *
 * A spring pulls the ball toward (0, 0): its acceleration is -k * position. Return the ball as it
 * is dt seconds later, by velocity Verlet. Move it as if its acceleration stayed as it is now.
 * Then change its velocity by the average of the old acceleration and the one at the new place.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * ばねがボールを (0, 0) へ引いていて、加速度は -k * position です。dt 秒後のボールを、
 * 速度ベルレ法で求めて返してください。まず、今の加速度のままの等加速度運動として位置を進めます。
 * 次に、更新前の加速度と、新しい位置での加速度の平均を使って、速度を変えます。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check verlet
 *     @KADO@ hint verlet
 *     @KADO@ show verlet
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book spring
 */
#include <kado/kado.h>
#include <math.h>

kado_ball step_verlet(kado_ball ball, double k, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return ball;
}
