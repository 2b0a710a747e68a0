/* Circle against box / 円と長方形の当たり判定
 *
 * Return whether the circle overlaps the box. Just touching counts. Mind the corners.
 * A kado_circle has center.x, center.y and radius. A kado_aabb has min.x, min.y (its top left
 * corner), max.x and max.y (its bottom right).
 *
 * 円が長方形と重なっているかどうかを返してください。ちょうど接しているときも当たりです。
 * 角の近くに気をつけましょう。
 * kado_circle には center.x、center.y (中心) と radius (半径) があります。
 * kado_aabb には min.x、min.y (左上の角) と max.x、max.y (右下の角) があります。
 *
 *     @KADO@ check circle-box
 *     @KADO@ hint circle-box
 *     @KADO@ show circle-box
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book paddle
 */
#include <kado/kado.h>
#include <math.h>

bool circle_hits_box(kado_circle circle, kado_aabb box)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
