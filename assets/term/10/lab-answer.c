/* Week 10: a block breaker. ja: 第 10 週: ブロックくずし */
#include <kado/lesson.h>

enum { PADDLE = 3, FIRST_BRICK = 4, MOST = FIRST_BRICK + 30 };
static const kado_aabb ROOM = {{0, 0}, {500, 500}};

struct kado_state {
    kado_ball ball;
    kado_obstacle things[MOST]; /* walls, paddle, bricks ja: 壁、パドル、ブロックの順 */
    int count;
    double paddle_x;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (kado_ball){.position = {250, 400}, .velocity = {240, -300}, .radius = 8};
    s->paddle_x = 250;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
        s->things[s->count++] =
            (kado_obstacle){KADO_OBSTACLE_WALL, .wall = kado_aabb_wall(ROOM, side)};
    for (int y = 60; y < 150; y += 30)
        for (int x = 0; x < 500; x += 50)
            s->things[s->count++] =
                (kado_obstacle){KADO_OBSTACLE_BOX, .box = {{x, y}, {x + 50, y + 30}}};
}

/* A rule of the game, and not of physics. ja: 物理法則ではなく、ゲームの規則です。 */
static void steer(kado_ball *b, double paddle_x)
{
    double off_center = kado_clamp((b->position.x - paddle_x) / 50, -1, 1);
    kado_vec2 aim = kado_normalize((kado_vec2){1.7 * off_center, -1});
    b->velocity = kado_scale(aim, kado_length(b->velocity));
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    kado_ball *b = &s->ball;
    if (input->pointing)
        s->paddle_x = input->pointer.x;
    kado_aabb paddle = kado_aabb_around((kado_vec2){s->paddle_x, 470}, (kado_vec2){100, 12});
    s->things[PADDLE] = (kado_obstacle){KADO_OBSTACLE_BOX, .box = paddle};
    if (b->position.y > 520)
        *b = (kado_ball){.position = {250, 400}, .velocity = {240, -300}, .radius = 8};

    double left = 1;
    for (int bounces = 0; bounces < 32; bounces++) {
        kado_vec2 move = kado_scale(b->velocity, dt * left);
        kado_impact first = {.hit = false};
        int which = 0;
        for (int i = 0; i < s->count; i++) {
            kado_impact next = kado_sweep_obstacle(kado_ball_circle(*b), move, s->things[i]);
            if (next.hit && (!first.hit || next.t < first.t))
                first = next, which = i;
        }
        b->position = kado_add_scaled(b->position, move, first.hit ? first.t : 1);
        if (!first.hit)
            return;
        b->velocity = kado_reflect(b->velocity, first.normal, 1);
        if (which == PADDLE && first.normal.y < 0)
            steer(b, s->paddle_x);
        if (which >= FIRST_BRICK)
            s->things[which] = s->things[--s->count];
        left *= 1 - first.t;
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int i = PADDLE; i < s->count; i++)
        kado_draw_box(canvas, kado_aabb_grown(s->things[i].box, -1), kado_fill(KADO_BLUE));
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Bricks", "ブロックくずし"}, .field = {500, 500}, .uses_pointer = true,
    .probes = {{.key = "x", .label = {"x", "x"}, .at = KADO_AT(ball.position.x)},
               {.key = "y", .label = {"y", "y"}, .at = KADO_AT(ball.position.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
