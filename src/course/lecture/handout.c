#include "handout.h"

#include "snapshot.h"
#include "svg.h"

enum { PICTURE_WIDTH = 880, PICTURE_HEIGHT = 600 };

extern const unsigned char kado_handout_style[]; /* handout.css */

static void write_element(FILE *stream, const char *tag, kado_text words, Language language)
{
    fprintf(stream, "<%s>", tag);
    svg_write_words(stream, text_in(words, language));
    fprintf(stream, "</%s>\n", tag);
}

static void write_top(FILE *stream, const Lecture *lecture, Language language)
{
    kado_text title = lecture->title.en ? lecture->title : (kado_text){"Lecture", "講義"};
    fprintf(stream, "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
            language == JAPANESE ? "ja" : "en");
    write_element(stream, "title", title, language);
    fprintf(stream, "<style>\n%s</style>\n<header>\n", (const char *)kado_handout_style);
    write_element(stream, "h1", title, language);
    write_element(stream, "p", (kado_text){"Name", "氏名"}, language);
    fputs("</header>\n", stream);
}

static bool write_stop(FILE *stream, const Lecture *lecture, int index, View *view,
                       Painter *painter, Problem *problem)
{
    const Stop *stop = &lecture->stops[index];
    kado_text title = lecture->slides[stop->slide].title;
    comparison_seek(&view->comparison, stop->step);
    view->slide = (SlideView){.count = lecture->stop_count, .is_printed = true};
    snapshot_draw(painter, view, PICTURE_WIDTH, PICTURE_HEIGHT);

    fputs("<section>\n", stream);
    bool written = svg_write(stream, painter, index, problem);
    fputs("<div>\n", stream);
    write_element(stream, "h2", stop->words.en ? title : (kado_text){NULL, NULL},
                  view->look.language);
    write_element(stream, "p", stop->words.en ? stop->words : title, view->look.language);
    fputs("<hr><hr><hr><hr><hr>\n</div>\n</section>\n", stream);
    return written;
}

static bool write_slide(FILE *stream, const Lecture *lecture, int slide, Look look,
                        Painter *painter, Problem *problem)
{
    Opening opening = lecture->slides[slide].opening;
    opening.audience = FOR_PICTURES;
    opening.look.language = look.language;
    opening.look.shows[SHOW_LARGE] = true; /* it will be printed small */
    opening.look.shows[SHOW_DARK] = false;
    View view;
    if (!opening_make_view(&view, painter, &opening, problem))
        return false;
    bool written = true;
    for (int i = 0; written && i < lecture->stop_count; i++)
        written = lecture->stops[i].slide != slide ||
                  write_stop(stream, lecture, i, &view, painter, problem);
    comparison_close(&view.comparison);
    return written;
}

bool handout_write(const Lecture *lecture, const char *path, Look look, Painter *painter,
                   Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    write_top(output.stream, lecture, look.language);
    for (int slide = 0; slide < lecture->slide_count; slide++)
        if (!write_slide(output.stream, lecture, slide, look, painter, problem)) {
            output_abandon(&output);
            return false;
        }
    fputs("</html>\n", output.stream);
    return output_finish(&output, problem);
}
