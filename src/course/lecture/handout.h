/* A lecture as one page to print: each stop's picture, its words, and room to answer. */
#ifndef KADO_HANDOUT_H
#define KADO_HANDOUT_H

#include "lecture.h"

bool handout_write(const Lecture *lecture, const char *path, Look look, Painter *painter,
                   Problem *problem);

#endif
