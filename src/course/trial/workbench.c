#include "workbench.h"

#include "folders.h"
#include "launch.h"
#include "sandbox.h"
#include "sanitizers.h"
#include "self.h"
#include "tree.h"

#include <string.h>

/* All the cases take a millisecond. The rest is for a busy machine, or a virus scanner. */
#define RUN_SECONDS 3.0
#define COMPILE_SECONDS 30.0

/* In the sandbox. */
#define RUN_MEMORY (256 * MIB)
#define RUN_FILE_SIZE MIB
#define COMPILE_MEMORY (1024 * MIB)
#define COMPILE_FILE_SIZE (16 * MIB)

enum { MOST_WORDS = 160, COMPILER_WORDS = 8 };

/* Older compilers only warn of the two errors, and the program then gives nonsense. A blank uses
 * none of its parameters. */
static const char *const OPTIONS[] = {"-Wall",
                                      "-Wextra",
                                      "-Wno-unused-parameter",
                                      "-Wno-missing-field-initializers",
                                      "-Werror=implicit-function-declaration",
                                      "-Werror=return-type",
                                      "-ffp-contract=off"};

Path workbench_path(const Workbench *bench, const char *name)
{
    return path_print("%s/%s", bench->directory.text, name);
}

FILE *workbench_lock(const Workbench *bench)
{
    tree_make(bench->directory.text, IGNORED); /* whoever builds there will meet it again */
    return platform_lock(workbench_path(bench, "lock").text);
}

void workbench_unlock(FILE *lock)
{
    if (lock)
        fclose(lock);
}

Path workbench_compiler(void)
{
    Path named = platform_variable("CC");
    return named.text[0] ? named : (Path){"cc"};
}

Path workbench_library(const char *name)
{
    return self_path(text_print("lib/libkado%s%s.a", name[0] ? "_" : "", name).text);
}

/* Returns how many. $CC may be a few words, "ccache gcc", or a path with spaces in it. */
static int split_words(Path *text, const char *words[])
{
    bool whole = path_is_file(text->text);
    int count = 0;
    for (char *at = text->text; *at && count < COMPILER_WORDS;) {
        words[count++] = at;
        at += whole ? strlen(at) : strcspn(at, " ");
        while (*at == ' ')
            *at++ = '\0';
    }
    return count;
}

static ChildEnd run_tool(const Workbench *bench, Child child)
{
    child.seconds = COMPILE_SECONDS;
    child.folder = bench->directory.text;
    /* advice.c reads the compiler's words, so they must be its English ones. */
    child.variables = (const char *[]){"LC_ALL=C", "TMPDIR=.", NULL};
    if (!bench->sandboxed)
        return child_run(child);
    child.memory = COMPILE_MEMORY;
    child.file_size = COMPILE_FILE_SIZE;
    Path headers = self_path("include"), libraries = self_path("lib");
    return sandbox_run(
        &(Sandbox){{headers.text, libraries.text, bench->kit}, bench->directory.text, true}, child);
}

static bool has_ending(const char *const arguments[], const char *ending)
{
    while (*arguments && !path_has_extension(*arguments, ending))
        arguments++;
    return *arguments != NULL;
}

/* A compiler may warn of options that it has no use for, so each stage gets only its own. */
static ChildEnd run_compiler(const Workbench *bench, const char *const arguments[], Log *log)
{
    Path compiler = bench->compiler ? path_print("%s", bench->compiler) : workbench_compiler();
    Path headers = self_path("include");
    const char *words[MOST_WORDS + 1] = {NULL};
    int count = split_words(&compiler, words);
    bool links = has_ending(arguments, ".o") || has_ending(arguments, ".a");
    bool compiles = has_ending(arguments, ".c") || (!links && !has_ending(arguments, ".s"));
    for (int i = 0; compiles && i < COUNT_OF(OPTIONS); i++)
        words[count++] = OPTIONS[i];
    /* The last is for a header that was handed in loose, beside an answer that is now in
     * exercises/. */
    const char *const places[] = {"-I",      headers.text, "-iquote", bench->headers.text,
                                  "-iquote", "."};
    for (int i = 0; compiles && i < COUNT_OF(places); i++)
        words[count++] = places[i];
    Path sanitizers = {""};
    if (bench->sanitizers && (compiles || links))
        sanitizers =
            path_print("%s", compiles ? bench->sanitizers->compiling : bench->sanitizers->linking);
    count += split_words(&sanitizers, words + count);
    while (*arguments && count < MOST_WORDS)
        words[count++] = *arguments++;
    return run_tool(bench, (Child){words, log->text, LOG_SIZE});
}

/* MSYS2's linker cannot open a path with Japanese in it. A student's #error can put the same words
 * in the log, so the library is tried again with nothing of theirs. */
static bool linker_lacks_library(const Workbench *bench, const Log *log, Problem *problem)
{
    Path quiz = workbench_library("quiz");
    Log own;
    if (!strstr(log->text, "libkado_quiz.a: ") ||
        child_succeeded(
            run_compiler(bench, (const char *[]){quiz.text, "-o", "probe", NULL}, &own)) ||
        !strstr(own.text, ": cannot find "))
        return false;
    problem_fail(problem,
                 "the linker cannot open '%s'; on Windows, move Kadobounce to a path of English "
                 "letters, such as C:\\kado",
                 "リンカーが '%s' を開けません。Windows では、Kadobounce を C:\\kado のような"
                 "半角英数字だけのパスに移してください",
                 quiz.text);
    return true;
}

BuildEnd workbench_compile(const Workbench *bench, const char *const arguments[], Log *log,
                           Problem *problem)
{
    ChildEnd end = run_compiler(bench, arguments, log);
    if (end.fate == CHILD_TIMED_OUT)
        text_append(log->text, LOG_SIZE, STOPPED_IN_LOG " %g s\n", COMPILE_SECONDS);
    if (!child_succeeded(end) && linker_lacks_library(bench, log, problem))
        return BUILD_NO_COMPILER;
    if (end.fate != CHILD_NOT_STARTED)
        return child_succeeded(end) ? BUILD_DONE : BUILD_FAILED;
    launch_failed(bench->sandboxed  ? "bwrap"
                  : bench->compiler ? bench->compiler
                                    : workbench_compiler().text,
                  end.code, problem);
    if (!bench->sandboxed)
        problem_add(problem, "; it takes a C compiler (Debian: gcc), or the variable CC names one",
                    "。C コンパイラーが必要です (Debian では gcc)。環境変数 CC でも指定できます");
    return BUILD_NO_COMPILER;
}

BuildEnd workbench_list_symbols(const Workbench *bench, const char *const objects[], char *listing,
                                size_t size, Problem *problem)
{
    const char *words[MOST_WORDS + 1] = {"nm", "-P", "-A"};
    for (int count = 3; *objects && count < MOST_WORDS;)
        words[count++] = *objects++;
    ChildEnd end = run_tool(bench, (Child){words, listing, size});
    if (end.fate != CHILD_NOT_STARTED)
        return child_succeeded(end) && strlen(listing) < size - 1 ? BUILD_DONE : BUILD_FAILED;
    launch_failed(bench->sandboxed ? "bwrap" : "nm", end.code, problem);
    problem_add(problem, "; it comes with the linker (Debian: binutils)",
                "。これはリンカーに付属しています (Debian では binutils)");
    return BUILD_NO_COMPILER;
}

ChildEnd workbench_run(const Workbench *bench, const char *const arguments[], const char *file,
                       Log *log)
{
    Child child = {arguments,
                   log->text,
                   LOG_SIZE,
                   RUN_SECONDS,
                   bench->directory.text,
                   (const char *[]){SANITIZER_VARIABLES, NULL}};
    if (!bench->sandboxed)
        return child_run(child);
    child.memory = RUN_MEMORY;
    child.file_size = RUN_FILE_SIZE;
    Path writable = workbench_path(bench, file);
    return sandbox_run(&(Sandbox){{bench->directory.text}, writable.text, false}, child);
}
