/* A course: which exercises are set, and in which week.
 *
 * It is a folder with course.txt, which lists them. A name there is one of Kadobounce's own, or has
 * a folder beside the list with blank.c and either exercise.c (the instructor's copy) or key.txt
 * (the students'). */
#ifndef KADO_COURSE_H
#define KADO_COURSE_H

#include "look.h"
#include "quiz.h"
#include "trial.h"

#define COURSE_LIST "course.txt"
#define COURSE_TERM "term"

typedef struct {
    Path directory;
    Task tasks[MOST_EXERCISES]; /* in the order in which they are to be done */
    int count;
} Course;

static inline const kado_exercise *course_exercise(const Course *course, int index)
{
    return &course->tasks[index].key->exercise;
}

/* Whether --course names Kadobounce's fifteen weeks. An instructor's own course in a folder called
 * "term" comes first. */
bool course_is_term(const char *given);

/* NULL is Kadobounce's six weeks, and COURSE_TERM its fifteen. Call course_close() afterwards,
 * whether it succeeds or not. */
bool course_open(Course *course, const char *directory, uint64_t seed, Problem *problem);
void course_close(Course *course);

/* Tells on standard error of each exercise in its folder that the list does not name. */
void course_tell_unlisted(const Course *course, Language language);

/* These leave some of its exercises out. */
void course_keep_due(Course *course, int week);
void course_keep_from(Course *course, int week);
void course_keep_numbers(Course *course, int first, int last);

/* The exercise with this name, number, function or file. NULL, with a problem. */
const Task *course_find(const Course *course, const char *word, Problem *problem);
/* Whether a name, such as "01-distance.c", is that of one of its exercises' files. */
bool course_has_file(const Course *course, const char *name);

/* Refuses a course with a blank that does not compile and run, or that already passes. */
bool course_try_blanks(const Course *course, const Workbench *bench, Problem *problem);
/* Writes the copy that students get, which has no solutions. */
bool course_hand_out(const Course *course, const char *directory, Problem *problem);

#endif
