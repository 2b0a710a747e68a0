/* How quick the lessons feel: starting, drawing a frame in a real window, and rewinding. */
#include "all_lessons.h"
#include "bench.h"
#include "child.h"
#include "start.h"
#include "window/desk.h"

#define FRAME_MS (1000.0 / 60)
enum { STARTS = 7, FRAMES = 121, SEEKS = 5 };

static double now_ms(void)
{
    return 1000 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* The whole life of a program that opens its window, shows one frame and leaves. */
static double time_start(const kado_lesson *lesson, const char *setting)
{
    Path program = path_print("%s/kado-%s", platform_program_folder().text, lesson->name);
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        double start = now_ms();
        ChildEnd end = child_run((Child){
            .arguments = (const char *[]){program.text, "--steps", "0", "--set", setting, NULL}});
        times[i] = end.fate == CHILD_EXITED && end.code == 0 ? now_ms() - start : NAN;
    }
    return median(times, STARTS);
}

static double time_frame(Desk *desk)
{
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = now_ms();
        SDL_PumpEvents();
        playback_step(desk->app, NULL);
        desk_draw(desk);
        times[i] = now_ms() - start;
    }
    return median(times, FRAMES);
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

static bool measure(const kado_program *program, const char *setting, Desk *desk, Problem *problem)
{
    const kado_lesson *lesson = program->lesson;
    Options options = {.autoplay = true,
                       .has_seed = true,
                       .seed = 1,
                       .settings = {setting},
                       .setting_count = 1,
                       .view = view_default(lesson, ENGLISH)};
    bool started = start_app(desk->app, program, &options, problem);
    if (started) {
        comparison_seek(&desk->app->comparison, lesson->extra_size ? 600 : 36000);
        double frame = time_frame(desk);
        printf("| %s%s%s | %.0f ms | %.1f ms | %.0f %% | %.2f ms |\n", lesson->name,
               lesson->extra_size ? ", " : "", lesson->extra_size ? setting : "",
               time_start(lesson, setting), frame, 100 * frame / FRAME_MS,
               time_slowest_seek(&desk->app->comparison));
    }
    app_close(desk->app);
    return started;
}

int main(void)
{
    static App app;
    static Desk desk = {.app = &app, .pointer = {-1, -1}};
    Problem problem;
    SDL_SetMainReady();
    bool fine = window_open(&desk.window, "Kadobounce", 1280, 720, false, &problem);
    if (fine)
        puts(
            "\n| lesson | first frame | a frame | of 1/60 s | slowest seek |\n|---|--:|--:|--:|--:|");
    for (int i = 0; fine && i < COURSE_LENGTH; i++)
        fine = COURSE[i]->lesson->extra_size
                   ? measure(COURSE[i], "count=1000", &desk, &problem) &&
                         measure(COURSE[i], "count=10000", &desk, &problem)
                   : measure(COURSE[i], "dt=1/60", &desk, &problem);
    window_close(&desk.window);
    SDL_Quit();
    if (!fine)
        fprintf(stderr, "kado-frames: %s\n", problem.en);
    return fine ? EXIT_OK : EXIT_FAILED;
}
