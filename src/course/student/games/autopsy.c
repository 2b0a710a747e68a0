#include "autopsy.h"

#include "crash_files.h"
#include "diagnosis.h"
#include "sanitizers.h"
#include "self.h"
#include "text_file.h"
#include "tree.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define REPLAY_LIMIT (64 * MIB)
#define ERRORS "errors.txt"
#define FULL_REPORT "build/crash.txt"
/* Comments at the end of crash.replay. */
#define GAME_LINE "\n# game "
#define PAUSE_LINE "\n# pause at "

typedef struct {
    Request *request;
    const Folder *folder;
    const Game *game;
    Child manner;
    Path scratch;
    FILE *errors; /* what the program writes to standard error */
    Log held;     /* of that: a line that is not whole yet, or all from a sanitizer's report on */
} Vigil;

static Path scratch_file(const Vigil *vigil, const char *name)
{
    return path_print("%s/%s", vigil->scratch.text, name);
}

/* Passes on what the program has to say, up to a report, which would frighten a beginner. */
static void relay(Vigil *vigil)
{
    char *held = vigil->held.text;
    for (size_t count = 1; count > 0;) {
        size_t length = strlen(held);
        fseek(vigil->errors, 0, SEEK_CUR); /* The file may have grown since its end was met. */
        count = fread(held + length, 1, LOG_SIZE - 1 - length, vigil->errors);
        held[length + count] = '\0';
        const char *end = diagnosis_find_report(held), *last = strrchr(held, '\n');
        if (!end)
            end = last ? last + 1 : length + count == LOG_SIZE - 1 ? held + strlen(held) : held;
        fwrite(held, 1, (size_t)(end - held), stderr);
        memmove(held, end, strlen(end) + 1);
    }
}

static bool relay_and_ask(void *context)
{
    Vigil *vigil = context;
    relay(vigil);
    return vigil->manner.should_stop && vigil->manner.should_stop(vigil->manner.context);
}

static bool read_facts(const Vigil *vigil, CrashFacts *facts)
{
    Bytes bytes = file_bytes(scratch_file(vigil, CRASH_FACTS).text, KIB);
    bool is_whole = bytes.size == sizeof *facts;
    if (is_whole)
        memcpy(facts, bytes.data, sizeof *facts);
    free(bytes.data);
    return is_whole;
}

static void add_headline(Note *note, CrashFacts facts)
{
    Phrase when[2] = {{""}, {""}};
    if (facts.phase == PHASE_LOAD || facts.phase == PHASE_START) {
        const char *function = facts.phase == PHASE_LOAD ? "load" : "start";
        when[ENGLISH] = text_print(" in %s(), before the first step", function);
        when[JAPANESE] = text_print("最初のステップより前の %s() で、", function);
    } else if (facts.phase == PHASE_DRAW) {
        when[ENGLISH] = text_print(" while drawing step %" PRId64, facts.step);
        when[JAPANESE] = text_print("ステップ %" PRId64 " の描画中に、", facts.step);
    } else if (facts.step > 0) {
        when[ENGLISH] = text_print(" at step %" PRId64, facts.step);
        when[JAPANESE] = text_print("ステップ %" PRId64 " で、", facts.step);
    }
    if (facts.fault == FAULT_STUCK)
        note_say(note, "Your game got stuck%s, and was stopped.",
                 "%sゲームが先に進まなくなったので、止めました。", when[note->language].text);
    else
        note_say(note, "Your game crashed%s.", "%sゲームが異常終了しました。",
                 when[note->language].text);
}

static void add_cause(Note *note, const Diagnosis *diagnosis, Fault fault)
{
    static const kado_text ENDLESS = {
        "A function has not returned. Look for an endless loop, whose condition never turns false.",
        "関数が終わりません。条件がいつまでも偽にならない、無限ループがないか確かめましょう。"};
    static const kado_text *const CAUSES[] = {[FAULT_ADDRESS] = &BAD_ADDRESS,
                                              [FAULT_ARITHMETIC] = &DIVISION_BY_ZERO,
                                              [FAULT_ABORT] = &FAILED_ASSERTION,
                                              [FAULT_STUCK] = &ENDLESS};
    note->indent = "  ";
    if (!diagnosis->cause.en[0])
        note_add(note, *CAUSES[fault]);
    diagnosis_add(note, diagnosis);
    if (diagnosis->place_count == 0)
        note_say(note, "The line is not known. docs/debugging.md shows how gdb finds it.",
                 "行はわかりません。gdb で調べる方法は docs/ja/debugging.md にあります。");
    note->indent = "";
}

static void keep_replay(const Vigil *vigil, CrashFacts facts, Note *note)
{
    Bytes bytes = file_bytes(scratch_file(vigil, CRASH_REPLAY).text, REPLAY_LIMIT);
    if (!bytes.data)
        return;
    Problem problem;
    Output output;
    bool kept = output_open(&output, folder_path(vigil->folder, CRASH_REPLAY).text, &problem);
    if (kept) {
        fwrite(bytes.data, 1, bytes.size, output.stream);
        fprintf(output.stream, GAME_LINE "%s" PAUSE_LINE "%" PRId64 "\n", vigil->game->name.text,
                facts.safe_step);
        kept = output_finish(&output, &problem);
    }
    free(bytes.data);
    if (kept)
        note_say(note,
                 "The run is saved as " CRASH_REPLAY
                 ". To open it, paused just before this happened:\n  %s play%s --crash",
                 "ここまでの操作を " CRASH_REPLAY
                 " に保存しました。直前で一時停止した状態で開くには:\n  %s play%s --crash",
                 self_command().text, vigil->folder->typed.text);
    else
        note_add(note, (kado_text){problem.en, problem.ja});
}

/* Returns whether it has crashed. A plain program leaves no facts. */
static bool explain(Vigil *vigil, bool was_killed)
{
    CrashFacts facts = {FAULT_ADDRESS};
    const char *report = vigil->held.text;
    Diagnosis diagnosis = diagnosis_of(report, vigil->folder->path.text);
    bool has_cause = diagnosis.cause.en[0] != '\0';
    if (!read_facts(vigil, &facts) && !(has_cause && vigil->request->status != EXIT_OK) &&
        !was_killed) {
        fputs(report, stderr);
        return false;
    }
    Note note = {vigil->request->language, ""};
    add_headline(&note, facts);
    add_cause(&note, &diagnosis, facts.fault);
    if (facts.phase == PHASE_START)
        note_say(&note, "To start with the same random numbers again, add --seed %" PRIu64,
                 "同じ乱数でもう一度始めるには、--seed %" PRIu64 " を付けます。", facts.seed);
    keep_replay(vigil, facts, &note);
    tree_write_text(folder_path(vigil->folder, FULL_REPORT).text, report, IGNORED);
    fprintf(stderr, "%s\n%s", diagnosis_find_report(report) ? "" : report, note.text);
    return true;
}

static bool watch_over(Vigil *vigil, const char *program, const LastCrash *revisited,
                       Problem *problem)
{
    Path errors = scratch_file(vigil, ERRORS);
    if (!tree_write_text(errors.text, "", problem))
        return false;
    vigil->errors = platform_open(errors.text, "r");
    if (!vigil->errors)
        return problem_out_of_memory(problem);
    Path folder = path_print(CRASH_FOLDER_VARIABLE "=%s", vigil->scratch.text);
    Phrase pause =
        text_print(CRASH_PAUSE_VARIABLE "=%s", revisited ? revisited->safe_step.text : "");
    /* SDL would turn Ctrl+C into an event, which a plain program that is stuck never reads. */
    const char *variables[] = {folder.text, pause.text, "SDL_NO_SIGNAL_HANDLERS=1",
                               SANITIZER_VARIABLES, NULL};
    const char *options[] = {revisited ? "--replay" : NULL, revisited ? revisited->replay.text : "",
                             "--paused", NULL};
    ChildEnd end = launch_and_wait(vigil->request, program, options,
                                   (Child){.variables = variables,
                                           .should_stop = relay_and_ask,
                                           .context = vigil,
                                           .error_file = errors.text});
    relay(vigil);
    fclose(vigil->errors);
    if (end.fate == CHILD_NOT_STARTED)
        return launch_failed(program, end.code, problem);
    if (explain(vigil, end.fate == CHILD_CRASHED && !platform_interrupted()))
        vigil->request->status = EXIT_FAILED;
    return true;
}

bool autopsy_launch(Request *request, const Folder *folder, const Game *game, const char *program,
                    const LastCrash *revisited, Child manner, Problem *problem)
{
    Vigil vigil = {request, folder, game, manner};
    if (!tree_make_temporary(&vigil.scratch, problem))
        return false;
    platform_catch_interrupts(); /* so that a loop that Ctrl+C has ended is still named */
    bool ran = watch_over(&vigil, program, revisited, problem);
    tree_remove(vigil.scratch.text);
    platform_end_at_interrupts();
    platform_end_if_pipe_closed();
    if (platform_interrupted())
        raise(SIGINT);
    return ran;
}

static Phrase rest_of_line(const char *text, const char *start)
{
    const char *found = strstr(text, start);
    return text_made_plain(found ? found + strlen(start) : "", PHRASE_SIZE);
}

bool autopsy_find_last(const Folder *folder, LastCrash *crash, Problem *problem)
{
    crash->replay = folder_path(folder, CRASH_REPLAY);
    if (!path_exists(crash->replay.text))
        return problem_refuse(
            problem, "this folder has no " CRASH_REPLAY "; one is saved when a game crashes",
            "このフォルダーに " CRASH_REPLAY " がありません。ゲームが異常終了すると保存されます");
    char *text = text_file_read(crash->replay.text, REPLAY_LIMIT, problem);
    if (!text)
        return false;
    crash->game = rest_of_line(text, GAME_LINE);
    crash->safe_step = rest_of_line(text, PAUSE_LINE);
    free(text);
    return true;
}
