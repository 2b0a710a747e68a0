/* Slope: friction is a force with a limit, and not a share of the speed.
 *
 * For unit mass, the weight g splits into g·sin θ down the slope and g·cos θ into it. */
#include "slope.h"

#include <math.h>

#define ROUNDING 1e-14 /* lets tan θ = μ hold it, whichever way their last digits fall */

/* Friction can push back with up to μ times the force into the surface. A block at rest gets just
 * as much of that as holds it. A sliding one gets all of it. */
double coulomb_acceleration(Block b, Surface surface)
{
    double pull = surface.g * surface.sin;
    double grip = surface.g * (surface.mu * surface.cos + ROUNDING);
    if (b.v == 0 && pull <= grip)
        return 0;
    return surface.g * (surface.sin - surface.mu * surface.cos);
}

/* Lesson 2's parabola. Friction stops a block, but never sends it back. */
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

/* Wrong. It takes nothing from a block at rest, so it cannot hold one. And it takes its 2 % each
 * step, not each second, so the speed that it settles at depends on dt. */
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
