#include "builder.h"

#include "assets.h"
#include "child.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

enum { CMAKE_LINES = 20 };

static const char *const PURPOSES[] = {
    [FOR_CHECK] = "check", [FOR_SHOW] = "show", [FOR_PLAY] = "play"};

bool builder_open(Builder *builder, Purpose purpose, const Path *folder, Problem *problem)
{
    *builder = (Builder){.purpose = purpose,
                         .folder = *folder,
                         .directory = path_print("%s/build/%s", folder->text, PURPOSES[purpose])};
    return folder_make(builder->directory.text, problem);
}

static ChildEnd run(Builder *builder, const char *const arguments[])
{
    return child_run((Child){arguments, builder->log, .output_size = LOG_SIZE});
}

static bool succeeded(ChildEnd end)
{
    return end.fate == CHILD_EXITED && end.code == 0;
}

static Path inside(const Builder *builder, const char *name)
{
    return path_print("%s/%s", builder->directory.text, name);
}

static bool configure_afresh(Builder *builder, Problem *problem)
{
    /* What CMake remembers is full of paths, which are wrong once a folder has been moved. */
    platform_remove(inside(builder, "CMakeCache.txt").text);
    run(builder, (const char *[]){"cmake", "-E", "remove_directory",
                                  inside(builder, "CMakeFiles").text, NULL});

    Path project = builder->purpose == FOR_PLAY ? builder->folder
                                                : path_print("%s/harness", assets_find(NULL).text);
    ChildEnd end =
        run(builder,
            (const char *[]){"cmake", "-S", project.text, "-B", builder->directory.text,
                             "--log-level=WARNING", "--no-warn-unused-cli",
                             path_print("-Dkado_DIR=%s/lib/cmake/kado", folder_of_kado().text).text,
                             path_print("-DKADO_FOLDER=%s", builder->folder.text).text,
                             text_print("-DKADO_PURPOSE=%s", PURPOSES[builder->purpose]).text,
                             text_print("-DKADO_EXERCISE_COUNT=%d", EXERCISE_COUNT).text, NULL});
    if (succeeded(end))
        return true;
    if (end.fate == CHILD_NOT_STARTED)
        problem_fail(problem, "cannot start cmake", "cmake を起動できません");
    else
        problem_fail(problem, "CMake could not prepare the build",
                     "CMake がビルドの準備に失敗しました");
    builder_print_log(builder, stderr, CMAKE_LINES);
    return problem_add(problem, "; it takes CMake, make and a C compiler (Debian: cmake make gcc)",
                       "。CMake、make、C コンパイラーが必要です (Debian では cmake make gcc)");
}

bool builder_configure(Builder *builder, Problem *problem)
{
    char stamp[3 * PATH_SIZE] = "";
    text_append(stamp, sizeof stamp, "%s\n%s\n%s\n", KADO_VERSION, folder_of_kado().text,
                builder->folder.text);
    Path file = inside(builder, "configured.txt");
    char *old = text_file_read(file.text, sizeof stamp, problem);
    bool current = old && strcmp(old, stamp) == 0;
    free(old);
    if (current)
        return true;
    platform_remove(file.text);
    return configure_afresh(builder, problem) && folder_write(file.text, stamp, problem);
}

bool builder_build(Builder *builder, const char *target)
{
    /* A number is needed, or make starts every job at once. */
    return succeeded(
        run(builder, (const char *[]){"cmake", "--build", builder->directory.text, "--parallel",
                                      "4", target ? "--target" : NULL, target, NULL}));
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static bool is_remark(const char *line)
{
    static const char *const starts[] = {"make",    "gmake",        "mingw32-make", "ninja:",
                                         "FAILED:", "collect2",     "cc1:",         "-- ",
                                         "[",       "Not searching"};
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (starts_with(line, starts[i]))
            return true;
    return line[0] == '\0';
}

void builder_print_log(const Builder *builder, FILE *stream, int most_lines)
{
    Path prefix = path_print("%s/", builder->folder.text);
    bool is_command = false; /* Ninja repeats the command after the line that says it failed */
    for (const char *rest = builder->log; rest && most_lines > 0;) {
        Phrase line;
        rest = text_split(rest, '\n', &line);
        if (!is_command && !is_remark(line.text)) {
            size_t skipped = starts_with(line.text, prefix.text) ? strlen(prefix.text) : 0;
            fprintf(stream, "          %s\n", line.text + skipped);
            most_lines--;
        }
        is_command = starts_with(line.text, "FAILED:");
    }
}
