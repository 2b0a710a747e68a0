/* Flappy: one ball against many rectangles. */
#ifndef FLAPPY_H
#define FLAPPY_H

#include <kado/lesson.h>

#define SIDE 400.0 /* px, as are the rest */
#define RADIUS 10.0
#define PIPE_WIDTH 50.0
#define GAP 80.0
#define GRAVITY 1000.0 /* px/s², when flapping */
#define PAUSE 0.5      /* s after a crash in which presses are ignored */
enum { PIPES = 5 };

typedef enum { HOLD, FLAP } Control;
typedef enum { READY, PLAYING, GAME_OVER } Phase;

/* A pair of pipes, with a gap between them. */
typedef struct {
    double x, gap_top; /* the left side, and the top of the gap */
    bool passed;
} Pipe;

struct kado_state {
    Control control;
    double speed; /* of the pipes, px/s; 0 suits the control */
    int best;

    Phase phase;
    double phase_time; /* s */
    double distance;   /* flown, px */
    kado_random random;
    kado_ball ball;
    Pipe pipes[PIPES];
    int score;
    kado_impact crash;
};

/* rules.c */
kado_aabb flappy_upper(Pipe pipe);
kado_aabb flappy_lower(Pipe pipe);
void flappy_start(kado_state *s, kado_random random);
void flappy_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* draw.c */
void flappy_draw(const kado_state *s, kado_canvas *canvas);

#endif
