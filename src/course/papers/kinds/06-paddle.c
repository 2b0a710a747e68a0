/* Week 6: the paddle. */
#include "kinds.h"

/* Rolls a box, which the words after it can show as {min} and {max}. */
static kado_aabb roll_box(Question *q)
{
    const double x = roll(q, 100, 200, 20), y = roll(q, 100, 200, 20), w = roll(q, 60, 100, 20);
    LET_VECTOR(min, {x, y});
    LET_VECTOR(max, {x + w, y + 40});
    DRAW({WALL, "", min.x, min.y, max.x, max.y}, {POINT, "{min}", min.x, min.y},
         {POINT, "{max}", max.x, max.y});
    return (kado_aabb){min, max};
}

static void above_a_side(Question *q)
{
    const kado_aabb box = roll_box(q);
    LET_VECTOR(d, roll_legs(q));
    LET_VECTOR(c, {box.max.x - d.x * 2, box.min.y - d.y * 2});
    ask(q,
        "A box runs from {min} to {max}. How far is the point C = {c} from the nearest point of the box?",
        "長方形の左上は {min}、右下は {max} です。点 C = {c} から、長方形の最近点までの距離を求めてください。");
    answer(q, d.y * 2, "px");
    work(q, "Clamping leaves x as it is, so the nearest point is ({c.x}, {min.y}).",
         "クランプしても x は変わらないので、最近点は ({c.x}, {min.y}) です。",
         "{min.y} − {c.y} = {answer}");
    slip(q, 2 * kado_length(d), "This is the distance to a corner. The side is nearer.",
         "これは角までの距離です。辺のほうが近くにあります。");
    slip(q, box.max.y - c.y, "A y that is too small is clamped to the top, and not the bottom.",
         "小さすぎる y は、下の辺ではなく上の辺にクランプします。");
    DRAW({POINT, "C", c.x, c.y});
}

static void corner_normal(Question *q)
{
    const kado_aabb box = roll_box(q);
    LET_VECTOR(d, roll_legs(q));
    LET_VECTOR(c, {box.max.x + d.x, box.min.y - d.y});
    LET(r, kado_length(d));
    ask(q,
        "A box runs from {min} to {max}. A ball with centre {c} just touches it. What is the y of the unit normal, which points from the box to the ball?",
        "長方形の左上は {min}、右下は {max} です。中心が {c} のボールが、ちょうど接しています。長方形からボールへ向かう単位法線の y 成分を求めてください。");
    answer(q, -d.y / r, "");
    work(q, "The nearest point is ({max.x}, {min.y}), and the centre is ({d.x}, −{d.y}) from it.",
         "最近点は ({max.x}, {min.y}) で、そこから中心へのベクトルは ({d.x}, −{d.y}) です。",
         "−{d.y} / √({d.x}² + {d.y}²) = {answer}");
    slip(q, -1, "This is the top side's normal, but the ball is on the corner.",
         "これは上の辺の法線です。ボールが触れているのは角です。");
    slip(q, d.y / r, "This points from the ball to the box.",
         "向きが逆で、ボールから長方形へ向かっています。");
    slip(q, -d.y, "Divide by the length, to make a unit vector.",
         "長さで割って、単位ベクトルにします。");
    DRAW({BALL, "", c.x, c.y, r}, {POINT, "", c.x, c.y});
}

static void centre_inside(Question *q)
{
    const kado_aabb box = roll_box(q);
    LET(depth, roll(q, 3, 9, 1));
    LET(r, roll(q, 10, 15, 5));
    LET_VECTOR(c, {box.max.x - roll(q, 20, 30, 5), box.min.y + depth});
    ask(q,
        "A box runs from {min} to {max}. A ball of radius {r} has its centre inside, at {c}. How far must it move, through the nearest side, to be just clear of the box?",
        "長方形の左上は {min}、右下は {max} です。半径 {r} のボールの中心が、その内側の {c} にあります。いちばん近い辺から押し出して、ちょうど接するようにするには、何 px 動かしますか。");
    answer(q, depth + r, "px");
    work(q, "The top is nearest. The centre must reach it, and go one radius more.",
         "いちばん近いのは上の辺です。中心を辺まで動かし、さらに半径の分だけ動かします。",
         "{c.y} − {min.y} + {r} = {answer}");
    slip(q, depth, "This leaves half of the ball inside.",
         "これでは、ボールの半分が中に残ります。");
    slip(q, r, "Clamping gives a distance of 0 here, which does not tell the depth.",
         "中心が内側にあると、クランプで求めた距離は 0 になり、深さがわかりません。");
    DRAW({BALL, "", c.x, c.y, r}, {POINT, "", c.x, c.y});
}

static void near_a_corner(Question *q)
{
    const kado_aabb box = roll_box(q);
    LET_VECTOR(d, roll_legs(q));
    LET_VECTOR(c, {box.max.x + d.x, box.min.y - d.y});
    LET(r, fmax(d.x, d.y) + 1);
    insist(q, r < kado_length(d));
    ask(q,
        "A box runs from {min} to {max}. A ball has centre {c} and radius {r}. How wide is the gap between them? Give an overlap as a negative number.",
        "長方形の左上は {min}、右下は {max} です。中心 {c}、半径 {r} のボールとのすき間を求めてください。重なっているなら、負の数で答えます。");
    answer(q, kado_length(d) - r, "px");
    work(q, "Clamping gives the corner ({max.x}, {min.y}). Take the radius from its distance.",
         "クランプすると、角 ({max.x}, {min.y}) になります。そこまでの距離から半径を引きます。",
         "√({d.x}² + {d.y}²) − {r} = {answer}");
    slip(q, -1, "This treats the ball as a square.", "ボールを正方形として扱っています。");
    slip(q, kado_length(d), "This is the distance to the centre. Take away the radius.",
         "これは中心までの距離です。半径を引きます。");
    DRAW({BALL, "", c.x, c.y, r}, {POINT, "", c.x, c.y});
}

static void rising_paddle(Question *q)
{
    LET(v, roll(q, 300, 700, 100));
    LET(u, -roll(q, 50, 250, 50));
    LET(seen, v - u);
    ask(q,
        "A ball with vy = {v} px/s hits a heavy paddle, which is rising with vy = {u} px/s. The bounce loses nothing. What is the ball's vy afterwards?",
        "vy = {v} px/s のボールが、vy = {u} px/s で上がってくる重いパドルに当たります。はね返りで失われるものはありません。はね返ったあとのボールの vy を求めてください。");
    answer(q, 2 * u - v, "px/s");
    work(q, "Find the velocity as the paddle sees it.", "パドルから見た速度を求めます。",
         "{v} − {u} = {seen}");
    work(q, "Reverse it, and add the paddle's velocity back. This is 2u − v.",
         "それを反転し、パドルの速度を足して戻します。これが 2u − v です。",
         "−{seen} + {u} = {answer}");
    slip(q, -v, "This is a bounce off a paddle at rest. A moving one adds speed.",
         "これは止まったパドルの場合です。動くパドルは、ボールを速くします。");
    slip(q, u - v, "This is as the paddle sees it. Add the paddle's velocity back.",
         "これはパドルから見た速度です。パドルの速度を足して戻します。");
    DRAW({WALL, "", -80, 110, 110, 126}, {BALL, "", -20, 0, 14}, {ARROW, "{v}", -20, 14, -20, 90},
         {ARROW, "{u}", 80, 110, 80, 60});
}

const Kind WEEK_6[] = {{"above-a-side", above_a_side, {"clamp", "circle-box"}},
                       {"corner-normal", corner_normal, {"corner"}},
                       {"centre-inside", centre_inside},
                       {"near-a-corner", near_a_corner, {"circle-box"}},
                       {"rising-paddle", rising_paddle, {"paddle"}},
                       {NULL}};
