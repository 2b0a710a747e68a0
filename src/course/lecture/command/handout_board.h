/* A slide's board, as HTML. */
#ifndef KADO_HANDOUT_BOARD_H
#define KADO_HANDOUT_BOARD_H

#include "lecture.h"

/* Words, with their scripts and code. */
void handout_write_scripted(FILE *stream, const char *words);
/* The lines, listings and perhaps notes that appear from one stop to another, both included. */
void handout_write_lines(FILE *stream, const Board *board, int first, int last, bool with_notes,
                         Language language);

/* The width, in points, at which the smallest words that the painter has listed print at 9 pt. */
int handout_figure_width(const Painter *painter);
/* What the painter has listed. The number tells it from the others on the page. */
bool handout_write_figure(FILE *stream, const Painter *painter, int number, Problem *problem);
bool handout_write_picture(FILE *stream, Painter *painter, const BoardItem *item, Language language,
                           int number, Problem *problem);

#endif
