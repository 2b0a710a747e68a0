/* The narrow phase, which finds where two bodies touch.
 *
 * The core's contact has one point, and a box needs two to stand on. So for two polygons, find the
 * edge that separates them best (the reference edge), take the other polygon's edge that faces it
 * (the incident edge), and clip that to the length of the reference edge. The two ends of what is
 * left are the contact points. */
#include "edges.h"

/* b's edge is chosen unless a's is better by this fraction of the margin. Otherwise rounding would
 * swap them from step to step. */
#define CLEARLY 0.01

static void clip_to_edge(kado_body_contact *contact, outline own, int edge, outline other,
                         double margin)
{
    kado_vec2 normal = own.figure->normals[edge], start = own.figure->vertices[edge];
    kado_vec2 along = kado_sub(edge_end(own, edge), start);
    int facing = incident_edge(other, normal);
    kado_vec2 ends[2] = {other.figure->vertices[facing], edge_end(other, facing)};

    /* Places along the first edge, which runs from 0 to `last`. */
    double places[2] = {kado_dot(kado_sub(ends[0], start), along),
                        kado_dot(kado_sub(ends[1], start), along)};
    double last = kado_length_squared(along);
    if (greater(places[0], places[1]) < 0 || lesser(places[0], places[1]) > last)
        return;
    for (int i = 0; i < 2; i++) {
        double cut = lesser(greater(places[i], 0), last) - places[i];
        kado_vec2 point = ends[i];
        if (cut != 0)
            point =
                kado_add_scaled(point, kado_sub(ends[1], ends[0]), cut / (places[1] - places[0]));
        double gap = kado_dot(kado_sub(point, start), normal);
        if (gap <= margin)
            contact->touches[contact->count++] = (kado_body_touch){point, -gap, 0};
    }
}

static void touch_polygons(kado_body_contact *contact, outline a, outline b, double margin)
{
    separation by_b = reference_edge(b, a), by_a = reference_edge(a, b);
    if (by_b.gap > margin || by_a.gap > margin)
        return;
    if (by_a.gap > by_b.gap + CLEARLY * margin) {
        contact->normal = kado_scale(a.figure->normals[by_a.edge], -1);
        clip_to_edge(contact, a, by_a.edge, b, margin);
    } else {
        contact->normal = b.figure->normals[by_b.edge];
        clip_to_edge(contact, b, by_b.edge, a, margin);
    }
}

/* The contact point is on the ball's own surface, so that it rolls on its true radius. */
static void touch_ball(kado_body_contact *contact, const kado_body *ball, const kado_body *other,
                       double margin)
{
    kado_circle reach = {ball->position, ball->radius + margin};
    kado_polygon polygon = kado_body_outline(other);
    kado_contact found =
        polygon.count > 0
            ? kado_collide_circle_polygon(reach, &polygon)
            : kado_collide_circles(reach, (kado_circle){other->position, other->radius});
    contact->count = found.hit;
    contact->normal = found.normal;
    contact->touches[0] = (kado_body_touch){
        kado_add_scaled(ball->position, found.normal, -ball->radius), found.depth - margin, 0};
}

void kado_body_find_touches(kado_body_contact *contact, const kado_body bodies[],
                            const figure figures[])
{
    const kado_body *a = &bodies[contact->a], *b = &bodies[contact->b];
    double margin = figures[contact->a].margin + figures[contact->b].margin;
    if (a->polygon.count == 0) {
        touch_ball(contact, a, b, margin);
    } else if (b->polygon.count == 0) {
        touch_ball(contact, b, a, margin);
        contact->normal = kado_scale(contact->normal, -1);
    } else {
        touch_polygons(contact, (outline){&figures[contact->a], a->polygon.count},
                       (outline){&figures[contact->b], b->polygon.count}, margin);
    }
}
