/* A fixed step on a screen of any speed: real time goes in, and whole steps come out. */
#ifndef KADO_CLOCK_H
#define KADO_CLOCK_H

/* Start it at zero. */
typedef struct {
    double unspent; /* time that has passed but does not yet make a step */
} kado_clock;

/* How many steps of dt are due now that `elapsed` more has passed. Past max_steps the time is
 * dropped, so a machine that falls behind slows down instead of falling further behind. */
int kado_clock_advance(kado_clock *clock, double elapsed, double dt, int max_steps);

#endif
