/* The narrow phase: how two bodies lie at any moment of the step. It works as ../touch.c does, but
 * it also says how far apart they are when they do not touch, which a sweep needs. */
#include "edges.h"
#include "swept.h"

/* Until finish_manifold, the normal points out of the reference body. */
static void set_ball_point(manifold *m, kado_vec2 center, double radius, kado_vec2 normal,
                           double distance)
{
    m->count = 1;
    m->normal = normal;
    m->separation = m->gaps[0] = distance - radius;
    m->points[0] = kado_add_scaled(center, normal, -radius);
}

/* A corner is a ball with no radius. */
static void measure_balls(manifold *m, kado_circle reference, kado_circle ball)
{
    kado_vec2 between = kado_sub(ball.center, reference.center);
    double distance = sqrt(kado_length_squared(between));
    kado_vec2 normal = distance > 0 ? kado_scale(between, 1 / distance) : (kado_vec2){0, -1};
    set_ball_point(m, ball.center, ball.radius, normal, distance - reference.radius);
}

static void measure_polygon_and_ball(manifold *m, outline own, kado_circle ball)
{
    separation best = {0, -INFINITY};
    for (int i = 0; i < own.count; i++) {
        double gap =
            kado_dot(kado_sub(ball.center, own.figure->vertices[i]), own.figure->normals[i]);
        best.edge += (gap > best.gap) * (i - best.edge);
        best.gap = greater(gap, best.gap);
    }
    kado_vec2 start = own.figure->vertices[best.edge], end = edge_end(own, best.edge);
    kado_vec2 along = kado_sub(end, start);
    double place = kado_dot(kado_sub(ball.center, start), along);
    if (best.gap > 0 && (place < 0 || place > kado_length_squared(along)))
        measure_balls(m, (kado_circle){place < 0 ? start : end, 0}, ball);
    else
        set_ball_point(m, ball.center, ball.radius, own.figure->normals[best.edge], best.gap);
}

static void clip_incident_edge(manifold *m, outline own, separation by, outline other)
{
    kado_vec2 normal = own.figure->normals[by.edge], start = own.figure->vertices[by.edge];
    kado_vec2 along = kado_sub(edge_end(own, by.edge), start);
    int facing = incident_edge(other, normal);
    kado_vec2 ends[2] = {other.figure->vertices[facing], edge_end(other, facing)};
    double places[2] = {kado_dot(kado_sub(ends[0], start), along),
                        kado_dot(kado_sub(ends[1], start), along)};
    double last = kado_length_squared(along);
    m->normal = normal;
    m->separation = by.gap;
    m->count = greater(places[0], places[1]) <= 0 || lesser(places[0], places[1]) >= last ? 0 : 2;
    double scale = places[0] != places[1] ? 1 / (places[1] - places[0]) : 0;
    for (int i = 0; i < m->count; i++) {
        double cut = lesser(greater(places[i], 0), last) - places[i];
        m->points[i] = kado_add_scaled(ends[i], kado_sub(ends[1], ends[0]), cut * scale);
        m->gaps[i] = kado_dot(kado_sub(m->points[i], start), normal);
    }
}

/* Turns the normal to point from b toward a. If the points are in a seam, it leaves them out and
 * returns true. */
static inline bool finish_manifold(const swept *s, const pair *p, manifold *m)
{
    if (m->a_is_reference)
        m->normal = kado_scale(m->normal, -1);
    bool is_in_seam = m->count > 0 && (s->tracks[p->a].is_fixed || s->tracks[p->b].is_fixed) &&
                      !p->is_sensed && kado_swept_is_in_seam(s, p, m);
    if (is_in_seam)
        m->count = 0;
    return is_in_seam;
}

/* The tip of a wedge lies a little below the floor, so what it meets of a wall is the bottom
 * corner, which is in a seam. The wall's own side must stop it. */
static void try_fixed_edge(const swept *s, const pair *p, outline fixed, outline mover, manifold *m)
{
    manifold other = {.a_is_reference = !m->a_is_reference};
    clip_incident_edge(&other, fixed, reference_edge(fixed, mover), mover);
    finish_manifold(s, p, &other);
    if (other.count > 0)
        *m = other;
}

/* A box that rocks on one corner is about to come down on another. If that one is over the next
 * tile, this contact must hold it off, as it would on one slab. */
static void reach_over_seam(const swept *s, const pair *p, outline mover, manifold *m)
{
    int raised = m->gaps[1] > m->gaps[0];
    if (m->gaps[raised] - m->gaps[!raised] <= SLOP * p->size)
        return;
    kado_vec2 outward = kado_scale(m->normal, m->a_is_reference ? -1 : 1);
    int facing = incident_edge(mover, outward);
    kado_vec2 corner = raised ? edge_end(mover, facing) : mover.figure->vertices[facing];
    kado_vec2 cut_off = kado_sub(corner, m->points[raised]);
    double gap = m->gaps[raised] + kado_dot(cut_off, outward);
    if (rough_length(cut_off) > 0 &&
        kado_swept_has_surface_at(s, p, kado_add_scaled(corner, outward, -gap), outward)) {
        m->points[raised] = corner;
        m->gaps[raised] = gap;
    }
}

void kado_swept_measure(const swept *s, const pair *p, double time, manifold *m)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    const kado_body *body_a = &s->world->bodies[p->a], *body_b = &s->world->bodies[p->b];
    kado_swept_place(s, p->a, time);
    kado_swept_place(s, p->b, time);
    outline of_a = {&s->parts.figures[p->a], a->corners},
            of_b = {&s->parts.figures[p->b], b->corners};
    m->a_is_reference = !a->is_ball;
    if (a->is_ball && b->is_ball) {
        measure_balls(m, (kado_circle){b->center, body_b->radius},
                      (kado_circle){a->center, body_a->radius});
    } else if (a->is_ball) {
        measure_polygon_and_ball(m, of_b, (kado_circle){a->center, body_a->radius});
    } else if (b->is_ball) {
        measure_polygon_and_ball(m, of_a, (kado_circle){b->center, body_b->radius});
    } else {
        /* A fixed body's edge, or else b's, is chosen unless the other is clearly better. */
        separation by_a = reference_edge(of_a, of_b), by_b = reference_edge(of_b, of_a);
        double clearly = (a->is_fixed || b->is_fixed ? SLOP : SLOP / 4) * p->size;
        m->a_is_reference = by_a.gap > by_b.gap + (a->is_fixed ? -clearly : clearly);
        if (m->a_is_reference)
            clip_incident_edge(m, of_a, by_a, of_b);
        else
            clip_incident_edge(m, of_b, by_b, of_a);
    }
    bool is_in_seam = finish_manifold(s, p, m);
    if (a->is_ball || b->is_ball || p->is_sensed || !(a->is_fixed || b->is_fixed))
        return;
    outline tile = a->is_fixed ? of_a : of_b, mover = a->is_fixed ? of_b : of_a;
    if (is_in_seam && m->a_is_reference != a->is_fixed)
        try_fixed_edge(s, p, tile, mover, m);
    if (m->count == 2 && m->a_is_reference == a->is_fixed)
        reach_over_seam(s, p, mover, m);
}
