#include "exports.h"

#include "csv.h"
#include "png.h"
#include "screen/screen.h"

#include <inttypes.h>
#include <string.h>

#define GIF_FRAME (1.0 / 30 - 1e-9) /* s: browsers slow down faster GIFs */
enum { PROGRESS_MS = 2000 };

static bool same_file(const char *a, const char *b)
{
    return a && b && platform_path_kind(a) == PATH_FILE &&
           strcmp(platform_full_path(a).text, platform_full_path(b).text) == 0;
}

/* Recording over the replay that is being played is allowed: that is how to carry one on. */
static bool spares_inputs(const App *app, const Options *options, Export kind, Problem *problem)
{
    const char *path = options->exports[kind];
    bool is_input = same_file(path, options->font) ||
                    (kind != EXPORT_REPLAY && same_file(path, options->replay));
    for (int side = 0; side < app->comparison.count; side++) {
        const Setup *setup = &app->comparison.runs[side].setup;
        is_input |= same_file(path, setup->level.text) || same_file(path, setup->picture.text);
    }
    return !is_input ||
           problem_refuse(problem, "'%s' is one of this run's inputs; write to another file",
                          "'%s' は入力に使っているファイルです。別のファイルに保存してください",
                          path);
}

bool exports_open(Exports *exports, const App *app, const Options *options, Problem *problem)
{
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        if (options->exports[kind] &&
            (!spares_inputs(app, options, kind, problem) ||
             !output_open(&exports->outputs[kind], options->exports[kind], problem)))
            return false;
    if (!options_want_pictures(options))
        return true;
    exports->frame = raster_new(options->width, options->height);
    if (!exports->frame)
        return problem_out_of_memory(problem);
    FILE *gif = exports->outputs[EXPORT_GIF].stream;
    exports->gif = gif ? gif_open(gif, options->width, options->height, problem) : NULL;
    return !gif || exports->gif;
}

void exports_close(Exports *exports)
{
    gif_close(exports->gif);
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        output_abandon(&exports->outputs[kind]);
    SDL_FreeSurface(exports->frame);
    *exports = (Exports){.gif = NULL};
}

static void draw_frame(Exports *exports, App *app)
{
    Screen screen;
    app->notice.seconds_left = 0;
    screen_draw(&screen, app, exports->frame, NO_POINTER);
}

/* Delays are whole hundredths. Rounding the times, not their differences, keeps the true speed. */
static void add_frame(Exports *exports, double from, double to)
{
    gif_add(exports->gif, exports->frame, (int)fmax(2, round(100 * to) - round(100 * from)));
}

static bool has_failed(const Exports *exports)
{
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        if (exports->outputs[kind].stream && ferror(exports->outputs[kind].stream))
            return true;
    return false;
}

static void show_progress(const Exports *exports, const App *app, int64_t steps,
                          uint64_t *last_shown)
{
    if (SDL_GetTicks64() - *last_shown < PROGRESS_MS)
        return;
    *last_shown = SDL_GetTicks64();
    fprintf(stderr, "%s: %d%%\n", exports->outputs[EXPORT_GIF].name.text,
            (int)(100 * app_run(app)->now.step / steps));
}

/* Writes the CSV and the GIF, which need every step. `by_count` gives each run the same number of
 * steps, whatever their lengths. */
static bool step_through(Exports *exports, App *app, int64_t steps, bool by_count, Problem *problem)
{
    FILE *csv = exports->outputs[EXPORT_CSV].stream;
    const Moment *now = &app_run(app)->now;
    uint64_t last_shown = SDL_GetTicks64();
    double frame_time = 0;
    if (csv)
        csv_write_header(csv, &app->comparison);
    if (exports->gif)
        draw_frame(exports, app);
    while (!has_failed(exports)) {
        if (csv)
            csv_write_rows(csv, &app->comparison);
        if (now->step >= steps)
            break;
        if (platform_interrupted())
            return problem_fail(problem, "interrupted at step %" PRId64,
                                "ステップ %" PRId64 " で中断しました", now->step);
        for (int side = 0; by_count && side < app->comparison.count; side++)
            run_step(&app->comparison.runs[side]);
        if (!by_count)
            comparison_step(&app->comparison, NULL);
        if (exports->gif && now->time - frame_time >= GIF_FRAME && now->step < steps) {
            add_frame(exports, frame_time, now->time);
            frame_time = now->time;
            draw_frame(exports, app);
            show_progress(exports, app, steps, &last_shown);
        }
    }
    if (exports->gif)
        add_frame(exports, frame_time, now->time);
    gif_close(exports->gif);
    exports->gif = NULL;
    for (Export kind = EXPORT_CSV; kind <= EXPORT_GIF; kind++)
        if (exports->outputs[kind].stream &&
            (ferror(exports->outputs[kind].stream) || now->step >= steps) &&
            !output_finish(&exports->outputs[kind], problem))
            return false;
    return true;
}

/* Writes the replay and the screenshot, which need only the end. One failing does not stop the
 * other. */
static bool write_ending(Exports *exports, App *app, Problem *problem)
{
    Output *replay = &exports->outputs[EXPORT_REPLAY], *png = &exports->outputs[EXPORT_PNG];
    bool written = !replay->stream || (replay_write(replay->stream, &app->comparison,
                                                    app_picture_hash(app), problem) &&
                                       output_finish(replay, problem));
    if (png->stream) {
        draw_frame(exports, app);
        written &= png_write(png, exports->frame, problem);
    }
    return written;
}

bool exports_run(Exports *exports, App *app, int64_t steps, Problem *problem)
{
    /* Pictures show the runs at one time. A table lets each value's rows be its own plain run. */
    if (!step_through(exports, app, steps, !exports->frame, problem))
        return false;
    for (int side = 0; side < app->comparison.count; side++)
        run_cut(&app->comparison.runs[side], 0); /* a replay may have been longer */
    return write_ending(exports, app, problem);
}

bool exports_write_played(Exports *exports, App *app, Problem *problem)
{
    bool written = write_ending(exports, app, problem);
    if (!exports->outputs[EXPORT_CSV].stream && !exports->gif)
        return written;
    Comparison again;
    if (!comparison_open_copy(&again, &app->comparison, app->budget, problem))
        return false;
    comparison_close(&app->comparison);
    app->comparison = again;
    app->paused = false;
    return step_through(exports, app, app_run(app)->inputs.length, false, problem) && written;
}
