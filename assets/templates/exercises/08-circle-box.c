/* Circle against box / 円と長方形の当たり判定
 *
 * Return whether the circle overlaps the box. Just touching counts. Mind the corners.
 *
 * 円が長方形と重なっているかどうかを返してください。ちょうど接しているときも当たりです。
 * 角の近くに気をつけましょう。
 *
 *     kado check      kado hint circle-box      kado show circle-box
 */
#include <kado/kado.h>
#include <math.h>

bool circle_hits_box(kado_circle circle, kado_aabb box)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
