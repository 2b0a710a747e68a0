#include "own_exercise.h"

#include "c_text.h"
#include "note.h"
#include "text_file.h"
#include "tree.h"
#include "verdict.h"
#include "workbench.h"

#include <math.h>
#include <stdlib.h>

enum { COMPILER_LINES = 30 };

/* It goes through our reader, so that it may be saved as a student's file may. */
static bool stage(const Workbench *bench, const char *path, Problem *problem)
{
    char *source = text_file_read(path, SOURCE_LIMIT, problem);
    bool staged =
        source && tree_write_text(workbench_path(bench, "exercise.c").text, source, problem);
    free(source);
    return staged;
}

static bool build(const Workbench *bench, Problem *problem)
{
    static const char *const LAYERS[] = {"key_writer", "exercises", "text", "platform", ""};
    static const char *const OTHERS[] = {KADO_LINK_OPTIONS "-lm", "-o", "writer"};
    Path libraries[COUNT_OF(LAYERS)], above = path_parent(bench->headers.text);
    const char *arguments[COUNT_OF(LAYERS) + COUNT_OF(OTHERS) + 4] = {"-iquote", above.text,
                                                                      "exercise.c"};
    int count = 3;
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        libraries[i] = workbench_library(LAYERS[i]);
        arguments[count++] = libraries[i].text;
    }
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        arguments[count++] = OTHERS[i];
    Log log;
    BuildEnd end = workbench_compile(bench, arguments, &log, problem);
    if (end != BUILD_FAILED)
        return end == BUILD_DONE;
    note_print_log(log.text, NULL, COMPILER_LINES);
    return problem_refuse(problem, "it does not compile", "コンパイルできません");
}

static bool write_key(const Workbench *bench, uint64_t seed, Problem *problem)
{
    Path program = workbench_path(bench, "writer");
    Phrase number = text_print("%llu", (unsigned long long)seed), en, ja = {""};
    Log log;
    ChildEnd end = workbench_run(
        bench, (const char *[]){program.text, number.text, "key.txt", NULL}, NULL, &log);
    if (child_succeeded(end))
        return true;
    if (end.fate != CHILD_EXITED || end.code != EXIT_BAD_INPUT)
        return problem_refuse(problem, "it crashes, or never returns",
                              "異常終了するか、終わりません");
    const char *rest = text_split(log.text, '\n', &en);
    if (rest)
        text_split(rest, '\n', &ja);
    return problem_add_text(problem_begin(problem, EXIT_BAD_INPUT), (kado_text){en.text, ja.text});
}

static bool check_answers(const Key *key, uint64_t seed, Problem *problem)
{
    kado_value_type type = key->exercise.output;
    for (int i = 0; i < CASE_COUNT; i++)
        if (!isfinite(value_gap(type, key->answers[RIGHT][i], (kado_value){0})))
            return problem_refuse(
                problem,
                "its model answer is not a number in some case; leave that out by .is_fair",
                "模範解答が数にならないケースがあります。.is_fair で除いてください");
    /* It is in the students' cases that a mistake must show. */
    for (int mistake = 1;
         seed == STUDENTS_SEED && mistake <= exercise_mistake_count(&key->exercise); mistake++)
        if (verdict_on(key, key->answers[mistake]).wrong_count == 0)
            return problem_refuse(problem, "its mistake %d gives the right answer in every case",
                                  "誤答 %d が、すべてのケースで正解と同じです", mistake);
    return true;
}

Key *own_exercise_key(const char *path, uint64_t seed, Problem *problem)
{
    Workbench bench = {.headers = path_parent(platform_full_path(path).text)};
    if (!tree_make_temporary(&bench.directory, problem))
        return NULL;
    bool written =
        stage(&bench, path, problem) && build(&bench, problem) && write_key(&bench, seed, problem);
    Key *key = written ? key_read(workbench_path(&bench, "key.txt").text, problem) : NULL;
    tree_remove(bench.directory.text);
    if (key && check_answers(key, seed, problem))
        return key;
    key_free(key);
    Path place = path_print("%s: ", path);
    problem_put_before(problem, (kado_text){place.text, place.text});
    return NULL;
}
