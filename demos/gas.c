/* Gas: with ten thousand discs, the question is which pairs not to test. */
#include <kado/lesson.h>
#include <math.h>

#define VIEW 400.0  /* px: the square is scaled to this, whatever its size */
#define RADIUS 2.0  /* px */
#define SPEED 60.0  /* px/s */
#define FASTEST 192 /* px/s, at the chart's right edge */
enum { MOST_FOR_ALL_PAIRS = 5000 };

struct kado_state {
    kado_gas_method method;
    int count;
    double fill;
    kado_gas gas[]; /* one gas, as long as its discs need */
};

static const kado_formula TESTS = {
    {"Pairs: n(n − 1)/2 = {.0}\ntested: {.0}\nthat is {.3} % of them\ncollisions: {.0}",
     "組の数: n(n − 1)/2 = {.0}\n調べた組: {.0}\n全体の {.3} %\n衝突: {.0} 回"},
    "kado_gas_step"};

static kado_text refuse(const kado_state *s)
{
    if (s->method == KADO_GAS_ALL_PAIRS && s->count > MOST_FOR_ALL_PAIRS)
        return (kado_text){
            "all-pairs takes a count of at most 5000; use grid or exact for more",
            "総当たり (all-pairs) で扱える粒子は 5000 個までです。格子 (grid) か厳密解 (exact) にしてください"};
    return (kado_text){NULL, NULL};
}

static size_t extra_size(const kado_state *s)
{
    return kado_gas_size(s->count);
}

static void start(kado_state *s, kado_random random)
{
    double side = kado_gas_side(s->count, RADIUS, s->fill);
    kado_gas_start(s->gas,
                   (kado_gas_setup){s->method, s->count, RADIUS, side, SPEED, random.state});
}

/* A disc as it is drawn: scaled to the view, but for its velocity. */
static kado_ball in_view(const kado_state *s, int index)
{
    kado_ball disc = kado_gas_disc(s->gas, index);
    double scale = VIEW / s->gas->setup.side;
    return (kado_ball){kado_scale(disc.position, scale), disc.velocity, disc.radius * scale};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    int64_t earlier = s->gas->collisions;
    kado_vec2 heading = in_view(s, s->gas->tracer).velocity;
    kado_gas_step(s->gas, dt);

    if (kado_distance(heading, in_view(s, s->gas->tracer).velocity) > 0)
        kado_report_event(report,
                          KADO_EVENT_BOUNCE); /* only the tracer's, or there would be no gaps */
    double pairs = s->count * (s->count - 1.0) / 2, tested = (double)s->gas->pair_tests;
    kado_explain(
        report, &TESTS,
        KADO_NUMBERS(pairs, tested, 100 * tested / pairs, (double)(s->gas->collisions - earlier)));
}

/* All start at one speed. Collisions spread them to f(v) = (2v/V²)·exp(−v²/V²), for V the root of
 * the mean square speed: the Maxwell-Boltzmann distribution in two dimensions. */
static kado_chart chart(const kado_state *s, double dt)
{
    (void)dt;
    kado_chart result = {{"Speeds (% of discs)", "速さの分布 (%)"},
                         {"speed (px/s)", "速さ (px/s)"},
                         .x_max = FASTEST,
                         .y_max = 12};
    double width = (double)FASTEST / KADO_CHART_POINTS;
    for (int i = 0; i < s->count; i++) {
        double bar = kado_length(kado_gas_disc(s->gas, i).velocity) / width + 1e-9;
        if (bar < KADO_CHART_POINTS)
            result.bars[(int)bar] += 100.0 / s->count;
    }
    for (int i = 0; i < KADO_CHART_POINTS; i++) {
        double u = (i + 0.5) * width / SPEED;
        result.theory[i] = 100 * (width / SPEED) * 2 * u * exp(-u * u);
    }
    return result;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < s->count; i++) {
        kado_ball disc = in_view(s, i);
        bool fast = kado_length_squared(disc.velocity) > 1.5 * 1.5 * SPEED * SPEED;
        kado_draw_circle(canvas, kado_ball_circle(disc),
                         fast ? kado_fill(KADO_ORANGE) : kado_tint(KADO_GRAY, 0.55));
    }
    kado_ball tracer = in_view(s, s->gas->tracer);
    tracer.radius = fmax(tracer.radius, 4);
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, kado_ball_circle(tracer), kado_fill(KADO_ACCENT));
    kado_draw_velocity(canvas, tracer);
}

static double energy(const kado_state *s)
{
    return kado_gas_energy(s->gas);
}

static double collisions(const kado_state *s)
{
    return (double)s->gas->collisions;
}

static double pair_tests(const kado_state *s)
{
    return (double)s->gas->pair_tests;
}

static double tracer_x(const kado_state *s)
{
    return in_view(s, s->gas->tracer).position.x;
}

static double tracer_y(const kado_state *s)
{
    return in_view(s, s->gas->tracer).position.y;
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "gas", .number = 12,
    .title = {"Gas", "気体"},
    .question = {"What if there are ten thousand?", "1 万個あったらどうする?"},
    .controls = {"Orange discs are over 90 px/s, and the tracer has a trail. The curve is theory.",
                 "オレンジは 90 px/s より速い粒子、軌跡があるのは目印の粒子です。曲線は理論値です。"},
    .field = {VIEW, VIEW},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .timing = KADO_RESTARTS, .choices = {
            [KADO_GAS_EXACT] = {"exact", {"Exact", "厳密解"},
                .note = {"Goes from one collision to the next, so discs never overlap.",
                         "衝突から次の衝突へと時間を進めるので、粒子は重なりません。"}},
            [KADO_GAS_GRID] = {"grid", {"Grid", "格子"},
                .note = {"Steps, then tests only the neighbours in a grid.",
                         "ステップごとに、格子で隣り合う粒子だけを調べます。"}},
            [KADO_GAS_ALL_PAIRS] = {"all-pairs", {"All pairs", "総当たり"},
                .note = {"Steps, then tests every pair: twice the discs, four times the work.",
                         "すべての組を調べます。粒子が 2 倍になると手間は 4 倍です。"}}}},
        {"count", {"Discs", "粒子の数"}, .at = KADO_AT(count),
         .min = 2, .max = 200000, .initial = 1000, .timing = KADO_RESTARTS, .logarithmic = true},
        {"fill", {"Share of the area", "面積の割合"}, .at = KADO_AT(fill),
         .min = 0.01, .max = 0.7, .initial = 0.2, .timing = KADO_RESTARTS},
    },
    .probes = {
        {"energy", {"Energy", "エネルギー"}, "px²/s²", .read = energy, .percent = true},
        {"collisions", {"Collisions", "衝突回数"}, .read = collisions},
        {"pair_tests", {"Pair tests", "調べた組"}, .read = pair_tests},
        {"x", {"Tracer x", "目印の x"}, .read = tracer_x},
        {"y", {"Tracer y", "目印の y"}, .read = tracer_y},
    },
    .presets = {{{"Ten thousand", "1 万個"}, "count=10000"}},
    .compare = "method=all-pairs,grid", .timed = true,
    .picture_step = 20,
    .size = sizeof(kado_state), .refuse = refuse, .extra_size = extra_size, .start = start,
    .step = step, .draw = draw, .chart = chart,
};
// clang-format on
