/* Mouse bounce: a ball bounces off a point. Read rules.c first: it holds the physics. */
#ifndef MOUSE_BOUNCE_H
#define MOUSE_BOUNCE_H

#include <kado/lesson.h>

static const kado_aabb FIELD = {{0, 0}, {500, 500}};

typedef enum { REFLECT, REVERSE } Method;

struct kado_state {
    Method method;
    double shrink; /* px of radius lost at each touch */
    double drift;  /* px/s at which the obstacle moves by itself */
    kado_color background;

    kado_ball ball;
    kado_vec2 pointer;
    bool moved;      /* by the player, which ends the drift */
    bool going_left; /* as it drifts */
    int touches;
    kado_bounce last;
    bool shows_last;
    double time, touched_at; /* s */
};

static inline bool has_obstacle(const kado_state *s)
{
    return s->moved || s->drift > 0;
}

/* rules.c: returns whether the pointer turned the ball. */
bool mouse_bounce_touch(kado_ball *ball, kado_vec2 pointer, Method method);

/* explain.c: `before` is the ball as it was tested. A turn also sets `last`. */
void mouse_bounce_explain_turn(kado_state *s, kado_ball before, kado_report *report);
void mouse_bounce_explain_miss(const kado_state *s, kado_ball before, kado_report *report);

/* draw.c */
void mouse_bounce_draw(const kado_state *s, kado_canvas *canvas);

#endif
