/* The step, the measurements and the tables. */
#include "stack.h"

#include <math.h>

enum { CHART_BOXES = 10, CHART_STEPS = 60 };

/* The chart takes too long to work out for every frame, so it is done once, for g·Δt = 1. */
static void start(kado_state *s, kado_random random)
{
    (void)random;
    stack_fill_world(s);
    for (kado_world_method method = KADO_WORLD_WARM_START; method <= KADO_WORLD_SWEPT; method++)
        for (int i = 0; i < KADO_CHART_POINTS; i++)
            s->speeds_left[method][i] =
                fabs(column_speed_left(method, i + 1, CHART_BOXES, 1, CHART_STEPS));
}

static void refresh(kado_state *s, kado_report *report)
{
    (void)report;
    kado_world *world = world_of(s);
    world->method = s->method;
    world->iterations = s->iterations;
    world->gravity = (kado_vec2){0, s->gravity};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_world *world = world_of(s);
    int thrown = s->thrown, parts = stack_parts_of(dt);
    stack_handle(s, input);
    if (s->thrown > thrown)
        kado_report_event(report, KADO_EVENT_JUMP);

    s->time += dt;
    s->dt = dt / parts;
    for (int part = 1; part < parts; part++)
        kado_world_step(world, s->dt);
    Load before = stack_heaviest_load(world);
    kado_world_step(world, s->dt);
    stack_explain(world, before, report);
}

/* Height is measured from the floor. */
static double energy(const kado_state *s)
{
    const kado_world *world = world_in(s);
    double mass = 0;
    for (int i = 0; i < world->count; i++)
        mass += world->bodies[i].kind == KADO_BODY_FIXED ? 0 : world->bodies[i].mass;
    return kado_world_energy(world) + mass * s->gravity * s->scene.room;
}

static double overlap(const kado_state *s)
{
    return kado_world_overlap(world_in(s)) / BOX_SIDE;
}

static double contacts(const kado_state *s)
{
    return world_in(s)->contact_count;
}

static kado_circle focus(const kado_state *s)
{
    const kado_body *top = &world_in(s)->bodies[s->top == KADO_NO_BODY ? WALLS : s->top];
    return (kado_circle){kado_scale(top->position, zoom_of(s)), top->radius * zoom_of(s)};
}

static kado_chart chart(const kado_state *s, double dt)
{
    double fall = s->gravity * dt / stack_parts_of(dt);
    kado_chart chart = {.title = {"Tower sinks, px/s", "塔が沈む速さ px/s"},
                        .x_label = {"iterations", "反復回数"},
                        .x_max = KADO_CHART_POINTS,
                        .y_max = fmax(CHART_STEPS * fall, 1), /* free fall */
                        .marker = s->iterations};
    for (int i = 0; i < KADO_CHART_POINTS; i++) {
        chart.bars[i] = s->speeds_left[s->method][i] * fall;
        chart.theory[i] = s->speeds_left[KADO_WORLD_COLD][i] * fall;
    }
    return chart;
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "stack", .number = 18,
    .title = {"Stack", "積み木"},
    .question = {"Why does the pile sink?", "なぜ積んだ箱が沈む?"},
    .controls = {"Drag a body to carry it. Drag from an empty place to throw a ball that way.",
                 "物体はドラッグで運べます。何もない所からドラッグすると、その向きにボールを投げます。"},
    .field = {SIDE, SIDE + FLOOR}, .uses_pointer = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [KADO_WORLD_WARM_START] = {"warm-start", {"Warm start", "ウォームスタート"},
                .note = {"Each step starts from the last step's impulses.",
                         "前のステップの力積から計算を始めます。"}},
            [KADO_WORLD_COLD] = {"cold", {"Cold", "毎回 0 から"},
                {"Each step starts from zero. With too few rounds, the pile sinks.",
                 "毎ステップ 0 から始めるので、反復が足りないと沈みます。"}, .wrong = true},
            [KADO_WORLD_ONE_PASS] = {"one-pass", {"One pass", "1 回だけ"},
                {"Solves each contact only once, so the floor's support does not reach the top.",
                 "各接触を 1 回しか解かないので、床の支えが上まで伝わりません。"}, .wrong = true},
            [KADO_WORLD_SWEPT] = {"swept", {"Swept", "スイープ"},
                .note = {"A warm start that also finds the moment of each impact, and ignores seams.",
                         "ウォームスタートに加えて、衝突の瞬間を求め、継ぎ目を無視します。"}}}},
        {"scene", {"Scene", "場面"}, .timing = KADO_RESTARTS, .file = KADO_LEVEL_FILE,
         .featured = true,
         .choices = {{"tower", .label = {"Tower", "塔"}},
                     {"pyramid", {"Pyramid", "ピラミッド"}, .generated = true},
                     {"dominoes", .label = {"Dominoes", "ドミノ"}},
                     {"seesaw", .label = {"Seesaw", "シーソー"}},
                     {"tiles", .label = {"Tiles", "タイル"}},
                     {"cradle", .label = {"Cradle", "ゆりかご"}},
                     {"heavy", .label = {"Heavy box", "重い箱"}}}},
        {"iterations", {"Iterations", "反復回数"}, .at = KADO_AT(iterations),
         .min = 1, .max = 100, .initial = KADO_WORLD_ITERATIONS, .logarithmic = true},
        {"rows", {"Rows of the pyramid", "ピラミッドの段数"}, .at = KADO_AT(rows),
         .min = 1, .max = 40, .initial = 20, .timing = KADO_RESTARTS},
        {"gravity", {"Gravity", "重力加速度"}, "px/s²", KADO_AT(gravity),
         .min = 0, .max = 2000, .initial = 200},
    },
    .probes = {{"energy", {"Energy", "エネルギー"}, .read = energy, .percent = true},
               {"sink", {"Sink", "沈み"}, .read = stack_sink},
               {"overlap", {"Overlap", "めり込み"}, .read = overlap},
               {"contacts", {"Contacts", "接触の数"}, .read = contacts}},
    .presets = {{{"40 rows", "40 段"}, "scene=pyramid rows=40"},
                {{"100 iterations", "反復 100 回"}, "scene=pyramid rows=12 iterations=100"}},
    .plots = {"sink"},
    .compare = "method=warm-start,cold", .opens_compared = true, .opens_explained = true,
    .opens_with = "scene=pyramid rows=12",
    .picture_step = 190, .timed = true,
    .has_scenes = true,
    .size = sizeof(kado_state), .load = stack_load, .extra_size = stack_extra_size,
    .start = start, .refresh = refresh, .step = step, .draw = stack_draw,
    .autoplay = stack_autoplay, .chart = chart, .focus = focus,
};
// clang-format on
