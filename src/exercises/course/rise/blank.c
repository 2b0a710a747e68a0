/* The height of a flap / はばたきで上がる高さ
 *
 * A flap sends the bird straight up at this speed, and after that only gravity acts on it.
 * Return how far it rises. Both inputs are above zero, and so is the answer.
 *
 * はばたいた鳥は、速さ speed で真上に動き出し、その後は重力だけを受けます。
 * 鳥が上がる高さを返してください。2 つの入力も答えも、正の数です。
 *
 *     @KADO@ check rise
 *     @KADO@ hint rise
 *     @KADO@ show rise
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book flappy
 */
#include <kado/kado.h>
#include <math.h>

double rise(double speed, double gravity)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
