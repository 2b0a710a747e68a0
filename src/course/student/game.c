#include "game.h"

#include "advice.h"
#include "builder.h"
#include "c_text.h"
#include "self.h"
#include "text_file.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define MAIN_GAME "pong"

enum { MOST_GAMES = 32, COMPILER_LINES = 40 };

/* How a CMakeLists.txt makes a program, and what it puts before its name. */
typedef struct {
    const char *call, *prefix;
} Kind;

static const Kind LESSON = {"kado_add_lesson(", "kado-"}, PLAIN = {"add_plain_program(", "plain-"};

typedef struct {
    Game games[MOST_GAMES];
    int count;
} Games;

static void add(Games *found, Phrase name, Kind kind, Path project)
{
    if (found->count < MOST_GAMES)
        found->games[found->count++] =
            (Game){name, text_print("%s%s", kind.prefix, name.text), project};
}

static bool choose(const Games *found, const char *name, Game *game, Problem *problem)
{
    const char *names[MOST_GAMES];
    for (int i = 0; i < found->count; i++) {
        names[i] = found->games[i].name.text;
        *game = found->games[i];
        if (strcmp(text_folded(names[i]).text, text_folded(name).text) == 0)
            return true;
    }
    problem_refuse(problem, "this folder has no program '%s'",
                   "このフォルダーに '%s' というプログラムはありません", name);
    return found->count > 0 && problem_suggest(problem, name, names, found->count);
}

/* A CMakeLists.txt that looks for kado is a project of its own. Any other is part of the top one.
 */
static void add_from_list(Games *found, const Folder *folder, const char *list, Kind kind)
{
    static const char SPACES[] = " \t\n\")";
    Problem ignored;
    char *text = text_file_read(folder_path(folder, list).text, SOURCE_LIMIT, &ignored);
    if (!text)
        return;
    for (char *comment = text; (comment = strchr(comment, '#'));)
        memset(comment, ' ', strcspn(comment, "\n"));
    Path project = strstr(text, "find_package(kado") ? path_parent(list) : (Path){""};
    for (const char *at = text; (at = strstr(at, kind.call));) {
        at += strlen(kind.call);
        at += strspn(at, SPACES);
        if (*at != '$')
            add(found, text_print("%.*s", (int)strcspn(at, SPACES), at), kind, project);
    }
    free(text);
}

bool game_find(const Folder *folder, const char *name, Game *game, Problem *problem)
{
    Games found = {.count = 0};
    Tree tree;
    bool listed = tree_list(folder->path.text, folder_skips, &tree, problem);
    add_from_list(&found, folder, "CMakeLists.txt", LESSON);
    if (found.count == 0) /* the folder's format promises this one, however it is made */
        add(&found, (Phrase){MAIN_GAME}, LESSON, (Path){""});
    for (int i = 0; i < tree.count; i++)
        if (strstr(tree.entries[i].name, "/CMakeLists.txt"))
            add_from_list(&found, folder, tree.entries[i].name, LESSON);
    tree_free(&tree);
    return listed && (choose(&found, name ? name : MAIN_GAME, game, problem) ||
                      (!name && choose(&found, found.games[0].name.text, game, problem)));
}

bool game_find_plain(const Folder *folder, const char *name, Game *game, Problem *problem)
{
    Games found = {.count = 0};
    add_from_list(&found, folder, "plain/CMakeLists.txt", PLAIN);
    if (found.count == 0)
        return problem_refuse(problem,
                              "this folder has no plain programs; to add them: %s update%s",
                              "このフォルダーに plain/ がありません。追加するには: %s update%s",
                              self_command().text, folder->typed.text);
    Phrase bare = text_print("%s", path_base_name(name));
    if (path_has_extension(bare.text, ".c"))
        *strrchr(bare.text, '.') = '\0';
    return choose(&found, bare.text, game, problem) ||
           problem_add(problem, "\nA program of your own needs a line in plain/CMakeLists.txt.",
                       "\n自分のプログラムは、plain/CMakeLists.txt に 1 行足すと使えます。");
}

/* A game is compiled as it stands, and its words reach the screen as they are saved. */
static bool check_encoding(const char *project, const Game *game, Problem *problem)
{
    Path source = path_print("%s/%s.c", project, game->name.text);
    Bytes bytes = {NULL, 0};
    bool fine = !file_read(source.text, SOURCE_LIMIT, &bytes, problem) || c_is_utf8(bytes);
    free(bytes.data);
    return fine ||
           problem_refuse(
               problem, "'%s' is in Shift-JIS, UTF-16 or the like; save it again as UTF-8",
               "'%s' の文字コードが Shift-JIS や UTF-16 のようです。UTF-8 で保存し直してください",
               source.text);
}

/* The file of the first error, which the compiler gives as "FILE:LINE:COLUMN: error". */
static Path blamed_file(const char *log)
{
    const char *end = strstr(log, ": error"), *start = end;
    if (!end)
        return (Path){""};
    while (start > log && start[-1] != '\n')
        start--;
    while (end > start && strchr(":0123456789", end[-1]))
        end--;
    return path_print("%.*s", (int)(end - start), start);
}

static void print_log(const Folder *folder, const char *log, Language language)
{
    Note note = {language, ""};
    note_quote_log(&note, log, folder->path.text, COMPILER_LINES);
    Problem ignored;
    char *source = text_file_read(blamed_file(log).text, SOURCE_LIMIT, &ignored);
    advice_add(&note, source ? source : "", log);
    free(source);
    fputs(note.text, stderr);
}

bool game_build(const Folder *folder, const Game *game, Language language, Path *program,
                Problem *problem)
{
    const char *inside = game->project.text;
    Path project = inside[0] ? folder_path(folder, inside) : folder->path;
    Builder builder;
    if (!check_encoding(project.text, game, problem) ||
        !builder_configure(&builder, folder, project.text,
                           path_print("play%s%s", inside[0] ? "-" : "", inside).text, problem))
        return false;
    bool built = builder_build(&builder, game->target.text);
    print_log(folder, builder.log.text, language); /* warnings too */
    *program = path_print("%s/%s", builder.directory.text, game->target.text);
    return built ||
           problem_fail(problem, "your game does not compile", "ゲームをコンパイルできません");
}
