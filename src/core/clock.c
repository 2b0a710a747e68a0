#include <kado/clock.h>

#include <math.h>

/* Rounding can leave frames just short of a whole step. A shortfall this small still counts. */
#define ROUNDING 1e-9

int kado_clock_advance(kado_clock *clock, double elapsed, double dt, int max_steps)
{
    if (!(elapsed > 0 && dt > 0))
        return 0;
    clock->unspent += elapsed;
    double due = floor(clock->unspent / dt + ROUNDING);
    if (due > max_steps) {
        clock->unspent = 0;
        return max_steps;
    }
    clock->unspent -= due * dt;
    return (int)due;
}
