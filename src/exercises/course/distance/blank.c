/* Distance / 2 点の距離
 *
 * Return the distance between the points a and b. A kado_vec2 has the members x and y.
 *
 * 点 a と点 b の間の距離を返してください。kado_vec2 には x と y というメンバーがあります。
 *
 *     @KADO@ check distance
 *     @KADO@ hint distance
 *     @KADO@ show distance
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book vectors
 */
#include <kado/kado.h>
#include <math.h>

double distance(kado_vec2 a, kado_vec2 b)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
