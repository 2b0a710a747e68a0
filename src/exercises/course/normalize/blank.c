/* A unit vector / 単位ベクトル
 *
 * Return the vector that points the same way as v and has length 1. The vector (0, 0) has no
 * direction, so return (0, 0) for it.
 * A kado_vec2 has x and y.
 *
 * v と同じ向きで、長さが 1 のベクトルを返してください。(0, 0) には向きがないので、
 * そのときは (0, 0) を返します。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check normalize
 *     @KADO@ hint normalize
 *     @KADO@ show normalize
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book vectors
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 normalize(kado_vec2 v)
{
    /* Your code goes here. / ここに書きます。 */
    return v;
}
