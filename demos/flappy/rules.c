/* Flappy: many things are tested one at a time, and only the earliest impact counts. */
#include "flappy.h"

#define HOLD_SPEED 120.0 /* px/s, up or down */

/* The core does the same comparison in kado_earlier_impact. */
static kado_impact first_impact(const kado_state *s, kado_circle ball, kado_vec2 move)
{
    kado_impact first = {.hit = false};
    for (int i = 0; i < OBSTACLES; i++) {
        kado_impact next = kado_sweep_obstacle(ball, move, flappy_obstacle(s, i));
        if (next.hit && (!first.hit || next.t < first.t))
            first = next;
    }
    return first;
}

/* Each control gives the ball as it will be after the step, if it hits nothing. */

static kado_ball hold(kado_ball ball, bool held, double dt)
{
    ball.velocity.y = held ? -HOLD_SPEED : HOLD_SPEED;
    ball.position.y += ball.velocity.y * dt;
    return ball;
}

static kado_ball flap(kado_ball ball, bool pressed, double dt)
{
    if (pressed)
        ball.velocity.y = -KICK;
    return kado_step_constant_acceleration(ball, (kado_vec2){0, GRAVITY}, dt);
}

double flappy_fly(kado_state *s, const kado_input *input, double dt)
{
    kado_ball next = s->control == HOLD ? hold(s->ball, input->held || input->pressed, dt)
                                        : flap(s->ball, input->pressed, dt);

    /* Seen from the pipes, it is the ball that moves sideways. */
    kado_vec2 move = {flappy_pipe_speed(s, s->score.points) * dt,
                      next.position.y - s->ball.position.y};
    s->move = move;
    s->crash = first_impact(s, kado_ball_circle(s->ball), move);
    if (s->crash.hit) { /* stop at the moment of impact */
        move = kado_scale(move, s->crash.t);
        next.position.y = s->ball.position.y + move.y;
        s->crash.point.x -= move.x;
    }
    s->ball = next;
    return move.x;
}
