/* Bouncing ball: a step, the picture, and the lesson's tables. The methods are in rules.c. */
#include "bouncing_ball.h"

struct kado_state {
    Scene scene; /* must come first */
    Method method;
};

static void bounce(Ball *b, Method method)
{
    if (b->e < 1 && method == ALWAYS_FLIP)
        always_flip_softly(b);
    else if (b->e < 1)
        bounce_softly(b, method == EDGE ? b->r : 0);
    else if (method == EDGE)
        bounce_at_edge(b);
    else if (method == CENTER)
        bounce_at_center(b);
    else
        always_flip(b);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Ball *b = &s->scene.ball, before = *b;
    if (s->method == EXACT) {
        kado_flight flight = room_fly(b, dt);
        s->scene.bounces += flight.bounces;
        explain_flight_by_components(report, before, flight, dt);
        return;
    }
    if (b->g == 0) {
        move_straight(b, dt);
        explain_straight_move(report, before, *b, dt);
    } else { /* lesson 2 explains this step */
        room_move(b, dt);
        kado_explain_move(report, core_ball(before), core_ball(*b), dt);
    }

    Ball arriving = *b;
    bounce(b, s->method);
    int bounces = turned(arriving.vx, b->vx) + turned(arriving.vy, b->vy);
    s->scene.bounces += bounces;
    if (bounces > 0)
        kado_report_event(report, KADO_EVENT_BOUNCE);
    if (b->e < 1)
        explain_speed_loss(report, s->method, arriving, *b);
    else
        explain_wall_tests(report, s->method, arriving, *b);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    Ball ball = s->scene.ball;
    if (s->method != CENTER) {
        kado_aabb limit = kado_aabb_grown(ROOM, -ball.r);
        kado_draw_box(canvas, limit, kado_dashes(KADO_GRAY));
        kado_draw_label(
            canvas, (kado_vec2){WIDTH / 2, limit.min.y + 18}, KADO_GRAY,
            (kado_text){"centre on this line: touching", "中心がこの線上なら壁に接する"},
            KADO_NO_NUMBERS);
    }
    draw_ball(ball, canvas);
    if ((s->method == EDGE || s->method == CENTER) && ball.e < 1)
        draw_push_warning(ball, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "bouncing-ball", .number = 1,
    .title = {"Bouncing ball", "はね返るボール"},
    .question = {"How does a ball know about the wall?", "ボールはどうやって壁に気づく?"},
    .controls = SCENE_CONTROLS,
    .field = {WIDTH, HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EDGE] = {"edge", {"Edge", "ふちで判定"},
                      .note = {"Turns back if its edge is past a wall that it is moving toward.",
                               "ふちが壁を越え、まだ壁に向かっていれば向きを変えます。"}},
            [CENTER] = {"center", {"Centre", "中心で判定"},
                        {"Tests the centre, so half the ball sinks into the wall.",
                         "中心だけを調べるので、ボールの半分が壁にめり込みます。"}, .wrong = true},
            [ALWAYS_FLIP] = {"always-flip", {"Always flip", "いつも反転"},
                             {"Flips whenever it overlaps, so it can tremble in the wall.",
                              "重なるたびに反転するので、壁の中で震えることがあります。"},
                             .wrong = true},
            [EXACT] = EXACT_CHOICE}},
        {GRAVITY, .initial = 0},
        {RESTITUTION, .initial = 1},
        {RADIUS, .initial = 10, .featured = true},
        {START_X, .initial = 100},
        {START_Y, .initial = 100},
        {START_VX, .min = -10000, .max = 10000, .initial = 180},
        {START_VY, .min = -10000, .max = 10000, .initial = 120},
    },
    .probes = {SCENE_PROBES},
    .presets = {{{"Stuck in the wall", "壁にはまる"}, "method=always-flip x=5 vx=180 radius=10"}},
    .plots = {"x"},
    .compare = "method=center,edge", .opens_compared = true, .opens_explained = true,
    .opens_with = "radius=40",
    .picture_step = 215,
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
