/* kado play [DIR] [GAME | --plain NAME] [--watch | --build] [--crash] [--no-sanitizers] [OPTIONS]
 */
#include "autopsy.h"
#include "exercises/breaker_build.h"
#include "student.h"
#include "watch.h"
#include "words.h"

#include <string.h>

typedef struct {
    Request *request;
    Folder folder;
    Game game;
    const Sanitizers *sanitizers;
    const LastCrash *revisited; /* or NULL */
    bool only_builds, is_breaker;
} Play;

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

static bool build_and_run(const Play *play, Child manner, Problem *problem)
{
    Language language = play->request->language;
    if (play->is_breaker)
        return breaker_launch(play->request, &play->folder, play->only_builds, manner, problem);
    Built built;
    if (!game_build(&play->folder, &play->game, play->sanitizers, language, &built, problem))
        return false;
    if (play->only_builds)
        return puts(built.program.text) != EOF;
    return autopsy_launch(play->request, &play->folder, &play->game, built.program.text,
                          play->revisited, manner, problem);
}

/* A save ends the game and starts the new one. After a mistake, or a game that has ended by
 * itself, it waits for one. */
static _Noreturn void play_on_each_save(const Play *play)
{
    const Request *request = play->request;
    for (Round round = {watch_start(&play->folder,
                                    play->is_breaker ? WATCH_EXERCISES : WATCH_GAMES)};
         ; round.saved = false) {
        watch_clear_screen();
        request_say(
            request, "Building. Each save starts the game again; Ctrl+C stops.\n",
            "ビルドしています。保存するたびにゲームを起動し直します。Ctrl+C で終了します。\n");
        Problem problem;
        if (!build_and_run(play, (Child){.should_stop = sees_save, .context = &round}, &problem))
            fprintf(stderr, "kado: %s\n", problem_in(&problem, request->language));
        if (!round.saved)
            watch_wait(&round.watch, request->language);
    }
}

static bool choose_game(Play *play, const char *name, const char *plain, Problem *problem)
{
    if (plain && (name || play->revisited))
        return problem_refuse(problem, "--plain goes with neither a game's name nor --crash",
                              "--plain は、ゲームの名前や --crash と同時には使えません");
    if ((plain || play->only_builds) && !request_finish(play->request, problem))
        return false;
    if (!name && play->revisited && play->revisited->game.text[0])
        name = play->revisited->game.text;
    if (plain)
        return game_find_plain(&play->folder, plain, &play->game, problem);
    bool is_found = game_find(&play->folder, name, &play->game, problem);
    /* A game of the student's own with that name comes first. */
    play->is_breaker =
        !is_found && name && !play->revisited && strcmp(text_folded(name).text, BREAKER_NAME) == 0;
    return is_found || play->is_breaker;
}

bool student_play(Request *request, Problem *problem)
{
    const char *plain = NULL;
    LastCrash crash;
    Play play = {request, .revisited = request_take_flag(request, "--crash") ? &crash : NULL};
    play.only_builds = request_take_flag(request, "--build");
    bool watching = request_take_flag(request, "--watch");
    bool sanitizes = !request_take_flag(request, "--no-sanitizers");
    if (!request_take_value(request, "--plain", &plain, problem))
        return false;
    Words words = words_take(request);
    if (!words_find_folder(words, &play.folder, problem) ||
        (play.revisited && !autopsy_find_last(&play.folder, &crash, problem)) ||
        !choose_game(&play, words.name, plain, problem))
        return false;
    play.sanitizers =
        sanitizes && !play.is_breaker ? folder_checking_bench(&play.folder).sanitizers : NULL;
    if (watching)
        play_on_each_save(&play);
    return build_and_run(&play, (Child){NULL}, problem);
}
