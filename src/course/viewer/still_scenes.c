/* The scenes in which a shape is dragged about. */
#include "scene.h"

#define AXIS_LENGTH 100.0
#define SHADOW_WIDTH 7.0

/* A compass, set to the answer: the right one reaches from a to b. */
static void draw_distance(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    kado_vec2 a = q.in[0].vector, way = kado_direction(a, q.in[1].vector);
    paper_circle(paper, (kado_circle){a, answer.number}, pen);
    paper_line(paper, a, kado_add_scaled(a, way, answer.number), pen);
}

static kado_circle reach_of_compass(kado_question q, kado_value right)
{
    return (kado_circle){q.in[0].vector, right.number};
}

/* As far as the answer lets a shape go: to the impact, or else to the end of its move. */
static kado_vec2 move_made(kado_question q, kado_value answer)
{
    return kado_scale(q.in[1].vector, answer.number == -1 ? 1 : answer.number);
}

void draw_sweep(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    kado_circle a = q.in[0].circle;
    kado_vec2 move = q.in[1].vector;
    kado_vec2 stop = kado_add(a.center, move_made(q, answer));
    paper_circle(paper, (kado_circle){stop, a.radius}, pen);
    paper_circle(paper, (kado_circle){stop, 0}, (kado_pen){.ink = pen.ink, .fade = pen.fade});
    paper_arrow(paper, a.center, move, kado_stroke(KADO_BLACK, 2));
}

static kado_circle reach_of_circle(kado_question q, kado_value right)
{
    (void)right;
    return (kado_circle){kado_add(q.in[0].circle.center, q.in[1].vector), q.in[0].circle.radius};
}

static void draw_box_sweep(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_box(paper, kado_aabb_moved(q.in[0].box, move_made(q, answer)), pen);
    paper_arrow(paper, kado_aabb_center(q.in[0].box), q.in[1].vector, kado_stroke(KADO_BLACK, 2));
}

static kado_circle reach_of_box(kado_question q, kado_value right)
{
    q.in[0].circle = shape_extent(KADO_IS_BOX, q.in[0]);
    return reach_of_circle(q, right);
}

static const kado_vec2 ORIGIN = {0, 0};

static void draw_endless_line(Paper paper, kado_vec2 through, kado_vec2 way)
{
    kado_vec2 half = kado_scale(kado_normalize(way), AXIS_LENGTH);
    paper_line(paper, kado_sub(through, half), kado_add(through, half),
               kado_stroke(KADO_PURPLE, 1.5));
}

static void draw_two_arrows(Paper paper, kado_question q)
{
    draw_endless_line(paper, ORIGIN, q.in[1].vector);
    paper_arrow(paper, ORIGIN, q.in[0].vector, kado_stroke(KADO_BLACK, 2));
    paper_arrow(paper, ORIGIN, q.in[1].vector, kado_stroke(KADO_BLACK, 2));
}

/* The shadow that the answer gives a on b. The right one ends squarely beneath a. */
static void draw_shadow(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    kado_vec2 b = q.in[1].vector;
    kado_vec2 end =
        kado_length(b) > 0 ? kado_scale(b, answer.number / kado_length_squared(b)) : ORIGIN;
    paper_line(paper, q.in[0].vector, end, kado_dashes(pen.ink));
    pen.width += SHADOW_WIDTH / 2;
    paper_line(paper, ORIGIN, end, pen);
}

static kado_circle reach_of_shadow(kado_question q, kado_value right)
{
    (void)right;
    return (kado_circle){ORIGIN, kado_length(q.in[0].vector)};
}

/* The axis is drawn beside b, which stays where it is. */
static void draw_polygon_shadow(Paper paper, kado_question q, const kado_polygon *polygon,
                                kado_ink ink)
{
    kado_vec2 way = kado_normalize(q.in[1].vector), across = kado_perpendicular(way);
    kado_circle b = shape_extent(KADO_IS_POLYGON, q.in[2]);
    kado_vec2 base = kado_scale(across, kado_dot(b.center, across) + b.radius);
    kado_shadow shadow = kado_polygon_shadow(polygon, way);
    draw_endless_line(paper, base, way);
    paper_line(paper, kado_add_scaled(base, way, shadow.min),
               kado_add_scaled(base, way, shadow.max),
               (kado_pen){.ink = ink, .width = 2 * SHADOW_WIDTH, .fade = 0.45});
    for (int i = 0; i < polygon->count; i++) {
        double along = kado_dot(polygon->vertices[i], way);
        if (along == shadow.min || along == shadow.max)
            paper_line(paper, polygon->vertices[i], kado_add_scaled(base, way, along),
                       kado_dashes(ink));
    }
}

static void draw_axis(Paper paper, kado_question q)
{
    draw_polygon_shadow(paper, q, &q.in[2].polygon, KADO_BLACK);
    draw_polygon_shadow(paper, q, &q.in[0].polygon, KADO_PURPLE);
}

// clang-format off
#define MAP_LEGEND {"Drag the first shape. Centred on a dot it hits; on an ×, the answer is wrong.", \
                    "図形をドラッグできます。中心が点の上なら当たり、× の上では答えが違います。"}

const SceneKind DISTANCE_SCENE = {
    .legend = {"Drag a. The circle's radius is the answer, so it should pass through b.",
               "a をドラッグできます。円の半径が答えで、正しければ b を通ります。"},
    .draw_answer = draw_distance, .reach = reach_of_compass};
const SceneKind SHAPES_SCENE = {.legend = MAP_LEGEND, .has_map = true};
const SceneKind SWEEP_SCENE = {
    .legend = MAP_LEGEND, .draw_answer = draw_sweep, .reach = reach_of_circle, .has_map = true};
const SceneKind BOX_SWEEP_SCENE = {
    .legend = MAP_LEGEND, .draw_answer = draw_box_sweep, .reach = reach_of_box, .has_map = true};
const SceneKind SHADOW_SCENE = {
    .legend = {"Drag a. The thick line is the answer ÷ |b|, so it should be a's shadow on b.",
               "a をドラッグできます。太い線の長さは 答え ÷ |b| で、正しければ a の b への射影です。"},
    .draw_surroundings = draw_two_arrows, .draw_answer = draw_shadow, .reach = reach_of_shadow};
const SceneKind AXIS_SCENE = {
    .legend = {"Drag a. Centred on a dot, the shadows have a gap; on an ×, the answer is wrong.",
               "a をドラッグできます。中心が点の上なら射影にすき間があり、× の上では答えが違います。"},
    .draw_surroundings = draw_axis, .has_map = true};
// clang-format on
