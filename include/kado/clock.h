/* A fixed step on a screen of any speed: real time goes in, and whole steps come out. */
#ifndef KADO_CLOCK_H
#define KADO_CLOCK_H

/* Start it at zero. */
typedef struct {
    double unspent; /* time that has passed but does not yet make a step */
} kado_clock;

/* How many steps of dt are due now that `elapsed` more has passed. Time beyond max_steps is thrown
 * away, so on a slow machine the game runs slowly, and does not pile up more and more steps. */
int kado_clock_advance(kado_clock *clock, double elapsed, double dt, int max_steps);

#endif
