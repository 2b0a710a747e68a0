/* Billiards: when both things move, each pushes the other as hard as it is pushed. */
#include "billiards.h"

/* Equal and opposite impulses along n, which points from b to a, so that momentum is kept. They
 * turn u, the relative velocity along n, into −e·u. The lighter ball takes the larger share of that
 * change. The core does the same in kado_exchange_impulse. */
void bounce_by_impulse(kado_disc *a, kado_disc *b, kado_vec2 n, double e)
{
    kado_vec2 va = a->ball.velocity, vb = b->ball.velocity;
    double u = kado_dot(kado_sub(va, vb), n);
    double change = -(1 + e) * u;
    double total = a->mass + b->mass;
    va = kado_add_scaled(va, n, change * (b->mass / total));
    vb = kado_add_scaled(vb, n, -change * (a->mass / total));
    a->ball.velocity = va;
    b->ball.velocity = vb;
}

/* Wrong, unless the masses are equal, the balls meet head-on, and e is 1. With unequal masses it
 * keeps neither momentum nor energy. */
static void swap_velocities(kado_disc *a, kado_disc *b)
{
    kado_vec2 va = a->ball.velocity, vb = b->ball.velocity;
    a->ball.velocity = vb;
    b->ball.velocity = va;
}

/* To count pi, the balls must be free to leave on the right. */
static kado_aabb table(const kado_state *s)
{
    return (kado_aabb){{0, 0}, {s->layout == PI ? 1e12 : WIDTH, HEIGHT}};
}

/* The core finds the moment of each collision, and gives the same impulses there. */
static void move_exactly(kado_state *s, kado_disc balls[], int count, double dt,
                         kado_report *report)
{
    kado_collisions found = kado_move_discs(balls, count, table(s), s->restitution, dt);
    s->collisions += found.count;
    if (found.count > 0)
        billiards_explain_collision(s, found.last, report);
}

static void bounce_if_touching(kado_state *s, kado_disc *a, kado_disc *b, kado_report *report)
{
    kado_contact contact =
        kado_collide_circles(kado_ball_circle(a->ball), kado_ball_circle(b->ball));
    kado_velocity_pair before = {a->ball.velocity, b->ball.velocity};
    if (!contact.hit || kado_dot(kado_sub(before.a, before.b), contact.normal) >= 0)
        return; /* apart, or already parting */
    if (s->method == SWAP)
        swap_velocities(a, b);
    else
        bounce_by_impulse(a, b, contact.normal, s->restitution);
    s->collisions++;
    billiards_explain_pair(s, *a, *b, before, contact, report);
}

static void move_in_steps(kado_state *s, double dt, kado_report *report)
{
    for (int i = 0; i < s->count; i++) {
        move_exactly(s, &s->balls[i], 1, dt, report); /* alone, it meets only walls */
        for (int j = 0; j < i; j++)
            bounce_if_touching(s, &s->balls[j], &s->balls[i], report);
    }
}

void billiards_move(kado_state *s, double dt, kado_report *report)
{
    if (s->method == EXACT)
        move_exactly(s, s->balls, s->count, dt, report);
    else
        move_in_steps(s, dt, report);
}

double billiards_energy(const kado_state *s)
{
    double sum = 0;
    for (int i = 0; i < s->count; i++)
        sum += s->balls[i].mass * kado_length_squared(s->balls[i].ball.velocity) / 2;
    return sum;
}

kado_vec2 billiards_momentum(const kado_state *s)
{
    kado_vec2 sum = {0, 0};
    for (int i = 0; i < s->count; i++)
        sum = kado_add_scaled(sum, s->balls[i].ball.velocity, s->balls[i].mass);
    return sum;
}
