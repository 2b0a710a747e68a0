/* Moving the shapes, and the tables. */
#include "hit_test.h"

#include <math.h>

#define MARGIN 4.0     /* px, so that some of A is always in sight */
#define KEY_SPEED 60.0 /* px/s */
#define TURN_AT 20.0   /* px from each side, for a drifting B */

static void refresh(kado_state *s, kado_report *report)
{
    s->distance = kado_distance(s->a, s->b);
    s->hit = hit_test_run(s);
    hit_test_explain(s, report);
}

static void drift(kado_state *s, double dt)
{
    if (s->b.x < TURN_AT || s->b.x > FIELD.max.x - TURN_AT)
        s->going_left = s->b.x > TURN_AT;
    s->b.x += (s->going_left ? -s->drift : s->drift) * dt;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_vec2 push = kado_steering(input);
    bool drifting = s->drift > 0 && !s->moved;
    s->moved |= input->pointing || kado_length(push) > 0;
    if (drifting)
        drift(s, dt);
    if (drifting && s->moved)
        s->b.x = round(s->b.x);

    /* A moves to whole pixels, so that it is easy to make the shapes just touch. */
    kado_vec2 whole = {round(input->pointer.x), round(input->pointer.y)};
    if (input->pointing && !s->pinned)
        s->a = kado_nearest_point(whole, kado_aabb_grown(FIELD, -MARGIN));
    s->pinned ^= input->pressed;
    s->b = kado_nearest_point(kado_add_scaled(s->b, push, KEY_SPEED * dt), FIELD);

    bool was_hit = s->hit;
    refresh(s, report);
    if (s->hit && !was_hit)
        kado_report_event(report, KADO_EVENT_BOUNCE);
}

/* The zoom follows the point halfway between A and B. */
static kado_circle focus(const kado_state *s)
{
    return (kado_circle){kado_scale(kado_add(s->a, s->b), 0.5), 1};
}

static kado_input autoplay(const kado_state *s, double dt)
{
    (void)dt;
    kado_vec2 way = s->distance > 1 ? kado_direction(s->a, s->b) : (kado_vec2){0, 0};
    return (kado_input){.pointer = kado_add(s->a, way), .pointing = true};
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "hit-test", .number = 7,
    .title = {"Hit test", "当たり判定"},
    .question = {"Are they touching?", "2 つは当たっている?"},
    .controls = {"The mouse moves A; a click pins it or frees it. The arrow keys move B.",
                 "マウスで A を、矢印キーで B を動かします。クリックで A を固定・解除します。"},
    .field = {160, 120}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"test", {"Test", "判定の方法"}, .at = KADO_AT(test), .featured = true, .choices = {
            [CIRCLES] = {"circles", .label = {"Circles", "円と円"}},
            [POINT] = {"point", .label = {"Point", "点と長方形"}},
            [CORNERS] = {"corners", {"Corners", "角だけ調べる"},
                         {"Misses two boxes that form a cross.", "十字に重なると見逃します。"},
                         .wrong = true},
            [BOXES] = {"boxes", .label = {"Boxes", "長方形どうし"}},
            [CIRCLE_BOX] = {"circle-box", .label = {"Circle and box", "円と長方形"}}}},
        {"touching", {"Just touching is a", "ちょうど接しているとき"}, .at = KADO_AT(touching),
         .featured = true,
         .choices = {[TOUCH_HITS] = {"hit", .label = {"Hit (≤)", "当たり (≤)"}},
                     [TOUCH_MISSES] = {"miss", .label = {"Miss (<)", "はずれ (<)"}}}},
        {"aw", {"Width of A", "A の幅"}, "px", KADO_AT(size_a.x),
         .min = 1, .max = 100, .initial = 8},
        {"ah", {"Height of A", "A の高さ"}, "px", KADO_AT(size_a.y),
         .min = 1, .max = 100, .initial = 8},
        {"bw", {"Width of B", "B の幅"}, "px", KADO_AT(size_b.x),
         .min = 1, .max = 100, .initial = 12},
        {"bh", {"Height of B", "B の高さ"}, "px", KADO_AT(size_b.y),
         .min = 1, .max = 100, .initial = 12},
        {"ax", {"x of A", "A の x"}, "px", KADO_AT(a.x),
         .min = 0, .max = 160, .initial = 110, .timing = KADO_PLACES},
        {"ay", {"y of A", "A の y"}, "px", KADO_AT(a.y),
         .min = 0, .max = 120, .initial = 90, .timing = KADO_PLACES},
        {"bx", {"x of B", "B の x"}, "px", KADO_AT(b.x),
         .min = 0, .max = 160, .initial = 30, .timing = KADO_PLACES},
        {"by", {"y of B", "B の y"}, "px", KADO_AT(b.y),
         .min = 0, .max = 120, .initial = 30, .timing = KADO_PLACES},
        {"drift", {"Drift of B", "B の往復の速さ"}, "px/s",
         KADO_AT(drift), .min = 0, .max = 60, .initial = 0},
    },
    .probes = {{"distance", {"Distance", "距離"}, "px", .at = KADO_AT(distance)},
               {"hit", {"Hit", "当たり"}, .at = KADO_AT(hit)}},
    .presets = {{{"A cross", "十字"},
                 "test=corners ax=40 ay=50 aw=80 ah=16 bx=72 by=22 bw=16 bh=72 drift=0"},
                {{"Just touching", "接する"}, "test=circles ax=82 ay=66 bx=70 by=50 drift=0"}},
    .compare = "test=corners,boxes", .opens_explained = true,
    .opens_with = "ax=80 ay=62 bx=24 by=46 drift=15",
    .picture_step = 62,
    .size = sizeof(kado_state), .refresh = refresh, .step = step, .draw = hit_test_draw,
    .autoplay = autoplay, .focus = focus,
};
// clang-format on
