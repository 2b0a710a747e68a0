/* Where the fonts, sprites, levels and templates are. */
#ifndef KADO_ASSETS_H
#define KADO_ASSETS_H

#include "file.h"

/* The folder beside the program, or else the fallback, which may be NULL. */
Path assets_find(const char *fallback);

/* The file of a sprite or a sound in a folder. Its name may have the ending already. Open it
 * by platform_any_case(), since a camera or Windows may have written it in capitals. */
Path asset_path(const char *folder, const char *name, const char *ending);

#endif
