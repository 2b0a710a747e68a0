/* Lists shapes and words, given in layout units. The screen is always at least 960 by 720 of them
 * (800 by 600 with larger text), so everything grows with the window. */
#ifndef KADO_PAINTER_H
#define KADO_PAINTER_H

#include "complaints.h"
#include "display_list.h"
#include "theme.h"

enum { SMALL_TEXT = 16, BODY_TEXT = 18, LARGE_TEXT = 22, MAX_WRITTEN = 512 };

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

/* Zero is body text, black, from the left. */
typedef struct {
    double size;
    kado_ink ink;
    Align align;
    Face face;
    bool halo;    /* a rim of paper, to be read over a drawing */
    bool tabular; /* digits in cells of one width, so that a changing number keeps still */
    double fade;  /* as a pen's */
} Style;

typedef struct {
    Fonts fonts;
    ImageCache images;
    DisplayList list;
    Complaints complaints;
    bool met_false_ink; /* a game may work out thousands, and one complaint will do */

    const Theme *theme;
    Language language;
    double unit; /* in pixels */
    Rect screen;

    Rect written[MAX_WRITTEN]; /* where there are words, so that labels can keep clear */
    int written_count;
    Phrase flaw; /* the first text that overlapped, was cut, or lacked a glyph or a translation */
} Painter;

/* A painter starts as zero, and needs fonts_open() before its first frame. This frees it. */
void painter_close(Painter *painter);
/* Starts a frame of so many pixels, and clears it. */
void painter_begin(Painter *painter, int width, int height, bool dark, bool large,
                   Language language);
/* For a screen too small to scale down to: so many pixels are a unit in this frame. */
void painter_set_unit(Painter *painter, double unit);
/* Keeps drawing inside a rectangle; `screen` lifts that again. */
void painter_clip(Painter *painter, Rect rect);
/* Rounded to whole pixels, for sharp edges. */
Rect painter_snap(const Painter *painter, Rect rect);

/* A number that is no ink gives black, and a complaint. */
kado_color painter_color(Painter *painter, kado_ink ink);

void paint_box(Painter *painter, Rect box, kado_pen pen);
void paint_swatch(Painter *painter, Rect box, double round, kado_color color);
void paint_disc(Painter *painter, kado_circle disc, kado_pen pen);
void paint_line(Painter *painter, kado_vec2 from, kado_vec2 to, kado_pen pen);
void paint_arrow(Painter *painter, kado_vec2 from, kado_vec2 to, kado_pen pen);
void paint_triangle(Painter *painter, kado_vec2 a, kado_vec2 b, kado_vec2 c, kado_ink ink);
/* Any outline, convex or not. Points past the limit are left out. */
enum { MOST_POLYGON_POINTS = 256 };
void paint_polygon(Painter *painter, const kado_vec2 points[], int count, kado_pen pen);
/* The same, filled so that it meets its neighbours with no hairline. */
void paint_tile(Painter *painter, const kado_vec2 points[], int count, kado_ink ink);
/* A part of a picture, given in its own pixels. */
void paint_picture(Painter *painter, const Picture *picture, Area part, Placement placement);
/* A sheet of paper, which hides any words under it. */
void paint_card(Painter *painter, Rect card);

/* text_layout.c */

const char *painter_say(Painter *painter, kado_text text);
double write_width(Painter *painter, Style style, const char *text);
double write_line_height(Style style);
/* As it is, from the start of its baseline. It may lie over other words. */
void write_at(Painter *painter, kado_vec2 start, Style style, const char *text);
/* One line, centred on the box's height. If it is too wide it shrinks, as far as SMALL_TEXT. */
void write_line(Painter *painter, Rect box, Style style, const char *text);
/* Wrapped lines from the top of the box, and the height that they would take. */
void write_paragraph(Painter *painter, Rect box, Style style, const char *text);
double write_height(Painter *painter, double width, Style style, const char *text);
/* The bytes of the text that go on its first line. */
size_t write_fitting_length(Painter *painter, double width, Style style, const char *text);
/* A user's text, such as a file's name, cut to a width with an ellipsis. */
Phrase write_shortened(Painter *painter, double width, Style style, const char *text);
/* Marks a place as having words, for labels to keep clear of. */
void painter_reserve(Painter *painter, Rect rect);
bool painter_is_clear(const Painter *painter, Rect rect);

#endif
