/* The ball, and all that it can hit. */
#include "breaker.h"

#include <math.h>

enum { BLOCK_SCORE = 10, LEAST_CLIMB = 70, SPRING = 90, PUCK_MASS = 3, BALL_SIDES = 8 };
#define FLASH_TIME 0.25
#define PUCK_MU 0.12
#define SETTLING 0.5 /* per second: how fast a ball gets back to its usual speed */
#define DAMPING 2.5  /* per second, of a bumper's spring */
#define STEERING 4.0 /* px/s of sideways speed, for each pixel from the paddle's middle */

static void set_velocity(kado_state *s, kado_vec2 velocity, kado_report *report)
{
    if (kado_distance(velocity, s->ball.velocity) > 1) {
        kado_report_event(report, KADO_EVENT_BOUNCE);
        sparks_add(s, s->ball.position);
    }
    s->ball.velocity = velocity;
}

/* Until the ball can hit the paddle, the floor is a wall too. */
static void hit_walls(kado_state *s, kado_report *report)
{
    for (int i = 0; i < WALLS + !is_awake(CIRCLE_BOX); i++) {
        kado_wall wall = kado_aabb_wall(ROOM, SIDES[i]);
        kado_ball ball = {turn_to_wall(s->ball.position, wall),
                          turn_to_wall(s->ball.velocity, wall), BALL_RADIUS};
        ball = ASK(WALL, {.ball = ball}, {.number = turn_to_wall(wall.point, wall).x}).ball;
        s->ball.position = turn_from_wall(ball.position, wall);
        set_velocity(s, turn_from_wall(ball.velocity, wall), report);
    }
}

static bool touches_box(const kado_state *s, kado_aabb box)
{
    return ASK(CIRCLE_BOX, {.circle = kado_ball_circle(s->ball)}, {.box = box}).number != 0;
}

static void hit_paddle(kado_state *s, double paddle_speed, kado_report *report)
{
    kado_vec2 v = s->ball.velocity, middle = kado_aabb_center(s->paddle);
    if (!touches_box(s, s->paddle))
        return;
    /* The exercise's x axis is the way up. */
    v.y = is_awake(PADDLE) ? -ASK(PADDLE, {.number = -v.y}, {.number = paddle_speed}).number
                           : -fabs(v.y);
    if (v.y < s->ball.velocity.y)
        v.x = STEERING * (s->ball.position.x - middle.x) + v.x / 3;
    set_velocity(s, v, report);
}

int cell_of_ball(const kado_state *s)
{
    if (!is_awake(CELL))
        return -1;
    kado_vec2 point = kado_nearest_point(s->ball.position, kado_aabb_grown(ROOM, -1));
    return (int)ASK(CELL, {.vector = point}, {.number = CELL_SIZE}, {.number = COLUMNS}).number;
}

static bool is_near_cell(kado_aabb block, int cell)
{
    kado_vec2 center = kado_aabb_center(block);
    int column = cell % COLUMNS, row = cell / COLUMNS;
    return fabs(floor(center.x / CELL_SIZE) - column) <= 1 &&
           fabs(floor(center.y / CELL_SIZE) - row) <= 1;
}

/* Without the exercise corner, a corner is taken for the top or the bottom. */
static kado_vec2 bounce_off_block(kado_ball ball, kado_aabb block)
{
    kado_region region = kado_region_of(ball.position, block);
    if (region >= KADO_TOP_LEFT && is_awake(CORNER))
        return ASK(CORNER, {.ball = ball}, {.vector = kado_aabb_corner(block, region)}).vector;
    if (region != KADO_LEFT && region != KADO_RIGHT)
        region = ball.position.y < kado_aabb_center(block).y ? KADO_TOP : KADO_BOTTOM;
    return kado_reflect(ball.velocity, kado_aabb_face(block, region).normal, 1);
}

static void hit_blocks(kado_state *s, kado_report *report)
{
    int cell = cell_of_ball(s);
    for (int i = 0; i < BLOCKS; i++) {
        kado_aabb block = block_box(i);
        if (s->broken[i] || (is_awake(CELL) && !is_near_cell(block, cell)) ||
            !touches_box(s, block))
            continue;
        s->broken[i] = true;
        s->score += BLOCK_SCORE;
        set_velocity(s, bounce_off_block(s->ball, block), report);
        kado_report_event(report, KADO_EVENT_BREAK);
        if (is_awake(SPAWN))
            coin_drop(s, kado_aabb_center(block));
        return;
    }
}

static void hit_bumper(kado_state *s, int index, kado_report *report)
{
    kado_circle circle = bumper_circle(s, index);
    if (ASK(CIRCLES, {.circle = kado_ball_circle(s->ball)}, {.circle = circle}).number == 0)
        return;
    Bumper *bumper = &s->bumpers[index];
    kado_vec2 normal = kado_direction(circle.center, s->ball.position);
    if (bumper->flash == 0) {
        s->score++;
        bumper->spring.velocity = kado_scale(normal, -BALL_SPEED / 2.0);
    }
    bumper->flash = FLASH_TIME;
    if (is_awake(REFLECT))
        set_velocity(
            s, ASK(REFLECT, {.vector = s->ball.velocity}, {.vector = normal}, {.number = 1}).vector,
            report);
}

static void hit_bar(kado_state *s, double dt, kado_report *report)
{
    kado_aabb bar = bar_box(s->time);
    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(s->ball), bar);
    kado_vec2 velocity = kado_scale(kado_sub(bar.min, bar_box(s->time - dt).min), 1 / dt);
    if (contact.hit)
        set_velocity(s,
                     ASK(MOVING_WALL, {.vector = s->ball.velocity}, {.vector = contact.normal},
                         {.vector = velocity})
                         .vector,
                     report);
}

static kado_vec2 after_impulse(kado_ball a, double mass_a, kado_ball b, double mass_b)
{
    return ASK(IMPULSE, {.ball = a}, {.number = mass_a}, {.ball = b}, {.number = mass_b},
               {.number = 1})
        .vector;
}

static void hit_puck(kado_state *s, kado_report *report)
{
    kado_ball ball = s->ball, puck = s->puck;
    if (!kado_collide_circles(kado_ball_circle(ball), kado_ball_circle(puck)).hit)
        return;
    s->puck.velocity = after_impulse(puck, PUCK_MASS, ball, 1);
    set_velocity(s, after_impulse(ball, 1, puck, PUCK_MASS), report);
}

static kado_polygon as_polygon(kado_ball ball)
{
    kado_polygon polygon = {.count = BALL_SIDES};
    for (int i = 0; i < BALL_SIDES; i++) {
        double angle = 2 * KADO_PI * i / BALL_SIDES;
        polygon.vertices[i] =
            kado_add_scaled(ball.position, (kado_vec2){cos(angle), sin(angle)}, ball.radius);
    }
    return polygon;
}

/* The ball bounces off the side that it is furthest outside. */
static void hit_triangle(kado_state *s, kado_report *report)
{
    kado_polygon triangle = triangle_at(s->time), ball = as_polygon(s->ball);
    kado_vec2 way_out = {0, 0};
    double furthest = -INFINITY;
    for (int i = 0; i < triangle.count; i++) {
        kado_vec2 normal = is_awake(EDGE_NORMAL)
                               ? ASK(EDGE_NORMAL, {.polygon = triangle}, {.number = i}).vector
                               : kado_polygon_normal(&triangle, i);
        if (ASK(AXIS, {.polygon = ball}, {.vector = normal}, {.polygon = triangle}).number != 0)
            return;
        double outside = kado_dot(kado_sub(s->ball.position, triangle.vertices[i]), normal);
        if (outside > furthest) {
            furthest = outside;
            way_out = normal;
        }
    }
    set_velocity(s, kado_reflect(s->ball.velocity, way_out, 1), report);
}

/* This keeps a game going: the ball gets back to its usual speed, and does not fly level for long.
 */
static kado_vec2 settled(kado_vec2 v, double dt)
{
    if (fabs(v.y) < LEAST_CLIMB)
        v.y += copysign(LEAST_CLIMB * dt, v.y);
    double speed = kado_length(v);
    return kado_scale(kado_normalize(v), speed + (BALL_SPEED - speed) * fmin(SETTLING * dt, 1));
}

void ball_step(kado_state *s, double paddle_speed, double dt, kado_report *report)
{
    s->ball.velocity = settled(s->ball.velocity, dt);
    if (is_awake(MOVE))
        s->ball = ASK(MOVE, {.ball = s->ball}, {.number = dt}).ball;
    s->ball.radius = BALL_RADIUS;
    if (is_awake(WALL))
        hit_walls(s, report);
    if (is_awake(CIRCLE_BOX)) {
        hit_paddle(s, paddle_speed, report);
        hit_blocks(s, report);
    }
    for (int i = 0; i < BUMPERS && is_awake(CIRCLES); i++)
        hit_bumper(s, i, report);
    if (is_awake(MOVING_WALL))
        hit_bar(s, dt, report);
    if (is_awake(IMPULSE))
        hit_puck(s, report);
    if (is_awake(AXIS))
        hit_triangle(s, report);
}

void obstacles_step(kado_state *s, double dt)
{
    for (int i = 0; i < BUMPERS; i++) {
        Bumper *bumper = &s->bumpers[i];
        bumper->flash = fmax(bumper->flash - dt, 0);
        if (is_awake(VERLET))
            bumper->spring =
                ASK(VERLET, {.ball = bumper->spring}, {.number = SPRING}, {.number = dt}).ball;
        bumper->spring.velocity = kado_scale(bumper->spring.velocity, exp(-DAMPING * dt));
    }
    if (is_awake(FRICTION))
        s->puck.velocity = ASK(FRICTION, {.vector = s->puck.velocity}, {.number = PUCK_MU},
                               {.number = GRAVITY}, {.number = dt})
                               .vector;
    /* The puck keeps to the middle of the room, clear of the blocks and the paddle. */
    kado_room rink = {.walls = {{0, 170}, {WIDTH, 450}}, .restitution = 1};
    s->puck = kado_fly(s->puck, rink, dt).ball;
}
