/* The sketches of exercises whose answer is a velocity, a place or a height. */
#include "scene.h"

#include <math.h>

#define BALL_RADIUS 0.5 /* in an exercise that has only a velocity */
#define LONG_LINE 1000.0

enum { CURVE_PIECES = 24 };

static const kado_vec2 ORIGIN = {0, 0}, UP = {0, -1};

static kado_aabb around(kado_vec2 center, double reach)
{
    return kado_circle_bounds((kado_circle){center, reach});
}

static void draw_level(Paper paper, double y, kado_pen pen)
{
    paper_line(paper, (kado_vec2){-LONG_LINE, y}, (kado_vec2){LONG_LINE, y}, pen);
}

static void draw_ball(Paper paper, kado_ball ball, kado_pen pen)
{
    paper_circle(paper, kado_ball_circle(ball), pen);
    paper_arrow(paper, ball.position, ball.velocity, pen);
}

static void draw_from_origin(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    paper_arrow(paper, ORIGIN, answer.vector, pen);
}

/* energy: where the centre would be if all of it were height. */
static kado_circle at_the_top(kado_question q, kado_value energy)
{
    kado_ball ball = q.in[0].ball;
    double y = q.in[2].number - ball.radius - energy.number / q.in[1].number;
    return (kado_circle){{ball.position.x, y}, ball.radius};
}

static kado_aabb frame_energy(kado_question q, kado_value right)
{
    kado_ball ball = q.in[0].ball;
    kado_aabb floor = around((kado_vec2){ball.position.x, q.in[2].number}, 0);
    return bounds_with(bounds_with(floor, at_the_top(q, right)),
                       (kado_circle){kado_add(ball.position, ball.velocity), 0});
}

static void draw_floor_and_ball(Paper paper, kado_question q)
{
    paper_surface(paper, (kado_wall){{0, q.in[2].number}, UP});
    draw_ball(paper, q.in[0].ball, INPUT_PEN);
}

static void draw_energy(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_circle(paper, at_the_top(q, answer), pen);
    draw_level(paper, at_the_top(q, answer).center.y, kado_dashes(pen.ink));
}

/* normalize */
static kado_aabb frame_unit(kado_question q, kado_value right)
{
    (void)right;
    return bounds_with(around(ORIGIN, 1), (kado_circle){q.in[0].vector, 0});
}

static void draw_unit_circle(Paper paper, kado_question q)
{
    paper_circle(paper, (kado_circle){ORIGIN, 1}, kado_stroke(KADO_PURPLE, 2));
    paper_arrow(paper, ORIGIN, q.in[0].vector, INPUT_PEN);
    paper_name(paper, q.in[0].vector, "v");
}

/* aim */
static kado_aabb frame_aim(kado_question q, kado_value right)
{
    (void)right;
    return around(ORIGIN, q.in[1].number);
}

static kado_vec2 at_degrees(double degrees, double length)
{
    return (kado_vec2){length * cos(degrees * KADO_PI / 180),
                       length * sin(degrees * KADO_PI / 180)};
}

static void draw_angle(Paper paper, kado_question q)
{
    double degrees = q.in[0].number, speed = q.in[1].number, piece = degrees / CURVE_PIECES;
    paper_circle(paper, (kado_circle){ORIGIN, speed}, kado_stroke(KADO_PURPLE, 2));
    paper_line(paper, ORIGIN, (kado_vec2){speed, 0}, INPUT_PEN);
    for (int i = 0; i < CURVE_PIECES; i++)
        paper_line(paper, at_degrees(i * piece, speed / 3), at_degrees((i + 1) * piece, speed / 3),
                   INPUT_PEN);
    paper_words(paper, at_degrees(degrees / 2, speed * 0.65), KADO_BLACK,
                text_print("%g°", degrees).text);
}

/* jump-speed and rise: a flight from the ground, drawn over the same width whatever its height. */
static void draw_flight(Paper paper, double speed, double gravity, double width, kado_pen pen)
{
    double height = speed * fabs(speed) / (2 * gravity);
    kado_vec2 last = ORIGIN;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        double share = (double)i / CURVE_PIECES;
        kado_vec2 next = {share * width, -4 * height * share * (1 - share)};
        paper_line(paper, last, next, pen);
        last = next;
    }
}

static double width_of_flight(double height)
{
    return height + 1;
}

static kado_aabb frame_flight(double height)
{
    return (kado_aabb){{0, -height}, {width_of_flight(height), 0}};
}

static kado_aabb frame_jump(kado_question q, kado_value right)
{
    (void)right;
    return frame_flight(q.in[0].number);
}

static void draw_wanted_height(Paper paper, kado_question q)
{
    paper_surface(paper, (kado_wall){ORIGIN, UP});
    draw_level(paper, -q.in[0].number, kado_stroke(KADO_PURPLE, 2));
    paper_name(paper, (kado_vec2){0, -q.in[0].number}, "height");
}

static void draw_jump(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    draw_flight(paper, answer.number, q.in[1].number, width_of_flight(q.in[0].number), pen);
}

static kado_aabb frame_rise(kado_question q, kado_value right)
{
    (void)q;
    return frame_flight(right.number);
}

static void draw_flap(Paper paper, kado_question q)
{
    double speed = q.in[0].number, gravity = q.in[1].number;
    draw_level(paper, 0, INPUT_PEN);
    draw_flight(paper, speed, gravity, width_of_flight(speed * speed / (2 * gravity)), INPUT_PEN);
}

static void draw_rise(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    draw_level(paper, -answer.number, pen);
}

/* paddle: the velocities are drawn one beneath another, since all lie along x. */
static kado_aabb frame_paddle(kado_question q, kado_value right)
{
    double v = q.in[0].number, u = q.in[1].number;
    return (kado_aabb){{fmin(fmin(v, u), fmin(right.number, -1)), -2},
                       {fmax(fmax(v, u), fmax(right.number, 1)) + 1, 2}};
}

static void draw_paddle(Paper paper, kado_question q)
{
    paper_box(paper, (kado_aabb){{-0.5, -2}, {0, 2}}, kado_tint(KADO_PURPLE, 0.3));
    paper_named_arrow(paper, (kado_vec2){-0.25, -1.5}, (kado_vec2){q.in[1].number, 0}, "u");
    kado_ball ball = {{BALL_RADIUS, 0}, {q.in[0].number, 0}, BALL_RADIUS};
    draw_ball(paper, ball, INPUT_PEN);
    paper_name(paper, kado_add(ball.position, ball.velocity), "v");
}

static void draw_after_paddle(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    draw_ball(paper, (kado_ball){{BALL_RADIUS, 1.25}, {answer.number, 0}, BALL_RADIUS}, pen);
}

/* moving-wall: the ball is at the origin. */
static kado_aabb frame_moving_wall(kado_question q, kado_value right)
{
    kado_aabb bounds = bounds_with(around(ORIGIN, 2), (kado_circle){right.vector, 0});
    return bounds_with(bounds_with(bounds, (kado_circle){q.in[2].vector, 2}),
                       (kado_circle){kado_scale(q.in[0].vector, -1), 0});
}

static void draw_moving_wall(Paper paper, kado_question q)
{
    kado_vec2 v = q.in[0].vector, n = q.in[1].vector, touch = kado_scale(n, -BALL_RADIUS);
    paper_surface(paper, (kado_wall){touch, n});
    paper_named_arrow(paper, kado_add_scaled(touch, kado_perpendicular(n), 1.5), q.in[2].vector,
                      "wall_velocity");
    paper_circle(paper, (kado_circle){ORIGIN, BALL_RADIUS}, INPUT_PEN);
    paper_arrow(paper, kado_scale(v, -1), v, INPUT_PEN);
}

/* wall-time */
static kado_aabb frame_wall_time(kado_question q, kado_value right)
{
    (void)right;
    kado_circle ball = q.in[0].circle, end = {kado_add(ball.center, q.in[1].vector), ball.radius};
    return bounds_with(bounds_with(around((kado_vec2){q.in[2].number, ball.center.y}, 0), ball),
                       end);
}

static void draw_wall_ahead(Paper paper, kado_question q)
{
    paper_surface(paper, (kado_wall){{q.in[2].number, 0}, {-1, 0}});
    paper_circle(paper, q.in[0].circle, INPUT_PEN);
    paper_name(paper, q.in[0].circle.center, "ball");
}

/* time-left */
static kado_vec2 place_of_impact(kado_question q)
{
    return kado_add_scaled(q.in[0].ball.position, q.in[0].ball.velocity,
                           q.in[2].number * q.in[3].number);
}

static kado_aabb frame_time_left(kado_question q, kado_value right)
{
    kado_aabb bounds =
        bounds_with(around(place_of_impact(q), right.ball.radius), kado_ball_circle(q.in[0].ball));
    return bounds_with(bounds, kado_ball_circle(right.ball));
}

static void draw_way_in(Paper paper, kado_question q)
{
    kado_ball ball = q.in[0].ball;
    kado_vec2 impact = place_of_impact(q), n = q.in[1].vector;
    paper_surface(paper, (kado_wall){kado_add_scaled(impact, n, -ball.radius), n});
    paper_circle(paper, kado_ball_circle(ball), INPUT_PEN);
    paper_circle(paper, (kado_circle){impact, ball.radius}, kado_tint(KADO_PURPLE, 0.12));
    paper_arrow(paper, ball.position, kado_sub(impact, ball.position), INPUT_PEN);
}

static void draw_way_out(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_circle(paper, kado_ball_circle(answer.ball), pen);
    paper_arrow(paper, place_of_impact(q), kado_sub(answer.ball.position, place_of_impact(q)), pen);
}

/* edge-normal */
static kado_aabb frame_polygon(kado_question q, kado_value right)
{
    (void)right;
    return kado_aabb_grown(kado_polygon_bounds(&q.in[0].polygon), 0.5);
}

static kado_vec2 end_of_edge(kado_question q, int end)
{
    return q.in[0].polygon.vertices[((int)q.in[1].number + end) % q.in[0].polygon.count];
}

static void draw_numbered_polygon(Paper paper, kado_question q)
{
    paper_shape(paper, KADO_IS_POLYGON, q.in[0], INPUT_PEN);
    paper_line(paper, end_of_edge(q, 0), end_of_edge(q, 1), kado_stroke(KADO_PURPLE, 6));
    for (int i = 0; i < q.in[0].polygon.count; i++)
        paper_name(paper, q.in[0].polygon.vertices[i], text_print("[%d]", i).text);
}

static void draw_edge_normal(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_arrow(paper, kado_scale(kado_add(end_of_edge(q, 0), end_of_edge(q, 1)), 0.5),
                answer.vector, pen);
}

// clang-format off
const Sketch MOTION_SKETCHES[] = {
    {"energy", {{"The dashed line is how high the ball could rise with that energy.",
                 "破線は、そのエネルギーでボールが上がれる高さです。"},
                .frame = frame_energy, .draw_surroundings = draw_floor_and_ball, .draw_answer = draw_energy}},
    {"normalize", {{"Drag v. The answer should point along it, and end on the circle of radius 1.",
                    "v をドラッグできます。正しい答えは v と同じ向きで、半径 1 の円の上で終わります。"},
                   .frame = frame_unit, .draw_surroundings = draw_unit_circle, .draw_answer = draw_from_origin,
                   .drags = true}},
    {"aim", {{"The answer should point at the angle, and end on the circle, whose radius is the speed.",
              "円の半径が速さです。正しい答えは、この角度を向いて、円の上で終わります。"},
             .frame = frame_aim, .draw_surroundings = draw_angle, .draw_answer = draw_from_origin}},
    {"jump-speed", {{"The curve is a jump at the speed that was returned. It should just touch the line.",
                     "曲線は、答えの速さで跳んだときの軌道です。正しければ、線にちょうど接します。"},
                    .frame = frame_jump, .draw_surroundings = draw_wanted_height, .draw_answer = draw_jump}},
    {"rise", {{"The curve is the flight, and the line is the answer. It should just touch the top.",
               "曲線が鳥の軌道、横線が答えの高さです。正しければ、頂点にちょうど接します。"},
              .frame = frame_rise, .draw_surroundings = draw_flap, .draw_answer = draw_rise}},
    {"paddle", {{"Above are the paddle and the ball before the bounce. Below is the ball after it.",
                 "上は衝突前のパドルとボール、下は衝突後のボールです。"},
                .frame = frame_paddle, .draw_surroundings = draw_paddle, .draw_answer = draw_after_paddle}},
    {"moving-wall", {{"The black arrow is the ball's velocity before the bounce.",
                      "黒い矢印は、衝突前のボールの速度です。"},
                     .frame = frame_moving_wall, .draw_surroundings = draw_moving_wall,
                     .draw_answer = draw_from_origin}},
    {"wall-time", {{"Drag the ball. The answer stops it on its way, where it should just touch the wall.",
                    "ボールをドラッグできます。答えの時刻で止めたボールは、正しければ壁にちょうど接します。"},
                   .frame = frame_wall_time, .draw_surroundings = draw_wall_ahead, .draw_answer = draw_sweep,
                   .drags = true}},
    {"time-left", {{"The black arrow goes as far as the impact. The other is the rest of the step.",
                    "黒い矢印は衝突までの移動で、もう 1 本が残りの時間の移動です。"},
                   .frame = frame_time_left, .draw_surroundings = draw_way_in, .draw_answer = draw_way_out}},
    {"edge-normal", {{"The thick edge is edge i. Its normal should point straight out, with length 1.",
                      "太い辺が辺 i です。正しい法線は、辺に垂直で外向き、長さは 1 です。"},
                     .frame = frame_polygon, .draw_surroundings = draw_numbered_polygon,
                     .draw_answer = draw_edge_normal}},
    {NULL}};
// clang-format on
