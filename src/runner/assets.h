/* Where the fonts, sprites, levels and templates are. */
#ifndef KADO_ASSETS_H
#define KADO_ASSETS_H

#include "file.h"

/* The folder beside the program, or else the fallback, which may be NULL. */
Path assets_find(const char *fallback);

#endif
