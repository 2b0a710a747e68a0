/* What a lesson's program does from start to end. */
#include "crash.h"
#include "loops.h"

static bool run(const Options *options, Problem *problem)
{
    const kado_lesson *lesson = options->opening.program->lesson;
    if (options->help) {
        usage_print(stdout, lesson, options->opening.look.language);
        return true;
    }
    if (options->version) {
        printf("kado-%s (Kadobounce) %s\n", lesson->name, KADO_VERSION);
        return true;
    }
    Painter painter = {.theme = NULL};
    bool done = (options->headless ? loop_headless : loop_in_window)(options, &painter, problem);
    painter_close(&painter);
    return done;
}

int kado_main(const kado_program *program, int argc, char **argv)
{
    argv = platform_start(&argc, argv);
    program = crash_watch(program);
    Options options;
    Problem problem;
    Output printed;
    if (options_read(&options, program, argc, argv, &problem) && run(&options, &problem) &&
        output_open(&printed, "-", &problem) && output_finish(&printed, &problem))
        return EXIT_OK;
    platform_end_if_pipe_closed();
    fprintf(stderr, "kado-%s: %s\n", program->lesson->name,
            problem_in(&problem, options.opening.look.language));
    return (int)problem.status;
}
