/* A slide's lines, listings and picture. Room is kept for lines that are yet to appear, so that
 * nothing moves when they do. A card takes its room only once it has something on it. */
#include "parts.h"

#include "diagram.h"
#include "scripted_text.h"

enum {
    LARGEST_TYPE = 36,
    SHARING_TYPE = 30, /* beside a scene or a picture */
    LEGIBLE_TYPE = 24, /* from the back of a room */
    LEGIBLE_CODE = 20,
    LONE_HEADING = 44,
    SMALLEST_TYPE = 12,
    BOARD_PAD = 18,
    NARROWINGS = 4
};
#define CODE_SIZE 0.86 /* of the text's */
#define SPACING 0.45   /* between items, likewise */

/* The most of the room that words may take from a scene or a picture. */
#define SHARE_BESIDE 0.54
#define SHARE_BELOW 0.45
#define SHARE_BELOW_ON_A_PHONE 0.6
#define NARROWER 0.85
#define WORTH_SMALLER_TYPE 1.15 /* how much larger the scene or picture must get in return */
#define SHARE_ABOVE 0.35        /* of the height that the words leave empty */

static bool is_written(const BoardItem *item)
{
    return item->kind == BOARD_TEXT || item->kind == BOARD_CODE;
}

/* One size for all the slide's C. It gives up some of that so that its lines need not wrap. */
static double code_size(Screen *screen, double width, double text_size)
{
    const Board *board = screen->view->slide.board;
    double size = round(text_size * CODE_SIZE), least = fmin(size, LEGIBLE_CODE);
    for (const BoardItem *item = board->items; item < board->items + board->count; item++)
        if (item->kind == BOARD_CODE)
            size = listing_size(screen->painter, width, least, size, say(screen, item->words));
    return size;
}

typedef struct {
    double height;
    int first_over; /* the file's line of the first item that goes past the box; or 0 */
} Written;

/* Writes those that have appeared by `stop`, which is −1 for only measuring. */
static Written set_items(Screen *screen, Rect box, double size, int stop)
{
    const Board *board = screen->view->slide.board;
    Written written = {0, 0};
    const BoardItem *last = NULL;
    double code = code_size(screen, box.w, size);
    for (const BoardItem *item = board->items; item < board->items + board->count; item++) {
        if (!is_written(item))
            continue;
        if (last && !(last->kind == BOARD_CODE && item->kind == BOARD_CODE))
            written.height += round(size * SPACING);
        const char *words = say(screen, item->words);
        Rect place = {box.x, box.y + written.height, box.w, item->stop <= stop};
        if (item->kind == BOARD_TEXT && item->stop <= stop)
            scripted_write(screen->painter, place, (Style){.size = size}, words);
        written.height += item->kind == BOARD_CODE
                              ? listing_set(screen->painter, place, code, words)
                              : scripted_height(screen->painter, box.w, (Style){size}, words);
        if (written.height > box.h && written.first_over == 0)
            written.first_over = item->line;
        last = item;
    }
    return written;
}

/* The words' card, and what it leaves for the scene and the picture. */
typedef struct {
    Rect card, rest;
    int first_over;
} Split;

static Split split_at(Screen *screen, Rect card, Rect rest, double size)
{
    return (Split){card, rest,
                   set_items(screen, rect_inset(card, BOARD_PAD, PAD), size, -1).first_over};
}

static double height_at(Screen *screen, double width, double size)
{
    return set_items(screen, (Rect){.w = width - 2 * BOARD_PAD}, size, -1).height;
}

/* Short lines need only a narrow column. */
static Split split_beside(Screen *screen, Rect room, double size)
{
    double width = SHARE_BESIDE * room.w, height = height_at(screen, width, size);
    for (int i = 0; i < NARROWINGS && height_at(screen, NARROWER * width, size) == height; i++)
        width *= NARROWER;
    Rect card = cut_right(&room, width, GAP);
    return split_at(screen, card, room, size);
}

static Split split_below(Screen *screen, Rect room, double size)
{
    double most = (screen->is_phone ? SHARE_BELOW_ON_A_PHONE : SHARE_BELOW) * room.h;
    Rect card = cut_bottom(&room, fmin(height_at(screen, room.w, size) + 2 * PAD + 1, most), GAP);
    return split_at(screen, card, room, size);
}

kado_vec2 board_picture_size(const BoardItem *item)
{
    if (item->kind == BOARD_DIAGRAM)
        return diagram_size(item->words.en);
    return (kado_vec2){item->pictures[ENGLISH]->pixels.width,
                       item->pictures[ENGLISH]->pixels.height};
}

/* How wide the scene, or else the picture, can be drawn in this room. */
static double shown_width(Screen *screen, Rect room)
{
    const SlideView *slide = &screen->view->slide;
    const BoardItem *picture = board_picture_at(slide->board, slide->number - 1);
    if (view_has_scene(screen->view))
        return stage_field_size(screen, room, (Panes){0}).x;
    return picture ? rect_fit(room, board_picture_size(picture)).w : 0;
}

/* Of the ways in which the words fit, the one that shows the rest largest. */
static Split best_split(Screen *screen, Rect room, bool shares_room, double size)
{
    if (!shares_room)
        return split_at(screen, room, (Rect){0}, size);
    Split below = split_below(screen, room, size), beside = split_beside(screen, room, size);
    if (room.w < room.h || (beside.first_over > 0 && below.first_over == 0))
        return below;
    bool is_larger = shown_width(screen, below.rest) > shown_width(screen, beside.rest);
    return is_larger && below.first_over == 0 ? below : beside;
}

static double text_rows(Screen *screen, double width, double size)
{
    const Board *board = screen->view->slide.board;
    double height = 0;
    for (const BoardItem *item = board->items; item < board->items + board->count; item++)
        if (item->kind == BOARD_TEXT)
            height += scripted_height(screen->painter, width - 2 * BOARD_PAD, (Style){size},
                                      say(screen, item->words));
    return height / write_line_height((Style){size});
}

/* A line that runs over by a word is harder to read than slightly smaller type. */
static int size_with_fewest_rows(Screen *screen, double width, int largest)
{
    int best = largest;
    for (int size = largest - 2; size > LEGIBLE_TYPE && size >= largest - 8; size -= 2)
        if (text_rows(screen, width, size) < text_rows(screen, width, best) - 0.5)
            best = size;
    return best;
}

/* A picture has words too, so the lines give up some size if that leaves it much more room. */
static int size_that_leaves_room(Screen *screen, Rect room, int largest)
{
    int best = largest;
    double widest = shown_width(screen, best_split(screen, room, true, largest).rest);
    for (int size = largest - 2; size >= LEGIBLE_TYPE; size -= 2) {
        double width = shown_width(screen, best_split(screen, room, true, size).rest);
        if (width > WORTH_SMALLER_TYPE * widest) {
            best = size;
            widest = width;
        }
    }
    return best;
}

/* In the largest type that fits. */
static void draw_words(Screen *screen, Rect *room, bool shares_room)
{
    int size = screen->is_phone ? LARGE_TEXT : shares_room ? SHARING_TYPE : LARGEST_TYPE;
    size = size_with_fewest_rows(screen, (shares_room ? SHARE_BESIDE : 1) * room->w, size);
    if (shares_room)
        size = size_that_leaves_room(screen, *room, size);
    Split split = best_split(screen, *room, shares_room, size);
    while (split.first_over > 0 && size > SMALLEST_TYPE) {
        if (size == LEGIBLE_TYPE)
            screen->crowded_line = split.first_over;
        size -= 2;
        split = best_split(screen, *room, shares_room, size);
    }
    Rect inside = rect_inset(split.card, BOARD_PAD, PAD);
    double spare = inside.h - height_at(screen, split.card.w, size);
    cut_top(&inside, fmax(0, SHARE_ABOVE * spare), 0);
    paint_card(screen->painter, split.card);
    painter_clip(screen->painter, split.card);
    set_items(screen, inside, size, screen->view->slide.number - 1);
    painter_clip(screen->painter, screen->painter->screen);
    *room = split.rest;
}

/* An instructor's drawing expects white paper, whatever the theme. */
void board_picture_draw(Painter *painter, Rect room, const BoardItem *item)
{
    if (item->kind == BOARD_DIAGRAM) {
        diagram_paint(painter, room, text_in(item->words, painter->language));
        return;
    }
    const Picture *picture = item->pictures[painter->language];
    Rect box = painter_snap(painter, rect_fit(room, board_picture_size(item)));
    paint_swatch(painter, box, 0, theme_of(false)->inks[KADO_PAPER]);
    paint_picture(painter, picture, (Area){0, 0, picture->pixels.width, picture->pixels.height},
                  (Placement){box});
}

bool board_is_used(const View *view)
{
    const Board *board = view->slide.board;
    for (int i = 0; board && i < board->count; i++)
        if (board->items[i].kind != BOARD_NOTE)
            return true;
    return board && board->stands_alone;
}

static bool has_lines_yet(const SlideView *slide)
{
    for (int i = 0; i < slide->board->count; i++)
        if (is_written(&slide->board->items[i]) && slide->board->items[i].stop < slide->number)
            return true;
    return false;
}

bool board_has_heading(const View *view)
{
    const SlideView *slide = &view->slide;
    return slide->board && slide->board->stands_alone && slide->words.en && !has_lines_yet(slide) &&
           !board_picture_at(slide->board, slide->number - 1);
}

void board_draw(Screen *screen, Rect *room)
{
    const SlideView *slide = &screen->view->slide;
    const Board *board = slide->board;
    const BoardItem *picture = board_picture_at(board, slide->number - 1);
    if (board_has_heading(screen->view)) {
        paint_card(screen->painter, *room);
        board_heading_draw(screen, rect_inset(*room, 2 * BOARD_PAD, PAD),
                           screen->is_phone ? LARGE_TEXT : LONE_HEADING, say(screen, slide->words));
    }
    if (has_lines_yet(slide))
        draw_words(screen, room, picture || !board->stands_alone);
    if (!picture)
        return;
    Rect card = board->stands_alone ? *room
                : room->w > room->h ? cut_right(room, room->w / 2, GAP)
                                    : cut_bottom(room, room->h / 2, GAP);
    paint_card(screen->painter, card);
    board_picture_draw(screen->painter, rect_inset(card, GAP, GAP), picture);
}

void board_heading_draw(Screen *screen, Rect strip, double largest, const char *words)
{
    Style style = {.size = largest, .align = ALIGN_CENTER};
    while (style.size > SMALLEST_TYPE &&
           scripted_height(screen->painter, strip.w, style, words) > strip.h + 4)
        style.size--;
    double height = scripted_height(screen->painter, strip.w, style, words);
    scripted_write(screen->painter, rect_around(rect_center(strip), strip.w, height), style, words);
}
