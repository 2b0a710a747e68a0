/* What a game keeps or takes from outside its state. Rewinding and replays cannot bring that back.
 */
#ifndef KADO_OUTSIDE_H
#define KADO_OUTSIDE_H

#include "folder.h"
#include "note.h"

/* Looks through the library of a game's compiled files, and adds a warning for each such thing.
 * Returns how many there are. */
int outside_warn(Note *note, const Folder *folder, const char *library);

#endif
