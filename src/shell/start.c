#include "start.h"

#include "assets.h"

#include <time.h>

static bool apply_options(Setup *setup, const Options *options, Problem *problem)
{
    if (options->has_seed)
        setup->seed = options->seed;
    for (int i = 0; i < options->setting_count; i++)
        if (!setup_read(setup, options->settings[i], problem))
            return false;
    return !options->dt || setup_read_value(setup, param_dt(setup->lesson), options->dt, problem);
}

static bool make_plan(Plan *plan, Setup setup, const char *compare, const Options *options,
                      Problem *problem)
{
    if (!apply_options(&setup, options, problem))
        return false;
    *plan = plan_single(&setup);
    compare = options->compare ? options->compare : compare;
    return !compare || !compare[0] || plan_read(plan, &setup, compare, problem);
}

static bool start_runs(App *app, const Options *options, Setup setup, Problem *problem)
{
    const kado_lesson *lesson = app->lesson;
    Plan plan;
    if (options->replay) {
        Replay replay;
        if (!replay_read(&replay, options->replay, &setup, problem))
            return false;
        bool started = make_plan(&plan, replay.setup, replay.compare.text, options, problem) &&
                       app_start_replay(app, &plan, &replay, problem);
        input_log_free(&replay.inputs);
        return started;
    }
    if (!options->headless)
        setup.seed = (uint64_t)time(NULL) % 1000000;
    bool plain =
        !options->headless && !options->has_steps && options->setting_count == 0 && !options->dt;
    if (!make_plan(&plan, setup, plain && lesson->opens_compared ? lesson->compare : NULL, options,
                   problem) ||
        !app_start(app, &plan, NULL, problem))
        return false;
    app_load_pictures(app);
    if (options->autoplay)
        comparison_change(&app->comparison, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
    return true;
}

bool start_app(App *app, const kado_program *program, const Options *options, Problem *problem)
{
    bool draws = !options->headless || options_want_pictures(options);
    Path assets = assets_find(program->assets);
    *app = (App){.program = program,
                 .lesson = program->lesson,
                 .budget = draws ? HISTORY_BUDGET : 0,
                 .view = options->view,
                 .paused = options->paused};
    if (!start_runs(app, options, setup_default(program->lesson, assets.text), problem) ||
        (draws && !fonts_open(&app->fonts, assets.text, options->font, problem)))
        return false;
    app_set_language(app, options->view.language);
    return true;
}
