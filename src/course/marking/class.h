/* A class that is being marked. */
#ifndef KADO_CLASS_H
#define KADO_CLASS_H

#include "intake/hand_in.h"
#include "intake/roll.h"
#include "work/starters.h"

typedef struct {
    const Course *course;
    const char *own_course; /* as --course names it; NULL for ours */
    Language language;
    int seed;
    bool sandboxed, with_games;
    Path scratch;
    Path draft, out;   /* the results are made in the first, and then published in the second */
    Path kit, web_kit; /* with --games; the second is empty without the tools for the web */
    const Sanitizers *sanitizers; /* for the exercises */
    const Sanitizers *reporting;  /* for one that has crashed, to find the line */
    Starters starters;
    Corrections corrections;

    Roll roll;
    HandIn *hand_ins; /* by name */
    int count, capacity;
    Tree absent; /* the names in the learning system's sheet that have no hand-in */
} Class;

#define FOR_EACH_HAND_IN(each, class)                                                              \
    for (HandIn * (each) = (class)->hand_ins; (each) < (class)->hand_ins + (class)->count; (each)++)

/* A file among the results, while they are being made. */
static inline Path class_draft(const Class *class, const char *name)
{
    return path_print("%s/%s", class->draft.text, name);
}

/* intake.c: reads a folder or a zip of hand-ins into the scratch folder, and says what it found. */
bool class_take_in(Class *class, const char *path, int depth, Problem *problem);
/* A name that every system's files can have. */
Phrase label_from(const char *name);

/* These take one hand-in, and several can run at once. They fail only if our tools or disk do. */

/* marker.c: does all that follows, and writes its feedback. */
bool class_mark_one(const Class *class, HandIn *hand_in, Problem *problem);
/* answers.c: tries every copy of each exercise, and gives the best. Close the trials afterwards. */
bool class_try_answers(const Class *class, HandIn *hand_in, Trial trials[], Problem *problem);
/* reports.c */
bool class_take_reports(const Class *class, HandIn *hand_in, Problem *problem);
/* programs.c: finds its games, and keeps their sources. */
bool class_find_programs(const Class *class, HandIn *hand_in, Problem *problem);
/* Whether a file is one of a game's assets, and not as its starter has it. */
bool program_has_own_asset(const HandIn *hand_in, const Program *program, int file);
/* changes.c: lines as diff -u gives them, under one that starts with # for each file. The files
 * have been laid out in a folder. The caller frees the result, which is NULL if memory ran out. */
char *class_list_changes(const Class *class, const HandIn *hand_in, const Program *program,
                         const char *laid_out);
/* games.c: builds and runs them. Call the first before any of the second. */
bool class_prepare_games(Class *class, Problem *problem);
bool class_try_games(const Class *class, HandIn *hand_in, Problem *problem);
kado_text game_fate_words(GameFate fate);

/* copying.c: flags the games and reports that are the same as another's. */
void class_flag_copies(const Class *class);

/* points.c */
/* Gives each hand-in its rows of the corrections, and tells of those that fit none. */
bool class_apply_corrections(Class *class, Problem *problem);
double class_points(const Class *class, const HandIn *hand_in, int task);
double class_total(const Class *class, const HandIn *hand_in);
double class_full_marks(const Class *class);
/* To two decimals at most. */
Phrase points_written(double points);

/* sheet.c and page.c */
void class_write_sheet(const Class *class, FILE *stream);
void class_write_page(const Class *class, FILE *stream);

#endif
