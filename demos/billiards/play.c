/* The four scenes, and the player's shot. */
#include "billiards.h"

#include <math.h>

#define KEY_SPEED 300.0 /* px/s, of the aim */
#define CUE 2.0         /* px/s of speed for each px of aim */

static void add_ball(kado_state *s, double x, double y, double vx, double mass)
{
    double radius = RADIUS * fmin(sqrt(mass), 2.5); /* area shows mass, up to a limit */
    s->balls[s->count++] = (kado_disc){{{x, y}, {vx, 0}, radius}, mass};
}

void billiards_start(kado_state *s, kado_random random)
{
    switch (s->layout) {
    case PAIR:
        add_ball(s, 80, MIDDLE + s->offset, 180, 1);
        add_ball(s, 320, MIDDLE, 0, s->mass_ratio);
        break;
    case CRADLE:
        for (int i = 0; i < 6; i++)
            add_ball(s, i == 0 ? 60 : 192 + 2 * RADIUS * i, MIDDLE, i == 0 ? 240 : 0, 1);
        break;
    case BREAK: /* A real rack has hairline gaps, and no two breaks are alike. */
        add_ball(s, 100, MIDDLE + s->offset + kado_random_range(&random, -1, 1), 600, 1);
        for (int row = 0; row < 5; row++)
            for (int i = 0; i <= row; i++)
                add_ball(s, 440 + row * 1.74 * RADIUS, MIDDLE + (2 * i - row) * 1.002 * RADIUS, 0,
                         1);
        break;
    case PI:
        add_ball(s, 340, MIDDLE, -60, s->mass_ratio);
        add_ball(s, 160, MIDDLE, 0, 1);
        break;
    }
}

/* Time stands still while the player aims. A click without a drag does not shoot. */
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
    billiards_move(s, dt, report);
    if (s->collisions == earlier)
        billiards_explain_totals(s, report);
}
