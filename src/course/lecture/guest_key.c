/* A course's keys, for which an instructor's own exercises are compiled. */
#include "guest_key.h"

#include "course.h"
#include "guests.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

typedef struct OpenCourse {
    Path name;
    Course course;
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

const Key *guest_key(const char *course, const char *exercise, Problem *problem)
{
    OpenCourse *opened = open_course(course, problem);
    const Task *task = opened ? course_find(&opened->course, exercise, problem) : NULL;
    return task ? task->key : NULL;
}

const char *guest_write_key(const char *course, const char *exercise, const char *path,
                            Problem *problem)
{
    const Key *key = guest_key(course, exercise, problem);
    if (!key || !(key->text ? key_write(key, path, problem) : tree_write_text(path, "", problem)))
        return NULL;
    return key->text ? GUEST_KEY_FILE : GUEST_OURS_FILE;
}
