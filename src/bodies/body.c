/* One body: its mass, its centre and how hard it is to turn, from its shape. */
#include <kado/bodies.h>

#include <math.h>

static const kado_body PLAIN = {.rotation = {1, 0}, .friction = 0.6};

kado_body kado_body_ball(kado_vec2 center, double radius)
{
    kado_body ball = PLAIN;
    ball.position = center;
    ball.radius = radius;
    ball.mass = KADO_PI * radius * radius;
    ball.gyration = radius * radius / 2;
    return ball;
}

kado_body kado_body_box(kado_vec2 center, kado_vec2 size)
{
    kado_polygon outline = kado_aabb_polygon(kado_aabb_around((kado_vec2){0, 0}, size));
    kado_body box = kado_body_polygon(&outline);
    box.position = center;
    return box;
}

/* Cut it into a fan of triangles, and weigh the centre of each by its area. */
static kado_vec2 center_of_mass(const kado_polygon *polygon)
{
    kado_vec2 hub = kado_aabb_center(kado_polygon_bounds(polygon)), sum = {0, 0};
    double weight = 0;
    for (int i = 0; i < polygon->count; i++) {
        kado_vec2 a = kado_sub(polygon->vertices[i], hub);
        kado_vec2 b = kado_sub(polygon->vertices[(i + 1) % polygon->count], hub);
        sum = kado_add_scaled(sum, kado_add(a, b), kado_cross(a, b));
        weight += kado_cross(a, b);
    }
    return kado_add_scaled(hub, sum, 1 / (3 * weight));
}

kado_body kado_body_polygon(const kado_polygon *polygon)
{
    kado_body body = PLAIN;
    if (polygon->count < 3 || kado_polygon_check(polygon) != KADO_POLYGON_VALID)
        return body;
    body.position = center_of_mass(polygon);
    body.polygon = kado_polygon_placed(polygon, kado_scale(body.position, -1), body.rotation);

    double inertia = 0;
    for (int i = 0; i < polygon->count; i++) {
        kado_vec2 a = body.polygon.vertices[i], b = body.polygon.vertices[(i + 1) % polygon->count];
        double area = fabs(kado_cross(a, b)) / 2; /* of the triangle from the centre to this edge */
        body.mass += area;
        inertia += area * (kado_dot(a, a) + kado_dot(a, b) + kado_dot(b, b)) / 6;
        body.radius = fmax(body.radius, kado_length(a));
    }
    body.gyration = inertia / body.mass;
    return body;
}

kado_polygon kado_body_outline(const kado_body *body)
{
    return kado_polygon_placed(&body->polygon, body->position, body->rotation);
}

kado_vec2 kado_body_velocity_at(const kado_body *body, kado_vec2 point)
{
    return kado_add_scaled(body->velocity, kado_perpendicular(kado_sub(point, body->position)),
                           body->spin);
}
