/* kado new DIR */
#include "folder.h"
#include "student.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* Stands in a template for where kado is. */
static const char PREFIX_GAP[] = "@KADO_PREFIX@";

/* The marker is not among these. It is written last, so that half a folder is never opened. */
static const struct {
    const char *from, *to;
} FILES[] = {{"CMakeLists.txt.in", "CMakeLists.txt"},
             {"gitignore", ".gitignore"},
             {"pong.c", "pong.c"},
             {"README.md", "README.md"},
             {"REPORT.md", "REPORT.md"}};

static void write_filled(FILE *stream, const char *text)
{
    const char *gap = strstr(text, PREFIX_GAP);
    if (gap)
        fprintf(stream, "%.*s%s", (int)(gap - text), text, folder_of_kado().text);
    fputs(gap ? gap + strlen(PREFIX_GAP) : text, stream);
}

static bool copy(const char *from, const char *folder, const char *to, Problem *problem)
{
    char *text = text_file_read(folder_template(from).text, SOURCE_LIMIT, problem);
    if (!text) {
        problem->status = EXIT_FAILED;
        return problem_add(problem, "; install kado again", "。kado を入れ直してください");
    }
    Output output;
    bool opened = output_open(&output, path_print("%s/%s", folder, to).text, problem);
    if (opened)
        write_filled(output.stream, text);
    free(text);
    return opened && output_finish(&output, problem);
}

static bool fill(const char *folder, Problem *problem)
{
    if (!folder_make(path_print("%s/exercises", folder).text, problem))
        return false;
    for (int i = 0; i < COUNT_OF(FILES); i++)
        if (!copy(FILES[i].from, folder, FILES[i].to, problem))
            return false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        Path name = folder_exercise_file(EXERCISES[i]);
        if (!copy(name.text, folder, name.text, problem))
            return false;
    }
    return copy(FOLDER_MARKER, folder, FOLDER_MARKER, problem);
}

static bool check_unused(const char *folder, Problem *problem)
{
    return platform_path_kind(folder) == PATH_MISSING || platform_folder_is_empty(folder) ||
           problem_refuse(problem, "'%s' already exists, and is left as it is; choose another name",
                          "'%s' はすでにあるので、そのままにしました。別の名前にしてください",
                          folder);
}

bool student_new(Request *request, Problem *problem)
{
    const char *name = request_take_word(request);
    if (!request_finish(request, problem))
        return false;
    if (!name || !name[0])
        return problem_refuse(problem, "name the folder to make: kado new my-course",
                              "作るフォルダーの名前を指定してください: kado new my-course");
    /* "missing/../mine" leads nowhere until "missing" is made, so it is checked again after. */
    if (!check_unused(name, problem) ||
        !folder_check_path(platform_full_path(name).text, problem) || !folder_make(name, problem) ||
        !check_unused(name, problem) || !fill(name, problem))
        return false;
    say(request,
        "Made '%s', with %d exercises and a game. Go into it, and then:\n\n"
        "  kado check --watch   check the exercises each time you save\n"
        "  kado play            build and play your game\n\nBegin with %s.\n",
        "'%s' に、%d 問の演習とゲームを用意しました。そのフォルダーに移動して使います:\n\n"
        "  kado check --watch   保存するたびに演習をチェックする\n"
        "  kado play            自分のゲームをビルドして遊ぶ\n\n%s から始めましょう。\n",
        name, EXERCISE_COUNT, folder_exercise_file(EXERCISES[0]).text);
    return true;
}
