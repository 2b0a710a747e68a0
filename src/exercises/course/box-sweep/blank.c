/* A box sweep / 動く長方形の衝突時刻
 *
 * Box a starts clear of box b. At time t it has moved by move * t, while b stands still.
 * Return the first t from 0 to 1 at which they touch, or -1 if there is none.
 * A kado_aabb has min.x, min.y (its top left corner), max.x and max.y. A kado_vec2 has x and y.
 *
 * 長方形 a は、長方形 b から離れた所を出発します。時刻 t の変位は move * t で、b は動きません。
 * 0 から 1 の間で最初に接する t を返してください。接しなければ -1 を返します。
 * kado_aabb には min.x、min.y (左上の角) と max.x、max.y が、kado_vec2 には x と y があります。
 *
 *     @KADO@ check box-sweep
 *     @KADO@ hint box-sweep
 *     @KADO@ show box-sweep
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book platformer
 */
#include <kado/kado.h>
#include <math.h>

double box_time_of_impact(kado_aabb a, kado_vec2 move, kado_aabb b)
{
    /* Your code goes here. / ここに書きます。 */
    return -1;
}
