/* Vectors: dragging, walking, and the lesson's tables. The mathematics is in rules.c. */
#include "vectors.h"

#include <math.h>

#define HAND_SPEED 0.7 /* rad/s */

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->walker = (kado_ball){.position = ORIGIN, .radius = WALKER_RADIUS};
    s->rival = s->walker;
    s->hand = kado_direction((kado_vec2){0, 0}, s->scene == LENGTH ? s->a : s->b);
}

static void steer(kado_state *s)
{
    kado_vec2 keys = s->scene == WALK ? s->keys : (kado_vec2){0, 0};
    s->walker.velocity = s->method == RAW ? walk_raw(keys) : walk_normalized(keys);
    s->rival.velocity = s->method == RAW ? walk_normalized(keys) : walk_raw(keys);
}

static void refresh(kado_state *s, kado_report *report)
{
    steer(s);
    vectors_explain(s, report);
}

/* A press takes hold of the nearer tip. It moves to whole numbers, which are easy to work with. */
static void drag(kado_state *s, const kado_input *input)
{
    if (!input->pointing || !(input->held || input->pressed)) {
        s->grip = HOLDING_NOTHING;
        return;
    }
    kado_vec2 tip = {round(kado_clamp(input->pointer.x - ORIGIN.x, -REACH, REACH)),
                     round(kado_clamp(input->pointer.y - ORIGIN.y, -REACH, REACH))};
    if (s->grip == HOLDING_NOTHING || input->pressed) {
        bool a_is_nearer = kado_distance(tip, s->a) < kado_distance(tip, s->b);
        s->grip = a_is_nearer || s->scene == LENGTH ? HOLDING_A : HOLDING_B;
    }
    if (s->grip == HOLDING_A)
        s->a = tip;
    else
        s->b = tip;
}

static kado_vec2 walked(kado_vec2 from, kado_vec2 velocity, double dt)
{
    kado_aabb field = {{0, 0}, {FIELD_SIDE, FIELD_SIDE}};
    return kado_nearest_point(kado_add_scaled(from, velocity, dt),
                              kado_aabb_grown(field, -WALKER_RADIUS));
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->keys = kado_steering(input);
    steer(s);
    if (s->scene == WALK) {
        s->walker.position = walked(s->walker.position, s->walker.velocity, dt);
        s->rival.position = walked(s->rival.position, s->rival.velocity, dt);
    } else {
        drag(s, input);
    }
    s->time += dt;
    s->hand = unit_of(kado_add_scaled(s->hand, kado_perpendicular(s->hand), HAND_SPEED * dt));
    vectors_explain(s, report);
}

/* In Walk, the built-in player goes out for a second and comes back, in each direction in turn. In
 * the other scenes it turns an arrow round. */
static kado_input autoplay(const kado_state *s, double dt)
{
    static const kado_vec2 ways[] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                     {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    if (s->scene == WALK) {
        int64_t second = (int64_t)(s->time + dt / 2);
        kado_vec2 way = ways[second / 2 % 8];
        return (kado_input){.arrows = second % 2 ? kado_sub((kado_vec2){0, 0}, way) : way};
    }
    double length = s->scene == LENGTH ? 130 : 50; /* as a and b begin */
    return (kado_input){
        .pointer = kado_add_scaled(ORIGIN, s->hand, length), .pointing = true, .held = true};
}

static kado_circle focus(const kado_state *s)
{
    return s->scene == WALK ? kado_ball_circle(s->walker) : (kado_circle){ORIGIN, 1};
}

static double read_dot(const kado_state *s)
{
    return dot_of(s->a, s->b);
}

static double read_cross(const kado_state *s)
{
    return cross_of(s->a, s->b);
}

static double read_length(const kado_state *s)
{
    return length_of(s->a);
}

static double read_speed(const kado_state *s)
{
    return length_of(s->walker.velocity);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "vectors", .number = 13,
    .title = {"Vectors", "ベクトル"},
    .question = {"Why is the diagonal faster?", "なぜ、斜めに進むと速い?"},
    .controls = {"Drag an arrow's tip. In Walk, steer with the arrow keys.",
                 "矢印の先をドラッグします。「歩く」では矢印キーで動かします。"},
    .field = {FIELD_SIDE, FIELD_SIDE},
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"scene", {"Scene", "場面"}, .at = KADO_AT(scene), .featured = true, .choices = {
            [DOT] = {"dot", .label = {"Dot product", "内積"}},
            [SUM] = {"sum", .label = {"Sum", "和"}},
            [LENGTH] = {"length", .label = {"Length", "大きさ"}},
            [REFLECT] = {"reflect", .label = {"Reflect", "反射"}},
            [WALK] = {"walk", .label = {"Walk", "歩く"}}}},
        {"method", {"Way of walking", "歩き方"}, .at = KADO_AT(method), .featured = true,
         .choices = {
            [NORMALIZED] = {"normalized", {"Normalized", "正規化する"},
                            .note = {"Walks along the keys' unit vector: 120 px/s in any direction.",
                                     "キーの向きの単位ベクトルを使うので、どの向きにも 120 px/s です。"}},
            [RAW] = {"raw", {"Raw keys", "そのまま"},
                     {"Walks at 120 px/s on each axis, so a diagonal is 41 % faster.",
                      "各軸に 120 px/s で進むので、斜めでは 41 % 速くなります。"}, .wrong = true}}},
        {"ax", {"a's x", "a の x 成分"}, "px", KADO_AT(a.x), -REACH, REACH, .initial = 120},
        {"ay", {"a's y", "a の y 成分"}, "px", KADO_AT(a.y), -REACH, REACH, .initial = 50},
        {"bx", {"b's x", "b の x 成分"}, "px", KADO_AT(b.x), -REACH, REACH, .initial = 30},
        {"by", {"b's y", "b の y 成分"}, "px", KADO_AT(b.y), -REACH, REACH, .initial = 40},
    },
    .probes = {
        {"dot", KADO_SYMBOLS("a·b"), "px²", .read = read_dot},
        {"cross", KADO_SYMBOLS("a×b"), "px²", .read = read_cross},
        {"length_a", KADO_SYMBOLS("|a|"), "px", .read = read_length},
        {"speed", {"Speed", "速さ"}, "px/s", .read = read_speed},
        {"x", {"Walker's x", "位置 x"}, "px", .at = KADO_AT(walker.position.x)},
        {"y", {"Walker's y", "位置 y"}, "px", .at = KADO_AT(walker.position.y)},
    },
    .presets = {{{"Right angle", "垂直にする"}, "scene=dot ax=120 ay=50 bx=-25 by=60"}},
    .plots = {"speed"},
    .compare = "method=raw,normalized",
    .opens_with = "scene=walk", .opens_autoplayed = true, .opens_explained = true,
    .picture_step = 20,
    .size = sizeof(kado_state), .start = start, .refresh = refresh, .step = step,
    .draw = vectors_draw, .autoplay = autoplay, .focus = focus,
};
// clang-format on
