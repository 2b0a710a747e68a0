/* Reflection / 反射
 *
 * Return a ball's velocity after it bounces off a surface. The normal has length 1 and points
 * out of the surface. The part of the velocity along the normal is reversed, and multiplied by
 * the restitution; the part along the surface stays. A ball that is not heading into the surface
 * is left alone. A kado_vec2 has the members x and y.
 *
 * 面ではね返った後のボールの速度を返してください。法線 normal は長さ 1 で、面の外を
 * 向いています。速度の法線成分は向きが逆になり、大きさは反発係数 restitution 倍に
 * なります。面に平行な成分は変わりません。面に向かっていないボールの速度は、そのまま返します。
 * kado_vec2 には x と y というメンバーがあります。
 *
 *     @KADO@ check reflect
 *     @KADO@ hint reflect
 *     @KADO@ show reflect
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book corner-bounce
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 reflect(kado_vec2 velocity, kado_vec2 normal, double restitution)
{
    /* Your code goes here. / ここに書きます。 */
    return velocity;
}
