#include "handout.h"

#include "escape.h"
#include "handout_board.h"
#include "number.h"
#include "screen.h"

#include <string.h>

enum { HALF_PAGE = 256 }; /* pt */

extern const unsigned char kado_handout_style[]; /* handout.css */

/* The questions have sheets of their own, since the other stops give their answers away. */
typedef enum { QUESTIONS, NOTES, INSTRUCTORS } Part;

static const struct {
    const char *style;
    kado_text heading;
} PARTS[] = {[QUESTIONS] = {"questions", {"Predict, and say why", "予想と、その理由を書こう"}},
             [NOTES] = {"notes", {"What we saw", "講義のまとめ"}},
             [INSTRUCTORS] = {"notes", {"Notes for the instructor", "教員用ノート"}}};

typedef struct {
    FILE *stream;
    const Lecture *lecture;
    Language language;
    Painter *painter;
    Problem *problem;
} Handout;

static void write_element(const Handout *handout, const char *tag, kado_text words)
{
    fprintf(handout->stream, "<%s>", tag);
    if (handout->lecture->version > 1 && strcmp(tag, "title") != 0)
        handout_write_scripted(handout->stream, text_in(words, handout->language));
    else
        html_escape(handout->stream, text_in(words, handout->language));
    fprintf(handout->stream, "</%s>\n", tag);
}

static void write_top(const Handout *handout, bool asks_name)
{
    kado_text title =
        handout->lecture->title.en ? handout->lecture->title : (kado_text){"Lecture", "講義"};
    fprintf(handout->stream, "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
            handout->language == JAPANESE ? "ja" : "en");
    write_element(handout, "title", title);
    fprintf(handout->stream, "<style>\n%s</style>\n<header>\n", (const char *)kado_handout_style);
    write_element(handout, "h1", title);
    if (asks_name)
        write_element(handout, "p", (kado_text){"Name", "氏名"});
    fputs("</header>\n", handout->stream);
}

/* A stop with no words of its own has its slide's title. */
static kado_text words_of(const Lecture *lecture, const Stop *stop)
{
    return stop->words.en ? stop->words : lecture->slides[stop->slide].title;
}

static bool is_question(const Lecture *lecture, const Stop *stop, Language language)
{
    uint32_t last = 0;
    for (const char *words = text_in(words_of(lecture, stop), language); *words;)
        last = text_next(&words);
    bool has_own_words = lecture->version == 1 || (stop->kind == STOP_PLAIN && stop->words.en);
    return stop->kind == STOP_QUESTION || (has_own_words && text_fold_character(last) == '?');
}

/* A section is a stop and the lines that follow it. Returns the last of those. */
static int end_of_section(const Lecture *lecture, int stop)
{
    const Stop *stops = lecture->stops;
    while (stop + 1 < lecture->stop_count && stops[stop + 1].kind == STOP_LINE &&
           stops[stop + 1].slide == stops[stop].slide)
        stop++;
    return stop;
}

/* In the notes, a question stands again only if there is a board that may answer it. */
static bool belongs_in(Part part, const Handout *handout, int stop)
{
    const Lecture *lecture = handout->lecture;
    bool asks = is_question(lecture, &lecture->stops[stop], handout->language);
    return part == QUESTIONS ? asks : part == INSTRUCTORS || !asks || lecture->version > 1;
}

static bool open_view(View *view, Opening opening, const Handout *handout)
{
    opening.audience = FOR_PICTURES;
    opening.look.language = handout->language;
    opening.look.shows[SHOW_DARK] = false;
    return opening_make_view(view, handout->painter, &opening, handout->problem);
}

/* Whether a line comes before this stop, to set its question up. */
static bool is_set_up(const Lecture *lecture, int stop)
{
    const Board *board = &lecture->slides[lecture->stops[stop].slide].board;
    for (int i = 0; i < board->count && board->items[i].stop < stop; i++)
        if (board->items[i].kind == BOARD_TEXT)
            return true;
    return false;
}

static void write_heading(const Handout *handout, int index, bool goes_on, bool asks_later)
{
    const Lecture *lecture = handout->lecture;
    const Stop *stop = &lecture->stops[index];
    fprintf(handout->stream, "<div>\n<b>%d</b>\n", index + 1);
    if (stop->words.en && !(goes_on && lecture->version > 1))
        write_element(handout, "h3", lecture->slides[stop->slide].title);
    if (!asks_later)
        write_element(handout, stop->words.en || lecture->version == 1 ? "p" : "h4",
                      words_of(lecture, stop));
    fputs("</div>\n", handout->stream);
}

/* A question has all that is on its slide by then, and nothing later. */
static bool write_section(const Handout *handout, Part part, int index, View *view)
{
    const Lecture *lecture = handout->lecture;
    const Stop *stop = &lecture->stops[index];
    const Board *board = &lecture->slides[stop->slide].board;
    bool goes_on = part != QUESTIONS && index > 0 && stop[-1].slide == stop->slide;
    int first = goes_on ? index : 0,
        last = part == QUESTIONS ? index : end_of_section(lecture, index);
    int number = 2 * ((int)part * lecture->stop_count + index);
    bool is_unchanged = goes_on && lecture->version > 1 && stop[-1].step == stop->step;
    bool has_scene = !board->stands_alone && !is_unchanged;
    if (has_scene) {
        comparison_seek(&view->comparison, stop->step);
        view->slide = (SlideView){.count = lecture->stop_count,
                                  .last_step = lecture_view_at(lecture, index).last_step,
                                  .is_printed = true};
        screen_print(handout->painter, view);
    }
    bool is_half =
        has_scene && part != QUESTIONS && handout_figure_width(handout->painter) <= HALF_PAGE;
    fputs(is_half ? "<section class=\"half\">\n" : "<section>\n", handout->stream);
    bool asks_later = part == QUESTIONS && is_set_up(lecture, index);
    write_heading(handout, index, goes_on, asks_later);

    bool written = !has_scene || handout_write_figure(handout->stream, handout->painter, number,
                                                      handout->problem);
    const BoardItem *picture = board_picture_at(board, last);
    if (written && picture && picture->stop >= first)
        written = handout_write_picture(handout->stream, handout->painter, picture,
                                        handout->language, number + 1, handout->problem);
    fputs("<blockquote>", handout->stream);
    if (asks_later) {
        handout_write_lines(handout->stream, board, first, index - 1, false, handout->language);
        write_element(handout, "p", words_of(lecture, stop));
    }
    handout_write_lines(handout->stream, board, asks_later ? index : first, last,
                        part == INSTRUCTORS, handout->language);
    fputs(part == QUESTIONS ? "<hr><hr><hr>" : "", handout->stream);
    fputs("</blockquote>\n</section>\n", handout->stream);
    return written;
}

/* A part that would be empty is left out. */
static bool write_part(const Handout *handout, Part part)
{
    const Lecture *lecture = handout->lecture;
    View view;
    int slide = NOT_FOUND; /* that the view is of */
    bool written = true;
    for (int i = 0; written && i < lecture->stop_count; i = end_of_section(lecture, i) + 1) {
        const Stop *stop = &lecture->stops[i];
        if (!belongs_in(part, handout, i))
            continue;
        if (slide == NOT_FOUND) {
            fprintf(handout->stream, "<article class=\"%s\">\n", PARTS[part].style);
            write_element(handout, "h2", PARTS[part].heading);
        } else if (slide != stop->slide) {
            comparison_close(&view.comparison);
        }
        if (slide != stop->slide &&
            !open_view(&view, lecture->slides[stop->slide].opening, handout))
            return false;
        slide = stop->slide;
        written = write_section(handout, part, i, &view);
    }
    if (slide != NOT_FOUND) {
        comparison_close(&view.comparison);
        fputs("</article>\n", handout->stream);
    }
    return written;
}

bool handout_has_content(const Lecture *lecture, HandoutKind kind, Language language)
{
    for (int i = 0; kind == HANDOUT_QUESTIONS && i < lecture->stop_count; i++)
        if (is_question(lecture, &lecture->stops[i], language))
            return true;
    return kind != HANDOUT_QUESTIONS;
}

bool handout_write(const Lecture *lecture, const char *path, HandoutKind kind, Language language,
                   Painter *painter, Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    Handout handout = {output.stream, lecture, language, painter, problem};
    write_top(&handout, kind == HANDOUT_STUDENTS || kind == HANDOUT_QUESTIONS);
    bool written = kind == HANDOUT_INSTRUCTORS
                       ? write_part(&handout, INSTRUCTORS)
                       : (kind == HANDOUT_SUMMARY || write_part(&handout, QUESTIONS)) &&
                             (kind == HANDOUT_QUESTIONS || write_part(&handout, NOTES));
    if (!written) {
        output_abandon(&output);
        return false;
    }
    fputs("</html>\n", output.stream);
    return output_finish(&output, problem);
}
