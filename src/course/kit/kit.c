#include "kit.h"

#include "c_text.h"
#include "folders.h"
#include "note.h"
#include "self.h"
#include "text_file.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define PROJECT "share/kadobounce/kit"
#define QUOTED_SOURCE "kado-source.c"
#define PAGE_SECONDS 120.0

enum { MOST_WORDS = 120, MOST_OPTIONS = 8, CMAKE_LINES = 5 };
enum { STEPS = 300, STEPS_PER_PRESS = 20 };

/* An installed kado has a copy of it, and one in a build folder has a note of where it is. */
Path kit_source(void)
{
    char *noted = text_file_read(self_path("source.txt").text, PATH_SIZE, IGNORED);
    Path source = noted ? path_print("%s", noted) : self_path("share/kadobounce/source");
    free(noted);
    return source;
}

static bool prepare(const char *kit, Path option, Problem *problem)
{
    Log log;
    ChildEnd end =
        child_run((Child){(const char *[]){"cmake", path_print("-DKIT=%s", kit).text, option.text,
                                           "-P", self_path(PROJECT "/prepare.cmake").text, NULL},
                          log.text, LOG_SIZE});
    if (child_succeeded(end))
        return true;
    if (end.fate == CHILD_NOT_STARTED)
        return problem_fail(problem, "building games takes CMake (Debian: cmake)",
                            "ゲームのビルドには CMake が必要です (Debian では cmake)");
    Note note = {.indent = ""};
    note_quote_log(&note, log.text, NULL, CMAKE_LINES);
    return problem_fail(problem, "CMake could not prepare the build:\n%s",
                        "CMake がビルドの準備に失敗しました:\n%s", note.text);
}

bool kit_prepare(const char *kit, Problem *problem)
{
    return prepare(kit, path_print("-Dkado_DIR=%s", self_path("lib/cmake/kado").text), problem);
}

/* Each copy of kado has its own. */
Path kit_web_place(void)
{
    Path user = platform_user_folder(), own = self_path(PROJECT);
    uint64_t hash = hash_bytes(HASH_START, (const uint8_t *)own.text, strlen(own.text));
    return user.text[0]
               ? path_print("%s/kadobounce/web-" KADO_VERSION "-%08x", user.text, (unsigned)hash)
               : user;
}

bool kit_prepare_web(const char *kit, Problem *problem)
{
    return prepare(kit, path_print("-DGAME=%s", kit_source().text), problem);
}

bool kit_prepare_lecture(const Workbench *bench, Path *kit, Problem *problem)
{
    Path built = platform_variable("KADO_WEB_BUILD"), place = kit_web_place();
    if (built.text[0]) {
        *kit = platform_full_path(built.text);
        return true;
    }
    *kit = path_print("%s-lecture", place.text);
    if (!place.text[0] || !tree_make(kit->text, problem))
        *kit = workbench_path(bench, "kit");
    if (prepare(kit->text, path_print("-DLECTURE=%s", kit_source().text), problem))
        return true;
    fprintf(stderr, "%s\n", problem->en);
    return kit_lack_web_tools(problem);
}

bool kit_lack_web_tools(Problem *problem)
{
    return problem_fail(problem, "a page needs these tools (by their Debian names):\n  %s",
                        "ページを作るには、次のツールが必要です (Debian での名前):\n  %s",
                        KIT_WEB_TOOLS);
}

/* Returns the room that is left. */
static size_t quote_file(FILE *stream, const char *path, size_t room)
{
    Bytes bytes = {NULL, 0};
    file_read(path, room, &bytes, IGNORED);
    for (size_t i = 0; i < bytes.size; i++)
        fprintf(stream, bytes.data[i] == '\n' ? "%d,\n" : "%d,", bytes.data[i]);
    free(bytes.data);
    return room - bytes.size;
}

static bool is_no_header(const char *path)
{
    return !path_has_extension(path, ".h");
}

static size_t quote_headers(FILE *stream, const char *folder, size_t room)
{
    Tree tree;
    tree_list(folder, is_no_header, &tree, IGNORED);
    for (int i = 0; i < tree.count; i++)
        if (tree.entries[i].kind == ENTRY_FILE)
            room = quote_file(stream, path_print("%s/%s", folder, tree.entries[i].name).text, room);
    tree_free(&tree);
    return room;
}

/* The explanation quotes a game's functions from this, and a phone's buttons are the keys that it
 * names. Those may be in a header. */
static bool write_quoted_source(const Workbench *bench, const char *const arguments[],
                                Problem *problem)
{
    Output output;
    if (!output_open(&output, workbench_path(bench, QUOTED_SOURCE).text, problem))
        return false;
    fputs("const unsigned char kado_source_game[] = {\n", output.stream);
    Path folder = {""};
    for (size_t room = SOURCE_LIMIT; *arguments; arguments++) {
        if (!path_has_extension(*arguments, ".c"))
            continue;
        Path source = workbench_path(bench, *arguments);
        room = quote_file(output.stream, source.text, room);
        if (strcmp(folder.text, path_parent(source.text).text) != 0) {
            folder = path_parent(source.text);
            room = quote_headers(output.stream, folder.text, room);
        }
    }
    fputs("0};\n", output.stream);
    return output_finish(&output, problem);
}

BuildEnd kit_build(const Workbench *bench, KitTarget target, const char *const arguments[],
                   const char *program, Log *log, Problem *problem)
{
    static const char *const NAMES[] = {
        [KIT_GAME] = "game", [KIT_PLAIN] = "plain", [KIT_WEB] = "web"};
    /* The desktop's is built as `kado play` builds it. Each thread of wasm-ld's takes memory. */
    static const char *const OPTIONS[][MOST_OPTIONS] = {
        [KIT_GAME] = {"-Dkado_this_lesson=kado_lesson_game", "-O0", "-UNDEBUG"},
        [KIT_PLAIN] = {"-O0", "-UNDEBUG"},
        [KIT_WEB] = {"-Dkado_this_lesson=kado_lesson_game", "-O2", "-Wl,--threads=1"}};
    if (target != KIT_PLAIN && !write_quoted_source(bench, arguments, problem))
        return BUILD_NO_COMPILER;
    Path link = path_print("@%s/kado-%s.txt", bench->kit, NAMES[target]);
    Path plain = path_print("@%s/plain-options.txt", bench->kit);
    const char *words[MOST_WORDS + 2 * MOST_OPTIONS] = {target == KIT_PLAIN ? plain.text
                                                                            : QUOTED_SOURCE};
    int count = 1;
    words[count++] = "-xc"; /* even if it is called GAME.C, or game.c.txt */
    while (*arguments && count < MOST_WORDS)
        words[count++] = *arguments++;
    words[count++] = "-xnone";
    words[count++] = link.text;
    for (const char *const *option = OPTIONS[target]; *option; option++)
        words[count++] = *option;
    words[count++] = "-o";
    words[count] = program;
    Workbench own = *bench;
    own.compiler = target == KIT_WEB ? "clang" : NULL;
    return workbench_compile(&own, words, log, problem);
}

static bool pack(const char *kit, const char *program, Path contents, const char *page, Log *log)
{
    char *command = text_file_read(path_print("%s/page-command.txt", kit).text, MIB, IGNORED);
    const char *const rest[] = {"--program", program, contents.text, "--out", page};
    const char *words[MOST_WORDS + COUNT_OF(rest) + 1] = {NULL};
    int count = 0;
    for (char *end, *line = command; line && count < MOST_WORDS && (end = strchr(line, '\n'));
         line = end + 1) {
        *end = '\0';
        words[count++] = line;
    }
    memcpy(&words[count], rest, sizeof rest);
    log->text[0] = '\0';
    bool packed =
        count > 0 && child_succeeded(child_run((Child){words, log->text, LOG_SIZE, PAGE_SECONDS}));
    free(command);
    return packed;
}

bool kit_pack_page(const char *kit, const char *program, const char *assets, const char *page,
                   Log *log)
{
    return pack(kit, program, path_print("--own-assets=%s", assets), page, log);
}

bool kit_pack_lecture(const char *kit, const char *program, const char *contents, const char *page,
                      Log *log)
{
    return pack(kit, program, path_print("@%s", contents), page, log);
}

/* The game's name is taken from a replay of it, which may be NULL. */
static bool write_player(const char *recorded, const char *path)
{
    const char *lesson = recorded ? strstr(recorded, "\nlesson ") : NULL;
    Output output;
    if (!lesson || !output_open(&output, path, IGNORED))
        return false;
    fprintf(output.stream, "kadobounce replay 2\n%s\n",
            text_made_plain(lesson + 1, PHRASE_SIZE).text);
    for (int step = 1, turn = 0; step + 2 < STEPS; step += STEPS_PER_PRESS, turn++) {
        const char *key = turn == 1 ? "enter" : "space";
        fprintf(output.stream, "at %d press\nat %d key %s down\nat %d arrows %d 0\n", step, step,
                key, step, turn % 4 < 2 ? 1 : -1);
        fprintf(output.stream, "at %d release\nat %d key %s up\n", step + 2, step + 2, key);
    }
    fprintf(output.stream, "end %d\n", STEPS);
    return output_finish(&output, IGNORED);
}

/* The first run gives the game's name, and a picture in case the second crashes. */
ChildEnd kit_play(const char *program, Language language, const char *picture, const char *replay,
                  KitRun *run, void *context)
{
    const char *code = text_in((kado_text){"en", "ja"}, language);
#define PLAY(...)                                                                                  \
    run(context, (const char *[]){program, "--headless", "--bare", "--size", "800x600", "--lang",  \
                                  code, "--screenshot", picture, __VA_ARGS__, NULL})
    platform_remove(replay);
    ChildEnd end = PLAY("--steps", "0", "--record", replay);
    if (!child_succeeded(end))
        return end;
    /* The game may have left a link there. */
    Bytes recorded = platform_is_link(replay) ? (Bytes){NULL, 0} : file_bytes(replay, 8 * MIB);
    platform_remove(replay);
    bool has_player = write_player((const char *)recorded.data, replay);
    free(recorded.data);
    return has_player ? PLAY("--replay", replay) : PLAY("--steps", text_print("%d", STEPS).text);
}
