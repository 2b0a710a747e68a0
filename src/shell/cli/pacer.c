#include "pacer.h"

#include "host.h"

#include <math.h>

#define LONGEST_REST 0.5 /* s between looks at Ctrl+C, which is no event */

/* Vsync cannot be relied on to wait. Frames that are on time count as exactly one period, so that
 * the sleep's jitter does not turn into uneven steps. */
double pacer_wait(Pacer *pacer, double rest)
{
    double now = host_seconds(), last = pacer->last_frame > 0 ? pacer->last_frame : now;
    if (rest > 0) {
        host_wait_for_event(fmin(rest, LONGEST_REST));
        pacer->last_frame = host_seconds();
    } else {
        double period = host_frame_period();
        pacer->last_frame = now - last > 2 * period ? now : last + period;
        if (pacer->last_frame > now)
            host_sleep(pacer->last_frame - now);
    }
    return pacer->last_frame - last;
}
