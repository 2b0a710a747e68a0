/* One student's hand-in: the files that are kept from it, and then its marks. */
#ifndef KADO_HAND_IN_H
#define KADO_HAND_IN_H

#include "bundle.h"
#include "course.h"
#include "grades/corrections.h"
#include "hand_in_limits.h"
#include "sender.h"

enum { NO_FILE = -1, MOST_REPORTS = 4, MOST_PROGRAMS = 8, MOST_PROGRAM_FILES = 64 };
enum { NAME_WIDTH = 120, LABEL_WIDTH = 50 }; /* in characters, as they are shown */
enum { FLAGS_SIZE = 4096, MOST_FLAGS = 100 };

typedef struct {
    Outcome outcome;
    int mistake; /* 0 if none is known */
    bool earns_mark;
    int file; /* the one that was marked; or NO_FILE */
} Result;

/* Stands for what a student has added to a starter, in whatever order. */
typedef struct {
    uint64_t sum;
    int count; /* of statements or lines */
} Print;

typedef struct {
    int file;
    char *text, *html; /* of Markdown; the second is NULL if it cannot be rendered */
    Path link;         /* of any other kind, among the results */
    Print print;
} Report;

/* From the best to the worst, after the first. */
typedef enum { GAME_NONE, GAME_RUNS, GAME_CRASHES, GAME_DOES_NOT_BUILD } GameFate;

typedef struct {
    const char *keyword; /* for marks.csv, in either language, since formulas look for it */
    const char *style;   /* in page.css */
    kado_text words;
} FateNames;
extern const FateNames GAME_FATES[];

/* A game, or a plain SDL program. */
typedef struct {
    Phrase name;
    Path folder;         /* in the hand-in, with its final slash; its assets/ is there */
    Path starter_folder; /* of the starter that it was made from; or empty */
    int files[MOST_PROGRAM_FILES], file_count, source_count; /* sources, then what they include */
    bool is_plain;
    bool is_listed; /* by a CMakeLists.txt; or else its files are our guess */
    bool is_changed;
    Print print;

    /* With --games. The paths are among the results, and any of these may be empty or NULL. */
    GameFate fate;
    Path picture, page;
    char *remarks, *changes;
} Program;

/* What the instructor should know of a hand-in. */
typedef struct {
    char text[FLAGS_SIZE];
    const char *kinds[MOST_FLAGS]; /* the English format of each */
    int count;
} Flags;

typedef struct {
    Sender sender;
    uint64_t key;    /* stands for the sender, with nothing cut short */
    Phrase name;     /* as it is shown */
    Phrase reply_to; /* Canvas's name for a file that can carry the feedback; or empty */
    Language language;
    Flags flags; /* in that language */

    /* The files are stored by number, since a student's names may be impossible on this disk. */
    Path store;
    Tree files;
    int entries, failures; /* so far */
    size_t unpacked, extras;
    bool is_refused; /* for being over a limit */

    Phrase label; /* for its files among the results; no other hand-in has the same */
    Result results[MOST_EXERCISES];
    Amendments amendments;
    Path screenshot; /* the one that was handed in, among the results; or empty */
    Report *reports;
    Program *programs;
    int report_count, program_count;
    GameFate game;
    bool is_unreached; /* by feedback.zip */
} HandIn;

/* Keeps the bundle's entry under this name if marking needs it, and unpacks it if it is a zip.
 * Whatever is wrong with it becomes a flag: this fails only if our own disk does. */
bool hand_in_take(HandIn *hand_in, Bundle *bundle, const char *name, Problem *problem);
void hand_in_free(HandIn *hand_in);

Path hand_in_stored(const HandIn *hand_in, int file);
static inline const char *hand_in_name(const HandIn *hand_in, int file)
{
    return hand_in->files.entries[file].name;
}
/* The caller frees it. NULL if it is no text of the size of a source. */
char *hand_in_text(const HandIn *hand_in, int file);
/* Copies a file, with code turned into UTF-8. It does nothing if the disk cannot take that name. */
void hand_in_lay_out(const HandIn *hand_in, int file, const char *path);

/* A name that every system's files can have. */
Phrase label_from(const char *name);

/* Both formats are literals, with the same conversions in the same order. Past three flags of one
 * kind the rest are only "...", so that they cannot crowd out those of another. */
void hand_in_flag(HandIn *hand_in, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);

#endif
