/* Corner bounce: a step, the picture, and the lesson's tables. The methods are in rules.c. */
#include "corner_bounce.h"

typedef enum { EIGHT_REGIONS, FOUR_SIDES, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    Normals used;    /* at the last bounce off the rectangle */
    kado_bounce hit; /* that bounce, from where the ball was when it was tested */
};

static Normals bounce_off_rectangle(Method method, Ball *b, kado_report *report)
{
    if (method == FOUR_SIDES) {
        explain_square(report, *b);
        return bounce_as_square(b, RECTANGLE);
    }
    if (kado_point_in_aabb(core_ball(*b).position, core_box(RECTANGLE)))
        return reflect_from_inside(b, RECTANGLE);
    explain_distance(report, *b);
    return bounce_off_nearest_point(b, RECTANGLE);
}

/* Goes back from the centre along the normal, as far as the surface. Beyond a corner, the side is
 * taken to go on in a straight line. */
static kado_vec2 foot_of(kado_vec2 center, kado_vec2 normal)
{
    kado_wall surface = {kado_nearest_point(center, core_box(RECTANGLE)), normal};
    return kado_add_scaled(center, normal, -kado_wall_distance(center, surface));
}

static void move_then_test(kado_state *s, double dt, kado_report *report)
{
    Ball *b = &s->scene.ball;
    room_move(b, dt);
    WallHits walls = room_bounce_off_walls(b);
    Ball tested = *b;
    Normals used = bounce_off_rectangle(s->method, b, report);
    s->scene.bounces += walls.count + used.count;
    explain_walls_by_normals(report, walls);
    if (used.count == 0)
        return;

    kado_ball then = core_ball(tested);
    s->used = used;
    s->hit = (kado_bounce){.center = then.position,
                           .point = foot_of(then.position, used.normals[used.count - 1]),
                           .normal = used.normals[used.count - 1],
                           .before = then.velocity,
                           .after = core_ball(*b).velocity,
                           .restitution = b->e};
    kado_report_bounce(report, s->hit);
    explain_reflections(report, tested, used);
}

static void fly(kado_state *s, double dt, kado_report *report)
{
    Ball before = s->scene.ball;
    kado_flight flight = room_fly_with_box(&s->scene.ball, core_box(RECTANGLE), 0, dt);
    s->scene.bounces += flight.bounces;
    explain_flight_by_normals(report, before, flight, dt);
    if (room_flight_ended_on_box(flight)) {
        s->used = (Normals){1, {flight.last.normal}};
        s->hit = flight.last;
    }
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    if (s->method == EXACT)
        fly(s, dt, report);
    else
        move_then_test(s, dt, report);
}

/* When a setting changes, the last bounce is no longer drawn: the old settings made it. */
static void forget_hit(kado_state *s, kado_report *report)
{
    (void)report;
    s->used.count = 0;
}

/* Where the ball was when it bounced, and how far that really is from the rectangle. */
static void draw_hit(const kado_state *s, kado_canvas *canvas)
{
    const double wall_reach = 100, label_reach = 45; /* px */
    kado_circle then = {s->hit.center, s->scene.ball.r};
    kado_vec2 point = kado_nearest_point(then.center, core_box(RECTANGLE));
    double gap = kado_distance(then.center, point) - then.radius;
    kado_draw_circle(canvas, then, kado_stroke(KADO_ACCENT, 2));
    if (s->method == FOUR_SIDES)
        kado_draw_box(canvas, kado_circle_bounds(then), kado_dashes(KADO_ACCENT));
    if (s->used.count == 2) { /* kado_draw_bounce shows only the second side */
        kado_vec2 along = kado_scale(kado_perpendicular(s->used.normals[0]), wall_reach);
        kado_draw_line(canvas, kado_sub(point, along), kado_add(point, along),
                       kado_stroke(KADO_PURPLE, 2.5));
        kado_vec2 foot = foot_of(then.center, s->used.normals[0]);
        kado_draw_arrow(canvas, foot, kado_add_scaled(foot, s->used.normals[0], wall_reach),
                        kado_stroke(KADO_PURPLE, 3));
    }
    if (gap > 0.5)
        kado_draw_label(
            canvas,
            (kado_vec2){point.x, point.y + (point.y < then.center.y ? -label_reach : label_reach)},
            KADO_ACCENT, (kado_text){"Still {.1} px apart!", "まだ {.1} px 離れている!"},
            KADO_NUMBERS(gap));
    kado_draw_bounce(canvas, s->hit);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    Ball ball = s->scene.ball;
    draw_regions(ball, core_box(RECTANGLE), canvas);
    kado_draw_box(canvas, core_box(RECTANGLE), kado_fill(KADO_GRAY));
    draw_ball(ball, canvas);
    if (s->method == FOUR_SIDES)
        kado_draw_box(canvas, kado_circle_bounds(core_circle(ball)), kado_stroke(KADO_ACCENT, 1.5));
    if (s->used.count > 0)
        draw_hit(s, canvas);
    if (s->method != EXACT && ball.e < 1)
        draw_push_warning(ball, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "corner-bounce", .number = 4,
    .title = {"Corner bounce", "角ではね返る"},
    .question = {"Did it really touch the corner?", "本当に角に当たった?"},
    .controls = SCENE_CONTROLS,
    .field = {WIDTH, HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EIGHT_REGIONS] = EIGHT_REGIONS_CHOICE,
            [FOUR_SIDES] = FOUR_SIDES_CHOICE,
            [EXACT] = EXACT_CHOICE}},
        {GRAVITY, .initial = 0},
        {RESTITUTION, .initial = 1},
        {RADIUS, .initial = 30, .featured = true},
        {START_X, .initial = 52},
        {START_Y, .initial = 100},
        {START_VX, .min = -10000, .max = 10000, .initial = 100},
        {START_VY, .min = -10000, .max = 10000, .initial = 140},
    },
    .probes = {SCENE_PROBES},
    .plots = {"vx"},
    .compare = "method=eight-regions,four-sides", .opens_compared = true,
    .opens_explained = true,
    .opens_with = "x=29", /* aimed at the corner, to make the gap large enough to see */
    .picture_step = 70,
    .size = sizeof(kado_state), .refresh = forget_hit, .step = step, .draw = draw,
};
// clang-format on
