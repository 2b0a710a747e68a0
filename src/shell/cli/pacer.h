/* The wait between a window's frames. */
#ifndef KADO_PACER_H
#define KADO_PACER_H

/* Start it at zero. */
typedef struct {
    double last_frame; /* when it was due, in seconds */
} Pacer;

/* Sleeps until the next frame is due; or, given a time to rest, until an event comes or that time
 * is up. Returns the seconds since the last frame. */
double pacer_wait(Pacer *pacer, double rest);

#endif
