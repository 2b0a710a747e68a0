/* A game is linked with the kit's libraries, which are built once for each user. One whose
 * CMakeLists.txt does more than name its files is built as kado's own page is, which is slow. */
#include "pack_web.h"

#include "kit.h"
#include "note.h"
#include "review.h"
#include "tree.h"

#include <string.h>

#define PROGRAM "program.wasm"
#define PAGE "kadobounce.html"
#define PAGE_LIMIT (256 * MIB)
enum { CMAKE_LINES = 30, MOST_SOURCES = 100 };

static bool blame_game(Problem *problem)
{
    return problem_fail(problem, "your game does not compile for a page, for the reason above",
                        "上に示した理由で、ゲームをページ用にコンパイルできません");
}

/* If it fails, what it has printed goes to standard error. */
static bool run_cmake(const char *const arguments[], const Folder *folder)
{
    static Log log;
    if (child_succeeded(child_run((Child){arguments, log.text, LOG_SIZE})))
        return true;
    note_print_log(log.text, folder->path.text, CMAKE_LINES);
    return false;
}

static bool build_by_cmake(const Folder *folder, const Game *game, const char *build,
                           Problem *problem)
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
            folder))
        return kit_lack_web_tools(problem);
    return run_cmake((const char *[]){"cmake", "--build", build, "--parallel", "4", "--target",
                                      "page", NULL},
                     folder) ||
           blame_game(problem);
}

static bool build_by_kit(const Folder *folder, const Game *game, Workbench bench, Problem *problem)
{
    Path kit = kit_web_place();
    if (!kit.text[0] || !tree_make(kit.text, problem))
        kit = workbench_path(&bench, "kit");
    if (!kit_prepare_web(kit.text, problem)) {
        fprintf(stderr, "%s\n", problem->en);
        return kit_lack_web_tools(problem);
    }
    /* They are named from build/web, so that the page does not tell where its maker keeps them. */
    static Path sources[MOST_SOURCES];
    const char *arguments[MOST_SOURCES + 1] = {NULL};
    Path path;
    for (int i = 0; i < MOST_SOURCES && game_source(folder, game, i, &path); i++) {
        sources[i] = path_print("../..%s", path.text + strlen(folder->path.text));
        arguments[i] = sources[i].text;
    }
    Log log;
    bench.kit = kit.text;
    bench.headers = (Path){"."};
    BuildEnd end = kit_build(&bench, KIT_WEB, arguments, PROGRAM, &log, problem);
    if (end == BUILD_NO_COMPILER)
        return false;
    if (end == BUILD_DONE && kit_pack_page(kit.text, workbench_path(&bench, PROGRAM).text,
                                           game_path(folder, game, "assets").text,
                                           workbench_path(&bench, PAGE).text, &log))
        return true;
    note_print_log(log.text, folder->path.text, CMAKE_LINES);
    return blame_game(problem);
}

static bool make_page(const Folder *folder, const Game *game, const char *out, Problem *problem)
{
    Workbench bench = folder_workbench(folder, "web");
    FILE *lock = workbench_lock(&bench);
    bool made = (game->is_simple ? build_by_kit(folder, game, bench, problem)
                                 : build_by_cmake(folder, game, bench.directory.text, problem)) &&
                tree_copy_file(workbench_path(&bench, PAGE).text, out, PAGE_LIMIT, problem);
    workbench_unlock(lock);
    return made;
}

bool pack_web(const Request *request, const Folder *folder, const Game *game, const char *out,
              Problem *problem)
{
    Built built;
    /* The usual build comes first, since it explains a mistake better. */
    if (!game_build(folder, game, folder_checking_bench(folder).sanitizers, request->language,
                    &built, problem))
        return false;
    request_say(request, "Building the page. The first time takes a minute.\n",
                "ページをビルドしています。初回は 1 分ほどかかります。\n");
    fflush(stdout);
    if (!make_page(folder, game, out, problem))
        return false;
    Tree missing = {NULL};
    int to_do = review_assets(request, folder, game, &missing) + built.warnings;
    tree_free(&missing);
    if (to_do > 0)
        request_say(
            request, "Made '%s'. See to the warnings above, and try it before you send it.\n",
            "'%s' を作りました。上の警告を直し、自分で遊んで確かめてから送りましょう。\n", out);
    else
        request_say(
            request, "Made '%s'. Send it to a friend: it opens in a browser, with no network.\n",
            "'%s' を作りました。友だちに送れば、ネットワークなしでブラウザーで遊べます。\n", out);
    return true;
}
