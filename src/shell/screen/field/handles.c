#include "handles.h"

#include <math.h>

/* Shares of the width in view. */
#define REACH 0.035
#define ARROW_SCALE 0.006 /* at a speed of 1 */
#define LONGEST_ARROW 0.3

const char *const BALL_KEYS[BALL_KEY_COUNT] = {"x", "y", "vx", "vy"};

bool handles_are_shown(const View *view)
{
    for (int i = 0; i < BALL_KEY_COUNT; i++) {
        int param = param_find(view->lesson, BALL_KEYS[i]);
        if (param == NOT_FOUND || view->lesson->params[param].timing != KADO_PLACES)
            return false;
    }
    return view->paused;
}

static double present(const Run *run, const char *key)
{
    int param = param_find(run->setup.lesson, key);
    return param == NOT_FOUND ? 0 : member_read(run->setup.lesson->params[param].at, run->state);
}

kado_ball handles_ball(const Run *run)
{
    return (kado_ball){{present(run, "x"), present(run, "y")},
                       {present(run, "vx"), present(run, "vy")},
                       present(run, "radius")};
}

Action handles_drag_at(const View *view, int side, kado_vec2 point)
{
    if (!handles_are_shown(view))
        return DO_NOTHING;
    kado_ball ball = handles_ball(&view->comparison.runs[side]);
    double width = view->lesson->field.x / view->look.zoom;
    double to_tip = kado_distance(point, arrow_tip(ball, width));
    double to_ball = kado_distance(point, ball.position);
    if (view->look.shows[SHOW_VECTORS] && to_tip < fmin(REACH * width, to_ball))
        return DO_DRAG_ARROW;
    return to_ball <= fmax(ball.radius, REACH * width) ? DO_DRAG_BALL : DO_NOTHING;
}

kado_vec2 arrow_tip(kado_ball ball, double width)
{
    double share = fmin(ARROW_SCALE * sqrt(kado_length(ball.velocity)), LONGEST_ARROW);
    kado_vec2 way = kado_direction((kado_vec2){0, 0}, ball.velocity);
    return kado_add_scaled(ball.position, way, ball.radius + share * width);
}

kado_vec2 arrow_velocity(kado_ball ball, double width, kado_vec2 tip)
{
    double root = fmax(0, kado_distance(ball.position, tip) - ball.radius) / width / ARROW_SCALE;
    return kado_scale(kado_direction(ball.position, tip), root * root);
}
