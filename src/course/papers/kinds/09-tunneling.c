/* Week 9: tunneling, and the time of impact. */
#include "kinds.h"

/* A ball and a thin wall. It returns the length in which a step's end is caught. */
static double roll_thin_wall(Question *q)
{
    LET(r, roll(q, 4, 12, 1));
    LET(w, roll(q, 4, 12, 2));
    LET(zone, r + w / 2);
    work(
        q, "A step must end between the first touch and the wall's middle. That length is L.",
        "壁に触れてから中心が壁の中央に着くまでの間で、ステップが終わる必要があります。その長さを L とします。",
        "L = {r} + {w} / 2 = {zone}");
    DRAW({WALL, "", 160, -60, 184, 60}, {GUIDE, "", 172, -60, 172, 60},
         {SPAN, "{w}", 160, -70, 184, -70}, {BALL, "r = {r}", 20, 0, 18},
         {ARROW, "", 38, 0, 120, 0}, {GHOST, "", 250, 0, 18});
    return zone;
}

static void tunnel_speed(Question *q)
{
    const double zone = roll_thin_wall(q);
    ask(q,
        "A ball of radius {r} is tested against a wall {w} px thick after each step of 1/60 s. If its centre has passed the wall's middle, it comes out on the far side. Above what speed can that happen?",
        "半径 {r} のボールと厚さ {w} px の壁の重なりを、1/60 s のステップのあとに毎回調べます。中心が壁の中央を越えていると、ボールは向こう側へ抜けます。すり抜けが起こり始める速さを求めてください。");
    answer(q, zone * 60, "px/s");
    work(q, "A move that is longer than L can jump over it.",
         "1 ステップの移動が L より長いと、飛び越えることがあります。", "{zone} × 60 = {answer}");
    slip(q, zone, "This is in px per step. A second has 60 steps.",
         "これは 1 ステップあたりの値です。1 秒は 60 ステップです。");
    slip(q, zone * 120,
         "This is the speed to miss the wall altogether. Passing its middle is enough.",
         "これは壁にまったく触れずに通る速さです。中央を越えるだけで抜けます。");
}

static void tunnel_share(Question *q)
{
    const double zone = roll_thin_wall(q);
    LET(s, roll(q, 20, 50, 5));
    insist(q, fmod(100 * zone, s) == 0);
    ask(q,
        "Balls of radius {r} move {s} px in a step, toward a wall {w} px thick, from random distances. One gets through unless a step ends with it touching the wall, and its centre short of the middle. What percentage get through?",
        "半径 {r} のボールを、1 ステップに {s} px の速さで、厚さ {w} px の壁へ、でたらめな距離から撃ちます。壁に触れていて、中心が壁の中央より手前にある状態でステップが終わらないかぎり、すり抜けます。すり抜けるのは何 % ですか。");
    answer(q, 100 * (1 - zone / s), "%");
    work(q, "The share that is caught is L over the move. The rest get through.",
         "止まる割合は、L を 1 ステップの移動量で割った値です。残りはすり抜けます。",
         "100 × (1 − {zone} / {s}) = {answer}");
    slip(q, 100 * zone / s, "This is the share that is caught.", "これは、壁で止まる割合です。");
    slip(q, 100, "Even a fast ball is caught, if a step happens to end at the wall.",
         "速いボールでも、たまたま壁の所でステップが終われば止まります。");
}

static void substeps(Question *q)
{
    const double zone = roll_thin_wall(q);
    LET(s, roll(q, 30, 90, 10));
    insist(q, fmod(s, zone) != 0);
    ask(q,
        "A ball of radius {r} moves {s} px in a step. It gets through a wall {w} px thick if one move takes it from not touching to past the wall's middle. What is the least number of equal substeps that always stops it?",
        "半径 {r} のボールが、1 ステップに {s} px 動きます。厚さ {w} px の壁に触れていない位置から、1 回の移動で中心が壁の中央を越えると、すり抜けます。必ず止めるには、1 ステップを最低いくつのサブステップに等分すればよいですか。");
    answer(q, ceil(s / zone), "");
    work(q, "No substep may be longer than L, so divide and round up.",
         "サブステップの移動は L 以下にする必要があるので、割って切り上げます。",
         "({answer} − 1) × {zone} < {s} < {answer} × {zone}");
    slip(q, floor(s / zone), "This rounds down, which leaves each substep a little too long.",
         "切り捨てると、サブステップの移動が少し長すぎます。");
    slip(q, ceil(s / zone / 2),
         "This counts the far half of the wall, where the ball is pushed through.",
         "壁の向こう半分も数えています。そこでは向こう側へ押し出されます。");
}

static void time_to_a_circle(Question *q)
{
    const kado_vec2 legs = roll_legs(q);
    LET(reach, kado_length(legs));
    LET(r, roll(q, 2, 5, 1));
    LET(post, reach - r);
    LET(m, roll(q, 20, 50, 10));
    LET(back, legs.x);
    LET_VECTOR(p, {back + m * roll(q, 0.3, 0.8, 0.1), legs.y});
    insist(q, post > r && fabs(p.x - round(p.x)) < 1e-9);
    ask(q,
        "A ball of radius {r} starts at (0, 0), and its move in this step is ({m}, 0). A fixed circle has centre {p} and radius {post}. At what share t of the move do they first touch?",
        "半径 {r} のボールが (0, 0) にあり、このステップの移動量は ({m}, 0) です。中心 {p}、半径 {post} の動かない円に最初に触れる時刻 t を、移動全体を 1 として求めてください。");
    answer(q, (p.x - back) / m, "");
    work(q, "They touch when the centres are {reach} apart: ({m}t − {p.x})² + {p.y}² = {reach}².",
         "中心の距離が {reach} のときに触れるので、({m}t − {p.x})² + {p.y}² = {reach}² です。",
         "√({reach}² − {p.y}²) = {back}");
    work(q, "The smaller root is the first touch.", "小さいほうの解が、最初に触れる時刻です。",
         "t = ({p.x} − {back}) / {m} = {answer}");
    slip(q, (p.x + back) / m, "This is the larger root, where the ball would come out again.",
         "これは大きいほうの解で、円から出ていく時刻です。");
    slip(q, (p.x - reach) / m, "This treats the hit as head on.",
         "正面から当たるものとして計算しています。");
    DRAW({GHOST, "", p.x, p.y, post}, {POINT, "{p}", p.x, p.y}, {BALL, "(0, 0)", 0, 0, r},
         {ARROW, "({m}, 0)", 0, 0, m, 0});
}

static void time_to_a_wall(Question *q)
{
    LET(wall, roll(q, 200, 400, 50));
    LET(r, roll(q, 5, 10, 5));
    LET(m, roll(q, 20, 50, 10));
    LET(v, m * 60);
    LET(gap, m * roll(q, 1, 8, 1) / 10);
    LET(x, wall - r - gap);
    ask(q,
        "A ball of radius {r} has x = {x} and vx = {v} px/s. A step lasts 1/60 s. At what share t of the step does it touch the wall at x = {wall}?",
        "半径 {r} のボールが x = {x} にあり、vx = {v} px/s です。1 ステップは 1/60 s です。x = {wall} の壁に触れる時刻 t を、ステップ全体を 1 として求めてください。");
    answer(q, gap / m, "");
    work(q, "Find the whole move.", "1 ステップの移動量を求めます。", "{v} / 60 = {m}");
    work(q, "Divide the gap by it.", "すき間を、その移動量で割ります。",
         "t = ({wall} − {r} − {x}) / {m} = {answer}");
    slip(q, (gap + r) / m, "This is when the centre arrives. The edge touches sooner.",
         "これは中心が壁に着く時刻です。ボールの端は、その前に触れます。");
    slip(q, 1 - gap / m, "This is the share that is left after the impact.",
         "これは、衝突のあとに残る割合です。");
    DRAW({WALL, "", 180, -60, 192, 60}, {POINT, "x = {wall}", 180, -60},
         {BALL, "x = {x}", 20, 0, 20}, {ARROW, "{v} px/s", 40, 0, 150, 0});
}

const Kind WEEK_9[] = {{"tunnel-speed", tunnel_speed, {"sweep"}},
                       {"tunnel-share", tunnel_share, {"sweep"}},
                       {"substeps", substeps, {"sweep"}},
                       {"time-to-a-circle", time_to_a_circle, {"sweep"}},
                       {"time-to-a-wall", time_to_a_wall, {"wall-time", "sweep"}},
                       {NULL}};
