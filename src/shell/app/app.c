#include "state.h"

#include <string.h>

static void start_afresh(App *app)
{
    scores_share(&app->scores, app->view.lesson);
    app->clock = (kado_clock){0};
    app->pause_at = app->predicted = NEVER;
    app->lecture.restarted = true;
    memset(app->view.step_seconds, 0, sizeof app->view.step_seconds);
}

bool app_start(App *app, const Plan *plan, const InputLog *inputs, Problem *problem)
{
    Comparison fresh;
    if (!comparison_open(&fresh, plan, inputs, HISTORY_BUDGET, problem) ||
        !opening_check_runs(&fresh, problem)) {
        comparison_close(&fresh);
        return false;
    }
    comparison_close(&app->view.comparison);
    app->view.comparison = fresh;
    start_afresh(app);
    app->helped = inputs ? app->helped : NO_STEPS;
    return true;
}

bool app_reopen(App *app, const Opening *opening, Problem *problem)
{
    View fresh;
    if (!opening_make_view(&fresh, app->painter, opening, problem))
        return false;
    comparison_close(&app->view.comparison);
    fresh.slide = app->view.slide;
    fresh.stays = app->view.stays;
    app->view = fresh;
    start_afresh(app);
    bool borrowed = opening->replay || (opening->inputs && !opening->are_own_inputs);
    app->helped = borrowed ? EVERY_STEP : NO_STEPS;
    if (opening->replay)
        app->pause_at = view_run(&app->view)->inputs.length;
    return true;
}

static App *new_app(Painter *painter, Problem *problem)
{
    App *app = problem_allocate(sizeof(App), problem);
    if (app)
        *app = (App){.painter = painter, .last_step = STEP_LIMIT};
    return app;
}

App *app_open(const Opening *opening, Painter *painter, Problem *problem)
{
    App *app = new_app(painter, problem);
    if (!app || !app_reopen(app, opening, problem)) {
        free(app);
        return NULL;
    }
    if (opening->has_steps)
        app->last_step = (int64_t)opening->steps;
    app->scores =
        opening->keeps_scores ? scores_load(app->view.lesson) : scores_none(app->view.lesson);
    if (!opening->replay) /* --set may give a score to beat */
        scores_raise(&app->scores, app->view.lesson, view_run(&app->view)->setup.values);
    scores_cover(&app->scores, &app->view.comparison, true);
    app->view.stays = opening->stays;
    return app;
}

App *app_open_lecture(const Lecture *lecture, Look room, Painter *painter, Problem *problem)
{
    App *app = new_app(painter, problem);
    if (app && lecture_begin(app, lecture, room, problem))
        return app;
    free(app);
    return NULL;
}

void app_close(App *app)
{
    while (app->csv.comparison.count > 0)
        save_csv_continue(app);
    scores_share(&app->scores, app->view.lesson);
    comparison_close(&app->view.comparison);
    free(app);
}

bool app_tell_complaints(App *app)
{
    return notice_complaints(&app->view, &app->painter->complaints);
}

void app_warn(App *app, const Problem *problem)
{
    notice_warn(&app->view, problem);
}

const View *app_view(const App *app)
{
    return &app->view;
}

bool app_is_moving(const App *app)
{
    const View *view = &app->view;
    return app->csv.comparison.count > 0 ||
           !(view->paused || view->look.shows[SHOW_HELP] || view->slide.is_blank);
}

bool app_is_own(const App *app)
{
    return app->helped.first > 0;
}

bool app_has_ended(const App *app)
{
    return app->quit || view_run(&app->view)->now.step >= app->last_step;
}
