/* kado pack --web [DIR] [GAME] [--out FILE.html] [--force]
 *
 * The page is built as kado's own is, from kado's source, with the game in place of the course. */
#include "child.h"
#include "game.h"
#include "kit.h"
#include "note.h"
#include "student.h"
#include "tree.h"
#include "words.h"

#include <string.h>

#define PAGE_LIMIT (256 * MIB)
enum { CMAKE_LINES = 30 };

/* If it fails, what it has printed goes to standard error. */
static bool run_cmake(const char *const arguments[], const Folder *folder)
{
    static Log log;
    if (child_succeeded(child_run((Child){arguments, log.text, LOG_SIZE})))
        return true;
    Note note = {.indent = ""};
    note_quote_log(&note, log.text, folder->path.text, CMAKE_LINES);
    fputs(note.text, stderr);
    return false;
}

static bool build_page(const Folder *folder, const Game *game, const char *build, Problem *problem)
{
    Path source = kit_source(), project = folder_path(folder, game->project.text);
    /* What CMake remembers is full of paths, which are wrong once a folder has been moved. */
    platform_remove(path_print("%s/CMakeCache.txt", build).text);
    if (!run_cmake(
            (const char *[]){
                "cmake", "-S", source.text, "-B", build, "--log-level=WARNING",
                "-DCMAKE_RULE_MESSAGES=OFF", "-DCMAKE_TARGET_MESSAGES=OFF",
                path_print("-DCMAKE_TOOLCHAIN_FILE=%s/cmake/web/Toolchain.cmake", source.text).text,
                path_print("-DKADO_GAME=%s", project.text).text,
                path_print("-DKADO_GAME_NAME=%s", game->name.text).text, NULL},
            folder)) {
        problem_fail(problem, "a page needs these tools (by their Debian names):\n  ",
                     "ページを作るには、次のツールが必要です (Debian での名前):\n  ");
        return problem_add_text(problem, (kado_text)KADO_SYMBOLS(KIT_WEB_TOOLS));
    }
    return run_cmake((const char *[]){"cmake", "--build", build, "--parallel", "4", "--target",
                                      "page", NULL},
                     folder) ||
           problem_fail(problem, "your game does not compile for a page, for the reason above",
                        "上に示した理由で、ゲームをページ用にコンパイルできません");
}

bool student_pack_web(Request *request, Problem *problem)
{
    const char *given = NULL;
    bool replaces = request_take_flag(request, "--force");
    if (!request_take_value(request, "--out", &given, problem))
        return false;
    Words words = words_take(request);
    Folder folder;
    Game game;
    if (!request_finish(request, problem) || !words_find_folder(words, &folder, problem) ||
        !game_find(&folder, words.name, &game, problem))
        return false;
    Path out = given ? path_print("%s", given) : path_print("%s.html", game.name.text);
    Path build = folder_workbench(&folder, "web").directory;
    Built built;
    /* The usual build comes first, since it explains a mistake better. */
    if (!pack_check_name(out.text, ".html", replaces, problem) ||
        !game_build(&folder, &game, game_sanitizers(&folder), request->language, &built, problem))
        return false;
    request_say(request, "Building the page. The first time takes a minute.\n",
                "ページをビルドしています。初回は 1 分ほどかかります。\n");
    fflush(stdout);
    if (!build_page(&folder, &game, build.text, problem) ||
        !tree_copy_file(path_print("%s/kadobounce.html", build.text).text, out.text, PAGE_LIMIT,
                        problem))
        return false;
    request_say(
        request, "Made '%s'. Send it to a friend: it opens in a browser, with no network.\n",
        "'%s' を作りました。友だちに送れば、ネットワークなしでブラウザーで遊べます。\n", out.text);
    return true;
}
