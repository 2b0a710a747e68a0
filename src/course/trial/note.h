/* Words for a student, gathered in one language, on their way to a terminal, a file or JSON. */
#ifndef KADO_NOTE_H
#define KADO_NOTE_H

#include "text.h"

enum { NOTE_SIZE = 16384 };

typedef struct {
    Language language;
    const char *indent; /* of each line */
    char text[NOTE_SIZE];
} Note;

/* Adds a line. Both formats have the same conversions in the same order. */
void note_say(Note *note, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
void note_add(Note *note, kado_text text);
/* Adds the first line of what a program has printed, set further in, cut to a width and made plain.
 */
void note_quote(Note *note, const char *printed, int width);
/* Adds the start of a build's log, without the tools' own remarks, and with the folder's path left
 * off the names of files. */
void note_quote_log(Note *note, const char *log, const char *folder, int most_lines);
/* The same, straight to standard error. */
void note_print_log(const char *log, const char *folder, int most_lines);

/* Without the folder's path, which may be NULL, or a "./" in front. */
const char *text_past_folder(const char *text, const char *folder);
/* Up to a line's end or so many characters, as valid UTF-8 with no control characters, which a
 * terminal would obey. */
Phrase text_made_plain(const char *text, int width);

#endif
