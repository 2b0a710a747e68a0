/* What the exercises on moving a ball through one step have in common. */
#ifndef KADO_STEPS_H
#define KADO_STEPS_H

#include <kado/exercise.h>

/* A ball, an acceleration and dt. */
static inline kado_question pose_step(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    kado_vec2 acceleration = kado_roll_vector(dice);
    return (kado_question){
        {{.ball = ball}, {.vector = acceleration}, {.number = kado_roll_dt(dice)}}};
}

/* Every method, right or wrong, is x + v·p + a·q and v + a·r, for some p, q and r. */
static inline kado_value step_with(kado_question question, double p, double q, double r)
{
    kado_ball ball = question.in[0].ball;
    kado_vec2 a = question.in[1].vector;
    ball.position = kado_add_scaled(kado_add_scaled(ball.position, ball.velocity, p), a, q);
    ball.velocity = kado_add_scaled(ball.velocity, a, r);
    return (kado_value){.ball = ball};
}

#endif
