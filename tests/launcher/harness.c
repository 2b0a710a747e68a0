#include "harness.h"

#include "child.h"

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

const char *report_on(const Exercise *exercise)
{
    static char report[PRINTED_SIZE];
    const char *start =
        strstr(printed, text_print("] %2d %s ", exercise->number, exercise->name).text);
    const char *end = start ? strstr(start, "\n[") : NULL;
    snprintf(report, sizeof report, "%.*s", end ? (int)(end - start) : 0, end ? start : "");
    return report;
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

Path exercise_path(const char *folder, const Exercise *exercise)
{
    return path_print("%s/exercises/%02d-%s.c", folder, exercise->number, exercise->name);
}

void write_changed_answer(const char *folder, const Exercise *exercise, const char *from,
                          const char *to)
{
    Path target = exercise_path(folder, exercise);
    const char *model =
        read_text(path_print("%s/answers/%s", SAMPLES, path_base_name(target.text)).text);
    const char *at = strstr(model, from);
    if (!at) {
        fail_msg("the model answer to %s has no '%s'", exercise->name, from);
        return;
    }
    char changed[4 * PHRASE_SIZE] = "";
    text_append(changed, sizeof changed, "%.*s%s%s", (int)(at - model), model, to,
                at + strlen(from));
    write_text(target.text, changed);
}

void write_model_answers(const char *folder)
{
    for (int i = 0; i < EXERCISE_COUNT; i++)
        write_changed_answer(folder, EXERCISES[i], "", "");
}
