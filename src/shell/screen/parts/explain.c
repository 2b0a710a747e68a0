/* This step's sums with their real numbers, and the C that did them. */
#include "parts.h"

#include "excerpt.h"

#include <string.h>

enum { INDENT = 16, CODE_INDENT = 4, SUM_GAP = 6 };

extern const unsigned char kado_core_source[]; /* made by cmake/Embed.cmake */

typedef struct {
    Phrase heading, body;
    Style top, rest;
} Worked;

static Worked work_out(Screen *screen, const Sum *sum, int side, bool lettered, double size)
{
    const Comparison *comparison = &screen->view->comparison;
    Phrase whole = number_fill(say(screen, sum->formula->text), &sum->numbers,
                               screen->painter->language),
           first;
    const char *rest = text_split(whole.text, '\n', &first);
    return (Worked){text_print("%s%s", lettered ? side_letter(comparison, side) : "", first.text),
                    text_print("%s", rest ? rest : ""),
                    {.size = size, .ink = side_ink(comparison, side)},
                    {.size = size, .tabular = true}};
}

/* Returns the height of a side's sums from the one at `first` on, and draws them if asked. */
static double lay_sums(Screen *screen, Rect box, int side, int first, double size, bool drawing)
{
    Painter *painter = screen->painter;
    const kado_report *report = &screen->view->comparison.runs[side].now.report;
    double start = box.y;
    for (int i = first; i < report->sum_count; i++) {
        Worked worked = work_out(screen, &report->sums[i], side, i == first, size);
        Rect heading =
            cut_top(&box, write_height(painter, box.w, worked.top, worked.heading.text), 0);
        Rect body =
            cut_top(&box, write_height(painter, box.w - INDENT, worked.rest, worked.body.text),
                    worked.body.text[0] ? SUM_GAP : 0);
        cut_left(&body, INDENT, 0);
        if (drawing) {
            write_paragraph(painter, heading, worked.top, worked.heading.text);
            write_paragraph(painter, body, worked.rest, worked.body.text);
        }
    }
    return box.y - start - SUM_GAP;
}

/* Only the smallest text may wrap: a sum is easier to read on one line. */
static bool fits(Screen *screen, Rect box, int side, int first, int size)
{
    double height = lay_sums(screen, box, side, first, size, false);
    Rect endless = {box.x, box.y, INFINITY, box.h};
    return height <= box.h &&
           (size == SMALL_TEXT || height == lay_sums(screen, endless, side, first, size, false));
}

/* Where all do not fit, the text shrinks a little and then the earlier sums give way. */
static void draw_side(Screen *screen, Rect box, int side)
{
    int count = screen->view->comparison.runs[side].now.report.sum_count;
    for (int first = 0; first < count; first++)
        for (int size = box.h > 200 ? LARGE_TEXT : BODY_TEXT + 2; size >= SMALL_TEXT; size--)
            if (fits(screen, box, side, first, size)) {
                lay_sums(screen, box, side, first, size, true);
                return;
            }
    write_paragraph(screen->painter, box, (Style){.size = SMALL_TEXT, .ink = KADO_GRAY},
                    say(screen, count > 0 ? (kado_text){"No room for its sums.",
                                                        "計算を表示する場所がありません。"}
                                          : (kado_text){"Take a step to see its sums.",
                                                        "1 ステップ進めると計算を表示します。"}));
}

void explain_draw(Screen *screen, Rect card)
{
    const View *view = screen->view;
    Rect inside =
        card_draw(screen, card, say(screen, (kado_text){"This step (E)", "このステップ (E)"}));
    const char *label = say(screen, (kado_text){"Code (K)", "コード (K)"});
    double width = button_width(screen, label);
    button_draw(screen, (Rect){card.x + card.w - width - 8, card.y + 5, width, 28}, label,
                view->look.shows[SHOW_CODE] ? KADO_GRAY : KADO_PAPER,
                (Command){DO_TOGGLE, SHOW_CODE});
    cut_top(&inside, 2, 0);
    int count = view->comparison.count;
    bool abreast = inside.w > 1.8 * inside.h;
    double size = abreast ? (inside.w + GAP) / count - GAP : inside.h / count;
    for (int side = 0; side < count; side++)
        draw_side(screen, abreast ? cut_left(&inside, size, GAP) : cut_top(&inside, size, 0), side);
}

/* Returns false when the card is full. */
static bool quote(Screen *screen, Rect *rest, const char *name, Excerpt excerpt, kado_ink ink)
{
    Painter *painter = screen->painter;
    Style style = {.size = SMALL_TEXT, .ink = ink, .face = FACE_CODE};
    const char *at = excerpt.start, *end = excerpt.start + excerpt.length;
    bool brief = screen->view->comparison.count > 1 && rest->h >= 2 * SMALL_TEXT;
    if (brief) { /* only the bodies will fit */
        write_line(painter, cut_top(rest, write_line_height(style), -2), style, name);
        style.ink = KADO_BLACK;
        at += strcspn(at, "{") + 1;
        at += strspn(at, "\r\n");
        end--;
    }
    for (; at < end; style.ink = KADO_BLACK) {
        at += brief ? int_min((int)strspn(at, " "), CODE_INDENT) : 0;
        size_t length = strcspn(at, "\r\n");
        Phrase line = text_print("%.*s", (int)length, at);
        at += length + strspn(at + length, "\r\n");
        double height = write_height(painter, rest->w, style, line.text);
        if (height > rest->h) {
            if (rest->h >= SMALL_TEXT)
                write_line(painter, cut_top(rest, SMALL_TEXT, 0), style, "    ...");
            return false;
        }
        write_paragraph(painter, cut_top(rest, height, -2), style, line.text);
    }
    cut_top(rest, 8, 0);
    return true;
}

/* The function behind each side's last sum, then behind the sums before, each function once. */
void code_draw(Screen *screen, Rect card)
{
    const View *view = screen->view;
    paint_card(screen->painter, card);
    Rect rest = rect_inset(card, PAD, 8);
    const char *quoted[MAX_SIDES * MAX_SUMS] = {NULL};
    int count = 0;
    for (int back = 1; back <= MAX_SUMS; back++)
        for (int side = 0; side < view->comparison.count; side++) {
            const kado_report *report = &view->comparison.runs[side].now.report;
            const char *name = back <= report->sum_count
                                   ? report->sums[report->sum_count - back].formula->code
                                   : NULL;
            Excerpt excerpt = name ? excerpt_find(view->program->source, name) : (Excerpt){0};
            if (name && !excerpt.start)
                excerpt = excerpt_find((const char *)kado_core_source, name);
            bool fresh = excerpt.start != NULL;
            for (int i = 0; i < count; i++)
                fresh &= quoted[i] != excerpt.start;
            if (!fresh)
                continue;
            quoted[count++] = excerpt.start;
            if (!quote(screen, &rest, name, excerpt, side_ink(&view->comparison, side)))
                return;
        }
    if (count == 0)
        write_paragraph(
            screen->painter, rest, (Style){.size = SMALL_TEXT, .ink = KADO_GRAY},
            say(screen,
                (kado_text){"Take a step to see the C that does it.",
                            "1 ステップ進めると、それを計算した C のコードを表示します。"}));
}
