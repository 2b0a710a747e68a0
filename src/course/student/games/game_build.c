/* Building a game, and explaining why it does not build. */
#include "game.h"

#include "advice.h"
#include "builder.h"
#include "c_text.h"
#include "outside.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILER_LINES = 40 };

/* A game is compiled as it stands, and its words reach the screen as they are saved. */
static bool check_encoding(Path source, Problem *problem)
{
    Bytes bytes = file_bytes(source.text, SOURCE_LIMIT);
    bool fine = !bytes.data || c_is_utf8(bytes);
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

/* The first function that the linker has not found, in GNU's, LLVM's or Apple's words. */
static Phrase missing_name(const char *log)
{
    static const char *const SIGNS[] = {"undefined reference to `", "undefined symbol: ", "  \"_"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        const char *sign = strstr(log, SIGNS[i]), *name = sign ? sign + strlen(SIGNS[i]) : "";
        if (c_name_length(name) > 0)
            return text_print("%.*s", (int)c_name_length(name), name);
    }
    return (Phrase){""};
}

static bool is_left_out(const Folder *folder, const Game *game, const char *file, const char *name)
{
    if (!path_has_extension(file, ".c") || text_lists(game->sources.text, file))
        return false;
    char *source = file_source(game_path(folder, game, file).text);
    bool fits = source && c_find(source, name) > 0 && !c_find(source, "kado_this_lesson") &&
                !c_find(source, "main");
    free(source);
    return fits;
}

static void advise_on_link(Note *note, const Folder *folder, const Game *game, const char *log)
{
    Phrase name = missing_name(log);
    if (!name.text[0])
        return;
    Tree tree;
    tree_list(game_path(folder, game, ".").text, folder_skips, &tree, IGNORED);
    const char *file = NULL; /* the nearest to the top */
    for (const Entry *entry = tree.entries; entry < tree.entries + tree.count; entry++)
        if ((!file || strchr(file, '/')) && is_left_out(folder, game, entry->name, name.text))
            file = entry->name;
    if (file)
        note_say(
            note, "%s is in %s, which is not part of the game yet. Add it in CMakeLists.txt:",
            "%s は %s にありますが、そのファイルはまだゲームに入っていません。CMakeLists.txt に足します:",
            name.text, file);
    else
        note_say(
            note,
            "No file of the game defines %s. Is the name misspelt, or is its file missing from "
            "CMakeLists.txt?",
            "%s の定義がどのファイルにもありません。名前が違うか、そのファイルが CMakeLists.txt "
            "に書かれていないのではありませんか?",
            name.text);
    if (file && !game_is_plain(game))
        note_say(note, "  kado_add_lesson(%s %s%s)", "  kado_add_lesson(%s %s%s)", game->name.text,
                 game->sources.text, file);
    tree_free(&tree);
}

static void print_log(const Folder *folder, const Game *game, const char *log, Language language)
{
    Note note = {language, ""};
    note_quote_log(&note, log, folder->path.text, COMPILER_LINES);
    char *source = file_source(blamed_file(log).text);
    advice_add(&note, source ? source : "", log);
    free(source);
    advise_on_link(&note, folder, game, log);
    fputs(note.text, stderr);
}

/* As kado_add_lesson() names it. */
static Path library_of(const Builder *builder, const Game *game)
{
    Phrase id = game->name;
    for (char *at = id.text; *(at += c_name_length(at));)
        *at = '_';
    return path_print("%s/liblesson_%s.a", builder->bench.directory.text, id.text);
}

/* Such a game builds and runs, and nothing shows why it ignores the keyboard. The right button
 * alone comes with .uses_pointer too. Returns how many warnings there are. */
static int warn_of_dead_keys(Note *note, const Folder *folder, const Game *game)
{
    bool reads_keys = false, has_lesson = false, asks = false;
    Path path;
    for (int i = 0; game_source(folder, game, i, &path); i++) {
        char *text = file_source(path.text);
        const char *code = text ? text : "";
        reads_keys |= (c_find(code, "kado_key_held") || c_find(code, "kado_key_pressed")) &&
                      !c_find(code, "KADO_KEY_RIGHT_BUTTON");
        has_lesson |= c_find(code, "kado_this_lesson") > 0; /* else not all its files are known */
        asks |= c_find(code, "uses_keys") > 0;
        free(text);
    }
    if (!reads_keys || !has_lesson || asks)
        return 0;
    note_say(
        note,
        "Warning: kado_key_held() and kado_key_pressed() see no key until kado_this_lesson has "
        ".uses_keys = true.",
        "警告: kado_key_held() や kado_key_pressed() でキーを調べるには、kado_this_lesson に "
        ".uses_keys = true が必要です。");
    return 1;
}

static bool build(Builder *builder, const Game *game, Language language, Built *built,
                  Problem *problem)
{
    const Folder *folder = builder->folder;
    bool compiles = builder_build(builder, game->target.text);
    print_log(folder, game, builder->log.text, language); /* warnings too */
    if (!compiles)
        return problem_fail(problem, "your game does not compile", "ゲームをコンパイルできません");
    Note note = {language, ""};
    *built = (Built){path_print("%s/%s", builder->bench.directory.text, game->target.text)};
    if (!game_is_plain(game)) {
        built->warnings = outside_warn(&note, folder, library_of(builder, game).text);
        built->warnings += warn_of_dead_keys(&note, folder, game);
    }
    fputs(note.text, stderr);
    return true;
}

bool game_build(const Folder *folder, const Game *game, const Sanitizers *sanitizers,
                Language language, Built *built, Problem *problem)
{
    Path source;
    for (int i = 0; game_source(folder, game, i, &source); i++)
        if (!check_encoding(source, problem))
            return false;
    const char *inside = game->project.text;
    Path project = inside[0] ? folder_path(folder, inside) : folder->path;
    Builder builder =
        builder_open(folder, project.text,
                     path_print("play%s%s", inside[0] ? "-" : "", inside).text, sanitizers);
    bool done =
        builder_configure(&builder, problem) && build(&builder, game, language, built, problem);
    builder_close(&builder);
    return done;
}
