#include "course.h"

#include "built_in.h"
#include "c_text.h"
#include "course_list.h"
#include "feedback.h"
#include "own_exercise.h"
#include "request.h"
#include "self.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define OUR_COURSE "share/kadobounce/course"

static Path file_of(const char *directory, const char *exercise, const char *name)
{
    return path_print("%s/%s/%s", directory, exercise, name);
}

static bool refuse_unknown(const Course *course, const char *name, Problem *problem)
{
    const char *names[MOST_EXERCISES];
    int count = 0;
    for (; ALL_EXERCISES[count]; count++)
        names[count] = ALL_EXERCISES[count]->name;
    problem_refuse(problem, "'%s' is not one of kado's exercises, and there is no %s",
                   "'%s' は kado の演習ではなく、%s もありません", name,
                   file_of(course->directory.text, name, "exercise.c").text);
    return text_nearest(name, names, count) && problem_suggest(problem, name, names, count);
}

static bool find_key(const Course *course, const char *name, uint64_t seed, Task *task,
                     Problem *problem)
{
    const char *directory = course->directory.text;
    Path source = file_of(directory, name, "exercise.c"), key = file_of(directory, name, "key.txt");
    task->blank = file_of(directory, name, "blank.c");
    if (path_exists(source.text)) {
        task->key = own_exercise_key(source.text, seed, problem);
    } else if (path_exists(key.text) && seed != STUDENTS_SEED) {
        problem_refuse(problem, "this is the students' copy of '%s'; marking needs its exercise.c",
                       "これは '%s' の学生用のコピーです。採点には exercise.c が必要です", name);
    } else if (path_exists(key.text)) {
        task->key = key_read(key.text, problem);
    } else if (built_in_exercise(name)) {
        task->blank = file_of(self_path(OUR_COURSE).text, name, "blank.c");
        task->key = key_make(built_in_exercise(name), seed, problem);
    } else {
        refuse_unknown(course, name, problem);
    }
    return task->key != NULL;
}

static bool add_task(Course *course, Listed listed, uint64_t seed, Problem *problem)
{
    Task *task = &course->tasks[course->count];
    *task = (Task){.week = listed.week, .points = listed.points};
    if (!find_key(course, listed.name, seed, task, problem))
        return false;
    course->count++;
    const kado_exercise *exercise = &task->key->exercise;
    if (strcmp(exercise->name, listed.name) != 0)
        return problem_refuse(problem, "the folder '%s' holds an exercise whose .name is '%s'",
                              "フォルダー '%s' の演習の .name が '%s' になっています", listed.name,
                              exercise->name);
    for (const Task *other = course->tasks; other < task; other++)
        if (other->key->exercise.number == exercise->number)
            return problem_refuse(problem, "'%s' and '%s' both have the .number %d",
                                  "'%s' と '%s' の .number が、どちらも %d です",
                                  other->key->exercise.name, exercise->name, exercise->number);
    return path_exists(task->blank.text) ||
           problem_refuse(problem, "there is no %s", "%s がありません", task->blank.text);
}

bool course_is_term(const char *given)
{
    return given && strcmp(text_folded(given).text, COURSE_TERM) == 0 &&
           !path_exists(path_print("%s/" COURSE_LIST, given).text);
}

bool course_open(Course *course, const char *directory, uint64_t seed, Problem *problem)
{
    course->count = 0;
    course->directory = course_is_term(directory) ? self_path(OUR_COURSE "/" COURSE_TERM)
                        : directory               ? path_print("%s", directory)
                                                  : self_path(OUR_COURSE);
    Path path = path_print("%s/" COURSE_LIST, course->directory.text);
    CourseList list;
    if (!course_list_read(path.text, &list, problem))
        return false;
    for (int i = 0; i < list.count; i++)
        if (!add_task(course, list.exercises[i], seed, problem))
            return problem_locate(problem, path.text, list.exercises[i].line);
    return true;
}

void course_tell_unlisted(const Course *course, Language language)
{
    Tree tree;
    tree_list(course->directory.text, NULL, &tree, IGNORED);
    for (int i = 0; i < tree.count; i++) {
        const char *name = tree.entries[i].name;
        if (strcmp(path_base_name(name), "exercise.c") == 0 &&
            !course_find(course, path_parent(name).text, IGNORED))
            text_say(stderr, language,
                     "kado: %s is left out, since " COURSE_LIST " does not list it\n",
                     "kado: %s は " COURSE_LIST " にないので、使いません\n", name);
    }
    tree_free(&tree);
}

static void drop(Course *course, int index)
{
    key_free(course->tasks[index].key);
    course->count--;
    memmove(&course->tasks[index], &course->tasks[index + 1],
            (size_t)(course->count - index) * sizeof(Task));
}

void course_close(Course *course)
{
    while (course->count > 0)
        drop(course, course->count - 1);
}

void course_keep_due(Course *course, int week)
{
    while (course->count > 0 && course->tasks[course->count - 1].week > week)
        drop(course, course->count - 1);
}

void course_keep_from(Course *course, int week)
{
    while (course->count > 0 && course->tasks[0].week < week)
        drop(course, 0);
}

void course_keep_numbers(Course *course, int first, int last)
{
    for (int i = course->count - 1; i >= 0; i--) {
        int number = course_exercise(course, i)->number;
        if (number < first || number > last)
            drop(course, i);
    }
}

const Task *course_find(const Course *course, const char *word, Problem *problem)
{
    const kado_exercise *list[MOST_EXERCISES + 1] = {NULL};
    for (int i = 0; i < course->count; i++)
        list[i] = course_exercise(course, i);
    int found = exercise_find(list, word, problem);
    if (found >= 0)
        return &course->tasks[found];
    if (word && built_in_exercise(word))
        problem_refuse(
            problem,
            "'%s' is not in this course. To change to the term, which has every exercise: %s update --course term",
            "'%s' は、このコースにありません。すべての演習がある 15 週のコースに切り替えるには: %s update --course term",
            word, self_command().text);
    return NULL;
}

bool course_has_file(const Course *course, const char *name)
{
    for (int i = 0; i < course->count; i++)
        if (strcmp(path_base_name(exercise_file(course_exercise(course, i)).text), name) == 0)
            return true;
    return false;
}

static bool check_blank(const Trial *trial, Problem *problem)
{
    if (trial->outcome == UNWRITTEN)
        return true;
    problem_refuse(problem, "%s should compile and run, and not yet pass. Here is how it went:\n",
                   "%s は、コンパイルして実行でき、まだ合格しない状態にしてください。結果:\n",
                   trial->task->blank.text);
    Note notes[] = {{ENGLISH, "  "}, {JAPANESE, "  "}};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        note_add(&notes[i], feedback_outcome(trial->outcome));
        feedback_add_details(&notes[i], trial);
    }
    return problem_add_text(problem, (kado_text){notes[0].text, notes[1].text});
}

bool course_try_blanks(const Course *course, const Workbench *bench, Problem *problem)
{
    Trial *trials = calloc((size_t)course->count, sizeof *trials);
    if (!trials)
        return problem_out_of_memory(problem);
    for (int i = 0; i < course->count; i++)
        trial_open(&trials[i], &course->tasks[i], course->tasks[i].blank.text);
    bool fine = trials_run(bench, trials, course->count, problem);
    for (int i = 0; i < course->count; i++) {
        fine = fine && check_blank(&trials[i], problem);
        trial_close(&trials[i]);
    }
    free(trials);
    return fine;
}

static bool hand_out_task(const Task *task, const char *directory, Problem *problem)
{
    const char *name = task->key->exercise.name;
    return tree_copy_file(task->blank.text, file_of(directory, name, "blank.c").text, SOURCE_LIMIT,
                          problem) &&
           key_write(task->key, file_of(directory, name, "key.txt").text, problem);
}

bool course_hand_out(const Course *course, const char *directory, Problem *problem)
{
    /* The list is written afresh, since the instructor's may have comments that are not for them.
     */
    char list[MOST_EXERCISES * (LISTED_NAME_SIZE + 16)] = "kadobounce course 1";
    for (int i = 0; i < course->count; i++) {
        const Task *task = &course->tasks[i];
        if (i == 0 || task->week != task[-1].week)
            text_append(list, sizeof list, "\nweek %d", task->week);
        text_append(list, sizeof list, " %s", task->key->exercise.name);
        if (task->key->text && !hand_out_task(task, directory, problem))
            return false;
    }
    text_append(list, sizeof list, "\n");
    return tree_write_text(path_print("%s/" COURSE_LIST, directory).text, list, problem);
}
