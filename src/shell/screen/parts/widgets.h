/* The screen while it is drawn, and the small things that its parts share. */
#ifndef KADO_WIDGETS_H
#define KADO_WIDGETS_H

#include "field/lens.h"
#include "painter.h"
#include "view/command.h"
#include "view/view.h"

enum { MAX_TARGETS = 192 };
enum { GAP = 8, PAD = 14, BUTTON_HEIGHT = 34, BUTTON_GAP = 6, TITLE_HEIGHT = 36 };

/* Where a click does something, in layout units. */
typedef struct {
    Rect rect;
    Command command;
    Lens lens; /* of a field */
} Target;

typedef struct {
    int width, height;
    bool is_window;    /* a saved picture has no pointer and no notices */
    kado_vec2 pointer; /* in pixels */
    double density;    /* as host_density() gives it */
    bool has_touch;
} Viewport;

typedef struct {
    const View *view;
    Painter *painter;
    double unit;       /* the painter's, when this was drawn */
    kado_vec2 pointer; /* in layout units; off the screen if there is none */
    bool is_phone;     /* it has little room */
    bool is_figure;    /* a page of text has the words */
    bool has_touch;    /* and no keys to name */

    /* Found out while drawing. */
    bool flips; /* of the compared sides, only one is shown */
    Target targets[MAX_TARGETS];
    int target_count;
    Rect scrolling;    /* the panel or the sheet, if a swipe can scroll it */
    double row_height; /* a swipe this long scrolls that by a row */
    int first_row;     /* as far as it could scroll */
    int code_shift;    /* as far as the code could scroll */
    bool names_method; /* some part says which method is running */
    int crowded_line;  /* of a lecture's file: the first that does not fit in legible type; or 0 */
    bool has_shapes;   /* the lesson can draw hit shapes */
} Screen;

static inline const char *say(Screen *screen, kado_text text)
{
    return painter_say(screen->painter, text);
}

/* Returns whether the pointer is over it. */
bool screen_add_target(Screen *screen, Rect rect, Command command);
/* "Help (H)", where there is a keyboard and the letters are not a game's. */
Phrase with_key(Screen *screen, kado_text label, const char *key);
/* The lesson's `controls`, in words for this screen. */
Phrase advice_of(Screen *screen);
/* A button is filled with `lit`, or outlined if that is KADO_PAPER. */
void button_draw(Screen *screen, Rect rect, const char *label, kado_ink lit, Command command);
double button_width(Screen *screen, const char *label);
/* Draws a card with a title, and returns the room inside. */
Rect card_draw(Screen *screen, Rect card, const char *title);
/* "wrong on purpose", at the right of a row, from which it takes its room. It leaves `keep`. */
void badge_draw(Screen *screen, Rect *row, double keep);
/* One line as large as fits, up to the style's size; or else two smaller ones. */
void write_fitted(Screen *screen, Rect box, Style style, const char *text);

#endif
