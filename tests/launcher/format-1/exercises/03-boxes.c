/* Boxes overlapping / 長方形どうしの当たり判定
 *
 * Return whether the two boxes overlap. Just touching counts.
 * A kado_aabb goes from min (its top left corner) to max (its bottom right); y points down.
 *
 * 2 つの長方形が重なっているかどうかを返してください。ちょうど接しているときも当たりです。
 * kado_aabb は min (左上の角) から max (右下の角) までの長方形で、y 軸は下向きです。
 *
 *     kado check      kado hint boxes      kado show boxes
 */
#include <kado/kado.h>
#include <math.h>

bool boxes_overlap(kado_aabb a, kado_aabb b)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
