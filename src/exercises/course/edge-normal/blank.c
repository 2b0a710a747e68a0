/* An edge's normal / 辺の法線
 *
 * Edge i goes from vertex i to the next vertex, and the last edge goes back to vertex 0.
 * Return its normal: the vector of length 1 that is at right angles to it and points out of
 * the shape. The vertices go clockwise on the screen, where y points down.
 * A kado_polygon has count, and vertices[0] to vertices[count - 1]. A kado_vec2 has x and y.
 *
 * 辺 i は頂点 i と次の頂点を結び、最後の辺は頂点 0 に戻ります。辺 i の法線、つまり辺に垂直で、
 * 図形の外を向いた長さ 1 のベクトルを返してください。頂点は、
 * y 軸が下向きの画面で時計回りに並んでいます。
 * kado_polygon には count (頂点の数) と、vertices[0] から vertices[count - 1] があります。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check edge-normal
 *     @KADO@ hint edge-normal
 *     @KADO@ show edge-normal
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book polygons
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 edge_normal(kado_polygon shape, int i)
{
    /* Your code goes here. / ここに書きます。 */
    return (kado_vec2){0, 0};
}
