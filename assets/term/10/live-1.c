/* Week 10: a block breaker. ja: 第 10 週: ブロックくずし */
#include <kado/lesson.h>

enum { FIRST_BRICK = 4, MOST = FIRST_BRICK + 30 };
static const kado_aabb ROOM = {{0, 0}, {500, 500}};

struct kado_state {
    kado_ball ball;
    kado_obstacle things[MOST]; /* four walls, then the bricks ja: 4 つの壁、続いてブロック */
    int count;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (kado_ball){.position = {250, 400}, .velocity = {0, -300}, .radius = 8};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
        s->things[s->count++] =
            (kado_obstacle){KADO_OBSTACLE_WALL, .wall = kado_aabb_wall(ROOM, side)};
    for (int y = 60; y < 150; y += 30)
        for (int x = 0; x < 500; x += 50)
            s->things[s->count++] =
                (kado_obstacle){KADO_OBSTACLE_BOX, .box = {{x, y}, {x + 50, y + 30}}};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    kado_ball *b = &s->ball;
    *b = kado_fly(*b, (kado_room){.walls = ROOM, .restitution = 1}, dt).ball;
    for (int i = s->count - 1; i >= FIRST_BRICK; i--)
        if (kado_collide_circle_aabb(kado_ball_circle(*b), s->things[i].box).hit) {
            b->velocity.y = -b->velocity.y; /* wrong ja: 誤った例 */
            s->things[i] = s->things[--s->count];
        }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int i = FIRST_BRICK; i < s->count; i++)
        kado_draw_box(canvas, kado_aabb_grown(s->things[i].box, -1), kado_fill(KADO_BLUE));
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Bricks", "ブロックくずし"}, .field = {500, 500},
    .probes = {{.key = "x", .label = {"x", "x"}, .at = KADO_AT(ball.position.x)},
               {.key = "y", .label = {"y", "y"}, .at = KADO_AT(ball.position.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
