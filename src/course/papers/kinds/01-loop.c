/* Week 1: a window and a loop. */
#include "kinds.h"

static void upward(Question *q)
{
    LET(y, roll(q, 300, 500, 20));
    LET(d, roll(q, 3, 9, 1));
    LET(n, roll(q, 10, 30, 10));
    ask(q,
        "A ball is at y = {y}. In every frame it moves {d} px up the screen. What is y after {n} frames?",
        "ボールは y = {y} にあり、1 フレームごとに画面の上へ {d} px 動きます。{n} フレーム後の y を求めてください。");
    answer(q, y - n * d, "px");
    work(q, "Moving up makes y smaller.", "上へ動くと、y は小さくなります。",
         "y = {y} − {n} × {d} = {answer}");
    slip(q, y + n * d, "This takes y to point up. On the screen it points down.",
         "y を上向きと考えています。画面の y は下向きです。");
    slip(q, y - d, "This is the move of only one frame.", "1 フレーム分しか動かしていません。");
    DRAW({WALL, "", 0, 0, 240, 150}, {POINT, "(0, 0)", 0, 0}, {BALL, "y = {y}", 110, 115, 12},
         {ARROW, "{d} px", 110, 100, 110, 50});
}

static void on_the_floor(Question *q)
{
    LET(h, roll(q, 400, 720, 40));
    LET(r, roll(q, 10, 35, 5));
    ask(q,
        "A window is {h} px high. A ball of radius {r} rests on its bottom edge. What is the y of the ball's centre?",
        "高さ {h} px のウィンドウの下の端に、半径 {r} のボールが接しています。ボールの中心の y を求めてください。");
    answer(q, h - r, "px");
    work(q, "The bottom edge is at y = {h}, and the centre is one radius above it.",
         "下の端は y = {h} で、中心はそこから半径の分だけ上にあります。",
         "y = {h} − {r} = {answer}");
    slip(q, r, "This measures from the bottom. The origin is at the top left.",
         "下の端から測っています。原点は左上です。");
    slip(q, h - 2 * r, "This is the top of the ball, and not its centre.",
         "これは中心ではなく、ボールの上の端です。");
    slip(q, h + r, "Adding the radius goes down, out of the window.",
         "半径を足すと下へ進み、ウィンドウの外に出ます。");
    DRAW({WALL, "", 0, 0, 220, 150}, {BALL, "r = {r}", 110, 130, 20},
         {SPAN, "{h}", 235, 0, 235, 150});
}

static void sleep_time(Question *q)
{
    LET(frame, roll(q, 20, 25, 5));
    LET(due, roll(q, 200, 900, 100));
    LET(now, due + roll(q, 3, 9, 1));
    ask(q,
        "A loop should start a frame every {frame} ms. This frame started on time, at {due} ms, and its drawing ends at {now} ms. For how long should the loop sleep?",
        "{frame} ms ごとにフレームを始めるループがあります。今のフレームは予定どおり {due} ms に始まり、{now} ms に描き終わりました。何 ms 待てばよいですか。");
    answer(q, due + frame - now, "ms");
    work(q, "Sleep until the next frame is due.", "次のフレームの予定時刻まで待ちます。",
         "{due} + {frame} − {now} = {answer}");
    slip(q, frame, "The work took time too, so every frame would be late.",
         "処理にも時間がかかるので、これでは毎フレーム遅れます。");
    slip(q, now - due, "This is the time that the work took.", "これは、処理にかかった時間です。");
    DRAW({BLOCK, "", 0, 0, 90, 30}, {WALL, "?", 90, 0, 300, 30}, {POINT, "{due}", 0, 30},
         {POINT, "{now}", 90, 30}, {SPAN, "{frame} ms", 0, -16, 300, -16});
}

static void copy_or_pointer(Question *q)
{
    LET(x, roll(q, 100, 300, 50));
    LET(a, roll(q, 10, 40, 10));
    LET(b, roll(q, 3, 9, 1));
    ask(q,
        "ball.x is {x}. The function f(Ball b) does b.x += {a}, and g(Ball *b) does b->x += {b}. What is ball.x after f(ball) and then g(&ball)?",
        "ball.x は {x} です。関数 f(Ball b) は b.x += {a} を、関数 g(Ball *b) は b->x += {b} を実行します。f(ball)、g(&ball) の順に呼んだあとの ball.x を求めてください。");
    answer(q, x + b, "px");
    work(q, "f changes only its own copy. g has the address, so it changes the ball.",
         "f が変えるのはコピーだけです。g はアドレスを受け取るので、ball そのものを変えます。",
         "{x} + {b} = {answer}");
    slip(q, x + a + b, "f gets a copy, which is thrown away when f returns.",
         "f が受け取るのはコピーで、f が終わると捨てられます。");
    slip(q, x, "Through a pointer, g does change the ball.",
         "g はポインターを通して、ball そのものを変えます。");
    DRAW({BLOCK, "ball.x = {x}", 0, 40, 140, 90}, {WALL, "f(ball)", 200, 0, 310, 45},
         {WALL, "g(&ball)", 200, 85, 310, 130}, {ARROW, "", 140, 55, 200, 25},
         {ARROW, "", 140, 75, 200, 105});
}

static void inside_the_loop(Question *q)
{
    LET(x, roll(q, 50, 200, 50));
    LET(d, roll(q, 2, 8, 1));
    LET(n, roll(q, 10, 50, 10));
    ask(q,
        "The body of a game loop is: double x = {x}; x = x + {d}; draw(x); At what x is the ball drawn in frame number {n}?",
        "ゲームループの中身が double x = {x}; x = x + {d}; draw(x); となっています。{n} フレーム目に、ボールはどの x に描かれますか。");
    answer(q, x + d, "px");
    work(q, "x is declared inside the loop, so every frame starts it afresh.",
         "x はループの中で宣言されているので、毎フレーム初期値に戻ります。",
         "{x} + {d} = {answer}");
    slip(q, x + n * d, "Nothing keeps x between frames. That needs a variable outside the loop.",
         "x は次のフレームに残りません。残すには、ループの外で宣言します。");
    slip(q, x, "The addition comes before the drawing.", "描く前に、足し算が行われます。");
    DRAW({BLOCK, "double x = {x};", 0, 0, 190, 40}, {BLOCK, "x = x + {d};", 0, 50, 190, 90},
         {BLOCK, "draw(x);", 0, 100, 190, 140}, {LINE, "", 190, 120, 230, 120},
         {LINE, "", 230, 120, 230, 20}, {ARROW, "", 230, 20, 190, 20});
}

const Kind WEEK_1[] = {{"upward", upward},
                       {"on-the-floor", on_the_floor},
                       {"sleep", sleep_time},
                       {"copy-or-pointer", copy_or_pointer},
                       {"inside-the-loop", inside_the_loop},
                       {NULL}};
