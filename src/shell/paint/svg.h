/* A display list as SVG, with its words as text. */
#ifndef KADO_SVG_H
#define KADO_SVG_H

#include "painter.h"

/* Writes an <svg> element that needs no other file. Several on one page need different numbers. */
bool svg_write(FILE *stream, const Painter *painter, int number, Problem *problem);

#endif
