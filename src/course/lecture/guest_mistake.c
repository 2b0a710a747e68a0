#include "guests.h"

#include "course.h"
#include "viewer.h"

#include <stdlib.h>
#include <string.h>

typedef struct OpenCourse {
    Path name;
    Course course;
    ShownMistake *shown[MOST_EXERCISES][KADO_MAX_MISTAKES + 1];
    struct OpenCourse *next;
} OpenCourse;

static OpenCourse *open_course(const char *name, Problem *problem)
{
    static OpenCourse *first;
    for (OpenCourse *each = first; each; each = each->next)
        if (strcmp(each->name.text, name) == 0)
            return each;
    OpenCourse *opened = calloc(1, sizeof(OpenCourse));
    if (!opened) {
        problem_out_of_memory(problem);
        return NULL;
    }
    if (!course_open(&opened->course, name, STUDENTS_SEED, problem)) {
        course_close(&opened->course);
        free(opened);
        return NULL;
    }
    opened->name = path_print("%s", name);
    opened->next = first;
    first = opened;
    return opened;
}

Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem)
{
    OpenCourse *opened = open_course(course, problem);
    const Task *task = opened ? course_find(&opened->course, exercise, problem) : NULL;
    if (!task)
        return (Guest){NULL};
    int count = exercise_mistake_count(&task->key->exercise);
    if (mistake > count) {
        problem_refuse(problem, "'%s' has %d known mistakes",
                       "'%s' に登録されている誤答は %d 個です", exercise, count);
        return (Guest){NULL};
    }
    ShownMistake **shown = &opened->shown[task - opened->course.tasks][mistake];
    *shown = *shown ? *shown : malloc(sizeof(ShownMistake));
    if (!*shown) {
        problem_out_of_memory(problem);
        return (Guest){NULL};
    }
    viewer_open_mistake(*shown, task->key, mistake);
    return (Guest){&(*shown)->program, viewer_turn_to};
}
