/* The game's scenes, lives and levels. */
#include "breaker.h"

#define KEY_SPEED 520.0 /* px/s */
#define TRAPPED 15.0    /* s without a useful hit, after which the ball is served again for free */

static void enter(kado_state *s, Phase phase)
{
    s->phase = phase;
    s->phase_start = s->useful_at = s->time;
    s->combo = 0;
}

static void hold_ball(kado_state *s)
{
    s->ball = (kado_ball){{s->paddle_x, PADDLE_TOP - RADIUS}, {0, 0}, RADIUS};
}

static void new_game(kado_state *s)
{
    s->score = s->level_number = 0;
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
    breaker_move_ball(s, dt, report);
    if (s->blocks == 0) {
        s->cleared++;
        enter(s, s->level_number + 1 < s->level_count ? LEVEL_CLEAR : WIN);
        kado_report_event(report, KADO_EVENT_WIN);
    } else if (s->ball.position.y > SIDE) {
        enter(s, --s->lives > 0 ? SERVE : GAME_OVER);
        kado_report_event(report, KADO_EVENT_LOSE);
    } else if (s->time - s->useful_at > TRAPPED) {
        enter(s, SERVE);
    }
}

static void press(kado_state *s, kado_report *report)
{
    bool settled = s->time - s->phase_start > PAUSE;
    if (s->phase == TITLE) {
        enter(s, SERVE);
    } else if (s->phase == SERVE) {
        hold_ball(s);
        s->ball.velocity = (kado_vec2){s->speed, -s->speed};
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
    s->paddle_x = kado_clamp(x, PADDLE_WIDTH / 2, SIDE - PADDLE_WIDTH / 2);

    if (s->phase == PLAY)
        play(s, dt, report);
    else if (input->pressed)
        press(s, report);
    if (s->phase != PLAY)
        hold_ball(s);
}
