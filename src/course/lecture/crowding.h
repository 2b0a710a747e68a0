/* Finding slides that cannot be read from the back of a room at 1024x768. */
#ifndef KADO_CROWDING_H
#define KADO_CROWDING_H

#include "lecture.h"

/* Looks from `*stop` on, and leaves it past the slide that it finds. Returns false if there is no
 * more; otherwise the problem names the line. The painter's fonts are open. */
bool crowding_find_next(const Lecture *lecture, const char *path, Painter *painter, int *stop,
                        Problem *problem);

#endif
