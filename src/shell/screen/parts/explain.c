/* This step's calculations: each line of C that decided it, with its numbers under it. */
#include "parts.h"

#include "c_line.h"
#include "formula.h"
#include "sides.h"

enum { SUM_GAP = 6, TEXT_PAD = 8, SIDE_TITLE = 30, LARGEST_CALCULATION = 26, LEAST_HEIGHT = 118 };
enum { LARGEST_WRAPPED = 42, NARROWEST_WRAPPED = 15 /* a width over a size */ };

/* A calculation, ready to lay out. */
typedef struct {
    CLine line; /* with no tokens, if it has none or there is no room for it */
    Phrase text;
    kado_ink ink;
} Worked;

static const Calculation *calculation_from_end(const View *view, int side, int back)
{
    const kado_report *report = &view->comparison.runs[side].now.report;
    return back < report->calculation_count
               ? &report->calculations[report->calculation_count - 1 - back]
               : NULL;
}

/* With no numbers given, it has its own. */
static Worked work_out(Screen *screen, int side, int back, const kado_numbers *numbers)
{
    const View *view = screen->view;
    const Calculation *calculation = calculation_from_end(view, side, back);
    const Calculation *other =
        calculation_from_end(view, (side + 1) % view->comparison.count, back);
    Worked worked = {c_line_read(calculation->formula->line ? calculation->formula->line : ""),
                     number_fill(say(screen, calculation->formula->text),
                                 numbers ? numbers : &calculation->numbers,
                                 screen->painter->language),
                     side_ink(&view->comparison, side)};
    if (other && other->formula->line && other != calculation) {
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
           write_height(painter, width - TEXT_PAD, text_style(worked, size),
                        formula_wrapped(painter, width - TEXT_PAD, text_style(worked, size),
                                        worked->text.text)
                            .text);
}

/* With no wrapping: a calculation is easier to read as it was written. */
static bool fits(Painter *painter, const Worked *worked, Rect box, double size)
{
    Style style = text_style(worked, size);
    return height_of(painter, worked, box.w, size) <= box.h &&
           write_height(painter, INFINITY, style, worked->text.text) ==
               write_height(painter, box.w - TEXT_PAD, style, worked->text.text);
}

static void draw_calculation(Painter *painter, const Worked *worked, Rect *box, double size)
{
    Rect rest = cut_top(box, fmin(box->h, height_of(painter, worked, box->w, size)), SUM_GAP);
    double strip = strip_height(painter, worked, rest.w, size);
    if (strip > 0)
        c_line_draw(painter, &worked->line, cut_top(&rest, strip - 2, 2), size, worked->ink);
    cut_left(&rest, TEXT_PAD, 0);
    write_paragraph(
        painter, rest, text_style(worked, size),
        formula_wrapped(painter, rest.w, text_style(worked, size), worked->text.text).text);
}

static double size_for(double width)
{
    return floor(kado_clamp(width / 19, SMALL_TEXT + 1, LARGEST_CALCULATION));
}

double calculations_height(double width)
{
    return fmax(LEAST_HEIGHT, 4 * size_for(width) + 24);
}

/* Sizes are tried on these too, so that they keep still while the real numbers grow and shrink. */
static kado_numbers typical_numbers(void)
{
    kado_numbers typical = {0};
    for (int i = 0; i < KADO_MAX_NUMBERS; i++)
        typical.values[i] = i % 2 ? -200 : 200;
    return typical;
}

/* Of the last so many calculations, however they wrap. */
static double height_of_last(Screen *screen, int side, int count, double width, double size)
{
    kado_numbers typical = typical_numbers();
    double height = 0;
    for (int back = 0; back < count && calculation_from_end(screen->view, side, back); back++) {
        Worked own = work_out(screen, side, back, NULL),
               usual = work_out(screen, side, back, &typical);
        height += fmax(height_of(screen->painter, &own, width, size),
                       height_of(screen->painter, &usual, width, size)) +
                  (back > 0 ? SUM_GAP : 0);
    }
    return height;
}

/* While it plays, earlier ones come and go too fast to read, and would shake whatever is below. */
double calculations_whole_height(Screen *screen, double width, int side)
{
    int count = screen->view->paused ? MAX_CALCULATIONS : 1;
    return fmax(0.8 * LEAST_HEIGHT, height_of_last(screen, side, count, width, SMALL_TEXT + 1) + 2);
}

/* The size at which the deciding calculation needs no wrapping. */
static double unwrapped_size(Screen *screen, Rect box)
{
    kado_numbers typical = typical_numbers();
    double size = size_for(box.w);
    for (int i = 2 * sides_first(screen); i < 2 * sides_end(screen); i++) {
        if (!calculation_from_end(screen->view, i / 2, 0))
            continue;
        Worked worked = work_out(screen, i / 2, 0, i % 2 ? NULL : &typical);
        while (size > SMALL_TEXT && !fits(screen->painter, &worked, box, size))
            size--;
    }
    return size;
}

/* One size for all sides. Where there is height to spare, they grow and wrap to fill it. */
static double size_in(Screen *screen, Rect box)
{
    bool is_held_close = screen->is_phone || screen->view->slide.is_printed;
    double least = is_held_close ? SMALL_TEXT : unwrapped_size(screen, box);
    double size =
        is_held_close ? BODY_TEXT + 1 : floor(fmin(box.w / NARROWEST_WRAPPED, LARGEST_WRAPPED));
    for (int side = sides_first(screen); side < sides_end(screen); side++)
        while (size > least && height_of_last(screen, side, MAX_CALCULATIONS, box.w, size) > box.h)
            size = fmax(least, size - (size > LARGE_TEXT ? 3 : 1));
    return is_held_close || size > 1.15 * least ? size : least; /* a little is not worth a wrap */
}

static void write_aside(Screen *screen, Rect box, kado_text text)
{
    write_fitted(screen, rect_inset(cut_top(&box, fmin(box.h, 48), 0), TEXT_PAD, 0),
                 (Style){.size = BODY_TEXT, .ink = KADO_GRAY}, say(screen, text));
}

/* The last calculation decided the step. Earlier ones go above it if there is room. */
void calculations_draw(Screen *screen, Rect box, int side)
{
    Painter *painter = screen->painter;
    if (!calculation_from_end(screen->view, side, 0)) {
        if (!screen->view->slide.is_printed)
            write_aside(screen, box,
                        (kado_text){"Step forward to see its calculation.",
                                    "1 ステップ進めると、計算がここに出ます。"});
        return;
    }
    Worked calculations[MAX_CALCULATIONS] = {work_out(screen, side, 0, NULL)};
    double size = size_in(screen, box);
    if (height_of(painter, &calculations[0], box.w, size) > box.h)
        calculations[0].line.count = 0;
    if (height_of(painter, &calculations[0], box.w, size) > box.h) {
        write_aside(
            screen, box,
            (kado_text){"Enlarge the window to see this.", "ウィンドウを広げると表示されます。"});
        return;
    }
    int count = 1;
    for (Rect left = box;
         count < MAX_CALCULATIONS && calculation_from_end(screen->view, side, count); count++) {
        left.h -= height_of(painter, &calculations[count - 1], box.w, size) + SUM_GAP;
        calculations[count] = work_out(screen, side, count, NULL);
        if (height_of(painter, &calculations[count], box.w, size) > left.h)
            break;
    }
    while (count-- > 0)
        draw_calculation(painter, &calculations[count], &box, size);
}

double explain_height(Screen *screen, double width)
{
    int count = screen->view->comparison.count;
    return count * (SIDE_TITLE + calculations_height(width - 2 * GAP)) + 2 * GAP +
           (count == 1 ? 30 : 0);
}

void explain_heading(Screen *screen, Rect row, int side)
{
    const View *view = screen->view;
    Phrase label = with_key(screen, (kado_text){"Code", "コード"}, "K");
    if (view->slide.count == 0 && (view->comparison.count == 1 || screen->is_phone))
        button_draw(screen, cut_right(&row, button_width(screen, label.text), 4), label.text,
                    KADO_PAPER, (Command){DO_TOGGLE, SHOW_CODE});
    if (view->comparison.count > 1)
        side_title_draw(screen, rect_inset(row, 6, 0), side);
    else
        write_line(screen->painter, rect_inset(row, 6, 0), (Style){.ink = KADO_GRAY},
                   say(screen, (kado_text){"This step", "このステップ"}));
}

void explain_draw(Screen *screen, Rect card)
{
    int count = screen->view->comparison.count;
    paint_card(screen->painter, card);
    Rect inside = rect_inset(card, GAP, GAP - 2);
    double height = inside.h / count;
    for (int side = 0; side < count; side++) {
        Rect box = cut_top(&inside, height, 0), row = cut_top(&box, SIDE_TITLE - 2, 4);
        explain_heading(screen, row, side);
        if (box.h >= SMALL_TEXT)
            calculations_draw(screen, box, side);
    }
}
