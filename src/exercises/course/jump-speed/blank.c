/* The speed of a jump / ジャンプの初速
 *
 * Return the speed at which a jump must leave the ground in order to rise by exactly this
 * height. Both inputs are above zero, and so is a speed.
 *
 * ちょうど高さ height まで上がるジャンプの、地面を離れるときの速さを返してください。
 * 2 つの入力も、返す速さも、正の数です。
 *
 *     @KADO@ check jump-speed
 *     @KADO@ hint jump-speed
 *     @KADO@ show jump-speed
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book collector
 */
#include <kado/kado.h>
#include <math.h>

double jump_speed(double height, double gravity)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
