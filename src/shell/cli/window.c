/* A run in a window: a frame, a wait, and again. */
#include "loops.h"

#include "crash.h"
#include "pacer.h"
#include "window/window_state.h"

bool loop_show(App *app, Painter *painter, WindowSize size, Problem *problem)
{
    const View *view = app_view(app);
    Path icon = path_print("%s/sprites/icon.png", view_run(view)->setup.assets.text);
    bool opened = host_open_window(window_title(view).text, size, icon.text, problem);
    WindowState window;
    window_open(&window, app, painter);
    Pacer pacer = {0};
    for (double elapsed = 0; opened;) {
        double rest = window_frame(&window, elapsed);
        if (app_has_ended(app) || platform_interrupted())
            break;
        elapsed = pacer_wait(&pacer, rest);
    }
    window_close(&window);
    host_close_window();
    return opened;
}

bool loop_in_window(const Options *options, Painter *painter, Problem *problem)
{
    Opening opening = options->opening;
    opening.keeps_scores = true;
    App *app = app_open(&opening, painter, problem);
    if (!app)
        return false;
    Exports exports = {.gif = NULL};
    crash_follow(app_view(app), &exports);
    crash_revisit(app);
    platform_catch_interrupts(); /* one closes the window, and the files are still written */
    bool done = options_spare_inputs(options, &app_view(app)->comparison, problem) &&
                exports_open(&exports, options->exports, painter, problem) &&
                loop_show(app, painter, options->size, problem);
    platform_catch_interrupts();
    done = done && exports_write_played(&exports, app_view(app), problem);
    crash_follow(NULL, NULL);
    exports_close(&exports);
    app_close(app);
    return done;
}
