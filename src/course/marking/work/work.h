/* Trying what a student wrote. Several hand-ins can be tried at once, and these fail only if our
 * tools or disk do. */
#ifndef KADO_WORK_H
#define KADO_WORK_H

#include "class.h"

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
/* attempt.c: builds and runs one. Its picture and page get this name among the results. */
bool class_try_program(const Class *class, const HandIn *hand_in, Program *program, Path name,
                       Problem *problem);
/* games.c: tries them all. Call the first before any of the second. */
bool class_prepare_games(Class *class, Problem *problem);
bool class_try_games(const Class *class, HandIn *hand_in, Problem *problem);

/* copying.c: once all are tried, flags the games and reports that are the same as another's. */
void class_flag_copies(const Class *class);

#endif
