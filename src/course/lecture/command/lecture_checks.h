/* What can be checked only once it is known where a lecture will be shown or written. */
#ifndef KADO_LECTURE_CHECKS_H
#define KADO_LECTURE_CHECKS_H

#include "lecture_file.h"

/* Refuses a handout that would replace the font, or a file that a slide reads. The handout and the
 * font may be NULL. */
bool lecture_spare_inputs(const LectureFile *file, const char *path, const char *handout,
                          const char *font, Problem *problem);
/* Names on standard error, by its line, each letter that would be drawn as a box. */
void lecture_tell_missing_letters(const char *path, const Fonts *fonts, Language language);
/* Likewise each SVG whose words may not be drawn. */
void lecture_tell_undrawn_words(const Lecture *lecture, const char *path, Language language);

/* Names on standard error, by its line, whatever cannot be read from the back of a room at
 * 1024x768. The painter's fonts are open. */
void lecture_tell_crowded_slides(const Lecture *lecture, const char *path, Painter *painter,
                                 Language language);

#endif
