/* The built-in player, and the tables. */
#include "flappy.h"

#define CLEARANCE 6.0 /* px that the player leaves under the ball */

static kado_input autoplay(const kado_state *s, double dt)
{
    if (s->phase != PLAYING)
        return (kado_input){.pressed = s->phase == READY || s->phase_time > 2};
    const Pipe *next = NULL;
    for (int i = 0; i < PIPES; i++)
        if (!s->pipes[i].passed && (!next || s->pipes[i].x < next->x))
            next = &s->pipes[i];
    if (!next) /* a step so long that it passed them all */
        return (kado_input){.held = false};
    if (s->control == HOLD)
        return (kado_input){.held = s->ball.position.y > next->gap_top + next->gap / 2};
    /* Flap at the last moment: a flap from the bottom of the gap stays under its top. */
    kado_ball soon = kado_step_constant_acceleration(s->ball, (kado_vec2){0, GRAVITY}, dt);
    return (kado_input){.pressed =
                            soon.position.y > next->gap_top + next->gap - RADIUS - CLEARANCE};
}

static double game_over(const kado_state *s)
{
    return s->phase == GAME_OVER;
}

static kado_circle focus(const kado_state *s)
{
    return kado_ball_circle(s->ball);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "flappy", .number = 5,
    .title = {"Flappy", "フラッピー"},
    .question = {"How do you test many rectangles?", "たくさんの長方形をどう調べる?"},
    .controls = {"Click or press Space to lift the ball.",
                 "クリックかスペースでボールが上がります。"},
    .field = {SIDE, SIDE}, .game = true, .uses_button = true,
    .params = {
        {"control", {"Control", "操作"}, .at = KADO_AT(control), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [HOLD] = {"hold", {"Hold", "長押し"},
                      .note = {"Up while the button is held, and otherwise down.",
                               "押している間は上がり、離すと下がります。"}},
            [FLAP] = {"flap", {"Flap", "はばたき"},
                      .note = {"Gravity pulls, and each press sets the speed to 250 px/s upward.",
                               "重力で落ち、押すたびに速度が上向きの 250 px/s になります。"}}}},
        {"speed", {"Speed of the pipes", "土管の速さ"}, "px/s", KADO_AT(speed),
         .min = 0, .max = 400, .initial = 0, .timing = KADO_RESTARTS,
         .zero = {"automatic", "自動"}},
        {"best", {"Best score", "ベストスコア"}, .at = KADO_AT(score.best),
         .min = 0, .max = 1e9, .initial = 0, .timing = KADO_CARRIED},
        {"challenge", {"Challenge", "難しさ"}, .at = KADO_AT(challenge), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [STEADY] = {"steady", {"Steady", "一定"},
                        .note = {"Every gap is 80 px high, and the pipes keep their speed.",
                                 "すき間の高さは 80 px で、土管の速さも変わりません。"}},
            [RISING] = {"rising", {"Rising", "だんだん難しく"},
                        .note = {"The gaps narrow and the pipes speed up, each to a limit.",
                                 "ある限度まで、すき間は狭く、土管は速くなっていきます。"}}}},
    },
    .probes = {
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(ball.position.y)},
        {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(ball.velocity.y)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score.points)},
        {"game_over", {"Game over", "ゲームオーバー"}, .read = game_over},
        {"best", {"Best", "ベスト"}, .at = KADO_AT(score.best)},
    },
    .compare = "control=hold,flap",
    .opens_with = "control=flap challenge=rising", .opens_autoplayed = true,
    .picture_step = 900,
    .size = sizeof(kado_state), .start = flappy_start, .step = flappy_step, .draw = flappy_draw,
    .autoplay = autoplay, .focus = focus,
};
// clang-format on
