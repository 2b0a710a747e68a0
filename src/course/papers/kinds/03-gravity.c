/* Week 3: gravity. */
#include "kinds.h"

static void at_the_top(Question *q)
{
    LET(g, roll(q, 600, 1800, 200));
    LET(t, roll(q, 0.1, 0.4, 0.1));
    ask(q,
        "A ball was thrown straight up, and is now at the top of its flight. Gravity is g = {g} px/s². What is vy, {t} s later?",
        "真上に投げたボールが、いま最高点にあります。重力加速度は g = {g} px/s² です。{t} 秒後の vy を求めてください。");
    answer(q, g * t, "px/s");
    work(q, "At the top vy is 0, but the acceleration is still g.",
         "最高点では vy は 0 ですが、加速度は g のままです。", "vy = 0 + {g} × {t} = {answer}");
    slip(q, 0, "The velocity is zero at the top, but its rate of change is not.",
         "最高点で 0 になるのは速度で、加速度は 0 になりません。");
    slip(q, -g * t, "The ball falls, and down is positive.",
         "ボールは落ちていきます。下向きが正です。");
    slip(q, g * t * t / 2, "This is the distance fallen, and not the velocity.",
         "これは速度ではなく、落ちた距離です。");
    DRAW({WALL, "", -90, 140, 130, 150}, {GUIDE, "", 0, 140, 0, 14}, {BALL, "", 0, 0, 14},
         {ARROW, "g = {g}", 60, 10, 60, 80});
}

static void area(Question *q)
{
    LET(v, roll(q, 100, 300, 50));
    LET(g, roll(q, 600, 1800, 200));
    LET(t, roll(q, 0.1, 0.5, 0.1));
    LET(rectangle, v * t);
    LET(triangle, g * t * t / 2);
    ask(q,
        "A ball is falling at vy = {v} px/s, with g = {g} px/s². The figure is the graph of vy. How far does it really fall in the next {t} s?",
        "ボールが vy = {v} px/s で落ちています。g = {g} px/s² で、図は vy のグラフです。次の {t} 秒間に実際に落ちる距離を求めてください。");
    answer(q, rectangle + triangle, "px");
    work(q, "The distance is the area under the graph: a rectangle and a triangle.",
         "距離はグラフの下の面積で、長方形と三角形の和です。",
         "{v} × {t} + {g} × {t}² / 2 = {rectangle} + {triangle} = {answer}");
    slip(q, rectangle, "This is only the rectangle. The ball speeds up as it falls.",
         "長方形だけの面積です。ボールは落ちながら速くなります。");
    slip(q, rectangle + 2 * triangle, "The triangle's ½ is missing.",
         "三角形の ½ が抜けています。");
    slip(q, triangle, "This is only the triangle, as if the ball began at rest.",
         "三角形だけの面積です。ボールは、はじめから動いています。");
    DRAW({LINE, "", 0, 130, 250, 130}, {LINE, "", 0, 130, 0, 0}, {WORDS, "vy", 0, 0},
         {WORDS, "t", 250, 130}, {LINE, "", 0, 85, 200, 15}, {GUIDE, "", 200, 15, 200, 130},
         {POINT, "{v}", 0, 85}, {POINT, "{t}", 200, 130});
}

static void energy_gain(Question *q)
{
    LET(g, roll(q, 100, 600, 100));
    LET(n, roll(q, 3, 8, 1));
    LET(each, g * g / 200);
    ask(q,
        "A ball of mass 1 falls by Euler's method (y first, then vy), with g = {g} px/s² and Δt = 0.1 s. By how much does its energy ½v² + gh grow in {n} steps?",
        "質量 1 のボールを、オイラー法（先に y、次に vy を更新）で落とします。g = {g} px/s²、Δt = 0.1 s です。{n} ステップで、エネルギー ½v² + gh はどれだけ増えますか。");
    answer(q, n * each, "px²/s²");
    work(q, "Each step gains ½·g²·Δt², whatever the velocity.",
         "速度によらず、1 ステップごとに ½·g²·Δt² だけ増えます。",
         "{n} × ({g} × 0.1)² / 2 = {answer}");
    slip(q, 0, "A real ball keeps its energy, but Euler's method does not.",
         "本物のボールでは保存されますが、オイラー法では増えます。");
    slip(q, each, "This is the gain of one step.", "これは 1 ステップ分の増加です。");
    slip(q, 2 * n * each, "The ½ is missing.", "½ が抜けています。");
    DRAW({WALL, "", -90, 140, 130, 150}, {BALL, "", 0, 0, 14}, {SPAN, "h", -40, 0, -40, 140},
         {ARROW, "g = {g}", 60, 10, 60, 80});
}

/* Two steps, which use the old velocity or the new one. */
static void two_steps(Question *q, bool position_first)
{
    LET(y, roll(q, 100, 300, 50));
    LET(v, -roll(q, 250, 450, 50));
    LET(g, roll(q, 400, 1000, 200));
    LET(v1, v + g / 10);
    LET(v2, v1 + g / 10);
    double euler = y + (v + v1) / 10, semi_implicit = y + (v1 + v2) / 10;
    answer(q, position_first ? euler : semi_implicit, "px");
    work(q, "Each step adds g·Δt to vy.", "1 ステップごとに、vy に g·Δt を足します。",
         "vy: {v} → {v1} → {v2}");
    slip(q, position_first ? semi_implicit : euler, "This updates y and vy in the other order.",
         "y と vy を更新する順序が逆です。");
    slip(q, (euler + semi_implicit) / 2,
         "This is the true parabola, which this method does not follow exactly.",
         "これは正確な放物線の値です。この方法では、そこからずれます。");
    slip(q, y + v / 5, "Gravity has been left out.", "重力を入れていません。");
    DRAW({BALL, "y = {y}", 0, 110, 14}, {ARROW, "vy = {v}", 0, 96, 0, 0},
         {ARROW, "g = {g}", 150, 20, 150, 90});
}

static void semi_implicit_steps(Question *q)
{
    two_steps(q, false);
    ask(q,
        "A ball has y = {y} and vy = {v} px/s, with g = {g} px/s². Take 2 steps of 0.1 s by the semi-implicit method (vy first, then y). What is y?",
        "y = {y}、vy = {v} px/s、g = {g} px/s² です。半陰的オイラー法（先に vy、次に y を更新）で、0.1 s のステップを 2 回進めたあとの y を求めてください。");
    work(q, "Each move uses the new velocity.", "動かすときは、更新したあとの速度を使います。",
         "y = {y} + {v1} × 0.1 + {v2} × 0.1 = {answer}");
}

static void euler_steps(Question *q)
{
    two_steps(q, true);
    ask(q,
        "A ball has y = {y} and vy = {v} px/s, with g = {g} px/s². Take 2 steps of 0.1 s by Euler's method (y first, then vy). What is y?",
        "y = {y}、vy = {v} px/s、g = {g} px/s² です。オイラー法（先に y、次に vy を更新）で、0.1 s のステップを 2 回進めたあとの y を求めてください。");
    work(q, "Each move uses the old velocity.", "動かすときは、更新する前の速度を使います。",
         "y = {y} + {v} × 0.1 + {v1} × 0.1 = {answer}");
}

const Kind WEEK_3[] = {{"at-the-top", at_the_top},
                       {"area", area, {"parabola"}},
                       {"energy-gain", energy_gain, {"energy"}},
                       {"semi-implicit-steps", semi_implicit_steps},
                       {"euler-steps", euler_steps, {"euler"}},
                       {NULL}};
