/* Setting up and stepping the gas, and the tables. */
#include "gas.h"

#include <math.h>

enum { MOST_FOR_ALL_PAIRS = 5000 };

/* Seconds of work to take one disc through one second, fitted to timings of a slow computer. */
#define SORTING_COST 1.5e-6
#define COLLISION_COST 20e-6 /* at a crowding of 1 */
#define CACHED_DISCS 80000.0 /* this many double the cost of each, by waiting for memory */
#define PATIENCE 0.4         /* s that a step may take */

static kado_text refuse(const kado_state *s)
{
    if (s->method == KADO_GAS_ALL_PAIRS && s->count > MOST_FOR_ALL_PAIRS)
        return (kado_text){
            "all-pairs takes a count of at most 5000; use grid or exact for more",
            "総当たり (all-pairs) で扱える粒子は 5000 個までです。格子 (grid) か、衝突時刻を求める方法 (exact) にしてください"};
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

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    kado_vec2 heading = gas_in_view(s, s->gas->tracer).velocity;
    kado_gas_step(s->gas, dt);

    /* Only the tracer's collisions are marked, or the timeline would have no gaps. */
    if (kado_distance(heading, gas_in_view(s, s->gas->tracer).velocity) > 0)
        kado_report_event(report, KADO_EVENT_BOUNCE);
    gas_explain(s, report);
}

/* A stepped method does the same work at any dt. The exact one works for each collision, and a disc
 * in a fuller square has more of them, by Enskog's theory. */
static double longest_dt(const kado_state *s)
{
    if (s->method != KADO_GAS_EXACT)
        return INFINITY;
    double crowding = s->fill * (1 - 7 * s->fill / 16) / ((1 - s->fill) * (1 - s->fill));
    double slowdown = 1 + s->count / CACHED_DISCS;
    return PATIENCE / (s->count * (SORTING_COST + COLLISION_COST * crowding) * slowdown);
}

static kado_circle focus(const kado_state *s)
{
    return kado_ball_circle(gas_in_view(s, s->gas->tracer));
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
    return gas_in_view(s, s->gas->tracer).position.x;
}

static double tracer_y(const kado_state *s)
{
    return gas_in_view(s, s->gas->tracer).position.y;
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "gas", .number = 12,
    .title = {"Gas", "気体"},
    .question = {"What if there are ten thousand?", "1 万個あったらどうする?"},
    .controls = {"The tracer searches only the yellow area. Orange discs are over 90 px/s.",
                 "目印の粒子が調べるのは黄色の範囲だけです。オレンジは 90 px/s より速い粒子です。"},
    .field = {VIEW, VIEW},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [KADO_GAS_EXACT] = {"exact", {"Exact", "衝突時刻を求める方法"},
                .note = {"Goes from one collision to the next, so discs never overlap.",
                         "衝突から次の衝突へと時間を進めるので、粒子は重なりません。"}},
            [KADO_GAS_GRID] = {"grid", {"Grid", "格子"},
                .note = {"Steps, then tests only neighbours in a grid: a broad phase.",
                         "格子で近くの粒子に絞ってから調べます (ブロードフェーズ)。"}},
            [KADO_GAS_ALL_PAIRS] = {"all-pairs", {"All pairs", "総当たり"},
                .note = {"Steps, then tests every pair: twice the discs, about four times the work.",
                         "すべての組を調べます。粒子が 2 倍になると手間は約 4 倍です。"}}}},
        {"count", {"Discs", "粒子の数"}, .at = KADO_AT(count),
         .min = 2, .max = 200000, .initial = 1000, .timing = KADO_RESTARTS, .logarithmic = true,
         .featured = true},
        {"fill", {"Share of the area", "面積占有率"}, .at = KADO_AT(fill),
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
    .compare = "method=all-pairs,grid", .timed = true, .opens_explained = true,
    .picture_step = 20,
    .size = sizeof(kado_state), .refuse = refuse, .extra_size = extra_size, .start = start,
    .step = step, .draw = gas_draw, .chart = gas_chart, .focus = focus, .longest_dt = longest_dt,
};
// clang-format on
