/* The keys that save something. */
#include "state.h"

#include "csv.h"
#include "exports.h"
#include "snapshot.h"

#define SLICE_SECONDS 0.01

static bool open_new(const App *app, const char *ending, Output *output, Problem *problem)
{
    Path path;
    int number = 0;
    do
        path = path_print("kado-%s-%03d.%s", app->view.lesson->name, ++number, ending);
    while (path_exists(path.text));
    return output_open(output, path.text, problem);
}

static void announce(App *app, bool saved, const Path *name, const Problem *problem)
{
    if (!saved) {
        notice_warn(&app->view, problem);
        return;
    }
    notice_say(&app->view, "Saved %s", "%s に保存しました", name->text);
    notice_doubt_saving(&app->view, name->text);
}

void save_screenshot(App *app, kado_vec2 size)
{
    scores_cover(&app->scores, &app->view.comparison, true);
    snapshot_draw(app->painter, &app->view, (int)size.x, (int)size.y);
    scores_cover(&app->scores, &app->view.comparison, false);
    Output output;
    Problem problem;
    bool saved =
        open_new(app, "png", &output, &problem) && snapshot_write(&output, app->painter, &problem);
    announce(app, saved, &output.name, &problem);
}

bool save_new_replay(App *app, Path *name, Problem *problem)
{
    Output output;
    bool saved = open_new(app, "replay", &output, problem) &&
                 export_replay(&output, &app->view, &app->painter->images, problem);
    *name = output.name;
    return saved;
}

void save_replay(App *app)
{
    Path name;
    Problem problem;
    announce(app, save_new_replay(app, &name, &problem), &name, &problem);
}

static bool is_saving_csv(const App *app)
{
    return app->csv.comparison.count > 0;
}

void save_csv_begin(App *app)
{
    CsvJob *job = &app->csv;
    Problem problem;
    if (is_saving_csv(app))
        return;
    if (!open_new(app, "csv", &job->output, &problem) ||
        !comparison_open_copy(&job->comparison, &app->view.comparison, 0, &problem)) {
        output_abandon(&job->output);
        notice_warn(&app->view, &problem);
        return;
    }
    csv_write_header(job->output.stream, &job->comparison);
    csv_write_rows(job->output.stream, &job->comparison);
}

void save_csv_continue(App *app)
{
    CsvJob *job = &app->csv;
    if (!is_saving_csv(app))
        return;
    const Run *run = comparison_lead(&job->comparison);
    for (double start = host_seconds(); run->now.step < run->inputs.length;) {
        if (host_seconds() - start >= SLICE_SECONDS) {
            int percent = (int)(100 * run->now.step / run->inputs.length);
            notice_say(&app->view, "Saving CSV: %d%%", "CSV を保存しています: %d%%", percent);
            return;
        }
        comparison_step(&job->comparison, NULL);
        csv_write_rows(job->output.stream, &job->comparison);
    }
    Problem problem;
    comparison_close(&job->comparison);
    announce(app, output_finish(&job->output, &problem), &job->output.name, &problem);
}
