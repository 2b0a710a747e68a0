#include <kado/exercise.h>

enum { INWARD = 1, TOO_LONG, ONLY_SWAPPED, NOT_TURNED, PAST_THE_END };

static kado_question pose(kado_dice *dice)
{
    kado_polygon rolled = kado_roll_polygon(dice), shape = rolled;
    const kado_vec2 *v = rolled.vertices;
    if (kado_cross(kado_sub(v[1], v[0]), kado_sub(v[2], v[1])) < 0) /* anticlockwise */
        for (int i = 0; i < shape.count; i++)
            shape.vertices[i] = v[shape.count - 1 - i];
    return (kado_question){
        {{.polygon = shape}, {.number = kado_random_below(&dice->random, shape.count)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_polygon shape = q.in[0].polygon;
    int i = (int)q.in[1].number, next = mistake == PAST_THE_END ? i + 1 : (i + 1) % shape.count;
    kado_vec2 e = kado_sub(shape.vertices[next], shape.vertices[i]), out = {e.y, -e.x};
    switch (mistake) {
    case INWARD:
        return (kado_value){.vector = kado_normalize(kado_scale(out, -1))};
    case TOO_LONG:
        return (kado_value){.vector = out};
    case ONLY_SWAPPED:
        return (kado_value){.vector = kado_normalize((kado_vec2){e.y, e.x})};
    case NOT_TURNED:
        return (kado_value){.vector = kado_normalize(e)};
    default:
        return (kado_value){.vector = kado_normalize(out)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "edge-normal", .number = 35, .title = {"An edge's normal", "辺の法線"}, .chapter = "polygons",
    .hint = {"Swapping x and y, and changing one sign, turns a vector by 90°. To see which sign,\n"
             "try the top edge of a square: it goes along (1, 0), and its normal is (0, −1).",
             "x と y を入れ替えて片方の符号を変えると、ベクトルは 90° 回ります。どちらの符号かは、\n"
             "正方形の上の辺で確かめましょう。辺の向きは (1, 0)、法線は (0, −1) です。"},
    .second_hint = {"The next vertex is (i + 1) % count. Subtract vertex i from it to get the edge e.\n"
                    "Then divide (e.y, −e.x) by its length.",
                    "次の頂点の添字は (i + 1) % count です。そこから頂点 i を引くと辺 e になります。\n"
                    "(e.y, −e.x) を、その長さで割ります。"},
    .function = "edge_normal",
    .inputs = {{"shape", KADO_IS_POLYGON}, {"i", KADO_IS_INT}},
    .output = KADO_IS_VECTOR, .pose = pose, .solve = solve, .barred = "kado_polygon_normal",
    .mistakes = {
        [INWARD] = {"Your normal points into the shape. Change the other sign.",
                    "法線が図形の内側を向いています。符号を変える成分を逆にします。"},
        [TOO_LONG] = {"Your normal is as long as the edge. Divide it by its length.",
                      "法線の長さが辺と同じです。長さで割って 1 にします。"},
        [ONLY_SWAPPED] = {"Swapping x and y is a mirror image. For a turn, one sign must change too.",
                          "x と y を入れ替えただけでは鏡映です。回すには、片方の符号も変えます。"},
        [NOT_TURNED] = {"That points along the edge. Turn it by 90°.",
                        "それは辺に沿った向きです。90° 回しましょう。"},
        [PAST_THE_END] = {"The last edge must go back to vertex 0. There is no vertices[count].",
                          "最後の辺は頂点 0 に戻ります。vertices[count] という頂点はありません。"}},
};
// clang-format on
