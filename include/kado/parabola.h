/* Time of impact for a ball under constant acceleration.
 *
 * These are like the sweeps of sweep.h, but the path is a parabola and t is a time in [0,
 * duration]. The gap to a wall or a face is a quadratic in t, solved by formula. The squared
 * distance to a corner is a quartic: it is cut at its turning points (the roots of its derivative,
 * found the same way) into pieces that only rise or only fall, and the first that falls through the
 * radius is bisected. So no root is stepped over, however brief the touch. */
#ifndef KADO_PARABOLA_H
#define KADO_PARABOLA_H

#include <kado/motion.h>
#include <kado/sweep.h>

/* A face is taken to be this much longer at each end, so that rounding cannot open a crack between
 * it and its corners. */
#define KADO_FACE_OVERHANG 1e-9

kado_impact kado_predict_wall(kado_ball ball, kado_vec2 acceleration, kado_wall wall,
                              double duration);

kado_impact kado_predict_circle(kado_ball ball, kado_vec2 acceleration, kado_circle circle,
                                double duration);

/* The box moves at a constant velocity. The ball's centre must start outside it. */
kado_impact kado_predict_aabb(kado_ball ball, kado_vec2 acceleration, kado_aabb box,
                              kado_vec2 box_velocity, double duration);

#endif
