#include "review.h"

#include "hand_in_limits.h"
#include "sanitizers.h"
#include "self.h"
#include "write_up.h"

#include <stdlib.h>

int review_fault(const Request *request, const char *en, const char *ja, ...)
{
    va_list arguments;
    va_start(arguments, ja);
    request_say(request, "[todo] ", "[まだ] ");
    vprintf(text_in((kado_text){en, ja}, request->language), arguments);
    putchar('\n');
    va_end(arguments);
    return 1;
}

int review_problem(const Request *request, const Problem *problem)
{
    return review_fault(request, "%s", "%s", problem_in(problem, request->language));
}

static int review_parts(const Request *request, const WriteUp *write_up)
{
    int empty = 0;
    for (int i = 0; i < write_up->part_count; i++) {
        const Part *part = &write_up->parts[i];
        if (part->is_written || part->has_picture)
            continue;
        empty +=
            review_fault(request, WRITE_UP_FILE ": still empty, or as you got it: %s",
                         WRITE_UP_FILE ": 空欄か、配られたときのままです: %s", part->heading.text);
    }
    if (empty == 0)
        request_say(request, "[ ok ] " WRITE_UP_FILE " is filled in\n",
                    "[ ok ] " WRITE_UP_FILE " は記入済みです\n");
    return empty;
}

int review_write_up(const Request *request, const Folder *folder)
{
    WriteUp write_up;
    Problem problem;
    int to_do = write_up_read(&write_up, folder_path(folder, WRITE_UP_FILE).text, &problem)
                    ? review_parts(request, &write_up)
                    : review_problem(request, &problem);
    const char *name = write_up.picture.text;
    Path picture = folder_path(folder, name);
    bool exists = path_is_file(picture.text);
    if (exists)
        request_say(request, "[ ok ] the screenshot is there: %s\n",
                    "[ ok ] スクリーンショットがあります: %s\n", name);
    else
        review_fault(
            request,
            "the screenshot %s is missing. Play, and close the window:\n  %s play%s --screenshot %s\n"
            "  For a game other than pong, put its name before --screenshot.",
            "スクリーンショット %s がありません。遊んでからウィンドウを閉じると保存されます:\n  %s play%s --screenshot %s\n"
            "  pong 以外のゲームでは、--screenshot の前にその名前を書きます。",
            name, self_command().text, folder->typed.text, shell_word(picture.text).text);
    write_up_close(&write_up);
    return to_do + !exists;
}

static int review_trials(const Request *request, const Folder *folder, const Trial trials[],
                         int count)
{
    int earned = 0, unwritten = 0, to_do = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        earned += trial_earns_mark(trial);
        unwritten += trial->outcome == UNWRITTEN;
        if (!trial_earns_mark(trial) && trial->outcome != UNWRITTEN)
            to_do += review_fault(request, "%s would get 0. To see why:  %s check%s %s",
                                  "%s は、このままでは 0 点です。理由を見るには:  %s check%s %s",
                                  exercise_file(trial_exercise(trial)).text, self_command().text,
                                  folder->typed.text, trial_exercise(trial)->name);
    }
    /* Those that are not written may not be due yet. */
    if (earned == count)
        request_say(request,
                    count == 1 ? "[ ok ] %d exercise passes\n" : "[ ok ] all %d exercises pass\n",
                    "[ ok ] 演習は %d 問すべて合格です\n", count);
    else
        request_say(request, "[    ] exercises: %d of %d pass; not written yet: %d\n",
                    "[    ] 演習: %d / %d 問 合格、未着手は %d 問\n", earned, count, unwritten);
    return to_do;
}

static int review_course(const Request *request, const Folder *folder, const Course *course)
{
    Problem problem;
    Trial *trials = problem_allocate((size_t)course->count * sizeof *trials, &problem);
    if (!trials)
        return review_problem(request, &problem);
    Workbench bench = folder_workbench(folder, "pack");
    bench.sanitizers = sanitizers_find(&bench, WITHOUT_ADDRESSES);
    for (int i = 0; i < course->count; i++) {
        folder_open_trial(folder, &course->tasks[i], &trials[i]);
        if (trial_is_untouched(&trials[i])) {
            trials[i].outcome = UNWRITTEN;
            trial_close(&trials[i]); /* With no source, it is not built. */
        }
    }
    int to_do = trials_run(&bench, trials, course->count, &problem)
                    ? review_trials(request, folder, trials, course->count)
                    : review_problem(request, &problem);
    for (int i = 0; i < course->count; i++)
        trial_close(&trials[i]);
    free(trials);
    return to_do;
}

int review_exercises(const Request *request, const Folder *folder)
{
    Course course;
    Problem problem;
    int to_do = folder_open_course(folder, &course, &problem)
                    ? review_course(request, folder, &course)
                    : review_problem(request, &problem);
    course_close(&course);
    return to_do;
}

static int review_size(const Request *request, const char *path, const char *name, size_t limit)
{
    Mapping mapping = platform_map(path);
    platform_unmap(mapping);
    return mapping.size <= limit
               ? 0
               : review_fault(
                     request, "%s is %.1f MiB, and marking takes at most %d MiB; make it smaller",
                     "%s は %.1f MiB あります。採点できるのは %d MiB までなので、小さくしてください",
                     name, (double)mapping.size / MIB, (int)(limit / MIB));
}

int review_sizes(const Request *request, const Folder *folder, const Tree *files, const char *zip)
{
    int to_do = review_size(request, zip, zip, ZIP_LIMIT);
    for (const Entry *file = files->entries; file < files->entries + files->count; file++) {
        size_t limit = hand_in_limit_for(file->name);
        to_do += review_size(request, folder_path(folder, file->name).text, file->name,
                             limit > 0 ? limit : EXTRA_LIMIT);
    }
    return to_do;
}
