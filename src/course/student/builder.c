#include "builder.h"

#include "launch.h"
#include "note.h"
#include "self.h"
#include "text_file.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define GENERATOR "-GNinja" /* CMake's own choice, Visual Studio, cannot link MinGW's libraries */
#else
#define GENERATOR NULL
#endif

enum { CMAKE_LINES = 20 };

static ChildEnd run(Builder *builder, const char *const arguments[])
{
    /* advice.c reads the compiler's words, so they must be its English ones. */
    return child_run((Child){arguments, builder->log.text, LOG_SIZE,
                             .variables = (const char *[]){"LC_ALL=C", NULL}});
}

static Path inside(const Builder *builder, const char *name)
{
    return path_print("%s/%s", builder->directory.text, name);
}

static bool explain_failure(const Builder *builder, Problem *problem)
{
    const char *log = builder->log.text;
    Note note = {.indent = ""};
    note_quote_log(&note, log, NULL, CMAKE_LINES);
    fputs(note.text, stderr);
    problem_fail(problem, "CMake could not prepare the build, for the reason above",
                 "上に示した理由で、CMake がビルドの準備に失敗しました");
    if (strstr(log, "unable to find a build program"))
        return problem_add(problem, "; it takes make or Ninja (Debian: make)",
                           "。make か Ninja が必要です (Debian では make)");
    if (strstr(log, "No CMAKE_C_COMPILER") || strstr(log, "Could not find compiler"))
        return problem_add(problem, "; it takes a C compiler (Debian: gcc)",
                           "。C コンパイラーが必要です (Debian では gcc)");
    return false;
}

static bool configure_afresh(Builder *builder, const Folder *folder, Problem *problem)
{
    /* What CMake remembers is full of paths, which are wrong once a folder has been moved. */
    platform_remove(inside(builder, "CMakeCache.txt").text);
    tree_remove(inside(builder, "CMakeFiles").text);

    const char *directory = builder->directory.text;
    Sanitizers sanitizers = builder->sanitizers ? *builder->sanitizers : (Sanitizers){"", ""};
    ChildEnd end =
        run(builder,
            (const char *[]){
                "cmake", "-S", builder->project.text, "-B", directory, "--log-level=WARNING",
                "--no-warn-unused-cli",
                path_print("-Dkado_DIR=%s", self_path("lib/cmake/kado").text).text,
                path_print("-DKADO_FOLDER=%s", folder->path.text).text,
                path_print("-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=%s", directory).text,
                path_print("-DCMAKE_ARCHIVE_OUTPUT_DIRECTORY=%s", directory).text,
                "-DCMAKE_BUILD_TYPE=Debug",
                path_print("-DCMAKE_C_FLAGS_DEBUG=-g -DKADO_PLAY %s", sanitizers.compiling).text,
                path_print("-DCMAKE_EXE_LINKER_FLAGS_DEBUG=%s", sanitizers.linking).text, GENERATOR,
                NULL});
    if (end.fate != CHILD_NOT_STARTED)
        return child_succeeded(end) || explain_failure(builder, problem);
    launch_failed("cmake", end.code, problem);
    return problem_add(problem, "; it takes CMake (Debian: cmake)",
                       "。CMake が必要です (Debian では cmake)");
}

Builder builder_open(const Folder *folder, const char *project, const char *name,
                     const Sanitizers *sanitizers)
{
    Workbench bench = folder_workbench(folder, name);
    return (Builder){path_print("%s", project), bench.directory, sanitizers,
                     workbench_lock(&bench)};
}

void builder_close(Builder *builder)
{
    workbench_unlock(builder->lock);
    builder->lock = NULL;
}

bool builder_configure(Builder *builder, const Folder *folder, Problem *problem)
{
    if (!folder_check_path(folder->path.text, problem))
        return false;
    char stamp[4 * PATH_SIZE] = "";
    text_append(stamp, sizeof stamp, "%s\n%s\n%s\n%s\n%s\n", KADO_VERSION, self_path(".").text,
                folder->path.text, builder->project.text,
                builder->sanitizers ? builder->sanitizers->compiling : "");
    Path file = inside(builder, "configured.txt");
    char *old = text_file_read(file.text, sizeof stamp, problem);
    bool current = old && strcmp(old, stamp) == 0;
    free(old);
    if (current)
        return true;
    platform_remove(file.text);
    return tree_make(builder->directory.text, problem) &&
           configure_afresh(builder, folder, problem) && tree_write_text(file.text, stamp, problem);
}

static bool build(Builder *builder, const char *target)
{
    /* A number is needed, or make starts every job at once. */
    return child_succeeded(
        run(builder, (const char *[]){"cmake", "--build", builder->directory.text, "--parallel",
                                      "4", "--target", target, NULL}));
}

bool builder_build(Builder *builder, const char *target)
{
    if (build(builder, target))
        return true;
    /* make does not look at a changed CMakeLists.txt for a target that it has never heard of. */
    return strstr(builder->log.text, "No rule to make target") &&
           child_succeeded(
               run(builder, (const char *[]){"cmake", builder->directory.text, NULL})) &&
           build(builder, target);
}
