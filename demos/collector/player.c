/* The built-in player. A state holds no pointers, so it can try a move out on a copy. */
#include "collector.h"

#include <math.h>

#define TRIAL_DT (1.0 / 60) /* s */
enum { TRIAL_STEPS = 54 };

/* Takes the items in order: walks under one, charges as much as its height needs, and lets go. */
static kado_input gather(const kado_state *s, double dt)
{
    int next = 0;
    while (next < ITEMS && s->items[next].picked)
        next++;
    if (next == ITEMS)
        return (kado_input){.held = false};
    kado_vec2 goal = s->items[next].at;
    double dx = goal.x - s->hero.x, needed = fmin(GROUND - goal.y - LOWEST_JUMP, FULL_CHARGE);
    bool ready = s->charging && fabs(dx) < 3 && s->charge >= needed;
    return (kado_input){.stick = {kado_clamp(dx / fmax(WALK_SPEED * dt, 8), -1, 1), 0},
                        .held = goal.y < GROUND && s->vy == 0 && !ready};
}

/* A way to go on for the next moment: gathering, or walking one way, after a jump or without. */
typedef struct {
    double tilt;
    bool gathers, jumps;
} Plan;

static kado_input follow(Plan plan, const kado_state *s, double dt)
{
    if (plan.gathers)
        return gather(s, dt);
    return (kado_input){.stick = {plan.tilt, 0}, .pressed = plan.jumps, .held = !plan.jumps};
}

/* Scores a plan: the steps that it lasts unhurt, plus one for each close shave. */
static int merit(Plan plan, const kado_state *s)
{
    kado_state trial = *s;
    for (int step = 0; step < TRIAL_STEPS; step++, plan.jumps = false) {
        kado_input input = follow(plan, &trial, TRIAL_DT);
        collector_step(&trial, &input, TRIAL_DT, NULL);
        if (trial.lives < s->lives)
            return step;
    }
    return TRIAL_STEPS + trial.shaves - s->shaves;
}

kado_input collector_autoplay(const kado_state *s, double dt)
{
    static const Plan plans[] = {{.gathers = true},  {.tilt = 0},         {0, .jumps = true},
                                 {1, .jumps = true}, {-1, .jumps = true}, {.tilt = 1},
                                 {.tilt = -1}};
    if (s->foe_count == 0)
        return gather(s, dt);
    if (s->lives == 0)
        return (kado_input){.pressed = s->time - s->ended_at > 3 * PAUSE};
    Plan best = plans[0];
    int most = -1;
    for (size_t i = 0; i < sizeof plans / sizeof plans[0]; i++) {
        int worth = merit(plans[i], s);
        if (worth > most) {
            best = plans[i];
            most = worth;
        }
    }
    return follow(best, s, dt);
}
