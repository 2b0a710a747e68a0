/* Saving a frame as PNG. */
#ifndef KADO_PNG_H
#define KADO_PNG_H

#include "file.h"

#include <SDL.h>

/* Writes the frame, and finishes or abandons the output. */
bool png_write(Output *output, SDL_Surface *frame, Problem *problem);

#endif
