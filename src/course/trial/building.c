#include "building.h"

#include "assembly.h"
#include "c_text.h"
#include "quiz.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define ASSEMBLY_LIMIT (16 * MIB)
#define SHARED_PROGRAM "try-all"

enum { OTHER_ARGUMENTS = 8 };

typedef struct {
    const Workbench *bench;
    Trial *trials;
    Phrase *programs; /* a trial is still in the running while its name here is not empty */
    int count;
    Problem *problem;
} Batch;

static Phrase file_of(const Trial *trial, const char *ending)
{
    const kado_exercise *exercise = trial_exercise(trial);
    return text_print("try-%02d-%s%s", exercise->number, exercise->name, ending);
}

static Path path_of(Batch batch, int index, const char *ending)
{
    return workbench_path(batch.bench, file_of(&batch.trials[index], ending).text);
}

static Batch only(Batch batch, int index)
{
    return (Batch){batch.bench, batch.trials + index, batch.programs + index, 1, batch.problem};
}

static bool is_running(Batch batch, int index)
{
    return batch.programs[index].text[0] != '\0';
}

/* Runs the compiler on the file with this ending of each trial that is still in the running. */
static BuildEnd run_on_all(Batch batch, const char *ending, const char *const rest[], Log *log)
{
    Phrase files[MOST_EXERCISES];
    const char *arguments[MOST_EXERCISES + OTHER_ARGUMENTS] = {NULL};
    int count = 0;
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i)) {
            files[count] = file_of(&batch.trials[i], ending);
            arguments[count] = files[count].text;
            count++;
        }
    if (count == 0)
        return BUILD_DONE;
    while (*rest)
        arguments[count++] = *rest++;
    return workbench_compile(batch.bench, arguments, log, batch.problem);
}

/* The second copy is where the compiler finds the lines that it quotes. */
static bool stage(Batch batch, int index)
{
    const Trial *trial = &batch.trials[index];
    char *text = staging_text(trial_exercise(trial), trial->source);
    Path copy = workbench_path(batch.bench, exercise_file(trial_exercise(trial)).text);
    platform_remove(path_of(batch, index, ".s").text);
    bool staged = text ? tree_write_text(path_of(batch, index, ".c").text, text, batch.problem) &&
                             tree_write_text(copy.text, trial->source, batch.problem)
                       : problem_out_of_memory(batch.problem);
    free(text);
    return staged;
}

static bool compile_alone(Batch one)
{
    BuildEnd end = run_on_all(one, ".c", (const char *[]){"-S", NULL}, &one.trials->log);
    if (end != BUILD_DONE)
        *one.programs = (Phrase){""};
    return end != BUILD_NO_COMPILER;
}

/* A file that the compiler has anything to say of is compiled again, to get a log of its own. */
static bool compile(Batch batch)
{
    if (batch.count == 1)
        return compile_alone(batch);
    Log log = {""};
    if (run_on_all(batch, ".c", (const char *[]){"-S", NULL}, &log) == BUILD_NO_COMPILER)
        return false;
    bool log_is_full = strlen(log.text) == LOG_SIZE - 1;
    for (int i = 0; i < batch.count; i++) {
        Path file = exercise_file(trial_exercise(&batch.trials[i]));
        bool clean = !log_is_full && !strstr(log.text, path_base_name(file.text)) &&
                     platform_path_kind(path_of(batch, i, ".s").text) == PATH_FILE;
        if (!clean && !compile_alone(only(batch, i)))
            return false;
    }
    return true;
}

static bool inspect(Batch batch, int index)
{
    Trial *trial = &batch.trials[index];
    Path path = path_of(batch, index, ".s");
    Bytes bytes;
    if (!file_read(path.text, ASSEMBLY_LIMIT, &bytes, &trial->problem)) {
        text_append(trial->log.text, LOG_SIZE, "error: %s\n", trial->problem.en);
        batch.programs[index] = (Phrase){""};
        return true;
    }
    char *assembly = (char *)bytes.data;
    trial->core_call = assembly_find_core_call(assembly, trial_exercise(trial));
    trial->lacks_function = !assembly_defines(assembly, trial_exercise(trial)->function);
    if (trial->lacks_function)
        batch.programs[index] = (Phrase){""};
    assembly_hide_names(assembly);
    bool written = tree_write(path.text, bytes.data, bytes.size, batch.problem);
    free(bytes.data);
    return written;
}

static BuildEnd link_as(Batch batch, const char *program, Log *log)
{
    Path quiz = workbench_library("quiz"), core = workbench_library("");
    return run_on_all(batch, ".s",
                      (const char *[]){quiz.text, core.text, "-lm", "-o", program, NULL}, log);
}

static bool link_alone(Batch one)
{
    Log log = {""};
    BuildEnd end = link_as(one, one.programs->text, &log);
    text_append(one.trials->log.text, LOG_SIZE, "%s", log.text);
    if (end != BUILD_DONE)
        *one.programs = (Phrase){""};
    return end != BUILD_NO_COMPILER;
}

/* Linking costs as much as compiling, so one program serves all, unless one of them spoils it. */
static bool link_all(Batch batch)
{
    Log log;
    bool shared = batch.count > 1 && link_as(batch, SHARED_PROGRAM, &log) == BUILD_DONE;
    for (int i = 0; i < batch.count; i++)
        if (shared && is_running(batch, i))
            batch.programs[i] = (Phrase){SHARED_PROGRAM};
        else if (!link_alone(only(batch, i)))
            return false;
    return true;
}

static bool inspect_all(Batch batch)
{
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i) && !inspect(batch, i))
            return false;
    return true;
}

static bool build(Batch batch)
{
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i) && !stage(batch, i))
            return false;
    return compile(batch) && inspect_all(batch) && link_all(batch);
}

/* Stands for all that goes into a program, but for the student's own headers. */
static Phrase stamp_of(Batch one)
{
    char *staged = staging_text(trial_exercise(one.trials), one.trials->source);
    Path compiler = workbench_compiler(), core = workbench_library("");
    const char *parts[] = {staged ? staged : "", compiler.text, core.text,
                           one.bench->directory.text, KADO_VERSION};
    uint64_t hash = HASH_START + sizeof(kado_question);
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_bytes(hash, (const uint8_t *)parts[i], strlen(parts[i]) + 1);
    free(staged);
    return text_print("%016llx\n", (unsigned long long)hash);
}

/* A file that is written last of all holds the stamp of a finished program, and then its log. */
static bool build_unless_current(Batch one)
{
    Phrase stamp = stamp_of(one);
    Path record = path_of(one, 0, ".built");
    bool has_headers = c_find(one.trials->source, "\"") > 0;
    Bytes old = {NULL, 0};
    bool current = !has_headers && file_read(record.text, MIB, &old, one.problem) &&
                   strncmp((char *)old.data, stamp.text, strlen(stamp.text)) == 0;
    if (current)
        text_append(one.trials->log.text, LOG_SIZE, "%s", (char *)old.data + strlen(stamp.text));
    free(old.data);
    if (current)
        return inspect_all(one);
    platform_remove(record.text);
    if (!build(one))
        return false;
    Log contents = {""};
    text_append(contents.text, LOG_SIZE, "%s%s", stamp.text, one.trials->log.text);
    return !is_running(one, 0) || tree_write_text(record.text, contents.text, one.problem);
}

bool build_trials(const Workbench *bench, Trial trials[], int count, Phrase programs[],
                  Problem *problem)
{
    for (int i = 0; i < count; i++)
        programs[i] = trials[i].source ? file_of(&trials[i], "") : (Phrase){""};
    Batch batch = {bench, trials, programs, count, problem};
    return count == 1 && trials->source ? build_unless_current(batch) : build(batch);
}
