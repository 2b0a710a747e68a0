/* The whole function behind a step. The lines that ran are marked and kept in view, with their
 * numbers under them; in a comparison, so are the lines that the other side's function lacks. */
#include "parts.h"

#include "excerpt.h"
#include "sides.h"

#include <string.h>

enum { MOST_ROWS = 400, GUTTER = 10, CARD_TITLE = 28, WRAP_INDENT = 4, FUNCTION_SIZE = 4096 };
enum { LARGEST_CODE = 34, NARROWEST_CODE = 22 /* its width over its size: 44 characters */ };

extern const unsigned char kado_core_source[]; /* made by cmake/Embed.cmake */

typedef enum { ROW_CODE, ROW_RAN, ROW_NUMBERS } RowKind;

/* A row of the card, as a piece of the source or of a calculation's text. */
typedef struct {
    RowKind kind;
    Excerpt text;
    int indent; /* characters */
    bool differs;
} Row;

typedef struct {
    Painter *painter;
    double width, size;
    Phrase calculations[MAX_CALCULATIONS];
    char functions[MAX_CALCULATIONS]
                  [FUNCTION_SIZE]; /* with their comments in the reader's language */
    int function_count;
    Row rows[MOST_ROWS];
    int count, deciding; /* the last row of the last calculation */
} Listing;

static Excerpt function_of(const View *view, const Calculation *calculation)
{
    const char *name = calculation->formula->code ? calculation->formula->code : "";
    Excerpt own = excerpt_find(view->program->source, name);
    return own.start ? own : excerpt_find((const char *)kado_core_source, name);
}

static Style style_of(const Listing *listing, RowKind kind)
{
    return (Style){.size = listing->size, .face = kind == ROW_NUMBERS ? FACE_TEXT : FACE_CODE};
}

static Phrase phrase_of(Excerpt text)
{
    return text_print("%.*s", (int)text.length, text.start);
}

static double indent_width(const Listing *listing, Row row)
{
    return fmin(row.indent * listing->size / 2, listing->width / 3);
}

/* Adds a line, as more than one row if it is too long. */
static void add_rows(Listing *listing, Row row)
{
    const char *end = row.text.start + row.text.length;
    for (int wraps = 0; (wraps == 0 || row.text.start < end) && listing->count < MOST_ROWS;
         wraps++) {
        row.indent += wraps == 1 ? WRAP_INDENT : 0;
        row.text.length = (size_t)(end - row.text.start);
        row.text.length =
            write_fitting_length(listing->painter, listing->width - indent_width(listing, row),
                                 style_of(listing, row.kind), phrase_of(row.text).text);
        listing->rows[listing->count++] = row;
        row.text.start += row.text.length;
        row.text.start += strspn(row.text.start, " ");
    }
}

static void add_numbers(Listing *listing, int calculation, int indent)
{
    for (const char *at = listing->calculations[calculation].text; *at;) {
        size_t length = strcspn(at, "\n");
        add_rows(listing, (Row){ROW_NUMBERS, {at, length}, indent});
        at += length + (at[length] == '\n');
    }
}

static bool has_line(Excerpt function, Excerpt line)
{
    return excerpt_find_statement(function, phrase_of(line).text).start != NULL;
}

/* `other` is what the next side ran, if that is worth comparing with. */
static void list_function(Listing *listing, const View *view, int side, Excerpt source,
                          Excerpt other)
{
    const kado_report *report = &view->comparison.runs[side].now.report;
    Excerpt function =
        excerpt_in_language(source, listing->painter->language,
                            listing->functions[listing->function_count++], FUNCTION_SIZE);
    Excerpt ran[MAX_CALCULATIONS] = {{NULL, 0}};
    for (int i = 0; i < report->calculation_count; i++)
        if (report->calculations[i].formula->line &&
            function_of(view, &report->calculations[i]).start == source.start)
            ran[i] = excerpt_find_statement(function, report->calculations[i].formula->line);

    for (const char *at = function.start; at < function.start + function.length;) {
        int indent = (int)strspn(at, " ");
        Excerpt line = {at + indent, strcspn(at + indent, "\r\n")};
        const char *end = line.start + line.length;
        Row row = {ROW_CODE, line, indent / 2,
                   other.start && at > function.start && !has_line(other, line)};
        for (int i = 0; i < report->calculation_count; i++)
            if (ran[i].start && ran[i].start < end && ran[i].start + ran[i].length > line.start)
                row.kind = ROW_RAN;
        add_rows(listing, row);
        for (int i = 0; i < report->calculation_count; i++)
            if (ran[i].start && ran[i].start + ran[i].length > line.start &&
                ran[i].start + ran[i].length <= end) {
                add_numbers(listing, i, 2);
                listing->deciding =
                    i == report->calculation_count - 1 ? listing->count - 1 : listing->deciding;
            }
        at = end + (*end == '\r') + 1;
    }
}

static Excerpt last_function(const View *view, int side)
{
    const kado_report *report = &view->comparison.runs[side].now.report;
    return report->calculation_count > 0
               ? function_of(view, &report->calculations[report->calculation_count - 1])
               : (Excerpt){NULL, 0};
}

/* The function that decided the step, and then those behind its earlier calculations, each once. */
static void list_step(Listing *listing, Screen *screen, int side)
{
    const View *view = screen->view;
    const kado_report *report = &view->comparison.runs[side].now.report;
    Excerpt listed[MAX_CALCULATIONS] = {{NULL, 0}};
    for (int i = 0; i < report->calculation_count; i++)
        listing->calculations[i] =
            number_fill(say(screen, report->calculations[i].formula->text),
                        &report->calculations[i].numbers, screen->painter->language);
    for (int i = report->calculation_count - 1; i >= 0; i--) {
        bool last = i == report->calculation_count - 1, fresh = true;
        listed[i] = function_of(view, &report->calculations[i]);
        for (int later = i + 1; later < report->calculation_count; later++)
            fresh &= listed[later].start != listed[i].start;
        if (last && !report->calculations[i].formula->line)
            add_numbers(listing, i, 0);
        Excerpt other = last_function(view, (side + 1) % view->comparison.count);
        if (fresh && listed[i].start) {
            list_function(listing, view, side, listed[i], last ? other : (Excerpt){NULL, 0});
            add_rows(listing, (Row){ROW_CODE, {"", 0}});
        }
    }
    if (listing->count > 0 && listing->rows[listing->count - 1].text.length == 0)
        listing->count--;
}

static void draw_row(const Listing *listing, Row row, Rect box, kado_ink ink)
{
    Painter *painter = listing->painter;
    Style style = style_of(listing, row.kind);
    if (row.kind != ROW_CODE)
        paint_box(painter, painter_snap(painter, box),
                  kado_tint(KADO_YELLOW, row.kind == ROW_RAN ? 0.35 : 0.12));
    if (row.differs)
        paint_box(painter, painter_snap(painter, (Rect){box.x, box.y, 4, box.h}), kado_fill(ink));
    style.ink = row.kind == ROW_NUMBERS ? ink : KADO_BLACK;
    cut_left(&box, GUTTER + indent_width(listing, row), 0);
    write_line(painter, box, style, phrase_of(row.text).text);
}

/* How much of it is out of sight, and on which side. */
static void draw_scroll_bar(Painter *painter, Rect room, int first, int shown, int count)
{
    if (shown < count)
        paint_box(
            painter,
            (Rect){room.x + room.w, room.y + room.h * first / count, 5, room.h * shown / count},
            (kado_pen){KADO_GRAY, .fade = 0.5, .round = 2.5});
}

static double row_height(double size)
{
    return round(1.25 * size);
}

static Rect room_in(Rect card, bool titled)
{
    Rect room = rect_inset(card, GAP, GAP);
    cut_top(&room, titled ? CARD_TITLE + 2 : 0, 0);
    return room;
}

/* How many rows the lines that ran take at a size, and in `count` all of the rows. */
static int ran_rows(Screen *screen, int side, Rect room, double size, int *count)
{
    Listing listing = {screen->painter, room.w - GUTTER - 2, size};
    list_step(&listing, screen, side);
    int ran = 0;
    for (int i = 0; i < listing.count; i++)
        ran += listing.rows[i].kind == ROW_RAN;
    *count = listing.count;
    return ran;
}

/* One size for all sides. Short code grows until it fills the room, or a line that ran would wrap.
 */
static double size_in(Screen *screen, Rect room)
{
    double least = floor(kado_clamp(room.w / 34, SMALL_TEXT, LARGE_TEXT));
    double size = fmax(least, floor(fmin(room.w / NARROWEST_CODE, LARGEST_CODE)));
    for (int side = sides_first(screen); side < sides_end(screen) && size > least; side++) {
        int count = 0, fewest = ran_rows(screen, side, room, least, &count);
        while (size > least && (ran_rows(screen, side, room, size, &count) > fewest ||
                                count * row_height(size) > room.h))
            size = fmax(least, size - 2);
    }
    return size;
}

static void draw_card(Screen *screen, Rect card, int side, bool titled, double size)
{
    const View *view = screen->view;
    paint_card(screen->painter, card);
    screen_add_target(screen, card, (Command){DO_SHIFT_CODE, view->look.code_shift});
    Rect room = room_in(card, titled);
    if (titled)
        side_title_draw(screen, (Rect){room.x, card.y + GAP, room.w, CARD_TITLE}, side);
    Listing listing = {screen->painter, room.w - GUTTER - 2, size};
    list_step(&listing, screen, side);
    if (listing.count == 0 && !view->slide.is_printed)
        write_paragraph(
            screen->painter, room, (Style){.size = SMALL_TEXT, .ink = KADO_GRAY},
            say(screen, (kado_text){"Step forward to see the C code that runs.",
                                    "1 ステップ進めると、実行された C のコードがここに出ます。"}));

    double height = row_height(size);
    int shown = int_clamp((int)(room.h / height), 0, listing.count);
    int natural = int_clamp(listing.deciding + 2 - shown, 0, listing.count - shown);
    int first = int_clamp(natural + view->look.code_shift, 0, listing.count - shown);
    if (abs(first - natural) > abs(screen->code_shift))
        screen->code_shift = first - natural;
    draw_scroll_bar(screen->painter, room, first, shown, listing.count);
    for (int i = first; i < first + shown; i++)
        draw_row(&listing, listing.rows[i], cut_top(&room, height, 0),
                 side_ink(&view->comparison, side));
}

void code_draw(Screen *screen, Rect room, bool abreast)
{
    int count = sides_end(screen) - sides_first(screen);
    bool titled = !abreast && !screen->flips;
    Rect card = room;
    card.w = abreast ? (room.w + GAP) / count - GAP : room.w;
    card.h = abreast ? room.h : (room.h + GAP) / count - GAP;
    double size = size_in(screen, room_in(card, titled));
    for (int side = sides_first(screen); side < sides_end(screen); side++)
        draw_card(screen, abreast ? cut_left(&room, card.w, GAP) : cut_top(&room, card.h, GAP),
                  side, titled, size);
}
