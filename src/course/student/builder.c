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

enum { LOG_LINES = 20 };

static ChildEnd run(Builder *builder, const char *const arguments[])
{
    /* advice.c reads the compiler's words, so they must be its English ones. */
    return child_run((Child){arguments, builder->log.text, LOG_SIZE,
                             .variables = (const char *[]){"LC_ALL=C", NULL}});
}

static bool explain_failure(const Builder *builder, Problem *problem)
{
    const char *log = builder->log.text;
    note_print_log(log, NULL, LOG_LINES);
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

static bool configure_afresh(Builder *builder, Problem *problem)
{
    /* What CMake remembers is full of paths, which are wrong once a folder has been moved. */
    platform_remove(workbench_path(&builder->bench, "CMakeCache.txt").text);
    tree_remove(workbench_path(&builder->bench, "CMakeFiles").text);

    const char *directory = builder->bench.directory.text;
    Sanitizers sanitizers =
        builder->bench.sanitizers ? *builder->bench.sanitizers : (Sanitizers){"", ""};
    ChildEnd end =
        run(builder,
            (const char *[]){
                "cmake", "-S", builder->project.text, "-B", directory, "--log-level=WARNING",
                "--no-warn-unused-cli",
                path_print("-Dkado_DIR=%s", self_path("lib/cmake/kado").text).text,
                path_print("-DKADO_FOLDER=%s", builder->folder->path.text).text,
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
    bench.sanitizers = sanitizers;
    return (Builder){folder, path_print("%s", project), bench, workbench_lock(&bench)};
}

void builder_close(Builder *builder)
{
    workbench_unlock(builder->lock);
}

bool builder_configure(Builder *builder, Problem *problem)
{
    if (!folder_check_path(builder->folder->path.text, problem))
        return false;
    char stamp[4 * PATH_SIZE] = "";
    text_append(stamp, sizeof stamp, "%s\n%s\n%s\n%s\n%s\n", KADO_VERSION, self_path(".").text,
                builder->folder->path.text, builder->project.text,
                builder->bench.sanitizers ? builder->bench.sanitizers->compiling : "");
    Path file = workbench_path(&builder->bench, "configured.txt");
    char *old = text_file_read(file.text, sizeof stamp, problem);
    bool current = old && strcmp(old, stamp) == 0;
    free(old);
    if (current)
        return true;
    platform_remove(file.text);
    return tree_make(builder->bench.directory.text, problem) &&
           configure_afresh(builder, problem) && tree_write_text(file.text, stamp, problem);
}

static bool build(Builder *builder, const char *target)
{
    /* A number is needed, or make starts every job at once. */
    return child_succeeded(
        run(builder, (const char *[]){"cmake", "--build", builder->bench.directory.text,
                                      "--parallel", "4", "--target", target, NULL}));
}

bool builder_build(Builder *builder, const char *target)
{
    if (build(builder, target))
        return true;
    /* make does not look at a changed CMakeLists.txt for a target that it has never heard of. */
    return strstr(builder->log.text, "No rule to make target") &&
           child_succeeded(
               run(builder, (const char *[]){"cmake", builder->bench.directory.text, NULL})) &&
           build(builder, target);
}

bool builder_make(Builder *builder, const char *target, kado_text failure, Problem *problem)
{
    if (!builder_configure(builder, problem))
        return false;
    if (builder_build(builder, target))
        return true;
    note_print_log(builder->log.text, builder->folder->path.text, LOG_LINES);
    return problem_add_text(problem_begin(problem, EXIT_FAILED), failure);
}
