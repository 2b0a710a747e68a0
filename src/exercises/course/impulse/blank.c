/* An impulse / 力積
 *
 * Two balls are just touching. Return a's velocity after they collide. They push each other only
 * along the line between their centres. Momentum is kept, and along that line they part at
 * restitution times the speed at which they met. Balls that are not approaching are left alone.
 * A kado_ball has position, velocity and radius. A kado_vec2, such as those two, has x and y.
 *
 * 2 つのボールがちょうど接しています。衝突した後の a の速度を返してください。力積は、中心を
 * 結ぶ直線の向きにだけはたらきます。運動量は保存され、その向きに遠ざかる速さは、接近速度の
 * restitution (反発係数) 倍になります。近づいていないときは、速度をそのまま返します。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があります。
 * 位置や速度などの kado_vec2 には、x と y があります。
 *
 *     @KADO@ check impulse
 *     @KADO@ hint impulse
 *     @KADO@ show impulse
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book billiards
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 velocity_after(kado_ball a, double mass_a, kado_ball b, double mass_b, double restitution)
{
    /* Your code goes here. / ここに書きます。 */
    return a.velocity;
}
