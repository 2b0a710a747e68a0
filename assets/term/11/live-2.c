/* Week 11: balls that hit each other. ja: 第 11 週: ぶつかり合う球 */
#include <kado/lesson.h>

enum { COUNT = 2 };
static const kado_room ROOM = {.walls = {{0, 0}, {400, 400}}, .restitution = 1};

struct kado_state {
    kado_disc discs[COUNT];
    int tests;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->discs[0] = (kado_disc){{{50, 200}, {180, 0}, 15}, .mass = 1};
    s->discs[1] = (kado_disc){{{200, 200}, {0, 0}, 26}, .mass = 3};
}

static void collide(kado_disc *a, kado_disc *b)
{
    kado_vec2 va = a->ball.velocity, vb = b->ball.velocity;
    kado_contact c = kado_collide_circles(kado_ball_circle(a->ball), kado_ball_circle(b->ball));
    double u = kado_dot(kado_sub(va, vb), c.normal);
    if (!c.hit || u >= 0)
        return;
    double e = 1, impulse = -(1 + e) * u * a->mass * b->mass / (a->mass + b->mass);
    a->ball.velocity = kado_add_scaled(va, c.normal, impulse / a->mass);
    b->ball.velocity = kado_add_scaled(vb, c.normal, -impulse / b->mass);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    s->tests = 0;
    for (int a = 0; a < COUNT; a++)
        s->discs[a].ball = kado_fly(s->discs[a].ball, ROOM, dt).ball;
    for (int a = 0; a < COUNT; a++)
        for (int b = a + 1; b < COUNT; b++) {
            collide(&s->discs[a], &s->discs[b]);
            s->tests++;
        }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    double energy = 0;
    for (int i = 0; i < COUNT; i++) {
        energy += s->discs[i].mass * kado_length_squared(s->discs[i].ball.velocity) / 2;
        kado_draw_circle(canvas, kado_ball_circle(s->discs[i].ball), kado_tint(KADO_BLUE, 0.5));
    }
    kado_text totals = {"Energy {.0}, tests {.0}", "エネルギー {.0}、判定 {.0} 回"};
    kado_draw_label(canvas, (kado_vec2){200, 20}, KADO_BLACK, totals,
                    KADO_NUMBERS(energy, s->tests));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Many balls", "たくさんの球"}, .field = {400, 400},
    .probes = {{.key = "tests", .label = {"Tests", "判定の回数"}, .at = KADO_AT(tests)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
