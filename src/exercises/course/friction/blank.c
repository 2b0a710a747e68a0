/* Friction / 動摩擦
 *
 * A block slides on a level floor, seen from above. Return its velocity dt seconds later.
 * Friction takes mu * gravity off its speed each second, and leaves its direction alone.
 * Once it has stopped, it stays still. A kado_vec2 has the members x and y.
 *
 * 水平な床をすべる物体を、真上から見ています。dt 秒後の速度を返してください。
 * 動摩擦係数が mu のとき、速さは 1 秒あたり mu * gravity ずつ減り、向きは変わりません。
 * 止まったら、そのまま静止します。kado_vec2 には x と y というメンバーがあります。
 *
 *     @KADO@ check friction
 *     @KADO@ hint friction
 *     @KADO@ show friction
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book slope
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 slow_by_friction(kado_vec2 velocity, double mu, double gravity, double dt)
{
    /* Your code goes here. / ここに書きます。 */
    return velocity;
}
