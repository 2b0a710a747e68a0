#include "building.h"

#include "c_text.h"
#include "quiz.h"
#include "symbols.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define ASSEMBLY_LIMIT (16 * MIB)
#define LISTING_SIZE MIB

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

static void drop(Batch batch, int index)
{
    batch.programs[index] = (Phrase){""};
}

typedef struct {
    Phrase files[MOST_EXERCISES];
    const char *words[MOST_EXERCISES + OTHER_ARGUMENTS]; /* ends with NULL */
    int count;
} Arguments;

/* The file with this ending, of each trial that is still in the running. */
static void list_files(Batch batch, const char *ending, Arguments *arguments)
{
    *arguments = (Arguments){.count = 0};
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i)) {
            arguments->files[i] = file_of(&batch.trials[i], ending);
            arguments->words[arguments->count++] = arguments->files[i].text;
        }
}

static BuildEnd run_on_all(Batch batch, const char *ending, const char *const rest[], Log *log)
{
    Arguments arguments;
    list_files(batch, ending, &arguments);
    if (arguments.count == 0)
        return BUILD_DONE;
    while (*rest)
        arguments.words[arguments.count++] = *rest++;
    return workbench_compile(batch.bench, arguments.words, log, batch.problem);
}

static bool stage(Batch batch, int index)
{
    const Trial *trial = &batch.trials[index];
    platform_remove(path_of(batch, index, ".s").text);
    platform_remove(path_of(batch, index, ".o").text);
    return staging_write(trial_exercise(trial), trial->source, batch.bench->directory.text,
                         file_of(trial, ".c").text, batch.problem);
}

/* Whatever the compiler says goes into the trial's own log, and a failure puts it out. */
static bool run_on_one(Batch one, const char *ending, const char *const rest[])
{
    Log log = {""};
    BuildEnd end = run_on_all(one, ending, rest, &log);
    text_append(one.trials->log.text, LOG_SIZE, "%s", log.text);
    if (end != BUILD_DONE)
        drop(one, 0);
    return end != BUILD_NO_COMPILER;
}

/* Makes a file with one ending from each with another. A file that the compiler has anything to say
 * of is done again, to get a log of its own. */
static bool translate(Batch batch, const char *from, const char *option, const char *to)
{
    const char *const rest[] = {option, NULL};
    if (batch.count == 1)
        return run_on_one(batch, from, rest);
    Log log = {""};
    if (run_on_all(batch, from, rest, &log) == BUILD_NO_COMPILER)
        return false;
    bool is_cut_short = strlen(log.text) == LOG_SIZE - 1 || strstr(log.text, STOPPED_IN_LOG);
    for (int i = 0; i < batch.count; i++) {
        Path file = exercise_file(trial_exercise(&batch.trials[i]));
        bool clean = !is_cut_short && !strstr(log.text, path_base_name(file.text)) &&
                     path_is_file(path_of(batch, i, to).text);
        if (!clean && !run_on_one(only(batch, i), from, rest))
            return false;
    }
    return true;
}

static bool hide_names(Batch batch, int index)
{
    Trial *trial = &batch.trials[index];
    Path path = path_of(batch, index, ".s");
    Bytes bytes;
    if (!file_read(path.text, ASSEMBLY_LIMIT, &bytes, &trial->problem)) {
        text_append(trial->log.text, LOG_SIZE, "error: %s\n", trial->problem.en);
        drop(batch, index);
        return true;
    }
    symbols_hide((char *)bytes.data);
    bool written = tree_write(path.text, bytes.data, bytes.size, batch.problem);
    free(bytes.data);
    return written;
}

/* A file that is to share a program goes by way of assembly, where its names are hidden. */
static bool compile_hidden(Batch batch)
{
    if (!translate(batch, ".c", "-S", ".s"))
        return false;
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i) && !hide_names(batch, i))
            return false;
    return translate(batch, ".s", "-c", ".o");
}

static void take_symbols(Batch batch, int index, const char *listing)
{
    Trial *trial = &batch.trials[index];
    Symbols symbols = symbols_read(listing, file_of(trial, ".o").text, trial_exercise(trial));
    trial->core_call = symbols.core_call;
    trial->lacks_function = !symbols.has_function;
    trial->shares_program = batch.count > 1 && !symbols.has_public;
    if (trial->lacks_function)
        drop(batch, index);
}

static bool inspect(Batch batch)
{
    Arguments objects;
    list_files(batch, ".o", &objects);
    if (objects.count == 0)
        return true;
    char *listing = malloc(LISTING_SIZE);
    if (!listing)
        return problem_out_of_memory(batch.problem);
    BuildEnd end =
        workbench_list_symbols(batch.bench, objects.words, listing, LISTING_SIZE, batch.problem);
    bool inspected = end != BUILD_NO_COMPILER;
    for (int i = 0; inspected && i < batch.count; i++) {
        if (!is_running(batch, i))
            continue;
        if (end == BUILD_DONE) {
            take_symbols(batch, i, listing);
        } else if (batch.count > 1) {
            inspected = inspect(only(batch, i));
        } else {
            text_append(batch.trials->log.text, LOG_SIZE, "error: nm cannot list its names\n");
            drop(batch, 0);
        }
    }
    free(listing);
    return inspected;
}

#define LINK_AS(program)                                                                           \
    ((const char *[]){workbench_library("quiz").text, workbench_library("").text, "-lm", "-o",     \
                      program, NULL})

bool build_alone(const Workbench *bench, Trial *trial, Phrase *program, Problem *problem)
{
    *program = file_of(trial, "");
    trial->shares_program = false;
    return run_on_one((Batch){bench, trial, program, 1, problem}, ".o", LINK_AS(program->text));
}

/* Linking costs as much as compiling, so one program serves all that keep to themselves, unless
 * one of them spoils it. */
static bool link_all(Batch batch)
{
    static const Phrase SHARED = {"try-all"};
    Phrase sharing[MOST_EXERCISES];
    for (int i = 0; i < batch.count; i++)
        sharing[i] = is_running(batch, i) && batch.trials[i].shares_program ? SHARED : (Phrase){""};
    Log log;
    Batch sharers = {batch.bench, batch.trials, sharing, batch.count, batch.problem};
    bool linked = run_on_all(sharers, ".o", LINK_AS(SHARED.text), &log) == BUILD_DONE;
    for (int i = 0; i < batch.count; i++)
        if (linked && is_running(sharers, i))
            batch.programs[i] = SHARED;
        else if (is_running(batch, i) &&
                 !build_alone(batch.bench, &batch.trials[i], &batch.programs[i], batch.problem))
            return false;
    return true;
}

static bool build(Batch batch)
{
    for (int i = 0; i < batch.count; i++)
        if (is_running(batch, i) && !stage(batch, i))
            return false;
    return (batch.count == 1 ? translate(batch, ".c", "-c", ".o") : compile_hidden(batch)) &&
           inspect(batch) && link_all(batch);
}

/* Stands for all that goes into a program, but for the student's own headers. */
static Phrase stamp_of(Batch one)
{
    const Sanitizers *sanitizers = one.bench->sanitizers;
    Path compiler = workbench_compiler(), core = workbench_library("");
    const char *parts[] = {one.trials->source,
                           sanitizers ? sanitizers->compiling : "",
                           compiler.text,
                           core.text,
                           one.bench->directory.text,
                           KADO_VERSION};
    uint64_t hash = HASH_START + sizeof(kado_question);
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_bytes(hash, (const uint8_t *)parts[i], strlen(parts[i]) + 1);
    return text_print("%016llx\n", (unsigned long long)hash);
}

/* A file that is written last of all holds the stamp of a finished build, and then its log. If the
 * stamp is this build's, the log is taken up again. Otherwise the file is removed. */
static bool is_current(Batch one)
{
    Phrase stamp = stamp_of(one);
    Path record = path_of(one, 0, ".built");
    bool has_headers = c_find(one.trials->source, "\"") > 0;
    char *old = (char *)file_bytes(record.text, MIB).data;
    bool current = !has_headers && path_is_file(path_of(one, 0, ".o").text) && old &&
                   text_starts_with(old, stamp.text);
    if (current)
        text_append(one.trials->log.text, LOG_SIZE, "%s", old + strlen(stamp.text));
    else
        platform_remove(record.text);
    free(old);
    return current;
}

static bool record_build(Batch one, const char *log)
{
    Log contents = {""};
    text_append(contents.text, LOG_SIZE, "%s%s", stamp_of(one).text, log);
    return !is_running(one, 0) ||
           tree_write_text(path_of(one, 0, ".built").text, contents.text, one.problem);
}

bool build_hidden_object(const Workbench *bench, Trial *trial, Phrase *object, Problem *problem)
{
    *object = file_of(trial, ".o");
    Batch one = {bench, trial, object, 1, problem};
    return is_current(one) || (stage(one, 0) && compile_hidden(one) && record_build(one, ""));
}

bool build_trials(const Workbench *bench, Trial trials[], int count, Phrase programs[],
                  Problem *problem)
{
    for (int i = 0; i < count; i++)
        programs[i] = trials[i].source ? file_of(&trials[i], "") : (Phrase){""};
    Batch batch = {bench, trials, programs, count, problem};
    if (count != 1 || !trials->source)
        return build(batch);
    return is_current(batch) ? inspect(batch)
                             : build(batch) && record_build(batch, trials->log.text);
}
