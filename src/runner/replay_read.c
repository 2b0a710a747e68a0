#include "replay.h"

#include "number.h"
#include "text_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST_POINTER 1e6 /* px */

typedef struct {
    Replay *replay;
    Problem *problem;
    int line;
    const char *rest; /* of the line */
    bool has_header, has_lesson, has_end;
} Reader;

static Phrase next_word(Reader *reader)
{
    Phrase word;
    const char *rest = text_split(reader->rest, ' ', &word);
    reader->rest = rest ? text_skip_spaces(rest) : "";
    return text_folded(word.text);
}

static bool is(Phrase word, const char *expected)
{
    return strcmp(word.text, expected) == 0;
}

static bool expected(Reader *reader, kado_text what, Phrase found)
{
    problem_refuse(reader->problem, "expected ", "ここに必要なのは");
    problem_add_text(reader->problem, what);
    if (found.text[0])
        return problem_add(reader->problem, ", but found '%s'", "ですが、'%s' があります",
                           found.text);
    return problem_add(reader->problem, ", but the line ends", "ですが、行が終わっています");
}

/* Cuts off a comment and the spaces before it, and returns how many bytes are left outside quotes.
 * A comment starts at a ; or #, except for the # of a colour. That, and an opening quote, follow =
 * or a comma. In version 1 a name may hold quotes as they are, so the line's last one closes it. */
static size_t strip_comment(char *line, int version)
{
    size_t end = 0, quoted = 0;
    uint32_t previous = ' ';
    for (const char *next = line; *next;) {
        bool begins_value = previous == '=' || previous == ',';
        const char *close = !begins_value || *next != '"' ? NULL
                            : version == 1                ? strrchr(next + 1, '"')
                                                          : strchr(next + 1, '"');
        if (close) {
            quoted += (size_t)(close - next);
            next = close;
        }
        uint32_t character = text_fold_character(text_next(&next));
        if (character == ';' || (character == '#' && !begins_value))
            break;
        if (character != ' ') {
            end = (size_t)(next - line);
            previous = character;
        }
    }
    line[end] = '\0';
    return end - quoted;
}

/* A file that is not where the replay says may have travelled with it, in the same folder. */
static void find_file(const Replay *replay, Quoted *name)
{
    int folder = (int)(path_base_name(replay->path.text) - replay->path.text);
    Path places[] = {path_print("%s", name->text),
                     path_print("%.*s%s", folder, replay->path.text, name->text),
                     path_print("%.*s%s", folder, replay->path.text, path_base_name(name->text))};
    for (int i = 0; i < COUNT_OF(places) && strlen(name->text) < PATH_SIZE; i++) {
        if (platform_path_kind(places[i].text) == PATH_FILE) {
            snprintf(name->text, QUOTED_SIZE, "%s", places[i].text);
            return;
        }
    }
}

/* Reads the rest of the line as KEY=VALUE into a set-up, and returns the parameter. */
static int read_setting(Reader *reader, Setup *setup)
{
    const char *text = NULL;
    int param = setup_find_key(setup->lesson, reader->rest, &text, reader->problem);
    reader->rest = "";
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
    const char *typed = reader->rest, *rest = NULL;
    reader->rest = "";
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
    Phrase word = next_word(reader);
    uint64_t count = 0;
    if (!number_read_count(word.text, STEP_LIMIT, &count))
        return expected(reader,
                        (kado_text){"a step from 0 to 1000000000", " 0〜1000000000 のステップ数"},
                        word);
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
        Phrase word = next_word(reader);
        if (!number_read(word.text, parts[i]) ||
            fabs(*parts[i]) > (kind == CHANGE_POINTER ? FARTHEST_POINTER : 1) ||
            (kind == CHANGE_ARROWS && *parts[i] != floor(*parts[i])))
            return expected(reader, wanted[kind], word);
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
    Phrase word = next_word(reader);
    for (change->key = KADO_KEY_A; !is(word, key_name(change->key)); change->key++)
        if (change->key == KADO_KEY_SHIFT)
            return expected(
                reader,
                (kado_text){"a letter, a digit, left, right, up, down, space, enter or shift",
                            "英字、数字、left、right、up、down、space、enter、shift のどれか"},
                word);
    word = next_word(reader);
    change->kind = is(word, "down") ? CHANGE_KEY_DOWN : CHANGE_KEY_UP;
    return is(word, "down") || is(word, "up") ||
           expected(reader, (kado_text){"'down' or 'up'", " down か up "}, word);
}

static bool read_action(Reader *reader, Change *change)
{
    static const char *const names[] = {
        [CHANGE_SET] = "set",       [CHANGE_AUTOPLAY] = "autoplay", [CHANGE_POINTER] = "pointer",
        [CHANGE_ARROWS] = "arrows", [CHANGE_STICK] = "stick",       [CHANGE_KEY_DOWN] = "key",
        [CHANGE_PRESS] = "press",   [CHANGE_RELEASE] = "release"};
    Phrase word = next_word(reader);
    while (!names[change->kind] || !is(word, names[change->kind]))
        if (change->kind++ == CHANGE_RELEASE)
            return expected(
                reader,
                (kado_text){"set, pointer, arrows, stick, key, press, release or autoplay",
                            " set、pointer、arrows、stick、key、press、release、autoplay のどれか"},
                word);
    if (change->kind == CHANGE_SET)
        return read_later_setting(reader, change);
    if (change->kind == CHANGE_KEY_DOWN)
        return read_key(reader, change);
    if (change->kind == CHANGE_AUTOPLAY) {
        word = next_word(reader);
        change->value.x = is(word, "on");
        return is(word, "on") || is(word, "off") ||
               expected(reader, (kado_text){"'on' or 'off'", " on か off "}, word);
    }
    if (change->kind == CHANGE_POINTER && is(text_folded(reader->rest), "off")) {
        change->kind = CHANGE_POINTER_OFF;
        reader->rest = "";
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

static bool read_header(Reader *reader)
{
    uint64_t version = 0;
    reader->has_header = true;
    if (!is(next_word(reader), "kadobounce") || !is(next_word(reader), "replay") ||
        !number_read_count(next_word(reader).text, INT32_MAX, &version) || version == 0)
        return problem_refuse(reader->problem, "not a replay: it must begin 'kadobounce replay 1'",
                              "リプレイではありません。最初の行は 'kadobounce replay 1' です");
    reader->replay->version = (int)version;
    return version <= REPLAY_VERSION ||
           problem_refuse(
               reader->problem, "version %d is newer than this program's %d; upgrade Kadobounce",
               "バージョン %d はこのプログラム (%d) より新しい形式です。Kadobounce を更新してください",
               (int)version, REPLAY_VERSION);
}

static bool read_lesson(Reader *reader, Phrase keyword)
{
    if (!is(keyword, "lesson"))
        return expected(reader, (kado_text){"'lesson NAME'", " 'lesson 名前' "}, keyword);
    const char *own = reader->replay->setup.lesson->name;
    Phrase name = text_folded(reader->rest), wanted = text_folded(own);
    strip_comment(wanted.text, REPLAY_VERSION); /* a game may be called "Pong #2" */
    reader->rest = "";
    reader->has_lesson = true;
    return is(name, wanted.text) ||
           problem_refuse(reader->problem, "this is a replay of '%s', not of '%s'",
                          "これは '%s' のリプレイです。'%s' では開けません", name.text, own);
}

static bool read_check(Reader *reader)
{
    Phrase what = next_word(reader), hex = next_word(reader);
    if (!is(what, "level") && !is(what, "picture"))
        return expected(reader, (kado_text){"'level' or 'picture'", " level か picture "}, what);
    if (strlen(hex.text) != 16 || strspn(hex.text, "0123456789abcdef") != 16)
        return expected(reader, (kado_text){"16 hexadecimal digits", " 16 桁の 16 進数"}, hex);
    *(is(what, "level") ? &reader->replay->level : &reader->replay->picture) =
        (Fingerprint){strtoull(hex.text, NULL, 16), reader->line};
    return true;
}

static bool read_statement(Reader *reader)
{
    Replay *replay = reader->replay;
    if (!reader->has_header)
        return read_header(reader);
    Phrase word = next_word(reader);
    if (!reader->has_lesson)
        return read_lesson(reader, word);
    if (reader->has_end)
        return expected(reader, (kado_text){"nothing after 'end'", " end でファイルが終わること"},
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
        word = next_word(reader);
        return number_read_count(word.text, UINT64_MAX, &replay->setup.seed) ||
               expected(reader, (kado_text){"a whole number", " 0 以上の整数"}, word);
    }
    if (is(word, "compare"))
        return read_compare(reader);
    return expected(reader,
                    (kado_text){"seed, set, compare, check, at or end",
                                " seed、set、compare、check、at、end のどれか"},
                    word);
}

static bool read_line(Reader *reader, const char *start, size_t length)
{
    ReplayLine line;
    length = length < sizeof line.text ? length : sizeof line.text - 1;
    memcpy(line.text, start, length);
    line.text[length] = '\0';
    if (strip_comment(line.text, reader->replay->version) >= PHRASE_SIZE)
        return problem_refuse(reader->problem, "the line is longer than %d bytes",
                              "行が %d バイトより長すぎます", PHRASE_SIZE - 1);
    reader->rest = text_skip_spaces(line.text);
    bool read = !reader->rest[0] || read_statement(reader);
    if (read && reader->rest[0])
        read =
            expected(reader, (kado_text){"the end of the line", "行の終わり"}, next_word(reader));
    reader->rest = "";
    return read;
}

bool replay_parse(Replay *replay, const char *path, const char *text, const Setup *defaults,
                  Problem *problem)
{
    *replay = (Replay){.path = path_print("%s", path), .setup = *defaults};
    replay->setup.seed = 1;
    Reader reader = {.replay = replay, .problem = problem, .rest = ""};
    bool read = true;
    do {
        size_t length = strcspn(text, "\n");
        reader.line++;
        read = length == 0 || read_line(&reader, text, length);
        text += length + (text[length] == '\n');
    } while (read && *text);
    if (read && !reader.has_lesson)
        read = read_statement(&reader); /* says what is missing */
    if (read)
        return true;
    input_log_free(&replay->inputs);
    return problem_locate(problem, path, reader.line);
}

bool replay_is_one(const char *text)
{
    for (Phrase line; text;) {
        text = text_split(text, '\n', &line);
        strip_comment(line.text, REPLAY_VERSION);
        if (line.text[0])
            return strncmp(text_folded(line.text).text, "kadobounce", strlen("kadobounce")) == 0;
    }
    return false;
}

bool replay_read(Replay *replay, const char *path, const Setup *defaults, Problem *problem)
{
    char *text = text_file_read(path, REPLAY_LIMIT, problem);
    bool read = text && replay_parse(replay, path, text, defaults, problem);
    free(text);
    return read;
}
