/* Tunneling: a ball that is tested only between steps can jump clean over a thin wall. */
#include "common/rectangle.h"

#include <math.h>

#define WALL_X 260.0 /* its middle, px */
enum { SHOTS = 40 }; /* at each speed of the chart */

typedef enum { STEPPED, SUBSTEPS, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    int substeps;
    double thickness; /* px */
    int passed;
    bool has_swept;
    kado_vec2 sweep[2]; /* where the step's path began, and where it last turned */
    kado_vec2 jump[2];  /* where the ball was just before and after it last got through */
};

static const kado_formula JUMPED = {
    {"It moved {.1} px, from x = {.1} to {.1}\nNeither end was stopped by the wall.",
     "{.1} px 動いて x = {.1} から {.1} へ\nどちらの位置でも壁に止められない"},
    "move_then_test"};

static kado_aabb wall(const kado_state *s)
{
    return kado_aabb_around((kado_vec2){WALL_X, SIDE / 2}, (kado_vec2){s->thickness, 1e7});
}

static void count_passing(kado_state *s, kado_vec2 from, kado_report *report)
{
    kado_vec2 to = s->scene.ball.position;
    if ((from.x < WALL_X) == (to.x < WALL_X))
        return;
    s->passed++;
    s->jump[0] = from;
    s->jump[1] = to;
    kado_report_event(report, KADO_EVENT_BREAK);
    kado_explain(report, &JUMPED, KADO_NUMBERS(fabs(to.x - from.x), from.x, to.x));
}

static void sweep(kado_state *s, double dt, kado_report *report)
{
    kado_aabb box = wall(s);
    kado_vec2 from = s->scene.ball.position;
    kado_flight flight = scene_fly(&s->scene, &box, (kado_vec2){0, 0}, dt, report);
    s->has_swept = true;
    s->sweep[1] = flight.bounces > 0 ? flight.last.center : from;
    s->sweep[0] = flight.bounces > 1 ? flight.last.center : from;
    count_passing(s, from, report);
}

static void move_then_test(kado_state *s, double dt, kado_report *report)
{
    kado_bounce bounce;
    kado_vec2 from = s->scene.ball.position;
    scene_move(&s->scene, dt, report);
    scene_bounce_off_walls(&s->scene, s->scene.ball.radius, false, report);
    bounce_by_regions(&s->scene, wall(s), &bounce, report);
    count_passing(s, from, report);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;

    switch (s->method) {
    case STEPPED:
        move_then_test(s, dt, report);
        break;
    case SUBSTEPS: /* Shorter jumps, but a faster ball gets through again. */
        for (int i = 0; i < s->substeps; i++)
            move_then_test(s, dt / s->substeps, report);
        break;
    case EXACT: /* Tests the whole path, so no speed is too high. */
        sweep(s, dt, report);
        break;
    }
}

/* Fires shots with this very step function, from evenly spread distances within one step. */
static kado_chart chart(const kado_state *s, double dt)
{
    double speed = fabs(s->scene.ball.velocity.x);
    kado_chart result = {{"Gets through (%)", "すり抜ける割合 (%)"},
                         {"speed (px/s)", "速さ (px/s)"},
                         .x_max = speed > 8000 ? 64000 : 8000,
                         .y_max = 100,
                         .marker = speed};
    for (int i = 0; i < KADO_CHART_POINTS; i++)
        for (int shot = 0; shot < SHOTS; shot++) {
            double v = result.x_max * (i + 0.5) / KADO_CHART_POINTS, r = s->scene.ball.radius;
            kado_state trial = *s;
            trial.passed = 0;
            trial.scene.gravity = 0;
            trial.scene.ball = (kado_ball){
                {wall(s).min.x - r - v * dt * (shot + 0.5) / SHOTS, SIDE / 2}, {v, 0}, r};
            step(&trial, NULL, dt, NULL);
            result.bars[i] += trial.passed > 0 ? 100.0 / SHOTS : 0;
        }
    return result;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_ball ball = s->scene.ball;
    kado_vec2 path[] = {s->sweep[0], s->sweep[1], ball.position};
    kado_draw_box(canvas, (kado_aabb){{wall(s).min.x, 0}, {wall(s).max.x, SIDE}},
                  kado_fill(KADO_GRAY));
    for (int i = 0; i < 2 && s->method == EXACT && s->has_swept; i++)
        kado_draw_sweep(canvas, (kado_circle){path[i], ball.radius}, kado_sub(path[i + 1], path[i]),
                        kado_tint(KADO_ACCENT, 0.3));
    if (s->passed > 0) {
        for (int i = 0; i < 2; i++)
            kado_draw_circle(canvas, (kado_circle){s->jump[i], ball.radius},
                             kado_stroke(KADO_PURPLE, 2.5));
        kado_draw_arrow(canvas, s->jump[0], s->jump[1], kado_stroke(KADO_PURPLE, 2));
        kado_draw_label(canvas, (kado_vec2){WALL_X, s->jump[1].y - ball.radius - 16}, KADO_PURPLE,
                        (kado_text){"through in one step", "1 ステップですり抜けた"},
                        KADO_NO_NUMBERS);
    }
    scene_draw(&s->scene, s->method != EXACT && s->scene.restitution < 1, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "tunneling", .number = 10,
    .title = {"Tunneling", "すり抜け"},
    .question = {"How did it get through the wall?", "どうして壁を通り抜けた?"},
    .controls = SCENE_CONTROLS,
    .field = {SIDE, SIDE},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [STEPPED] = {"stepped", {"Stepped", "ステップごと"},
                         {"Tests only where the ball lands, and never the way there.",
                          "動いたあとの位置だけを調べ、途中の道すじは調べません。"}, .wrong = true},
            [SUBSTEPS] = {"substeps", {"Substeps", "細かく分ける"},
                          .note = {"Cuts each step into parts. That only raises the speed limit.",
                                   "ステップを分割します。すり抜け始める速さが上がるだけです。"}},
            [EXACT] = SCENE_EXACT}},
        {"thickness", {"Wall thickness", "壁の厚さ"}, "px", KADO_AT(thickness),
         .min = 1, .max = 60, .initial = 10, .timing = KADO_RESTARTS},
        {"substeps", {"Substeps", "分割数"}, .at = KADO_AT(substeps),
         .min = 2, .max = 32, .initial = 4},
        SCENE_PARAMS(/* at */ 47, 40, /* v */ 1500, 150, /* r */ 5, /* g */ 0,
                     /* top speed */ 60000),
    },
    .probes = {SCENE_PROBES, {"passed", {"Got through", "すり抜け"}, .at = KADO_AT(passed)}},
    .presets = {{{"Bullet", "弾丸の速さ"}, "vx=59000"}},
    .compare = "method=stepped,exact",
    .picture_step = 48,
    .size = sizeof(kado_state), .step = step, .draw = draw, .chart = chart,
};
// clang-format on
