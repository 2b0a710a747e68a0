/* Week 11: two balls, and ten thousand. */
#include "kinds.h"

static void pairs(Question *q)
{
    LET(n, roll(q, 20, 200, 10));
    ask(q, "A program tests every pair among {n} balls, once each. How many tests is that?",
        "{n} 個のボールのすべての組を、1 回ずつ判定します。判定は何回になりますか。");
    answer(q, n * (n - 1) / 2, "");
    work(q, "Each ball meets all the others, which counts every pair twice.",
         "どのボールも自分以外のすべてと組になりますが、それでは各組を 2 回数えます。",
         "{n} × ({n} − 1) / 2 = {answer}");
    slip(q, n * (n - 1), "A with B is the same pair as B with A.",
         "A と B の組は、B と A の組と同じです。");
    slip(q, n * (n + 1) / 2, "A ball is not tested against itself.", "自分自身とは判定しません。");
    static const kado_vec2 AT[] = {{0, 40}, {80, 0}, {170, 30}, {140, 110}, {40, 115}};
    for (int i = 0; i < COUNT_OF(AT); i++) {
        DRAW({BALL, "", AT[i].x, AT[i].y, 10});
        for (int j = 0; j < i; j++)
            DRAW({GUIDE, "", AT[i].x, AT[i].y, AT[j].x, AT[j].y});
    }
}

static void cell(Question *q)
{
    LET(r, roll(q, 5, 25, 5));
    LET(side, 2 * r);
    LET(column, roll(q, 3, 9, 1));
    LET(x, side * (column + roll(q, 0.6, 0.9, 0.1)));
    ask(q,
        "All the balls have radius {r}. A grid has the smallest cells for which a ball need only be tested against nine cells. Its column 0 starts at x = 0. In which column is a ball whose centre has x = {x}?",
        "ボールの半径はすべて {r} です。格子のセルは、まわりの 9 セルだけ調べれば足りる最小の大きさにします。第 0 列は x = 0 から始まります。中心が x = {x} のボールは、第何列に入りますか。");
    answer(q, column, "");
    work(q, "Balls that touch are at most a diameter apart, so that is the cell's side.",
         "触れている 2 球の中心は直径以内にあるので、セルの 1 辺は直径にします。",
         "2 × {r} = {side}");
    work(q, "Divide x by the side, and round down.", "x を 1 辺の長さで割って、切り捨てます。",
         "{answer} × {side} < {x} < ({answer} + 1) × {side}");
    slip(q, floor(x / r), "With cells of one radius, balls that touch can be two cells apart.",
         "1 辺が半径のセルでは、触れている 2 球が 2 セル離れることがあります。");
    slip(q, column + 1, "Round down, and count the columns from 0.",
         "切り捨てます。列は 0 から数えます。");
    draw_cells(q, 3, 3, 40);
    DRAW({BALL, "", 70, 62, 20}, {POINT, "", 70, 62});
}

static void draw_two_balls(Question *q)
{
    DRAW({BALL, "A", 0, 0, 22}, {BALL, "B", 190, 0, 34}, {WORDS, "m = {a}", 0, 55},
         {WORDS, "m = {b}", 190, 55}, {ARROW, "{v} px/s", 22, 0, 130, 0});
}

static void equal_impulses(Question *q)
{
    LET(a, roll(q, 1, 3, 1));
    LET(b, a * roll(q, 2, 5, 1));
    LET(v, roll(q, 100, 300, 50));
    LET(after, -roll(q, 10, 30, 10));
    LET(j, a * (v - after));
    insist(q, j / b <= v + after && fmod(j, b) == 0);
    ask(q,
        "Ball A, of mass {a}, hits ball B, of mass {b}, which is at rest. A's vx changes from {v} to {after} px/s. What is B's vx afterwards?",
        "質量 {a} の球 A が、止まっている質量 {b} の球 B に当たり、A の vx は {v} px/s から {after} px/s に変わりました。衝突後の B の vx を求めてください。");
    answer(q, j / b, "px/s");
    work(q, "Find the size of the impulse on A.", "A が受けた力積の大きさを求めます。",
         "J = {a} × ({v} − {after}) = {j}");
    work(q, "B gets the same impulse, the other way.", "B は、同じ大きさで逆向きの力積を受けます。",
         "{j} / {b} = {answer}");
    slip(q, v - after, "The impulses are equal, but the changes of velocity are not.",
         "等しいのは力積で、速度の変化ではありません。");
    slip(q, a * (v + after) / b, "A turns round, so its change is more than its first speed.",
         "A は向きが変わるので、速度の変化は、はじめの速さより大きくなります。");
    draw_two_balls(q);
}

static void energy_lost(Question *q)
{
    LET(a, roll(q, 1, 3, 1));
    LET(b, a + roll(q, 1, 4, 1));
    LET(after, roll(q, 2, 8, 2));
    LET(v, after * (a + b) / a);
    insist(q, v == round(v));
    ask(q,
        "Ball A, of mass {a}, moves at {v} px/s and hits ball B, of mass {b}, which is at rest. They meet head on, with e = 0. How much kinetic energy is lost?",
        "質量 {a} の球 A が {v} px/s で動き、止まっている質量 {b} の球 B に正面から当たります。反発係数は e = 0 です。失われる運動エネルギーを求めてください。");
    answer(q, (a * v * v - (a + b) * after * after) / 2, "");
    work(q, "They move on together, with the same momentum as before.",
         "2 球は同じ速度になり、運動量の和は変わりません。", "{a} × {v} / ({a} + {b}) = {after}");
    work(q, "Take the energy after from the energy before.",
         "衝突前のエネルギーから、衝突後のエネルギーを引きます。",
         "{a} × {v}² / 2 − ({a} + {b}) × {after}² / 2 = {answer}");
    slip(q, 0, "Momentum is always kept, but energy only if e = 1.",
         "運動量はいつも保存されますが、エネルギーが保存されるのは e = 1 のときだけです。");
    slip(q, a * v * v / 2, "With e = 0 they stop approaching, but they do not stop moving.",
         "e = 0 で 0 になるのは相対速度で、2 球は動き続けます。");
    draw_two_balls(q);
}

static void impulse(Question *q)
{
    LET(a, roll(q, 1, 3, 1));
    LET(b, a + roll(q, 1, 4, 1));
    LET(v, roll(q, 60, 300, 20));
    LET(e, 0.5);
    LET(j, (1 + e) * v * a * b / (a + b));
    insist(q, fmod(j, a) == 0);
    ask(q,
        "Ball A, of mass {a}, has vx = {v} px/s and hits ball B, of mass {b}, which is at rest. They meet head on, with e = {e}. What is A's vx afterwards?",
        "質量 {a} の球 A が vx = {v} px/s で動き、止まっている質量 {b} の球 B に正面から当たります。反発係数は e = {e} です。衝突後の A の vx を求めてください。");
    answer(q, v - j / a, "px/s");
    work(q, "Find the impulse, from the speed of approach and both masses.",
         "接近速度と 2 つの質量から、力積を求めます。",
         "J = (1 + {e}) × {v} × {a} × {b} / ({a} + {b}) = {j}");
    work(q, "It pushes A back, by J over A's mass.",
         "A の速度は、J を A の質量で割った分だけ減ります。", "{v} − {j} / {a} = {answer}");
    slip(q, -e * v, "This treats B as a wall, but B moves off.",
         "B を壁として扱っています。B も動き出します。");
    slip(q, v - j / b, "This divides the impulse by the other ball's mass.",
         "力積を、相手の球の質量で割っています。");
    slip(q, v - 2 * v * b / (a + b), "This is the result with e = 1.",
         "これは e = 1 のときの値です。");
    draw_two_balls(q);
}

const Kind WEEK_11[] = {{"pairs", pairs},
                        {"cell", cell, {"cell"}},
                        {"equal-impulses", equal_impulses, {"impulse"}},
                        {"energy-lost", energy_lost},
                        {"impulse", impulse, {"impulse"}},
                        {NULL}};
