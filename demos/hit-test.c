/* Hit test: five ways to ask whether two shapes touch, with every condition in plain sight. */
#include <kado/lesson.h>
#include <math.h>

#define RADIUS_A 8.0   /* px */
#define RADIUS_B 12.0  /* px */
#define KEY_SPEED 60.0 /* px/s */
static const kado_aabb FIELD = {{0, 0}, {160, 120}};

typedef enum { CIRCLES, POINT, CORNERS, BOXES, CIRCLE_BOX } Test;
typedef enum { TOUCH_HITS, TOUCH_MISSES } Touching;

struct kado_state {
    Test test;
    Touching touching;
    kado_vec2 a, b; /* a circle's centre, or a box's top left corner */
    kado_vec2 size_a, size_b;
    double distance;
    bool hit;
};

/* Each formula comes twice: for when touching is a hit, and for when it is a miss. */
// clang-format off
#define DISTANCE(op) "d = √(dx² + dy²)\n= √({g}² + {g}²) = {}\nd " op " rA + rB\n{} " op " {.0}: {?}"
#define SQUARED(op) "dx² + dy² " op " (rA + rB)²\n{g} " op " {.0}: {?}"
#define ROW(a, op, b) "\n" a " {g} " op " " b " {g}: {?}"
#define SIDES_EN(op) ROW("left", op, "x") ROW("x", op, "right") ROW("top", op, "y") ROW("y", op, "bottom")
#define SIDES_JA(op) ROW("左", op, "x") ROW("x", op, "右") ROW("上", op, "y") ROW("y", op, "下")
#define ENDS_EN(op) ROW("A right", op, "B left") ROW("B right", op, "A left")                      \
                    ROW("A base", op, "B top") ROW("B base", op, "A top")
#define ENDS_JA(op) ROW("A の右", op, "B の左") ROW("B の右", op, "A の左")                        \
                    ROW("A の下", op, "B の上") ROW("B の下", op, "A の上")
static const kado_formula BY_DISTANCE[] = {
    {KADO_SYMBOLS(DISTANCE("≤")), "circles_touch"}, {KADO_SYMBOLS(DISTANCE("<")), "circles_touch"}};
static const kado_formula BY_SQUARES[] = {
    {KADO_SYMBOLS(SQUARED("≤")), "circles_touch"}, {KADO_SYMBOLS(SQUARED("<")), "circles_touch"}};
static const kado_formula BETWEEN[] = {
    {{"Inside if all are true" SIDES_EN("≤"),
      "すべて真なら内側" SIDES_JA("≤")}, "inside"},
    {{"Inside if all are true" SIDES_EN("<"),
      "すべて真なら内側" SIDES_JA("<")}, "inside"}};
static const kado_formula APART[] = {
    {{"Apart if any is true" ENDS_EN("<"),
      "どれかが真なら離れている" ENDS_JA("<")}, "boxes_touch"},
    {{"Apart if any is true" ENDS_EN("≤"),
      "どれかが真なら離れている" ENDS_JA("≤")}, "boxes_touch"}};
static const kado_formula DE_MORGAN[] = {
    {{"De Morgan: hit if all are" ENDS_EN("≥"),
      "ド・モルガン: すべて真なら当たり" ENDS_JA("≥")}, "boxes_touch"},
    {{"De Morgan: hit if all are" ENDS_EN(">"),
      "ド・モルガン: すべて真なら当たり" ENDS_JA(">")}, "boxes_touch"}};
static const kado_formula ANY_CORNER = {
    {"Is a corner of B in A?\n{?}, {?}, {?}, {?}\nOr a corner of A in B?\n{?}, {?}, {?}, {?}",
     "B の角が A の中にある?\n{?}、{?}、{?}、{?}\nA の角が B の中にある?\n{?}、{?}、{?}、{?}"},
    "corner_inside"};
static const kado_formula NEAREST = {
    {"B's nearest point: ({g}, {g})", "B の最も近い点: ({g}, {g})"}, "kado_nearest_point"};
// clang-format on

/* "<=" or "<". The opposite of one is the other, turned round. */
static bool below(const kado_state *s, double low, double high)
{
    return s->touching == TOUCH_HITS ? low <= high : low < high;
}

static bool circles_touch(const kado_state *s, kado_vec2 other, double reach, kado_report *report)
{
    double dx = fabs(other.x - s->a.x), dy = fabs(other.y - s->a.y), squared = dx * dx + dy * dy;
    bool hit = below(s, sqrt(squared), reach);
    bool without_root = below(s, squared, reach * reach);
    kado_explain(report, &BY_DISTANCE[s->touching],
                 KADO_NUMBERS(dx, dy, sqrt(squared), sqrt(squared), reach, hit));
    kado_explain(report, &BY_SQUARES[s->touching],
                 KADO_NUMBERS(squared, reach * reach, without_root));
    return hit;
}

static bool inside(const kado_state *s, kado_vec2 p, kado_aabb box, kado_report *report)
{
    bool left = below(s, box.min.x, p.x), right = below(s, p.x, box.max.x);
    bool top = below(s, box.min.y, p.y), bottom = below(s, p.y, box.max.y);
    kado_explain(report, &BETWEEN[s->touching],
                 KADO_NUMBERS(box.min.x, p.x, left, p.x, box.max.x, right, box.min.y, p.y, top, p.y,
                              box.max.y, bottom));
    return left && right && top && bottom;
}

/* Two boxes that form a cross overlap, yet neither has a corner in the other. */
static bool corner_inside(const kado_state *s, kado_aabb a, kado_aabb b, kado_report *report)
{
    kado_numbers found = KADO_NO_NUMBERS;
    bool any = false;
    for (int i = 0; i < 8; i++) {
        kado_vec2 corner = kado_aabb_corner(i < 4 ? b : a, (kado_region)(KADO_TOP_LEFT + i % 4));
        found.values[i] = inside(s, corner, i < 4 ? a : b, NULL);
        any |= found.values[i] != 0;
    }
    kado_explain(report, &ANY_CORNER, found);
    return any;
}

/* Boxes are apart if either ends before the other begins, across or down. */
static bool boxes_touch(const kado_state *s, kado_aabb a, kado_aabb b, kado_report *report)
{
    double ends[] = {a.max.x, b.max.x, a.max.y, b.max.y};
    double starts[] = {b.min.x, a.min.x, b.min.y, a.min.y};
    kado_numbers apart = KADO_NO_NUMBERS, together = KADO_NO_NUMBERS;
    bool all = true;
    for (size_t i = 0; i < 4; i++) {
        bool reaches = below(s, starts[i], ends[i]);
        all &= reaches;
        apart.values[3 * i] = together.values[3 * i] = ends[i];
        apart.values[3 * i + 1] = together.values[3 * i + 1] = starts[i];
        apart.values[3 * i + 2] = !reaches;
        together.values[3 * i + 2] = reaches;
    }
    kado_explain(report, &APART[s->touching], apart);
    kado_explain(report, &DE_MORGAN[s->touching], together);
    return all;
}

static void test(kado_state *s, kado_report *report)
{
    kado_aabb a = kado_aabb_at(s->a, s->size_a), b = kado_aabb_at(s->b, s->size_b);
    kado_vec2 nearest = kado_nearest_point(s->a, b);
    s->distance = kado_distance(s->a, s->b);
    switch (s->test) {
    case CIRCLES:
        s->hit = circles_touch(s, s->b, RADIUS_A + RADIUS_B, report);
        break;
    case POINT:
        s->hit = inside(s, s->b, a, report);
        break;
    case CORNERS:
        s->hit = corner_inside(s, a, b, report);
        break;
    case BOXES:
        s->hit = boxes_touch(s, a, b, report);
        break;
    case CIRCLE_BOX: /* The nearest point is a circle of radius 0. */
        kado_explain(report, &NEAREST, KADO_NUMBERS(nearest.x, nearest.y));
        s->hit = circles_touch(s, nearest, RADIUS_A, report);
        break;
    }
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    bool was_hit = s->hit;
    if (input->pointing) /* whole pixels, so that an exact touch can be found by hand */
        s->a = kado_nearest_point((kado_vec2){round(input->pointer.x), round(input->pointer.y)},
                                  FIELD);
    s->b = kado_nearest_point(kado_add_scaled(s->b, kado_steering(input), KEY_SPEED * dt), FIELD);
    test(s, report);
    if (s->hit && !was_hit)
        kado_report_event(report, KADO_EVENT_BOUNCE);
}

static kado_input autoplay(const kado_state *s, double dt)
{
    (void)dt;
    kado_vec2 way = s->distance > 1 ? kado_direction(s->a, s->b) : (kado_vec2){0, 0};
    return (kado_input){.pointer = kado_add(s->a, way), .pointing = true};
}

static void draw_shape(kado_canvas *canvas, kado_vec2 at, double radius, kado_vec2 size,
                       kado_ink ink)
{
    kado_pen pens[] = {kado_tint(ink, 0.25), kado_stroke(ink, 3)};
    for (int i = 0; i < 2; i++)
        if (radius > 0)
            kado_draw_circle(canvas, (kado_circle){at, radius}, pens[i]);
        else
            kado_draw_box(canvas, kado_aabb_at(at, size), pens[i]);
    kado_draw_circle(canvas, (kado_circle){at, 1}, kado_fill(ink));
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, FIELD, kado_tint(KADO_YELLOW, s->hit ? 0.25 : 0));
    for (int i = 10; i < FIELD.max.x; i += 10) {
        kado_pen rule = {KADO_FAINT, .width = 1, .fade = 0.4};
        kado_draw_line(canvas, (kado_vec2){i, 0}, (kado_vec2){i, FIELD.max.y}, rule);
        kado_draw_line(canvas, (kado_vec2){0, i}, (kado_vec2){FIELD.max.x, i}, rule);
    }
    double radius_a = s->test == CIRCLES || s->test == CIRCLE_BOX ? RADIUS_A : 0;
    double radius_b = s->test == CIRCLES ? RADIUS_B : 0;
    draw_shape(canvas, s->a, radius_a, s->size_a, KADO_BLUE);
    draw_shape(canvas, s->b, radius_b, s->size_b, KADO_GREEN);

    kado_vec2 to =
        s->test == CIRCLE_BOX ? kado_nearest_point(s->a, kado_aabb_at(s->b, s->size_b)) : s->b;
    kado_vec2 knee = {to.x, s->a.y}, d = kado_sub(to, s->a), middle = kado_add_scaled(s->a, d, 0.5);
    kado_draw_line(canvas, s->a, knee, kado_dashes(KADO_BLACK));
    kado_draw_line(canvas, knee, to, kado_dashes(KADO_BLACK));
    kado_draw_line(canvas, s->a, to, kado_stroke(KADO_PURPLE, 3));

    kado_draw_headline(
        canvas, (kado_vec2){FIELD.max.x / 2, FIELD.max.y - 9}, s->hit ? KADO_ORANGE : KADO_GRAY,
        s->hit ? (kado_text){"HIT", "HIT (当たり)"} : (kado_text){"no hit", "当たっていない"},
        KADO_NO_NUMBERS);
    bool a_lower = s->a.y >= s->b.y;
    kado_draw_label(
        canvas,
        (kado_vec2){s->a.x, s->a.y + (a_lower ? 4 + (radius_a > 0 ? radius_a : s->size_a.y)
                                              : -4 - radius_a)},
        KADO_BLUE, (kado_text)KADO_SYMBOLS("A ({.0}, {.0})"), KADO_NUMBERS(s->a.x, s->a.y));
    kado_draw_label(
        canvas,
        (kado_vec2){s->b.x, s->b.y + (a_lower ? -4 - radius_b
                                              : 4 + (radius_b > 0 ? radius_b : s->size_b.y))},
        KADO_GREEN, (kado_text)KADO_SYMBOLS("B ({.0}, {.0})"), KADO_NUMBERS(s->b.x, s->b.y));
    if (kado_length(d) < 22) /* any nearer, and these would hide the shapes */
        return;
    kado_vec2 out = {copysign(1, d.x), copysign(1, -d.y)}; /* from the long side toward the knee */
    kado_draw_label(canvas, kado_add_scaled(middle, out, -6), KADO_PURPLE,
                    (kado_text)KADO_SYMBOLS("d = {.1}"), KADO_NUMBERS(kado_length(d)));
    kado_draw_label(canvas, (kado_vec2){middle.x, knee.y + 4 * out.y}, KADO_BLACK,
                    (kado_text)KADO_SYMBOLS("dx = {.0}"), KADO_NUMBERS(fabs(d.x)));
    kado_draw_label(canvas, (kado_vec2){knee.x + 11 * out.x, middle.y}, KADO_BLACK,
                    (kado_text)KADO_SYMBOLS("dy = {.0}"), KADO_NUMBERS(fabs(d.y)));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "hit-test", .number = 7,
    .title = {"Hit test", "当たり判定"},
    .question = {"Are they touching?", "2 つは当たっている?"},
    .controls = {"The mouse moves A, and the arrow keys move B.",
                 "マウスで A を、矢印キーで B を動かします。"},
    .field = {160, 120}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"test", {"Test", "判定の方法"}, .at = KADO_AT(test), .choices = {
            [CIRCLES] = {"circles", .label = {"Circles", "円と円"}},
            [POINT] = {"point", .label = {"Point", "点と長方形"}},
            [CORNERS] = {"corners", {"Corners", "角だけ調べる"},
                         {"Misses two boxes that form a cross.", "十字に重なると見逃します。"},
                         .wrong = true},
            [BOXES] = {"boxes", .label = {"Boxes", "長方形どうし"}},
            [CIRCLE_BOX] = {"circle-box", .label = {"Circle and box", "円と長方形"}}}},
        {"touching", {"Just touching is a", "ちょうど接しているとき"}, .at = KADO_AT(touching),
         .choices = {[TOUCH_HITS] = {"hit", .label = {"Hit (≤)", "当たり (≤)"}},
                     [TOUCH_MISSES] = {"miss", .label = {"Miss (<)", "はずれ (<)"}}}},
        {"aw", {"Width of A", "A の幅"}, "px", KADO_AT(size_a.x), 1, 100, 8, .timing = KADO_LIVE},
        {"ah", {"Height of A", "A の高さ"}, "px", KADO_AT(size_a.y), 1, 100, 8, .timing = KADO_LIVE},
        {"bw", {"Width of B", "B の幅"}, "px", KADO_AT(size_b.x), 1, 100, 12, .timing = KADO_LIVE},
        {"bh", {"Height of B", "B の高さ"}, "px", KADO_AT(size_b.y), 1, 100, 12, .timing = KADO_LIVE},
        {"ax", {"x of A", "A の x"}, "px", KADO_AT(a.x), 0, 160, 110, .timing = KADO_PLACES},
        {"ay", {"y of A", "A の y"}, "px", KADO_AT(a.y), 0, 120, 90, .timing = KADO_PLACES},
        {"bx", {"x of B", "B の x"}, "px", KADO_AT(b.x), 0, 160, 30, .timing = KADO_PLACES},
        {"by", {"y of B", "B の y"}, "px", KADO_AT(b.y), 0, 120, 30, .timing = KADO_PLACES},
    },
    .probes = {{"distance", {"Distance", "距離"}, "px", .at = KADO_AT(distance)},
               {"hit", {"Hit", "当たり"}, .at = KADO_AT(hit)}},
    .presets = {{{"A cross", "十字"}, "test=corners ax=40 ay=50 aw=80 ah=16 bx=72 by=22 bw=16 bh=72"},
                {{"Just touching", "接する"}, "test=circles ax=82 ay=66 bx=70 by=50"}},
    .compare = "test=corners,boxes", .opens_explained = true,
    .picture_step = 62,
    .size = sizeof(kado_state), .refresh = test, .step = step, .draw = draw, .autoplay = autoplay,
};
// clang-format on
