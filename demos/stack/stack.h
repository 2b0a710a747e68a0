/* Stack: four ways to hold up a pile. Read rules.c first: it holds the physics. */
#ifndef STACK_H
#define STACK_H

#include "scene.h"

#define SIDE 400.0      /* of the field, into which the room is scaled */
#define FLOOR 14.0      /* the field's height below the room */
#define THROW_SPEED 4.0 /* px/s for each px that is dragged */

enum { WALLS = 4, BALLS = 3 }; /* the first bodies of the world, and the last */

/* A pair of bodies, and the impulse between them in one step. */
typedef struct {
    int a, b; /* KADO_NO_BODY if there is no such pair */
    double impulse;
} Load;

struct kado_state {
    kado_world_method method;
    int iterations;
    int rows;       /* of the pyramid */
    double gravity; /* px/s² */

    BodyScene scene; /* the pyramid has a room, but no bodies here */
    int top;         /* the free body that starts highest, or KADO_NO_BODY */
    kado_body top_at_start;
    double time, dt; /* s; the length of the world's last step */
    double speeds_left[KADO_WORLD_SWEPT + 1][KADO_CHART_POINTS]; /* by method and rounds */

    bool aiming;
    kado_vec2 aim_from, aim_to; /* in the room */
    int thrown;

    double world[]; /* a kado_world */
};

static inline kado_world *world_of(kado_state *s)
{
    return (kado_world *)s->world;
}

static inline const kado_world *world_in(const kado_state *s)
{
    return (const kado_world *)s->world;
}

/* Field units to a px of the room. */
static inline double zoom_of(const kado_state *s)
{
    return SIDE / s->scene.room;
}

/* rules.c */
double column_speed_left(kado_world_method method, int iterations, int boxes, double fall,
                         int steps);
int stack_parts_of(double dt);
double stack_closing_speed(const kado_world *world);

/* setup.c */
kado_mistake stack_load(kado_state *s, const char *text);
size_t stack_extra_size(const kado_state *s);
void stack_fill_world(kado_state *s);

/* hand.c */
kado_body stack_ball(const kado_state *s);
void stack_handle(kado_state *s, const kado_input *input);
kado_input stack_autoplay(const kado_state *s, double dt);

/* explain.c */
Load stack_heaviest_load(const kado_world *world);
/* `before` is the heaviest load of the step before. */
void stack_explain(const kado_world *world, Load before, kado_report *report);

/* draw.c */
double stack_sink(const kado_state *s);
void stack_draw(const kado_state *s, kado_canvas *canvas);

#endif
