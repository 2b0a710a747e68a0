/* A slide's lines, listings and picture. Room is kept for those that are yet to appear, so that
 * nothing moves when they do. */
#include "parts.h"

#include "diagram.h"
#include "scripted_text.h"

#include <string.h>

enum {
    LARGEST_TYPE = 34,
    LEGIBLE_TYPE = 24, /* from the back of a room */
    SMALLEST_TYPE = 12,
    BOARD_PAD = 18,
    RUN_ON = 4 /* spaces by which the rest of a long line of C is indented */
};
#define CODE_SIZE 0.86 /* of the text's */
#define SPACING 0.45   /* between items, likewise */
#define SHARE_BESIDE 0.54
#define SHARE_BELOW 0.5

static bool is_written(const BoardItem *item)
{
    return item->kind == BOARD_TEXT || item->kind == BOARD_CODE;
}

/* Returns the height of some lines of C, which it writes unless the box has no height. */
static double set_code(Painter *painter, Rect box, double size, const char *code)
{
    Style style = {.size = round(size * CODE_SIZE), .face = FACE_CODE};
    double height = 0, space = write_width(painter, style, " ");
    do {
        Phrase line = text_print("%.*s", (int)strcspn(code, "\n"), code);
        size_t spaces = strspn(line.text, " ");
        const char *rest = line.text + spaces;
        double indent = fmin(space * (double)spaces, box.w / 2), run_on = indent + RUN_ON * space;
        do {
            size_t length = write_fitting_length(painter, box.w - indent, style, rest);
            Rect row = {box.x + indent, box.y + height, box.w - indent, write_line_height(style)};
            if (box.h > 0) {
                paint_box(painter, (Rect){box.x - 6, row.y, box.w + 12, row.h},
                          kado_fill(KADO_SKY));
                write_line(painter, row, style, text_print("%.*s", (int)length, rest).text);
            }
            height += row.h;
            rest += length + strspn(rest + length, " ");
            indent = run_on;
        } while (*rest);
        code = strchr(code, '\n');
    } while (code && *++code);
    return height;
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
                              ? set_code(screen->painter, place, size, words)
                              : scripted_height(screen->painter, box.w, (Style){size}, words);
        if (written.height > box.h && written.first_over == 0)
            written.first_over = item->line;
        last = item;
    }
    return written;
}

typedef enum { WORDS_ALONE, WORDS_BESIDE, WORDS_BELOW } Arrangement;

/* Takes the words' card from the room, which is then what is left for the scene and the picture. */
static Rect cut_card(Screen *screen, Rect *room, Arrangement arrangement, double size)
{
    if (arrangement == WORDS_BESIDE)
        return cut_right(room, SHARE_BESIDE * room->w, GAP);
    if (arrangement == WORDS_ALONE)
        return cut_right(room, room->w, 0);
    double needed = set_items(screen, rect_inset(*room, BOARD_PAD, 0), size, -1).height;
    double share = screen->is_phone ? 1 - SHARE_BELOW * SHARE_BELOW : SHARE_BELOW;
    return cut_bottom(room, fmin(needed + 2 * PAD + 1, share * room->h), GAP);
}

/* The largest type that fits, in the arrangement that suits the scene or else in the other. */
static void draw_words(Screen *screen, Rect *room, bool shares_room)
{
    const View *view = screen->view;
    bool is_upright = room->w < room->h;
    bool is_wide = stage_pane_count(view) > 1 || view->look.shows[SHOW_CODE];
    Arrangement ways[] = {is_upright || is_wide ? WORDS_BELOW : WORDS_BESIDE,
                          is_upright || !is_wide ? WORDS_BELOW : WORDS_BESIDE};
    int largest = screen->is_phone ? LARGE_TEXT : shares_room ? LARGEST_TYPE - 4 : LARGEST_TYPE;
    for (int size = largest; size >= SMALLEST_TYPE; size -= 2)
        for (int way = 0; way < (size > LEGIBLE_TYPE ? 1 : 2); way++) {
            Rect rest = *room;
            Rect card = cut_card(screen, &rest, shares_room ? ways[way] : WORDS_ALONE, size);
            Rect inside = rect_inset(card, BOARD_PAD, PAD);
            int first_over = set_items(screen, inside, size, -1).first_over;
            if (size == LEGIBLE_TYPE)
                screen->crowded_line = first_over;
            if (first_over > 0 && size > SMALLEST_TYPE)
                continue;
            paint_card(screen->painter, card);
            painter_clip(screen->painter, card);
            set_items(screen, inside, size, view->slide.number - 1);
            painter_clip(screen->painter, screen->painter->screen);
            *room = rest;
            return;
        }
}

void board_picture_draw(Painter *painter, Rect room, const BoardItem *item)
{
    const char *words = text_in(item->words, painter->language);
    if (item->kind == BOARD_DIAGRAM) {
        diagram_paint(painter, room, words);
        return;
    }
    const Picture *picture = image_cache_get(&painter->images, words);
    Area whole = {0, 0, picture->pixels.width, picture->pixels.height};
    if (picture->pixels.data)
        paint_picture(painter, picture, whole,
                      (Placement){rect_fit(room, (kado_vec2){whole.w, whole.h})});
}

bool board_is_used(const View *view)
{
    const Board *board = view->slide.board;
    for (int i = 0; board && i < board->count; i++)
        if (board->items[i].kind != BOARD_NOTE)
            return true;
    return board && board->stands_alone;
}

void board_draw(Screen *screen, Rect *room)
{
    const SlideView *slide = &screen->view->slide;
    const Board *board = slide->board;
    bool has_picture = board_picture_at(board, slide->count) != NULL, has_words = false;
    for (int i = 0; i < board->count; i++)
        has_words |= is_written(&board->items[i]);
    if (has_words)
        draw_words(screen, room, has_picture || !board->stands_alone);
    if (!has_picture)
        return;
    Rect card = board->stands_alone ? *room
                : room->w > room->h ? cut_right(room, room->w / 2, GAP)
                                    : cut_bottom(room, room->h / 2, GAP);
    const BoardItem *picture = board_picture_at(board, slide->number - 1);
    paint_card(screen->painter, card);
    if (picture)
        board_picture_draw(screen->painter, rect_inset(card, GAP, GAP), picture);
}

void board_heading_draw(Screen *screen, Rect strip, const char *words)
{
    Style style = {.size = 32, .align = ALIGN_CENTER};
    while (style.size > SMALLEST_TYPE &&
           scripted_height(screen->painter, strip.w, style, words) > strip.h + 4)
        style.size--;
    double height = scripted_height(screen->painter, strip.w, style, words);
    scripted_write(screen->painter, rect_around(rect_center(strip), strip.w, height), style, words);
}
