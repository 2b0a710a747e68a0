/* Compiled in front of a student's file, with KADO_EXERCISE set to its number. A changed signature
 * or a second main() is then an error at the student's own line. The signatures are part of the
 * folder's format, so they never change. */
#include "value.h"

#if KADO_EXERCISE == 1
double distance(kado_vec2 a, kado_vec2 b);
#define KADO_ANSWER .number = distance(q.in[0].vector, q.in[1].vector)
#elif KADO_EXERCISE == 2
bool circles_touch(kado_circle a, kado_circle b);
#define KADO_ANSWER .number = circles_touch(q.in[0].circle, q.in[1].circle)
#elif KADO_EXERCISE == 3
bool boxes_overlap(kado_aabb a, kado_aabb b);
#define KADO_ANSWER .number = boxes_overlap(q.in[0].box, q.in[1].box)
#elif KADO_EXERCISE == 4
kado_ball bounce_off_wall(kado_ball ball, double wall_x);
#define KADO_ANSWER .ball = bounce_off_wall(q.in[0].ball, q.in[1].number)
#elif KADO_EXERCISE == 5
kado_ball step_euler(kado_ball ball, kado_vec2 acceleration, double dt);
#define KADO_ANSWER .ball = step_euler(q.in[0].ball, q.in[1].vector, q.in[2].number)
#elif KADO_EXERCISE == 6
kado_ball step_parabola(kado_ball ball, kado_vec2 acceleration, double dt);
#define KADO_ANSWER .ball = step_parabola(q.in[0].ball, q.in[1].vector, q.in[2].number)
#elif KADO_EXERCISE == 7
kado_vec2 reflect(kado_vec2 velocity, kado_vec2 normal, double restitution);
#define KADO_ANSWER .vector = reflect(q.in[0].vector, q.in[1].vector, q.in[2].number)
#elif KADO_EXERCISE == 8
bool circle_hits_box(kado_circle circle, kado_aabb box);
#define KADO_ANSWER .number = circle_hits_box(q.in[0].circle, q.in[1].box)
#elif KADO_EXERCISE == 9
kado_vec2 bounce_off_corner(kado_ball ball, kado_vec2 corner);
#define KADO_ANSWER .vector = bounce_off_corner(q.in[0].ball, q.in[1].vector)
#elif KADO_EXERCISE == 10
double time_of_impact(kado_circle a, kado_vec2 move, kado_circle b);
#define KADO_ANSWER .number = time_of_impact(q.in[0].circle, q.in[1].vector, q.in[2].circle)
#endif

static Value kado_ask_student(Question q)
{
    return (Value){KADO_ANSWER};
}

int main(int argc, char **argv)
{
    return kado_student_main(KADO_EXERCISE, kado_ask_student, argc, argv);
}
