/* kado play [DIR] [GAME | --plain NAME] [--watch] [OPTIONS] */
#include "game.h"
#include "launch.h"
#include "student.h"
#include "watch.h"
#include "words.h"

typedef struct {
    Watch watch;
    bool saved;
} Round;

static bool sees_save(void *context)
{
    Round *round = context;
    round->saved = watch_sees_save(&round->watch);
    return round->saved;
}

static bool build_and_run(Request *request, const Folder *folder, const Game *game, Child manner,
                          Problem *problem)
{
    Path program;
    return game_build(folder, game, request->language, &program, problem) &&
           launch_as(request, program.text, (const char *[]){NULL}, manner, problem);
}

/* A save ends the game and starts the new one. After a mistake, or a game that has ended by
 * itself, it waits for one. */
static _Noreturn void play_on_each_save(Request *request, const Folder *folder, const Game *game)
{
    for (Round round = {watch_start(folder, WATCH_GAMES)};; round.saved = false) {
        watch_clear_screen();
        request_say(
            request, "Building. Each save starts the game again; Ctrl+C stops.\n",
            "ビルドしています。保存するたびにゲームを起動し直します。Ctrl+C で終了します。\n");
        Problem problem;
        if (!build_and_run(request, folder, game,
                           (Child){.should_stop = sees_save, .context = &round}, &problem))
            fprintf(stderr, "kado: %s\n", problem_in(&problem, request->language));
        if (!round.saved)
            watch_wait(&round.watch, request->language);
    }
}

bool student_play(Request *request, Problem *problem)
{
    const char *plain = NULL;
    bool watching = request_take_flag(request, "--watch");
    if (!request_take_value(request, "--plain", &plain, problem))
        return false;
    Words words = words_take(request);
    Folder folder;
    Game game;
    if (!words_find_folder(words, &folder, problem))
        return false;
    if (plain && words.name)
        return problem_refuse(problem, "name a game or a plain program, and not both",
                              "ゲームと --plain は、どちらか一方だけを指定してください");
    if (plain
            ? !request_finish(request, problem) || !game_find_plain(&folder, plain, &game, problem)
            : !game_find(&folder, words.name, &game, problem))
        return false;
    if (watching)
        play_on_each_save(request, &folder, &game);
    return build_and_run(request, &folder, &game, (Child){NULL}, problem);
}
