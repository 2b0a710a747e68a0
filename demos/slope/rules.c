/* Slope: friction is a force with a limit, and not a share of the speed.
 *
 * The block's mass is 1, so its weight is g. That splits into g·sin θ down the slope and g·cos θ
 * into it. The surface pushes back with the normal force, N = g·cos θ. */
#include "slope.h"

#include <math.h>

#define ROUNDING 1e-14 /* so that rounding cannot make the block slip when tan θ = μ */

/* Friction can be as large as μ·N. On a block at rest, it is only as large as is needed to hold the
 * block still. On a sliding block, it is always μ·N. */
double coulomb_acceleration(Block b, Surface surface)
{
    double pull = surface.g * surface.sin;
    double grip = surface.g * (surface.mu * surface.cos + ROUNDING);
    if (b.v == 0 && pull <= grip)
        return 0;
    return surface.g * (surface.sin - surface.mu * surface.cos);
}

/* Constant acceleration, as in lesson 2. Friction can stop a block, but cannot send it back. */
static Block slide(Block b, double a, double dt)
{
    if (b.v + a * dt < 0)
        return (Block){b.s + b.v * b.v / (-2 * a), 0};
    return (Block){b.s + b.v * dt + 0.5 * a * dt * dt, b.v + a * dt};
}

/* Exact for any dt: a step that passes the slope's foot is cut in two there. */
Block slide_by_coulomb(Block b, Surface slope, double dt)
{
    double a = coulomb_acceleration(b, surface_under(b, slope));
    Block next = slide(b, a, dt);
    if (b.s >= SLOPE_LENGTH || next.s < SLOPE_LENGTH)
        return next;
    double way = SLOPE_LENGTH - b.s;
    Block foot = {SLOPE_LENGTH, sqrt(fmax(0, b.v * b.v + 2 * a * way))};
    double used = way / ((b.v + foot.v) / 2); /* at the mean speed ja: 平均の速さで割る */
    return slide_by_coulomb(foot, slope, fmax(0, dt - used));
}

/* Wrong. Taking 2 % off the speed never makes it 0, so this cannot hold a block on a slope. And the
 * 2 % goes each step, not each second, so the speed that the block settles at depends on dt. */
Block slide_by_damping(Block b, Surface slope, double dt)
{
    double pull = slope.g * surface_under(b, slope).sin;
    b.v = (b.v + pull * dt) * 0.98;
    b.s = b.s + b.v * dt;
    return b;
}

Surface surface_under(Block b, Surface slope)
{
    return b.s < SLOPE_LENGTH ? slope : (Surface){.sin = 0, .cos = 1, .mu = slope.mu, .g = slope.g};
}
