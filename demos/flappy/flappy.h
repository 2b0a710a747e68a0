/* Flappy: one ball against many rectangles. Read rules.c first: it holds the physics. */
#ifndef FLAPPY_H
#define FLAPPY_H

#include "common/game.h"

#define SIDE 400.0 /* px, as are the next two */
#define RADIUS 10.0
#define PIPE_WIDTH 50.0
#define GRAVITY 1000.0 /* px/s², when flapping */
#define KICK 250.0     /* px/s: a flap lifts the ball 31 px */
#define PAUSE 0.5      /* s after a crash in which presses are ignored */
enum { PIPES = 5, HARDEST = 40 /* the score at which a rising challenge stops rising */ };

/* All that the ball can hit: these two, and then the upper and lower pipe of each pair. */
enum { CEILING, FLOOR, FIRST_PIPE, OBSTACLES = FIRST_PIPE + 2 * PIPES };

typedef enum { HOLD, FLAP } Control;
typedef enum { STEADY, RISING } Challenge;
typedef enum { READY, PLAYING, GAME_OVER } Phase;

/* A pair of pipes, with a gap between them. */
typedef struct {
    double x, gap_top, gap; /* the left side, and the gap's top and height */
    int number;             /* how many pairs come before it */
    bool passed;
} Pipe;

struct kado_state {
    Control control;
    Challenge challenge;
    double speed; /* of the first pipes, px/s; 0 means the usual speed for the control */

    Phase phase;
    double phase_time; /* s */
    double distance;   /* flown, px */
    kado_random random;
    kado_ball ball;
    Pipe pipes[PIPES];
    Score score;
    double since_point; /* s */
    kado_vec2 move;     /* that the last step tested, as seen from the pipes */
    kado_impact crash;
};

/* rules.c: moves the ball up or down, sets `crash`, and returns how far the pipes should move. */
double flappy_fly(kado_state *s, const kado_input *input, double dt);

/* course.c */
kado_obstacle flappy_obstacle(const kado_state *s, int index);
double flappy_pipe_speed(const kado_state *s, int score);
void flappy_lay_course(kado_state *s);
/* Moves the pipes left, and returns how many pairs the ball has newly passed. */
int flappy_scroll(kado_state *s, double distance);

/* play.c */
void flappy_start(kado_state *s, kado_random random);
void flappy_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* explain.c */
void flappy_explain(const kado_state *s, kado_report *report);

/* draw.c */
void flappy_draw(const kado_state *s, kado_canvas *canvas);

#endif
