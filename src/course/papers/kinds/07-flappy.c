/* Week 7: Flappy. */
#include "kinds.h"

static void after_a_flap(Question *q)
{
    LET(v, roll(q, 100, 250, 50));
    LET(flap, -roll(q, 300, 500, 50));
    LET(g, roll(q, 800, 1200, 200));
    LET(t, roll(q, 0.1, 0.2, 0.1));
    ask(q,
        "A ball is falling with vy = {v} px/s, when a flap sets vy to {flap} px/s. Gravity is {g} px/s². What is vy, {t} s later?",
        "vy = {v} px/s で落ちているボールがはばたき、vy に {flap} px/s が代入されます。重力加速度は {g} px/s² です。{t} 秒後の vy を求めてください。");
    answer(q, flap + g * t, "px/s");
    work(q, "The flap replaces the velocity. After it, only gravity acts.",
         "はばたきは速度を置き換えます。そのあとはたらくのは重力だけです。",
         "{flap} + {g} × {t} = {answer}");
    slip(q, v + flap + g * t, "A flap sets the velocity, and does not add to it.",
         "はばたきは速度を代入します。足すのではありません。");
    slip(q, flap, "A flap does not go on pushing. Gravity slows the rise at once.",
         "はばたきは押し続けません。直後から重力で遅くなります。");
    DRAW({BALL, "", 0, 80, 14}, {ARROW, "{flap}", 0, 66, 0, 0},
         {ARROW, "g = {g}", 120, 30, 120, 100});
}

static void removing(Question *q)
{
    LET(a, -roll(q, 60, 90, 10));
    LET(b, roll(q, 100, 180, 20));
    LET(c, b + 200);
    LET(d, c + 200);
    ask(q,
        "An array holds the x of each pipe: {a}, {b}, {c}, {d}. The first has left the screen, and is removed by x[0] = x[count - 1]; count--; What is x[0] + x[count - 1] now?",
        "配列に、土管の x が {a}、{b}、{c}、{d} の順に入っています。画面の外に出た先頭の土管を、x[0] = x[count - 1]; count--; で取り除きます。そのあとの x[0] + x[count - 1] を求めてください。");
    answer(q, d + c, "px");
    work(q, "The last takes the first's place, which leaves {d}, {b}, {c}.",
         "最後の要素が先頭に入るので、配列は {d}、{b}、{c} になります。", "{d} + {c} = {answer}");
    slip(q, b + d, "This shifts every pipe along, but the code moves only the last.",
         "全体を前に詰めていますが、このコードが動かすのは最後の要素だけです。");
    slip(q, 2 * d, "count has gone down, so the last pipe is now x[2].",
         "count が減ったので、最後の要素は x[2] です。");
    DRAW({WALL, "{a}", 0, 0, 70, 44}, {BLOCK, "{b}", 70, 0, 140, 44},
         {BLOCK, "{c}", 140, 0, 210, 44}, {BLOCK, "{d}", 210, 0, 280, 44}, {WORDS, "x[0]", 35, 60},
         {WORDS, "x[3]", 245, 60});
}

static void next_gap(Question *q)
{
    LET(u, roll(q, 100, 200, 50));
    LET(t, roll(q, 1, 2, 0.5));
    LET(d, u * t);
    LET(period, roll(q, 0.25, 0.5, 0.25));
    LET(h, roll(q, 20, 50, 10));
    ask(q,
        "Pipes move at {u} px/s, with {d} px of open air between them. A player flaps every {period} s, and gains {h} px from one flap to the next. How far can the ball climb between two pipes?",
        "土管は {u} px/s で動き、土管と土管の間は {d} px あいています。プレイヤーは {period} 秒ごとにはばたき、次のはばたきまでに {h} px 上がります。土管の間で、何 px 上がれますか。");
    answer(q, t / period * h, "px");
    work(q, "Find the time between the pipes.", "土管の間を通る時間を求めます。",
         "{d} / {u} = {t}");
    work(q, "Count the flaps that fit in it.", "その間にはばたける回数を掛けます。",
         "{t} / {period} × {h} = {answer}");
    slip(q, h, "There is time for more than one flap.", "はばたく時間は、2 回以上あります。");
    slip(q, t * h, "The gain is for each flap, and not for each second.",
         "上がる高さは、1 秒あたりではなく 1 回あたりの値です。");
    DRAW({WALL, "", 0, 0, 30, 80}, {WALL, "", 0, 130, 30, 150}, {WALL, "", 220, 0, 250, 20},
         {WALL, "", 220, 70, 250, 150}, {BALL, "", 40, 105, 9}, {GUIDE, "", 50, 102, 220, 45},
         {SPAN, "{d}", 30, 142, 220, 142});
}

static double roll_flap(Question *q)
{
    LET(v, roll(q, 200, 600, 50));
    LET(g, roll(q, 500, 2000, 250));
    LET(h, v * v / (2 * g));
    insist(q, h == round(h) && h < 150);
    work(q, "A flap rises v²/(2g).", "1 回のはばたきで上がる高さは v²/(2g) です。",
         "{v}² / (2 × {g}) = {h}");
    return h;
}

static void rise(Question *q)
{
    const double h = roll_flap(q);
    LET(y, roll(q, 300, 500, 50));
    ask(q,
        "A ball at y = {y} flaps, which sends it up at {v} px/s. Gravity is {g} px/s². What is y at the top of its flight?",
        "y = {y} にあるボールがはばたき、上向きに {v} px/s で動き出します。重力加速度は {g} px/s² です。最高点の y を求めてください。");
    answer(q, y - h, "px");
    work(q, "Rising makes y smaller.", "上がると、y は小さくなります。", "{y} − {h} = {answer}");
    slip(q, y - 2 * h, "This keeps the full speed all the way up, but the ball slows.",
         "最高点まで同じ速さで上がると考えています。ボールは遅くなっていきます。");
    slip(q, y + h, "On the screen, up is negative.", "画面では、上向きは負です。");
    DRAW({BALL, "y = {y}", 0, 120, 14}, {ARROW, "{v} px/s", 0, 106, 0, 50},
         {GHOST, "y = ?", 0, 0, 14});
}

static void gap_size(Question *q)
{
    const double h = roll_flap(q);
    LET(r, roll(q, 10, 20, 2));
    ask(q,
        "A flap sends a ball of radius {r} up at {v} px/s. Gravity is {g} px/s². How high must a gap be, at the least, for one whole flap to fit inside it?",
        "半径 {r} のボールは、はばたくと上向きに {v} px/s で動き出します。重力加速度は {g} px/s² です。すき間の中で 1 回はばたいても当たらないためには、すき間の高さは最低何 px 必要ですか。");
    answer(q, h + 2 * r, "px");
    work(q, "The ball needs a radius above that, and one below.",
         "その上と下に、半径の分ずつ余裕が要ります。", "{h} + 2 × {r} = {answer}");
    slip(q, h, "This leaves room only for the centre.", "これでは、中心しか通れません。");
    slip(q, h + r, "A radius is needed at the top and at the bottom.",
         "半径の分は、上と下の両方に要ります。");
    slip(q, 2 * h + 2 * r, "The 2 is missing from v²/(2g).", "v²/(2g) の 2 が抜けています。");
    DRAW({WALL, "", 0, 0, 110, 25}, {WALL, "", 0, 135, 110, 160}, {BALL, "", 55, 121, 14},
         {GHOST, "", 55, 39, 14}, {ARROW, "", 55, 107, 55, 60}, {SPAN, "?", 130, 25, 130, 135});
}

const Kind WEEK_7[] = {{"after-a-flap", after_a_flap},   {"removing", removing, {"remove"}},
                       {"next-gap", next_gap},           {"rise", rise, {"rise"}},
                       {"gap-size", gap_size, {"rise"}}, {NULL}};
