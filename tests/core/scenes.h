/* Scenes that the core's tests share, and a slow way to measure them that uses none of the core's
 * geometry. Pixels and seconds, y down. */
#ifndef TESTS_SCENES_H
#define TESTS_SCENES_H

#include "check.h"

#define DT (1.0 / 60)
#define TINY 1e-9 /* what rounding may do to a length or a speed */

static const kado_vec2 ZERO = {0, 0};
static const kado_aabb PADDLE = {{100, 300}, {200, 310}};
static const kado_wall LEFT_WALL = {{0, 0}, {1, 0}};

#define assert_same_vec2(actual, expected, tolerance)                                              \
    assert_vec2(actual, (expected).x, (expected).y, tolerance)

#define assert_unit(v) assert_near(hypot((v).x, (v).y), 1, 1e-12)

static inline kado_circle circle_at(double x, double y)
{
    return (kado_circle){{x, y}, 5};
}

static inline double whole(kado_random *random, int low, int high)
{
    return low + kado_random_below(random, high - low + 1);
}

static inline kado_vec2 whole_point(kado_random *random, int low, int high)
{
    double x = whole(random, low, high);
    return (kado_vec2){x, whole(random, low, high)};
}

static inline kado_circle random_circle(kado_random *random)
{
    kado_vec2 center = random_point(random, -60, 60);
    return (kado_circle){center, kado_random_range(random, 0.1, 30)};
}

static inline kado_aabb random_box(kado_random *random)
{
    kado_vec2 corner = random_point(random, -40, 0);
    return kado_aabb_at(corner, random_point(random, 0.1, 60));
}

static inline kado_wall random_wall(kado_random *random)
{
    kado_vec2 point = random_point(random, -40, 40);
    return (kado_wall){point, kado_random_direction(random)};
}

/* Mirrors 0, 1 and 2 are in the y axis, the x axis and the diagonal. */
enum { MIRRORS = 3 };

static inline kado_vec2 mirrored(kado_vec2 v, int mirror)
{
    kado_vec2 images[MIRRORS] = {{-v.x, v.y}, {v.x, -v.y}, {v.y, v.x}};
    return images[mirror];
}

static inline kado_circle mirrored_circle(kado_circle circle, int mirror)
{
    return (kado_circle){mirrored(circle.center, mirror), circle.radius};
}

static inline kado_aabb mirrored_box(kado_aabb box, int mirror)
{
    kado_vec2 a = mirrored(box.min, mirror), b = mirrored(box.max, mirror);
    return (kado_aabb){{fmin(a.x, b.x), fmin(a.y, b.y)}, {fmax(a.x, b.x), fmax(a.y, b.y)}};
}

/* The gap between a circle and a box's outline, one edge at a time; negative where they overlap. */
static inline double gap_to_box(kado_circle circle, kado_aabb box)
{
    kado_vec2 p = circle.center;
    kado_vec2 outline[] = {
        box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    double nearest = INFINITY;
    int on_the_right = 0;
    for (int i = 0; i < 4; i++) {
        kado_vec2 edge = kado_sub(outline[i + 1], outline[i]), to_p = kado_sub(p, outline[i]);
        double share = kado_clamp(kado_dot(to_p, edge) / kado_dot(edge, edge), 0, 1);
        nearest = fmin(nearest, sqrt(kado_length_squared(kado_add_scaled(to_p, edge, -share))));
        on_the_right += kado_cross(edge, to_p) > 0;
    }
    return (on_the_right == 4 ? -nearest : nearest) - circle.radius;
}

static inline double gap_to(kado_circle circle, kado_obstacle obstacle)
{
    if (obstacle.kind == KADO_OBSTACLE_BOX)
        return gap_to_box(circle, obstacle.box);
    if (obstacle.kind == KADO_OBSTACLE_WALL)
        return kado_dot(circle.center, obstacle.wall.normal) -
               kado_dot(obstacle.wall.point, obstacle.wall.normal) - circle.radius;
    kado_vec2 offset = kado_sub(circle.center, obstacle.circle.center);
    return sqrt(kado_dot(offset, offset)) - circle.radius - obstacle.circle.radius;
}

/* The gap between a ball and the nearest wall of a room. */
static inline double gap_to_walls(kado_ball ball, kado_aabb room)
{
    kado_vec2 p = ball.position;
    return fmin(fmin(p.x - room.min.x, room.max.x - p.x),
                fmin(p.y - room.min.y, room.max.y - p.y)) -
           ball.radius;
}

static inline kado_obstacle box_obstacle(kado_aabb box)
{
    return (kado_obstacle){KADO_OBSTACLE_BOX, .box = box};
}

static inline kado_obstacle random_obstacle(kado_random *random)
{
    switch (kado_random_below(random, 4)) {
    case 0:
        return (kado_obstacle){KADO_OBSTACLE_CIRCLE, .circle = random_circle(random)};
    case 1:
        return (kado_obstacle){KADO_OBSTACLE_WALL, .wall = random_wall(random)};
    default:
        return box_obstacle(random_box(random));
    }
}

/* The circle just touches the obstacle at the point, and the normal leads from there to its centre.
 */
static inline void check_touch(kado_circle circle, kado_obstacle obstacle, kado_vec2 point,
                               kado_vec2 normal)
{
    assert_unit(normal);
    assert_near(gap_to(circle, obstacle), 0, TINY);
    assert_near(gap_to((kado_circle){point, 0}, obstacle), 0, TINY);
    assert_same_vec2(kado_add_scaled(point, normal, circle.radius), circle.center, TINY);
}

static inline kado_circle circle_after(kado_ball ball, kado_vec2 acceleration, double t)
{
    kado_vec2 mean_velocity = kado_add_scaled(ball.velocity, acceleration, t / 2);
    return (kado_circle){kado_add_scaled(ball.position, mean_velocity, t), ball.radius};
}

/* Walks a path in small steps, for a unit of time or up to the impact claimed for it: nothing is
 * touched on the way, and at the impact the ball touches and is approaching. */
static inline void check_by_walking(kado_ball ball, kado_vec2 acceleration, kado_obstacle obstacle,
                                    kado_impact impact)
{
    enum { STEPS = 300 };
    double end = impact.hit ? impact.t : 1;
    assert_true(0 <= end && end <= 1);
    for (int i = 0; i <= STEPS; i++)
        assert_true(gap_to(circle_after(ball, acceleration, end * i / STEPS), obstacle) > -TINY);
    if (impact.hit) {
        check_touch(circle_after(ball, acceleration, end), obstacle, impact.point, impact.normal);
        assert_true(kado_dot(kado_add_scaled(ball.velocity, acceleration, end), impact.normal) < 0);
    }
}

static inline void check_mirror_image(kado_impact image, kado_impact impact, int mirror)
{
    assert_int_equal(image.hit, impact.hit);
    assert_near(image.t, impact.t, TINY);
    assert_same_vec2(image.point, mirrored(impact.point, mirror), TINY);
    assert_same_vec2(image.normal, mirrored(impact.normal, mirror), TINY);
}

#endif
