/* Week 10: the block breaker. */
#include "kinds.h"

static void two_flips(Question *q)
{
    LET(y, roll(q, 100, 200, 20));
    LET(v, -roll(q, 240, 540, 60));
    ask(q,
        "A ball at y = {y}, with vy = {v} px/s, overlaps two bricks at their seam. The program reverses vy once for each brick that it overlaps, and then moves the ball for 1/60 s. What is y then?",
        "y = {y}、vy = {v} px/s のボールが、継ぎ目で 2 個のブロックに重なっています。このプログラムは、重なったブロックごとに vy を反転してから、ボールを 1/60 s だけ動かします。そのあとの y を求めてください。");
    answer(q, y + v / 60, "px");
    work(q, "The two flips cancel, so the ball goes on upward.",
         "2 回の反転は打ち消し合うので、ボールは上へ進み続けます。", "{y} + {v} / 60 = {answer}");
    slip(q, y - v / 60, "This is what ought to happen, but the program flips twice.",
         "本来はこうなるべきですが、このプログラムは 2 回反転します。");
    slip(q, y, "The flips cancel each other, and not the velocity.",
         "打ち消し合うのは反転で、速度が 0 になるのではありません。");
    DRAW({WALL, "", 0, 0, 110, 40}, {WALL, "", 110, 0, 220, 40}, {BALL, "y = {y}", 110, 52, 18},
         {ARROW, "{v}", 110, 135, 110, 74});
}

static void earliest(Question *q)
{
    LET(mx, roll(q, 10, 50, 10));
    LET(my, roll(q, 10, 50, 10));
    LET(a, roll(q, 2, 20, 1));
    LET(b, roll(q, 2, 20, 1));
    LET(ta, a / mx);
    LET(tb, b / my);
    insist(q, a < b && tb < ta && ta < 1);
    ask(q,
        "A ball's move in this step is ({mx}, −{my}). Its edge is {a} px from a wall on its right, and {b} px from a row of bricks above it. At what share t of the move is its first impact?",
        "このステップのボールの移動量は ({mx}, −{my}) です。ボールの端から、右の壁までは {a} px、上のブロックの列までは {b} px です。最初の衝突の時刻 t を、移動全体を 1 として求めてください。");
    answer(q, tb, "");
    work(q, "Find the time for the wall.", "壁に当たる時刻を求めます。", "{a} / {mx} = {ta}");
    work(q, "The time for the bricks is earlier, so that is the impact.",
         "ブロックに当たる時刻のほうが早いので、これが最初の衝突です。", "{b} / {my} = {answer}");
    slip(q, ta, "The wall is nearer, but the bricks are reached sooner.",
         "近いのは壁ですが、先に当たるのはブロックです。");
    slip(q, 1 - tb, "This is the share that is left after the impact.",
         "これは、衝突のあとに残る割合です。");
    DRAW({WALL, "", 0, 0, 190, 22}, {WALL, "", 190, 0, 206, 150}, {BALL, "", 120, 115, 16},
         {SPAN, "{a}", 136, 115, 190, 115}, {SPAN, "{b}", 120, 99, 120, 22},
         {ARROW, "", 120, 115, 120 + mx, 115 - my});
}

static void time_left(Question *q)
{
    LET(a, roll(q, 0.2, 0.6, 0.1));
    LET(b, roll(q, 0.2, 0.7, 0.1));
    ask(q,
        "A ball bounces at t = {a} of its step's move. Then it bounces again, at t = {b} of the move that remained. What share of the whole step is left?",
        "ボールが、1 ステップの移動の t = {a} の所ではね返りました。次に、残りの移動の t = {b} の所で、もう一度はね返りました。ステップ全体を 1 として、残っている時間を求めてください。");
    answer(q, (1 - a) * (1 - b), "");
    work(q, "Each bounce multiplies what is left by 1 − t.",
         "はね返るたびに、残り時間に 1 − t を掛けます。", "(1 − {a}) × (1 − {b}) = {answer}");
    slip(q, 1 - a - b, "The second t is a share of what remained, and not of the whole step.",
         "2 回目の t は、ステップ全体ではなく、残りに対する割合です。");
    slip(q, 1 - b, "This forgets the time that the first part took.",
         "1 回目の衝突までに使った時間を忘れています。");
    DRAW({WALL, "", 0, 0, 200, 14}, {WALL, "", 200, 0, 214, 150}, {BALL, "", 130, 140, 9},
         {LINE, "", 130, 140, 200, 80}, {LINE, "", 200, 80, 123, 14}, {ARROW, "?", 123, 14, 60, 68},
         {POINT, "t = {a}", 200, 80}, {POINT, "t = {b}", 123, 14});
}

static void corridor(Question *q)
{
    LET(right, roll(q, 20, 40, 10));
    LET(x, roll(q, 4, 16, 2));
    LET(rest, roll(q, 3, 15, 1));
    LET(m, right - x + right + rest);
    ask(q,
        "A ball's centre can move between x = 0 and x = {right}, and bounces at each end with e = 1. It starts at x = {x}, and travels {m} px in this step, to the right at first. What is x at the end of the step?",
        "ボールの中心は x = 0 から x = {right} の間を動き、両端で反発係数 e = 1 ではね返ります。x = {x} から右向きに動き出し、このステップで {m} px 進みます。ステップの終わりの x を求めてください。");
    answer(q, rest, "px");
    work(q, "It goes to the right end, then back to 0, and then right again with what is left.",
         "右端まで進み、0 まで戻り、残りの分だけまた右へ進みます。",
         "{m} − ({right} − {x}) − {right} = {answer}");
    slip(q, -rest, "After the first bounce, the rest of the move must be tested too.",
         "1 回はね返ったあとの残りの移動も、判定する必要があります。");
    slip(q, right, "This stops at the first impact, and throws away the time that is left.",
         "最初の衝突で止めて、残りの時間を捨てています。");
    DRAW({WALL, "", -30, 0, -14, 110}, {WALL, "", 214, 0, 230, 110}, {GUIDE, "", 0, 0, 0, 110},
         {GUIDE, "", 200, 0, 200, 110}, {WORDS, "0", 0, 125}, {WORDS, "{right}", 200, 125},
         {BALL, "x = {x}", 200 * x / right, 55, 14}, {ARROW, "", 200 * x / right, 55, 200, 55});
}

static void bounce_and_go_on(Question *q)
{
    LET(wall, roll(q, 200, 400, 50));
    LET(r, roll(q, 5, 10, 5));
    LET(m, roll(q, 20, 50, 10));
    LET(t, roll(q, 0.1, 0.8, 0.1));
    LET(turn, wall - r);
    LET(x, turn - t * m);
    ask(q,
        "A ball of radius {r} is at x = {x}, and would move {m} px to the right in this step. It bounces off a brick whose side is at x = {wall}, with e = 1, and uses the time that is left. What is x at the end of the step?",
        "半径 {r} のボールが x = {x} にあり、このステップで右へ {m} px 進もうとしています。側面が x = {wall} にあるブロックに反発係数 e = 1 ではね返り、残りの時間も動きます。ステップの終わりの x を求めてください。");
    answer(q, turn - (1 - t) * m, "px");
    work(q, "The centre turns at x = {turn}. Find the time of impact.",
         "中心は x = {turn} で折り返します。衝突時刻を求めます。", "({turn} − {x}) / {m} = {t}");
    work(q, "It goes back for the time that is left.", "残りの時間だけ、左へ戻ります。",
         "{turn} − (1 − {t}) × {m} = {answer}");
    slip(q, turn, "This stops at the impact, and throws away the time that is left.",
         "衝突した所で止めて、残りの時間を捨てています。");
    slip(q, turn - m, "This takes a whole step after the bounce.",
         "はね返ったあとに、まるごと 1 ステップ動かしています。");
    slip(q, 2 * wall - x - m, "The centre turns one radius short of the brick.",
         "中心は、ブロックから半径の分だけ手前で折り返します。");
    DRAW({WALL, "", 180, -45, 260, 45}, {POINT, "x = {wall}", 180, -45},
         {BALL, "x = {x}", 20, 0, 20}, {ARROW, "{m} px", 40, 0, 225, 0});
}

const Kind WEEK_10[] = {{"two-flips", two_flips},
                        {"earliest", earliest, {"earliest"}},
                        {"time-left", time_left, {"time-left"}},
                        {"corridor", corridor},
                        {"bounce-and-go-on", bounce_and_go_on, {"time-left", "sweep"}},
                        {NULL}};
