/* The parts of the screen, each in a file of its own, and the widgets that they share. */
#ifndef KADO_PARTS_H
#define KADO_PARTS_H

#include "field/lens.h"
#include "painter.h"
#include "view/command.h"
#include "view/view.h"

enum { MAX_TARGETS = 192 };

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
} Viewport;

typedef struct {
    const View *view;
    Painter *painter;
    double unit;       /* the painter's, when this was drawn */
    kado_vec2 pointer; /* in layout units; off the screen if there is none */

    /* Found out while drawing. */
    Target targets[MAX_TARGETS];
    int target_count;
    int first_row; /* of the panel */
    bool tools_in_header;
    bool has_shapes; /* the lesson can draw hit shapes */
} Screen;

enum { MARGIN = 16, GAP = 12, PAD = 14, BUTTON_HEIGHT = 36, BUTTON_GAP = 6, TITLE_HEIGHT = 36 };

/* bars.c: each takes its strip from `rest`. */
void header_draw(Screen *screen, Rect *rest);
void footer_draw(Screen *screen, Rect *rest);

/* stage.c: a card with a field for each run. */
void stage_draw(Screen *screen, Rect room, bool titled);
/* How many cards go in a row, for the largest fields. */
int stage_columns(const View *view, Rect room);
Rect stage_cell(Rect room, int columns, int rows, int index);
/* The width that one run's card wants at this height. */
double stage_width(const View *view, double height, bool titled);

void panel_draw(Screen *screen, Rect card);
void help_draw(Screen *screen, Rect room);

void readouts_draw(Screen *screen, Rect card);
double readouts_height(const View *view, double width);

void plots_draw(Screen *screen, Rect room, bool stacked);
int plots_count(const View *view);

/* explain.c */
void explain_draw(Screen *screen, Rect card);
void code_draw(Screen *screen, Rect card);

/* widgets.c */

/* Compare and Explain, which are in the header if it is wide and otherwise in the panel. */
enum { TOOL_COUNT = 2 };
typedef struct {
    const char *label;
    kado_ink lit;
    Command command;
} Tool;
Tool screen_tool(Screen *screen, int index);

/* Returns whether the pointer is over it. */
bool screen_add_target(Screen *screen, Rect rect, Command command);
/* A button is filled with `lit`, or outlined if that is KADO_PAPER. */
void button_draw(Screen *screen, Rect rect, const char *label, kado_ink lit, Command command);
double button_width(Screen *screen, const char *label);
/* Draws a card with a title, and returns the room inside. */
Rect card_draw(Screen *screen, Rect card, const char *title);

static inline const char *say(Screen *screen, kado_text text)
{
    return painter_say(screen->painter, text);
}

/* sides.c: what tells runs and values apart */

/* The choice that makes a run wrong on purpose, or NULL. */
const kado_choice *side_wrong_choice(const Run *run);
kado_ink side_ink(const Comparison *comparison, int side);
/* "(a) " and so on in a comparison, so that colour is not the only clue; otherwise "". */
const char *side_letter(const Comparison *comparison, int side);
/* A parameter's present value in a run, in words, with its unit. */
Phrase side_value(Screen *screen, const Run *run, int param);

#endif
