/* Billiards: when both things move, they share an impulse according to their masses.
 * Read rules.c first: it holds the physics. */
#ifndef BILLIARDS_H
#define BILLIARDS_H

#include <kado/lesson.h>

#define WIDTH 680.0  /* px */
#define HEIGHT 360.0 /* px */
#define MIDDLE (HEIGHT / 2)
#define RADIUS 18.0 /* px */
enum { MOST_BALLS = 16 };

typedef enum { PAIR, CRADLE, BREAK, PI } Layout;
typedef enum { EXACT, SWAP, STEPPED } Method;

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
void bounce_by_impulse(kado_disc *a, kado_disc *b, kado_vec2 n, double e);
void billiards_move(kado_state *s, double dt, kado_report *report);
double billiards_energy(const kado_state *s);
kado_vec2 billiards_momentum(const kado_state *s);

/* play.c */
void billiards_start(kado_state *s, kado_random random);
void billiards_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* explain.c */
void billiards_explain_collision(const kado_state *s, kado_collision c, kado_report *report);
/* The same for two balls that a stepped method has just bounced. */
void billiards_explain_pair(const kado_state *s, kado_disc a, kado_disc b,
                            kado_velocity_pair before, kado_contact contact, kado_report *report);
void billiards_explain_totals(const kado_state *s, kado_report *report);

/* draw.c */
void billiards_draw(const kado_state *s, kado_canvas *canvas);

#endif
