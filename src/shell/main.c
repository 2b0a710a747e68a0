/* What a lesson's program does from start to end. */
#include "export/exports.h"
#include "number.h"
#include "start.h"
#include "window/desk.h"

#include <inttypes.h>

static void print_probes(FILE *stream, const Comparison *comparison)
{
    for (int side = 0; side < comparison->count; side++) {
        const Run *run = &comparison->runs[side];
        const kado_lesson *lesson = run->setup.lesson;
        if (comparison->compared != NOT_FOUND)
            fprintf(stream, "%s=%s ", param_at(lesson, comparison->compared)->key,
                    setup_write_value(&run->setup, comparison->compared).text);
        fprintf(stream, "step=%" PRId64 " t=%s", run->now.step, number_exact(run->now.time).text);
        for (int i = 0; i < probe_count(lesson); i++)
            fprintf(stream, " %s=%s", lesson->probes[i].key,
                    number_exact(probe_read(&lesson->probes[i], run->state)).text);
        fputc('\n', stream);
    }
}

static bool run_headless(App *app, const Options *options, Exports *exports, Problem *problem)
{
    bool saves = false;
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        saves |= options->exports[kind] != NULL;
    platform_catch_interrupts(); /* so that no draft is left behind */
    if (!exports_run(exports, app,
                     options->has_steps ? (int64_t)options->steps : app_run(app)->inputs.length,
                     problem))
        return false;
    if (!saves)
        print_probes(stdout, &app->comparison);
    return true;
}

static bool run_in_window(App *app, const Options *options, Exports *exports, Problem *problem)
{
    Desk desk = {.app = app};

    bool opened = window_open(&desk.window, desk_title(app).text, options->width, options->height,
                              !options->has_size, problem);
    if (opened) {
        window_set_icon(&desk.window, app_run(app)->setup.assets.text);
        desk_run(&desk, options->has_steps ? (int64_t)options->steps : STEP_LIMIT);
    }
    window_close(&desk.window);
    SDL_Quit();
    platform_catch_interrupts();
    return opened && exports_write_played(exports, app, problem);
}

static bool run(const kado_program *program, const Options *options, Problem *problem)
{
    if (options->help) {
        usage_print(stdout, program->lesson, options->view.language);
        return true;
    }
    if (options->version) {
        printf("kado-%s (Kadobounce) %s\n", program->lesson->name, KADO_VERSION);
        return true;
    }
    App app;
    Exports exports = {.gif = NULL};
    bool done =
        start_app(&app, program, options, problem) &&
        exports_open(&exports, &app, options, problem) &&
        (options->headless ? run_headless : run_in_window)(&app, options, &exports, problem);
    exports_close(&exports);
    app_close(&app);
    return done;
}

int kado_main(const kado_program *program, int argc, char **argv)
{
    SDL_SetMainReady();
    argv = platform_start(&argc, argv);
    Options options;
    Problem problem;
    Output printed;
    if (options_read(&options, program->lesson, argc, argv, &problem) &&
        run(program, &options, &problem) && output_open(&printed, "-", &problem) &&
        output_finish(&printed, &problem))
        return EXIT_OK;
    fprintf(stderr, "kado-%s: %s\n", program->lesson->name,
            problem_in(&problem, options.view.language));
    return (int)problem.status;
}
