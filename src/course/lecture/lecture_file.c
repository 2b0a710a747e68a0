#include "lecture_file.h"

#include "assets.h"
#include "text_file.h"

#include <string.h>

typedef struct {
    LectureFile *file;
    const char *path;
    Problem *problem;
    bool wants_title_only;
    int line, slide_line;
    bool has_header;
    kado_text *last_words; /* that a `ja` line would translate */
} Reader;

/* Takes the first word off a line, in lower case. */
static Phrase take_word(const char **line)
{
    Phrase word;
    const char *rest = text_split(*line, ' ', &word);
    *line = rest ? text_skip_spaces(rest) : "";
    return text_folded(word.text);
}

static bool is(Phrase word, const char *expected)
{
    return strcmp(word.text, expected) == 0;
}

static bool read_header(Reader *reader, const char *line)
{
    uint64_t version = 0;
    reader->has_header = true;
    if (!is(take_word(&line), "kadobounce") || !is(take_word(&line), "lecture") ||
        !number_read_count(line, INT32_MAX, &version) || version == 0)
        return problem_refuse(reader->problem,
                              "not a lecture: it must begin 'kadobounce lecture 1'",
                              "講義ファイルではありません。最初の行は 'kadobounce lecture 1' です");
    return version <= LECTURE_VERSION ||
           problem_refuse(reader->problem,
                          "this is lecture format %d, and this program knows up to %d (the number "
                          "is not the week); upgrade Kadobounce, or write 1",
                          "講義ファイルの形式 %d は読めません (%d まで。この数は週ではありません)。"
                          "Kadobounce を更新するか、1 と書いてください",
                          (int)version, LECTURE_VERSION);
}

/* A Japanese character is as wide as two others. */
static bool check_width(Reader *reader, const char *words)
{
    int width = 0;
    while (*words)
        width += text_next(&words) >= 0x3000 ? 2 : 1;
    return width <= WIDEST_WORDS ||
           problem_refuse(
               reader->problem,
               "too long for the screen: keep to %d letters (%d in Japanese), or add a stop",
               "長すぎて画面に入りません。半角 %d 文字 (全角 %d 文字) までにするか、stop を分けてください",
               WIDEST_WORDS, WIDEST_WORDS / 2);
}

static bool read_words(Reader *reader, kado_text *words, const char *line)
{
    *words = line[0] ? (kado_text){line, line} : (kado_text){NULL, NULL};
    reader->last_words = words;
    return check_width(reader, line);
}

static bool read_japanese(Reader *reader, const char *line)
{
    kado_text *words = reader->last_words;
    if (!words)
        return problem_refuse(reader->problem,
                              "'ja' must come right after a title, a slide or a stop",
                              "ja は title、slide、stop のすぐ次の行に書いてください");
    reader->last_words = NULL;
    if (line[0])
        *words = (kado_text){words->en ? words->en : line, line};
    return check_width(reader, line);
}

static bool has_run(const LectureFile *file)
{
    return file->lecture.slide_count > 0 && file->runs[file->lecture.slide_count - 1];
}

static const Stop *last_stop_of_slide(const Lecture *lecture)
{
    const Stop *last = lecture->stop_count > 0 ? &lecture->stops[lecture->stop_count - 1] : NULL;
    return last && last->slide == lecture->slide_count - 1 ? last : NULL;
}

static bool too_many(Reader *reader, int limit, const char *what)
{
    return problem_refuse(reader->problem, "over the limit of %d '%s' lines",
                          "上限の %d 行を超える %s の行があります", limit, what);
}

static bool add_stop(Reader *reader, int64_t step, const char *words)
{
    Lecture *lecture = &reader->file->lecture;
    if (lecture->stop_count == MOST_STOPS)
        return too_many(reader, MOST_STOPS, "stop");
    Stop *stop = &lecture->stops[lecture->stop_count++];
    *stop = (Stop){lecture->slide_count - 1, step};
    return read_words(reader, &stop->words, words);
}

/* A slide with no stop has one at its start. */
static bool finish_slide(Reader *reader)
{
    const Lecture *lecture = &reader->file->lecture;
    if (lecture->slide_count == 0 || last_stop_of_slide(lecture))
        return true;
    if (has_run(reader->file))
        return add_stop(reader, 0, "");
    reader->line = reader->slide_line;
    return problem_refuse(reader->problem,
                          "this slide has no 'run' line to say which lesson it shows",
                          "このスライドには、レッスンを指定する run の行がありません");
}

static bool read_slide(Reader *reader, const char *line)
{
    Lecture *lecture = &reader->file->lecture;
    if (!finish_slide(reader))
        return false;
    if (lecture->slide_count == MOST_SLIDES)
        return too_many(reader, MOST_SLIDES, "slide");
    reader->slide_line = reader->line;
    return read_words(reader, &lecture->slides[lecture->slide_count++].title, line);
}

static bool read_run(Reader *reader, const char *line)
{
    LectureFile *file = reader->file;
    int slide = file->lecture.slide_count - 1;
    if (slide < 0 || has_run(file))
        return problem_refuse(reader->problem,
                              "each 'run' needs a 'slide' line of its own before it",
                              "run の前には、それぞれ slide の行が必要です");
    reader->last_words = NULL;
    file->runs[slide] = malloc(sizeof(RunLine));
    if (!file->runs[slide])
        return problem_out_of_memory(reader->problem);
    return run_line_read(file->runs[slide], line, reader->path,
                         &file->lecture.slides[slide].opening, reader->problem);
}

static bool read_stop(Reader *reader, const char *line)
{
    const Stop *last = last_stop_of_slide(&reader->file->lecture);
    Phrase number = take_word(&line);
    uint64_t step = 0;
    if (!has_run(reader->file))
        return problem_refuse(reader->problem, "a 'stop' needs its slide's 'run' line before it",
                              "stop の前には、そのスライドの run の行が必要です");
    if (!number_read_count(number.text, LAST_STOP, &step))
        return problem_refuse(reader->problem, "'stop' needs a step from 0 to %d, not '%s'",
                              "stop には 0〜%d のステップ数が必要です ('%s' は使えません)",
                              LAST_STOP, number.text);
    if (last && (int64_t)step < last->step)
        return problem_refuse(
            reader->problem, "step %s is before the stop above; to go back, begin a new slide",
            "ステップ %s は前の stop より前です。戻るには新しい slide を始めてください",
            number.text);
    return add_stop(reader, (int64_t)step, line);
}

static bool read_statement(Reader *reader, const char *line)
{
    static const char *const keywords[] = {"title", "slide", "run", "stop", "ja"};
    if (strlen(line) >= PHRASE_SIZE)
        return problem_refuse(reader->problem, "the line is longer than %d bytes",
                              "行が %d バイトより長すぎます", PHRASE_SIZE - 1);
    if (!reader->has_header)
        return read_header(reader, line);
    Phrase keyword = take_word(&line);
    if (is(keyword, "title"))
        return read_words(reader, &reader->file->lecture.title, line);
    if (is(keyword, "slide"))
        return read_slide(reader, line);
    if (is(keyword, "run"))
        return read_run(reader, line);
    if (is(keyword, "stop"))
        return read_stop(reader, line);
    if (is(keyword, "ja"))
        return read_japanese(reader, line);
    problem_refuse(reader->problem, "a line cannot begin with '%s'", "'%s' で始まる行はありません",
                   keyword.text);
    return problem_suggest(reader->problem, keyword.text, keywords, COUNT_OF(keywords));
}

/* Ends the line where its last word does, and returns the next. */
static char *cut_line(char *line)
{
    char *next = line + strcspn(line, "\n"), *end = line;
    for (const char *at = line; at < next;)
        if (text_fold_character(text_next(&at)) != ' ')
            end = line + (at - line);
    next += *next == '\n';
    *end = '\0';
    return next;
}

static bool read_lines(Reader *reader)
{
    for (char *line = reader->file->text, *next; *line; line = next) {
        next = cut_line(line);
        const char *start = text_skip_spaces(line), *first = start;
        reader->line++;
        if (start[0] && text_fold_character(text_next(&first)) != '#' &&
            !read_statement(reader, start))
            return false;
        if (reader->wants_title_only && reader->file->lecture.slide_count > 0)
            return true;
    }
    reader->line = int_max(1, reader->line);
    if (!reader->has_header)
        return read_header(reader, "");
    return reader->file->lecture.slide_count > 0
               ? finish_slide(reader)
               : problem_refuse(reader->problem, "the lecture has no slide",
                                "スライドが 1 枚もありません");
}

static bool read_file(Reader reader)
{
    LectureFile *file = reader.file;
    Problem *problem = reader.problem;
    *file = (LectureFile){
        {.slides = calloc(MOST_SLIDES, sizeof(Slide)), .stops = calloc(MOST_STOPS, sizeof(Stop))}};
    if (!file->lecture.slides || !file->lecture.stops)
        return problem_out_of_memory(problem);
    file->text = text_file_read(reader.path, LECTURE_LIMIT, problem);
    return file->text && (read_lines(&reader) || problem_locate(problem, reader.path, reader.line));
}

bool lecture_file_read(LectureFile *file, const char *path, Problem *problem)
{
    return read_file((Reader){file, path, problem});
}

bool lecture_file_read_title(LectureFile *file, const char *path, Problem *problem)
{
    return read_file((Reader){file, path, problem, .wants_title_only = true});
}

void lecture_file_close(LectureFile *file)
{
    for (int i = 0; i < MOST_SLIDES; i++)
        free(file->runs[i]);
    free(file->lecture.slides);
    free(file->lecture.stops);
    free(file->text);
}

Path lecture_of_week(int week)
{
    return path_print("%s/lectures/%d.txt", assets_find(NULL).text, week);
}

int lecture_week_count(void)
{
    int count = 0;
    while (platform_path_kind(lecture_of_week(count + 1).text) == PATH_FILE)
        count++;
    return count;
}

bool lecture_find(const char *word, Path *path, Problem *problem)
{
    uint64_t week = 0;
    bool is_week = number_read_count(word, INT32_MAX, &week);
    *path = is_week ? lecture_of_week((int)week) : path_print("%s", word);
    return !is_week || (week >= 1 && (int)week <= lecture_week_count()) ||
           problem_refuse(problem, "there is no lecture for week %s; the weeks are 1 to %d",
                          "第 %s 週の講義はありません。週は 1〜%d です", word,
                          lecture_week_count());
}
