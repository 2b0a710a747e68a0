/* A step, the chart, the picture, and the lesson's tables. The methods are in rules.c. */
#include "tunneling.h"

#include <math.h>

enum { SHOTS = 40 }; /* at each speed of the chart */

typedef enum { STEPPED, SUBSTEPS, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    int substeps;
    double thickness; /* px */
    int passed;
    bool has_swept, has_jumped; /* since a setting last changed */
    kado_vec2 sweep[2];         /* where the step's path began, and where it last turned */
    kado_vec2 jump[2];          /* where the ball was just before and after it last got through */
};

static kado_aabb wall(const kado_state *s)
{
    return kado_aabb_around((kado_vec2){WALL_X, HEIGHT / 2}, (kado_vec2){s->thickness, 1e7});
}

static bool count_passing(kado_state *s, kado_vec2 from, kado_report *report)
{
    kado_vec2 to = core_ball(s->scene.ball).position;
    if (!got_through(from, to, wall(s)))
        return false;
    s->passed++;
    s->has_jumped = true;
    s->jump[0] = from;
    s->jump[1] = to;
    kado_report_event(report, KADO_EVENT_BREAK);
    return true;
}

static void take_substeps(kado_state *s, int count, double dt, kado_report *report)
{
    Ball *b = &s->scene.ball;
    bool eventful = false;
    for (int i = 1; i <= count; i++) {
        Substep substep = move_then_test_wall(b, wall(s), dt / count);
        bool through = count_passing(s, substep.from, report);
        s->scene.bounces += substep.walls.count + substep.stopped;
        eventful |= substep.walls.count > 0 || substep.stopped || through;

        explain_walls_by_normals(report, substep.walls);
        if (substep.stopped)
            kado_report_reflection(report, substep.bounce);
        else if (through || (i == count && !eventful))
            explain_miss(report, substep.from, *b, wall(s));
    }
}

static void sweep(kado_state *s, double dt, kado_report *report)
{
    Ball before = s->scene.ball;
    kado_vec2 from = {before.x, before.y};
    kado_flight flight = sweep_to_wall(&s->scene.ball, wall(s), dt);
    s->scene.bounces += flight.bounces;
    s->has_swept = true;
    s->sweep[1] = flight.bounces > 0 ? flight.last.center : from;
    s->sweep[0] = flight.bounces > 1 ? flight.last.center : from;
    count_passing(s, from, report);
    explain_flight_by_normals(report, before, flight, dt);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    if (s->method == EXACT)
        sweep(s, dt, report);
    else
        take_substeps(s, s->method == SUBSTEPS ? s->substeps : 1, dt, report);
}

/* When a setting changes, the marks are no longer drawn: the old settings made them. */
static void forget_marks(kado_state *s, kado_report *report)
{
    (void)report;
    s->has_swept = s->has_jumped = false;
}

/* A ball is stopped only if it lands between first touching the wall and the wall's middle. If it
 * moves no further than that between two tests, none gets through. */
static double share_in_theory(const kado_state *s, double move)
{
    double catching = s->scene.ball.r + s->thickness / 2;
    return s->method == EXACT ? 0 : fmax(0, 1 - catching / move);
}

/* Fires shots with this very step function, from evenly spread distances within one (sub)step. */
static kado_chart chart(const kado_state *s, double dt)
{
    Ball ball = s->scene.ball;
    double speed = fabs(ball.vx), between_tests = s->method == SUBSTEPS ? dt / s->substeps : dt;
    kado_chart result = {{"Gets through (%)", "すり抜ける割合 (%)"},
                         {"speed (px/s)", "速さ (px/s)"},
                         .x_max = speed > 8000 ? 64000 : 8000,
                         .y_max = 100,
                         .marker = speed};
    for (int i = 0; i < KADO_CHART_POINTS; i++) {
        double v = result.x_max * (i + 0.5) / KADO_CHART_POINTS;
        result.theory[i] = 100 * share_in_theory(s, v * between_tests);
        for (int shot = 0; shot < SHOTS; shot++) {
            double x = wall(s).min.x - ball.r - v * between_tests * (shot + 0.5) / SHOTS;
            kado_state trial = *s;
            trial.passed = 0;
            trial.substeps = 1;
            trial.scene.ball = (Ball){.x = x, .y = HEIGHT / 2, .vx = v, .r = ball.r, .e = ball.e};
            step(&trial, NULL, between_tests, NULL);
            result.bars[i] += trial.passed > 0 ? 100.0 / SHOTS : 0;
        }
    }
    return result;
}

static void draw_jump(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text in_a_step = {"through in one step", "1 ステップですり抜けた"};
    static const kado_text in_a_substep = {"through in one substep", "1 サブステップですり抜けた"};
    double r = s->scene.ball.r;
    for (int i = 0; i < 2; i++)
        kado_draw_circle(canvas, (kado_circle){s->jump[i], r}, kado_stroke(KADO_PURPLE, 2.5));
    kado_draw_arrow(canvas, s->jump[0], s->jump[1], kado_stroke(KADO_PURPLE, 2));
    kado_draw_label(canvas, (kado_vec2){WALL_X, s->jump[1].y - r - 16}, KADO_PURPLE,
                    s->method == SUBSTEPS ? in_a_substep : in_a_step, KADO_NO_NUMBERS);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    Ball ball = s->scene.ball;
    kado_vec2 path[] = {s->sweep[0], s->sweep[1], {ball.x, ball.y}};
    kado_draw_box(canvas, (kado_aabb){{wall(s).min.x, 0}, {wall(s).max.x, HEIGHT}},
                  kado_fill(KADO_GRAY));
    for (int i = 0; i < 2 && s->has_swept; i++)
        kado_draw_sweep(canvas, (kado_circle){path[i], ball.r}, kado_sub(path[i + 1], path[i]),
                        kado_tint(KADO_ACCENT, 0.3));
    if (s->has_jumped)
        draw_jump(s, canvas);
    draw_ball(ball, canvas);
    if (s->method != EXACT && ball.e < 1)
        draw_push_warning(ball, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "tunneling", .number = 10,
    .title = {"Tunneling", "トンネリング"},
    .question = {"How did it get through the wall?", "どうして壁を通り抜けた?"},
    .controls = SCENE_CONTROLS,
    .field = {WIDTH, HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [STEPPED] = {"stepped", {"Stepped", "ステップごと"},
                         {"Tests only where the ball lands, and never the way there.",
                          "移動後の位置だけを調べ、途中の経路は調べません。"}, .wrong = true},
            [SUBSTEPS] = {"substeps", {"Substeps", "サブステップ"},
                          .note = {"Cuts each step into parts. A faster ball still gets through.",
                                   "ステップを分割します。もっと速いボールは、やはりすり抜けます。"}},
            [EXACT] = EXACT_CHOICE}},
        {"thickness", {"Wall thickness", "壁の厚さ"}, "px", KADO_AT(thickness),
         .min = 1, .max = 60, .initial = 10, .timing = KADO_RESTARTS},
        {"substeps", {"Substeps", "分割数"}, .at = KADO_AT(substeps),
         .min = 2, .max = 32, .initial = 4},
        {GRAVITY, .initial = 0},
        {RESTITUTION, .initial = 1},
        {RADIUS, .initial = 5},
        {START_X, .initial = 47},
        {START_Y, .initial = 40},
        {START_VX, .min = -60000, .max = 60000, .initial = 1500, .featured = true},
        {START_VY, .min = -60000, .max = 60000, .initial = 150},
    },
    .probes = {SCENE_PROBES, {"passed", {"Got through", "すり抜けた回数"}, .at = KADO_AT(passed)}},
    .presets = {{{"Bullet", "弾丸の速さ"}, "vx=59000"}},
    .compare = "method=stepped,exact", .opens_compared = true,
    .picture_step = 48,
    .size = sizeof(kado_state), .refresh = forget_marks, .step = step, .draw = draw, .chart = chart,
};
// clang-format on
