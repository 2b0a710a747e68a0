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
    double gap_top = next ? next->gap_top : SIDE / 2;
    if (s->control == HOLD)
        return (kado_input){.held = s->ball.position.y > gap_top + GAP / 2};
    /* Flap at the last moment: a flap from the bottom of the gap stays under its top. */
    kado_ball soon = kado_step_constant_acceleration(s->ball, (kado_vec2){0, GRAVITY}, dt);
    return (kado_input){.pressed = soon.position.y > gap_top + GAP - RADIUS - CLEARANCE};
}

static double game_over(const kado_state *s)
{
    return s->phase == GAME_OVER;
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "flappy", .number = 5,
    .title = {"Flappy", "フラッピー"},
    .question = {"How do you test many rectangles?", "たくさんの長方形をどう調べる?"},
    .controls = {"The mouse button, Space or a gamepad's button lifts the ball.",
                 "クリック、スペース、ゲームパッドのボタンでボールが上がります。"},
    .field = {SIDE, SIDE}, .game = true, .uses_button = true,
    .params = {
        {"control", {"Control", "操作"}, .at = KADO_AT(control), .timing = KADO_RESTARTS, .choices = {
            [HOLD] = {"hold", {"Hold", "長押し"},
                      .note = {"Up while the button is held, and otherwise down.",
                               "押している間は上がり、離すと下がります。"}},
            [FLAP] = {"flap", {"Flap", "はばたく"},
                      .note = {"Gravity pulls, and each press kicks the ball up.",
                               "重力で落ち、押すたびに上へはね上がります。"}}}},
        {"speed", {"Speed of the pipes", "土管の速さ"}, "px/s", KADO_AT(speed),
         .min = 0, .max = 400, .initial = 0, .timing = KADO_RESTARTS,
         .zero = {"automatic", "自動"}},
        {"best", {"Best score", "ベストスコア"}, .at = KADO_AT(best),
         .min = 0, .max = 1e9, .initial = 0, .timing = KADO_CARRIED},
    },
    .probes = {
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(ball.position.y)},
        {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(ball.velocity.y)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score)},
        {"game_over", {"Game over", "ゲームオーバー"}, .read = game_over},
        {"best", {"Best", "ベスト"}, .at = KADO_AT(best)},
    },
    .compare = "control=hold,flap",
    .picture_step = 900,
    .size = sizeof(kado_state), .start = flappy_start, .step = flappy_step, .draw = flappy_draw,
    .autoplay = autoplay,
};
// clang-format on
