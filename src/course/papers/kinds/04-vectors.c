/* Week 4: vectors. */
#include "kinds.h"

static void two_keys(Question *q)
{
    LET_VECTOR(v, kado_scale(roll_legs(q), 10));
    ask(q,
        "One key gives a ship {v.x} px/s to the right, and another gives it {v.y} px/s downward. What is its speed when both are held?",
        "一方のキーで右へ {v.x} px/s、もう一方のキーで下へ {v.y} px/s の速度がつきます。両方を押したときの速さを求めてください。");
    answer(q, kado_length(v), "px/s");
    work(q, "The velocity is {v}, and the speed is its length.",
         "速度は {v} で、速さはその長さです。", "√({v.x}² + {v.y}²) = {answer}");
    slip(q, v.x + v.y, "Lengths add only when the arrows point the same way.",
         "長さをそのまま足せるのは、向きが同じときだけです。");
    slip(q, kado_dot(v, v), "The square root is missing.", "平方根をとっていません。");
    DRAW({ARROW, "{v.x}", 0, 0, v.x, 0}, {ARROW, "{v.y}", v.x, 0, v.x, v.y},
         {LINE, "?", 0, 0, v.x, v.y});
}

static void angle(Question *q)
{
    LET(speed, roll(q, 100, 600, 50));
    LET_VECTOR(u, roll_unit(q, 1, 1));
    ask(q,
        "A ball is fired at {speed} px/s, at an angle θ above the horizontal. cos θ = {u.x} and sin θ = {u.y}. What is vy?",
        "ボールを、水平から上へ角度 θ の向きに、速さ {speed} px/s で打ち出します。cos θ = {u.x}、sin θ = {u.y} です。vy を求めてください。");
    answer(q, -speed * u.y, "px/s");
    work(q, "The upward part is speed × sin θ, and up is negative.",
         "上向きの成分は 速さ × sin θ で、上向きは負です。", "vy = −{speed} × {u.y} = {answer}");
    slip(q, speed * u.y, "On the screen, up is negative.", "画面では、上向きは負です。");
    slip(q, -speed * u.x, "The cosine gives the part along x.", "cos で求まるのは x 成分です。");
    DRAW({GUIDE, "", 0, 0, 130, 0}, {BALL, "", 0, 0, 7},
         {ARROW, "{speed} px/s", 0, 0, 120 * u.x, -120 * u.y}, {WORDS, "θ", 28, -11});
}

static void aiming(Question *q)
{
    LET_VECTOR(d, kado_scale(roll_legs(q), 10));
    LET(px, roll(q, 200, 400, 50));
    LET(py, roll(q, 50, 200, 50));
    LET(tx, px - d.x);
    LET(ty, py + d.y);
    LET(length, kado_length(d));
    LET(speed, length * roll(q, 2, 4, 1));
    ask(q,
        "A shot is fired from P = ({px}, {py}) toward T = ({tx}, {ty}), at {speed} px/s. What is vx?",
        "点 P = ({px}, {py}) から点 T = ({tx}, {ty}) に向けて、速さ {speed} px/s で弾を撃ちます。vx を求めてください。");
    answer(q, -d.x / length * speed, "px/s");
    work(q, "T − P is (−{d.x}, {d.y}). Find its length.",
         "T − P は (−{d.x}, {d.y}) です。その長さを求めます。", "√({d.x}² + {d.y}²) = {length}");
    work(q, "Divide by the length, and multiply by the speed.",
         "長さで割ってから、速さを掛けます。", "vx = −{d.x} / {length} × {speed} = {answer}");
    slip(q, d.x / length * speed, "P − T points away from the target.",
         "P − T では、的と反対の向きになります。");
    slip(q, -d.x * speed, "The direction was not made a unit vector first.",
         "向きを単位ベクトルにしていません。");
    DRAW({POINT, "P ({px}, {py})", px, py}, {POINT, "T ({tx}, {ty})", tx, ty},
         {GUIDE, "", px, py, tx, ty}, {ARROW, "v", px, py, px - d.x / 2, py + d.y / 2});
}

static void shadow(Question *q)
{
    LET_VECTOR(b, kado_scale(roll_unit(q, 1, 1), 10));
    LET(ax, roll(q, 6, 12, 1));
    LET(ay, roll(q, -3, -1, 1));
    LET(dot, ax * b.x + ay * b.y);
    ask(q, "How long is the shadow of a = ({ax}, {ay}) on the line along b = {b}?",
        "ベクトル a = ({ax}, {ay}) が、b = {b} の向きの直線に落とす影の長さを求めてください。");
    answer(q, dot / 10, "px");
    work(q, "Take the dot product.", "内積を求めます。", "{ax} × {b.x} + {ay} × {b.y} = {dot}");
    work(q, "b is not a unit vector, so divide by its length.",
         "b は単位ベクトルではないので、その長さで割ります。",
         "{dot} / √({b.x}² + {b.y}²) = {answer}");
    slip(q, dot, "The dot product is the shadow only if b has length 1.",
         "内積が影の長さになるのは、b の長さが 1 のときだけです。");
    slip(q, (ax * b.x - ay * b.y) / 10, "The minus sign of a's y has been lost.",
         "a の y 成分の負号を落としています。");
    DRAW({ARROW, "a", 0, 0, ax, ay}, {ARROW, "b", 0, 0, b.x, b.y},
         {GUIDE, "", ax, ay, b.x * dot / 100, b.y * dot / 100});
}

static void toward(Question *q)
{
    LET_VECTOR(n, roll_unit(q, -1, -1));
    LET(vx, roll(q, 150, 300, 50));
    LET(vy, -roll(q, 20, 80, 20));
    ask(q,
        "A wall's unit normal is n = {n}, and a ball's velocity is v = ({vx}, {vy}) px/s. What is v·n, whose sign tells whether the ball is approaching?",
        "壁の単位法線は n = {n}、ボールの速度は v = ({vx}, {vy}) px/s です。近づいているかどうかの判定に使う v·n を求めてください。");
    answer(q, vx * n.x + vy * n.y, "px/s");
    work(q, "Multiply x by x and y by y, and add. It is negative, so the ball is approaching.",
         "x どうし、y どうしを掛けて足します。負なので、近づいています。",
         "{vx} × {n.x} + {vy} × {n.y} = {answer}");
    slip(q, vx * n.x - vy * n.y, "Two negative numbers have a positive product.",
         "負の数どうしの積は正です。");
    slip(q, vx * n.y + vy * n.x, "This multiplies x by y.", "x 成分と y 成分を掛けています。");
    DRAW({LINE, "", 70 * n.y, -70 * n.x, -70 * n.y, 70 * n.x},
         {ARROW, "n", 0, 0, 45 * n.x, 45 * n.y}, {BALL, "", -150, 25, 10},
         {ARROW, "v", -150, 25, -150 + vx / 4, 25 + vy / 4});
}

const Kind WEEK_4[] = {{"two-keys", two_keys, {"distance"}}, {"angle", angle, {"aim"}},
                       {"shadow", shadow, {"dot"}},          {"toward", toward, {"dot"}},
                       {"aiming", aiming, {"normalize"}},    {NULL}};
