/* The step, and the tables. */
#include "polygons.h"

static void refresh(kado_state *s, kado_report *report)
{
    s->a = shape_polygon(s->shapes[A]);
    s->b = shape_polygon(s->shapes[B]);
    s->answer = polygons_test(s->test, &s->a, &s->b);
    s->fooled = s->answer.hit != polygons_test(SAT, &s->a, &s->b).hit;
    polygons_explain(s, report);
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->chosen = B;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    bool was_hit = s->answer.hit;
    polygons_move(s, input, dt);
    refresh(s, report);
    if (s->answer.hit && !was_hit)
        kado_report_event(report, KADO_EVENT_BOUNCE);
}

static double angle_between(const kado_state *s)
{
    return s->shapes[B].angle - s->shapes[A].angle;
}

/* The middle of the way from A to B, where they will meet. */
static kado_circle focus(const kado_state *s)
{
    return (kado_circle){kado_scale(kado_add(s->shapes[A].center, s->shapes[B].center), 0.5), 1};
}

/* Drags B round A, near enough to touch it now and then. */
static kado_input autoplay(const kado_state *s, double dt)
{
    const double orbit = 95, degrees_a_second = 25; /* px */
    kado_vec2 a = s->shapes[A].center, b = s->shapes[B].center;
    if (s->held != SHAPE || s->chosen != B)
        return (kado_input){.pointer = b, .pointing = true, .held = true, .pressed = true};
    double distance = kado_distance(a, b);
    kado_vec2 way = kado_rotate(kado_direction(a, b), kado_rotation(-degrees_a_second * dt));
    kado_vec2 to = kado_add_scaled(a, way, distance + (orbit - distance) * dt / (1 + dt));
    return (kado_input){.pointer = kado_sub(to, s->grip), .pointing = true, .held = true};
}

// clang-format off
#define OUTLINE_CHOICES {                                                                          \
    [TRIANGLE] = {"triangle", .label = {"Triangle", "三角形"}},                                    \
    [BOX] = {"box", .label = {"Box", "長方形"}},                                                   \
    [PENTAGON] = {"pentagon", .label = {"Pentagon", "五角形"}},                                    \
    [WEDGE] = {"wedge", .label = {"Wedge", "くさび形"}}}

const kado_lesson kado_this_lesson = {
    .name = "polygons", .number = 17,
    .title = {"Polygons", "多角形"},
    .question = {"Is there a gap between them?", "2 つの間にすき間はある?"},
    .controls = {"Drag a shape to move it, and its knob to turn it. On a keyboard, ← → turn it.",
                 "図形をドラッグすると動き、丸いつまみをドラッグすると回ります。キーボードの ← → でも回せます。"},
    .field = {SIDE, SIDE}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"test", {"Test", "判定の方法"}, .at = KADO_AT(test), .featured = true, .choices = {
            [SAT] = {"sat", {"Separating axes", "分離軸"},
                .note = {"Looks for a gap between the shadows, on each edge's normal.",
                         "各辺の法線を軸にして、影のすき間を探します。"}},
            [BOUNDS] = {"bounds", {"Bounds", "囲む長方形"},
                {"Tests only the upright boxes around them, so it can hit when they are apart.",
                 "x と y しか調べないので、離れていても当たることがあります。"}, .wrong = true},
            [VERTICES] = {"vertices", {"Corners", "頂点だけ調べる"},
                {"Misses two triangles that form a star.", "星形に重なると見逃します。"},
                .wrong = true}}},
        {"a", {"Shape A", "A の形"}, .at = KADO_AT(shapes[A].outline), .choices = OUTLINE_CHOICES},
        {"b", {"Shape B", "B の形"}, .at = KADO_AT(shapes[B].outline), .choices = OUTLINE_CHOICES,
         .featured = true},
        {"ax", {"x of A", "A の x"}, "px", KADO_AT(shapes[A].center.x),
         .min = 90, .max = 390, .initial = 190, .timing = KADO_PLACES},
        {"ay", {"y of A", "A の y"}, "px", KADO_AT(shapes[A].center.y),
         .min = 90, .max = 390, .initial = 260, .timing = KADO_PLACES},
        {"a_angle", {"Angle of A", "A の角度"}, "°", KADO_AT(shapes[A].angle),
         .min = -180, .max = 180, .initial = 0, .timing = KADO_PLACES},
        {"bx", {"x of B", "B の x"}, "px", KADO_AT(shapes[B].center.x),
         .min = 90, .max = 390, .initial = 330, .timing = KADO_PLACES},
        {"by", {"y of B", "B の y"}, "px", KADO_AT(shapes[B].center.y),
         .min = 90, .max = 390, .initial = 220, .timing = KADO_PLACES},
        {"b_angle", {"Angle of B", "B の角度"}, "°", KADO_AT(shapes[B].angle),
         .min = -180, .max = 180, .initial = -45, .timing = KADO_PLACES},
        {"drift", {"Drift of B", "B の往復の速さ"}, "px/s", KADO_AT(drift),
         .min = 0, .max = 60, .initial = 0},
    },
    .probes = {{"hit", {"Hit", "当たり"}, .at = KADO_AT(answer.hit)},
               {"depth", {"Depth", "めり込み"}, "px", .at = KADO_AT(answer.depth)},
               {"axes", {"Axes tried", "調べた軸"}, .at = KADO_AT(answer.axes)},
               {"gap", {"Gap", "すき間"}, "px", .at = KADO_AT(answer.gap)},
               {"angle", {"Angle", "角度の差"}, "°", .read = angle_between}},
    .presets = {{{"A star", "星形"}, "test=vertices a=triangle b=triangle ax=240 ay=240 a_angle=0 "
                                    "bx=240 by=240 b_angle=180 drift=0"},
                {{"A false hit", "離れているのに"}, "test=bounds a=triangle b=box ax=190 ay=260 "
                                    "a_angle=0 bx=285 by=220 b_angle=-45 drift=0"}},
    .plots = {"depth"},
    .compare = "test=sat,bounds,vertices", .opens_compared = true, .opens_explained = true,
    .opens_with = "ax=200 bx=350 by=260 b_angle=180 drift=20",
    .picture_step = 30,
    .size = sizeof(kado_state), .start = start, .refresh = refresh, .step = step,
    .draw = polygons_draw, .autoplay = autoplay, .focus = focus,
};
// clang-format on
