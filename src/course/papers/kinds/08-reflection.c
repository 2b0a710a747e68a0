/* Week 8: which way does it bounce? */
#include "kinds.h"

/* A ball on a surface with this normal, and the way from which it came. */
static void draw_contact(Question *q, kado_vec2 n, kado_vec2 v)
{
    const kado_vec2 c = kado_scale(n, 14), from = kado_add_scaled(c, kado_normalize(v), -90);
    DRAW({LINE, "", 70 * n.y, -70 * n.x, -70 * n.y, 70 * n.x}, {BALL, "", c.x, c.y, 14},
         {ARROW, "n", c.x, c.y, 65 * n.x, 65 * n.y}, {ARROW, "v", from.x, from.y, c.x, c.y});
}

static void tangent_part(Question *q)
{
    LET_VECTOR(n, roll_unit(q, -1, -1));
    LET_VECTOR(v, {0, roll(q, 100, 400, 25)});
    LET(along, kado_dot(v, n));
    ask(q,
        "A ball with v = {v} px/s meets a surface whose unit normal is n = {n}. Split v into a normal part and a tangent part. What is the y of the tangent part?",
        "速度 v = {v} px/s のボールが、単位法線 n = {n} の面に当たります。v を法線成分と接線成分に分けたとき、接線成分の y を求めてください。");
    answer(q, v.y - along * n.y, "px/s");
    work(q, "Find v·n.", "v·n を求めます。", "{v.y} × {n.y} = {along}");
    work(q, "The tangent part is v − (v·n)n.", "接線成分は v − (v·n)n です。",
         "{v.y} − {along} × {n.y} = {answer}");
    slip(q, along * n.y, "This is the normal part.", "これは法線成分です。");
    slip(q, v.y - along, "v·n is a number. Multiply it by n before you subtract it.",
         "v·n はただの数です。n を掛けてから引きます。");
    draw_contact(q, n, v);
}

static void push_out(Question *q)
{
    LET_VECTOR(n, roll_unit(q, -1, -1));
    LET(px, roll(q, 100, 300, 50));
    LET(py, roll(q, 100, 300, 50));
    LET(d, roll(q, 10, 20, 5));
    LET(r, d + roll(q, 5, 10, 5));
    LET_VECTOR(c, {px + d * n.x, py + d * n.y});
    LET_VECTOR(gap, kado_scale(n, d));
    ask(q,
        "A ball with centre {c} and radius {r} overlaps the corner P = ({px}, {py}). It is pushed out along the normal, until it just touches. What is the x of its centre then?",
        "中心 {c}、半径 {r} のボールが、角 P = ({px}, {py}) にめり込んでいます。ちょうど接するまで法線の向きに押し出したあとの、中心の x を求めてください。");
    answer(q, px + r * n.x, "px");
    work(q, "The centre is {gap} from P. Dividing by the length gives n = {n}.",
         "P から中心へのベクトルは {gap} です。長さで割ると n = {n} になります。",
         "√({gap.x}² + {gap.y}²) = {d}");
    work(q, "Move it along n by the depth.", "めり込んだ深さの分だけ、n の向きに動かします。",
         "{c.x} + ({r} − {d}) × {n.x} = {answer}");
    slip(q, c.x + r * n.x, "This moves it by the whole radius, and not by the depth.",
         "めり込んだ深さではなく、半径の分だけ動かしています。");
    slip(q, c.x - (r - d), "Only a part of the push is along x.",
         "押し出す量のうち、x の向きは一部だけです。");
    DRAW({WALL, "", px, py, px + 60, py + 30}, {BALL, "", c.x, c.y, r}, {POINT, "P", px, py},
         {POINT, "", c.x, c.y});
}

static void moving_bat(Question *q)
{
    LET_VECTOR(n, roll_unit(q, 1, -1));
    LET_VECTOR(u, {roll(q, 100, 400, 25), 0});
    LET(along, -kado_dot(u, n));
    ask(q,
        "A heavy round bat with velocity u = {u} px/s hits a ball at rest. The unit normal is n = {n}, and e = 1. What is the ball's vx afterwards?",
        "速度 u = {u} px/s の重くて丸いバットが、止まっているボールに当たります。単位法線は n = {n}、反発係数は e = 1 です。当たったあとのボールの vx を求めてください。");
    answer(q, -2 * along * n.x, "px/s");
    work(q, "Use the relative velocity, and find (v − u)·n.",
         "相対速度を使い、(v − u)·n を求めます。", "(0 − {u.x}) × {n.x} = {along}");
    work(q, "Then v' = v − 2((v − u)·n)n.", "v' = v − 2((v − u)·n)n に代入します。",
         "0 − 2 × {along} × {n.x} = {answer}");
    slip(q, 0, "This uses the ball's own velocity, and not the relative one.",
         "相対速度ではなく、ボールの速度だけを使っています。");
    slip(q, 2 * u.x, "2u holds only for a hit that is head on.",
         "2u になるのは、正面から当たったときだけです。");
    slip(q, -2 * along * n.x - u.x, "This is as the bat sees it. Add u back.",
         "これはバットから見た速度です。u を足して戻します。");
    DRAW({GHOST, "", 0, 0, 40}, {BALL, "", 54 * n.x, 54 * n.y, 14}, {ARROW, "u", 0, 0, 90, 0},
         {ARROW, "n", 54 * n.x, 54 * n.y, 105 * n.x, 105 * n.y});
}

static void off_a_corner(Question *q)
{
    LET_VECTOR(n, roll_unit(q, -1, -1));
    LET(r, roll(q, 10, 30, 5));
    LET_VECTOR(c, {200 + r * n.x, 200 + r * n.y});
    LET_VECTOR(v, {0, roll(q, 100, 400, 25)});
    LET(along, kado_dot(v, n));
    ask(q,
        "A ball with centre {c} and v = {v} px/s just touches the corner P = (200, 200), and bounces with e = 1. What is its vx afterwards?",
        "中心 {c}、速度 v = {v} px/s のボールが、角 P = (200, 200) にちょうど触れて、反発係数 e = 1 ではね返ります。そのあとの vx を求めてください。");
    answer(q, -2 * along * n.x, "px/s");
    work(q, "The normal points from P to the centre, so n = {n}. Find v·n.",
         "法線は P から中心へ向かうので、n = {n} です。v·n を求めます。",
         "{v.y} × {n.y} = {along}");
    work(q, "Then v' = v − 2(v·n)n.", "v' = v − 2(v·n)n に代入します。",
         "0 − 2 × {along} × {n.x} = {answer}");
    slip(q, 0,
         "This reverses the ball, or treats the corner as a floor. A corner sends it sideways.",
         "速度を反転しただけか、角を床として扱っています。角では横へはね返ります。");
    slip(q, -along * n.x, "Without the 2, the ball only slides along the surface.",
         "2 を掛けないと、面に沿ってすべるだけになります。");
    DRAW({WALL, "", 0, 0, 110, 40}, {POINT, "P", 0, 0}, {BALL, "", 26 * n.x, 26 * n.y, 26},
         {ARROW, "v", 26 * n.x, -100, 26 * n.x, 26 * n.y});
}

static void restitution(Question *q)
{
    LET_VECTOR(n, roll_unit(q, -1, -1));
    LET_VECTOR(v, {roll(q, 100, 400, 50), 0});
    LET(e, roll(q, 0.25, 0.75, 0.25));
    LET(along, kado_dot(v, n));
    ask(q,
        "A ball with v = {v} px/s hits a smooth wall whose unit normal is n = {n}. The restitution is e = {e}. What is its vx afterwards?",
        "速度 v = {v} px/s のボールが、単位法線 n = {n} のなめらかな壁に当たります。反発係数は e = {e} です。はね返ったあとの vx を求めてください。");
    answer(q, v.x - (1 + e) * along * n.x, "px/s");
    insist(q, fabs(q->answer - round(q->answer)) < 1e-9);
    work(q, "Find v·n.", "v·n を求めます。", "{v.x} × {n.x} = {along}");
    work(q, "Then v' = v − (1 + e)(v·n)n.", "v' = v − (1 + e)(v·n)n に代入します。",
         "{v.x} − (1 + {e}) × {along} × {n.x} = {answer}");
    slip(q, -e * v.x, "This reverses all of v. Only the normal part turns round.",
         "v の全体を反転しています。向きが変わるのは法線成分だけです。");
    slip(q, v.x - 2 * along * n.x, "This is the bounce with e = 1.",
         "これは e = 1 のときの値です。");
    slip(q, e * (v.x - 2 * along * n.x),
         "This shrinks the tangent part too, which a smooth wall cannot do.",
         "接線成分にも e を掛けています。なめらかな壁では、接線成分は変わりません。");
    draw_contact(q, n, v);
}

const Kind WEEK_8[] = {
    {"tangent-part", tangent_part, {"reflect"}}, {"push-out", push_out, {"corner"}},
    {"moving-bat", moving_bat, {"moving-wall"}}, {"off-a-corner", off_a_corner, {"corner"}},
    {"restitution", restitution, {"reflect"}},   {NULL}};
