/* Week 5: hit tests, and the collector. */
#include "kinds.h"

static void margin(Question *q)
{
    LET(a, roll(q, 40, 64, 8));
    LET(b, roll(q, 20, 36, 4));
    LET(m, roll(q, 3, 7, 1));
    ask(q,
        "Two square pictures are {a} px and {b} px wide. Each hit box is its picture less a margin of {m} px on every side. They meet side by side. How far apart are their centres when the hit boxes first touch?",
        "幅 {a} px と {b} px の正方形の絵があります。ヒットボックスは、どちらも絵の各辺から {m} px の余白を除いたものです。横から近づいてヒットボックスが触れたとき、中心どうしの距離はいくつですか。");
    answer(q, (a + b) / 2 - 2 * m, "px");
    work(q, "Each hit box reaches half its picture's width, less the margin.",
         "中心からヒットボックスの端までは、絵の幅の半分から余白を引いた長さです。",
         "({a} / 2 − {m}) + ({b} / 2 − {m}) = {answer}");
    slip(q, (a + b) / 2, "This is where the pictures touch.", "これは、絵どうしが触れる距離です。");
    slip(q, (a + b) / 2 - m, "Both hit boxes have a margin.",
         "余白は、両方のヒットボックスにあります。");
    DRAW({WALL, "", 0, 0, a, a}, {BLOCK, "", m, m, a - m, a - m},
         {WALL, "", a + 20, 10, a + 20 + b, 10 + b},
         {BLOCK, "", a + 20 + m, 10 + m, a + 20 + b - m, 10 + b - m}, {SPAN, "{a}", 0, -5, a, -5},
         {SPAN, "{b}", a + 20, 5, a + 20 + b, 5});
}

static void collecting(Question *q)
{
    LET(r, roll(q, 20, 30, 5));
    LET(x, roll(q, 100, 300, 50));
    LET(a, x - r - roll(q, 2, 8, 2));
    LET(b, x + roll(q, 5, 15, 5));
    LET(c, x + r + roll(q, 15, 30, 5));
    LET(points, roll(q, 10, 50, 10));
    LET(reach, r + 10);
    ask(q,
        "A player of radius {r} stands at x = {x}. Coins of radius 10 lie at the same height, at x = {a}, {b} and {c}. Each step, every coin that is touched and not yet taken gives {points} points, and is marked as taken. What is the score after 3 steps?",
        "半径 {r} のプレイヤーが x = {x} に止まっています。同じ高さの x = {a}、{b}、{c} に、半径 10 のコインがあります。毎ステップ、触れていてまだ取っていないコインごとに {points} 点を足し、取った印をつけます。3 ステップ後の得点を求めてください。");
    answer(q, 2 * points, "");
    work(
        q,
        "A coin is touched if its centre is within {reach} px. The first two are, and each counts once.",
        "中心の距離が {reach} px 以内なら触れています。はじめの 2 枚が当てはまり、それぞれ 1 回だけ数えます。",
        "2 × {points} = {answer}");
    slip(q, 6 * points, "A coin that has been taken does not score again.",
         "取ったコインは、もう得点になりません。");
    slip(q, points, "This leaves out the coin's own radius, or stops at the first coin.",
         "コインの半径を足していないか、最初の 1 枚でループを抜けています。");
    DRAW({BALL, "", x, 0, r}, {GHOST, "", a, 0, 10}, {GHOST, "", b, 0, 10}, {GHOST, "", c, 0, 10},
         {POINT, "", x, 0}, {WORDS, "{x}", x, -r - 6}, {WORDS, "{a}", a, r + 6},
         {WORDS, "{b}", b, r + 6}, {WORDS, "{c}", c, r + 6});
}

static void jump_speed(Question *q)
{
    LET(g, roll(q, 800, 2000, 200));
    const double v = roll(q, 400, 900, 100);
    LET(h, v * v / (2 * g));
    insist(q, h == round(h));
    ask(q, "A jump must rise exactly {h} px, with g = {g} px/s². What vy must it start with?",
        "ちょうど {h} px の高さまで上がるジャンプを作ります。g = {g} px/s² のとき、はじめの vy を求めてください。");
    answer(q, -v, "px/s");
    work(q, "The speed is √(2gh), and up is negative.", "速さは √(2gh) で、上向きは負です。",
         "vy = −√(2 × {g} × {h}) = {answer}");
    slip(q, v, "The speed is right, but up is negative.", "速さは合っていますが、上向きは負です。");
    slip(q, -sqrt(g * h), "The 2 is missing from √(2gh).", "√(2gh) の 2 が抜けています。");
    DRAW({WALL, "", -90, 140, 130, 150}, {BALL, "", 0, 126, 14}, {GHOST, "", 0, 0, 14},
         {SPAN, "{h}", -40, 0, -40, 126}, {ARROW, "vy = ?", 0, 112, 0, 50});
}

static void crossing(Question *q)
{
    LET(left, roll(q, 10, 30, 10));
    LET(b_left, left + roll(q, 30, 50, 10));
    LET(b_right, b_left + roll(q, 20, 40, 10));
    LET(right, b_right + roll(q, 30, 50, 10));
    LET(top, roll(q, 40, 50, 10));
    LET(bottom, top + roll(q, 10, 30, 10));
    ask(q,
        "Box A covers x from {left} to {right}, and y from {top} to {bottom}. Box B covers x from {b_left} to {b_right}, and y from 10 to 100. What is the area of their overlap? Answer 0 if they do not overlap.",
        "長方形 A の範囲は、x が {left} から {right}、y が {top} から {bottom} です。長方形 B は、x が {b_left} から {b_right}、y が 10 から 100 です。重なりの面積を求めてください。重ならないなら 0 と答えます。");
    answer(q, (b_right - b_left) * (bottom - top), "px²");
    work(q, "On each axis, the overlap runs from the later start to the earlier end.",
         "どちらの軸でも、重なりは、始まりの大きいほうから終わりの小さいほうまでです。",
         "({b_right} − {b_left}) × ({bottom} − {top}) = {answer}");
    slip(q, 0, "No corner is inside the other box, yet they overlap on both axes.",
         "どの角も相手の中にありませんが、両方の軸で重なっています。");
    slip(q, (right - b_left) * (bottom - top),
         "On x, the overlap ends at the earlier of the two right edges.",
         "x の重なりは、2 つの右端のうち小さいほうで終わります。");
    DRAW({BLOCK, "", left, top, right, bottom}, {WALL, "", b_left, 10, b_right, 100},
         {WORDS, "A", left, (top + bottom) / 2}, {WORDS, "B", (b_left + b_right) / 2, 20});
}

static void circles(Question *q)
{
    LET_VECTOR(d, kado_scale(roll_legs(q), 2));
    LET(ax, roll(q, 20, 60, 10));
    LET(ay, roll(q, 20, 60, 10));
    LET(bx, ax + d.x);
    LET(by, ay + d.y);
    LET(ra, roll(q, 6, 25, 1));
    LET(rb, roll(q, 5, 20, 5));
    insist(q, ra + rb != kado_length(d));
    insist(q, fabs(ra + rb - kado_length(d)) <= 5 && fmax(ra, rb) < kado_length(d));
    ask(q,
        "Circle A has centre ({ax}, {ay}) and radius {ra}. Circle B has centre ({bx}, {by}) and radius {rb}. The hit test needs no square root: what is the square of the distance between the centres, less the square of the distance at which they touch?",
        "円 A は中心 ({ax}, {ay})、半径 {ra} で、円 B は中心 ({bx}, {by})、半径 {rb} です。平方根を使わずに判定します。中心間の距離の 2 乗から、2 円が接するときの距離の 2 乗を引いた値を求めてください。");
    answer(q, kado_dot(d, d) - (ra + rb) * (ra + rb), "px²");
    work(q, "They touch at the sum of the radii. A result of 0 or less is a hit.",
         "接するときの距離は半径の和です。結果が 0 以下なら当たりです。",
         "{d.x}² + {d.y}² − ({ra} + {rb})² = {answer}");
    slip(q, kado_dot(d, d) - ra * ra - rb * rb, "Add the radii first, and then square.",
         "半径は、足してから 2 乗します。");
    slip(q, kado_dot(d, d) - ra - rb, "The sum of the radii must be squared too.",
         "半径の和も 2 乗します。");
    DRAW({BALL, "", ax, ay, ra}, {BALL, "", bx, by, rb}, {POINT, "A", ax, ay}, {POINT, "B", bx, by},
         {GUIDE, "", ax, ay, bx, ay}, {GUIDE, "", bx, ay, bx, by});
}

const Kind WEEK_5[] = {{"margin", margin, {"boxes"}},
                       {"collecting", collecting, {"first-touch"}},
                       {"jump-speed", jump_speed, {"jump-speed"}},
                       {"crossing", crossing, {"boxes"}},
                       {"circles", circles, {"circles"}},
                       {NULL}};
