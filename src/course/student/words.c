#include "words.h"

#include "built_in.h"

static bool is_inside_a_folder(void)
{
    Folder folder;
    return folder_find(NULL, &folder, IGNORED);
}

Words words_take(Request *request)
{
    const char *first = request_take_word(request);
    const char *second = request_take_word(request);
    if (!first || folder_is_marked(first))
        return (Words){first, second};
    if (second)
        return folder_is_marked(second) || built_in_exercise(first) ? (Words){second, first}
                                                                    : (Words){first, second};
    bool is_folder = !is_inside_a_folder() && platform_path_kind(first) == PATH_FOLDER;
    return is_folder ? (Words){first, NULL} : (Words){NULL, first};
}

const Task *words_find_task(Words words, const char *given, Course *course, Problem *problem)
{
    Folder folder;
    course->count = 0;
    bool is_open = given || (!words.folder && !is_inside_a_folder())
                       ? course_open(course, given ? given : COURSE_TERM, STUDENTS_SEED, problem)
                       : folder_find(words.folder, &folder, problem) &&
                             folder_open_course(&folder, course, problem);
    return is_open ? course_find(course, words.name, problem) : NULL;
}

bool words_find_folder(Words words, Folder *folder, Problem *problem)
{
    if (folder_find(words.folder, folder, problem))
        return true;
    /* Outside any folder, a lone word that is no exercise of ours was meant to be one. */
    if (!words.folder && words.name && !built_in_exercise(words.name))
        folder_find(words.name, folder, problem);
    return false;
}
