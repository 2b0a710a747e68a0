/* A calculation that is too long for one line. */
#ifndef KADO_FORMULA_H
#define KADO_FORMULA_H

#include "painter.h"

/* Broken where a textbook would break it, with each further line indented. */
Phrase formula_wrapped(Painter *painter, double width, Style style, const char *text);

#endif
