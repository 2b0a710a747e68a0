#include "flappy.h"

#include <math.h>

#define SPACING 200.0    /* px from one pair to the next */
#define FIRST_PIPE 450.0 /* x */
#define HIGHEST_GAP 30.0 /* y of its top */
#define LOWEST_GAP 310.0 /* y of its top */
#define HOLD_SPEED 120.0 /* px/s, up or down */
#define KICK 250.0       /* px/s: lifts the ball 31 px, half the room in a gap */
#define FAIR_CLIMB 100.0 /* px/s that a player can keep up with either control */

static const kado_formula CRASH = {{"Crash at t = {.3}·Δt\npoint = ({.1}, {.1})\nn = ({.3}, {.3})",
                                    "衝突時刻 t = {.3}·Δt\n接点 = ({.1}, {.1})\nn = ({.3}, {.3})"},
                                   "first_impact"};

kado_aabb flappy_upper(Pipe pipe)
{
    return (kado_aabb){{pipe.x, -SIDE}, {pipe.x + PIPE_WIDTH, pipe.gap_top}};
}

kado_aabb flappy_lower(Pipe pipe)
{
    return (kado_aabb){{pipe.x, pipe.gap_top + GAP}, {pipe.x + PIPE_WIDTH, 2 * SIDE}};
}

static double pipe_speed(const kado_state *s)
{
    return s->speed > 0 ? s->speed : s->control == HOLD ? 30 : 110;
}

/* A pair at x, whose gap the ball can reach in the open stretch after the pair before. */
static Pipe next_pipe(kado_state *s, Pipe before, double x)
{
    double open = x - before.x - PIPE_WIDTH - 2 * RADIUS;
    double committed = s->control == FLAP ? KICK / GRAVITY : 0; /* s: a flap cannot be taken back */
    double reach = FAIR_CLIMB * (open / pipe_speed(s) - committed);
    double top = kado_random_range(&s->random, fmax(HIGHEST_GAP, before.gap_top - reach),
                                   fmin(LOWEST_GAP, before.gap_top + reach));
    return (Pipe){x, top, false};
}

static void enter(kado_state *s, Phase phase)
{
    s->phase = phase;
    s->phase_time = 0;
}

void flappy_start(kado_state *s, kado_random random)
{
    s->random = random;
    s->ball = (kado_ball){{100, SIDE / 2}, {0, 0}, RADIUS};
    s->score = 0;
    Pipe before = {s->ball.position.x - PIPE_WIDTH, (SIDE - GAP) / 2, true};
    for (int i = 0; i < PIPES; i++)
        before = s->pipes[i] = next_pipe(s, before, FIRST_PIPE + i * SPACING);
    enter(s, READY);
}

/* Seen from the pipes, it is the ball that moves sideways. */
static kado_impact first_impact(const kado_state *s, kado_vec2 move)
{
    kado_circle ball = kado_ball_circle(s->ball);
    kado_impact first =
        kado_earlier_impact(kado_sweep_circle_wall(ball, move, (kado_wall){{0, 0}, {0, 1}}),
                            kado_sweep_circle_wall(ball, move, (kado_wall){{0, SIDE}, {0, -1}}));
    for (int i = 0; i < PIPES; i++) {
        first = kado_earlier_impact(first,
                                    kado_sweep_circle_aabb(ball, move, flappy_upper(s->pipes[i])));
        first = kado_earlier_impact(first,
                                    kado_sweep_circle_aabb(ball, move, flappy_lower(s->pipes[i])));
    }
    return first;
}

static void scroll(kado_state *s, double distance, kado_report *report)
{
    s->distance += distance;
    for (int i = 0; i < PIPES; i++)
        s->pipes[i].x -= distance;
    for (int i = 0; i < PIPES; i++) {
        Pipe *pipe = &s->pipes[i], last = s->pipes[(i + PIPES - 1) % PIPES];
        if (!pipe->passed && pipe->x + PIPE_WIDTH < s->ball.position.x - RADIUS) {
            pipe->passed = true;
            s->score++;
            s->best = s->score > s->best ? s->score : s->best;
            kado_report_event(report, KADO_EVENT_PICKUP);
        }
        if (pipe->x + PIPE_WIDTH < 0)
            *pipe = next_pipe(s, last, last.x + SPACING);
    }
}

static void fly(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_ball *ball = &s->ball;
    if (s->control == HOLD) {
        ball->velocity.y = input->held || input->pressed ? -HOLD_SPEED : HOLD_SPEED;
    } else if (input->pressed) {
        ball->velocity.y = -KICK;
        kado_report_event(report, KADO_EVENT_JUMP);
    }
    double g = s->control == FLAP ? GRAVITY : 0;
    kado_ball next = kado_step_constant_acceleration(*ball, (kado_vec2){0, g}, dt);
    kado_explain_move(report, *ball, next, dt);

    kado_vec2 move = {pipe_speed(s) * dt, next.position.y - ball->position.y};
    s->crash = first_impact(s, move);
    if (s->crash.hit) {
        move = kado_scale(move, s->crash.t);
        next.position.y = ball->position.y + move.y;
        s->crash.point.x -= move.x;
    }
    *ball = next;
    scroll(s, move.x, report);
}

void flappy_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->phase_time += dt;
    if (s->phase == GAME_OVER && input->pressed && s->phase_time > PAUSE)
        flappy_start(s, s->random);
    if (s->phase == READY && input->pressed)
        enter(s, PLAYING);
    if (s->phase == PLAYING)
        fly(s, input, dt, report);
    if (s->phase == PLAYING && s->crash.hit) {
        enter(s, GAME_OVER);
        kado_report_event(report, KADO_EVENT_LOSE);
    }
    if (s->phase == GAME_OVER)
        kado_explain(report, &CRASH,
                     KADO_NUMBERS(s->crash.t, s->crash.point.x, s->crash.point.y, s->crash.normal.x,
                                  s->crash.normal.y));
}
