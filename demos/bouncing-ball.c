/* Bouncing ball: how a ball that only ever moves in steps finds out about the wall. */
#include "common/scene.h"

typedef enum { EDGE, CENTER, ALWAYS_FLIP, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
};

static const kado_formula FLIP = {{"In the wall, so flip\nv = ({}, {})\nv' = ({}, {})",
                                   "壁に重なったので反転\nv = ({}, {})\nv' = ({}, {})"},
                                  "always_flip"};

/* Never asks which way the ball is going, so it also turns back one that was on its way out. */
static void always_flip(Scene *scene, kado_report *report)
{
    kado_ball *ball = &scene->ball;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_contact wall =
            kado_collide_circle_wall(kado_ball_circle(*ball), kado_aabb_wall(ROOM, side));
        if (wall.depth <= 0)
            continue;
        kado_vec2 old = ball->velocity;
        *(side <= KADO_RIGHT ? &ball->velocity.x : &ball->velocity.y) *= -scene->restitution;
        scene->bounces++;
        kado_report_event(report, KADO_EVENT_BOUNCE);
        kado_explain(report, &FLIP, KADO_NUMBERS(old.x, old.y, ball->velocity.x, ball->velocity.y));
    }
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Scene *scene = &s->scene;
    switch (s->method) {
    case EDGE:
        scene_move(scene, dt, report);
        scene_bounce_off_walls(scene, scene->ball.radius, false, report);
        break;
    case CENTER: /* Forgets the radius, so half the ball sinks in. */
        scene_move(scene, dt, report);
        scene_bounce_off_walls(scene, 0, false, report);
        break;
    case ALWAYS_FLIP:
        scene_move(scene, dt, report);
        always_flip(scene, report);
        break;
    case EXACT:
        scene_fly(scene, NULL, (kado_vec2){0, 0}, dt, report);
        break;
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    const Scene *scene = &s->scene;
    if (s->method != CENTER) {
        kado_aabb limit = kado_aabb_grown(ROOM, -scene->ball.radius);
        kado_draw_box(canvas, limit, kado_dashes(KADO_GRAY));
        kado_draw_label(canvas, (kado_vec2){SIDE / 2, limit.min.y + 34}, KADO_GRAY,
                        (kado_text){"the centre turns at this line", "中心はこの線で折り返す"},
                        KADO_NO_NUMBERS);
    }
    scene_draw(scene, s->method != EXACT && s->method != ALWAYS_FLIP && scene->restitution < 1,
               canvas);
    kado_draw_circle(canvas, (kado_circle){scene->ball.position, scene->ball.radius / 5},
                     kado_fill(KADO_PAPER));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "bouncing-ball", .number = 1,
    .title = {"Bouncing ball", "はね返るボール"},
    .question = {"How does a ball know about the wall?", "ボールはどうやって壁に気づく?"},
    .controls = SCENE_CONTROLS,
    .field = {SIDE, SIDE},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [EDGE] = {"edge", {"Edge", "ふちで判定"},
                      .note = {"Turns back once its edge is past the wall, if it is heading out.",
                               "ふちが壁を越え、外へ向かっていれば向きを変えます。"}},
            [CENTER] = {"center", {"Centre", "中心で判定"},
                        {"Tests the centre, so half the ball sinks into the wall.",
                         "中心だけを調べるので、ボールの半分が壁にめり込みます。"}, .wrong = true},
            [ALWAYS_FLIP] = {"always-flip", {"Always flip", "いつも反転"},
                             {"Flips whenever it overlaps, so it can tremble in the wall.",
                              "重なるたびに反転するので、壁の中で震えることがあります。"},
                             .wrong = true},
            [EXACT] = SCENE_EXACT}},
        SCENE_PARAMS(/* at */ 100, 100, /* v */ 180, 120, /* r */ 10, /* g */ 0,
                     /* top speed */ 10000),
    },
    .probes = {SCENE_PROBES},
    .presets = {{{"Stuck in the wall", "壁にはまる"}, "method=always-flip x=5 vx=180 radius=10"}},
    .plots = {"x"},
    .compare = "method=center,edge",
    .picture_step = 215,
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
