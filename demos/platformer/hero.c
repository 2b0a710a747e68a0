/* Running and jumping. */
#include "platformer.h"

#include <math.h>

#define GRAVITY 1800.0     /* px/s² */
#define LET_GO 2.5         /* times gravity, on the way up with the button released */
#define JUMP_SPEED 620.0   /* px/s: a little over three tiles high */
#define FASTEST_FALL 900.0 /* px/s */
#define RUN_UP 0.125       /* s from rest to full speed */

/* Players cannot press in exactly the right step. So a press still counts just after the hero runs
 * off an edge (coyote time), and one just before it lands is remembered (a jump buffer). */
static bool may_jump(const Hero *h, double coyote, double buffer)
{
    return h->since_ground <= coyote && h->since_press <= buffer;
}

void hero_step(Hero *h, const Map *map, Feel feel, Controls controls, double dt)
{
    double most = feel.speed / RUN_UP * dt;
    h->velocity.x += kado_clamp(controls.tilt * feel.speed - h->velocity.x, -most, most);

    double late = h->since_ground = h->grounded ? 0 : fmin(h->since_ground + dt, LONG_AGO);
    double early = h->since_press = controls.pressed ? 0 : fmin(h->since_press + dt, LONG_AGO);
    bool jumps = may_jump(h, feel.coyote, feel.buffer);
    if (jumps) {
        h->velocity.y = -JUMP_SPEED;
        h->since_ground = h->since_press = LONG_AGO;
    }
    double g = h->velocity.y < 0 && !controls.held ? LET_GO * GRAVITY : GRAVITY;
    h->velocity.y = fmin(h->velocity.y + g * dt, FASTEST_FALL);
    h->dropping = controls.down;

    hero_move(h, map, feel.method, kado_scale(h->velocity, dt));
    h->last.jumped = jumps;
    h->last.late = late;
    h->last.early = early;
}

bool hero_met(const Hero *h, kado_aabb box)
{
    kado_vec2 from = h->last.from;
    kado_vec2 move = kado_sub(h->at, from);
    if (!kado_aabbs_overlap(path_box(from, move), box)) /* most things are nowhere near */
        return false;
    return kado_aabbs_overlap(hero_box(h->at), box) ||
           kado_sweep_aabbs(hero_box(from), move, box).hit;
}

Stop hero_seam(const Hero *h, const Map *map)
{
    Stop across = h->last.across, down = h->last.down;
    if (across.hit && !is_open(map, across.tile, across.normal))
        return across;
    return down.hit && !is_open(map, down.tile, down.normal) ? down : (Stop){.hit = false};
}
