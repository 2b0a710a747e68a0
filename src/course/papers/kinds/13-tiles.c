/* Week 13: a box among tiles. */
#include "kinds.h"

static void tile(Question *q)
{
    LET(side, roll(q, 20, 40, 10));
    const double column = -roll(q, 2, 5, 1);
    LET(x, side * (column + roll(q, 0.6, 0.9, 0.1)));
    ask(q,
        "Tiles are {side} px wide, and column 0 starts at x = 0. The columns to its left have negative numbers. Which column holds x = {x}?",
        "タイルの幅は {side} px で、第 0 列は x = 0 から始まります。その左の列の番号は負です。x = {x} は第何列にありますか。");
    answer(q, column, "");
    work(q, "Divide by the width, and round down, as floor does.",
         "幅で割り、floor と同じように小さいほうの整数にします。",
         "{answer} × {side} < {x} < ({answer} + 1) × {side}");
    slip(q, column + 1, "This rounds toward zero, as a cast to int does. Use floor.",
         "int へのキャストのように、0 に近いほうへ丸めています。floor を使います。");
    slip(q, x / side, "A column's number is a whole number.", "列の番号は整数です。");
    draw_cells(q, 5, 1, 50);
    DRAW({WALL, "0", 150, 0, 200, 50}, {WALL, "1", 200, 0, 250, 50}, {POINT, "x = 0", 150, 50},
         {SPAN, "{side}", 150, -10, 200, -10});
}

static void shortest_way_out(Question *q)
{
    LET(left, roll(q, 96, 256, 32));
    LET(top, roll(q, 192, 320, 32));
    LET(across, roll(q, 1, 3, 1));
    LET(down, across + roll(q, 1, 4, 1));
    LET_VECTOR(corner, {left + across, top + down});
    ask(q,
        "A hero runs right along a flat floor, and sinks into it. The hero's bottom right corner is at {corner}, in a tile whose top left corner is ({left}, {top}). That tile pushes the hero out by the shortest way. What is the corner's x afterwards?",
        "平らな床を右へ走る主人公が、床にめり込みました。主人公の右下の角は {corner} で、左上の角が ({left}, {top}) のタイルの中にあります。このタイルが最短の向きに押し出したあとの、主人公の右下の角の x を求めてください。");
    answer(q, left, "px");
    q->is_a_choice = true;
    work(
        q,
        "The overlap is {across} on x and {down} on y. So the push is to the left, and the hero catches on the seam.",
        "重なりは x が {across}、y が {down} です。そのため左へ押し出され、継ぎ目に引っかかります。",
        "{corner.x} − {across} = {answer}");
    slip(q, corner.x, "The hero came in from above, but the shortest way out is sideways.",
         "入ってきたのは上からですが、最短の出口は横です。");
    slip(q, corner.x - down, "This moves along x by the overlap on y.",
         "y の重なりの分だけ、x の向きに動かしています。");
    DRAW({WALL, "", 0, 80, 80, 150}, {WALL, "", 80, 80, 160, 150}, {BLOCK, "", 36, 10, 92, 100},
         {POINT, "{corner}", 92, 100}, {ARROW, "", 92, 35, 150, 35});
}

static void one_axis_at_a_time(Question *q)
{
    LET(x, roll(q, 100, 200, 20));
    LET(y, roll(q, 200, 300, 20));
    LET(mx, roll(q, 10, 16, 2));
    LET(my, roll(q, 8, 14, 2));
    LET(left, x + roll(q, 2, 8, 2));
    LET(top, y + roll(q, 1, 5, 1));
    insist(q, (top - y) / my < (left - x) / mx);
    ask(q,
        "A hero's bottom right corner is at ({x}, {y}), and the move is ({mx}, {my}). The only tile is a large one, whose top left corner is ({left}, {top}). The hero moves along x first and then along y, stopping at the tile. What is the corner's y afterwards?",
        "主人公の右下の角は ({x}, {y}) にあり、移動量は ({mx}, {my}) です。タイルは大きなものが 1 つだけで、その左上の角は ({left}, {top}) です。先に x、次に y の向きに動かし、タイルに当たったら止めます。動いたあとの角の y を求めてください。");
    answer(q, top, "px");
    q->is_a_choice = true;
    work(
        q,
        "The move along x passes above the tile. So the move along y lands on it, and is cut short.",
        "x の移動はタイルの上を通ります。そのため、y の移動はタイルに乗った所で止まります。",
        "y = {top} < {y} + {my}");
    slip(q, y + my,
         "This moves along y first, or along both at once, and so meets the tile's side.",
         "先に y を動かすか、両方を同時に動かしたため、タイルの側面に当たっています。");
    slip(q, y, "A blocked move is not cancelled. The hero goes as far as the tile.",
         "当たっても移動を取り消すのではなく、タイルに接する所まで動かします。");
    DRAW({BLOCK, "", 0, 0, 50, 60}, {WALL, "", 85, 85, 185, 160}, {POINT, "({x}, {y})", 50, 60},
         {POINT, "({left}, {top})", 85, 85}, {GUIDE, "", 50, 60, 125, 60},
         {GUIDE, "", 125, 60, 125, 120});
}

static void exit_time(Question *q)
{
    LET(a, roll(q, 10, 30, 10));
    LET(a_end, a + roll(q, 10, 30, 10));
    LET(b, a_end + roll(q, 10, 40, 10));
    LET(b_end, b + roll(q, 20, 40, 10));
    LET(m, roll(q, 100, 200, 100));
    ask(q,
        "On the x axis, box A covers {a} to {a_end}, and a tile covers {b} to {b_end}. A's move along x is {m}. What is the exit time on this axis, as a share of the move?",
        "x 軸の上で、長方形 A は {a} から {a_end}、タイルは {b} から {b_end} を占めます。A の x の移動量は {m} です。この軸で重なりが終わる時刻を、移動全体を 1 として求めてください。");
    answer(q, (b_end - a) / m, "");
    work(q, "The overlap ends when A's left side passes the tile's right side.",
         "A の左端がタイルの右端を過ぎたときに、重なりが終わります。",
         "({b_end} − {a}) / {m} = {answer}");
    slip(q, (b - a_end) / m, "This is the entry time.", "これは、重なりが始まる時刻です。");
    slip(q, (b_end - a_end) / m, "When A's right side gets there, the rest of A is still inside.",
         "A の右端がそこに着いた時点では、A はまだ重なっています。");
    DRAW({BLOCK, "A", a, 0, a_end, 20}, {WALL, "", b, 0, b_end, 20}, {POINT, "{a}", a, 20},
         {POINT, "{a_end}", a_end, 20}, {POINT, "{b}", b, 20}, {POINT, "{b_end}", b_end, 20},
         {ARROW, "", a, -6, b, -6});
}

static void entry_time(Question *q)
{
    LET(mx, roll(q, 40, 100, 20));
    LET(my, roll(q, 20, 60, 20));
    LET(tx, roll(q, 0.2, 0.7, 0.1));
    LET(ty, roll(q, 0.2, 0.7, 0.1));
    LET_VECTOR(min, {20 + tx * mx, 20 + ty * my});
    LET_VECTOR(max, {min.x + 40, min.y + 40});
    insist(q, fmax(tx, ty) < fmin(max.x / mx, max.y / my));
    ask(q,
        "A box runs from (0, 0) to (20, 20), and its move is ({mx}, {my}). A tile runs from {min} to {max}. At what share t of the move do they first touch?",
        "左上が (0, 0)、右下が (20, 20) の長方形が、({mx}, {my}) だけ動きます。左上が {min}、右下が {max} のタイルに最初に触れる時刻 t を、移動全体を 1 として求めてください。");
    answer(q, fmax(tx, ty), "");
    work(q, "Find the entry time on x.", "x 軸で重なりが始まる時刻を求めます。",
         "({min.x} − 20) / {mx} = {tx}");
    work(q, "Find the entry time on y.", "y 軸で重なりが始まる時刻を求めます。",
         "({min.y} − 20) / {my} = {ty}");
    work(q, "They touch at the later one, since neither axis has been left by then.",
         "遅いほうの時刻に触れます。そのとき、どちらの軸の重なりも終わっていません。",
         "t = {answer}");
    slip(q, fmin(tx, ty), "At the earlier entry, they are still apart on the other axis.",
         "早いほうの時刻では、もう一方の軸でまだ離れています。");
    slip(q, fmax(min.x / mx, min.y / my),
         "This follows the box's top left corner. Its right and bottom sides arrive first.",
         "左上の角で計算しています。先に着くのは、右の辺と下の辺です。");
    DRAW({BLOCK, "", 0, 0, 20, 20}, {WALL, "", min.x, min.y, max.x, max.y},
         {POINT, "{max}", max.x, max.y}, {POINT, "(0, 0)", 0, 0},
         {ARROW, "", 10, 10, 10 + mx / 2, 10 + my / 2});
}

const Kind WEEK_13[] = {{"tile", tile, {"tile"}},
                        {"shortest-way-out", shortest_way_out},
                        {"one-axis-at-a-time", one_axis_at_a_time},
                        {"exit-time", exit_time, {"box-sweep"}},
                        {"entry-time", entry_time, {"box-sweep"}},
                        {NULL}};
