/* Saving frames as a looping GIF. Built from gif.c, or from gif_missing.c if there is no giflib. */
#ifndef KADO_GIF_H
#define KADO_GIF_H

#include "host.h"

typedef struct Gif Gif;

/* NULL on failure. A failed write shows up as the stream's error. */
Gif *gif_open(FILE *stream, int width, int height, Problem *problem);
void gif_add(Gif *gif, Pixels frame, int hundredths_of_a_second);
void gif_close(Gif *gif);

#endif
