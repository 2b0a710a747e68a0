#include "scores.h"

#include "lines.h"
#include "number.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

static bool is_score(const kado_lesson *lesson, int param)
{
    return param_at(lesson, param)->timing == KADO_CARRIED;
}

static Path file_of(const kado_lesson *lesson)
{
    return path_print("%s/kadobounce/%s.scores", platform_user_folder().text,
                      path_base_name(lesson->name));
}

Scores scores_none(const kado_lesson *lesson)
{
    Scores scores = {.is_kept = false};
    memcpy(scores.best, setup_default(lesson, "").values, sizeof scores.best);
    return scores;
}

Scores scores_load(const kado_lesson *lesson)
{
    Scores scores = {.is_personal = true, .is_kept = platform_user_folder().text[0] != '\0'};
    Setup setup = setup_default(lesson, "");
    Path file = file_of(lesson);
    char *text = path_is_file(file.text) ? text_file_read(file.text, KIB, IGNORED) : NULL;
    if (text) {
        Lines lines = lines_of(text, file.text, IGNORED);
        bool is_readable = lines_header(&lines, "scores", VERSION);
        scores.is_kept &= lines.version <= VERSION; /* a later release's is left alone */
        while (is_readable && lines_next(&lines)) {
            lines_cut_comment(&lines);
            setup_read(&setup, lines_rest(&lines), IGNORED);
        }
    }
    free(text);
    memcpy(scores.best, setup.values, sizeof scores.best);
    return scores;
}

/* A game is not stopped if this fails. */
static void save(const Scores *scores, const kado_lesson *lesson)
{
    Output output;
    Path file = file_of(lesson);
    for (const char *slash = file.text; (slash = strchr(slash + 1, '/'));)
        platform_make_folder(path_print("%.*s", (int)(slash - file.text), file.text).text);
    if (!output_open(&output, file.text, IGNORED))
        return;
    fprintf(output.stream, "kadobounce scores %d\n", VERSION);
    for (int i = 0; i < param_count(lesson); i++)
        if (is_score(lesson, i))
            fprintf(output.stream, "%s=%s\n", param_at(lesson, i)->key,
                    number_exact(scores->best[i]).text);
    output_finish(&output, IGNORED);
}

void scores_share(Scores *scores, const kado_lesson *lesson)
{
    if (scores->is_kept)
        scores_raise(scores, lesson, scores_load(lesson).best);
    if (scores->is_kept && scores->is_unsaved)
        save(scores, lesson);
    scores->is_unsaved = false;
}

void scores_give(const Scores *scores, Setup *setup)
{
    for (int i = 0; i < param_count(setup->lesson); i++)
        if (is_score(setup->lesson, i))
            setup->values[i] = scores->best[i];
}

void scores_give_now(const Scores *scores, Comparison *comparison)
{
    const Run *run = comparison_lead(comparison);
    const kado_lesson *lesson = run->setup.lesson;
    for (int i = 0; scores->is_personal && i < param_count(lesson); i++)
        if (is_score(lesson, i) && run_read(run, i) != scores->best[i])
            comparison_change(
                comparison,
                (Change){.kind = CHANGE_SET, .param = i, .value = {scores->best[i], 0}});
}

void scores_raise(Scores *scores, const kado_lesson *lesson, const double values[])
{
    for (int i = 0; i < param_count(lesson); i++)
        if (is_score(lesson, i) && values[i] > scores->best[i])
            scores->best[i] = values[i];
}

void scores_take(Scores *scores, const Comparison *comparison)
{
    for (const Run *run = comparison->runs; run < comparison->runs + comparison->count; run++)
        for (int i = 0, count = param_count(run->setup.lesson); i < count; i++) {
            const kado_param *param = param_at(run->setup.lesson, i);
            if (param->timing != KADO_CARRIED)
                continue;
            double value = kado_clamp(run_read(run, i), param->min, param->max);
            if (value > run->now.values[i] && value > scores->best[i]) {
                scores->best[i] = value;
                scores->is_unsaved = true;
            }
        }
}

void scores_cover(Scores *scores, Comparison *comparison, bool covered)
{
    for (int side = 0; scores->is_personal && side < comparison->count; side++) {
        Run *run = &comparison->runs[side];
        for (int i = 0, count = param_count(run->setup.lesson); i < count; i++) {
            if (!is_score(run->setup.lesson, i) || i == comparison->compared)
                continue;
            if (covered)
                scores->in_runs[side][i] = run_read(run, i);
            run_write(run, i, covered ? scores->best[i] : scores->in_runs[side][i]);
        }
    }
}
