/* The fields, each on a card that says which method or value it shows. */
#include "parts.h"

#include "field/canvas.h"
#include "field/handles.h"

enum { FIELD_PAD = 9, BADGE_HEIGHT = 24 };

double stage_width(const View *view, double height, bool titled)
{
    kado_vec2 field = view->lesson->field;
    height -= FIELD_PAD + (titled ? TITLE_HEIGHT + 2 : FIELD_PAD);
    return height * field.x / field.y + 2 * FIELD_PAD;
}

static Phrase title_of(Screen *screen, int side, double width)
{
    const View *view = screen->view;
    const Comparison *comparison = &view->comparison;
    int param = comparison->count > 1 ? comparison->compared : param_method(view->lesson);
    if (param == NOT_FOUND)
        return text_print("%s", say(screen, view->lesson->title));
    const kado_param *row = param_at(view->lesson, param);
    Phrase value = side_value(screen, &comparison->runs[side], param);
    if (row->file != KADO_NO_FILE) /* a name of any length */
        value = write_shortened(screen->painter, width, (Style){0}, value.text);
    if (choice_count(row) > 0 || row->file != KADO_NO_FILE)
        return text_print("%s%s", side_letter(comparison, side), value.text);
    return text_print("%s%s %s", side_letter(comparison, side), say(screen, row->label),
                      value.text);
}

static const Style BADGE = {.size = SMALL_TEXT, .ink = KADO_ORANGE, .align = ALIGN_CENTER};

typedef struct {
    Rect rect;
    const char *words;
} Badge;

/* At the right of a row, with fewer words if the row is short. */
static Badge badge_in(Screen *screen, Rect row)
{
    const char *words = say(screen, (kado_text){"wrong on purpose", "わざと間違えた方法"});
    if (write_width(screen->painter, BADGE, words) + PAD > row.w)
        words = say(screen, (kado_text){"wrong", "間違い"});
    double width = write_width(screen->painter, BADGE, words) + PAD;
    return (Badge){rect_around(rect_center(cut_right(&row, width, 0)), width, BADGE_HEIGHT), words};
}

static void draw_badge(Painter *painter, Badge badge)
{
    paint_card(painter, badge.rect);
    paint_box(painter, badge.rect, (kado_pen){.ink = KADO_ORANGE, .width = 1.5, .round = 10});
    write_line(painter, badge.rect, BADGE, badge.words);
}

/* Takes the title's room from the card, and returns what is left of its row. */
static Rect draw_title(Screen *screen, Rect *inside, int side)
{
    Painter *painter = screen->painter;
    Phrase title = title_of(screen, side, inside->w);
    Style style = {.size = SMALL_TEXT, .ink = side_ink(&screen->view->comparison, side)};
    double wrapped = write_height(painter, inside->w, style, title.text);
    if (wrapped > write_line_height(style)) {
        write_paragraph(painter, cut_top(inside, wrapped, 2), style, title.text);
        return (Rect){0};
    }
    Rect row = cut_top(inside, TITLE_HEIGHT - FIELD_PAD + 2, 0);
    row.y -= 4;
    style.size = LARGE_TEXT;
    write_line(painter, cut_left(&row, fmin(write_width(painter, style, title.text), row.w), 8),
               style, title.text);
    return row;
}

static void draw_side(Screen *screen, Rect card, int side, bool titled)
{
    const View *view = screen->view;
    Painter *painter = screen->painter;
    const bool *shows = view->look.shows;
    paint_card(painter, card);
    Rect inside = rect_inset(card, FIELD_PAD, FIELD_PAD);
    Rect row = titled ? draw_title(screen, &inside, side) : (Rect){0};
    kado_canvas canvas = {.painter = painter,
                          .run = &view->comparison.runs[side],
                          .rect = painter_snap(painter, rect_fit(inside, view->lesson->field)),
                          .accent = side_ink(&view->comparison, side),
                          .vectors = shows[SHOW_VECTORS],
                          .trails = shows[SHOW_TRAILS],
                          .shapes = shows[SHOW_SHAPES],
                          .explain = shows[SHOW_EXPLAIN],
                          .handles = handles_are_shown(view)};

    Badge badge = badge_in(screen, row);
    if (badge.rect.w > row.w) { /* no room above the field: in its corner, under any game's score */
        Rect corner = rect_inset(canvas.rect, 6, titled ? 6 : 46);
        badge = badge_in(screen, cut_top(&corner, BADGE_HEIGHT, 0));
    }
    bool wrong = side_wrong_choice(canvas.run) != NULL;
    if (wrong)
        painter_reserve(painter, badge.rect);
    field_draw(&canvas);
    if (wrong)
        draw_badge(painter, badge);
    screen->has_shapes |= canvas.has_shapes;
    screen_add_target(screen, canvas.rect, (Command){DO_FIELD, side});
    screen->targets[screen->target_count - 1].lens = canvas.lens;
}

Rect stage_cell(Rect room, int columns, int rows, int index)
{
    double across = (room.w + GAP) / columns, down = (room.h + GAP) / rows;
    int row = index / columns;
    return (Rect){room.x + index % columns * across, room.y + row * down, across - GAP, down - GAP};
}

static Rect cell_of(const View *view, Rect room, int columns, int side)
{
    return stage_cell(room, columns, (view->comparison.count + columns - 1) / columns, side);
}

int stage_columns(const View *view, Rect room)
{
    int best = view->comparison.count;
    double widest = 0;
    for (int columns = view->comparison.count; columns > 0; columns--) {
        Rect cell = cell_of(view, room, columns, 0);
        double width = fmin(cell.w, stage_width(view, cell.h, true));
        if (width > widest) {
            widest = width;
            best = columns;
        }
    }
    return best;
}

void stage_draw(Screen *screen, Rect room, bool titled)
{
    const View *view = screen->view;
    int columns = stage_columns(view, room);
    for (int side = 0; side < view->comparison.count; side++)
        draw_side(screen, cell_of(view, room, columns, side), side, titled);
}
