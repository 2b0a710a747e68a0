/* The fields, each in a pane that says which method or value it shows. */
#include "parts.h"

#include "field/camera.h"
#include "field/field.h"
#include "field/handles.h"
#include "sides.h"

enum { FIELD_PAD = 4, PANE_TITLE = 34, WORDS_PAD = 6, WORDS_BESIDE = 270, MOST_NOTE_LINES = 4 };
enum { NARROWEST_EXPLAINED = 225 }; /* pane */

static const Style NOTE = {.size = SMALL_TEXT, .ink = KADO_GRAY};

int stage_pane_count(const View *view)
{
    return view->look.shows[SHOW_OVERLAY] ? 1 : view->comparison.count;
}

Panes stage_panes_in(const View *view, double width)
{
    int count = stage_pane_count(view);
    return (Panes){count > 1 || (view->slide.count > 0 && view->comparison.count == 1),
                   count > 1 && view->look.shows[SHOW_EXPLAIN] &&
                       width / count >= NARROWEST_EXPLAINED};
}

static int panes_shown(const Screen *screen)
{
    return screen->flips ? 1 : stage_pane_count(screen->view);
}

/* The same for every pane, so that the fields line up. A lecture has words of its own. */
static double note_height(Screen *screen, double width, Panes panes)
{
    const View *view = screen->view;
    double height = 0;
    for (int side = 0; panes.titled && view->slide.count == 0 && side < view->comparison.count;
         side++)
        height = fmax(height, write_height(screen->painter, width - 2 * WORDS_PAD, NOTE,
                                           side_note(screen, side)));
    return screen->is_phone || screen->is_figure ||
                   height > MOST_NOTE_LINES * write_line_height(NOTE)
               ? 0
               : height;
}

/* All of a pane's height but its field's. */
static double trim_height(Screen *screen, double width, Panes panes)
{
    double note = note_height(screen, width, panes);
    return 2 * FIELD_PAD + (panes.titled ? PANE_TITLE : 0) + (note > 0 ? note + 4 : 0) +
           (panes.explained ? FIELD_PAD + calculations_height(width) : 0);
}

typedef struct {
    int columns, rows;
    bool words_beside; /* the field, and not above and below it */
    kado_vec2 cell, field;
} Grid;

static Grid grid_with(Screen *screen, Rect room, Panes panes, int columns, bool words_beside)
{
    int rows = (panes_shown(screen) + columns - 1) / columns;
    kado_vec2 cell = {(room.w + GAP) / columns - GAP, (room.h + GAP) / rows - GAP};
    double width = cell.x - 2 * FIELD_PAD, height = cell.y - trim_height(screen, width, panes);
    if (words_beside) {
        width -= WORDS_BESIDE;
        height = cell.y - 2 * FIELD_PAD;
    }
    Rect field =
        rect_fit((Rect){0, 0, fmax(1, width), fmax(1, height)}, screen->view->lesson->field);
    return (Grid){columns, rows, words_beside, cell, {field.w, field.h}};
}

/* Side by side, unless another way makes the fields clearly larger. */
static Grid best_grid(Screen *screen, Rect room, Panes panes)
{
    int count = panes_shown(screen);
    Grid best = grid_with(screen, room, panes, count, false);
    for (int columns = count - 1; columns > 0; columns--) {
        bool beside = panes.titled && columns == 1 && room.w > room.h;
        Grid other = grid_with(screen, room, panes, columns, beside);
        if (other.field.x > 1.1 * best.field.x)
            best = other;
    }
    return best;
}

kado_vec2 stage_field_size(Screen *screen, Rect room, Panes panes)
{
    return best_grid(screen, room, panes).field;
}

kado_vec2 stage_size(Screen *screen, Rect room, Panes panes)
{
    Grid grid = best_grid(screen, room, panes);
    if (grid.words_beside)
        return (kado_vec2){room.w, room.h};
    double width = grid.field.x + 2 * FIELD_PAD;
    double height = grid.field.y + trim_height(screen, grid.cell.x - 2 * FIELD_PAD, panes);
    return (kado_vec2){grid.columns * (width + GAP) - GAP, grid.rows * (height + GAP) - GAP};
}

static Rect cell_of(Grid grid, Rect room, int pane)
{
    int row = pane / grid.columns, column = pane % grid.columns;
    return (Rect){room.x + column * (grid.cell.x + GAP), room.y + row * (grid.cell.y + GAP),
                  grid.cell.x, grid.cell.y};
}

/* A zoomed field has no shape to keep, and takes all the room. */
static void draw_field(Screen *screen, Rect room, int pane)
{
    const View *view = screen->view;
    const bool *shows = view->look.shows;
    Rect rect = painter_snap(screen->painter,
                             view->look.zoom > 1 ? room : rect_fit(room, view->lesson->field));
    if (!(rect.w > 1 && rect.h > 1))
        return;
    Lens lens = camera_lens(view, pane, rect);
    int count = shows[SHOW_OVERLAY] ? view->comparison.count : 1;
    bool is_neutral = view->slide.count > 0 && view_is_bare(view) && stage_pane_count(view) > 1;
    kado_canvas canvases[MAX_SIDES];
    for (int i = 0; i < count; i++)
        canvases[i] = (kado_canvas){
            .painter = screen->painter,
            .run = &view->comparison.runs[pane + i],
            .rect = rect,
            .lens = lens,
            .zoom = view->look.zoom,
            .accent = is_neutral ? KADO_BLUE : side_ink(&view->comparison, pane + i),
            .vectors = shows[SHOW_VECTORS],
            .trails = shows[SHOW_TRAILS],
            .shapes = shows[SHOW_SHAPES],
            .explain = shows[SHOW_EXPLAIN],
            .is_on_slide = view->slide.count > 0,
            .is_watched =
                view->slide.count > 0 && view_run(view)->now.step <= view->slide.last_step,
            .has_touch = screen->has_touch,
            .frameless = view_is_all_game(view),
            .handles = handles_are_shown(view) && view->slide.count == 0 && !shows[SHOW_BARE]};
    field_draw(canvases, count);
    screen->has_shapes |= canvases[0].has_shapes;
    screen_add_target(screen, rect, (Command){DO_FIELD, pane});
    screen->targets[screen->target_count - 1].lens = lens;
}

static void draw_pane(Screen *screen, Rect card, Panes panes, Grid grid, int pane)
{
    paint_card(screen->painter, card);
    Rect field = rect_inset(card, FIELD_PAD, FIELD_PAD), beside = field;
    Rect *words = grid.words_beside ? &beside : &field;
    if (grid.words_beside)
        field = cut_left(&beside, grid.field.x, FIELD_PAD);
    double note = note_height(screen, words->w, panes);
    if (panes.titled)
        side_title_draw(screen, rect_inset(cut_top(words, PANE_TITLE - 2, 2), WORDS_PAD, 0), pane);
    if (note > 0)
        write_paragraph(screen->painter, rect_inset(cut_top(words, note, 4), WORDS_PAD, 0), NOTE,
                        side_note(screen, pane));
    /* The calculations may have whatever height the field cannot use. */
    double spare = screen->view->look.zoom > 1 ? 0 : field.h - grid.field.y - FIELD_PAD;
    if (panes.explained)
        calculations_draw(
            screen,
            grid.words_beside
                ? beside
                : cut_bottom(&field, fmax(spare, calculations_height(field.w)), FIELD_PAD),
            pane);
    draw_field(screen, field, pane);
}

void stage_draw(Screen *screen, Rect room, Panes panes)
{
    Grid grid = best_grid(screen, room, panes);
    for (int pane = 0; pane < panes_shown(screen); pane++)
        draw_pane(screen, cell_of(grid, room, pane), panes, grid, sides_first(screen) + pane);
}

/* A method's name or colour, or a value, might give a prediction away. */
void stage_draw_bare(Screen *screen, Rect room)
{
    const View *view = screen->view;
    Panes panes = {.titled = view->slide.count > 0 && panes_shown(screen) > 1};
    Grid grid = best_grid(screen, room, panes);
    for (int pane = 0; pane < panes_shown(screen); pane++) {
        Rect cell = rect_inset(cell_of(grid, room, pane), 2, 2);
        if (panes.titled) {
            Rect under = cell;
            cut_top(&under, PANE_TITLE, 0);
            cell = view->look.zoom > 1 ? under : rect_fit(under, view->lesson->field);
            write_line(screen->painter, (Rect){cell.x, cell.y - PANE_TITLE, cell.w, PANE_TITLE},
                       (Style){.size = 28}, side_letter(&view->comparison, pane));
        }
        draw_field(screen, cell, pane);
    }
}

void stage_draw_alone(Screen *screen, Rect room)
{
    draw_field(screen, room, 0);
}
