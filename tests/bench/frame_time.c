/* kado-frame-time LESSON [OPTIONS] prints the milliseconds of a frame in a desktop's window, timed
 * as tests/web/bench.js times the page's. */
#include "all_lessons.h"
#include "bench.h"
#include "options.h"
#include "window/window_state.h"

#include <string.h>

enum { WARM_FRAMES = 300, BATCHES = 31, BATCH = 10 };

static double time_frames(WindowState *window, int count)
{
    double start = host_seconds();
    for (int i = 0; i < count; i++)
        window_frame(window, DT);
    return 1000 * (host_seconds() - start) / count;
}

static bool measure(const kado_program *program, int argc, char **argv, Problem *problem)
{
    static Painter painter;
    Options options;
    App *app = options_read(&options, program, argc, argv, problem)
                   ? app_open(&options.opening, &painter, problem)
                   : NULL;
    if (!app)
        return false;
    bool shown = host_open_window("Kadobounce", options.size, "", problem);
    if (shown) {
        WindowState window;
        window_open(&window, app, &painter);
        time_frames(&window, WARM_FRAMES);
        double times[BATCHES];
        for (int i = 0; i < BATCHES; i++)
            times[i] = time_frames(&window, BATCH);
        printf("%f\n", median(times, BATCHES));
        window_close(&window);
    }
    host_close_window();
    app_close(app);
    painter_close(&painter);
    return shown;
}

int main(int argc, char **argv)
{
    Problem problem = {.en = "name a lesson"};
    for (int i = 0; argc > 1 && i < COURSE_LENGTH; i++)
        if (strcmp(argv[1], COURSE[i]->lesson->name) == 0 &&
            measure(COURSE[i], argc - 1, argv + 1, &problem))
            return EXIT_OK;
    fprintf(stderr, "kado-frame-time: %s\n", problem.en);
    return EXIT_FAILED;
}
