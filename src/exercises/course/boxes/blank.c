/* Boxes overlapping / 長方形どうしの当たり判定
 *
 * Return whether the two boxes overlap. Just touching counts.
 * A kado_aabb goes from min (its top left corner) to max (its bottom right); y points down.
 * Its members are min.x, min.y, max.x and max.y.
 *
 * 2 つの長方形が重なっているかどうかを返してください。ちょうど接しているときも当たりです。
 * kado_aabb は min (左上の角) から max (右下の角) までの長方形で、y 軸は下向きです。
 * メンバーは min.x、min.y、max.x、max.y です。
 *
 *     @KADO@ check boxes
 *     @KADO@ hint boxes
 *     @KADO@ show boxes
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book hit-test
 */
#include <kado/kado.h>
#include <math.h>

bool boxes_overlap(kado_aabb a, kado_aabb b)
{
    /* Your code goes here. / ここに書きます。 */
    return false;
}
