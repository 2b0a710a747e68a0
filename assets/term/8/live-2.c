/* Week 8: a ball and a round bat. ja: 第 8 週: ボールと丸いバット */
#include <kado/lesson.h>

#define BAT_RADIUS 40.0 /* px */

struct kado_state {
    kado_ball ball;
    kado_vec2 bat;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (kado_ball){.position = {164, 40}, .velocity = {0, 300}, .radius = 20};
    s->bat = (kado_vec2){200, 250};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    kado_ball *b = &s->ball;
    if (input->pointing)
        s->bat = input->pointer;
    *b = kado_fly(*b, (kado_room){.walls = {{0, 0}, {400, 400}}, .restitution = 1}, dt).ball;

    double distance = kado_distance(s->bat, b->position), reach = b->radius + BAT_RADIUS;
    if (distance > reach)
        return;
    kado_vec2 n = kado_direction(s->bat, b->position);
    double along = kado_dot(b->velocity, n);
    if (along < 0) /* moving in ja: 近づいている */
        b->velocity = kado_add_scaled(b->velocity, n, -2 * along);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, (kado_circle){s->bat, BAT_RADIUS}, kado_fill(KADO_BLUE));
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
    kado_draw_text(canvas, (kado_vec2){10, 10}, 20, kado_fill(KADO_BLACK), "%.0f px/s",
                   kado_length(s->ball.velocity));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"A round bat", "丸いバット"}, .field = {400, 400},
    .uses_pointer = true,
    .probes = {{.key = "x", .label = {"x", "x"}, .at = KADO_AT(ball.position.x)},
               {.key = "y", .label = {"y", "y"}, .at = KADO_AT(ball.position.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
