#include "exports.h"

#include "csv.h"
#include "render.h"
#include "replay.h"
#include "snapshot.h"

#include <inttypes.h>

#define GIF_FRAME (1.0 / 30 - 1e-9) /* s: browsers slow down faster GIFs */
#define PROGRESS_SECONDS 2.0

bool exports_need_pictures(const ExportRequest *request)
{
    return request->paths[EXPORT_GIF] || request->paths[EXPORT_PICTURE];
}

bool exports_open(Exports *exports, ExportRequest request, Painter *painter, Problem *problem)
{
    *exports = (Exports){request, painter};
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        if (request.paths[kind] &&
            !output_open(&exports->outputs[kind], request.paths[kind], problem))
            return false;
    if (!request.paths[EXPORT_GIF])
        return true;
    exports->frame = pixels_new(request.width, request.height);
    if (!exports->frame.data)
        return problem_out_of_memory(problem);
    exports->gif =
        gif_open(exports->outputs[EXPORT_GIF].stream, request.width, request.height, problem);
    return exports->gif != NULL;
}

void exports_close(Exports *exports)
{
    gif_close(exports->gif);
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        output_abandon(&exports->outputs[kind]);
    free(exports->frame.data);
    *exports = (Exports){.gif = NULL};
}

bool export_replay(Output *output, const View *view, ImageCache *images, Problem *problem)
{
    uint64_t picture = image_cache_get(images, view_run(view)->setup.picture.text)->hash;
    bool written = replay_write(output->stream, &view->comparison, picture, problem);
    return output_close(output, written, problem);
}

static void draw_frame(Exports *exports, const View *view)
{
    snapshot_draw(exports->painter, view, exports->frame.width, exports->frame.height);
    render_all(exports->painter, exports->frame);
}

/* Delays are whole hundredths. Rounding the times, not their differences, keeps the true speed. */
static void add_frame(Exports *exports, double from, double to)
{
    gif_add(exports->gif, exports->frame, (int)fmax(2, round(100 * to) - round(100 * from)));
}

static bool has_failed(const Output *output)
{
    return output->stream && ferror(output->stream);
}

static void show_progress(const Exports *exports, int64_t step, int64_t steps, double *last_shown)
{
    if (host_seconds() - *last_shown < PROGRESS_SECONDS)
        return;
    *last_shown = host_seconds();
    fprintf(stderr, "%s: %d%%\n", exports->outputs[EXPORT_GIF].name.text,
            (int)(100 * step / steps));
}

/* Writes the CSV and the GIF, which need every step. `by_count` gives each run the same number of
 * steps, whatever their lengths. */
static bool step_through(Exports *exports, View *view, int64_t steps, bool by_count,
                         Problem *problem)
{
    Output *csv = &exports->outputs[EXPORT_CSV], *gif = &exports->outputs[EXPORT_GIF];
    Comparison *comparison = &view->comparison;
    const Moment *now = &view_run(view)->now;
    double last_shown = host_seconds(), frame_time = 0;
    if (csv->stream)
        csv_write_header(csv->stream, comparison);
    if (exports->gif)
        draw_frame(exports, view);
    while (!has_failed(csv) && !has_failed(gif)) {
        if (csv->stream)
            csv_write_rows(csv->stream, comparison);
        if (now->step >= steps)
            break;
        if (platform_interrupted())
            return problem_fail(problem, "interrupted at step %" PRId64,
                                "ステップ %" PRId64 " で中断しました", now->step);
        for (int side = 0; by_count && side < comparison->count; side++)
            run_step(&comparison->runs[side]);
        if (!by_count)
            comparison_step(comparison, NULL);
        if (exports->gif && now->time - frame_time >= GIF_FRAME && now->step < steps) {
            add_frame(exports, frame_time, now->time);
            frame_time = now->time;
            draw_frame(exports, view);
            show_progress(exports, now->step, steps, &last_shown);
        }
    }
    if (exports->gif)
        add_frame(exports, frame_time, now->time);
    gif_close(exports->gif);
    exports->gif = NULL;
    for (Output *output = csv; output <= gif; output++)
        if (output->stream && (has_failed(output) || now->step >= steps) &&
            !output_finish(output, problem))
            return false;
    return true;
}

static bool write_replay(Exports *exports, const View *view, Problem *problem)
{
    Output *replay = &exports->outputs[EXPORT_REPLAY];
    return !replay->stream || export_replay(replay, view, &exports->painter->images, problem);
}

/* Writes the replay and the screenshot, which need only the end. One failing does not stop the
 * other. */
static bool write_ending(Exports *exports, const View *view, Problem *problem)
{
    bool written = write_replay(exports, view, problem);
    if (!exports->outputs[EXPORT_PICTURE].stream)
        return written;
    snapshot_draw(exports->painter, view, exports->request.width, exports->request.height);
    return snapshot_write(&exports->outputs[EXPORT_PICTURE], exports->painter, problem) && written;
}

bool exports_run(Exports *exports, View *view, int64_t steps, Problem *problem)
{
    /* Pictures show the runs at one time. A table lets each value's rows be its own plain run. */
    if (!step_through(exports, view, steps, !exports_need_pictures(&exports->request), problem)) {
        write_replay(exports, view, problem);
        return false;
    }
    for (int side = 0; side < view->comparison.count; side++)
        run_cut(&view->comparison.runs[side], 0); /* a replay may have been longer */
    return write_ending(exports, view, problem);
}

bool exports_write_played(Exports *exports, const View *view, Problem *problem)
{
    bool written = write_ending(exports, view, problem);
    if (!exports->outputs[EXPORT_CSV].stream && !exports->gif)
        return written;
    View again = *view;
    again.paused = false;
    if (!comparison_open_copy(&again.comparison, &view->comparison,
                              exports->gif ? HISTORY_BUDGET : 0, problem))
        return false;
    written &= step_through(exports, &again, view_run(&again)->inputs.length, false, problem);
    comparison_close(&again.comparison);
    return written;
}
