/* Energy / 力学的エネルギー
 *
 * Return the ball's kinetic energy plus its potential energy. Its mass is 1. The y axis points
 * down, and the floor is at y = floor_y. A ball that rests on the floor has no energy.
 * A kado_ball has position, velocity and radius. The first two each have x and y.
 *
 * ボールの運動エネルギーと位置エネルギーの和を返してください。質量は 1 です。y 軸は下向きで、
 * 床は y = floor_y にあります。床の上で静止しているボールのエネルギーを 0 とします。
 * kado_ball には position (位置)、velocity (速度)、radius (半径) があり、
 * 位置と速度には x と y があります。
 *
 *     @KADO@ check energy
 *     @KADO@ hint energy
 *     @KADO@ show energy
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book gravity
 */
#include <kado/kado.h>
#include <math.h>

double energy(kado_ball ball, double gravity, double floor_y)
{
    /* Your code goes here. / ここに書きます。 */
    return 0;
}
