/* Clamping / 値を範囲におさめる
 *
 * Return the number from low to high that is nearest to value. low is never above high.
 *
 * low 以上 high 以下の数のうち、value にいちばん近いものを返してください。
 * low が high より大きいことはありません。
 *
 *     @KADO@ check clamp
 *     @KADO@ hint clamp
 *     @KADO@ show clamp
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book paddle
 */
#include <kado/kado.h>
#include <math.h>

double clamp(double value, double low, double high)
{
    /* Your code goes here. / ここに書きます。 */
    return value;
}
