/* Reflection / 反射
 *
 * Return a ball's velocity after it bounces off a surface. The normal has length 1 and points
 * out of the surface. The speed along the normal comes back multiplied by the restitution, and
 * the speed along the surface stays. A ball that is not heading into the surface is left alone.
 *
 * 面ではね返った後のボールの速度を返してください。法線 normal は長さ 1 で、面の外を
 * 向いています。法線方向の速さは反発係数 restitution 倍になり、面に平行な成分は
 * 変わりません。面に向かっていないボールの速度は、そのまま返します。
 *
 *     kado check      kado hint reflect      kado show reflect
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 reflect(kado_vec2 velocity, kado_vec2 normal, double restitution)
{
    /* Your code goes here. / ここに書きます。 */
    return velocity;
}
