/* A line of C as the explanation shows it, cut into tokens so that two can be compared. */
#ifndef KADO_C_LINE_H
#define KADO_C_LINE_H

#include "widgets.h"

enum { MOST_TOKENS = 96 };

typedef struct {
    int start, length; /* in the text */
    bool differs;
} Token;

typedef struct {
    Phrase text;
    Token tokens[MOST_TOKENS];
    int count;
} CLine;

/* A one-letter pointer is left out, so that `b->vx` reads as the `vx` of the text. */
CLine c_line_read(const char *statement);
/* Marks the tokens that the other line lacks, unless the two have too little in common to compare.
 */
void c_line_compare(CLine *line, const CLine *other);

/* On a highlighted strip, in as many rows as it needs. */
double c_line_height(Painter *painter, const CLine *line, double width, double size);
void c_line_draw(Painter *painter, const CLine *line, Rect strip, double size, kado_ink mark);

#endif
