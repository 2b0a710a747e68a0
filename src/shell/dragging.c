#include "dragging.h"

#include "paint/field.h"

#define REACH 0.035 /* of the field's width */

enum { PARTS = 4 };
static const char *const KEYS[PARTS] = {"x", "y", "vx", "vy"};

bool dragging_is_possible(const kado_lesson *lesson)
{
    for (int i = 0; i < PARTS; i++) {
        int param = param_find(lesson, KEYS[i]);
        if (param == NOT_FOUND || lesson->params[param].timing != KADO_PLACES)
            return false;
    }
    return true;
}

static double present(const Run *run, const char *key)
{
    int param = param_find(run->setup.lesson, key);
    return param == NOT_FOUND ? 0 : member_read(run->setup.lesson->params[param].at, run->state);
}

static kado_ball ball_of(const Run *run)
{
    return (kado_ball){{present(run, "x"), present(run, "y")},
                       {present(run, "vx"), present(run, "vy")},
                       present(run, "radius")};
}

Grip dragging_grip(const App *app, int side, kado_vec2 point)
{
    if (!app->paused || !dragging_is_possible(app->lesson))
        return GRIP_NONE;
    kado_ball ball = ball_of(&app->comparison.runs[side]);
    kado_vec2 field = app->lesson->field;
    double to_tip = kado_distance(point, field_arrow_tip(ball, field));
    double to_ball = kado_distance(point, ball.position);
    if (app->view.shows[SHOW_VECTORS] && to_tip < fmin(REACH * field.x, to_ball))
        return GRIP_ARROW;
    return to_ball <= fmax(ball.radius, REACH * field.x) ? GRIP_BALL : GRIP_NONE;
}

void dragging_move(App *app, int side, Grip grip, kado_vec2 point)
{
    kado_ball ball = ball_of(&app->comparison.runs[side]);
    if (grip == GRIP_BALL)
        ball.position = point;
    else
        ball.velocity = field_arrow_velocity(ball, app->lesson->field, point);

    /* All four are set, so that every side, and a restart, go on from just this ball. */
    double values[PARTS] = {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y};
    for (int i = 0; i < PARTS; i++) {
        int param = param_find(app->lesson, KEYS[i]);
        const kado_param *row = &app->lesson->params[param];
        double value = kado_clamp(round(values[i]), row->min, row->max) + 0;
        bool changes = value != app_run(app)->now.values[param];
        for (int other = 0; other < app->comparison.count; other++)
            changes |= value != present(&app->comparison.runs[other], KEYS[i]);
        if (changes && param != app->comparison.compared)
            comparison_change(&app->comparison,
                              (Change){.kind = CHANGE_SET, .param = param, .value = {value, 0}});
    }
}
