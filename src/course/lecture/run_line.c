#include "run_line.h"

#include "guests.h"
#include "lesson_names.h"
#include "number.h"
#include "option_word.h"
#include "options.h"
#include "weeks.h"

#include <string.h>

/* A word processor curls them. */
static bool is_quote(uint32_t character)
{
    return text_fold_character(character) == '"' || character == 0x201C || character == 0x201D;
}

/* An argument may hold spaces inside quotes. Returns false if a quotation is left open. */
static bool take_argument(const char **line, Phrase *word)
{
    bool quoted = false;
    *word = (Phrase){""};
    while (**line) {
        const char *start = *line;
        uint32_t character = text_next(line);
        if (is_quote(character))
            quoted = !quoted;
        else if (!quoted && text_fold_character(character) == ' ')
            break;
        else
            text_append(word->text, PHRASE_SIZE, "%.*s", (int)(*line - start), start);
    }
    *line = text_skip_spaces(*line);
    return !quoted;
}

Path beside_lecture(const char *name, const char *lecture_path)
{
    int folder = (int)(path_base_name(lecture_path) - lecture_path);
    Path beside = path_print("%.*s%s", folder, lecture_path, name);
    return name[0] && platform_path_kind(beside.text) != PATH_MISSING ? beside
                                                                      : path_print("%s", name);
}

/* KEY=A or KEY=A,B, with any file among the values found beside the lecture. */
static Path with_files_found(RunNames *names, const kado_lesson *lesson, const char *setting,
                             bool is_list, const char *lecture_path)
{
    const char *values = NULL;
    int param = setup_find_key(lesson, setting, &values, IGNORED);
    if (param == NOT_FOUND || param_at(lesson, param)->file == KADO_NO_FILE)
        return path_print("%s", setting);
    Path found = path_print("%.*s", (int)(values - setting), setting);
    for (Phrase value; values;) {
        values = text_split(values, is_list ? ',' : '\n', &value);
        text_append(names->values.text, PHRASE_SIZE, "%s\n", value.text);
        text_append(found.text, PATH_SIZE, "%s%s", beside_lecture(value.text, lecture_path).text,
                    values ? "," : "");
    }
    return found;
}

/* Returns "" once it is full, which no option takes. */
static char *keep(RunLine *run, const char *word)
{
    char *kept = run->words + run->used;
    size_t size = strlen(word) + 1;
    if (run->used + size >= sizeof run->words)
        return memset(kept, 0, 1);
    run->used += size;
    return memcpy(kept, word, size);
}

static bool check_option(const char *word, Problem *problem)
{
    static const char *const refused[] = {"--csv",  "--gif",      "--screenshot", "--record",
                                          "--font", "--headless", "--steps",      "--help",
                                          "-h",     "--version"};
    enum { WRITERS = 4 };
    Phrase name = option_name(word);
    for (int i = 0; i < COUNT_OF(refused); i++)
        if (strcmp(name.text, refused[i]) == 0)
            return i < WRITERS
                       ? problem_refuse(problem, "%s writes a file, which a slide may not do",
                                        "%s はファイルに書き込むため、スライドでは使えません",
                                        name.text)
                       : problem_refuse(problem, "%s has no meaning on a slide",
                                        "%s はスライドでは使えません", name.text);
    return true;
}

/* A file's name may begin with # or ;, so here the sign of a comment stands alone. */
static bool is_comment(const char *line)
{
    Phrase sign;
    text_split(line, ' ', &sign);
    sign = text_folded(sign.text);
    return strcmp(sign.text, "#") == 0 || strcmp(sign.text, ";") == 0;
}

/* Returns how many words there are, or 0 with a problem. */
static int split(RunLine *run, const char *line, char *words[], Problem *problem)
{
    int count = 0;
    do {
        Phrase word;
        if (count == MOST_RUN_WORDS)
            return problem_refuse(problem, "over the limit of %d words",
                                  "単語が上限の %d 個を超えています", MOST_RUN_WORDS);
        if (!take_argument(&line, &word))
            return problem_refuse(problem, "a quotation mark is never closed",
                                  "引用符が閉じられていません");
        if (text_folded(word.text).text[0] == '-' && !strchr(word.text, '='))
            word = text_folded(word.text);
        if (!check_option(word.text, problem))
            return 0;
        words[count++] = keep(run, word.text);
    } while (*line && !is_comment(line));
    return count;
}

static void find_files(RunLine *run, Opening *opening, const char *lecture_path)
{
    const kado_lesson *lesson = opening->program->lesson;
    for (int i = 0; i < opening->setting_count; i++)
        opening->settings[i] = keep(
            run,
            with_files_found(&run->names, lesson, opening->settings[i], false, lecture_path).text);
    if (opening->compare)
        opening->compare = keep(
            run, with_files_found(&run->names, lesson, opening->compare, true, lecture_path).text);
    run->names.replay = opening->replay;
    if (opening->replay)
        opening->replay = keep(run, beside_lecture(opening->replay, lecture_path).text);
}

/* What would be only a warning in a lesson, such as a missing picture, is better found now. */
static bool check_it_opens(const Opening *opening, Problem *problem)
{
    Opening trial = *opening;
    Painter painter = {.theme = NULL};
    View view;
    trial.audience = FOR_NUMBERS;
    bool fine = opening_make_view(&view, &painter, &trial, problem);
    if (fine && view.notice.warning) {
        *problem = view.notice.words;
        fine = false;
    }
    fine = fine && opening_check_runs(&view.comparison, problem);
    comparison_close(&view.comparison);
    painter_close(&painter);
    return fine;
}

/* The words of a `run` line that are yet to be read. */
typedef struct {
    char **words;
    int count;
    RunNames *names; /* from those that have been */
} Rest;

/* Takes out "OPTION VALUE" or "OPTION=VALUE". NULL if it is not there. */
static const char *take_value(Rest *rest, const char *option)
{
    for (int i = 1; i < rest->count; i++) {
        const char *sign = strchr(rest->words[i], '=');
        int used = sign ? 1 : 2;
        if (strcmp(option_name(rest->words[i]).text, option) != 0 || i + used > rest->count)
            continue;
        const char *value = sign ? sign + 1 : rest->words[i + 1];
        rest->count -= used;
        memmove(&rest->words[i], &rest->words[i + used],
                (size_t)(rest->count - i + 1) * sizeof(char *));
        return value;
    }
    return NULL;
}

/* show EXERCISE --mistake N [--course DIR], as `kado show` takes it. */
static Guest find_mistake(Rest *rest, const char *lecture_path, Problem *problem)
{
    const char *number = take_value(rest, "--mistake"), *course = take_value(rest, "--course");
    uint64_t mistake = 0;
    if (rest->count < 2 || !number || !number_read_count(number, INT32_MAX, &mistake) ||
        mistake == 0) {
        problem_refuse(problem, "name an exercise and a mistake, as in: run show wall --mistake 1",
                       "演習の名前と誤答の番号を書いてください。例: run show wall --mistake 1");
        return (Guest){NULL};
    }
    *rest = (Rest){rest->words + 1, rest->count - 1, rest->names};
    *rest->names = (RunNames){.course = course, .exercise = rest->words[0]};
    return guest_mistake(course ? beside_lecture(course, lecture_path).text : TERM_NAME,
                         rest->words[0], (int)mistake, problem);
}

static bool is_c_file(const char *word)
{
    const char *ending = strrchr(word, '.');
    return word[0] != '-' && ending && strcmp(ending, ".c") == 0;
}

static Guest find_own_lesson(Rest *rest, const char *lecture_path, Problem *problem)
{
    Path files[MOST_RUN_FILES];
    int count = 0;
    for (; count < int_min(rest->count, MOST_RUN_FILES) && is_c_file(rest->words[count]); count++) {
        Path found = beside_lecture(rest->words[count], lecture_path);
        text_append(rest->names->sources.text, PHRASE_SIZE, "%s\n", rest->words[count]);
        bool exists = platform_path_kind(found.text) == PATH_FILE;
        files[count] = exists ? platform_full_path(found.text) : found;
    }
    *rest = (Rest){rest->words + count - 1, rest->count - count + 1, rest->names};
    return guest_lesson(files, count, problem);
}

/* It leaves a name and then the options. */
static Guest find_program(Rest *rest, const char *lecture_path, Problem *problem)
{
    if (word_names(rest->words[0], "show", 0))
        return find_mistake(rest, lecture_path, problem);
    if (is_c_file(rest->words[0]))
        return find_own_lesson(rest, lecture_path, problem);
    const kado_program *program = lesson_named(rest->words[0]);
    if (!program) {
        problem_refuse(problem, "there is no lesson '%s'", "'%s' というレッスンはありません",
                       rest->words[0]);
        lesson_suggest(rest->words[0], problem);
    }
    return (Guest){program};
}

bool run_line_read(RunLine *run, const char *line, const char *lecture_path, Opening *opening,
                   Problem *problem)
{
    char *words[MOST_RUN_WORDS + 1] = {NULL};
    run->used = 0;
    run->names = (RunNames){.course = NULL};
    Rest rest = {words, split(run, line, words, problem), &run->names};
    Guest found =
        rest.count > 0 && words[0] ? find_program(&rest, lecture_path, problem) : (Guest){NULL};
    Options options;
    if (!found.program || !options_read(&options, found.program, rest.count, rest.words, problem))
        return false;
    *opening = options.opening;
    opening->prepare = found.prepare;
    opening->as_headless = true;
    find_files(run, opening, lecture_path);
    return check_it_opens(opening, problem);
}

static void step_nothing(kado_state *state, const kado_input *input, double dt, kado_report *report)
{
    (void)state, (void)input, (void)dt, (void)report;
}

static void draw_nothing(const kado_state *state, kado_canvas *canvas)
{
    (void)state, (void)canvas;
}

Opening run_line_none(void)
{
    static const kado_lesson nothing = {.name = "slide",
                                        .title = {"Lecture", "講義"},
                                        .field = {400, 300},
                                        .size = sizeof(double),
                                        .step = step_nothing,
                                        .draw = draw_nothing};
    static const kado_program program = {&nothing, ""};
    return (Opening){&program, .as_headless = true, .look = look_default(&nothing, ENGLISH)};
}
