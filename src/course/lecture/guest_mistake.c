#include "guests.h"

#include "guest_key.h"
#include "viewer.h"

#include <stdlib.h>
#include <string.h>

typedef struct Asked {
    Path course, exercise;
    const Key *key;
    ShownMistake shown[KADO_MAX_MISTAKES + 1];
    struct Asked *next;
} Asked;

static Asked *ask_for(const char *course, const char *exercise, Problem *problem)
{
    static Asked *first;
    for (Asked *each = first; each; each = each->next)
        if (strcmp(each->course.text, course) == 0 && strcmp(each->exercise.text, exercise) == 0)
            return each;
    const Key *key = guest_key(course, exercise, problem);
    Asked *asked = key ? malloc(sizeof(Asked)) : NULL;
    if (key && !asked)
        problem_out_of_memory(problem);
    if (!asked)
        return NULL;
    *asked = (Asked){path_print("%s", course), path_print("%s", exercise), key, .next = first};
    first = asked;
    return asked;
}

Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem)
{
    Asked *asked = ask_for(course, exercise, problem);
    if (!asked || !exercise_has_mistake(&asked->key->exercise, mistake, problem))
        return (Guest){NULL};
    viewer_open_mistake(&asked->shown[mistake], asked->key, mistake);
    return (Guest){&asked->shown[mistake].program, viewer_turn_to};
}
