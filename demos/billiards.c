/* Billiards: when both things move, they share an impulse according to their masses. */
#include <kado/lesson.h>
#include <math.h>

#define WIDTH 680.0  /* px */
#define HEIGHT 360.0 /* px */
#define MIDDLE (HEIGHT / 2)
#define RADIUS 18.0 /* px */
#define CUE 2.0     /* px/s of speed for each px of aim */
enum { MOST_BALLS = 16 };

typedef enum { PAIR, CRADLE, BREAK, PI } Layout;
typedef enum { EXACT, SWAP } Method;

struct kado_state {
    Method method;
    Layout layout;
    double mass_ratio, offset, restitution;
    kado_disc balls[MOST_BALLS]; /* the first is the one that the player shoots */
    int count;
    int collisions;
    bool aiming;
    kado_vec2 pressed_at, aim;
};

static const kado_formula IMPULSE = {
    {"Masses {} and {}, along n\nbefore: {} and {}\nafter: {} and {}\nmomentum: {.1} → {.1}",
     "質量 {} と {} (n の向き)\n衝突前: {} と {}\n衝突後: {} と {}\n運動量: {.1} → {.1}"},
    "kado_exchange_impulse"};
static const kado_formula SWAPPED = {
    {"Masses {} and {} swap, along n\nbefore: {} and {}\nafter: {} and {}\nmomentum: {.1} → {.1}",
     "質量 {} と {} で速度を交換\n衝突前: {} と {}\n衝突後: {} と {}\n運動量: {.1} → {.1}"},
    "swap_velocities"};
static const kado_formula TOTALS = {
    {"Nothing collides\nΣ m·vx = {.1}\nΣ m·vy = {.1}\nΣ ½m·v² = {.0}",
     "衝突なし\nΣ m·vx = {.1}\nΣ m·vy = {.1}\nΣ ½m·v² = {.0}"},
    "energy"};

static double energy(const kado_state *s)
{
    double sum = 0;
    for (int i = 0; i < s->count; i++)
        sum += s->balls[i].mass * kado_length_squared(s->balls[i].ball.velocity) / 2;
    return sum;
}

static kado_vec2 momentum(const kado_state *s)
{
    kado_vec2 sum = {0, 0};
    for (int i = 0; i < s->count; i++)
        sum = kado_add_scaled(sum, s->balls[i].ball.velocity, s->balls[i].mass);
    return sum;
}

static double momentum_x(const kado_state *s)
{
    return momentum(s).x;
}

static double momentum_y(const kado_state *s)
{
    return momentum(s).y;
}

static void add_ball(kado_state *s, double x, double y, double vx, double mass)
{
    double radius = RADIUS * fmin(sqrt(mass), 2.5); /* area for mass, while that fits */
    s->balls[s->count++] = (kado_disc){{{x, y}, {vx, 0}, radius}, mass};
}

static void start(kado_state *s, kado_random random)
{
    switch (s->layout) {
    case PAIR:
        add_ball(s, 80, MIDDLE + s->offset, 180, 1);
        add_ball(s, 320, MIDDLE, 0, s->mass_ratio);
        break;
    case CRADLE:
        for (int i = 0; i < 6; i++)
            add_ball(s, i == 0 ? 60 : 192 + 2 * RADIUS * i, MIDDLE, i == 0 ? 240 : 0, 1);
        break;
    case BREAK: /* A real rack has hairline gaps, and no two breaks are alike. */
        add_ball(s, 100, MIDDLE + s->offset + kado_random_range(&random, -1, 1), 600, 1);
        for (int row = 0; row < 5; row++)
            for (int i = 0; i <= row; i++)
                add_ball(s, 440 + row * 1.74 * RADIUS, MIDDLE + (2 * i - row) * 1.002 * RADIUS, 0,
                         1);
        break;
    case PI:
        add_ball(s, 340, MIDDLE, -60, s->mass_ratio);
        add_ball(s, 160, MIDDLE, 0, 1);
        break;
    }
}

/* To count pi, the balls must be free to leave on the right. */
static kado_aabb table(const kado_state *s)
{
    return (kado_aabb){{0, 0}, {s->layout == PI ? 1e12 : WIDTH, HEIGHT}};
}

static void explain(const kado_formula *formula, kado_collision c, kado_report *report)
{
    kado_vec2 n = kado_scale(c.bounce.normal, -1);
    double a = kado_dot(c.before.a, n), b = kado_dot(c.before.b, n);
    double new_a = kado_dot(c.after.a, n), new_b = kado_dot(c.after.b, n);
    kado_report_bounce(report, c.bounce);
    kado_explain(report, formula,
                 KADO_NUMBERS(c.mass_a, c.mass_b, a, b, new_a, new_b, c.mass_a * a + c.mass_b * b,
                              c.mass_a * new_a + c.mass_b * new_b));
}

/* Right for equal masses that meet head-on, and for nothing else. */
static void swap_velocities(kado_state *s, kado_disc *a, kado_disc *b, kado_report *report)
{
    kado_contact contact =
        kado_collide_circles(kado_ball_circle(a->ball), kado_ball_circle(b->ball));
    kado_velocity_pair v = {a->ball.velocity, b->ball.velocity};
    if (!contact.hit || kado_dot(kado_sub(v.a, v.b), contact.normal) >= 0)
        return;
    a->ball.velocity = v.b;
    b->ball.velocity = v.a;
    s->collisions++;
    kado_bounce seen = {a->ball.position, contact.point, contact.normal, v.a, v.b, v.b, 1};
    explain(&SWAPPED, (kado_collision){0, 0, a->mass, b->mass, v, {v.b, v.a}, seen, 0}, report);
}

static void move(kado_state *s, kado_disc balls[], int count, double dt, kado_report *report)
{
    kado_collisions found = kado_move_discs(balls, count, table(s), s->restitution, dt);
    s->collisions += found.count;
    if (found.count > 0 && found.last.b == KADO_DISCS_WALL)
        kado_report_reflection(report, found.last.bounce);
    else if (found.count > 0)
        explain(&IMPULSE, found.last, report);
}

/* Time stands still while the player aims. A click that goes nowhere is no shot. */
static void aim(kado_state *s, const kado_input *input)
{
    kado_ball *cue = &s->balls[0].ball;
    if (input->pressed)
        s->pressed_at = input->pointer;
    if (s->aiming && !input->held && kado_distance(s->pressed_at, s->aim) > 3)
        cue->velocity = kado_scale(kado_sub(s->aim, cue->position), CUE);
    s->aim = kado_nearest_point(input->pointer, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}});
    s->aiming = input->held && input->pointing && s->layout != PI;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    int earlier = s->collisions;
    aim(s, input);
    if (!s->aiming && s->method == EXACT)
        move(s, s->balls, s->count, dt, report);
    for (int i = 0; !s->aiming && s->method == SWAP && i < s->count; i++) {
        move(s, &s->balls[i], 1, dt, report); /* alone, it meets only walls */
        for (int j = 0; j < i; j++)
            swap_velocities(s, &s->balls[j], &s->balls[i], report);
    }
    if (s->collisions == earlier)
        kado_explain(report, &TOTALS, KADO_NUMBERS(momentum_x(s), momentum_y(s), energy(s)));
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_ink inks[] = {KADO_GREEN, KADO_PURPLE, KADO_YELLOW, KADO_GRAY};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_tint(KADO_GREEN, 0.08));
    kado_draw_trail(canvas);
    for (int i = 0; i < s->count; i++)
        kado_draw_circle(canvas, kado_ball_circle(s->balls[i].ball),
                         kado_fill(i == 0 ? KADO_ACCENT : inks[(i - 1) % 4]));
    for (int i = 0; i < s->count; i++) {
        kado_ball ball = s->balls[i].ball;
        kado_draw_velocity(canvas, ball);
        if (s->count == 2 && ball.position.x < WIDTH)
            kado_draw_label(canvas,
                            (kado_vec2){ball.position.x,
                                        ball.position.y + (i == 0 ? 1 : -1) * (ball.radius + 18)},
                            KADO_BLACK, (kado_text)KADO_SYMBOLS("m = {g}"),
                            KADO_NUMBERS(s->balls[i].mass));
    }
    if (s->aiming)
        kado_draw_arrow(canvas, s->balls[0].ball.position, s->aim, kado_stroke(KADO_ORANGE, 4));
    if (s->layout == PI)
        kado_draw_headline(canvas, (kado_vec2){WIDTH / 2, 60}, KADO_BLACK,
                           (kado_text){"Collisions: {.0}", "衝突 {.0} 回"},
                           KADO_NUMBERS(s->collisions));
    else
        kado_draw_label(
            canvas, (kado_vec2){WIDTH / 2, HEIGHT}, KADO_GRAY,
            (kado_text){"Drag to aim, let go to shoot", "ドラッグでねらい、離すと打ちます"},
            KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "billiards", .number = 11,
    .title = {"Billiards", "ビリヤード"},
    .question = {"What happens when both things move?", "両方が動くときはどうなる?"},
    .controls = {"Drag on the table to aim, and let go to shoot.",
                 "台の上をドラッグしてねらい、離すと打ちます。"},
    .field = {WIDTH, HEIGHT}, .uses_pointer = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [EXACT] = {"exact", {"Exact", "厳密解"},
                       .note = {"Equal and opposite impulses, along the line of centres.",
                                "中心を結ぶ線に沿って、同じ大きさで逆向きの力積を与えます。"}},
            [SWAP] = {"swap", {"Swap velocities", "速度を交換"},
                      {"Right only for equal masses that meet head-on.",
                       "正しいのは、同じ質量の正面衝突だけです。"}, .wrong = true}}},
        {"scene", {"Scene", "場面"}, .at = KADO_AT(layout), .timing = KADO_RESTARTS, .choices = {
            [PAIR] = {"pair", .label = {"Pair", "2 球"}},
            [CRADLE] = {"cradle", .label = {"Cradle", "ゆりかご"}},
            [BREAK] = {"break", .label = {"Break", "ブレイク"}},
            [PI] = {"pi", .label = {"Pi", "円周率"}}}},
        {"mass_ratio", {"Mass ratio", "質量比"}, .at = KADO_AT(mass_ratio), 1, 1e10, 3,
         .timing = KADO_RESTARTS, .logarithmic = true},
        {"offset", {"Off centre by", "中心からのずれ"}, "px", KADO_AT(offset), -60, 60, 0,
         .timing = KADO_RESTARTS},
        {"restitution", {"Restitution e", "反発係数 e"}, .at = KADO_AT(restitution), 0, 1, 1},
    },
    .probes = {
        {"energy", {"Energy", "エネルギー"}, .read = energy, .percent = true},
        {"px", {"Momentum x", "運動量 x"}, .read = momentum_x},
        {"py", {"Momentum y", "運動量 y"}, .read = momentum_y},
        {"collisions", {"Collisions", "衝突回数"}, .at = KADO_AT(collisions)},
        {"x", {"First ball x", "手球の x"}, "px", .at = KADO_AT(balls[0].ball.position.x)},
        {"y", {"First ball y", "手球の y"}, "px", .at = KADO_AT(balls[0].ball.position.y)},
    },
    .presets = {{{"Glancing", "ななめ"}, "scene=pair mass_ratio=1 offset=22"},
                {KADO_SYMBOLS("π: 100"), "scene=pi mass_ratio=100"},
                {KADO_SYMBOLS("π: 10000"), "scene=pi mass_ratio=10000"}},
    .plots = {"energy", "px"},
    .compare = "method=exact,swap",
    .picture_step = 110,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
