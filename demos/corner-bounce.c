/* Corner bounce: a round ball meets a corner at an angle that no side of the box has. */
#include "common/rectangle.h"

typedef enum { EIGHT_REGIONS, FOUR_SIDES, EXACT } Method;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    bool has_hit;
    kado_bounce hit; /* the last one off the rectangle */
};

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Scene *scene = &s->scene;
    if (s->method == EXACT) {
        kado_flight flight = scene_fly(scene, &RECTANGLE, (kado_vec2){0, 0}, dt, report);
        if (flight.bounces > 0 &&
            kado_point_in_aabb(flight.last.point, kado_aabb_grown(RECTANGLE, 1))) {
            s->has_hit = true;
            s->hit = flight.last;
        }
        return;
    }
    scene_move(scene, dt, report);
    scene_bounce_off_walls(scene, scene->ball.radius, false, report);
    if (s->method == EIGHT_REGIONS)
        s->has_hit |= bounce_by_regions(scene, RECTANGLE, &s->hit, report);
    else
        s->has_hit |= bounce_by_four_sides(scene, RECTANGLE, &s->hit, report);
}

/* The rectangle's sides, drawn on to the walls, cut the room into nine. */
static void draw_regions(kado_region lit, kado_canvas *canvas)
{
    static const kado_text numbers[] = {{NULL, NULL},      KADO_SYMBOLS("①"), KADO_SYMBOLS("②"),
                                        KADO_SYMBOLS("③"), KADO_SYMBOLS("④"), KADO_SYMBOLS("⑤"),
                                        KADO_SYMBOLS("⑥"), KADO_SYMBOLS("⑦"), KADO_SYMBOLS("⑧")};
    double xs[] = {0, RECTANGLE.min.x, RECTANGLE.max.x, SIDE};
    double ys[] = {0, RECTANGLE.min.y, RECTANGLE.max.y, SIDE};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            kado_aabb cell = {{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
            kado_region region = kado_region_of(kado_aabb_center(cell), RECTANGLE);
            if (region == lit)
                kado_draw_box(canvas, cell, kado_tint(KADO_YELLOW, 0.22));
            kado_draw_box(canvas, cell, kado_stroke(KADO_FAINT, 1.5));
            kado_vec2 place = {column == 1   ? kado_aabb_center(cell).x
                               : column == 0 ? 18
                                             : SIDE - 18,
                               row == 1   ? kado_aabb_center(cell).y
                               : row == 0 ? 18
                                          : SIDE - 18};
            if (region != KADO_INSIDE)
                kado_draw_headline(canvas, place, region == lit ? KADO_BLACK : KADO_GRAY,
                                   numbers[region], KADO_NO_NUMBERS);
        }
}

/* Where the ball was when it bounced, and how far that really is from the rectangle. */
static void draw_hit(const kado_state *s, kado_canvas *canvas)
{
    kado_ball then = {s->hit.center, s->hit.before, s->scene.ball.radius};
    kado_vec2 nearest = kado_nearest_point(then.position, RECTANGLE);
    double gap = kado_distance(then.position, nearest) - then.radius;
    kado_draw_circle(canvas, kado_ball_circle(then), kado_stroke(KADO_ACCENT, 2));
    if (s->method == FOUR_SIDES)
        kado_draw_box(canvas, square_around(then), kado_dashes(KADO_ACCENT));
    if (gap > 0.5)
        kado_draw_label(canvas,
                        kado_add(nearest, (kado_vec2){0, nearest.y < then.position.y ? -45 : 45}),
                        KADO_ACCENT, (kado_text){"{.1} px of thin air!", "{.1} px も離れている!"},
                        KADO_NUMBERS(gap));
    kado_draw_bounce(canvas, s->hit);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    draw_regions(kado_region_of(s->scene.ball.position, RECTANGLE), canvas);
    kado_draw_box(canvas, RECTANGLE, kado_fill(KADO_GRAY));
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, kado_ball_circle(s->scene.ball), kado_tint(KADO_ACCENT, 0.35));
    kado_draw_circle(canvas, kado_ball_circle(s->scene.ball), kado_stroke(KADO_ACCENT, 3));
    kado_draw_velocity(canvas, s->scene.ball);
    if (s->has_hit)
        draw_hit(s, canvas);
    scene_draw_warning(&s->scene, s->method != EXACT && s->scene.restitution < 1, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "corner-bounce", .number = 4,
    .title = {"Corner bounce", "角ではね返る"},
    .question = {"Did it really touch the corner?", "本当に角に当たった?"},
    .controls = SCENE_CONTROLS,
    .field = {SIDE, SIDE},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [EIGHT_REGIONS] = EIGHT_REGIONS_CHOICE,
            [FOUR_SIDES] = FOUR_SIDES_CHOICE,
            [EXACT] = SCENE_EXACT}},
        SCENE_PARAMS(/* at */ 52, 100, /* v */ 100, 140, /* r */ 30, /* g */ 0,
                     /* top speed */ 10000),
    },
    .probes = {SCENE_PROBES},
    .plots = {"vx"},
    .compare = "method=eight-regions,four-sides", .opens_compared = true,
    .picture_step = 70,
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
