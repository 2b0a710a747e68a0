#include "replay.h"

#include "level.h"
#include "number.h"

#include <inttypes.h>
#include <string.h>

static void write_change(FILE *stream, const kado_lesson *lesson, Change change)
{
    ChangeKind kind = change.kind;
    fprintf(stream, "at %" PRId64 " %s", change.step, change_name(kind));
    if (kind == CHANGE_SET)
        fprintf(stream, " %s=%s", param_at(lesson, change.param)->key,
                setup_write_number(param_at(lesson, change.param), change.value.x).text);
    else if (kind == CHANGE_AUTOPLAY || kind == CHANGE_POINTER_OFF)
        fputs(kind == CHANGE_AUTOPLAY && change.value.x != 0 ? " on" : " off", stream);
    else if (kind == CHANGE_KEY_DOWN || kind == CHANGE_KEY_UP)
        fprintf(stream, " %s %s", key_name(change.key), kind == CHANGE_KEY_DOWN ? "down" : "up");
    else if (kind != CHANGE_PRESS && kind != CHANGE_RELEASE)
        fprintf(stream, " %s %s", number_exact(change.value.x).text,
                number_exact(change.value.y).text);
    fputc('\n', stream);
}

static void write_setting(FILE *stream, const Setup *setup, int param, int version)
{
    Path value = setup_write_value(setup, param);
    const char *key = param_at(setup->lesson, param)->key;
    if (!value.text[0])
        return;
    if (!setup_names_file(setup, param) && value_is_plain(value.text))
        fprintf(stream, "set %s=%s\n", key, value.text);
    else if (version == 1)
        fprintf(stream, "set %s=\"%s\"\n", key, value.text);
    else
        fprintf(stream, "set %s=%s\n", key, value_quote(value.text).text);
}

static Path compared_value(const Comparison *comparison, int side)
{
    return setup_write_value(&comparison->runs[side].setup, comparison->compared);
}

/* Without quotes, a value might be split or cut short, or the line be over its limit. */
static bool compare_needs_quotes(const Comparison *comparison)
{
    if (comparison->compared == NOT_FOUND)
        return false;
    const kado_param *param = param_at(comparison->runs[0].setup.lesson, comparison->compared);
    size_t length = strlen("compare ") + strlen(param->key);
    for (int i = 0; i < comparison->count; i++) {
        Path value = compared_value(comparison, i);
        length += 1 + strlen(value.text);
        if (!value_is_plain(value.text) || length >= PHRASE_SIZE)
            return true;
    }
    return false;
}

static void write_compare(FILE *stream, const Comparison *comparison)
{
    bool quotes = compare_needs_quotes(comparison);
    fprintf(stream,
            "compare %s=", param_at(comparison->runs[0].setup.lesson, comparison->compared)->key);
    for (int i = 0; i < comparison->count; i++) {
        Path value = compared_value(comparison, i);
        fputs(quotes ? value_quote(value.text).text : value.text, stream);
        fputc(i + 1 < comparison->count ? ',' : '\n', stream);
    }
}

static kado_keys keys_in(const InputLog *inputs)
{
    kado_keys keys = 0;
    for (int i = 0; i < inputs->count; i++)
        if (inputs->changes[i].kind == CHANGE_KEY_DOWN || inputs->changes[i].kind == CHANGE_KEY_UP)
            keys |= kado_key_bit(inputs->changes[i].key);
    return keys;
}

/* The oldest that can hold the run, so that an older program plays whatever it can. */
static int version_needed(const Comparison *comparison)
{
    kado_keys keys = keys_in(&comparison_lead(comparison)->inputs);
    if (keys & kado_key_bit(KADO_KEY_RIGHT_BUTTON))
        return 3;
    for (int i = 0; i < comparison->count; i++) {
        const Setup *setup = &comparison->runs[i].setup;
        if (!value_is_text(setup->level.text) || !value_is_text(setup->picture.text) ||
            level_separator(setup))
            return 2;
    }
    return compare_needs_quotes(comparison) || keys ? 2 : 1;
}

bool replay_write(FILE *stream, const Comparison *comparison, uint64_t picture_hash,
                  Problem *problem)
{
    if (!comparison_is_whole(comparison, problem))
        return false;
    const Run *run = comparison_lead(comparison);
    const kado_lesson *lesson = run->setup.lesson;
    int version = version_needed(comparison);
    fprintf(stream, "kadobounce replay %d\nlesson %s\nseed %" PRIu64 "\n", version, lesson->name,
            run->setup.seed);
    /* Defaults too, so that the replay outlives any change to them. */
    for (int i = 0; i < param_count(lesson); i++)
        write_setting(stream, &run->setup, i, version);
    if (comparison->compared != NOT_FOUND)
        write_compare(stream, comparison);
    if (param_find_file(lesson, KADO_LEVEL_FILE) != NOT_FOUND || lesson->own_levels)
        fprintf(stream, "check level %016" PRIx64 "\n", run->level_hash);
    if (picture_hash != 0)
        fprintf(stream, "check picture %016" PRIx64 "\n", picture_hash);

    for (int i = 0; i < run->inputs.count; i++)
        write_change(stream, lesson, run->inputs.changes[i]);
    fprintf(stream, "end %" PRId64 "\n", run->inputs.length);
    return true;
}
