/* The five scenes, on squared paper. */
#include "vectors.h"

#define SQUARE 50.0     /* of the paper, px */
#define LABEL_GAP 14.0  /* from an arrow, px */
#define UNIT_DRAWN 50.0 /* px for a length of 1, which would be too small to see */

static const kado_vec2 ZERO = {0, 0}, CAPTION = {FIELD_SIDE / 2, 14};

static kado_vec2 on_paper(kado_vec2 v)
{
    return kado_add(ORIGIN, v);
}

static void draw_paper(kado_canvas *canvas)
{
    for (int i = -3; i <= 3; i++) {
        double at = ORIGIN.x + i * SQUARE;
        kado_pen pen = kado_stroke(KADO_FAINT, i == 0 ? 2.5 : 1);
        kado_draw_line(canvas, (kado_vec2){at, 0}, (kado_vec2){at, FIELD_SIDE}, pen);
        kado_draw_line(canvas, (kado_vec2){0, at}, (kado_vec2){FIELD_SIDE, at}, pen);
    }
    kado_draw_label(canvas, (kado_vec2){FIELD_SIDE, ORIGIN.y - 10}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("x"), KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){ORIGIN.x - 10, FIELD_SIDE}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("y"), KADO_NO_NUMBERS);
}

static void draw_dashes(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_ink ink)
{
    kado_draw_line(canvas, on_paper(from), on_paper(to), kado_dashes(ink));
}

/* A place for words beside v's tip, on the side away from another arrow. */
static kado_vec2 beside(kado_vec2 v, kado_vec2 other)
{
    kado_vec2 away = kado_scale(kado_perpendicular(unit_of(v)), cross_of(v, other) > 0 ? -1 : 1);
    return on_paper((kado_vec2){v.x + 3.5 * LABEL_GAP * away.x, v.y + 1.6 * LABEL_GAP * away.y});
}

/* The name may have two gaps, for its x and y. */
static void draw_vector(kado_canvas *canvas, kado_vec2 v, kado_vec2 other, kado_ink ink,
                        kado_text name)
{
    kado_draw_arrow(canvas, ORIGIN, on_paper(v), kado_stroke(ink, 4));
    kado_draw_label(canvas, beside(v, other), ink, name, KADO_NUMBERS(v.x, v.y));
}

static kado_text meaning_of_dot(kado_vec2 a, kado_vec2 b)
{
    if (length_of(a) == 0 || length_of(b) == 0)
        return (kado_text){"a·b = {g}: a zero vector has no angle",
                           "a·b = {g}: 零ベクトルに向きはない"};
    if (dot_of(a, b) > 0)
        return (kado_text){"a·b = {g}: the angle is under 90°",
                           "a·b = {g}: なす角は 90° より小さい"};
    if (dot_of(a, b) < 0)
        return (kado_text){"a·b = {g}: the angle is over 90°",
                           "a·b = {g}: なす角は 90° より大きい"};
    return (kado_text){"a·b = {g}: at right angles", "a·b = {g}: 垂直"};
}

static void draw_dot(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 n = unit_of(s->b), shadow = kado_scale(n, dot_of(s->a, n));
    kado_draw_label(canvas, CAPTION, KADO_BLACK, meaning_of_dot(s->a, s->b),
                    KADO_NUMBERS(dot_of(s->a, s->b)));
    if (length_of(s->b) == 0)
        return;
    draw_dashes(canvas, kado_scale(n, -FIELD_SIDE), kado_scale(n, FIELD_SIDE), KADO_GRAY);
    draw_dashes(canvas, s->a, shadow, KADO_GRAY);
    kado_draw_line(canvas, ORIGIN, on_paper(shadow),
                   (kado_pen){.ink = KADO_PURPLE, .width = 14, .fade = 0.65});
    kado_draw_label(canvas, beside(shadow, s->a), KADO_PURPLE,
                    (kado_text){"shadow {g}", "正射影 {g}"}, KADO_NUMBERS(dot_of(s->a, n)));
}

static void draw_sum(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 sum = sum_of(s->a, s->b);
    kado_draw_label(canvas, CAPTION, KADO_BLACK,
                    (kado_text){"Follow a, and then b", "a だけ進み、続けて b だけ進む"},
                    KADO_NO_NUMBERS);
    kado_draw_arrow(canvas, on_paper(s->a), on_paper(sum), kado_stroke(KADO_GREEN, 2));
    draw_dashes(canvas, s->b, sum, KADO_BLUE);
    draw_vector(canvas, sum, s->a, KADO_PURPLE, (kado_text)KADO_SYMBOLS("a + b = ({g}, {g})"));
}

static void draw_length(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 a = s->a, knee = {a.x, 0}, unit = unit_of(a);
    kado_draw_label(canvas, CAPTION, KADO_BLUE, (kado_text){"length |a| = {g}", "大きさ |a| = {g}"},
                    KADO_NUMBERS(length_of(a)));
    if (length_of(a) == 0) /* it has no unit vector */
        return;
    kado_draw_line(canvas, ORIGIN, on_paper(knee), kado_stroke(KADO_GRAY, 2.5));
    kado_draw_line(canvas, on_paper(knee), on_paper(a), kado_stroke(KADO_GRAY, 2.5));
    kado_draw_circle(canvas, (kado_circle){ORIGIN, UNIT_DRAWN}, kado_stroke(KADO_PURPLE, 1.5));
    kado_draw_arrow(canvas, ORIGIN, on_paper(kado_scale(unit, UNIT_DRAWN)),
                    kado_stroke(KADO_PURPLE, 7));
    kado_draw_label(
        canvas, on_paper((kado_vec2){0, (a.y < 0 ? 1 : -1) * (UNIT_DRAWN + 2 * LABEL_GAP)}),
        KADO_PURPLE,
        (kado_text){"unit vector ({}, {})\ndrawn ×50", "単位ベクトル ({}, {})\n50 倍で表示"},
        KADO_NUMBERS(unit.x, unit.y));
}

/* Three arrows, head to tail: a, and then two that each take away a's shadow. */
static void draw_reflection(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text no_mirror = {"b is zero, so there is no mirror",
                                        "b が零ベクトルなので鏡が決まらない"};
    static const kado_text bounces = {"a·n < 0: a ball would bounce",
                                      "a·n < 0: ボールならはね返る"};
    static const kado_text leaves = {"a·n ≥ 0: a ball would not bounce",
                                     "a·n ≥ 0: ボールならはね返さない"};
    kado_vec2 n = unit_of(s->b), mirror = kado_scale(kado_perpendicular(n), FIELD_SIDE);
    kado_vec2 back = kado_scale(n, -dot_of(s->a, n)), tail = s->a;
    kado_vec2 outward = unit_of(kado_add(s->a, back));
    if (length_of(s->b) == 0) {
        kado_draw_label(canvas, CAPTION, KADO_BLACK, no_mirror, KADO_NO_NUMBERS);
        return;
    }
    kado_draw_label(canvas, CAPTION, KADO_BLACK,
                    (kado_text){"n is b's unit vector", "n は b の向きの単位ベクトル"},
                    KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){CAPTION.x, FIELD_SIDE - 2.5 * LABEL_GAP}, KADO_BLACK,
                    dot_of(s->a, n) < 0 ? bounces : leaves, KADO_NO_NUMBERS);
    kado_draw_line(canvas, on_paper(kado_sub(ZERO, mirror)), on_paper(mirror),
                   kado_stroke(KADO_GRAY, 3));
    draw_vector(canvas, reflection_of(s->a, n), s->a, KADO_PURPLE,
                (kado_text)KADO_SYMBOLS("a − 2(a·n)n"));
    for (int i = 0; i < 2; i++, tail = kado_add(tail, back)) {
        kado_draw_arrow(canvas, on_paper(tail), on_paper(kado_add(tail, back)),
                        kado_stroke(KADO_ORANGE, 3));
        kado_vec2 middle = kado_add_scaled(tail, back, 0.5);
        kado_draw_label(canvas, on_paper(kado_add_scaled(middle, outward, 2.5 * LABEL_GAP)),
                        KADO_ORANGE, (kado_text)KADO_SYMBOLS("−(a·n)n"), KADO_NO_NUMBERS);
    }
}

static void draw_walk(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text speeds[] = {
        [NORMALIZED] = {"normalized: {.0} px/s", "正規化する: {.0} px/s"},
        [RAW] = {"raw keys: {.0} px/s", "そのまま: {.0} px/s"}};
    Method other = s->method == RAW ? NORMALIZED : RAW;
    kado_ink other_ink = other == RAW ? KADO_ORANGE : KADO_BLUE;
    kado_draw_label(canvas, (kado_vec2){FIELD_SIDE / 4, CAPTION.y}, KADO_ACCENT, speeds[s->method],
                    KADO_NUMBERS(length_of(s->walker.velocity)));
    kado_draw_label(canvas, (kado_vec2){FIELD_SIDE * 3 / 4, CAPTION.y}, other_ink, speeds[other],
                    KADO_NUMBERS(length_of(s->rival.velocity)));
    kado_draw_circle(canvas, (kado_circle){ORIGIN, WALK_SPEED}, kado_stroke(KADO_GRAY, 1.5));
    kado_draw_label(canvas, on_paper((kado_vec2){0, WALK_SPEED + 1.5 * LABEL_GAP}), KADO_GRAY,
                    (kado_text){"one second at 120 px/s", "120 px/s で 1 秒の距離"},
                    KADO_NO_NUMBERS);
    for (int x = -1; x <= 1; x++) /* where a second of each key, or pair of keys, leads */
        for (int y = -1; y <= 1; y++) {
            kado_vec2 keys = {x, y};
            kado_draw_circle(canvas, (kado_circle){on_paper(walk_raw(keys)), 4},
                             kado_stroke(KADO_ORANGE, 2));
            kado_draw_circle(canvas, (kado_circle){on_paper(walk_normalized(keys)), 2.5},
                             kado_fill(KADO_BLUE));
        }
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, kado_ball_circle(s->rival), kado_stroke(other_ink, 4));
    kado_draw_circle(canvas, kado_ball_circle(s->walker), kado_fill(KADO_ACCENT));
    for (int side = -1; side <= 1; side += 2) { /* eyes, which look where it is going */
        kado_vec2 eye = kado_add_scaled((kado_vec2){3.5 * side, -1.5}, unit_of(s->keys), 3);
        kado_draw_circle(canvas, (kado_circle){kado_add(s->walker.position, eye), 2},
                         kado_fill(KADO_PAPER));
    }
    kado_draw_velocity(canvas, s->walker);
}

static void draw_handle(kado_canvas *canvas, kado_vec2 v, kado_vec2 other, kado_ink ink,
                        kado_text name)
{
    kado_draw_circle(canvas, (kado_circle){on_paper(v), 8}, kado_tint(ink, 0.2));
    draw_vector(canvas, v, other, ink, name);
}

void vectors_draw(const kado_state *s, kado_canvas *canvas)
{
    draw_paper(canvas);
    switch (s->scene) {
    case DOT:
        draw_dot(s, canvas);
        break;
    case SUM:
        draw_sum(s, canvas);
        break;
    case LENGTH:
        draw_length(s, canvas);
        break;
    case REFLECT:
        draw_reflection(s, canvas);
        break;
    case WALK:
        draw_walk(s, canvas);
        return;
    }
    draw_handle(canvas, s->a,
                s->scene == LENGTH || s->scene == REFLECT ? (kado_vec2){s->a.x, 0} : s->b,
                KADO_BLUE, (kado_text)KADO_SYMBOLS("a = ({g}, {g})"));
    if (s->scene != LENGTH)
        draw_handle(canvas, s->b, s->a, KADO_GREEN, (kado_text)KADO_SYMBOLS("b = ({g}, {g})"));
}
