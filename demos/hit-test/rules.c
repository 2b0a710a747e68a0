/* Hit test: are two shapes touching?
 *
 * Each test is written twice: with <= for when just touching is a hit, and with < for when it is a
 * miss. A game needs only one of the two. The core uses <=. */
#include "hit_test.h"

#include <math.h>

/* The centres are dx apart across and dy apart down, and `reach` is the sum of the radii. In the
 * core this is kado_collide_circles. */
bool circles_touch(double dx, double dy, double reach, Touching touching)
{
    if (touching == TOUCH_HITS)
        return sqrt(dx * dx + dy * dy) <= reach;
    return sqrt(dx * dx + dy * dy) < reach;
}

/* The same test with both sides squared, so that it needs no square root. */
bool circles_touch_squared(double dx, double dy, double reach, Touching touching)
{
    if (touching == TOUCH_HITS)
        return dx * dx + dy * dy <= reach * reach;
    return dx * dx + dy * dy < reach * reach;
}

/* The point must lie between the edges on both axes. In the core this is kado_point_in_aabb. */
bool point_in_box(double x, double y, Box a, Touching touching)
{
    if (touching == TOUCH_HITS)
        return a.left <= x && x <= a.right && a.top <= y && y <= a.bottom;
    return a.left < x && x < a.right && a.top < y && y < a.bottom;
}

/* Counts the corners of `box` that are inside `other`. */
int corners_in_box(Box box, Box other, Touching touching)
{
    return point_in_box(box.left, box.top, other, touching) +
           point_in_box(box.right, box.top, other, touching) +
           point_in_box(box.left, box.bottom, other, touching) +
           point_in_box(box.right, box.bottom, other, touching);
}

/* Wrong: two boxes that form a cross overlap, yet neither has a corner in the other. */
static bool corners_touch(Box a, Box b, Touching touching)
{
    int b_in_a = corners_in_box(b, a, touching);
    int a_in_b = corners_in_box(a, b, touching);
    return b_in_a > 0 || a_in_b > 0;
}

/* Two boxes are apart if one ends before the other begins, on either axis. Otherwise they touch. In
 * the core this is kado_aabbs_overlap. */
bool boxes_touch(Box a, Box b, Touching touching)
{
    bool apart_x, apart_y;
    if (touching == TOUCH_HITS) {
        apart_x = a.right < b.left || b.right < a.left;
        apart_y = a.bottom < b.top || b.bottom < a.top;
    } else {
        apart_x = a.right <= b.left || b.right <= a.left;
        apart_y = a.bottom <= b.top || b.bottom <= a.top;
    }
    return !(apart_x || apart_y);
}

/* The same by De Morgan's law: each || becomes &&, and the opposite of < is >=. */
bool boxes_touch_de_morgan(Box a, Box b, Touching touching)
{
    bool meet_x, meet_y;
    if (touching == TOUCH_HITS) {
        meet_x = a.right >= b.left && b.right >= a.left;
        meet_y = a.bottom >= b.top && b.bottom >= a.top;
    } else {
        meet_x = a.right > b.left && b.right > a.left;
        meet_y = a.bottom > b.top && b.bottom > a.top;
    }
    return meet_x && meet_y;
}

/* Each coordinate is kept between the box's two edges. In the core this is kado_nearest_point. */
kado_vec2 nearest_point_of_box(double x, double y, Box b)
{
    double near_x = kado_clamp(x, b.left, b.right);
    double near_y = kado_clamp(y, b.top, b.bottom);
    return (kado_vec2){near_x, near_y};
}

/* A circle touches a box if it reaches the point of the box that is nearest to its centre. In the
 * core this is kado_collide_circle_aabb. */
static bool circle_touches_box(double x, double y, double r, Box b, Touching touching)
{
    kado_vec2 nearest = nearest_point_of_box(x, y, b);
    return circles_touch(nearest.x - x, nearest.y - y, r, touching);
}

bool hit_test_run(const kado_state *s)
{
    Box a = box_at(s->a, s->size_a), b = box_at(s->b, s->size_b);
    switch (s->test) {
    case CIRCLES:
        return circles_touch(s->b.x - s->a.x, s->b.y - s->a.y, RADIUS_A + RADIUS_B, s->touching);
    case POINT:
        return point_in_box(s->b.x, s->b.y, a, s->touching);
    case CORNERS:
        return corners_touch(a, b, s->touching);
    case BOXES:
        return boxes_touch(a, b, s->touching);
    default:
        return circle_touches_box(s->a.x, s->a.y, RADIUS_A, b, s->touching);
    }
}
