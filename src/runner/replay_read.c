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

/* Cuts off a comment and the spaces before it. A comment starts at a ; or # that is outside quotes,
 * except for the # of a colour, which follows = or a comma. */
static void strip_comment(char *line)
{
    const char *last_quote = strstr(line, "=\"") ? strrchr(line, '"') : NULL;
    const char *first_quote = last_quote ? strchr(line, '"') : NULL;
    size_t end = 0;
    uint32_t previous = ' ';
    for (const char *next = line; *next;) {
        bool quoted = last_quote && next > first_quote && next < last_quote;
        uint32_t character = text_fold_character(text_next(&next));
        bool color = character == '#' && (previous == '=' || previous == ',');
        if (!quoted && !color && (character == ';' || character == '#'))
            break;
        if (character != ' ') {
            end = (size_t)(next - line);
            previous = character;
        }
    }
    line[end] = '\0';
}

/* A file that is not where the replay says may have travelled with it, in the same folder. */
static Path find_file(const Replay *replay, const char *name)
{
    int folder = (int)(path_base_name(replay->path.text) - replay->path.text);
    Path places[] = {path_print("%s", name), path_print("%.*s%s", folder, replay->path.text, name),
                     path_print("%.*s%s", folder, replay->path.text, path_base_name(name))};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (platform_path_kind(places[i].text) == PATH_FILE)
            return places[i];
    return places[0];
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
    Path value = quoted ? path_print("%.*s", length - 2, text + 1) : path_print("%s", text);
    if (param_at(setup->lesson, param)->file != KADO_NO_FILE && (quoted || strchr(text, '.')))
        value = find_file(reader->replay, value.text);
    return setup_read_value(setup, param, value.text, reader->problem) ? param : NOT_FOUND;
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

static bool read_action(Reader *reader, Change *change)
{
    static const char *const names[] = {
        [CHANGE_SET] = "set",        [CHANGE_AUTOPLAY] = "autoplay", [CHANGE_POINTER] = "pointer",
        [CHANGE_ARROWS] = "arrows",  [CHANGE_STICK] = "stick",       [CHANGE_PRESS] = "press",
        [CHANGE_RELEASE] = "release"};
    Phrase word = next_word(reader);
    while (!names[change->kind] || !is(word, names[change->kind]))
        if (change->kind++ == CHANGE_RELEASE)
            return expected(
                reader,
                (kado_text){"set, pointer, arrows, stick, press, release or autoplay",
                            " set、pointer、arrows、stick、press、release、autoplay のどれか"},
                word);
    if (change->kind == CHANGE_SET)
        return read_later_setting(reader, change);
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
    Phrase name = next_word(reader);
    const char *own = reader->replay->setup.lesson->name;
    reader->has_lesson = true;
    return is(name, text_folded(own).text) ||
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
    if (is(word, "compare")) {
        Plan plan;
        replay->compare = text_print("%s", reader->rest);
        reader->rest = "";
        return plan_read(&plan, &replay->setup, replay->compare.text, reader->problem);
    }
    return expected(reader,
                    (kado_text){"seed, set, compare, check, at or end",
                                " seed、set、compare、check、at、end のどれか"},
                    word);
}

static bool read_line(Reader *reader, const char *start, size_t length)
{
    Path line = path_print("%.*s", (int)length, start);
    strip_comment(line.text);
    if (strlen(line.text) >= PHRASE_SIZE)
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
        strip_comment(line.text);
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

bool replay_level_matches(const Replay *replay, const Run *run, Problem *problem)
{
    if (replay->level.line == 0 || replay->level.hash == run->level_hash)
        return true;
    problem_refuse(
        problem, "the level has changed since this was recorded; delete this line to play anyway",
        "記録したあとで面のデータが変わっています。それでも再生するには、この行を消してください");
    return problem_locate(problem, replay->path.text, replay->level.line);
}

bool replay_picture_matches(const Replay *replay, uint64_t picture_hash, Problem *problem)
{
    if (replay->picture.line == 0 || replay->picture.hash == picture_hash)
        return true;
    problem_refuse(problem, "the picture has changed since this was recorded",
                   "記録したあとで画像が変わっています");
    return problem_locate(problem, replay->path.text, replay->picture.line);
}
