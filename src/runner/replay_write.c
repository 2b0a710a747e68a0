#include "replay.h"

#include "number.h"

#include <inttypes.h>
#include <string.h>

static void write_change(FILE *stream, const kado_lesson *lesson, Change change)
{
    const kado_param *param = param_at(lesson, change.param);
    Phrase xy =
        text_print("%s %s", number_exact(change.value.x).text, number_exact(change.value.y).text);
    fprintf(stream, "at %" PRId64 " ", change.step);
    switch (change.kind) {
    case CHANGE_SET:
        fprintf(stream, "set %s=%s\n", param->key, setup_write_number(param, change.value.x).text);
        break;
    case CHANGE_AUTOPLAY:
        fprintf(stream, "autoplay %s\n", change.value.x != 0 ? "on" : "off");
        break;
    case CHANGE_POINTER:
        fprintf(stream, "pointer %s\n", xy.text);
        break;
    case CHANGE_POINTER_OFF:
        fputs("pointer off\n", stream);
        break;
    case CHANGE_ARROWS:
        fprintf(stream, "arrows %s\n", xy.text);
        break;
    case CHANGE_STICK:
        fprintf(stream, "stick %s\n", xy.text);
        break;
    case CHANGE_PRESS:
        fputs("press\n", stream);
        break;
    case CHANGE_RELEASE:
        fputs("release\n", stream);
        break;
    }
}

/* A name that the reader would cut short or trim is put in quotes. */
static void write_setting(FILE *stream, const Setup *setup, int param)
{
    Path value = setup_write_value(setup, param);
    const kado_param *row = param_at(setup->lesson, param);
    bool file = row->file != KADO_NO_FILE && !choice_at(row, setup->values[param]);
    if (value.text[0])
        fprintf(stream, file ? "set %s=\"%s\"\n" : "set %s=%s\n", row->key, value.text);
}

static bool names_fit_a_line(const Comparison *comparison, Problem *problem)
{
    for (int i = 0; i < comparison->count; i++) {
        const Setup *setup = &comparison->runs[i].setup;
        if (strpbrk(setup->level.text, "\r\n") || strpbrk(setup->picture.text, "\r\n"))
            return problem_fail(problem,
                                "a replay cannot name a file with a line break in its name",
                                "名前に改行を含むファイルはリプレイに記録できません");
    }
    return true;
}

bool replay_write(FILE *stream, const Comparison *comparison, uint64_t picture_hash,
                  Problem *problem)
{
    if (!comparison_is_whole(comparison, problem) || !names_fit_a_line(comparison, problem))
        return false;
    const Run *run = comparison_lead(comparison);
    const kado_lesson *lesson = run->setup.lesson;
    fprintf(stream, "kadobounce replay %d\nlesson %s\nseed %" PRIu64 "\n", REPLAY_VERSION,
            lesson->name, run->setup.seed);
    /* Defaults too, so that the replay outlives any change to them. */
    for (int i = 0; i < param_count(lesson); i++)
        write_setting(stream, &run->setup, i);
    if (comparison->compared != NOT_FOUND) {
        fprintf(stream, "compare %s=", param_at(lesson, comparison->compared)->key);
        for (int i = 0; i < comparison->count; i++)
            fprintf(stream, "%s%c",
                    setup_write_value(&comparison->runs[i].setup, comparison->compared).text,
                    i + 1 < comparison->count ? ',' : '\n');
    }
    if (param_find_file(lesson, KADO_LEVEL_FILE) != NOT_FOUND)
        fprintf(stream, "check level %016" PRIx64 "\n", run->level_hash);
    if (picture_hash != 0)
        fprintf(stream, "check picture %016" PRIx64 "\n", picture_hash);

    for (int i = 0; i < run->inputs.count; i++)
        write_change(stream, lesson, run->inputs.changes[i]);
    fprintf(stream, "end %" PRId64 "\n", run->inputs.length);
    return true;
}
