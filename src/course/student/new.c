/* kado new DIR [--course DIR], and kado update [DIR] [--course DIR] */
#include "folder.h"
#include "self.h"
#include "student.h"
#include "templates.h"

/* An instructor hears of a mistake in their course before any student does. */
static bool open_course(Course *course, const char *given, Language language, Problem *problem)
{
    if (!course_open(course, given, STUDENTS_SEED, problem))
        return false;
    if (!given || course_is_term(given))
        return true;
    course_tell_unlisted(course, language);
    Workbench bench = {.headers = platform_full_path(given)};
    if (!tree_make_temporary(&bench.directory, problem))
        return false;
    bool fine = course_try_blanks(course, &bench, problem);
    tree_remove(bench.directory.text);
    return fine;
}

/* The highest folder that making this one will make; empty if it exists. */
static Path first_missing(Path path)
{
    Path missing = {""};
    for (; path.text[0] && !path_exists(path.text); path = path_parent(path.text))
        missing = path;
    return missing;
}

static bool make_whole(const char *place, const Course *course, Problem *problem)
{
    Path missing = first_missing(path_print("%s", place));
    Tree added = {NULL};
    bool made = tree_make(place, problem) &&
                course_hand_out(course, path_print("%s/" FOLDER_COURSE, place).text, problem) &&
                templates_add(place, course, &added, problem);
    tree_free(&added);
    if (!made && missing.text[0])
        tree_remove(missing.text);
    else if (!made)
        tree_empty(place);
    return made;
}

static void print_welcome(const Request *request, const char *name, const Course *course)
{
    Path kado = self_command();
    request_say(
        request,
        course->count == 1 ? "Made '%s', with %d exercise and a game. Go into it:\n\n  cd %s\n\n"
                           : "Made '%s', with %d exercises and a game. Go into it:\n\n  cd %s\n\n",
        "'%s' に、%d 問の演習とゲームを用意しました。そのフォルダーに移動します:\n\n  cd %s\n\n",
        name, course->count, shell_word(name).text);
    request_say(
        request,
        "Check the exercises each time you save, beginning with %s:\n\n  %s check --watch\n\n",
        "%s から始めましょう。保存するたびにチェックするには:\n\n  %s check --watch\n\n",
        exercise_file(&course->tasks[0].key->exercise).text, kado.text);
    request_say(request, "Build and play your game:\n\n  %s play\n",
                "自分のゲームをビルドして遊ぶには:\n\n  %s play\n", kado.text);
}

bool student_new(Request *request, Problem *problem)
{
    const char *given = NULL;
    if (!request_take_value(request, "--course", &given, problem))
        return false;
    const char *name = request_take_word(request);
    if (!request_finish(request, problem))
        return false;
    if (!name || !name[0])
        return problem_refuse(problem, "name the folder to make: %s new my-course",
                              "作るフォルダーの名前を指定してください: %s new my-course",
                              self_command().text);
    Path place = path_resolved(name);
    if (path_exists(place.text) && !folder_is_empty(place.text))
        return problem_refuse(
            problem, "'%s' already exists, and is left as it is; choose another name",
            "'%s' はすでにあるので、そのままにしました。別の名前にしてください", name);
    if (!folder_check_path(place.text, problem))
        return false;
    Course course;
    bool made = open_course(&course, given, request->language, problem) &&
                make_whole(place.text, &course, problem);
    if (made)
        print_welcome(request, folder_is_marked(name) ? name : place.text, &course);
    course_close(&course);
    return made;
}

static void print_added(const Request *request, const Tree *added)
{
    for (int i = 0; i < added->count; i++)
        printf("  %s\n", added->entries[i].name);
    request_say(request, "Files added: %d. None of yours was changed.\n",
                "追加したファイルは %d 個です。あなたのファイルは変更していません。\n",
                added->count);
}

bool student_update(Request *request, Problem *problem)
{
    const char *given = NULL;
    Folder folder;
    if (!request_take_value(request, "--course", &given, problem))
        return false;
    const char *named = request_take_word(request);
    if (!request_finish(request, problem) || !folder_find(named, &folder, problem))
        return false;
    Path handed_out = folder_path(&folder, FOLDER_COURSE);
    bool keeps_course = !given && folder_has_course(&folder);
    Course course;
    Tree added = {NULL};
    bool done = (keeps_course ? folder_open_course(&folder, &course, problem)
                              : open_course(&course, given, request->language, problem)) &&
                templates_add(folder.path.text, &course, &added, problem) &&
                (keeps_course || course_hand_out(&course, handed_out.text, problem));
    if (done)
        print_added(request, &added);
    tree_free(&added);
    course_close(&course);
    return done;
}
