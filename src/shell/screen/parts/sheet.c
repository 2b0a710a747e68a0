/* A phone's sheet: a column of cards, each as tall as it needs to be, which a finger scrolls. */
#include "parts.h"
#include "sides.h"

enum { MOST_CARDS = 2 * MAX_SIDES + 4, PLOT_HEIGHT = 184, SIDE_TITLE = 34, SCROLL_BAR = 4 };

typedef enum { CARD_PANEL, CARD_SIDE, CARD_CONTROLS, CARD_ADVICE, CARD_PLOTS, CARD_READOUTS } Kind;

typedef struct {
    Kind kind;
    double height;
    int side;
} Card;

typedef struct {
    Card cards[MOST_CARDS];
    int count;
    double height;
} Sheet;

static const Style NOTE = {.size = SMALL_TEXT, .ink = KADO_GRAY};

static void add(Sheet *sheet, Card card)
{
    if (card.height <= 0)
        return;
    sheet->height += card.height + (sheet->count > 0 ? GAP : 0);
    sheet->cards[sheet->count++] = card;
}

/* A lecture has words of its own, and a single run has its note with its controls. */
static const char *note_of(Screen *screen, int side)
{
    const View *view = screen->view;
    return view->slide.count == 0 && view->comparison.count > 1 ? side_note(screen, side) : "";
}

static double note_height(Screen *screen, double width, int side)
{
    return write_height(screen->painter, width - 2 * PAD, NOTE, note_of(screen, side));
}

static double side_height(Screen *screen, double width, int side)
{
    bool explains = screen->view->look.shows[SHOW_EXPLAIN];
    double body = note_height(screen, width, side) +
                  (explains ? calculations_whole_height(screen, width - 2 * GAP, side) : 0);
    return body > 0 ? SIDE_TITLE + body + 2 * GAP : 0;
}

static void draw_side(Screen *screen, Rect card, int side)
{
    bool explains = screen->view->look.shows[SHOW_EXPLAIN];
    paint_card(screen->painter, card);
    Rect inside = rect_inset(card, GAP, GAP - 2), row = cut_top(&inside, SIDE_TITLE - 2, 4);
    if (explains)
        explain_heading(screen, row, side);
    else
        side_title_draw(screen, rect_inset(row, PAD - GAP, 0), side);
    write_paragraph(
        screen->painter,
        rect_inset(cut_bottom(&inside, note_height(screen, card.w, side), 0), PAD - GAP, 0), NOTE,
        note_of(screen, side));
    if (explains)
        calculations_draw(screen, inside, side);
}

/* What has been asked for comes first. */
static Sheet sheet_of(Screen *screen, double width)
{
    const View *view = screen->view;
    const bool *shows = view->look.shows;
    bool first_look = !shows[SHOW_PANEL] && view->slide.count == 0;
    bool plots_first = !shows[SHOW_PANEL] && !shows[SHOW_EXPLAIN] && view->look.plots_asked;
    Card plots = {CARD_PLOTS, plots_count(view) * (PLOT_HEIGHT + GAP) - GAP};
    Sheet sheet = {.count = 0};
    if (shows[SHOW_PANEL])
        add(&sheet, (Card){CARD_PANEL, panel_whole_height(screen, width, NOT_FOUND)});
    if (plots_first)
        add(&sheet, plots);
    for (int side = sides_first(screen); side < sides_end(screen); side++)
        if (first_look || shows[SHOW_EXPLAIN])
            add(&sheet, (Card){CARD_SIDE, side_height(screen, width, side), side});
    if (first_look) {
        add(&sheet, (Card){CARD_ADVICE, write_height(screen->painter, width - 2 * PAD, NOTE,
                                                     advice_of(screen).text)});
        add(&sheet, (Card){CARD_CONTROLS, controls_height(screen, width)});
    }
    if (!plots_first && (view->look.plots_asked || view->slide.count == 0))
        add(&sheet, plots);
    if (shows[SHOW_PANEL] || view_times_steps(view))
        add(&sheet, (Card){CARD_READOUTS, readouts_height(view, width)});
    return sheet;
}

static void draw_card(Screen *screen, Card card, Rect rect)
{
    switch (card.kind) {
    case CARD_PANEL:
        panel_draw_whole(screen, rect);
        break;
    case CARD_SIDE:
        draw_side(screen, rect, card.side);
        break;
    case CARD_CONTROLS:
        controls_draw(screen, rect);
        break;
    case CARD_ADVICE:
        write_paragraph(screen->painter, rect_inset(rect, PAD, 0), NOTE, advice_of(screen).text);
        break;
    case CARD_PLOTS:
        plots_draw(screen, rect, true);
        break;
    case CARD_READOUTS:
        readouts_draw(screen, rect);
        break;
    }
}

/* Only the part of a control that is in view can be touched. */
static void clip_targets(Screen *screen, int first, Rect window)
{
    int kept = first;
    for (int i = first; i < screen->target_count; i++) {
        Target target = screen->targets[i];
        double bottom = fmin(target.rect.y + target.rect.h, window.y + window.h);
        target.rect.y = fmax(target.rect.y, window.y);
        target.rect.h = bottom - target.rect.y;
        if (target.rect.h > 0)
            screen->targets[kept++] = target;
    }
    screen->target_count = kept;
}

void sheet_draw(Screen *screen, Rect window)
{
    Painter *painter = screen->painter;
    const Look *look = &screen->view->look;
    Sheet sheet = sheet_of(screen, window.w);
    double wanted = look->focus == NOT_FOUND
                        ? look->first_row
                        : panel_whole_height(screen, window.w, look->focus) - 2 * GAP;
    screen->first_row = (int)kado_clamp(wanted, 0, fmax(0, ceil(sheet.height - window.h)));
    screen->scrolling = window;
    screen->row_height = 1;

    /* While it is drawn, the sheet is all the screen that its words know of. */
    Rect whole = painter->screen;
    Rect rest = {window.x, window.y - screen->first_row, window.w, sheet.height};
    int first_target = screen->target_count;
    painter_clip(painter, window);
    painter->screen = rest;
    painter->written_count = 0;
    for (const Card *card = sheet.cards; card < sheet.cards + sheet.count; card++) {
        Rect rect = cut_top(&rest, card->height, GAP);
        if (rects_overlap(rect, window))
            draw_card(screen, *card, rect);
    }
    painter->screen = whole;
    painter->written_count = 0;
    painter_clip(painter, whole);
    clip_targets(screen, first_target, window);
    screen->names_method = true; /* so that the footer keeps still as the controls scroll by */

    if (sheet.height > window.h + 1)
        paint_box(painter,
                  (Rect){window.x + window.w + 2,
                         window.y + window.h * screen->first_row / sheet.height, SCROLL_BAR,
                         window.h * window.h / sheet.height},
                  (kado_pen){KADO_GRAY, .fade = 0.4, .round = SCROLL_BAR / 2.0});
}
