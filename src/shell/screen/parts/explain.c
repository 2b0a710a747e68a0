/* This step's calculations: the line of C that decided it, and under it that line with its numbers.
 */
#include "parts.h"

#include "c_line.h"
#include "sides.h"

enum { SUM_GAP = 6, TEXT_PAD = 8, SIDE_TITLE = 30, LARGEST_SUM = 26, LEAST_HEIGHT = 118 };

/* A calculation, ready to lay out. */
typedef struct {
    CLine line; /* with no tokens, if it has none or there is no room for it */
    Phrase text;
    kado_ink ink;
} Worked;

static const Sum *sum_from_end(const View *view, int side, int back)
{
    const kado_report *report = &view->comparison.runs[side].now.report;
    return back < report->sum_count ? &report->sums[report->sum_count - 1 - back] : NULL;
}

/* With no numbers given, it has its own. */
static Worked work_out(Screen *screen, int side, int back, const kado_numbers *numbers)
{
    const View *view = screen->view;
    const Sum *sum = sum_from_end(view, side, back);
    const Sum *other = sum_from_end(view, (side + 1) % view->comparison.count, back);
    Worked worked = {c_line_read(sum->formula->line ? sum->formula->line : ""),
                     number_fill(say(screen, sum->formula->text), numbers ? numbers : &sum->numbers,
                                 screen->painter->language),
                     side_ink(&view->comparison, side)};
    if (other && other->formula->line && other != sum) {
        CLine theirs = c_line_read(other->formula->line);
        c_line_compare(&worked.line, &theirs);
    }
    return worked;
}

static double strip_height(Painter *painter, const Worked *worked, double width, double size)
{
    return worked->line.count > 0 ? c_line_height(painter, &worked->line, width, size) + 2 : 0;
}

static Style text_style(const Worked *worked, double size)
{
    return (Style){.size = size, .ink = worked->ink, .tabular = true};
}

static double height_of(Painter *painter, const Worked *worked, double width, double size)
{
    return strip_height(painter, worked, width, size) +
           write_height(painter, width - TEXT_PAD, text_style(worked, size), worked->text.text);
}

/* Only the smallest text may wrap: a calculation is easier to read as it was written. */
static bool fits(Painter *painter, const Worked *worked, Rect box, double size)
{
    Style style = text_style(worked, size);
    return height_of(painter, worked, box.w, size) <= box.h &&
           (size == SMALL_TEXT ||
            write_height(painter, INFINITY, style, worked->text.text) ==
                write_height(painter, box.w - TEXT_PAD, style, worked->text.text));
}

static void draw_sum(Painter *painter, const Worked *worked, Rect *box, double size)
{
    Rect rest = cut_top(box, fmin(box->h, height_of(painter, worked, box->w, size)), SUM_GAP);
    double strip = strip_height(painter, worked, rest.w, size);
    if (strip > 0)
        c_line_draw(painter, &worked->line, cut_top(&rest, strip - 2, 2), size, worked->ink);
    cut_left(&rest, TEXT_PAD, 0);
    write_paragraph(painter, rest, text_style(worked, size), worked->text.text);
}

static double size_for(double width)
{
    return floor(kado_clamp(width / 19, SMALL_TEXT + 1, LARGEST_SUM));
}

double sums_height(double width)
{
    return fmax(LEAST_HEIGHT, 4 * size_for(width) + 24);
}

/* One size for all sides. It is tried on typical numbers too, so that it keeps still while the real
 * ones grow and shrink. */
static double size_in(Screen *screen, Rect box)
{
    kado_numbers typical;
    for (int i = 0; i < KADO_MAX_NUMBERS; i++)
        typical.values[i] = i % 2 ? -200 : 200;
    double size = size_for(box.w);
    for (int i = 0; i < 2 * screen->view->comparison.count; i++) {
        if (!sum_from_end(screen->view, i / 2, 0))
            continue;
        Worked worked = work_out(screen, i / 2, 0, i % 2 ? NULL : &typical);
        while (size > SMALL_TEXT && !fits(screen->painter, &worked, box, size))
            size--;
    }
    return size;
}

static void write_aside(Screen *screen, Rect box, kado_text text)
{
    write_fitted(screen, rect_inset(cut_top(&box, fmin(box.h, 48), 0), TEXT_PAD, 0),
                 (Style){.size = BODY_TEXT, .ink = KADO_GRAY}, say(screen, text));
}

/* The last calculation decided the step. Earlier ones go above it if there is room. */
void sums_draw(Screen *screen, Rect box, int side)
{
    Painter *painter = screen->painter;
    if (!sum_from_end(screen->view, side, 0)) {
        if (!screen->view->slide.is_printed)
            write_aside(screen, box,
                        (kado_text){"Step forward to see its calculation.",
                                    "1 ステップ進めると、計算がここに出ます。"});
        return;
    }
    Worked sums[MAX_SUMS] = {work_out(screen, side, 0, NULL)};
    double size = size_in(screen, box);
    if (!fits(painter, &sums[0], box, size))
        sums[0].line.count = 0;
    if (!fits(painter, &sums[0], box, size)) {
        write_aside(
            screen, box,
            (kado_text){"Enlarge the window to see this.", "ウィンドウを広げると表示されます。"});
        return;
    }
    int count = 1;
    for (Rect left = box; count < MAX_SUMS && sum_from_end(screen->view, side, count); count++) {
        left.h -= height_of(painter, &sums[count - 1], box.w, size) + SUM_GAP;
        sums[count] = work_out(screen, side, count, NULL);
        if (height_of(painter, &sums[count], box.w, size) > left.h)
            break;
    }
    while (count-- > 0)
        draw_sum(painter, &sums[count], &box, size);
}

double explain_height(Screen *screen, double width)
{
    int count = screen->view->comparison.count;
    return count * (SIDE_TITLE + sums_height(width - 2 * GAP)) + 2 * GAP + (count == 1 ? 30 : 0);
}

static void draw_heading(Screen *screen, Rect row)
{
    Phrase label = with_key(screen, (kado_text){"Code", "コード"}, "K");
    Rect button = cut_right(&row, button_width(screen, label.text), 4);
    if (screen->view->slide.count == 0)
        button_draw(screen, button, label.text, KADO_PAPER, (Command){DO_TOGGLE, SHOW_CODE});
    write_line(screen->painter, rect_inset(row, 6, 0), (Style){.ink = KADO_GRAY},
               say(screen, (kado_text){"This step", "このステップの計算"}));
}

void explain_draw(Screen *screen, Rect card)
{
    int count = screen->view->comparison.count;
    paint_card(screen->painter, card);
    Rect inside = rect_inset(card, GAP, GAP - 2);
    double height = inside.h / count;
    for (int side = 0; side < count; side++) {
        Rect box = cut_top(&inside, height, 0), row = cut_top(&box, SIDE_TITLE - 2, 4);
        if (count > 1)
            side_title_draw(screen, rect_inset(row, 6, 0), side);
        else
            draw_heading(screen, row);
        if (box.h >= SMALL_TEXT)
            sums_draw(screen, box, side);
    }
}
