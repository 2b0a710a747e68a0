/* Reading the names that zips and students give to files. */
#ifndef KADO_NAMES_H
#define KADO_NAMES_H

#include "file.h"

#define DIGITS "0123456789"

enum { REVISION_DIGITS = 2 };

typedef enum {
    C_SOURCE,
    C_HEADER,
    MARKDOWN,
    BUILD_LIST,
    PICTURE,
    DOCUMENT, /* PDF, or a word processor's */
    ZIP,
    OTHER_ARCHIVE,
    OTHER_FILE
} FileKind;

/* In UTF-8, with slashes between its parts and no "." among them. */
Path name_decode(const char *stored);
/* Whether it starts at a root or has a "..". */
bool name_points_outside(const char *name);
/* Whether any part of it is what a system or an editor leaves behind. */
bool name_is_litter(const char *name);
/* Whether any folder above it has this name. */
bool name_is_under(const char *name, const char *folder);

FileKind name_kind(const char *name);
/* A file's name without its folders or extension, in lower case and with - for _. */
Phrase name_stem(const char *name);
/* Whether it is named as an exercise's file is: "01-distance.c". */
bool name_is_numbered(const char *name);
/* Whether it has the word "report", in either language. */
bool name_says_report(const char *name);
/* Takes off the "-2" or " (2)" that marks a later copy, and returns the number, or 0. */
int name_take_revision(Phrase *stem);

/* A file's name without its folders, such a number, or the ".txt" that Notepad adds. */
Phrase name_first_given(const char *name);

/* A name with only its letters and digits, in lower case: "Test, Ann" gives "testann". */
Phrase name_squeezed(const char *name);
/* The same in place, for a text of any length. */
void name_squeeze(char *text);

#endif
