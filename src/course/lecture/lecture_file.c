#include "lecture_reader.h"

#include "number.h"
#include "text_file.h"

#include <string.h>

static bool read_header(Reader *reader)
{
    bool is_lecture = lines_header(&reader->lines, "lecture", LECTURE_VERSION);
    reader->file->lecture.version = reader->lines.version;
    if (is_lecture)
        return lines_finish(&reader->lines);
    return reader->lines.version > 0 &&
           problem_add(reader->problem, ", or write 2 (the number is not the week)",
                       "。この数は週の番号ではないので、週のつもりなら 2 と書いてください");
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
    reader->is_on_board = false;
    return check_width(reader, line);
}

static bool read_title(Reader *reader)
{
    return read_words(reader, &reader->file->lecture.title, lines_rest(&reader->lines));
}

static bool read_japanese(Reader *reader)
{
    const char *line = lines_rest(&reader->lines);
    kado_text *words = reader->last_words;
    if (!words)
        return problem_refuse(
            reader->problem, "'ja' must come right after the line whose words it gives in Japanese",
            "ja は、日本語にしたい文の行のすぐ次に書いてください");
    reader->last_words = NULL;
    if (line[0])
        *words = (kado_text){words->en ? words->en : line, line};
    return reader->is_on_board || check_width(reader, line);
}

static bool has_run(const LectureFile *file)
{
    return file->lecture.slide_count > 0 && file->runs[file->lecture.slide_count - 1];
}

const Stop *reader_last_stop(const Reader *reader)
{
    const Lecture *lecture = &reader->file->lecture;
    const Stop *last = lecture->stop_count > 0 ? &lecture->stops[lecture->stop_count - 1] : NULL;
    return last && last->slide == lecture->slide_count - 1 ? last : NULL;
}

static bool too_many(Reader *reader, int limit, const char *what)
{
    return problem_refuse(reader->problem, "over the limit of %d '%s' lines",
                          "上限の %d 行を超える %s の行があります", limit, what);
}

bool reader_add_stop(Reader *reader, StopKind kind, int64_t step)
{
    Lecture *lecture = &reader->file->lecture;
    const Stop *last = reader_last_stop(reader);
    if (lecture->stop_count == MOST_STOPS)
        return too_many(reader, MOST_STOPS, "stop");
    kado_text words = last && kind == STOP_LINE ? last->words : (kado_text){NULL, NULL};
    lecture->stops[lecture->stop_count++] = (Stop){lecture->slide_count - 1, step, words, kind};
    return true;
}

/* A slide with no stop has one at its start. */
static bool finish_slide(Reader *reader)
{
    const Lecture *lecture = &reader->file->lecture;
    if (lecture->slide_count == 0)
        return true;
    Slide *slide = &lecture->slides[lecture->slide_count - 1];
    lecture->entries[lecture->slide_count - 1].title = slide->title;
    slide->board.stands_alone = !has_run(reader->file);
    if (slide->board.stands_alone && lecture->version == 1) {
        reader->lines.number = reader->slide_line;
        return problem_refuse(reader->problem,
                              "this slide has no 'run' line to say which lesson it shows",
                              "このスライドには、レッスンを指定する run の行がありません");
    }
    if (slide->board.stands_alone)
        slide->opening = run_line_none();
    return reader_last_stop(reader) || reader_add_stop(reader, STOP_PLAIN, 0);
}

static bool read_slide(Reader *reader)
{
    Lecture *lecture = &reader->file->lecture;
    if (!finish_slide(reader))
        return false;
    if (lecture->slide_count == MOST_SLIDES)
        return too_many(reader, MOST_SLIDES, "slide");
    reader->slide_line = reader->lines.number;
    lecture->entries[lecture->slide_count].first_stop = lecture->stop_count;
    return read_words(reader, &lecture->slides[lecture->slide_count++].title,
                      lines_rest(&reader->lines));
}

static bool read_run(Reader *reader)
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
    Opening *opening = &file->lecture.slides[slide].opening;
    bool read = run_line_read(file->runs[slide], lines_rest(&reader->lines), reader->path, opening,
                              reader->problem);
    bool *shows = opening->look.shows;
    if (shows[SHOW_BARE]) /* until a key asks for one of these */
        shows[SHOW_EXPLAIN] = shows[SHOW_CODE] = shows[SHOW_PANEL] = false;
    return read;
}

static bool read_stop_of_kind(Reader *reader, StopKind kind)
{
    const Lecture *lecture = &reader->file->lecture;
    const Stop *last = reader_last_stop(reader);
    Phrase number = lines_word(&reader->lines);
    uint64_t step = 0;
    bool needs_run =
        lecture->version == 1 || lecture->slide_count == 0 || strcmp(number.text, "0") != 0;
    if (needs_run && !has_run(reader->file) && lecture->version > 1 && lecture->slide_count > 0)
        return problem_refuse(
            reader->problem, "on a slide with no 'run' line above, the step must be 0, not '%s'",
            "上に run の行がないスライドでは、ステップは 0 です ('%s' は使えません)", number.text);
    if (needs_run && !has_run(reader->file))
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
    return reader_add_stop(reader, kind, (int64_t)step) &&
           read_words(reader, &lecture->stops[lecture->stop_count - 1].words,
                      lines_rest(&reader->lines));
}

static bool read_stop(Reader *reader)
{
    return read_stop_of_kind(reader, STOP_PLAIN);
}

static bool read_ask(Reader *reader)
{
    if (!read_stop_of_kind(reader, STOP_QUESTION))
        return false;
    board_join_choices(reader);
    return true;
}

/* Each kind of line: its first word, the version of the format that it came in, and what reads the
 * rest of it. */
static const struct {
    const char *keyword;
    int since;
    bool (*read)(Reader *reader);
} STATEMENTS[] = {
    {"title", 1, read_title},
    {"slide", 1, read_slide},
    {"run", 1, read_run},
    {"stop", 1, read_stop},
    {"ja", 1, read_japanese},
    {"ask", 2, read_ask},
    {"text", 2, board_read_text},
    {"code", 2, board_read_code},
    {"listing", 2, board_read_listing},
    {"picture", 2, board_read_picture},
    {"note", 2, board_read_note},
};

static bool read_statement(Reader *reader)
{
    if (strlen(reader->lines.rest) >= PHRASE_SIZE)
        return problem_refuse(reader->problem, "the line is longer than %d bytes",
                              "行が %d バイトより長すぎます", PHRASE_SIZE - 1);
    Phrase keyword = lines_word(&reader->lines);
    const char *known[COUNT_OF(STATEMENTS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        bool is_known = STATEMENTS[i].since <= reader->lines.version;
        if (strcmp(keyword.text, STATEMENTS[i].keyword) == 0)
            return is_known
                       ? STATEMENTS[i].read(reader)
                       : problem_refuse(
                             reader->problem,
                             "'%s' needs the first line to be 'kadobounce lecture %d'",
                             "'%s' を使うには、1 行目を 'kadobounce lecture %d' にしてください",
                             keyword.text, STATEMENTS[i].since);
        if (is_known)
            known[count++] = STATEMENTS[i].keyword;
    }
    problem_refuse(reader->problem, "a line cannot begin with '%s'", "'%s' で始まる行はありません",
                   keyword.text);
    return problem_suggest(reader->problem, keyword.text, known, count);
}

static bool read_lines(Reader *reader)
{
    if (!read_header(reader))
        return false;
    while (lines_next(&reader->lines)) {
        if (!read_statement(reader))
            return false;
        if (reader->wants_title_only && reader->file->lecture.slide_count > 0)
            return true;
    }
    return reader->file->lecture.slide_count > 0
               ? finish_slide(reader)
               : problem_refuse(reader->problem, "the lecture has no slide",
                                "スライドが 1 枚もありません");
}

static bool read_file(Reader reader)
{
    LectureFile *file = reader.file;
    Problem *problem = reader.problem;
    *file = (LectureFile){{.slides = calloc(MOST_SLIDES, sizeof(Slide)),
                           .entries = calloc(MOST_SLIDES, sizeof(SlideEntry)),
                           .stops = calloc(MOST_STOPS, sizeof(Stop))},
                          .items = calloc(MOST_ITEMS, sizeof(BoardItem)),
                          .fetched = calloc(MOST_ITEMS, sizeof(char *[2]))};
    if (!file->lecture.slides || !file->lecture.entries || !file->lecture.stops || !file->items ||
        !file->fetched)
        return problem_out_of_memory(problem);
    file->text = text_file_read(reader.path, LECTURE_LIMIT, problem);
    if (!file->text)
        return false;
    reader.lines = lines_of(file->text, reader.path, problem);
    return read_lines(&reader) || lines_blame(&reader.lines);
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
    for (int i = 0; i < file->item_count; i++) {
        free(file->fetched[i][ENGLISH]);
        free(file->fetched[i][JAPANESE]);
    }
    image_cache_close(&file->pictures);
    free(file->fetched);
    free(file->items);
    free(file->lecture.slides);
    free(file->lecture.entries);
    free(file->lecture.stops);
    free(file->text);
}
