#include "handout.h"

#include "escape.h"
#include "number.h"
#include "snapshot.h"
#include "svg.h"

enum { PICTURE_WIDTH = 870, PICTURE_HEIGHT = 560 }; /* px */

/* In points, on paper. handout.css keeps to the same smallest type. */
enum { SMALLEST_TYPE = 9, NARROWEST_PICTURE = 230 };

extern const unsigned char kado_handout_style[]; /* handout.css */

/* The questions have sheets of their own, since the other stops give their answers away. */
typedef enum { QUESTIONS, NOTES } Part;

static const struct {
    const char *style;
    kado_text heading;
} PARTS[] = {[QUESTIONS] = {"questions", {"Predict, and say why", "予想と、その理由を書こう"}},
             [NOTES] = {"notes", {"What we saw", "講義のまとめ"}}};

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
    html_escape(handout->stream, text_in(words, handout->language));
    fprintf(handout->stream, "</%s>\n", tag);
}

static void write_top(const Handout *handout)
{
    kado_text title =
        handout->lecture->title.en ? handout->lecture->title : (kado_text){"Lecture", "講義"};
    fprintf(handout->stream, "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
            handout->language == JAPANESE ? "ja" : "en");
    write_element(handout, "title", title);
    fprintf(handout->stream, "<style>\n%s</style>\n<header>\n", (const char *)kado_handout_style);
    write_element(handout, "h1", title);
    write_element(handout, "p", (kado_text){"Name", "氏名"});
    fputs("</header>\n", handout->stream);
}

/* A stop with no words of its own has its slide's title. */
static kado_text words_of(const Lecture *lecture, const Stop *stop)
{
    return stop->words.en ? stop->words : lecture->slides[stop->slide].title;
}

static Part part_of(const Lecture *lecture, const Stop *stop, Language language)
{
    uint32_t last = 0;
    for (const char *words = text_in(words_of(lecture, stop), language); *words;)
        last = text_next(&words);
    return text_fold_character(last) == '?' ? QUESTIONS : NOTES;
}

static bool open_view(View *view, Opening opening, const Handout *handout)
{
    opening.audience = FOR_PICTURES;
    opening.look.language = handout->language;
    opening.look.shows[SHOW_LARGE] = true; /* it will be printed small */
    opening.look.shows[SHOW_DARK] = false;
    return opening_make_view(view, handout->painter, &opening, handout->problem);
}

/* The width, in points, at which the picture's smallest words print at SMALLEST_TYPE. */
static int printed_width(const DisplayList *list)
{
    int width = NARROWEST_PICTURE;
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == ITEM_TEXT)
            width = int_max(width, SMALLEST_TYPE * list->width / item->text.lettering.size + 1);
    return width;
}

static bool write_stop(const Handout *handout, int index, View *view)
{
    const Lecture *lecture = handout->lecture;
    const Stop *stop = &lecture->stops[index];
    comparison_seek(&view->comparison, stop->step);
    view->slide = (SlideView){.count = lecture->stop_count, .is_printed = true};
    snapshot_draw(handout->painter, view, PICTURE_WIDTH, PICTURE_HEIGHT);

    fprintf(handout->stream, "<section>\n<div>\n<b>%d</b>\n", index + 1);
    if (stop->words.en)
        write_element(handout, "h3", lecture->slides[stop->slide].title);
    write_element(handout, "p", words_of(lecture, stop));
    fprintf(handout->stream, "</div>\n<figure style=\"width: %dpt\">\n",
            printed_width(&handout->painter->list));
    bool written = svg_write(handout->stream, handout->painter, index, handout->problem);
    fputs("</figure>\n<aside><hr><hr><hr><hr></aside>\n</section>\n", handout->stream);
    return written;
}

/* A part that would be empty is left out. */
static bool write_part(const Handout *handout, Part part)
{
    const Lecture *lecture = handout->lecture;
    View view;
    int slide = NOT_FOUND; /* that the view is of */
    bool written = true;
    for (int i = 0; written && i < lecture->stop_count; i++) {
        const Stop *stop = &lecture->stops[i];
        if (part_of(lecture, stop, handout->language) != part)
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
        written = write_stop(handout, i, &view);
    }
    if (slide != NOT_FOUND) {
        comparison_close(&view.comparison);
        fputs("</article>\n", handout->stream);
    }
    return written;
}

bool handout_write(const Lecture *lecture, const char *path, Look look, Painter *painter,
                   Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    Handout handout = {output.stream, lecture, look.language, painter, problem};
    write_top(&handout);
    if (!write_part(&handout, QUESTIONS) || !write_part(&handout, NOTES)) {
        output_abandon(&output);
        return false;
    }
    fputs("</html>\n", output.stream);
    return output_finish(&output, problem);
}
