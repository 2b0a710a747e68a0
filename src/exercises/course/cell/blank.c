/* The cell of a grid / 格子のセル
 *
 * A grid of square cells of this size starts at (0, 0). The cells are numbered from 0, row by
 * row: with 3 columns, the top row is 0 1 2 and the next is 3 4 5. Return the number of the
 * cell that holds the point, which is always in the grid. A point on a line belongs to the
 * cell to the right of it, or below it.
 * A kado_vec2 has x and y.
 *
 * 1 辺が size の正方形のセルが、(0, 0) から並んでいます。セルには 0 から、
 * 行ごとに番号を付けます。列の数 columns が 3 なら、最初の行は 0 1 2、次の行は 3 4 5 です。
 * point があるセルの番号を返してください。点は必ず格子の中にあり、線の上の点は、
 * 右または下のセルに入れます。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check cell
 *     @KADO@ hint cell
 *     @KADO@ show cell
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book gas
 */
#include <kado/kado.h>
#include <math.h>

int cell_of(kado_vec2 point, double size, int columns)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
