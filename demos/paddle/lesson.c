/* Paddle: a step, the picture, and the lesson's tables. The methods are in rules.c. */
#include "paddle.h"

#define PADDLE_WIDTH 100.0 /* px */
#define KEY_SPEED 400.0    /* px/s */
#define TOP_SPEED 1500.0   /* px/s: the exact paddle gives the ball its speed, so that is limited */
#define HIT_SHOWN 0.6      /* s for which the side that was hit stays lit */

typedef enum { FOUR_SIDES, EIGHT_REGIONS, EXACT } Method;
typedef enum { NEAREST_FACE, IGNORE } Inside;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    Inside inside;
    bool taken; /* the player has moved it */
    double paddle_x;
    Hit hit;           /* the last one off the paddle */
    kado_vec2 hit_way; /* from the paddle's middle to the ball then */
    double hit_age;    /* s */
};

static Box paddle(const kado_state *s)
{
    Box moved = {s->paddle_x - PADDLE_WIDTH / 2, RECTANGLE.top, s->paddle_x + PADDLE_WIDTH / 2,
                 RECTANGLE.bottom};
    return s->taken ? moved : RECTANGLE;
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->paddle_x = (RECTANGLE.left + RECTANGLE.right) / 2;
}

static void remember_hit(kado_state *s, Hit hit, kado_vec2 center)
{
    s->hit = hit;
    s->hit_way = kado_sub(center, kado_aabb_center(core_box(paddle(s))));
    s->hit_age = 0;
}

static Hit bounce_off_paddle(kado_state *s, kado_report *report)
{
    Ball *b = &s->scene.ball, before = *b;
    Box box = paddle(s);
    if (s->method == FOUR_SIDES) {
        Hit hit = bounce_by_four_sides(b, box);
        explain_four_sides(report, box, before, *b, hit);
        return hit;
    }
    bool inside = region_of_center(b, box) == KADO_INSIDE;
    Hit hit = inside && s->inside == NEAREST_FACE ? bounce_from_inside(b, box)
                                                  : bounce_by_eight_regions(b, box);
    if (inside && s->inside == IGNORE)
        explain_ignored_center(report, box, *b);
    else
        explain_regions(report, box, before, *b, hit);
    return hit;
}

static void move_then_test(kado_state *s, double dt, kado_report *report)
{
    Ball *b = &s->scene.ball, before = *b;
    room_move(b, dt);
    kado_explain_move(report, core_ball(before), core_ball(*b), dt);
    WallHits walls = room_bounce_off_walls(b);
    explain_walls_by_components(report, walls);

    Hit hit = bounce_off_paddle(s, report);
    s->scene.bounces += walls.count + hit_count(hit);
    if (hit_count(hit) > 0) {
        kado_report_event(report, KADO_EVENT_BOUNCE);
        remember_hit(s, hit, core_ball(*b).position);
    }
}

static void fly(kado_state *s, double speed, double dt, kado_report *report)
{
    Ball before = s->scene.ball;
    kado_aabb box = core_box(paddle(s));
    kado_flight flight = room_fly_with_box(&s->scene.ball, box, speed, dt);
    s->paddle_x += flight.paddle.min.x - box.min.x;
    s->scene.bounces += flight.bounces;
    explain_flight_by_components(report, before, flight, dt);

    kado_vec2 n = flight.last.normal;
    if (room_flight_ended_on_box(flight)) {
        Hit hit = {n.x == -1, n.x == 1, n.y == -1, n.y == 1, .corner = n.x != 0 && n.y != 0};
        remember_hit(s, hit, flight.last.center);
    }
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    double push = kado_steering(input).x;
    double goal = kado_clamp(
        input->pointing ? input->pointer.x : s->paddle_x + push * KEY_SPEED * dt, 0, WIDTH);
    s->taken |= input->pointing || push != 0;
    s->hit_age += dt;
    if (s->method == EXACT) {
        fly(s, kado_clamp((goal - s->paddle_x) / dt, -TOP_SPEED, TOP_SPEED), dt, report);
    } else {
        s->paddle_x = goal;
        move_then_test(s, dt, report);
    }
}

static kado_input autoplay(const kado_state *s, double dt)
{
    double gap = s->scene.ball.x - s->paddle_x;
    double x = s->paddle_x + kado_clamp(gap, -KEY_SPEED * dt, KEY_SPEED * dt);
    return (kado_input){.pointer = {x, RECTANGLE.top}, .pointing = true};
}

/* Lights the sides, or the corner, that the method says were hit, and names them. */
static void draw_hit(const kado_state *s, kado_canvas *canvas)
{
    Box box = paddle(s);
    Hit hit = s->hit;
    kado_pen pen = kado_stroke(KADO_ACCENT, 7);
    kado_vec2 top_left = {box.left, box.top}, top_right = {box.right, box.top};
    kado_vec2 bottom_left = {box.left, box.bottom}, bottom_right = {box.right, box.bottom};
    kado_vec2 middle = kado_aabb_center(core_box(box));
    kado_vec2 nearest = kado_nearest_point(kado_add(middle, s->hit_way), core_box(box));
    if (hit.left)
        kado_draw_line(canvas, top_left, bottom_left, pen);
    if (hit.right)
        kado_draw_line(canvas, top_right, bottom_right, pen);
    if (hit.top)
        kado_draw_line(canvas, top_left, top_right, pen);
    if (hit.bottom)
        kado_draw_line(canvas, bottom_left, bottom_right, pen);
    if (hit.corner)
        kado_draw_circle(canvas, (kado_circle){nearest, 5}, kado_fill(KADO_ACCENT));

    kado_text name = hit.corner           ? (kado_text){"a corner", "角"}
                     : hit_count(hit) > 1 ? (kado_text){"two sides at once!", "2 辺に同時に衝突!"}
                     : hit.left           ? (kado_text){"the left side", "左の辺"}
                     : hit.right          ? (kado_text){"the right side", "右の辺"}
                     : hit.top            ? (kado_text){"the top", "上の辺"}
                                          : (kado_text){"the bottom", "下の辺"};
    kado_draw_label(canvas, (kado_vec2){middle.x, box.bottom + 22}, KADO_ACCENT, name,
                    KADO_NO_NUMBERS);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text speed_ignored = {"The paddle's speed is ignored",
                                            "パドルの速度は考えない"};
    Ball ball = s->scene.ball;
    if (s->method == EIGHT_REGIONS)
        draw_regions(ball, core_box(paddle(s)), canvas);
    kado_draw_box(canvas, core_box(paddle(s)), kado_fill(KADO_GRAY));
    if (hit_count(s->hit) > 0 && s->hit_age < HIT_SHOWN)
        draw_hit(s, canvas);
    draw_ball(ball, canvas);
    if (s->method == FOUR_SIDES)
        kado_draw_box(canvas, kado_circle_bounds(core_circle(ball)), kado_stroke(KADO_ACCENT, 1.5));
    if (s->method != EXACT && ball.e < 1)
        draw_push_warning(ball, canvas);
    if (s->taken && s->method != EXACT)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, 340}, KADO_GRAY, speed_ignored,
                        KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "paddle", .number = 3,
    .title = {"Paddle", "パドル"},
    .question = {"Which side did it hit?", "どの辺に当たった?"},
    .controls = {"The mouse moves the paddle. On a keyboard, use ← →. While paused, drag the ball or its arrow.",
                 "マウスでパドルを動かします。キーボードでは ← → を使います。一時停止中はボールや矢印をドラッグできます。"},
    .field = {WIDTH, HEIGHT}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [FOUR_SIDES] = FOUR_SIDES_CHOICE,
            [EIGHT_REGIONS] = EIGHT_REGIONS_CHOICE,
            [EXACT] = EXACT_CHOICE}},
        {"inside", {"Eight regions: centre inside", "8 領域: 中心が内側のとき"},
         .at = KADO_AT(inside), .choices = {
            [NEAREST_FACE] = {"nearest-face", .label = {"Nearest face", "最も近い辺から出す"}},
            [IGNORE] = {"ignore", {"Ignore it", "何もしない"},
                        {"Forgets the ninth case, so a fast ball can fall through.",
                         "9 つ目の場合を忘れると、速いボールが通り抜けることがあります。"}, .wrong = true}}},
        {GRAVITY, .initial = 1800},
        {RESTITUTION, .initial = 1},
        {RADIUS, .initial = 10},
        {START_X, .initial = 100},
        {START_Y, .initial = 100},
        {START_VX, .min = -10000, .max = 10000, .initial = 180},
        {START_VY, .min = -10000, .max = 10000, .initial = 120},
    },
    .probes = {SCENE_PROBES,
               {"paddle_x", {"Paddle x", "パドルの x"}, "px", .at = KADO_AT(paddle_x)}},
    .presets = {{{"Fall through", "通り抜ける"},
                 "method=eight-regions inside=ignore x=225 y=100 vx=0 vy=675"}},
    .plots = {"energy"},
    .compare = "method=four-sides,eight-regions", .opens_compared = true,
    /* Its second landing is on the top, but so near the end that the square reaches two sides. */
    .opens_with = "radius=20 gravity=600 x=194 y=60 vx=120 vy=0",
    .picture_step = 75,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw, .autoplay = autoplay,
};
// clang-format on
