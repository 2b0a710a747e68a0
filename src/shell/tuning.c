/* Changing parameters: on the spot, by restarting, or as a comparison. */
#include "app.h"

#include "slider.h"

/* Up to this much, a new comparison is played from the start to the present at once. */
#define QUICK_STATE (64 * KIB)
enum { QUICK_STEPS = 100000 };

int tuning_method(const kado_lesson *lesson)
{
    for (int i = 0; i < param_count(lesson); i++)
        if (choice_count(param_at(lesson, i)) > 0)
            return i;
    return NOT_FOUND;
}

int tuning_rows(const kado_lesson *lesson, int rows[PARAM_SLOTS])
{
    int count = 0;
    for (int pass = 0; pass < 2; pass++) /* starting places last, as they can be dragged instead */
        for (int i = 0; i < param_count(lesson); i++) {
            kado_timing timing = param_at(lesson, i)->timing;
            if (timing != KADO_CARRIED && (timing == KADO_PLACES) == (pass == 1))
                rows[count++] = i;
        }
    return count;
}

static void restart(App *app, const Plan *plan)
{
    Problem problem;
    bool autoplay = app_run(app)->now.autoplay;
    if (!app_start(app, plan, NULL, &problem))
        app_warn(app, &problem);
    else if (autoplay)
        comparison_change(&app->comparison, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
}

void tuning_restart(App *app, const char *settings)
{
    Plan plan = comparison_present_plan(&app->comparison);
    Problem problem;
    for (int i = 0; settings && i < plan.count; i++) {
        Setup before = plan.sides[i];
        if (!setup_read_all(&plan.sides[i], settings, &problem)) {
            app_warn(app, &problem);
            return;
        }
        if (plan.compared != NOT_FOUND)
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
    const Run *run = app_run(app);
    int dt = param_dt(app->lesson);
    int64_t step = run->now.step;
    bool keep = run->size <= QUICK_STATE && step <= QUICK_STEPS && run->inputs.forgotten == 0 &&
                param != dt && app->comparison.compared != dt;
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
        comparison_seek(&app->comparison, step);
    else
        app_warn(app, &problem);
}

static int compared_values(const App *app, double values[MAX_SIDES])
{
    for (int i = 0; i < app->comparison.count; i++)
        values[i] = app->comparison.runs[i].now.values[app->comparison.compared];
    return app->comparison.count;
}

/* A choice joins or leaves the comparison; a slider moves its nearest knob. */
static void set_compared(App *app, int index, double value)
{
    const kado_param *param = param_at(app->lesson, index);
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

void tuning_set(App *app, int param, double value)
{
    kado_timing timing = param_at(app->lesson, param)->timing;
    if (param == app->comparison.compared) {
        set_compared(app, param, value);
    } else if (value == app_run(app)->now.values[param]) {
        return;
    } else if (timing == KADO_LIVE) {
        comparison_change(&app->comparison,
                          (Change){.kind = CHANGE_SET, .param = param, .value = {value, 0}});
    } else {
        Plan plan = comparison_present_plan(&app->comparison);
        for (int i = 0; i < plan.count; i++)
            put(&plan.sides[i], param, value);
        restart(app, &plan);
    }
}

void tuning_nudge(App *app, int param, int direction)
{
    const kado_param *row = param_at(app->lesson, param);
    if (row->file == KADO_PICTURE_FILE)
        return;
    if (param != app->comparison.compared) {
        tuning_set(app, param, slider_nudge(row, app_run(app)->now.values[param], direction));
        return;
    }
    /* In a comparison the last side moves on, past any value that another side has. */
    double values[MAX_SIDES] = {0};
    int last = compared_values(app, values) - 1;
    for (int tries = 0; tries < MAX_SIDES; tries++) {
        values[last] = slider_nudge(row, values[last], direction);
        if (values[last] != values[0] && values[last] != values[last - 1])
            break;
    }
    recompare(app, param, values, last + 1);
}

/* The present value, and one that differs enough to show. */
static void compare_with_neighbour(App *app, int index)
{
    const kado_param *param = param_at(app->lesson, index);
    double now = app_run(app)->now.values[index], place = slider_place(param, now);
    bool listed = choice_count(param) > 0 || param->at.type == KADO_AS_COLOR;
    double other = listed ? slider_nudge(param, now, 1)
                          : slider_value(param, place + (place < 0.7 ? 0.3 : -0.3));
    recompare(app, index, (double[]){now, other}, 2);
}

static bool is_refused(const Plan *plan)
{
    Comparison trial;
    Problem unshown;
    bool opened = comparison_open(&trial, plan, NULL, 0, &unshown);
    comparison_close(&trial);
    return !opened;
}

void tuning_toggle_compare(App *app)
{
    const kado_lesson *lesson = app->lesson;
    int focus = app->view.focus, method = tuning_method(lesson);
    double values[MAX_SIDES] = {0};
    Plan telling;
    Problem problem;
    if (app->comparison.count > 1) {
        compared_values(app, values);
        recompare(app, app->comparison.compared, values, 1);
    } else if (focus != NOT_FOUND && param_at(lesson, focus)->file != KADO_PICTURE_FILE) {
        compare_with_neighbour(app, focus);
    } else if (!lesson->compare) {
        compare_with_neighbour(app, method != NOT_FOUND ? method : param_dt(lesson));
    } else if (plan_read(&telling, &app_run(app)->setup, lesson->compare, &problem)) {
        for (int i = 0; i < telling.count; i++)
            values[i] = telling.sides[i].values[telling.compared];
        if (is_refused(&telling))
            compare_with_neighbour(app, telling.compared);
        else
            recompare(app, telling.compared, values, telling.count);
    } else {
        app_warn(app, &problem);
    }
}
