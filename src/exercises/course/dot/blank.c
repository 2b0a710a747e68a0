/* The dot product / 内積
 *
 * Return the dot product a·b: the length of b, times the length of a's shadow on b. It is negative
 * when the two point apart, and 0 when they are at right angles. A kado_vec2 has x and y.
 *
 * 内積 a·b を返してください。これは、b の長さと、a を b の向きに射影した長さの積です。
 * 2 つのなす角が鈍角なら負に、直角なら 0 になります。kado_vec2 には x と y があります。
 *
 *     @KADO@ check dot
 *     @KADO@ hint dot
 *     @KADO@ show dot
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book vectors
 */
#include <kado/kado.h>
#include <math.h>

double dot(kado_vec2 a, kado_vec2 b)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
