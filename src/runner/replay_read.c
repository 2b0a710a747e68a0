#include "replay.h"

#include "lines.h"
#include "number.h"
#include "text_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST_POINTER 1e6 /* px */

typedef struct {
    Replay *replay;
    Problem *problem;
    Lines lines;
    bool has_end;
} Reader;

static bool is(Phrase word, const char *expected)
{
    return strcmp(word.text, expected) == 0;
}

/* A file that is not where the replay says may have travelled with it, in the same folder. */
static void find_file(const Replay *replay, Quoted *name)
{
    int folder = (int)(path_base_name(replay->path.text) - replay->path.text);
    Path places[] = {path_print("%s", name->text),
                     path_print("%.*s%s", folder, replay->path.text, name->text),
                     path_print("%.*s%s", folder, replay->path.text, path_base_name(name->text))};
    for (int i = 0; i < COUNT_OF(places) && strlen(name->text) < PATH_SIZE; i++) {
        if (path_is_file(places[i].text)) {
            snprintf(name->text, QUOTED_SIZE, "%s", places[i].text);
            return;
        }
    }
}

/* Reads the rest of the line as KEY=VALUE into a set-up, and returns the parameter. */
static int read_setting(Reader *reader, Setup *setup)
{
    const char *text = NULL;
    int param = setup_find_key(setup->lesson, lines_rest(&reader->lines), &text, reader->problem);
    if (param == NOT_FOUND)
        return NOT_FOUND;
    text = text_skip_spaces(text);
    int length = (int)strlen(text);
    bool quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
    Quoted value;
    if (!quoted || reader->replay->version == 1 || value_split(text, &value))
        snprintf(value.text, QUOTED_SIZE, "%.*s", length - 2 * quoted, text + quoted);
    if (param_at(setup->lesson, param)->file != KADO_NO_FILE && (quoted || strchr(text, '.')))
        find_file(reader->replay, &value);
    return setup_read_value(setup, param, value.text, reader->problem) ? param : NOT_FOUND;
}

/* Keeps the rest of the line, with each file in it named by where it was found. */
static bool read_compare(Reader *reader)
{
    Replay *replay = reader->replay;
    const char *typed = lines_rest(&reader->lines), *rest = NULL;
    int index = setup_find_key(replay->setup.lesson, typed, &rest, reader->problem);
    if (index == NOT_FOUND)
        return false;
    const kado_param *param = param_at(replay->setup.lesson, index);
    char *kept = replay->compare.text;
    snprintf(kept, sizeof(ReplayLine), "%.*s", (int)(rest - typed), typed);
    for (Quoted value; rest;) {
        bool quoted = *text_skip_spaces(rest) == '"';
        rest = value_split(rest, &value);
        if (param->file != KADO_NO_FILE && (quoted || strchr(value.text, '.')))
            find_file(replay, &value);
        text_append(kept, sizeof(ReplayLine), "%s%s",
                    value_is_plain(value.text) ? value.text : value_quote(value.text).text,
                    rest ? "," : "");
    }
    Plan plan;
    return plan_read(&plan, &replay->setup, kept, reader->problem);
}

static bool read_step(Reader *reader, int64_t *step)
{
    Phrase word = lines_word(&reader->lines);
    uint64_t count = 0;
    if (!number_read_count(word.text, STEP_LIMIT, &count))
        return lines_expected(
            &reader->lines,
            (kado_text){"a step from 0 to 1000000000", " 0〜1000000000 のステップ数"}, word);
    const InputLog *inputs = &reader->replay->inputs;
    *step = (int64_t)count;
    if (inputs->count > 0 && *step < inputs->changes[inputs->count - 1].step)
        return problem_refuse(
            reader->problem, "step %s is before the one above; keep them in order",
            "ステップ %s が前の行より小さくなっています。小さい順に並べてください", word.text);
    return true;
}

static bool read_pair(Reader *reader, ChangeKind kind, kado_vec2 *pair)
{
    static const kado_text wanted[] = {
        [CHANGE_POINTER] = {"x and y in pixels, or 'off'", "ピクセル単位の x と y、または off "},
        [CHANGE_ARROWS] = {"x and y, each -1, 0 or 1", " x と y (それぞれ -1、0、1) "},
        [CHANGE_STICK] = {"x and y, each from -1 to 1", " x と y (それぞれ -1〜1) "}};
    double *parts[] = {&pair->x, &pair->y};
    for (int i = 0; i < 2; i++) {
        Phrase word = lines_word(&reader->lines);
        if (!number_read(word.text, parts[i]) ||
            fabs(*parts[i]) > (kind == CHANGE_POINTER ? FARTHEST_POINTER : 1) ||
            (kind == CHANGE_ARROWS && *parts[i] != floor(*parts[i])))
            return lines_expected(&reader->lines, wanted[kind], word);
    }
    return true;
}

static bool read_later_setting(Reader *reader, Change *change)
{
    Setup scratch = reader->replay->setup;
    change->param = read_setting(reader, &scratch);
    if (change->param == NOT_FOUND)
        return false;
    const kado_param *param = param_at(scratch.lesson, change->param);
    change->value.x = scratch.values[change->param];
    if (param->timing == KADO_RESTARTS || param->file != KADO_NO_FILE)
        return problem_refuse(
            reader->problem, "'%s' cannot change during a run; set it without 'at'",
            "'%s' は途中で変えられません。at を付けずに set してください", param->key);
    return true;
}

static bool read_key(Reader *reader, Change *change)
{
    Phrase word = lines_word(&reader->lines);
    for (change->key = KADO_KEY_A; !is(word, key_name(change->key)); change->key++)
        if (change->key == KADO_KEY_RIGHT_BUTTON)
            return lines_expected(
                &reader->lines,
                (kado_text){
                    "a letter, a digit, left, right, up, down, space, enter, shift or right-button",
                    "英字、数字、left、right、up、down、space、enter、shift、right-button のどれか"},
                word);
    word = lines_word(&reader->lines);
    change->kind = is(word, "down") ? CHANGE_KEY_DOWN : CHANGE_KEY_UP;
    return is(word, "down") || is(word, "up") ||
           lines_expected(&reader->lines, (kado_text){"'down' or 'up'", " down か up "}, word);
}

static bool read_action(Reader *reader, Change *change)
{
    Phrase word = lines_word(&reader->lines);
    while (!is(word, change_name(change->kind)))
        if (change->kind++ == CHANGE_RELEASE)
            return lines_expected(
                &reader->lines,
                (kado_text){"set, pointer, arrows, stick, key, press, release or autoplay",
                            " set、pointer、arrows、stick、key、press、release、autoplay のどれか"},
                word);
    if (change->kind == CHANGE_SET)
        return read_later_setting(reader, change);
    if (change->kind == CHANGE_KEY_DOWN)
        return read_key(reader, change);
    if (change->kind == CHANGE_AUTOPLAY) {
        word = lines_word(&reader->lines);
        change->value.x = is(word, "on");
        return is(word, "on") || is(word, "off") ||
               lines_expected(&reader->lines, (kado_text){"'on' or 'off'", " on か off "}, word);
    }
    if (change->kind == CHANGE_POINTER && lines_take(&reader->lines, "off")) {
        change->kind = CHANGE_POINTER_OFF;
        return true;
    }
    return change->kind >= CHANGE_PRESS || read_pair(reader, change->kind, &change->value);
}

static bool read_change(Reader *reader)
{
    InputLog *inputs = &reader->replay->inputs;
    Change change = {.kind = CHANGE_SET};
    if (!read_step(reader, &change.step) || !read_action(reader, &change))
        return false;
    inputs->length = change.step + 1;
    return input_log_add(inputs, change) ||
           problem_refuse(reader->problem, "over the limit of %d 'at' lines",
                          "at の行が上限の %d 行を超えています", INPUT_LOG_LIMIT);
}

static bool read_lesson(Reader *reader)
{
    Lines *lines = &reader->lines;
    lines_next(lines);
    lines_cut_comment(lines);
    if (!lines_take(lines, "lesson"))
        return lines_expected(lines, (kado_text){"'lesson NAME'", " 'lesson 名前' "},
                              lines_word(lines));
    const char *own = reader->replay->setup.lesson->name;
    Phrase name = text_folded(lines_rest(lines)), wanted = text_folded(own);
    lines_cut_comment(&(Lines){.rest = wanted.text}); /* a game may be called "Pong #2" */
    return is(name, wanted.text) ||
           problem_refuse(reader->problem, "this is a replay of '%s', not of '%s'",
                          "これは '%s' のリプレイです。'%s' では開けません", name.text, own);
}

static bool read_check(Reader *reader)
{
    Phrase what = lines_word(&reader->lines), hex = lines_word(&reader->lines);
    if (!is(what, "level") && !is(what, "picture"))
        return lines_expected(&reader->lines,
                              (kado_text){"'level' or 'picture'", " level か picture "}, what);
    if (strlen(hex.text) != 16 || strspn(hex.text, "0123456789abcdef") != 16)
        return lines_expected(&reader->lines,
                              (kado_text){"16 hexadecimal digits", " 16 桁の 16 進数"}, hex);
    *(is(what, "level") ? &reader->replay->level : &reader->replay->picture) =
        (Fingerprint){strtoull(hex.text, NULL, 16), reader->lines.number};
    return true;
}

static bool read_statement(Reader *reader)
{
    Replay *replay = reader->replay;
    if (lines_cut_comment(&reader->lines) >= PHRASE_SIZE)
        return problem_refuse(reader->problem, "the line is longer than %d bytes",
                              "行が %d バイトより長すぎます", PHRASE_SIZE - 1);
    Phrase word = lines_word(&reader->lines);
    if (reader->has_end)
        return lines_expected(&reader->lines,
                              (kado_text){"nothing after 'end'", " end でファイルが終わること"},
                              word);
    if (is(word, "at"))
        return read_change(reader);
    if (is(word, "set"))
        return read_setting(reader, &replay->setup) != NOT_FOUND;
    if (is(word, "check"))
        return read_check(reader);
    if (is(word, "end")) {
        reader->has_end = true;
        return read_step(reader, &replay->inputs.length);
    }
    if (is(word, "seed")) {
        word = lines_word(&reader->lines);
        return number_read_count(word.text, UINT64_MAX, &replay->setup.seed) ||
               lines_expected(&reader->lines, (kado_text){"a whole number", " 0 以上の整数"}, word);
    }
    if (is(word, "compare"))
        return read_compare(reader);
    return lines_expected(&reader->lines,
                          (kado_text){"seed, set, compare, check, at or end",
                                      " seed、set、compare、check、at、end のどれか"},
                          word);
}

bool replay_parse(Replay *replay, const char *path, const char *text, const Setup *defaults,
                  Problem *problem)
{
    char *copy = text_copy(text);
    if (!copy)
        return problem_out_of_memory(problem);
    *replay = (Replay){.path = path_print("%s", path), .setup = *defaults};
    replay->setup.seed = 1;
    Reader reader = {replay, problem, lines_of(copy, path, problem)};
    Lines *lines = &reader.lines;
    bool read = lines_header(lines, "replay", REPLAY_VERSION) && lines_finish(lines) &&
                read_lesson(&reader);
    replay->version = lines->version;
    while (read && lines_next(lines))
        read = read_statement(&reader) && lines_finish(lines);
    if (!read)
        input_log_free(&replay->inputs);
    free(copy);
    return read || lines_blame(lines);
}

bool replay_read(Replay *replay, const char *path, const Setup *defaults, Problem *problem)
{
    char *text = text_file_read(path, REPLAY_LIMIT, problem);
    bool read = text && replay_parse(replay, path, text, defaults, problem);
    free(text);
    return read;
}
