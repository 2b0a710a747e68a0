#include <kado/exercise.h>
#include <math.h>

enum { TOUCH_IS_GAP = 1, ONE_ORDER, FROM_ZERO, LAST_MISSED, ACROSS, INVERTED };

static bool has_direction(kado_question q)
{
    return kado_length_squared(q.in[1].vector) > 0;
}

static kado_shadow shadow_of(kado_polygon polygon, kado_vec2 axis, int mistake)
{
    polygon.count -= mistake == LAST_MISSED;
    kado_shadow shadow =
        kado_polygon_shadow(&polygon, mistake == ACROSS ? kado_perpendicular(axis) : axis);
    return mistake == FROM_ZERO ? (kado_shadow){shadow.min, fmax(shadow.max, 0)} : shadow;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_shadow a = shadow_of(q.in[0].polygon, q.in[1].vector, mistake);
    kado_shadow b = shadow_of(q.in[2].polygon, q.in[1].vector, mistake);
    double gap = mistake == ONE_ORDER ? b.min - a.max : fmax(b.min - a.max, a.min - b.max);
    bool apart = mistake == TOUCH_IS_GAP ? gap >= 0 : gap > 0;
    return (kado_value){.number = mistake == INVERTED ? !apart : apart};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "axis", .number = 15, .title = {"A separating axis", "分離軸"},
    .hint = {"A vertex's place along the axis is its dot product with the axis. A polygon's shadow goes\n"
             "from the least of those to the greatest. There is a gap if one ends before the other begins.",
             "頂点の軸上の位置は、頂点と軸の内積です。多角形の射影は、その最小値から最大値までです。\n"
             "一方が終わってからもう一方が始まるなら、すき間があります。"},
    .second_hint = {"For each polygon, start min and max at the dot product of vertex 0 with the axis,\n"
                    "and loop over the other vertices. There is a gap if either polygon's max is below\n"
                    "the other's min.",
                    "それぞれの多角形で、min と max を頂点 0 と軸の内積から始め、残りの頂点で更新します。\n"
                    "どちらかの max が相手の min より小さければ、すき間があります。"},
    .chapter = "polygons",
    .function = "axis_separates",
    .inputs = {{"a", KADO_IS_POLYGON}, {"axis", KADO_IS_VECTOR}, {"b", KADO_IS_POLYGON}},
    .output = KADO_IS_BOOL, .is_fair = has_direction, .solve = solve, .scene = KADO_SCENE_AXIS,
    .mistakes = {
        [TOUCH_IS_GAP] = {"Shadows that just touch have no gap: compare with <, not <=.",
                          "ちょうど接している射影に、すき間はありません。<= ではなく < で比べます。"},
        [ONE_ORDER] = {"You looked for a before b. The gap may as well have b before a.",
                       "a が b より手前にある場合だけを調べています。b が手前の場合もあります。"},
        [FROM_ZERO] = {"Your greatest starts at 0, but all may be negative. Start from the first vertex.",
                       "最大値を 0 から探していますが、すべて負のこともあります。最初の頂点の値から始めます。"},
        [LAST_MISSED] = {"Your loop misses the last vertex. It goes on while i < count.",
                         "最後の頂点を調べていません。ループの条件は i < count です。"},
        [ACROSS] = {"You measured across the axis. The place along it is the dot product.",
                    "軸に垂直な向きで測っています。軸に沿った位置は、内積で求めます。"},
        [INVERTED] = {"That tells whether the shadows overlap. Return true when there is a gap.",
                      "射影が重なるかどうかを返しています。すき間があるときに true を返します。"}},
};
// clang-format on
