#include "save.h"

#include "csv.h"
#include "png.h"

enum { SLICE_MS = 10 };

static bool open_new(const App *app, const char *ending, Output *output, Problem *problem)
{
    Path path;
    int number = 0;
    do
        path = path_print("kado-%s-%03d.%s", app->lesson->name, ++number, ending);
    while (platform_path_kind(path.text) != PATH_MISSING);
    return output_open(output, path.text, problem);
}

static void announce(App *app, bool saved, Output *output, const Problem *problem)
{
    output_abandon(output);
    if (saved)
        app_say(app, (kado_text){text_print("Saved %s", output->name.text).text,
                                 text_print("%s に保存しました", output->name.text).text});
    else
        app_warn(app, problem);
}

void save_screenshot(App *app, SDL_Surface *frame)
{
    Output output;
    Problem problem;
    bool saved = open_new(app, "png", &output, &problem) && png_write(&output, frame, &problem);
    announce(app, saved, &output, &problem);
}

void save_replay(App *app)
{
    Output output;
    Problem problem;
    bool saved = open_new(app, "replay", &output, &problem) &&
                 replay_write(output.stream, &app->comparison, app_picture_hash(app), &problem) &&
                 output_finish(&output, &problem);
    announce(app, saved, &output, &problem);
}

bool save_csv_is_busy(const App *app)
{
    return app->csv.comparison.count > 0;
}

void save_csv_begin(App *app)
{
    CsvJob *job = &app->csv;
    Problem problem;
    if (save_csv_is_busy(app))
        return;
    if (!open_new(app, "csv", &job->output, &problem) ||
        !comparison_open_copy(&job->comparison, &app->comparison, 0, &problem)) {
        announce(app, false, &job->output, &problem);
        return;
    }
    csv_write_header(job->output.stream, &job->comparison);
    csv_write_rows(job->output.stream, &job->comparison);
}

void save_csv_continue(App *app)
{
    CsvJob *job = &app->csv;
    if (!save_csv_is_busy(app))
        return;
    const Run *run = comparison_lead(&job->comparison);
    for (uint64_t start = SDL_GetTicks64(); run->now.step < run->inputs.length;) {
        if (SDL_GetTicks64() - start >= SLICE_MS) {
            int percent = (int)(100 * run->now.step / run->inputs.length);
            app_say(app, (kado_text){text_print("Saving CSV: %d%%", percent).text,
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
