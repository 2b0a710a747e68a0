/* Week 7: Flappy. ja: 第 7 週: フラッピー */
#include <kado/lesson.h>

#define GRAVITY 1000.0 /* px/s² */
#define KICK 250.0     /* px/s */
#define SPEED 110.0    /* px/s */
enum { PIPES = 3, SPACING = 200, WIDTH = 50, GAP = 100 };

struct kado_state {
    kado_ball ball;
    kado_vec2 gaps[PIPES]; /* each gap's top left corner ja: すき間の左上の角 */
    kado_random random;
    enum { READY, PLAYING, GAME_OVER } phase;
};

static void start(kado_state *s, kado_random random)
{
    *s = (kado_state){.ball = {.position = {100, 200}, .radius = 10}, .random = random};
    for (int i = 0; i < PIPES; i++)
        s->gaps[i] = (kado_vec2){400 + i * SPACING, kado_random_range(&s->random, 20, 280)};
}

/* Box 2i is above gap i, and box 2i + 1 below it. ja: 2i 番はすき間 i の上、2i + 1 番は下です。 */
static kado_aabb pipe_box(const kado_state *s, int index)
{
    kado_vec2 gap = s->gaps[index / 2];
    double top = index % 2 == 0 ? gap.y - 1000 : gap.y + GAP;
    return kado_aabb_at((kado_vec2){gap.x, top}, (kado_vec2){WIDTH, 1000});
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    if (input->pressed && s->phase == GAME_OVER)
        start(s, s->random);
    else if (input->pressed)
        s->phase = PLAYING;
    if (s->phase != PLAYING)
        return;
    if (input->pressed)
        s->ball.velocity.y = -KICK;
    s->ball = kado_step_constant_acceleration(s->ball, (kado_vec2){0, GRAVITY}, dt);
    for (int i = 0; i < PIPES; i++) {
        s->gaps[i].x -= SPEED * dt;
        if (s->gaps[i].x + WIDTH < 0)
            s->gaps[i] =
                (kado_vec2){s->gaps[i].x + PIPES * SPACING, kado_random_range(&s->random, 20, 280)};
    }
    for (int i = 0; i < 2 * PIPES; i++)
        if (kado_collide_circle_aabb(kado_ball_circle(s->ball), pipe_box(s, i)).hit)
            s->phase = GAME_OVER;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < 2 * PIPES; i++)
        kado_draw_box(canvas, pipe_box(s, i), kado_fill(KADO_GREEN));
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Flappy", "フラッピー"}, .field = {400, 400}, .uses_button = true,
    .probes = {{.key = "y", .label = {"y", "y"}, .at = KADO_AT(ball.position.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
