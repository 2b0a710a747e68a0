#include <kado/contact.h>

#include <math.h>

static const kado_contact APART = {.hit = false};

kado_contact kado_collide_circles(kado_circle a, kado_circle b)
{
    double depth = a.radius + b.radius - kado_distance(a.center, b.center);
    if (depth < 0)
        return APART;
    kado_vec2 normal = kado_direction(b.center, a.center);
    return (kado_contact){true, kado_add_scaled(b.center, normal, b.radius), normal, depth};
}

kado_contact kado_collide_circle_wall(kado_circle circle, kado_wall wall)
{
    double distance = kado_wall_distance(circle.center, wall);
    if (distance > circle.radius)
        return APART;
    kado_vec2 point = kado_add_scaled(circle.center, wall.normal, -distance);
    return (kado_contact){true, point, wall.normal, circle.radius - distance};
}

static kado_contact leave_by_nearest_face(kado_circle circle, kado_aabb box)
{
    kado_contact nearest = APART;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_contact face = kado_collide_circle_wall(circle, kado_aabb_face(box, side));
        if (!nearest.hit || face.depth < nearest.depth)
            nearest = face;
    }
    return nearest;
}

kado_contact kado_collide_circle_aabb(kado_circle circle, kado_aabb box)
{
    if (kado_point_in_aabb(circle.center, box))
        return leave_by_nearest_face(circle, box);
    kado_vec2 nearest = kado_nearest_point(circle.center, box);
    return kado_collide_circles(circle, (kado_circle){nearest, 0});
}

kado_contact kado_collide_aabbs(kado_aabb a, kado_aabb b)
{
    if (!kado_aabbs_overlap(a, b))
        return APART;
    kado_aabb overlap = {kado_nearest_point(a.min, b), kado_nearest_point(a.max, b)};
    kado_vec2 middle = kado_aabb_center(overlap);

    kado_contact shortest = APART;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall face = kado_aabb_face(b, side);
        double depth = -fmin(kado_wall_distance(a.min, face), kado_wall_distance(a.max, face));
        kado_vec2 point = kado_add_scaled(middle, face.normal, -kado_wall_distance(middle, face));
        if (!shortest.hit || depth < shortest.depth)
            shortest = (kado_contact){true, point, face.normal, depth};
    }
    return shortest;
}
