/* Aiming / 角度と速さから速度へ
 *
 * Return the velocity that has this speed and points at this angle. The angle is in degrees,
 * from the x axis toward the y axis: 0 is to the right, and 90 is down the screen. KADO_PI is
 * π.
 * A kado_vec2 has x and y.
 *
 * 速さが speed で、角度 degrees の向きの速度を返してください。角度の単位は度で、
 * x 軸から y 軸へ向かって測ります。0 は右、90 は画面の下です。円周率は KADO_PI です。
 * kado_vec2 には x と y があります。
 *
 *     @KADO@ check aim
 *     @KADO@ hint aim
 *     @KADO@ show aim
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book vectors
 */
#include <kado/kado.h>
#include <math.h>

kado_vec2 aim(double degrees, double speed)
{
    /* Your code goes here. / ここに書きます。 */
    return (kado_vec2){0, 0};
}
