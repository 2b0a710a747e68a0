/* The pipes: five pairs make an endless course, and every gap can be reached. */
#include "flappy.h"

#include <math.h>

#define SPACING 200.0    /* px from one pair to the next */
#define FIRST_X 450.0    /* px */
#define HIGHEST_GAP 30.0 /* y of its top */
#define LOWEST_GAP 390.0 /* y of its bottom */
#define STEADY_GAP 80.0  /* px, as are the next two */
#define WIDEST_GAP 116.0
#define NARROWEST_GAP 70.0
#define TOP_SPEED 400.0  /* px/s */
#define FAIR_CLIMB 100.0 /* px/s that a player can keep up with either control */

kado_obstacle flappy_obstacle(const kado_state *s, int index)
{
    if (index == CEILING)
        return (kado_obstacle){KADO_OBSTACLE_WALL, .wall = {{0, 0}, {0, 1}}};
    if (index == FLOOR)
        return (kado_obstacle){KADO_OBSTACLE_WALL, .wall = {{0, SIDE}, {0, -1}}};
    Pipe pipe = s->pipes[(index - FIRST_PIPE) / 2];
    kado_aabb upper = {{pipe.x, -SIDE}, {pipe.x + PIPE_WIDTH, pipe.gap_top}};
    kado_aabb lower = {{pipe.x, pipe.gap_top + pipe.gap}, {pipe.x + PIPE_WIDTH, 2 * SIDE}};
    return (kado_obstacle){KADO_OBSTACLE_BOX, .box = (index - FIRST_PIPE) % 2 ? lower : upper};
}

/* In a rising challenge, the speed has doubled when the score reaches HARDEST. */
double flappy_pipe_speed(const kado_state *s, int score)
{
    double first = s->speed > 0 ? s->speed : s->control == HOLD ? 30 : 110;
    if (s->challenge == STEADY)
        return first;
    return fmin(first * (1 + fmin(score, HARDEST) / HARDEST), TOP_SPEED);
}

static double gap_height(const kado_state *s, int number)
{
    return s->challenge == STEADY ? STEADY_GAP : fmax(WIDEST_GAP - 2 * number, NARROWEST_GAP);
}

/* A pair at x, whose gap the ball can reach in the open stretch after the pair before. After a
 * flap the ball cannot start down until it has stopped rising, so that time is taken off. */
static Pipe next_pipe(kado_state *s, Pipe before, double x)
{
    Pipe pipe = {.x = x, .gap = gap_height(s, before.number + 1), .number = before.number + 1};
    double open = x - before.x - PIPE_WIDTH - 2 * RADIUS;
    double rising = s->control == FLAP ? KICK / GRAVITY : 0;
    double reach = FAIR_CLIMB * (open / flappy_pipe_speed(s, pipe.number) - rising);
    pipe.gap_top = kado_random_range(&s->random, fmax(HIGHEST_GAP, before.gap_top - reach),
                                     fmin(LOWEST_GAP - pipe.gap, before.gap_top + reach));
    return pipe;
}

void flappy_lay_course(kado_state *s)
{
    Pipe before = {.x = s->ball.position.x - PIPE_WIDTH, /* as if the ball had just left a gap */
                   .gap_top = (SIDE - gap_height(s, 0)) / 2,
                   .number = -1};
    for (int i = 0; i < PIPES; i++)
        before = s->pipes[i] = next_pipe(s, before, FIRST_X + i * SPACING);
}

int flappy_scroll(kado_state *s, double distance)
{
    int passed = 0;
    s->distance += distance;
    for (int i = 0; i < PIPES; i++)
        s->pipes[i].x -= distance;
    for (int i = 0; i < PIPES; i++) {
        Pipe *pipe = &s->pipes[i], last = s->pipes[(i + PIPES - 1) % PIPES];
        if (!pipe->passed && pipe->x + PIPE_WIDTH < s->ball.position.x - RADIUS) {
            pipe->passed = true;
            passed++;
        }
        if (pipe->x + PIPE_WIDTH < 0)
            *pipe = next_pipe(s, last, last.x + SPACING);
    }
    return passed;
}
