/* The one reader of lines and words, which every text format uses. docs/files.md says what it
 * forgives. rows.h adds what a grid needs.
 *
 *     Lines lines = lines_of(text, path, problem);
 *     bool fine = lines_header(&lines, "course", 1);
 *     while (fine && lines_next(&lines))
 *         fine = read_week(&lines);
 *     return fine || lines_blame(&lines);
 */
#ifndef KADO_LINES_H
#define KADO_LINES_H

#include "problem.h"

typedef struct {
    const char *path;
    Problem *problem;
    int number;  /* of the current line, from 1 */
    int version; /* of the format, once the header has been read */
    char *start; /* of the current line */
    char *rest;  /* the part of it that has not been taken, with any spaces in front */
    char *unread;
    bool has_margin; /* a spreadsheet saved it with semicolons and an empty first column */
} Lines;

/* The text is what text_file_read() gives. It is cut up in place, so the strings that the reader
 * returns last as long as the text does. */
Lines lines_of(char *text, const char *path, Problem *problem);

/* Moves to the next line that is neither blank nor a comment, and returns false if there is none.
 * A comment line begins with # or ;. A spreadsheet's cells become words. */
bool lines_next(Lines *lines);
/* Drops a comment from the end of the current line. Do not call it on a line of free text, in which
 * # and ; are ordinary characters. Returns how many bytes are left outside quoted values. */
size_t lines_cut_comment(Lines *lines);
/* Reads the first line, "kadobounce KIND N". It refuses another kind, and a version over `newest`.
 */
bool lines_header(Lines *lines, const char *kind, int newest);

/* Takes the next word, in lower case and half width. It is empty at the end of the line. */
Phrase lines_word(Lines *lines);
/* Takes the next word only if it is this one. */
bool lines_take(Lines *lines, const char *word);
/* Takes the rest of the line as it was typed, without the spaces around it. */
const char *lines_rest(Lines *lines);

/* Refuses the word that was found, and says what should be there. Returns false. */
bool lines_expected(const Lines *lines, kado_text what, Phrase found);
/* Refuses anything that is left on the line. */
bool lines_finish(Lines *lines);
/* Puts "file:line: " in front of the problem. Returns false. */
bool lines_blame(const Lines *lines);

#endif
