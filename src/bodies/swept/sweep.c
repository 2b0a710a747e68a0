/* When two bodies meet: conservative advancement.
 *
 * A manifold gives a plane that moves with the reference body and has the other body in front of
 * it. Each vertex of that body has a height above the plane, a speed toward it, and an acceleration
 * that is at most some bound. Until the first of those parabolas reaches the plane, they cannot
 * touch. So go forward to that time, and measure again. Each advance about doubles the correct
 * digits. */
#include "swept.h"

/* A gap under this fraction of the smaller body's radius is closed. */
#define CLOSED 1e-7

enum { MAX_ADVANCES = 40 };

static kado_vec2 velocity_of_point(const track *t, kado_vec2 point, double time)
{
    return kado_add_scaled(velocity_at(t, time), kado_perpendicular(kado_sub(point, t->center)),
                           visible_spin(t));
}

double kado_swept_parting_speed(const swept *s, const pair *p, const manifold *m, int point,
                                double time)
{
    return kado_dot(kado_sub(velocity_of_point(&s->tracks[p->a], m->points[point], time),
                             velocity_of_point(&s->tracks[p->b], m->points[point], time)),
                    m->normal);
}

/* The first t at which height − speed·t − acceleration·t²/2 is zero. */
static double time_to_fall(double height, double speed, double acceleration)
{
    double square = speed * speed + 2 * acceleration * height;
    double divisor = square > 0 ? speed + sqrt(square) : 0;
    return divisor > 0 ? 2 * height / divisor : INFINITY;
}

static double safe_time(const swept *s, const pair *p, const manifold *m, double time, double until)
{
    int incident = m->a_is_reference ? p->b : p->a;
    const track *in = &s->tracks[incident], *ref = &s->tracks[other_body(p, incident)];
    kado_vec2 normal = kado_scale(m->normal, m->a_is_reference ? -1 : 1);
    double left = until - time, size = p->size;

    /* As the reference body sees it: gravity, two centripetal terms and the Coriolis term. */
    kado_vec2 gravity = kado_sub(in->acceleration, ref->acceleration);
    double spin = fabs(visible_spin(in)), turning = fabs(visible_spin(ref));
    double speed = rough_length(kado_sub(velocity_at(in, time), velocity_at(ref, time))) +
                   rough_length(gravity) * left;
    double distance = rough_length(kado_sub(in->center, ref->center)) + speed * left;
    double relative_spin = in->is_ball ? 0 : spin + turning;
    double acceleration = -kado_dot(gravity, normal) + relative_spin * relative_spin * in->radius +
                          turning * (rough_length(gravity) * left + 2 * speed + turning * distance);

    const kado_vec2 *vertices = in->is_ball ? &in->center : s->parts.figures[incident].vertices;
    int count = in->is_ball ? 1 : in->corners;
    double lowest = INFINITY, safe = INFINITY;
    for (int i = 0; i < count; i++)
        lowest = lesser(lowest, kado_dot(vertices[i], normal));
    for (int i = 0; i < count; i++) {
        double height = m->separation + (kado_dot(vertices[i], normal) - lowest);
        kado_vec2 closing = kado_sub(velocity_of_point(ref, vertices[i], time),
                                     velocity_of_point(in, vertices[i], time));
        /* A vertex that is at the plane with no impact is resting, or in a seam. Let it go on. */
        height = height > CLOSED * size ? height : 2 * SLOP * size;
        safe = lesser(safe, time_to_fall(height, kado_dot(closing, normal), acceleration));
    }
    return safe;
}

double kado_swept_time_of_impact(const swept *s, const pair *p, double time, double until,
                                 double least_speed, manifold *m)
{
    double closed = CLOSED * p->size;
    for (int advance = 0; advance < MAX_ADVANCES; advance++) {
        for (int i = 0; i < m->count; i++)
            if (m->gaps[i] <= 2 * closed &&
                -kado_swept_parting_speed(s, p, m, i, time) > least_speed &&
                !kado_swept_is_cut_by_seam(s, p, m, i))
                return time;
        time += safe_time(s, p, m, time, until);
        if (!(time <= until))
            break;
        kado_swept_measure(s, p, time, m);
    }
    return INFINITY;
}
