#include "billiards.h"

#define KEY_SPEED 300.0 /* px/s, of the aim */
#define CUE 2.0         /* px/s of speed for each px of aim */

static const kado_formula IMPULSE = {
    {"Masses {g} and {g}, along n\nbefore: {} and {}\nafter: {} and {}\nmomentum: {.1} → {.1}",
     "質量 {g} と {g} (n の向き)\n衝突前: {} と {}\n衝突後: {} と {}\n運動量: {.1} → {.1}"},
    "kado_exchange_impulse"};
static const kado_formula SWAPPED = {
    {"Masses {g} and {g} swap, along n\nbefore: {} and {}\nafter: {} and {}\nmomentum: {.1} → {.1}",
     "質量 {g} と {g} で速度を交換\n衝突前: {} と {}\n衝突後: {} と {}\n運動量: {.1} → {.1}"},
    "swap_velocities"};
static const kado_formula TOTALS = {
    {"Nothing collides\nΣ m·vx = {.1}\nΣ m·vy = {.1}\nΣ ½m·v² = {.0}",
     "衝突なし\nΣ m·vx = {.1}\nΣ m·vy = {.1}\nΣ ½m·v² = {.0}"},
    "billiards_energy"};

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

/* To count pi, the balls must be free to leave on the right. */
static kado_aabb table(const kado_state *s)
{
    return (kado_aabb){{0, 0}, {s->layout == PI ? 1e12 : WIDTH, HEIGHT}};
}

static void explain(const kado_formula *formula, kado_collision c, kado_report *report)
{
    kado_vec2 n = c.bounce.normal;
    double a = kado_dot(c.before.a, n), b = kado_dot(c.before.b, n);
    double new_a = kado_dot(c.after.a, n), new_b = kado_dot(c.after.b, n);
    kado_report_bounce(report, c.bounce);
    kado_explain(report, formula,
                 KADO_NUMBERS(c.mass_a, c.mass_b, a, b, new_a, new_b, c.mass_a * a + c.mass_b * b,
                              c.mass_a * new_a + c.mass_b * new_b));
}

/* Right for equal masses that meet head-on, and for nothing else. */
static void swap_velocities(kado_state *s, kado_disc *a, kado_disc *b, kado_report *report)
{
    kado_contact contact =
        kado_collide_circles(kado_ball_circle(a->ball), kado_ball_circle(b->ball));
    kado_velocity_pair v = {a->ball.velocity, b->ball.velocity};
    if (!contact.hit || kado_dot(kado_sub(v.a, v.b), contact.normal) >= 0)
        return;
    a->ball.velocity = v.b;
    b->ball.velocity = v.a;
    s->collisions++;
    kado_bounce seen = {a->ball.position, contact.point, contact.normal, v.a, v.b, v.b, 1};
    explain(&SWAPPED, (kado_collision){0, 0, a->mass, b->mass, v, {v.b, v.a}, seen, 0}, report);
}

static void move(kado_state *s, kado_disc balls[], int count, double dt, kado_report *report)
{
    kado_collisions found = kado_move_discs(balls, count, table(s), s->restitution, dt);
    s->collisions += found.count;
    if (found.count > 0 && found.last.b == KADO_DISCS_WALL)
        kado_report_reflection(report, found.last.bounce);
    else if (found.count > 0)
        explain(&IMPULSE, found.last, report);
}

/* Time stands still while the player aims. A click that goes nowhere is no shot. */
static void aim(kado_state *s, const kado_input *input, double dt)
{
    kado_ball *cue = &s->balls[0].ball;
    if (s->aiming && !input->held && kado_distance(s->pressed_at, s->aim) > 3)
        cue->velocity = kado_scale(kado_sub(s->aim, cue->position), CUE);
    kado_vec2 by_keys =
        kado_add_scaled(s->aiming ? s->aim : cue->position, kado_steering(input), KEY_SPEED * dt);
    s->aim = kado_nearest_point(input->pointing ? input->pointer : by_keys,
                                (kado_aabb){{0, 0}, {WIDTH, HEIGHT}});
    if (!s->aiming)
        s->pressed_at = s->aim;
    s->aiming = input->held && s->layout != PI;
}

void billiards_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    int earlier = s->collisions;
    aim(s, input, dt);
    if (s->aiming)
        return;
    switch (s->method) {
    case EXACT:
        move(s, s->balls, s->count, dt, report);
        break;
    case SWAP:
        for (int i = 0; i < s->count; i++) {
            move(s, &s->balls[i], 1, dt, report); /* alone, it meets only walls */
            for (int j = 0; j < i; j++)
                swap_velocities(s, &s->balls[j], &s->balls[i], report);
        }
        break;
    }
    kado_vec2 p = billiards_momentum(s);
    if (s->collisions == earlier)
        kado_explain(report, &TOTALS, KADO_NUMBERS(p.x, p.y, billiards_energy(s)));
}
