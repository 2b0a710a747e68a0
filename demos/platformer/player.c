/* The built-in player. It tries a few short plans on a copy of the actors, and begins the one that
 * leaves it alive and nearest to the goal. It trusts the floor, so a seam takes it by surprise. */
#include "platformer.h"

#include <math.h>

#define FINEST_DT (1.0 / 120) /* s, of a trial, as are the next five */
#define REACTION 0.05         /* from one decision to the next */
#define STRIDE 0.15
#define SETTLING 0.15 /* on the ground with hands off, before a plan counts as safe */
#define LONGEST_TRIAL 2.0
#define PATIENCE 2.0 /* on a seam, before it jumps free */
#define HASTE 1.5    /* tiles that a second is worth */
#define DOOMED 1e7   /* tiles */

typedef struct {
    double tilt, time; /* which way to steer, and for how many seconds */
    bool jumps, drops;
} Plan;

/* The tiles that are left to go at its end, and more for the time that it takes. */
static double cost_of(Plan plan, const kado_state *s, double dt)
{
    Actors trial = s->actors;
    Feel feel = s->feel;
    feel.method = SWEPT;
    dt = fmax(dt, FINEST_DT);
    double landed_for = 0;
    for (int step = 0; step * dt < LONGEST_TRIAL; step++) {
        double time = (step + 0.5) * dt;
        bool steering = time < plan.time && (landed_for == 0 || plan.time <= STRIDE);
        Controls controls = {steering ? plan.tilt : 0, plan.jumps && step == 0, true,
                             plan.drops && step == 0};
        Outcome outcome = actors_step(&trial, &s->map, feel, controls, dt);
        if (outcome != GOES_ON)
            return outcome == FINISHED ? time - DOOMED : DOOMED - time;
        landed_for = trial.hero.grounded ? landed_for + dt : 0;
        if (!steering && landed_for >= SETTLING && time >= fmin(plan.time, STRIDE) + SETTLING)
            return route_from(s, trial.hero.at) + HASTE * time;
    }
    return DOOMED - LONGEST_TRIAL;
}

static Plan best_plan(const kado_state *s, double dt)
{
    static const double times[] = {LONGEST_TRIAL, 0.4, 0.25, STRIDE, REACTION};
    const Hero *h = &s->actors.hero;
    for (int tilt = 1; h->grounded && tilt >= -1; tilt -= 2) { /* if walking will do, it walks */
        Plan walk = {tilt, STRIDE, .jumps = false};
        double stride = s->feel.speed * STRIDE / TILE;
        if (cost_of(walk, s, dt) < route_from(s, h->at) + HASTE * (STRIDE + SETTLING) - stride / 2)
            return walk;
    }
    Plan best = {.drops = h->grounded};
    double least = cost_of(best, s, dt);
    for (int jumps = 0; jumps <= h->grounded; jumps++)
        for (int tilt = 1; tilt >= -1; tilt--)
            for (size_t i = 0; i < (tilt ? sizeof times / sizeof times[0] : 1); i++) {
                Plan plan = {tilt, times[i], .jumps = jumps};
                double cost = cost_of(plan, s, dt);
                if (cost < least) {
                    best = plan;
                    least = cost;
                }
            }
    return best;
}

kado_input platformer_autoplay(const kado_state *s, double dt)
{
    if (s->phase != PLAY)
        return (kado_input){.pressed = s->phase == GAME_OVER};
    double tick = (s->time - s->phase_start + dt / 2) / REACTION;
    Plan plan = {.tilt = s->controls.tilt};
    if (floor(tick) > floor(tick - dt / REACTION))
        plan = best_plan(s, dt);
    bool jumps = plan.jumps || s->caught_for > PATIENCE;
    return (kado_input){.arrows = {plan.tilt, plan.drops},
                        .pressed = jumps,
                        .held = jumps || !s->actors.hero.grounded};
}
