/* Fixed bodies that touch are one solid. Where two tiles meet, each still has a corner and a side
 * of its own, and a body that slides across would trip on them.
 *
 * Such a contact can be recognised: its point is also on a neighbour, and that neighbour stands out
 * in front of the contact's plane. The neighbour's own contact is then the true one. */
#include "swept.h"

/* Two points that are nearer than this fraction of the smaller radius are one corner. */
#define ONE_CORNER (16 * SLOP)

static bool stands_in_front(const swept *s, int body, kado_vec2 point, kado_vec2 normal,
                            double crack)
{
    const figure *f = &s->parts.figures[body];
    bool is_in_front = false;
    kado_swept_place(s, body, 0);
    for (int i = 0; i < s->tracks[body].corners; i++) {
        kado_vec2 to_vertex = kado_sub(f->vertices[i], point);
        if (kado_dot(to_vertex, f->normals[i]) < -crack)
            return false; /* the point is not on this body */
        is_in_front |= kado_dot(to_vertex, normal) > crack;
    }
    return is_in_front;
}

/* Whether a fixed body blocks the way to a point. A sweep looks at one tile at a time, so it may
 * carry a body through a thin tile and find the buried side of a thicker one. */
static bool stands_between(const swept *s, int body, kado_vec2 from, kado_vec2 to, double crack)
{
    const figure *f = &s->parts.figures[body];
    double enters = 0, leaves = 1;
    for (int i = 0; i < s->tracks[body].corners; i++) {
        double before = kado_dot(kado_sub(from, f->vertices[i]), f->normals[i]) + crack;
        double after = kado_dot(kado_sub(to, f->vertices[i]), f->normals[i]) + crack;
        if (before > 0 && after > 0)
            return false;
        if (before > 0)
            enters = greater(enters, before / (before - after));
        if (after > 0)
            leaves = lesser(leaves, before / (before - after));
    }
    return enters > 0 && enters < leaves;
}

static bool is_covered(const swept *s, int mover, int tile, kado_vec2 point, kado_vec2 normal,
                       double crack)
{
    for (int i = s->tracks[mover].first_pair; i != NO_PAIR; i = next_pair(&s->pairs[i], mover)) {
        int other = other_body(&s->pairs[i], mover);
        if (other != tile && s->tracks[other].is_fixed && !s->pairs[i].is_sensed &&
            (stands_in_front(s, other, point, normal, crack) ||
             stands_between(s, other, s->tracks[mover].position, point, crack)))
            return true;
    }
    return false;
}

bool kado_swept_is_in_seam(const swept *s, const pair *p, const manifold *m)
{
    bool tile_is_a = s->tracks[p->a].is_fixed, is_tiles_edge = tile_is_a == m->a_is_reference;
    int tile = tile_is_a ? p->a : p->b, mover = other_body(p, tile);
    kado_vec2 outward = kado_scale(m->normal, tile_is_a ? -1 : 1);
    double crack = SLOP * p->size;
    double width = rough_length(kado_sub(m->points[0], m->points[m->count - 1]));
    bool is_corner = width < ONE_CORNER * p->size;
    for (int i = 0; i < m->count; i++) {
        /* An edge of the tile is real if any of it shows. Against the mover's edge, only the
         * tile's nearest point counts. */
        if (!is_tiles_edge && m->gaps[i] > m->gaps[m->count - 1 - i] + crack)
            continue;
        kado_vec2 on_tile = kado_add_scaled(m->points[i], outward, is_tiles_edge ? -m->gaps[i] : 0);
        bool shows = !is_covered(s, mover, tile, on_tile, outward, crack);
        if (is_corner && !shows)
            return true;
        if (!is_corner && shows)
            return false;
    }
    return !is_corner;
}

static bool has_corner_at(const swept *s, int body, kado_vec2 point, double crack)
{
    for (int i = 0; i < s->tracks[body].corners; i++)
        if (rough_length(kado_sub(s->parts.figures[body].vertices[i], point)) <= crack)
            return true;
    return false;
}

static bool has_edge_at(const swept *s, int body, kado_vec2 point, kado_vec2 outward, double crack)
{
    const figure *f = &s->parts.figures[body];
    if (!stands_in_front(s, body, point, kado_scale(outward, -1), crack))
        return false;
    for (int i = 0; i < s->tracks[body].corners; i++)
        if (rough_length(kado_sub(f->normals[i], outward)) < SLOP)
            return kado_dot(kado_sub(f->vertices[i], point), outward) <= crack;
    return false;
}

bool kado_swept_has_surface_at(const swept *s, const pair *p, kado_vec2 point, kado_vec2 outward)
{
    int mover = s->tracks[p->a].is_fixed ? p->b : p->a;
    for (int i = s->tracks[mover].first_pair; i != NO_PAIR; i = next_pair(&s->pairs[i], mover)) {
        int other = other_body(&s->pairs[i], mover);
        if (s->tracks[other].is_fixed && !s->pairs[i].is_sensed &&
            has_edge_at(s, other, point, outward, SLOP * p->size))
            return true;
    }
    return false;
}

bool kado_swept_is_cut_by_seam(const swept *s, const pair *p, const manifold *m, int point)
{
    int tile = m->a_is_reference ? p->a : p->b;
    if (!s->tracks[tile].is_fixed || m->count < 2 || p->is_sensed ||
        has_corner_at(s, other_body(p, tile), m->points[point], SLOP * p->size))
        return false;
    kado_vec2 outward = kado_scale(m->normal, m->a_is_reference ? -1 : 1);
    kado_vec2 along = kado_perpendicular(outward);
    double side = kado_dot(kado_sub(m->points[point], m->points[!point]), along);
    kado_vec2 beyond = kado_add_scaled(kado_add_scaled(m->points[point], outward, -m->gaps[point]),
                                       along, copysign(ONE_CORNER * p->size, side));
    return kado_swept_has_surface_at(s, p, beyond, outward);
}

/* The points at which a pair can strike each other at a time. */
static kado_body_contact touches_at(const swept *s, const pair *p, double time)
{
    manifold m;
    kado_swept_measure(s, p, time, &m);
    for (int i = 0; i < m.count; i++)
        if (kado_swept_is_cut_by_seam(s, p, &m, i))
            m.gaps[i] = INFINITY;
    kado_body_contact contact;
    kado_swept_describe(p, &m, &contact);
    return contact;
}

/* The two touches become the outermost of all that lie along the surface. */
static void take_in(kado_body_contact *impact, kado_vec2 point)
{
    kado_body_touch *ends = impact->touches;
    if (impact->count == 1)
        ends[impact->count++] = ends[0];
    double places[2] = {kado_cross(impact->normal, kado_sub(ends[0].point, point)),
                        kado_cross(impact->normal, kado_sub(ends[1].point, point))};
    if (places[0] * places[1] > 0)
        ends[fabs(places[1]) <= fabs(places[0])].point = point;
}

/* A box that lands flat across a seam would otherwise bounce off one tile first, and spin. */
kado_body_contact kado_swept_impact_at(const swept *s, const pair *p, double time)
{
    kado_body_contact impact = touches_at(s, p, time);
    int tile = s->tracks[p->a].is_fixed ? p->a : p->b, mover = other_body(p, tile);
    if (impact.count == 0 || !s->tracks[tile].is_fixed || s->tracks[mover].is_ball)
        return impact;
    for (int i = s->tracks[mover].first_pair; i != NO_PAIR; i = next_pair(&s->pairs[i], mover)) {
        const pair *next = &s->pairs[i];
        if (next == p || !s->tracks[other_body(next, mover)].is_fixed || next->is_sensed)
            continue;
        kado_body_contact found = touches_at(s, next, time);
        kado_vec2 normal = kado_scale(found.normal, (next->a == mover) == (p->a == mover) ? 1 : -1);
        for (int j = 0; j < found.count && rough_length(kado_sub(normal, impact.normal)) < SLOP;
             j++)
            take_in(&impact, found.touches[j].point);
    }
    return impact;
}
