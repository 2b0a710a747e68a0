#include "state.h"

#include <string.h>

static void start_afresh(App *app)
{
    app->clock = (kado_clock){0};
    app->pause_at = app->predicted = NEVER;
    memset(app->view.step_seconds, 0, sizeof app->view.step_seconds);
}

bool app_start(App *app, const Plan *plan, const InputLog *inputs, Problem *problem)
{
    Comparison fresh;
    if (!comparison_open(&fresh, plan, inputs, HISTORY_BUDGET, problem))
        return false;
    for (int i = 0; i < fresh.count; i++)
        if (!opening_check_dt(&fresh.runs[i], run_dt(&fresh.runs[i]), problem)) {
            comparison_close(&fresh);
            return false;
        }
    comparison_close(&app->view.comparison);
    app->view.comparison = fresh;
    start_afresh(app);
    return true;
}

bool app_reopen(App *app, const Opening *opening, Problem *problem)
{
    View fresh;
    if (!opening_make_view(&fresh, app->painter, opening, problem))
        return false;
    comparison_close(&app->view.comparison);
    app->view = fresh;
    start_afresh(app);
    if (opening->replay)
        app->pause_at = view_run(&app->view)->inputs.length;
    return true;
}

App *app_open(const Opening *opening, Painter *painter, Problem *problem)
{
    App *app = calloc(1, sizeof(App));
    if (!app) {
        problem_out_of_memory(problem);
        return NULL;
    }
    app->painter = painter;
    app->last_step = opening->has_steps ? (int64_t)opening->steps : STEP_LIMIT;
    if (app_reopen(app, opening, problem))
        return app;
    free(app);
    return NULL;
}

void app_close(App *app)
{
    while (app->csv.comparison.count > 0)
        save_csv_continue(app);
    comparison_close(&app->view.comparison);
    free(app);
}

bool app_tell_complaints(App *app)
{
    return notice_complaints(&app->view, &app->painter->complaints);
}

const View *app_view(const App *app)
{
    return &app->view;
}

bool app_is_moving(const App *app)
{
    return app->csv.comparison.count > 0 || !(app->view.paused || app->view.look.shows[SHOW_HELP]);
}

bool app_has_ended(const App *app)
{
    return app->quit || view_run(&app->view)->now.step >= app->last_step;
}
