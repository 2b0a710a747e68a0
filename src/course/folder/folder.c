#include "folder.h"

#include "c_text.h"
#include "lines.h"
#include "number.h"
#include "sanitizers.h"
#include "self.h"
#include "text_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Leaves room for the longest path that the build makes inside the folder. */
enum { LONGEST_FOLDER = PATH_SIZE - 256 };
enum { EXERCISES_OF_FIRST_RELEASE = 10 };

static Path marker_in(const char *folder)
{
    return path_print("%s/" FOLDER_MARKER, folder);
}

/* The marker's other lines are words for whoever opens it. */
static bool read_format(Lines *lines)
{
    uint64_t format = 0;
    while (format == 0 && lines_next(lines)) {
        lines_cut_comment(lines);
        if (lines_take(lines, "format") &&
            !number_read_count(lines_word(lines).text, INT_MAX, &format))
            format = 0;
    }
    if (format == 0)
        return problem_refuse(lines->problem, "this file should have the line 'format %d'",
                              "このファイルには 'format %d' という行が必要です", FOLDER_FORMAT);
    return format <= FOLDER_FORMAT ||
           problem_refuse(
               lines->problem,
               "the folder has format %d, and this kado knows up to %d; install a newer kado",
               "フォルダーは形式 %d ですが、この kado は %d までしか読めません。kado を更新してください",
               (int)format, FOLDER_FORMAT);
}

static bool check_format(const char *folder, Problem *problem)
{
    Path marker = marker_in(folder);
    char *text = text_file_read(marker.text, SOURCE_LIMIT, problem);
    if (!text)
        return false;
    Lines lines = lines_of(text, marker.text, problem);
    bool known = read_format(&lines) || lines_blame(&lines);
    free(text);
    return known;
}

/* The first character that CMake or make would take for its own syntax, or NULL. */
static const char *find_syntax(const char *path)
{
    const char *bracket = strrchr(path, '[');
    if (bracket && !strchr(bracket, ']'))
        return bracket;
    for (const char *dollar = path; (dollar = strchr(dollar, '$')); dollar++) {
        char after = dollar[1 + strspn(dollar + 1, "ACEHNV")]; /* as in $ENV{X} and $CACHE{X} */
        if (after == '{' || after == '(')
            return dollar;
    }
    bool has_drive = path[0] != '\0' && strncmp(path + 1, ":/", 2) == 0;
    return strpbrk(has_drive ? path + 2 : path, ";:#<>|\"\\\n");
}

static bool check_length(const char *full_path, Problem *problem)
{
    return strlen(full_path) <= LONGEST_FOLDER ||
           problem_refuse(problem, "the folder's path is longer than %d bytes",
                          "フォルダーのパスが %d バイトを超えています", LONGEST_FOLDER);
}

bool folder_check_path(const char *full_path, Problem *problem)
{
    const char *bad = find_syntax(full_path);
    if (bad)
        return problem_refuse(
            problem, "CMake cannot build in '%s', because of the %c; choose another name or place",
            "'%s' には %c が含まれていて、CMake でビルドできません。名前か場所を変えてください",
            full_path, *bad);
    return check_length(full_path, problem);
}

bool folder_is_marked(const char *path)
{
    return path_exists(marker_in(path).text);
}

bool folder_find(const char *named, Folder *folder, Problem *problem)
{
    *folder = (Folder){.path = platform_full_path(named ? named : ".")};
    if (named)
        folder->typed = path_print(" %s", shell_word(named).text);
    while (!folder_is_marked(folder->path.text)) {
        char *slash = strrchr(folder->path.text, '/');
        if (named || !slash)
            return problem_refuse(
                problem,
                "'%s' is not a student's folder (no %s); go into one, or make one: %s new DIR",
                "'%s' は演習フォルダーではありません (%s がありません)。移動するか、作ってください: %s new DIR",
                named ? named : platform_full_path(".").text, FOLDER_MARKER, self_command().text);
        *slash = '\0';
    }
    return check_format(folder->path.text, problem) && check_length(folder->path.text, problem);
}

Path folder_path(const Folder *folder, const char *inside)
{
    return path_print("%s/%s", folder->path.text, inside);
}

bool folder_has_course(const Folder *folder)
{
    return path_exists(folder_path(folder, FOLDER_COURSE "/" COURSE_LIST).text);
}

bool folder_open_course(const Folder *folder, Course *course, Problem *problem)
{
    if (folder_has_course(folder))
        return course_open(course, folder_path(folder, FOLDER_COURSE).text, STUDENTS_SEED, problem);
    bool opened = course_open(course, NULL, STUDENTS_SEED, problem);
    course_keep_numbers(course, 1, EXERCISES_OF_FIRST_RELEASE);
    return opened;
}

Workbench folder_workbench(const Folder *folder, const char *command)
{
    return (Workbench){path_print("%s/build/%s", folder->path.text, command),
                       folder_path(folder, "exercises")};
}

Workbench folder_checking_bench(const Folder *folder)
{
    Workbench bench = folder_workbench(folder, "check");
    bench.sanitizers = sanitizers_find(&bench, WITH_ADDRESSES);
    return bench;
}

void folder_open_trial(const Folder *folder, const Task *task, Trial *trial)
{
    trial_open(trial, task, folder_path(folder, exercise_file(&task->key->exercise).text).text);
}

static bool holds(const char *folder, const char *name)
{
    return path_is_file(path_print("%s/%s", folder, name).text);
}

bool folder_skips(const char *path)
{
    const char *name = path_base_name(path);
    return (name[0] == '.' && strcmp(name, ".gitignore") != 0) || strcmp(name, "build") == 0 ||
           strcmp(name, "__MACOSX") == 0 ||
           (holds(path, "CMakeCache.txt") && !holds(path, "CMakeLists.txt"));
}
