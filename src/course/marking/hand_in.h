/* One student's hand-in: the files that are kept from it, and then its marks. */
#ifndef KADO_HAND_IN_H
#define KADO_HAND_IN_H

#include "bundle.h"
#include "course.h"

#define PICTURE_LIMIT (16 * MIB)

typedef struct {
    Outcome outcome;
    int mistake; /* 0 if none is known */
    bool earns_mark;
} Result;

typedef struct {
    Phrase name, id;
    Language language;
    Phrase flags; /* what the instructor should know, in that language */

    /* The files are stored by number, so that no name of a student's ever reaches the disk. */
    Path store;
    Tree files;
    int entries, failures; /* so far */
    size_t unpacked;
    bool is_refused; /* for being over a limit */

    Phrase label; /* for its files among the results; no other hand-in has the same */
    Result results[MOST_EXERCISES];
    int total;
    Path screenshot; /* among the results; empty if it has none */
    char *write_up;  /* NULL if it has none */
} HandIn;

/* Keeps the bundle's entry under this name if marking needs it, and unpacks it if it is a zip.
 * Whatever is wrong with it becomes a flag: this fails only if our own disk does. */
bool hand_in_take(HandIn *hand_in, Bundle *bundle, const char *name, Problem *problem);
Path hand_in_stored(const HandIn *hand_in, int file);

/* Both formats have the same conversions in the same order. */
void hand_in_flag(HandIn *hand_in, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);

#endif
