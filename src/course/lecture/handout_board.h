/* A slide's board, as HTML. */
#ifndef KADO_HANDOUT_BOARD_H
#define KADO_HANDOUT_BOARD_H

#include "lecture.h"

/* Words, with their scripts and code. */
void handout_write_scripted(FILE *stream, const char *words);
/* The lines, listings and perhaps notes that appear from one stop to another, both included. */
void handout_write_lines(FILE *stream, const Board *board, int first, int last, bool with_notes,
                         Language language);
/* Lists a picture for svg_write(), at the size at which it is printed. */
void handout_draw_picture(Painter *painter, const BoardItem *picture, Language language);

#endif
