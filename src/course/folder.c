#include "folder.h"

#include "assets.h"
#include "number.h"
#include "text_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Leaves room for the longest path that the build makes inside the folder. */
enum { LONGEST_FOLDER = PATH_SIZE - 256 };

static Path marker_in(const char *folder)
{
    return path_print("%s/" FOLDER_MARKER, folder);
}

/* 0 if there is no line that reads "format N". */
static int format_in(const char *text)
{
    static const char KEY[] = "format ";
    uint64_t format = 0;
    for (Phrase line; text;) {
        text = text_split(text, '\n', &line);
        line = text_folded(line.text);
        if (strncmp(line.text, KEY, strlen(KEY)) == 0 &&
            number_read_count(line.text + strlen(KEY), INT_MAX, &format))
            return (int)format;
    }
    return 0;
}

static bool check_format(const char *folder, Problem *problem)
{
    Path marker = marker_in(folder);
    char *text = text_file_read(marker.text, SOURCE_LIMIT, problem);
    if (!text)
        return false;
    int format = format_in(text);
    free(text);
    if (format == 0)
        return problem_refuse(problem, "'%s' should have the line 'format %d'",
                              "'%s' には 'format %d' という行が必要です", marker.text,
                              FOLDER_FORMAT);
    return format <= FOLDER_FORMAT ||
           problem_refuse(
               problem, "'%s' has format %d, and this kado knows up to %d; install a newer kado",
               "'%s' は形式 %d ですが、この kado は %d までしか読めません。kado を更新してください",
               folder, format, FOLDER_FORMAT);
}

/* The first character that CMake or make would take for its own syntax, or NULL. */
static const char *find_syntax(const char *path)
{
    const char *bracket = strrchr(path, '[');
    if (bracket && !strchr(bracket, ']'))
        return bracket;
    bool has_drive = path[0] != '\0' && strncmp(path + 1, ":/", 2) == 0;
    return strpbrk(has_drive ? path + 2 : path, ";:#<>|\"\\\n");
}

bool folder_check_path(const char *full_path, Problem *problem)
{
    const char *bad = find_syntax(full_path);
    if (bad)
        return problem_refuse(
            problem, "CMake cannot build in '%s', because of the %c; choose another name or place",
            "'%s' には %c が含まれていて、CMake でビルドできません。名前か場所を変えてください",
            full_path, *bad);
    return strlen(full_path) <= LONGEST_FOLDER ||
           problem_refuse(problem, "the folder's path is longer than %d bytes",
                          "フォルダーのパスが %d バイトを超えています", LONGEST_FOLDER);
}

bool folder_find(const char *named, Path *folder, Problem *problem)
{
    *folder = platform_full_path(named ? named : ".");
    while (platform_path_kind(marker_in(folder->text).text) == PATH_MISSING) {
        char *slash = strrchr(folder->text, '/');
        if (named || !slash)
            return problem_refuse(
                problem,
                "'%s' is not a student's folder (no %s); go into one, or run 'kado new DIR'",
                "'%s' は演習フォルダーではありません (%s がありません)。移動するか 'kado new' で作ります",
                named ? named : platform_full_path(".").text, FOLDER_MARKER);
        *slash = '\0';
    }
    return check_format(folder->text, problem) && folder_check_path(folder->text, problem);
}

Path folder_exercise_file(const Exercise *exercise)
{
    return path_print("exercises/%02d-%s.c", exercise->number, exercise->name);
}

bool folder_make(const char *path, Problem *problem)
{
    const char *slash = strrchr(path, '/');
    if (platform_path_kind(path) == PATH_MISSING && slash && slash > path &&
        !folder_make(path_print("%.*s", (int)(slash - path), path).text, problem))
        return false;
    if (platform_path_kind(path) == PATH_FOLDER || platform_make_folder(path))
        return true;
    int error = errno;
    problem_fail(problem, "cannot make the folder '%s': ", "フォルダー '%s' を作れません: ", path);
    return problem_add_errno(problem, error);
}

bool folder_write(const char *path, const char *text, Problem *problem)
{
    Bytes old = {NULL, 0};
    bool same = file_read(path, SOURCE_LIMIT, &old, problem) && !strcmp((char *)old.data, text);
    free(old.data);
    Output output;
    if (same || !output_open(&output, path, problem))
        return same;
    fputs(text, output.stream);
    return output_finish(&output, problem);
}

Path folder_of_kado(void)
{
    return platform_full_path(path_print("%s/..", platform_program_folder().text).text);
}

Path folder_template(const char *name)
{
    return platform_full_path(path_print("%s/templates/%s", assets_find(NULL).text, name).text);
}
