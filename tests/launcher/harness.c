#include "harness.h"

#include "child.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE_SECONDS 120.0

char printed[PRINTED_SIZE];

int run_program(const char *const arguments[])
{
    ChildEnd end = child_run((Child){arguments, printed, PRINTED_SIZE, PATIENCE_SECONDS});
    if (end.fate != CHILD_EXITED)
        fail_msg("%s did not exit by itself:\n%s", arguments[0], printed);
    return end.code;
}

void check_holds(const char *text, const char *words, bool wanted, const char *file, int line)
{
    if ((strstr(text, words) != NULL) != wanted) {
        fprintf(stderr, "'%s' should %sbe in:\n%s\n", words, wanted ? "" : "not ", text);
        _fail(file, line);
    }
}

const char *report_on(const char *exercise)
{
    static char report[PRINTED_SIZE];
    const char *start = strstr(
        printed, text_print("] %2d %s ", built_in_exercise(exercise)->number, exercise).text);
    const char *end = start ? strstr(start, "\n[") : NULL;
    snprintf(report, sizeof report, "%.*s", end ? (int)(end - start) : 0, end ? start : "");
    return report;
}

int exercise_count(void)
{
    int count = 0;
    while (BUILT_IN_EXERCISES[count])
        count++;
    return count;
}

Phrase tally(int passed)
{
    return text_print(" %d of %d pass", passed, exercise_count());
}

void write_new(const char *path, const char *text)
{
    Problem problem;
    if (!tree_write_text(path, text, &problem))
        fail_msg("%s", problem.en);
}

void enter_scratch(const char *name)
{
    Path folder = path_print("%s/%s", SCRATCH, name);
    assert_int_equal(RUN("cmake", "-E", "remove_directory", folder.text), 0);
    assert_int_equal(RUN("cmake", "-E", "make_directory", folder.text), 0);
    assert_int_equal(chdir(folder.text), 0);
}

const char *read_text(const char *path)
{
    static Bytes last;
    free(last.data);
    last.data = NULL;
    Problem problem;
    if (!file_read(path, MIB, &last, &problem))
        fail_msg("%s", problem.en);
    return (const char *)last.data;
}

Path exercise_path(const char *folder, const char *exercise)
{
    return path_print("%s/exercises/%02d-%s.c", folder, built_in_exercise(exercise)->number,
                      exercise);
}

void write_changed(const char *target, const char *original, const char *from, const char *to)
{
    const char *text = read_text(original), *at = strstr(text, from);
    if (!at) {
        fail_msg("%s has no '%s'", original, from);
        return;
    }
    char changed[8 * PHRASE_SIZE] = "";
    text_append(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    write_new(target, changed);
}

Path model_answer(const char *exercise)
{
    return path_print("%s/answers/%s", SAMPLES, path_base_name(exercise_path("", exercise).text));
}

void write_changed_answer(const char *folder, const char *exercise, const char *from,
                          const char *to)
{
    write_changed(exercise_path(folder, exercise).text, model_answer(exercise).text, from, to);
}

void write_model_answers(const char *folder)
{
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        write_changed_answer(folder, BUILT_IN_EXERCISES[i]->name, "", "");
}
