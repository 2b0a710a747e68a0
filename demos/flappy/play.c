/* The game's scenes and score. */
#include "flappy.h"

static void enter(kado_state *s, Phase phase)
{
    s->phase = phase;
    s->phase_time = 0;
}

void flappy_start(kado_state *s, kado_random random)
{
    s->random = random;
    s->ball = (kado_ball){{100, SIDE / 2}, {0, 0}, RADIUS};
    score_reset(&s->score);
    flappy_lay_course(s);
    enter(s, READY);
}

static void add_points(kado_state *s, int points, kado_report *report)
{
    Score before = s->score;
    score_add(&s->score, points);
    s->since_point = 0;
    bool beaten = before.best > 0 && !before.new_best && s->score.new_best;
    kado_report_event(report, beaten ? KADO_EVENT_WIN : KADO_EVENT_PICKUP);
}

static void play(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    if (s->control == FLAP && input->pressed)
        kado_report_event(report, KADO_EVENT_JUMP);
    int passed = flappy_scroll(s, flappy_fly(s, input, dt));
    if (passed > 0)
        add_points(s, passed, report);
    if (s->crash.hit) {
        enter(s, GAME_OVER);
        kado_report_event(report, KADO_EVENT_LOSE);
    }
}

void flappy_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->phase_time += dt;
    s->since_point += dt;
    if (s->phase == GAME_OVER && input->pressed && s->phase_time > PAUSE)
        flappy_start(s, s->random);
    if (s->phase == READY && input->pressed)
        enter(s, PLAYING);
    if (s->phase == PLAYING)
        play(s, input, dt, report);
    if (s->phase != READY)
        flappy_explain(s, report);
}
