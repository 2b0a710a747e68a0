/* Compiles an instructor's lesson as a library, and loads it. It brings its own copy of the core,
 * and finds the canvas and the report in kado. */
#include "guests.h"

#include "note.h"
#include "run_line.h"
#include "text_file.h"
#include "tree.h"
#include "workbench.h"

#include <dlfcn.h>
#include <string.h>

#define QUOTED_SIZE (256 * KIB)
enum { LOG_LINES = 6 };

typedef struct Loaded {
    kado_program program;
    Path files[MOST_RUN_FILES], assets;
    int count;
    char source[QUOTED_SIZE]; /* for the explanation to quote */
    struct Loaded *next;
} Loaded;

static bool is_made_of(const Loaded *loaded, const Path files[], int count)
{
    bool same = loaded->count == count;
    for (int i = 0; same && i < count; i++)
        same = strcmp(loaded->files[i].text, files[i].text) == 0;
    return same;
}

static bool read_sources(Loaded *loaded, Problem *problem)
{
    for (int i = 0; i < loaded->count; i++) {
        char *text = text_file_read(loaded->files[i].text, MIB, problem);
        if (!text)
            return false;
        text_append(loaded->source, QUOTED_SIZE, "%s\n", text);
        free(text);
    }
    return true;
}

static bool compile(const Loaded *loaded, const Workbench *bench, const char *library,
                    Problem *problem)
{
    Path bodies = workbench_library("bodies"), core = workbench_library("");
    const char *const rest[] = {"-shared", "-fPIC", "-Wl,-Bsymbolic", bodies.text, core.text,
                                "-lm",     "-o",    library,          NULL};
    const char *words[MOST_RUN_FILES + COUNT_OF(rest)];
    for (int i = 0; i < loaded->count; i++)
        words[i] = loaded->files[i].text;
    memcpy(&words[loaded->count], rest, sizeof rest);
    Log log;
    BuildEnd end = workbench_compile(bench, words, &log, problem);
    if (end != BUILD_FAILED)
        return end == BUILD_DONE;
    Note note = {.indent = ""};
    note_quote_log(&note, log.text, bench->headers.text, LOG_LINES);
    return problem_refuse(problem, "the lesson does not compile:\n%s",
                          "レッスンをコンパイルできません:\n%s", note.text);
}

static bool load(Loaded *loaded, const char *library, Problem *problem)
{
    void *handle = dlopen(library, RTLD_NOW);
    if (!handle) {
        const char *why = dlerror();
        why += text_starts_with(why, library) ? strlen(library) + strlen(": ") : 0;
        return problem_refuse(problem, "the lesson cannot be loaded (%s); name all of its C files",
                              "レッスンを読み込めません (%s)。C のファイルをすべて並べてください",
                              why);
    }
    loaded->assets = path_print("%s/assets", path_parent(loaded->files[0].text).text);
    loaded->program = (kado_program){dlsym(handle, "kado_this_lesson"), loaded->source,
                                     .own_assets = loaded->assets.text};
    return loaded->program.lesson ||
           problem_refuse(problem, "'%s' does not define kado_this_lesson",
                          "'%s' には kado_this_lesson の定義がありません",
                          path_base_name(loaded->files[0].text));
}

static bool build(Loaded *loaded, Problem *problem)
{
    Workbench bench = {.headers = path_parent(loaded->files[0].text)};
    if (!read_sources(loaded, problem) || !tree_make_temporary(&bench.directory, problem))
        return false;
    Path library = workbench_path(&bench, "lesson.so");
    bool built =
        compile(loaded, &bench, library.text, problem) && load(loaded, library.text, problem);
    tree_remove(bench.directory.text);
    return built;
}

Guest guest_lesson(const Path files[], int count, Problem *problem)
{
    static Loaded *first;
    for (const Loaded *each = first; each; each = each->next)
        if (is_made_of(each, files, count))
            return (Guest){&each->program};
    Loaded *loaded = calloc(1, sizeof(Loaded));
    if (!loaded) {
        problem_out_of_memory(problem);
        return (Guest){NULL};
    }
    memcpy(loaded->files, files, (size_t)count * sizeof(Path));
    loaded->count = count;
    if (!build(loaded, problem)) {
        free(loaded);
        return (Guest){NULL};
    }
    loaded->next = first;
    first = loaded;
    return (Guest){&loaded->program};
}
