/* Week 7: Flappy. ja: 第 7 週: フラッピー */
#include <kado/lesson.h>

#define GRAVITY 1000.0 /* px/s² */
#define KICK 250.0     /* px/s */

struct kado_state {
    kado_ball ball;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (kado_ball){.position = {100, 200}, .radius = 10};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    if (input->pressed)
        s->ball.velocity.y = -KICK;
    s->ball = kado_step_constant_acceleration(s->ball, (kado_vec2){0, GRAVITY}, dt);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Flappy", "フラッピー"}, .field = {400, 400}, .uses_button = true,
    .probes = {{.key = "y", .label = {"y", "y"}, .at = KADO_AT(ball.position.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
