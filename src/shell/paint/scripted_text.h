/* Paragraphs with subscripts, superscripts and code in them. scripts.h has the marks. */
#ifndef KADO_SCRIPTED_TEXT_H
#define KADO_SCRIPTED_TEXT_H

#include "painter.h"

double scripted_height(Painter *painter, double width, Style style, const char *words);
/* From the top of the box. */
void scripted_write(Painter *painter, Rect box, Style style, const char *words);

#endif
