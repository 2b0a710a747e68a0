/* Changing parameters: on the spot, by restarting, or as a comparison. */
#include "state.h"

#include "field/handles.h"
#include "view/slider.h"

/* Up to this much, a new comparison is played from the start to the present at once. */
#define QUICK_STATE (64 * KIB)
enum { QUICK_STEPS = 100000 };

static void restart(App *app, Plan *plan)
{
    Problem problem;
    bool autoplay = view_run(&app->view)->now.autoplay;
    scores_share(&app->scores, app->view.lesson);
    for (int i = 0; i < plan->count; i++)
        scores_give(&app->scores, &plan->sides[i]);
    if (!app_start(app, plan, NULL, &problem))
        notice_warn(&app->view, &problem);
    else if (autoplay)
        comparison_change(&app->view.comparison,
                          (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
}

void parameter_take_up_demo(App *app)
{
    app->view.is_demo = false;
    comparison_change(&app->view.comparison, (Change){.kind = CHANGE_AUTOPLAY});
    parameter_restart(app, NULL);
}

static bool has_earlier_twin(const Plan *plan, int side)
{
    for (int i = 0; i < side; i++)
        if (plan->sides[i].values[plan->compared] == plan->sides[side].values[plan->compared])
            return true;
    return false;
}

/* In a comparison, a value that the settings give the compared key goes to the last side, unless
 * another side has it. */
void parameter_restart(App *app, const char *settings)
{
    Plan plan = comparison_present_plan(&app->view.comparison);
    Problem problem;
    for (int i = 0; settings && i < plan.count; i++) {
        Setup before = plan.sides[i];
        if (!setup_read_all(&plan.sides[i], settings, &problem)) {
            notice_warn(&app->view, &problem);
            return;
        }
        if (plan.compared != NOT_FOUND && (i + 1 < plan.count || has_earlier_twin(&plan, i)))
            plan.sides[i].values[plan.compared] = before.values[plan.compared];
    }
    restart(app, &plan);
}

static void put(Setup *setup, int param, double value)
{
    setup->values[param] = value;
    if (param_at(setup->lesson, param)->file == KADO_LEVEL_FILE)
        setup->level = (Path){""};
}

/* Changes what is compared. The new runs get the same inputs and come to the same moment, unless
 * that would take long or their steps differ in length. */
static void recompare(App *app, int param, const double values[], int count)
{
    const Run *run = view_run(&app->view);
    int dt = param_dt(app->view.lesson);
    int64_t step = run->now.step;
    bool keep = run->size <= QUICK_STATE && step <= QUICK_STEPS && run->inputs.forgotten == 0 &&
                param != dt && app->view.comparison.compared != dt;
    Plan plan = {.count = count, .compared = count > 1 ? param : NOT_FOUND};
    for (int i = 0; i < count; i++) {
        plan.sides[i] = keep ? run->setup : run_present_setup(run);
        if (values[i] != plan.sides[i].values[param])
            put(&plan.sides[i], param, values[i]);
    }
    Problem problem;
    if (!keep)
        restart(app, &plan);
    else if (app_start(app, &plan, &run->inputs, &problem))
        comparison_seek(&app->view.comparison, step);
    else
        notice_warn(&app->view, &problem);
}

static int compared_values(const App *app, double values[MAX_SIDES])
{
    for (int i = 0; i < app->view.comparison.count; i++)
        values[i] = app->view.comparison.runs[i].now.values[app->view.comparison.compared];
    return app->view.comparison.count;
}

/* A choice joins or leaves the comparison; a slider moves its nearest knob. */
static void set_compared(App *app, int index, double value)
{
    const kado_param *param = param_at(app->view.lesson, index);
    double values[MAX_SIDES] = {0}, place = slider_place(param, value);
    int count = compared_values(app, values), same = NOT_FOUND, nearest = 0;
    for (int i = 0; i < count; i++) {
        same = values[i] == value ? i : same;
        if (fabs(slider_place(param, values[i]) - place) <
            fabs(slider_place(param, values[nearest]) - place))
            nearest = i;
    }
    if (choice_count(param) == 0 && same != NOT_FOUND)
        return;
    if (choice_count(param) == 0)
        values[nearest] = value;
    else if (same != NOT_FOUND)
        for (count--; same < count; same++)
            values[same] = values[same + 1];
    else
        values[count < MAX_SIDES ? count++ : count - 1] = value;
    recompare(app, index, values, count);
}

static void set_on_the_spot(App *app, int param, double value)
{
    Comparison *comparison = &app->view.comparison;
    Problem problem;
    for (int i = 0; param == param_dt(app->view.lesson) && i < comparison->count; i++)
        if (!opening_check_dt(&comparison->runs[i], value, &problem)) {
            notice_warn(&app->view, &problem);
            return;
        }
    comparison_change(comparison,
                      (Change){.kind = CHANGE_SET, .param = param, .value = {value, 0}});
}

void parameter_set(App *app, int param, double value)
{
    kado_timing timing = param_at(app->view.lesson, param)->timing;
    if (param == app->view.comparison.compared) {
        set_compared(app, param, value);
    } else if (value == view_run(&app->view)->now.values[param]) {
        return;
    } else if (timing == KADO_LIVE) {
        set_on_the_spot(app, param, value);
    } else {
        Plan plan = comparison_present_plan(&app->view.comparison);
        const char *also = param_at(app->view.lesson, param)->also_sets;
        for (int i = 0; i < plan.count; i++) {
            Setup *side = &plan.sides[i], before = *side;
            Problem problem;
            if (also && !setup_read_all(side, also, &problem))
                notice_warn(&app->view, &problem);
            if (plan.compared != NOT_FOUND)
                side->values[plan.compared] = before.values[plan.compared];
            put(side, param, value);
        }
        restart(app, &plan);
    }
}

void parameter_nudge(App *app, int param, int direction, int from_last)
{
    const kado_param *row = param == NOT_FOUND ? NULL : param_at(app->view.lesson, param);
    if (!row || row->file == KADO_PICTURE_FILE)
        return;
    if (param != app->view.comparison.compared) {
        parameter_set(app, param,
                      slider_nudge(row, view_run(&app->view)->now.values[param], direction));
        return;
    }
    /* In a comparison one side moves on, past any value that another side has. */
    double values[MAX_SIDES] = {0};
    int count = compared_values(app, values), side = int_max(0, count - 1 - from_last);
    for (int tries = 0; tries < MAX_SIDES; tries++) {
        values[side] = slider_nudge(row, values[side], direction);
        if (values[side] != values[(side + 1) % count] &&
            values[side] != values[(side + count - 1) % count])
            break;
    }
    recompare(app, param, values, count);
}

/* The present value, and one that differs enough to show. */
static void compare_with_neighbour(App *app, int index)
{
    const kado_param *param = param_at(app->view.lesson, index);
    double now = view_run(&app->view)->now.values[index], place = slider_place(param, now);
    bool listed = choice_count(param) > 0 || param->at.type == KADO_AS_COLOR;
    double other = listed ? slider_nudge(param, now, 1)
                          : slider_value(param, place + (place < 0.7 ? 0.3 : -0.3));
    recompare(app, index, (double[]){now, other}, 2);
}

static bool is_refused(const Plan *plan)
{
    Comparison trial;
    bool opened = comparison_open(&trial, plan, NULL, 0, IGNORED);
    comparison_close(&trial);
    return !opened;
}

void parameter_toggle_compare(App *app)
{
    const kado_lesson *lesson = app->view.lesson;
    int focus = app->view.look.focus, method = param_method(lesson);
    double values[MAX_SIDES] = {0};
    Plan telling;
    Problem problem;
    if (app->view.comparison.count > 1) {
        compared_values(app, values);
        recompare(app, app->view.comparison.compared, values, 1);
    } else if (focus != NOT_FOUND && param_at(lesson, focus)->file != KADO_PICTURE_FILE) {
        compare_with_neighbour(app, focus);
    } else if (!lesson->compare) {
        compare_with_neighbour(app, method != NOT_FOUND ? method : param_dt(lesson));
    } else if (plan_read(&telling, &view_run(&app->view)->setup, lesson->compare, &problem)) {
        for (int i = 0; i < telling.count; i++)
            values[i] = telling.sides[i].values[telling.compared];
        if (is_refused(&telling))
            compare_with_neighbour(app, telling.compared);
        else
            recompare(app, telling.compared, values, telling.count);
    } else {
        notice_warn(&app->view, &problem);
    }
}

static double part_of(kado_ball ball, int key)
{
    return (double[BALL_KEY_COUNT]){ball.position.x, ball.position.y, ball.velocity.x,
                                    ball.velocity.y}[key];
}

void parameter_drag(App *app, Command command)
{
    const kado_lesson *lesson = app->view.lesson;
    const Comparison *comparison = &app->view.comparison;
    if (command.index >= comparison->count || !handles_are_shown(&app->view))
        return;
    kado_ball ball = handles_ball(&comparison->runs[command.index]);
    if (command.action == DO_DRAG_BALL)
        ball.position = command.point;
    else
        ball.velocity = arrow_velocity(ball, lesson->field.x / app->view.look.zoom, command.point);

    /* All four are set, so that every side, and a restart, go on from just this ball. */
    for (int key = 0; key < BALL_KEY_COUNT; key++) {
        int param = param_find(lesson, BALL_KEYS[key]);
        const kado_param *row = &lesson->params[param];
        double value = kado_clamp(round(part_of(ball, key)), row->min, row->max) + 0;
        bool changes = value != comparison_lead(comparison)->now.values[param];
        for (int side = 0; side < comparison->count; side++)
            changes |= value != part_of(handles_ball(&comparison->runs[side]), key);
        if (changes && param != comparison->compared)
            set_on_the_spot(app, param, value);
    }
}
