/* Week 2: the bouncing ball. */
#include "kinds.h"

static void steps(Question *q)
{
    LET(x, roll(q, 100, 300, 50));
    LET(v, roll(q, 120, 480, 60));
    LET(n, roll(q, 3, 8, 1));
    ask(q,
        "A ball is at x = {x}, with vx = {v} px/s. A step lasts Δt = 1/60 s. What is x after {n} steps?",
        "ボールは x = {x} にあり、vx = {v} px/s です。1 ステップは Δt = 1/60 s です。{n} ステップ後の x を求めてください。");
    answer(q, x + n * v / 60, "px");
    work(q, "Each step adds vx·Δt.", "1 ステップごとに vx·Δt を足します。",
         "x = {x} + {n} × {v} / 60 = {answer}");
    slip(q, x + n * v, "Δt is missing. The velocity is per second, and not per step.",
         "Δt を掛けていません。速度は 1 ステップあたりではなく、1 秒あたりの量です。");
    slip(q, n * v / 60, "This is the distance moved. Add it to where the ball began.",
         "これは動いた距離です。はじめの位置に足します。");
    DRAW({BALL, "x = {x}", 0, 0, 16}, {ARROW, "{v} px/s", 16, 0, 130, 0}, {GHOST, "?", 240, 0, 16});
}

static void velocity(Question *q)
{
    LET(n, roll(q, 4, 10, 2));
    LET(from, roll(q, 200, 400, 50));
    LET(to, from - n * roll(q, 2, 7, 1));
    ask(q,
        "A ball goes from x = {from} to x = {to} in {n} steps of 1/60 s, at a steady velocity. What is vx?",
        "ボールが一定の速度で、x = {from} から x = {to} まで {n} ステップで動きました。1 ステップは 1/60 s です。vx を求めてください。");
    answer(q, (to - from) / n * 60, "px/s");
    work(q, "Divide the change of position by the time.", "位置の変化を、かかった時間で割ります。",
         "vx = ({to} − {from}) / ({n} / 60) = {answer}");
    slip(q, (to - from) / n, "This is in px per step. A second has 60 steps.",
         "これは 1 ステップあたりの値です。1 秒は 60 ステップです。");
    slip(q, (from - to) / n * 60, "The ball moves left, so vx is negative.",
         "左へ動いているので、vx は負です。");
    DRAW({GHOST, "x = {from}", 240, 0, 16}, {BALL, "x = {to}", 0, 0, 16},
         {ARROW, "vx = ?", 224, 0, 20, 0});
}

static void coasting(Question *q)
{
    LET(x, roll(q, 100, 300, 50));
    LET(v, roll(q, 40, 120, 20));
    LET(t, roll(q, 2, 5, 1));
    ask(q,
        "A key speeds a ship up while it is held, and no other line changes vx. It is let go at x = {x}, when vx = {v} px/s. What is x, {t} s later?",
        "キーを押している間だけ加速する宇宙船があります。ほかに vx を変える行はありません。x = {x}、vx = {v} px/s のときにキーを離しました。{t} 秒後の x を求めてください。");
    answer(q, x + v * t, "px");
    work(q, "Nothing changes vx, so the ship keeps its velocity.",
         "vx を変えるものがないので、同じ速度で進み続けます。", "x = {x} + {v} × {t} = {answer}");
    slip(q, x, "Motion needs no force. Only a change of velocity does.",
         "動き続けるのに力は要りません。力が要るのは、速度を変えるときです。");
    slip(q, x + v * t / 2, "This has the ship slow down, but no line slows it.",
         "だんだん遅くなると考えていますが、減速させる行はありません。");
    DRAW({BLOCK, "x = {x}", 0, -12, 40, 12}, {ARROW, "{v} px/s", 40, 0, 160, 0},
         {GUIDE, "", 160, 0, 280, 0});
}

static void draw_right_wall(Question *q)
{
    DRAW({WALL, "", 220, -60, 240, 60}, {POINT, "x = {wall}", 220, -60},
         {BALL, "x = {x}", 20, 0, 22}, {ARROW, "{v} px/s", 42, 0, 160, 0});
}

static void touching(Question *q)
{
    LET(wall, roll(q, 600, 800, 100));
    LET(r, roll(q, 10, 30, 10));
    LET(v, roll(q, 50, 200, 50));
    LET(x, wall - r - v * roll(q, 1.5, 2.5, 0.5));
    ask(q,
        "A ball of radius {r} has its centre at x = {x}, and vx = {v} px/s. After how long does it touch the wall at x = {wall}?",
        "半径 {r} のボールの中心が x = {x} にあり、vx = {v} px/s です。x = {wall} の壁に触れるのは何秒後ですか。");
    answer(q, (wall - r - x) / v, "s");
    work(q, "It touches when its centre is one radius short of the wall.",
         "中心が、壁から半径の分だけ手前に来たときに触れます。",
         "({wall} − {r} − {x}) / {v} = {answer}");
    slip(q, (wall - x) / v, "This is when the centre arrives. The edge touches sooner.",
         "これは中心が壁に着く時刻です。ボールの端は、その前に触れます。");
    slip(q, (wall - 2 * r - x) / v, "The edge is one radius from the centre, and not a diameter.",
         "中心から端までは、直径ではなく半径です。");
    draw_right_wall(q);
}

static void bounce_by_hand(Question *q)
{
    LET(wall, roll(q, 600, 800, 100));
    LET(r, roll(q, 10, 20, 10));
    LET(s, roll(q, 4, 9, 1));
    LET(v, s * 60);
    LET(x, wall - r - s - roll(q, 1, s - 1, 1));
    LET(first, x + s);
    LET(second, x + 2 * s);
    ask(q,
        "A ball of radius {r} has x = {x} and vx = {v} px/s. Each step of 1/60 s moves it, and then reverses vx if x + r > {wall} and vx > 0. What is x after 3 steps?",
        "半径 {r} のボールが x = {x}、vx = {v} px/s で動いています。1/60 s のステップごとに、まず動かし、次に x + r > {wall} かつ vx > 0 なら vx の符号を反転します。3 ステップ後の x を求めてください。");
    answer(q, first, "px");
    work(q, "The first step moves it {s} px, and it is still clear of the wall.",
         "1 ステップ目で {s} px 進みます。まだ壁には届きません。", "{x} + {s} = {first}");
    work(q, "The second takes its edge past {wall}, so vx is reversed.",
         "2 ステップ目で端が {wall} を越えるので、vx が反転します。", "{first} + {s} = {second}");
    work(q, "The third moves it back.", "3 ステップ目は左へ戻ります。",
         "{second} − {s} = {answer}");
    slip(q, x + 3 * s, "This tests the centre, and leaves out the radius.",
         "半径を足さずに、中心で判定しています。");
    slip(q, wall - r - s, "This puts the ball back against the wall, which the rule does not do.",
         "ボールを壁ぎわに戻していますが、この規則では位置は直しません。");
    draw_right_wall(q);
}

const Kind WEEK_2[] = {{"steps", steps, {"move", "wall"}},
                       {"velocity", velocity, {"move"}},
                       {"coasting", coasting, {"move"}},
                       {"touching", touching},
                       {"bounce-by-hand", bounce_by_hand, {"wall"}},
                       {NULL}};
