/* A separating axis / 分離軸
 *
 * Return whether the axis separates the two polygons: whether there is a gap between their shadows
 * on it. Shadows that just touch have no gap. The axis is a direction, of any length but 0.
 * A kado_polygon has count, and vertices[0] to vertices[count - 1], each with x and y.
 *
 * 軸 axis が 2 つの多角形の分離軸かどうか、つまり、その軸への射影の間にすき間があるかどうかを
 * 返してください。ちょうど接しているときは、すき間なしです。axis は向きを表し、長さは 0 以外です。
 * kado_polygon には count (頂点の数) と vertices[0] から vertices[count - 1] があり、
 * それぞれの頂点に x と y があります。
 *
 *     @KADO@ check axis
 *     @KADO@ hint axis
 *     @KADO@ show axis
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book polygons
 */
#include <kado/kado.h>
#include <math.h>

bool axis_separates(kado_polygon a, kado_vec2 axis, kado_polygon b)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
