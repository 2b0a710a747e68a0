/* Gravity: why a ball stepped with Euler's method bounces higher every time. */
#include "common/scene.h"

typedef enum { EULER, CONSTANT_ACCELERATION, SEMI_IMPLICIT, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    kado_ball truth;   /* where a perfectly elastic ball really would be */
    kado_ball left_at; /* the ball after the last step */
};

static const kado_formula OLD_VELOCITY = {
    {"new y = y + vy·Δt\n= {} {+}\n= {}", "次の y = y + vy·Δt\n= {} {+}\n= {}"}, "kado_step_euler"};
static const kado_formula NEW_VELOCITY = {
    {"new y = y + (new vy)·Δt\n= {} {+}\n= {}", "次の y = y + (次の vy)·Δt\n= {} {+}\n= {}"},
    "kado_step_semi_implicit"};

/* Called at the start, and when a parameter changes: the ball may have been moved by hand. */
static void refresh(kado_state *s, kado_report *report)
{
    (void)report;
    kado_ball ball = s->scene.ball;
    if (kado_distance(ball.position, s->left_at.position) +
            kado_distance(ball.velocity, s->left_at.velocity) >
        0)
        s->truth = s->left_at = ball;
    s->truth.radius = ball.radius;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Scene *scene = &s->scene;
    kado_ball old = scene->ball, *ball = &scene->ball;
    kado_vec2 gravity = {0, scene->gravity};

    switch (s->method) {
    case EULER: /* Ignores the speed gained during the step, so it always lands too high. */
        *ball = kado_step_euler(old, gravity, dt);
        kado_explain(report, &OLD_VELOCITY,
                     KADO_NUMBERS(old.position.y, old.velocity.y * dt, ball->position.y));
        break;
    case SEMI_IMPLICIT: /* Counts all of that speed, so it always lands too low. */
        *ball = kado_step_semi_implicit(old, gravity, dt);
        kado_explain(report, &NEW_VELOCITY,
                     KADO_NUMBERS(old.position.y, ball->velocity.y * dt, ball->position.y));
        break;
    case CONSTANT_ACCELERATION: /* Counts half of it, which is right. */
        scene_move(scene, dt, report);
        break;
    case EXACT: /* The same, and finds the wall on the way instead of afterwards. */
        scene_fly(scene, NULL, (kado_vec2){0, 0}, dt, report);
        break;
    }
    if (s->method != EXACT)
        scene_bounce_off_walls(scene, ball->radius, s->method == SEMI_IMPLICIT, report);
    s->truth = kado_fly(s->truth, (kado_room){ROOM, gravity, .restitution = 1}, dt).ball;
    s->left_at = *ball;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    bool pushed = s->method == SEMI_IMPLICIT || (s->method != EXACT && s->scene.restitution < 1);
    scene_draw(&s->scene, pushed, canvas);

    /* At the top all of the upward speed has become height: ½vy² = g·h. */
    double g = s->scene.gravity, vy = s->truth.velocity.y;
    double peak = g > 0 ? s->truth.position.y - vy * vy / (2 * g) : 0;
    if (peak > 0) {
        kado_draw_line(canvas, (kado_vec2){0, peak}, (kado_vec2){SIDE, peak},
                       kado_dashes(KADO_GRAY));
        kado_draw_label(canvas, (kado_vec2){0, peak + 16}, KADO_GRAY,
                        (kado_text){"true peak", "本当の最高点"}, KADO_NO_NUMBERS);
    }
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "gravity", .number = 2,
    .title = {"Gravity", "重力"},
    .question = {"Why does it bounce higher every time?", "なぜ、はずむたびに高くなる?"},
    .controls = SCENE_CONTROLS,
    .field = {SIDE, SIDE},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [EULER] = {"euler", {"Euler", "オイラー法"},
                       {"Moves with the old velocity, so every step gains a little energy.",
                        "古い速度で動かすので、ステップごとにエネルギーが少し増えます。"},
                       .wrong = true},
            [CONSTANT_ACCELERATION] = {"constant-acceleration",
                       {"Constant acceleration", "等加速度の式"},
                       .note = {"Adds ½g·Δt². It keeps its energy, but dips into the floor.",
                                "½g·Δt² を加えます。エネルギーは保たれますが、床にめり込みます。"}},
            [SEMI_IMPLICIT] = {"semi-implicit", {"Semi-implicit", "半陰的オイラー法"},
                       .note = {"Updates the velocity first, as most engines do.",
                                "先に速度を更新します。多くの物理エンジンのやり方です。"}},
            [EXACT] = SCENE_EXACT}},
        SCENE_PARAMS(/* at */ 100, 100, /* v */ 180, 120, /* r */ 10, /* g */ 1800,
                     /* top speed */ 10000),
    },
    .probes = {SCENE_PROBES},
    .plots = {"energy"},
    .compare = "method=euler,constant-acceleration", .opens_compared = true,
    .opens_explained = true,
    .picture_step = 300,
    .size = sizeof(kado_state), .refresh = refresh, .step = step, .draw = draw,
};
// clang-format on
