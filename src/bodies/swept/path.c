/* A body's path through a step, and moving along it.
 *
 * Every move passes a last guard, which keeps a circle at the core of the body out of all fixed
 * bodies. It relies on no contact, so it holds when the solver has just flung the body, when
 * something heavy is crushing it, and when the lists are full. */
#include "swept.h"

enum { MAX_SLIDES = 3 };

kado_vec2 kado_swept_turned(kado_vec2 rotation, double radians)
{
    kado_vec2 turn;
    if (fabs(radians) < 0.1) { /* as nearly all are; the terms left out are under 3e-13 */
        double square = radians * radians;
        turn.x = 1 - square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720)));
        turn.y = radians * (1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))));
    } else {
        turn = kado_rotation(radians * (180 / KADO_PI));
    }
    return kado_rotate(rotation, turn);
}

void kado_swept_place(const swept *s, int body, double time)
{
    track *t = &s->tracks[body];
    if (t->is_fixed)
        time = 0;
    if (t->placed_at == time)
        return;
    t->placed_at = time;
    t->center = kado_add(t->position, move_until(t, time));
    if (t->is_ball)
        return;
    kado_vec2 rotation =
        time == t->time ? t->rotation : kado_swept_turned(t->rotation, t->spin * (time - t->time));
    kado_vec2 center = t->center;
    const kado_polygon *polygon = &s->world->bodies[body].polygon;
    figure *f = &s->parts.figures[body];
    for (int i = 0; i < t->corners; i++) {
        f->vertices[i] =
            kado_add(center, kado_rotate(polygon->vertices[t->vertex_of[i]], rotation));
        f->normals[i] = kado_rotate(f->own_normals[t->vertex_of[i]], rotation);
    }
}

void kado_swept_measure_path(const swept *s, track *t)
{
    double left = s->dt - t->time;
    t->ahead = (stride){(float)(t->velocity.x * left), (float)(t->velocity.y * left),
                        (float)(fabs(visible_spin(t)) * t->radius * left)};
    t->reach = stride_length(t->ahead) + (float)margin_of(s, t);
}

/* The first fixed body that the core would meet. */
static kado_impact first_wall(const swept *s, const track *t, kado_vec2 move, int *wall)
{
    kado_circle core = {t->position, t->core};
    kado_aabb bounds =
        bounds_swept(bounds_grown((kado_aabb){core.center, core.center}, core.radius), move);
    kado_impact first = {.hit = false};
    unsigned cursor = 1;
    for (int i; (i = kado_swept_search(s, &bounds, true, &cursor)) != KADO_NO_BODY;) {
        const kado_body *body = &s->world->bodies[i];
        if (!kado_swept_can_meet(s, (int)(t - s->tracks), i) || body->is_sensor)
            continue;
        kado_polygon outline = kado_body_outline(body);
        kado_impact impact =
            outline.count > 0
                ? kado_sweep_circle_polygon(core, move, &outline)
                : kado_sweep_circles(core, move, (kado_circle){body->position, body->radius});
        if (impact.hit && (!first.hit || impact.t < first.t)) {
            first = impact;
            *wall = i;
        }
    }
    return first;
}

static void move_guarded(const swept *s, int body, kado_vec2 move)
{
    track *t = &s->tracks[body];
    for (int slide = 0; slide < MAX_SLIDES; slide++) {
        int wall = KADO_NO_BODY;
        kado_impact impact = first_wall(s, t, move, &wall);
        t->position = kado_add_scaled(t->position, move, impact.hit ? impact.t : 1);
        if (!impact.hit)
            return;
        double restitution =
            greater(s->world->bodies[body].restitution, s->world->bodies[wall].restitution);
        double approach = greater(-kado_dot(t->velocity, impact.normal), 0);
        t->velocity = kado_add_scaled(t->velocity, impact.normal, (1 + restitution) * approach);
        move = kado_scale(kado_add_scaled(move, impact.normal, -kado_dot(move, impact.normal)),
                          1 - impact.t);
    }
}

void kado_swept_advance(const swept *s, int body, double time, velocity nudge)
{
    track *t = &s->tracks[body];
    kado_vec2 from = t->position,
              move = kado_add(move_until(t, time), (kado_vec2){nudge.x, nudge.y});
    double turn = t->spin * (time - t->time) + nudge.spin, distance = rough_length(move);
    t->velocity = velocity_at(t, time);
    t->time = time;
    t->placed_at = -1;
    kado_vec2 to = kado_add(from, move);
    if (distance <= t->clearance || distance == 0 || t->is_sensor ||
        (!t->is_near_fixed && room_inside(t->bounds, (kado_aabb){to, to}) > t->core))
        t->position = to;
    else
        move_guarded(s, body, move);
    t->clearance -= distance;

    kado_vec2 turned = kado_swept_turned(t->rotation, turn);
    t->rotation = kado_scale(turned, (3 - kado_length_squared(turned)) / 2); /* as in world.c */

    move = kado_sub(t->position, from);
    t->last_turn = (float)turn * t->shows_turning;
    t->last = (stride){(float)move.x, (float)move.y, fabsf(t->last_turn) * t->radius};
    t->odometer += stride_length(t->last);
}
