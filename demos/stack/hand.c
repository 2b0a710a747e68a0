/* The pointer: a drag from a body carries it, and one from anywhere else throws a ball. */
#include "stack.h"

#include <math.h>

#define BALL_SHARE 0.04 /* its radius, of the room */
#define BALL_DENSITY 2  /* times a box's */
#define FINGER 10.0     /* field units by which a press may miss a thin body */
#define THROW_EVERY 2.5 /* s, for the built-in player */
#define AIM_TIME 0.5    /* s */

/* The ball that letting go would throw. */
kado_body stack_ball(const kado_state *s)
{
    double room = s->scene.room, radius = BALL_SHARE * room;
    kado_aabb inside = {{radius, radius}, {room - radius, room - radius}};
    kado_body ball = kado_body_ball(kado_nearest_point(s->aim_from, inside), radius);
    ball.velocity = kado_scale(kado_sub(s->aim_to, s->aim_from), THROW_SPEED);
    ball.mass *= BALL_DENSITY / (BOX_SIDE * BOX_SIDE);
    ball.restitution = 0.3;
    return ball;
}

/* When all the balls are out, the oldest is thrown again. */
static void throw_ball(kado_state *s)
{
    kado_world *world = world_of(s);
    if (s->thrown < BALLS)
        kado_world_add(world, stack_ball(s));
    else
        kado_world_replace(world, world->capacity - BALLS + s->thrown % BALLS, stack_ball(s));
    s->thrown++;
}

/* Tries the point itself, and then two rings around it. */
static bool grab_near(kado_world *world, kado_vec2 point, double reach)
{
    for (int ring = 0; ring <= 2; ring++)
        for (int degrees = 0; degrees < 360; degrees += ring == 0 ? 360 : 45) {
            kado_vec2 tried = kado_add_scaled(point, kado_rotation(degrees), reach * ring / 2);
            if (kado_world_grab(world, tried) != KADO_NO_BODY)
                return true;
        }
    return false;
}

void stack_handle(kado_state *s, const kado_input *input)
{
    kado_world *world = world_of(s);
    kado_vec2 in_field = kado_nearest_point(input->pointer, (kado_aabb){{0, 0}, {SIDE, SIDE}});
    kado_vec2 pointer = kado_scale(in_field, 1 / zoom_of(s));
    if (input->pressed) {
        s->aiming = !grab_near(world, pointer, FINGER / zoom_of(s));
        s->aim_from = pointer;
    }
    s->aim_to = pointer;
    kado_world_drag(world, pointer);
    if (input->held)
        return;
    if (s->aiming)
        throw_ball(s);
    s->aiming = false;
    kado_world_release(world);
}

/* Throws a ball from the upper left, every so often. */
kado_input stack_autoplay(const kado_state *s, double dt)
{
    const kado_vec2 from = {30, 150}, drag = {110, 25};
    double left = THROW_EVERY - fmod(s->time, THROW_EVERY);
    double share = kado_clamp(1 - (left - dt) / AIM_TIME, 0, 1);
    bool aims = share > 0, holding = s->aiming || world_in(s)->grip.body != KADO_NO_BODY;
    return (kado_input){.pointer = kado_add_scaled(from, drag, holding ? (aims ? share : 1) : 0),
                        .pointing = true,
                        .held = aims,
                        .pressed = aims && !holding};
}
