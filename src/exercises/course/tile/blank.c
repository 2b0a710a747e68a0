/* The tile at a point / 点があるタイル
 *
 * Square tiles of this size cover the whole plane, and one has its top left corner at (0, 0).
 * Return the box of the tile that holds the point, whose x and y may be negative. A point on a
 * line belongs to the tile to the right of it, or below it.
 * A kado_aabb has min (its top left corner) and max (its bottom right). A kado_vec2 has x and
 * y.
 *
 * 1 辺が size の正方形のタイルが平面全体に並び、その 1 枚の左上の角が (0, 0) です。
 * point があるタイルの長方形を返してください。座標は負のこともあります。線の上の点は、
 * 右または下のタイルに入れます。
 * kado_aabb には min (左上の角) と max (右下の角) があります。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check tile
 *     @KADO@ hint tile
 *     @KADO@ show tile
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book platformer
 */
#include <kado/kado.h>
#include <math.h>

kado_aabb tile_at(kado_vec2 point, double size)
{
    /* Your code goes here. / ここに書きます。 */
    return (kado_aabb){{0, 0}, {size, size}};
}
