/* The lines of a lecture that put something on a slide's board. */
#include "lecture_reader.h"

#include "book_parts.h"
#include "slide_picture.h"
#include "text_file.h"

#include <string.h>

/* It appears at the slide's last stop so far, or else at its first. NULL on failure. */
static BoardItem *add_item(Reader *reader, BoardKind kind, const char *words)
{
    LectureFile *file = reader->file;
    const Lecture *lecture = &file->lecture;
    if (lecture->slide_count == 0) {
        problem_refuse(reader->problem, "this line needs a 'slide' line before it",
                       "この行の前には slide の行が必要です");
        return NULL;
    }
    if (file->item_count == MOST_ITEMS) {
        problem_refuse(reader->problem, "the slides have over %d lines in all",
                       "スライドの行が、合計で上限の %d 行を超えています", MOST_ITEMS);
        return NULL;
    }
    Board *board = &lecture->slides[lecture->slide_count - 1].board;
    BoardItem *item = &file->items[file->item_count++];
    *item = (BoardItem){kind,
                        {words, words},
                        lecture->stop_count - (reader_last_stop(reader) != NULL),
                        reader->lines.number};
    board->items = item - board->count++;
    reader->last_words = &item->words;
    reader->is_on_board = true;
    return item;
}

bool board_read_text(Reader *reader)
{
    const Stop *last = reader_last_stop(reader);
    BoardItem *item = add_item(reader, BOARD_TEXT, lines_rest(&reader->lines));
    if (!item)
        return false;
    item->stop = reader->file->lecture.stop_count;
    return reader_add_stop(reader, STOP_LINE, last ? last->step : 0);
}

/* The stop of the first choice, or else the question's own. */
static int first_choice(const Lecture *lecture, const Board *board)
{
    int question = lecture->stop_count - 1, stop = question;
    for (int i = board->count - 1; i >= 0; i--) {
        const BoardItem *item = &board->items[i];
        if (item->kind != BOARD_TEXT)
            continue;
        const char *words = item->words.en;
        if (item->stop != --stop || words[0] < 'A' || words[0] > 'Z' || words[1] != '.')
            break;
        if (words[0] == 'A')
            return stop;
    }
    return question;
}

void board_join_choices(Reader *reader)
{
    LectureFile *file = reader->file;
    Lecture *lecture = &file->lecture;
    int first = first_choice(lecture, &lecture->slides[lecture->slide_count - 1].board);
    for (int i = file->item_count - 1; i >= 0 && file->items[i].stop >= first; i--)
        file->items[i].stop = first;
    lecture->stops[first] = lecture->stops[lecture->stop_count - 1];
    lecture->stop_count = first + 1;
    reader->last_words = &lecture->stops[first].words;
}

/* One space parts the keyword from the code. Any more are its indentation. */
bool board_read_code(Reader *reader)
{
    const char *code = reader->lines.rest;
    for (char *tab = reader->lines.rest; (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    lines_rest(&reader->lines); /* which cuts the spaces from its end */
    if (*code)
        text_next(&code);
    return add_item(reader, BOARD_CODE, code) != NULL;
}

bool board_read_note(Reader *reader)
{
    return add_item(reader, BOARD_NOTE, lines_rest(&reader->lines)) != NULL;
}

/* Gives the last item these words, which the file then owns. They have no `ja` line. */
static bool give_words(Reader *reader, Language language, char *words)
{
    LectureFile *file = reader->file;
    char **fetched = file->fetched[file->item_count - 1];
    fetched[language] = words;
    file->items[file->item_count - 1].words = (kado_text){fetched[ENGLISH], fetched[JAPANESE]};
    reader->last_words = NULL;
    return words != NULL;
}

bool board_read_listing(Reader *reader)
{
    Phrase chapter = lines_word(&reader->lines);
    const char *words = lines_rest(&reader->lines);
    bool found = add_item(reader, BOARD_CODE, NULL) != NULL;
    for (Language language = ENGLISH; found && language <= JAPANESE; language++)
        found = give_words(reader, language,
                           book_listing(chapter.text, words, language, reader->problem));
    return found;
}

static bool give_picture(Reader *reader, Language language, const char *path)
{
    LectureFile *file = reader->file;
    const Picture *picture =
        image_cache_keep(&file->pictures, path, slide_picture_load, reader->problem);
    file->items[file->item_count - 1].pictures[language] = picture;
    reader->last_words = NULL;
    return picture != NULL;
}

/* A name that is no file of the instructor's may be one of the book's pictures. */
bool board_read_picture(Reader *reader)
{
    const char *name = lines_rest(&reader->lines), *ending = strrchr(name, '.');
    Path own = beside_lecture(name, reader->path);
    bool is_the_books = platform_path_kind(own.text) != PATH_FILE &&
                        platform_path_kind(book_picture(name, ENGLISH).text) == PATH_FILE;
    bool is_diagram = is_the_books && ending && strcmp(ending, ".svg") == 0;
    bool found = add_item(reader, is_diagram ? BOARD_DIAGRAM : BOARD_PICTURE, "") != NULL;
    for (Language language = ENGLISH; found && language <= JAPANESE; language++) {
        Path path = is_the_books ? book_picture(name, language) : own;
        found = is_diagram
                    ? give_words(reader, language, text_file_read(path.text, MIB, reader->problem))
                    : give_picture(reader, language, path.text);
    }
    return found;
}
