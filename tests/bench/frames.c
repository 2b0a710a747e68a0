/* How quick the lessons feel: starting, a frame in a real window, and rewinding. */
#include "all_lessons.h"
#include "bench.h"
#include "child.h"
#include "window/window_state.h"

enum { STARTS = 9, FRAMES = 121, WHOLE_FRAMES = 15, SEEKS = 5 };
static const WindowSize LARGE_WINDOW = {3840, 2160};

static double now_ms(void)
{
    return 1000 * host_seconds();
}

/* With its output kept, a child's end is noticed at once, and not at the next poll. */
static double time_program(const char *const arguments[])
{
    char output[PHRASE_SIZE];
    double start = now_ms();
    ChildEnd end = child_run((Child){arguments, output, sizeof output});
    return end.fate == CHILD_EXITED && end.code == 0 ? now_ms() - start : NAN;
}

/* The whole life of a program that opens its window, shows one frame and leaves. It takes turns
 * with a bare one. */
static void print_start(const kado_lesson *lesson, const char *setting)
{
    Path program = path_print("%s/kado-%s", platform_program_folder().text, lesson->name);
    Path bare = path_print("%s/kado-bare-window", platform_program_folder().text);
    double times[STARTS], bare_times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        times[i] =
            time_program((const char *[]){program.text, "--steps", "0", "--set", setting, NULL});
        bare_times[i] = time_program((const char *[]){bare.text, NULL});
    }
    double start = median(times, STARTS);
    printf(" %.0f ms | %.2f |", start, start / median(bare_times, STARTS));
}

static double time_frames(WindowState *window, int count, bool whole)
{
    double times[FRAMES];
    for (int i = 0; i < count; i++) {
        if (whole)
            damage_forget(&window->damage);
        double start = now_ms();
        window_frame(window, DT);
        times[i] = now_ms() - start;
    }
    return median(times, count);
}

/* The step just before a snapshot is the farthest from one. This tries each such step. */
static double time_slowest_seek(Comparison *comparison)
{
    const Run *run = comparison_lead(comparison);
    int64_t last = run->now.step;
    double slowest = 0;
    for (int64_t step = run_first(run) + PAGE_STEPS - 1; step < last; step += PAGE_STEPS) {
        double times[SEEKS];
        for (int i = 0; i < SEEKS; i++) {
            comparison_seek(comparison, step + 1);
            double start = now_ms();
            comparison_seek(comparison, step);
            times[i] = now_ms() - start;
        }
        slowest = fmax(slowest, median(times, SEEKS));
    }
    return slowest;
}

static bool print_frames(const Opening *opening, Painter *painter, Problem *problem)
{
    App *app = app_open(opening, painter, problem);
    if (!app)
        return false;
    const Run *run = view_run(app_view(app));
    while (run->now.step < (run->setup.lesson->extra_size ? 600 : 36000))
        app_do(app, (Command){DO_STEP, 1}, NULL);
    app_do(app, (Command){DO_PAUSE}, NULL);
    WindowState window;
    window_open(&window, app, painter);
    double frame = time_frames(&window, FRAMES, false);
    printf(" %.1f ms | %.1f |", frame, time_frames(&window, WHOLE_FRAMES, true) / frame);
    window_close(&window);

    Comparison copy;
    bool copied = comparison_open_copy(&copy, &app_view(app)->comparison, HISTORY_BUDGET, problem);
    if (copied) {
        comparison_seek(&copy, run->now.step);
        printf(" %.2f ms |\n", time_slowest_seek(&copy));
        comparison_close(&copy);
    }
    app_close(app);
    return copied;
}

static bool measure(const kado_program *program, const char *setting, Problem *problem)
{
    const kado_lesson *lesson = program->lesson;
    Opening opening = {
        program,          .settings = {setting}, .setting_count = 1,
        .autoplay = true, .as_headless = true,   .look = look_default(lesson, ENGLISH)};
    opening.look.shows[SHOW_SOUND] = false;
    bool is_gas = param_find(lesson, "count") != NOT_FOUND;
    printf("| %s%s%s |", lesson->name, is_gas ? ", " : "", is_gas ? setting : "");
    print_start(lesson, setting);
    Painter painter = {.theme = NULL};
    bool done = print_frames(&opening, &painter, problem);
    painter_close(&painter);
    return done;
}

int main(void)
{
    Problem problem;
    bool fine = host_open_window("Kadobounce", LARGE_WINDOW, "", &problem);
    if (fine)
        puts(
            "\n| lesson | start | ÷ a bare window | a frame | painting all ÷ that | slowest seek |\n"
            "|---|--:|--:|--:|--:|--:|");
    for (int i = 0; fine && i < COURSE_LENGTH; i++)
        fine = param_find(COURSE[i]->lesson, "count") != NOT_FOUND
                   ? measure(COURSE[i], "count=1000", &problem) &&
                         measure(COURSE[i], "count=10000", &problem)
                   : measure(COURSE[i], "dt=1/60", &problem);
    host_close_window();
    if (!fine)
        fprintf(stderr, "kado-frames: %s\n", problem.en);
    return fine ? EXIT_OK : EXIT_FAILED;
}
