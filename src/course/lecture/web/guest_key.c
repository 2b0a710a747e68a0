/* A page has our own exercises, and the keys that its lecture has brought. */
#include "guest_key.h"

#include "built_in.h"
#include "guests.h"
#include "number.h"
#include "weeks.h"

const Key *guest_key(const char *course, const char *exercise, Problem *problem)
{
    Path file = path_print("%s/%s/" GUEST_KEY_FILE, course, exercise);
    Path ours = path_print("%s/%s/" GUEST_OURS_FILE, course, exercise);
    if (platform_path_kind(file.text) == PATH_FILE)
        return key_read(file.text, problem);
    if (!word_names(course, TERM_NAME, 0) && platform_path_kind(ours.text) != PATH_FILE) {
        problem_refuse(problem, "this page lacks the course '%s'. " GUEST_PAGE_EN,
                       "このページにはコース '%s' がありません。" GUEST_PAGE_JA, course);
        return NULL;
    }
    int found = exercise_find(ALL_EXERCISES, exercise, problem);
    return found < 0 ? NULL : key_make(ALL_EXERCISES[found], STUDENTS_SEED, problem);
}
