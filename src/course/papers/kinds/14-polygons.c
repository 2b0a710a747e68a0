/* Week 14: polygons and piles. */
#include "kinds.h"

static void edge_normal(Question *q)
{
    LET_VECTOR(e, kado_scale(roll_legs(q), 5));
    LET(px, roll(q, 10, 50, 10));
    LET(py, roll(q, 10, 50, 10));
    LET_VECTOR(end, {px + e.x, py + e.y});
    LET(length, kado_length(e));
    ask(q,
        "A triangle has an edge from P = ({px}, {py}) to Q = {end}, and lies below and to the left of it. What is the y of that edge's outward unit normal?",
        "三角形の 1 辺が P = ({px}, {py}) から Q = {end} へ伸びていて、三角形はその左下にあります。この辺の、外向きの単位法線の y 成分を求めてください。");
    answer(q, -e.x / length, "");
    work(
        q, "The edge is {e}. Turned to point outward, it is ({e.y}, −{e.x}). Divide by its length.",
        "辺のベクトルは {e} です。外向きに 90° 回すと ({e.y}, −{e.x}) になります。これを長さで割ります。",
        "−{e.x} / √({e.x}² + {e.y}²) = {answer}");
    slip(q, e.x / length, "This normal points into the triangle.", "これは内向きの法線です。");
    slip(q, -e.y / length, "Turning by 90° swaps x and y, as well as changing a sign.",
         "90° 回すには、符号を変えるだけでなく、x と y を入れ替えます。");
    draw_outline(q, (kado_vec2[]){{px, py}, end, {px, end.y}}, 3);
    DRAW({POINT, "P", px, py}, {POINT, "Q", end.x, end.y},
         {ARROW, "n", px + e.x / 2, py + e.y / 2, px + e.x / 2 + e.y / 3, py + e.y / 2 - e.x / 3});
}

static void polygon_shadow(Question *q)
{
    LET_VECTOR(n, roll_unit(q, 1, 1));
    LET_VECTOR(a, {roll(q, 30, 50, 10), 10});
    LET_VECTOR(b, {10, roll(q, 10, 20, 10)});
    LET_VECTOR(c, {30, roll(q, 40, 60, 10)});
    LET(sa, kado_dot(a, n));
    LET(sb, kado_dot(b, n));
    LET(sc, kado_dot(c, n));
    insist(q, sb < sa && sa < sc);
    ask(q,
        "A triangle has the vertices A = {a}, B = {b} and C = {c}. How long is its shadow on the axis n = {n}?",
        "頂点が A = {a}、B = {b}、C = {c} の三角形があります。軸 n = {n} に落ちる影の長さを求めてください。");
    answer(q, sc - sb, "px");
    work(
        q,
        "The vertices' dot products with n are {sa}, {sb} and {sc}. The shadow runs from the least to the greatest.",
        "各頂点と n の内積は {sa}、{sb}、{sc} です。影は、その最小値から最大値までです。",
        "{sc} − {sb} = {answer}");
    slip(q, sc, "This is where the shadow ends. It does not start at 0.",
         "これは影の終わりの位置です。影は 0 から始まるのではありません。");
    slip(q, sc - sa, "The first vertex need not be the least. Look at them all.",
         "最初の頂点が最小とは限りません。すべての頂点を調べます。");
    draw_outline(q, (kado_vec2[]){a, b, c}, 3);
    DRAW({POINT, "A", a.x, a.y}, {POINT, "B", b.x, b.y}, {POINT, "C", c.x, c.y},
         {ARROW, "n", -25, 20, -25 + 20 * n.x, 20 + 20 * n.y});
}

static void two_boxes(Question *q)
{
    LET(u, roll(q, 16, 96, 8));
    ask(q,
        "One box stands on another of equal mass, on the floor. Gravity has just given each vy = {u} px/s. A round first stops the lower box against the floor, and then gives both boxes the same velocity by an impulse between them. What is the upper box's vy after 3 rounds?",
        "床の上に、同じ質量の箱が 2 つ積んであります。重力で、どちらも vy = {u} px/s になりました。1 回の反復では、まず床が下の箱を止め、次に箱どうしの力積で 2 つの速度をそろえます。3 回反復したあとの、上の箱の vy を求めてください。");
    answer(q, u / 8, "px/s");
    work(q,
         "In each round the lower box is stopped, and then takes half of the upper one's velocity.",
         "反復のたびに、下の箱は止められてから、上の箱の速度の半分を受け取ります。",
         "{u} / 2 / 2 / 2 = {answer}");
    slip(q, 0, "Mending one contact spoils the other, so the rounds only approach 0.",
         "一方の接触を直すと他方がくずれるので、反復しても 0 に近づくだけです。");
    slip(q, u / 4, "This takes the two contacts in the other order, or is a round short.",
         "接触を解く順序が逆か、反復が 1 回足りません。");
    DRAW({WALL, "", -70, 120, 150, 134}, {BLOCK, "", 0, 0, 70, 60}, {BLOCK, "", 0, 60, 70, 120},
         {ARROW, "{u}", 90, 10, 90, 50}, {ARROW, "{u}", 90, 70, 90, 110});
}

/* A right triangle, and a box whose corner is so far outside its long edge, or inside if that is
 * negative. It returns how much their shadows overlap on x and on y. */
static kado_vec2 roll_triangle_and_box(Question *q, double gap)
{
    LET_VECTOR(n, roll_unit(q, 1, 1));
    LET(w, 100 * n.y);
    LET(h, 100 * n.x);
    LET(edge, w * n.x);
    LET_VECTOR(
        p, kado_add_scaled((kado_vec2){w / 2, h / 2}, kado_perpendicular(n), roll(q, -10, 10, 5)));
    LET_VECTOR(min, kado_add_scaled(p, n, gap));
    LET_VECTOR(max, {min.x + 60, min.y + 60});
    LET(start, kado_dot(min, n));
    work(
        q,
        "The long edge's normal is {n}. On it, the triangle's shadow ends at {edge}. Find where the box's begins.",
        "斜辺の法線は {n} で、この軸での三角形の影は {edge} までです。長方形の影の始まりを求めます。",
        "{min.x} × {n.x} + {min.y} × {n.y} = {start}");
    draw_outline(q, (kado_vec2[]){{0, 0}, {w, 0}, {0, h}}, 3);
    DRAW({BLOCK, "", min.x, min.y, max.x, max.y}, {POINT, "({w}, 0)", w, 0},
         {POINT, "(0, {h})", 0, h}, {POINT, "{max}", max.x, max.y});
    return (kado_vec2){w - min.x, h - min.y};
}

static void shortest_push(Question *q)
{
    const double depth = roll(q, 5, 15, 5);
    const kado_vec2 overlap = roll_triangle_and_box(q, -depth);
    ask(q,
        "A triangle has the vertices (0, 0), ({w}, 0) and (0, {h}). It overlaps a box that runs from {min} to {max}. How long is the shortest push that parts them?",
        "頂点が (0, 0)、({w}, 0)、(0, {h}) の三角形に、左上が {min}、右下が {max} の長方形が重なっています。2 つを引き離す最短の移動距離を求めてください。");
    answer(q, depth, "px");
    work(q, "This overlap is less than those on x and y, so it is the push.",
         "この重なりは x 軸や y 軸での重なりより小さいので、これが最短の距離です。",
         "{edge} − {start} = {answer}");
    slip(q, fmin(overlap.x, overlap.y),
         "This tries only the box's axes. The triangle's edge gives a shorter way.",
         "長方形の軸しか調べていません。三角形の斜辺の法線のほうが短くなります。");
    slip(q, fmax(overlap.x, overlap.y),
         "The push is the least of the overlaps, and not the greatest.",
         "押し出す距離は、重なりの最大値ではなく最小値です。");
}

static void separating_axis(Question *q)
{
    const double gap = roll(q, 5, 15, 5);
    const kado_vec2 overlap = roll_triangle_and_box(q, gap);
    ask(q,
        "A triangle has the vertices (0, 0), ({w}, 0) and (0, {h}). A box runs from {min} to {max}. Try the normals of all their edges. What is the widest gap between the two shadows? Give an overlap as a negative gap.",
        "頂点が (0, 0)、({w}, 0)、(0, {h}) の三角形と、左上が {min}、右下が {max} の長方形があります。すべての辺の法線を軸として調べ、影と影のすき間の最大値を求めてください。重なりは、負のすき間とします。");
    answer(q, gap, "px");
    work(q, "The shadows overlap on x and on y, but this one gap shows that the shapes are apart.",
         "x 軸と y 軸では影が重なりますが、この軸にすき間があるので、2 つは離れています。",
         "{start} − {edge} = {answer}");
    slip(q, -fmin(overlap.x, overlap.y),
         "This tries only x and y. Overlapping shadows there prove nothing.",
         "x 軸と y 軸しか調べていません。そこで影が重なっても、触れているとは限りません。");
    slip(q, -gap, "The box's shadow begins after the triangle's ends, so this is a gap.",
         "長方形の影は三角形の影が終わってから始まるので、これは重なりではなくすき間です。");
}

const Kind WEEK_14[] = {{"edge-normal", edge_normal, {"edge-normal"}},
                        {"polygon-shadow", polygon_shadow, {"axis"}},
                        {"two-boxes", two_boxes},
                        {"shortest-push", shortest_push, {"axis"}},
                        {"separating-axis", separating_axis, {"axis"}},
                        {NULL}};
