#include "review.h"

#include "c_text.h"
#include "crash_files.h"
#include "kit.h"
#include "note.h"
#include "self.h"

#include <stdlib.h>
#include <string.h>

#define RUN_SECONDS 60.0  /* a game that is stuck stops itself long before */
#define COMPLAINT "kado-" /* how the shell begins one, before the game's name and a colon */

typedef struct {
    const Request *request;
    const Folder *folder;
    const Sanitizers *sanitizers;
    Workbench bench;
    Log printed; /* by the last run */
} Review;

static ChildEnd run(void *context, const char *const arguments[])
{
    Review *review = context;
    Path crashes = path_print(CRASH_FOLDER_VARIABLE "=%s", review->bench.directory.text);
    return child_run((Child){arguments, review->printed.text, LOG_SIZE, RUN_SECONDS,
                             review->bench.directory.text, (const char *[]){crashes.text, NULL}});
}

/* What the shell has said of its sprites, sounds and stages, but for those already named. */
static int review_complaints(const Request *request, const Game *game, const char *log,
                             const Tree *named)
{
    int to_do = 0;
    for (const char *line = log; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        Phrase said = text_made_plain(line, PHRASE_SIZE);
        const char *words = strstr(said.text, ": ");
        bool is_new = words && text_starts_with(line, COMPLAINT);
        for (int i = 0; i < named->count; i++)
            is_new &= !strstr(said.text, text_print("'%s'", named->entries[i].name).text);
        if (is_new)
            to_do += review_fault(request, "%s%s", "%s%s", game->name.text, words);
    }
    return to_do;
}

static int review_run(Review *review, const Game *game, const char *program)
{
    const Request *request = review->request;
    Tree missing = {NULL};
    int to_do = review_assets(request, review->folder, game, &missing);
    Path replay = workbench_path(&review->bench, path_print("%s.replay", game->target.text).text);
    if (child_succeeded(
            kit_play(program, request->language, "picture.png", replay.text, run, review))) {
        to_do += review_complaints(request, game, review->printed.text, &missing);
    } else {
        bool has_replay = path_is_file(replay.text);
        to_do += review_fault(
            request, "%s fails in its first five seconds. To see why:\n  %s play%s %s%s%s",
            "%s は、動かし始めて 5 秒以内に止まってしまいます。原因を調べるには:\n  %s play%s %s%s%s",
            game->name.text, self_command().text, review->folder->typed.text, game->name.text,
            has_replay ? " --replay " : "", has_replay ? shell_word(replay.text).text : "");
    }
    tree_free(&missing);
    return to_do;
}

static int review_program(Review *review, const Game *game)
{
    const Request *request = review->request;
    const char *name = game->name.text;
    Built built;
    Problem problem;
    fflush(stdout);
    if (!game_build(review->folder, game, review->sanitizers, request->language, &built, &problem))
        return review_fault(request, "%s: the game does not build: %s",
                            "%s: ゲームをビルドできません: %s", name,
                            problem_in(&problem, request->language));
    int to_do = game_is_plain(game) ? 0 : review_run(review, game, built.program.text);
    if (built.warnings > 0)
        to_do +=
            review_fault(request, "%s: see the warning above", "%s: 上の警告を見てください", name);
    if (to_do == 0)
        request_say(request, "[ ok ] %s: the game builds%s\n",
                    "[ ok ] %s: ゲームをビルドできます%s\n", name,
                    game_is_plain(game) ? ""
                                        : text_in((kado_text){" and runs", "。動作も確認しました"},
                                                  request->language));
    if (!game->is_simple && !game_is_plain(game))
        request_say(
            request,
            "       Marking compiles just the .c files named in kado_add_lesson(), with no "
            "options of yours.\n",
            "       採点では、kado_add_lesson() に書かれた .c だけを、追加のオプションなしで"
            "コンパイルします。\n");
    return to_do;
}

static bool is_as_given(const Folder *folder, const Game *plain)
{
    Path name = path_print("plain/%s.c", plain->name.text);
    char *own = file_source(folder_path(folder, name.text).text);
    char *given = file_source(self_path(path_print("share/kadobounce/%s", name.text).text).text);
    bool same = given && (!own || c_same_code(own, given));
    free(own);
    free(given);
    return same;
}

int review_games(const Request *request, const Folder *folder)
{
    Review review = {request, folder, folder_checking_bench(folder).sanitizers,
                     folder_workbench(folder, "pack")};
    Games found;
    Problem problem;
    if (!games_list(folder, &found, &problem))
        return review_problem(request, &problem);
    games_add_plain(folder, &found);
    FILE *lock = workbench_lock(&review.bench);
    int to_do = 0;
    for (const Game *game = found.games; game < found.games + found.count; game++)
        if (!game_is_plain(game) || !is_as_given(folder, game))
            to_do += review_program(&review, game);
    workbench_unlock(lock);
    return to_do;
}
