/* The parts of the screen, each in a file of its own. screen.c shares the room out among them. */
#ifndef KADO_PARTS_H
#define KADO_PARTS_H

#include "widgets.h"

/* header.c and footer.c. Each `cut` takes its strip from the rest. */
Rect header_cut(Screen *screen, Rect *rest);
void header_draw(Screen *screen, Rect strip);
Rect footer_cut(Screen *screen, Rect *rest);
void footer_draw(Screen *screen, Rect strip);

/* stage.c: a pane for each run, or one for them all in an overlay. */
typedef struct {
    bool titled;    /* each pane says which value it shows, with its note */
    bool explained; /* and has its calculations under the field */
} Panes;
int stage_pane_count(const View *view);
/* Calculations go under compared fields if those are wide enough, and otherwise in the side. */
Panes stage_panes_in(const View *view, double width);
/* The size of each field in this room. */
kado_vec2 stage_field_size(Screen *screen, Rect room, Panes panes);
/* The part of the room that the panes need, from its top left. */
kado_vec2 stage_size(Screen *screen, Rect room, Panes panes);
void stage_draw(Screen *screen, Rect room, Panes panes);
/* The fields and nothing else, but for their letters on a slide. */
void stage_draw_bare(Screen *screen, Rect room);

/* One field, as large as fits, with no frame. */
void stage_draw_alone(Screen *screen, Rect room);

/* play.c: the view in which a game is all that is seen. */
void play_draw(Screen *screen);

/* board.c: a slide's lines and picture. They take their part of the room, and leave the scene's. */
bool board_is_used(const View *view);
void board_draw(Screen *screen, Rect *room);
/* With nothing else on it yet, it has the stop's words, which the header then leaves out. */
bool board_has_heading(const View *view);
void board_heading_draw(Screen *screen, Rect strip, double largest, const char *words);
kado_vec2 board_picture_size(const BoardItem *item);
void board_picture_draw(Painter *painter, Rect room, const BoardItem *item);

/* listing.c: the largest size at which no line of the C wraps, but for any that would at the least.
 */
double listing_size(Painter *painter, double width, double least, double most, const char *code);
/* Returns its height, and writes it unless the box has none. */
double listing_set(Painter *painter, Rect box, double size, const char *code);

/* overview.c: the list of a lecture's slides. */
void overview_draw(Screen *screen, Rect room);

/* figure.c: the view that `--show figure` asks for. */
double figure_unit(Viewport viewport);
/* How much of the room's height it needs. */
double figure_height(Screen *screen, Rect room);
void figure_draw(Screen *screen, Rect room);

/* panel.c: every control; or the one or two that matter, for a first look. */
void panel_draw(Screen *screen, Rect card);
/* With no scrolling of its own. Its height is that above a parameter's row, or all for NOT_FOUND.
 */
double panel_whole_height(Screen *screen, double width, int above);
void panel_draw_whole(Screen *screen, Rect card);
double controls_height(Screen *screen, double width);
void controls_draw(Screen *screen, Rect card);

void help_draw(Screen *screen, Rect room);

void readouts_draw(Screen *screen, Rect card);
double readouts_height(const View *view, double width);

void plots_draw(Screen *screen, Rect room, bool stacked);
int plots_count(const View *view);
/* A lesson's own chart, or something that ought to stay as it was, belongs in a first look. */
bool plots_make_the_point(const View *view);

/* explain.c: one side's calculations in a pane; or every side's, on a card. */
double calculations_height(double width);
/* In which none of them is left out. */
double calculations_whole_height(Screen *screen, double width, int side);
void calculations_draw(Screen *screen, Rect box, int side);
/* The title of a side's calculations, and the button for their code. */
void explain_heading(Screen *screen, Rect row, int side);
double explain_height(Screen *screen, double width);
void explain_draw(Screen *screen, Rect card);

/* code.c: a card for each side. */
void code_draw(Screen *screen, Rect room, bool abreast);

/* sheet.c and tabs.c are for a phone. */
void sheet_draw(Screen *screen, Rect window);
double tabs_height(Screen *screen, double width);
void tabs_draw(Screen *screen, Rect row);

#endif
