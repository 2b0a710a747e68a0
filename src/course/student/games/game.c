#include "game.h"

#include "self.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define MAIN_GAME "pong"
#define SPACES " \t\n\""

/* How a CMakeLists.txt makes a program, and what it puts before its name. */
typedef struct {
    const char *call, *prefix;
} Kind;

static const Kind LESSON = {"kado_add_lesson(", "kado-"}, PLAIN = {"add_plain_program(", "plain-"};

/* Reads one call, from after its bracket. */
static void add(Games *found, const char *at, Kind kind, Game game)
{
    for (int length; *(at += strspn(at, SPACES)) && *at != ')'; at += length) {
        length = (int)strcspn(at, SPACES ")");
        Phrase word = text_print("%.*s", length, at);
        bool is_name = !game.name.text[0];
        if (is_name)
            game.name = word;
        else if (!path_has_extension(word.text, ".h"))
            game.is_simple &= path_has_extension(word.text, ".c") && !strchr(word.text, '$');
        if (is_name ? kind.call == PLAIN.call : path_has_extension(word.text, ".c"))
            text_append(game.sources.text, PATH_SIZE, "%s%s ", word.text, is_name ? ".c" : "");
    }
    game.target = text_print("%s%s", kind.prefix, game.name.text);
    if (found->count < MOST_GAMES && game.name.text[0] && game.name.text[0] != '$')
        found->games[found->count++] = game;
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
    char *text = file_source(folder_path(folder, list).text);
    if (!text)
        return;
    for (char *comment = text; (comment = strchr(comment, '#'));)
        memset(comment, ' ', strcspn(comment, "\n"));
    Game game = {.home = path_parent(list),
                 .is_simple = !strstr(text, "target_") && !strstr(text, "definitions") &&
                              !strstr(text, "_directories") && !strstr(text, "-D")};
    if (strstr(text, "find_package(kado"))
        game.project = game.home;
    for (const char *at = text; (at = strstr(at, kind.call));) {
        at += strlen(kind.call);
        add(found, at, kind, game);
    }
    free(text);
}

bool games_list(const Folder *folder, Games *games, Problem *problem)
{
    games->count = 0;
    Tree tree;
    bool listed = tree_list(folder->path.text, folder_skips, &tree, problem);
    add_from_list(games, folder, "CMakeLists.txt", LESSON);
    if (games->count == 0) /* the folder's format promises this one, however it is made */
        add(games, MAIN_GAME " " MAIN_GAME ".c", LESSON, (Game){.is_simple = false});
    for (int i = 0; i < tree.count; i++)
        if (strstr(tree.entries[i].name, "/CMakeLists.txt"))
            add_from_list(games, folder, tree.entries[i].name, LESSON);
    tree_free(&tree);
    return listed;
}

bool game_find(const Folder *folder, const char *name, Game *game, Problem *problem)
{
    Games found;
    if (!games_list(folder, &found, problem))
        return false;
    if (choose(&found, name ? name : MAIN_GAME, game, problem))
        return true;
    if (name &&
        platform_path_kind(folder_path(folder, path_print("%s.c", name).text).text) == PATH_FILE)
        return problem_refuse(
            problem,
            "'%s' is not a game yet. Add this line to the end of CMakeLists.txt: kado_add_lesson(%s %s.c)",
            "'%s' は、まだゲームとして登録されていません。CMakeLists.txt の最後に、次の 1 行を足してください: kado_add_lesson(%s %s.c)",
            name, name, name);
    return !name && choose(&found, found.games[0].name.text, game, problem);
}

void games_add_plain(const Folder *folder, Games *games)
{
    add_from_list(games, folder, "plain/CMakeLists.txt", PLAIN);
}

bool game_find_plain(const Folder *folder, const char *name, Game *game, Problem *problem)
{
    Games found = {.count = 0};
    games_add_plain(folder, &found);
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

bool game_is_plain(const Game *game)
{
    return text_starts_with(game->target.text, PLAIN.prefix);
}

Path game_path(const Folder *folder, const Game *game, const char *name)
{
    return path_print("%s/%s%s%s", folder->path.text, game->home.text,
                      game->home.text[0] ? "/" : "", name);
}

bool game_source(const Folder *folder, const Game *game, int index, Path *path)
{
    const char *at = game->sources.text;
    for (; *at && index > 0; index--)
        at += strcspn(at, " ") + (strchr(at, ' ') != NULL);
    *path = game_path(folder, game, path_print("%.*s", (int)strcspn(at, " "), at).text);
    return *at != '\0';
}
