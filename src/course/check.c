/* kado check [DIR] [--watch] */
#include "child.h"
#include "source.h"
#include "student.h"
#include "trial.h"

#include <stdlib.h>

#define CLEAR_SCREEN "\033[H\033[2J"

enum { WATCH_MILLISECONDS = 150 };

static void print_progress(const Request *request, int passed, const Exercise *next)
{
    printf("\n[");
    for (int i = 0; i < EXERCISE_COUNT; i++)
        fputs(i < passed ? "##" : "..", stdout);
    say(request, "] %d of %d pass\n", "] %d / %d 問 合格\n", passed, EXERCISE_COUNT);
    if (next)
        say(request, "Next: %s  (%s)\nStuck? Try 'kado hint %s' or 'kado show %s'.\n",
            "次は %s (%s)\n困ったら 'kado hint %s' や 'kado show %s' を試しましょう。\n",
            folder_exercise_file(next).text, text_in(next->title, request->language), next->name,
            next->name);
    else
        say(request, "All done. Now make pong.c your own ('kado play'), and write REPORT.md.\n",
            "全問合格です。次は pong.c を改良して ('kado play')、REPORT.md を書きましょう。\n");
}

static bool check_once(Request *request, const Path *folder, Problem *problem)
{
    Builder builder;
    if (!trial_prepare(&builder, FOR_CHECK, folder, problem))
        return false;
    /* One build for all is much quicker. Only if it fails is each built alone, to see whose
     * errors they are. */
    bool all_built = builder_build(&builder, NULL);
    const Exercise *next = NULL;
    int passed = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        Trial trial;
        trial_run(&trial, &builder, EXERCISES[i], all_built);
        trial_print_headline(&trial, request);
        if (trial.outcome != UNWRITTEN || !next)
            trial_print_details(&trial, &builder, request);
        passed += trial.outcome == PASSED;
        if (trial.outcome != PASSED && !next)
            next = EXERCISES[i];
    }
    print_progress(request, passed, next);
    request->status = next ? EXIT_FAILED : EXIT_OK;
    return true;
}

/* Contents are compared, since timestamps are coarse on memory sticks and shared drives. */
static uint64_t fingerprint(const Path *folder)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        Bytes bytes;
        Problem ignored;
        if (file_read(source_path(folder, EXERCISES[i]).text, SOURCE_LIMIT, &bytes, &ignored)) {
            hash = hash_bytes(hash, bytes.data, bytes.size);
            free(bytes.data);
        }
    }
    return hash;
}

/* An editor may empty or remove a file on the way to saving it, so a change must hold still. */
static uint64_t wait_for_change(const Path *folder, uint64_t checked)
{
    for (uint64_t last = checked;;) {
        platform_sleep(WATCH_MILLISECONDS);
        uint64_t now = fingerprint(folder);
        if (now != checked && now == last)
            return now;
        last = now;
    }
}

static bool watch(Request *request, const Path *folder, Problem *problem)
{
    for (uint64_t checked = fingerprint(folder);; checked = wait_for_change(folder, checked)) {
        fputs(platform_has_terminal() ? CLEAR_SCREEN : "\n", stdout);
        if (!check_once(request, folder, problem))
            return false;
        say(request, "Watching for your next save. Ctrl+C stops.\n",
            "保存されるのを待っています。Ctrl+C で終了します。\n");
        fflush(stdout);
    }
}

bool student_check(Request *request, Problem *problem)
{
    bool watching = request_take_flag(request, "--watch");
    const char *named = request_take_word(request);
    Path folder;
    return request_finish(request, problem) && folder_find(named, &folder, problem) &&
           (watching ? watch : check_once)(request, &folder, problem);
}
