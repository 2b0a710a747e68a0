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
    while (platform_path_kind(path.text) != PATH_MISSING);
    return output_open(output, path.text, problem);
}

static void announce(App *app, bool saved, Output *output, const Problem *problem)
{
    output_abandon(output);
    if (saved)
        notice_saved(&app->view, output->name.text,
                     (kado_text){text_print("Saved %s", output->name.text).text,
                                 text_print("%s に保存しました", output->name.text).text});
    else
        notice_warn(&app->view, problem);
}

void save_screenshot(App *app, kado_vec2 size)
{
    scores_show(&app->scores, &app->view.comparison);
    snapshot_draw(app->painter, &app->view, (int)size.x, (int)size.y);
    scores_hide(&app->scores, &app->view.comparison);
    Output output;
    Problem problem;
    bool saved =
        open_new(app, "png", &output, &problem) && snapshot_write(&output, app->painter, &problem);
    announce(app, saved, &output, &problem);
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
    Output output = {.stream = NULL};
    Problem problem;
    announce(app, save_new_replay(app, &output.name, &problem), &output, &problem);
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
        announce(app, false, &job->output, &problem);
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
            notice_say(&app->view,
                       (kado_text){text_print("Saving CSV: %d%%", percent).text,
                                   text_print("CSV を保存しています: %d%%", percent).text});
            return;
        }
        comparison_step(&job->comparison, NULL);
        csv_write_rows(job->output.stream, &job->comparison);
    }
    Problem problem;
    comparison_close(&job->comparison);
    announce(app, output_finish(&job->output, &problem), &job->output, &problem);
}
