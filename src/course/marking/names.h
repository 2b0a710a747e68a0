/* Reading the names that learning systems, zips and students give to files. */
#ifndef KADO_NAMES_H
#define KADO_NAMES_H

#include "file.h"

/* Whose a file is, as the first part of its name tells. */
typedef struct {
    Phrase name;
    Phrase id; /* the learning system's; empty if the name is all that there is */
    bool is_late;
    Path file; /* the rest, as the student named it */
} Sender;

typedef enum { C_SOURCE, C_HEADER, MARKDOWN, PICTURE, ZIP, OTHER_ARCHIVE, OTHER_FILE } FileKind;

/* In UTF-8, with slashes between its parts and no "." among them. */
Path name_decode(const char *stored);
/* Whether it starts at a root or has a "..". */
bool name_points_outside(const char *name);
/* Whether any part of it is a build, or what a system or an editor leaves behind. */
bool name_is_clutter(const char *name);

FileKind name_kind(const char *name);
Sender name_sender(const char *name, bool is_folder);

/* A file's name without its folders or extension, in lower case and with - for _. */
Phrase name_stem(const char *name);
/* Takes off the "-2" or " (2)" that marks a later copy, and returns the number, or 0. */
int name_take_revision(Phrase *stem);

#endif
