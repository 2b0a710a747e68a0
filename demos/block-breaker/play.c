/* The game's scenes, lives and levels. */
#include "breaker.h"

#include <math.h>

#define KEY_SPEED 520.0 /* px/s */
#define TRAPPED 15.0    /* s without a useful hit, after which the ball is served again for free */

/* In a rising challenge. */
#define FASTER_A_LEVEL 0.05 /* of the first serve */
#define FASTER_A_RETURN 1.03
#define FASTEST 1.6 /* times this level's serve */

/* On each axis, px/s. */
static double serve_speed(const kado_state *s)
{
    return s->speed * (s->challenge == RISING ? 1 + FASTER_A_LEVEL * s->level_number : 1);
}

double breaker_return_speed(const kado_state *s)
{
    double speed = kado_length(s->ball.velocity), served = sqrt(2) * serve_speed(s);
    return s->challenge == RISING ? fmin(FASTER_A_RETURN * speed, FASTEST * served) : speed;
}

static void enter(kado_state *s, Phase phase)
{
    s->phase = phase;
    s->phase_start = s->useful_at = s->time;
    s->combo = 0;
    s->star.falling = false;
    s->wide_until = 0;
}

static void hold_ball(kado_state *s)
{
    s->ball = (kado_ball){{s->paddle_x, PADDLE_TOP - RADIUS}, {0, 0}, RADIUS};
}

static void new_game(kado_state *s)
{
    score_reset(&s->score);
    s->level_number = 0;
    s->lives = LIVES;
    breaker_build(s);
}

void breaker_start(kado_state *s, kado_random random)
{
    s->random = random;
    s->paddle_x = SIDE / 2;
    new_game(s);
    hold_ball(s);
}

static void play(kado_state *s, double dt, kado_report *report)
{
    int earlier_hits = s->hits;
    breaker_move_ball(s, dt, report);
    bool bounced = s->hits > earlier_hits;
    breaker_drop_star(s, dt, report);
    if (s->blocks == 0) {
        s->cleared++;
        enter(s, s->level_number + 1 < s->level_count ? LEVEL_CLEAR : WIN);
        kado_report_event(report, KADO_EVENT_WIN);
    } else if (s->ball.position.y > SIDE) {
        enter(s, --s->lives > 0 ? SERVE : GAME_OVER);
        s->lost_at = s->time;
        kado_report_event(report, KADO_EVENT_LOSE);
    } else if (s->time - s->useful_at > TRAPPED) {
        enter(s, SERVE);
    }
    if (s->phase != PLAY)
        breaker_explain_stop(s, bounced, report);
}

static void press(kado_state *s, kado_report *report)
{
    bool settled = s->time - s->phase_start > PAUSE;
    if (s->phase == TITLE) {
        enter(s, SERVE);
    } else if (s->phase == SERVE) {
        hold_ball(s);
        s->ball.velocity = (kado_vec2){serve_speed(s), -serve_speed(s)};
        s->last_bounce = (kado_bounce){0};
        enter(s, PLAY);
        kado_report_event(report, KADO_EVENT_JUMP);
    } else if (s->phase == LEVEL_CLEAR && settled) {
        s->level_number++;
        breaker_build(s);
        enter(s, SERVE);
    } else if (s->phase != PLAY && settled) {
        new_game(s);
        enter(s, SERVE);
    }
}

void breaker_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    double x =
        input->pointing ? input->pointer.x : s->paddle_x + kado_steering(input).x * KEY_SPEED * dt;
    double half_width = breaker_paddle_width(s) / 2;
    s->paddle_x = kado_clamp(x, half_width, SIDE - half_width);

    if (s->phase == PLAY)
        play(s, dt, report);
    else if (input->pressed)
        press(s, report);
    if (s->phase != PLAY)
        hold_ball(s);
}
