/* A run with no window, at full speed. */
#include "loops.h"

#include "crash.h"
#include "notices.h"
#include "window/sound_cache.h"

#include <inttypes.h>

static void print_probes(FILE *stream, const Comparison *comparison)
{
    for (int side = 0; side < comparison->count; side++) {
        const Run *run = &comparison->runs[side];
        const kado_lesson *lesson = run->setup.lesson;
        if (comparison->compared != NOT_FOUND)
            fprintf(stream, "%s=%s ", param_at(lesson, comparison->compared)->key,
                    setup_write_value(&run->setup, comparison->compared).text);
        fprintf(stream, "step=%" PRId64 " t=%s", run->now.step, number_exact(run->now.time).text);
        for (int i = 0; i < probe_count(lesson); i++)
            fprintf(stream, " %s=%s", lesson->probes[i].key,
                    number_exact(probe_read(&lesson->probes[i], run->state)).text);
        fputc('\n', stream);
    }
}

static bool writes_files(const ExportRequest *request)
{
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++)
        if (request->paths[kind])
            return true;
    return false;
}

bool loop_headless(const Options *options, Painter *painter, Problem *problem)
{
    const Opening *opening = &options->opening;
    View view;
    if (!opening_make_view(&view, painter, opening, problem))
        return false;
    /* An interrupt is looked for between steps, so that the replay can be saved; but nobody should
     * have to wait for a very long step to end. */
    platform_catch_interrupts();
    if (!opening_check_runs(&view.comparison, IGNORED))
        platform_end_at_interrupts();
    Exports exports = {.gif = NULL};
    crash_follow(&view, &exports);
    int64_t steps = opening->has_steps ? (int64_t)opening->steps : view_run(&view)->inputs.length;
    bool done = options_spare_inputs(options, &view.comparison, problem) &&
                exports_open(&exports, options->exports, painter, problem) &&
                exports_run(&exports, &view, steps, problem);
    sound_check_cues(view_run(&view), &painter->complaints);
    notice_complaints(&view, &painter->complaints);
    if (done && !writes_files(&options->exports))
        print_probes(stdout, &view.comparison);
    crash_follow(NULL, NULL);
    exports_close(&exports);
    comparison_close(&view.comparison);
    return done;
}
