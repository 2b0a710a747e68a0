#include <kado/shapes.h>

kado_aabb kado_aabb_at(kado_vec2 top_left, kado_vec2 size)
{
    return (kado_aabb){top_left, kado_add(top_left, size)};
}

kado_aabb kado_aabb_around(kado_vec2 center, kado_vec2 size)
{
    return (kado_aabb){kado_add_scaled(center, size, -0.5), kado_add_scaled(center, size, 0.5)};
}

kado_aabb kado_aabb_moved(kado_aabb box, kado_vec2 move)
{
    return (kado_aabb){kado_add(box.min, move), kado_add(box.max, move)};
}

kado_aabb kado_aabb_grown(kado_aabb box, double margin)
{
    kado_vec2 both = {margin, margin};
    return (kado_aabb){kado_sub(box.min, both), kado_add(box.max, both)};
}

kado_aabb kado_circle_bounds(kado_circle circle)
{
    return kado_aabb_grown((kado_aabb){circle.center, circle.center}, circle.radius);
}

kado_vec2 kado_aabb_center(kado_aabb box)
{
    return kado_add(kado_scale(box.min, 0.5), kado_scale(box.max, 0.5));
}

kado_vec2 kado_aabb_size(kado_aabb box)
{
    return kado_sub(box.max, box.min);
}

kado_vec2 kado_aabb_corner(kado_aabb box, kado_region corner)
{
    bool left = corner == KADO_TOP_LEFT || corner == KADO_BOTTOM_LEFT;
    bool top = corner == KADO_TOP_LEFT || corner == KADO_TOP_RIGHT;
    return (kado_vec2){left ? box.min.x : box.max.x, top ? box.min.y : box.max.y};
}

kado_wall kado_aabb_face(kado_aabb box, kado_region side)
{
    switch (side) {
    case KADO_LEFT:
        return (kado_wall){box.min, {-1, 0}};
    case KADO_RIGHT:
        return (kado_wall){box.max, {1, 0}};
    case KADO_TOP:
        return (kado_wall){box.min, {0, -1}};
    default:
        return (kado_wall){box.max, {0, 1}};
    }
}

kado_wall kado_aabb_wall(kado_aabb room, kado_region side)
{
    kado_wall face = kado_aabb_face(room, side);
    return (kado_wall){face.point, kado_sub((kado_vec2){0, 0}, face.normal)};
}

kado_vec2 kado_nearest_point(kado_vec2 point, kado_aabb box)
{
    return (kado_vec2){kado_clamp(point.x, box.min.x, box.max.x),
                       kado_clamp(point.y, box.min.y, box.max.y)};
}

kado_region kado_region_of(kado_vec2 point, kado_aabb box)
{
    static const kado_region regions[3][3] = {
        {KADO_TOP_LEFT, KADO_TOP, KADO_TOP_RIGHT},
        {KADO_LEFT, KADO_INSIDE, KADO_RIGHT},
        {KADO_BOTTOM_LEFT, KADO_BOTTOM, KADO_BOTTOM_RIGHT},
    };
    int column = point.x < box.min.x ? 0 : point.x > box.max.x ? 2 : 1;
    int row = point.y < box.min.y ? 0 : point.y > box.max.y ? 2 : 1;
    return regions[row][column];
}

double kado_wall_distance(kado_vec2 point, kado_wall wall)
{
    return kado_dot(kado_sub(point, wall.point), wall.normal);
}

bool kado_point_in_aabb(kado_vec2 point, kado_aabb box)
{
    return box.min.x <= point.x && point.x <= box.max.x && /* across */
           box.min.y <= point.y && point.y <= box.max.y;   /* and down */
}

bool kado_point_in_circle(kado_vec2 point, kado_circle circle)
{
    return kado_distance(point, circle.center) <= circle.radius;
}

bool kado_aabbs_overlap(kado_aabb a, kado_aabb b)
{
    bool apart = a.max.x < b.min.x || b.max.x < a.min.x || /* side by side */
                 a.max.y < b.min.y || b.max.y < a.min.y;   /* one above the other */
    return !apart;
}
