/* Reading course.txt:
 *
 *     kadobounce course 2
 *     week 1  wall euler=3   # euler earns 3 points, and wall 1
 */
#ifndef KADO_COURSE_LIST_H
#define KADO_COURSE_LIST_H

#include "problem.h"
#include "quiz.h"

enum { LISTED_NAME_SIZE = 64 };

typedef struct {
    char name[LISTED_NAME_SIZE];
    int week, points, line;
} Listed;

typedef struct {
    Listed exercises[MOST_EXERCISES]; /* by week, and then as they are written */
    int count;
} CourseList;

bool course_list_read(const char *path, CourseList *list, Problem *problem);

#endif
