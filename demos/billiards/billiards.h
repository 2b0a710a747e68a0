/* Billiards: when both things move, they share an impulse according to their masses. */
#ifndef BILLIARDS_H
#define BILLIARDS_H

#include <kado/lesson.h>

#define WIDTH 680.0  /* px */
#define HEIGHT 360.0 /* px */
#define MIDDLE (HEIGHT / 2)
#define RADIUS 18.0 /* px */
enum { MOST_BALLS = 16 };

typedef enum { PAIR, CRADLE, BREAK, PI } Layout;
typedef enum { EXACT, SWAP } Method;

struct kado_state {
    Method method;
    Layout layout;
    double mass_ratio, offset, restitution;
    kado_disc balls[MOST_BALLS]; /* the first is the one that the player shoots */
    int count;
    int collisions;
    bool aiming;
    kado_vec2 pressed_at, aim;
};

/* rules.c */
double billiards_energy(const kado_state *s);
kado_vec2 billiards_momentum(const kado_state *s);
void billiards_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

#endif
