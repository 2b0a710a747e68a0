/* Marking the hand-ins, several at a time. */
#include "class.h"

#include "markdown.h"
#include "parallel.h"
#include "results/results.h"
#include "sanitizers.h"
#include "work/work.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { PROGRESS_LINES = 10 };

/* What the threads share. */
typedef struct {
    Class *class;
    atomic_int next, done;
    atomic_bool failed;
    Problem *problem; /* the first to fail fills it in */
} Queue;

static bool take_project(const Class *class, HandIn *hand_in, Problem *problem)
{
    return hand_in->is_refused ||
           (class_take_reports(class, hand_in, problem) &&
            class_find_programs(class, hand_in, problem) &&
            (!class->with_games || class_try_games(class, hand_in, problem)));
}

static bool mark_one(const Class *class, HandIn *hand_in, Problem *problem)
{
    Trial *trials = calloc((size_t) class->course->count + 1, sizeof *trials);
    if (!trials)
        return problem_out_of_memory(problem);
    bool marked = class_try_answers(class, hand_in, trials, problem) &&
                  take_project(class, hand_in, problem) &&
                  class_write_feedback(class, hand_in, trials, problem);
    for (int i = 0; i < class->course->count; i++)
        trial_close(&trials[i]);
    free(trials);
    tree_remove(hand_in->store.text);
    return marked;
}

static void show_progress(const Class *class, int done)
{
    const char *words = text_in((kado_text){"Marked", "採点済み"}, class->language);
    if (platform_has_terminal())
        fprintf(stderr, "\r%s %d / %d%s", words, done, class->count,
                done == class->count ? "\n" : "");
    else if (done * PROGRESS_LINES / class->count != (done - 1) * PROGRESS_LINES / class->count)
        fprintf(stderr, "%s %d / %d\n", words, done, class->count);
}

static void mark_from_queue(void *context)
{
    Queue *queue = context;
    for (int i;
         !queue->failed && !platform_interrupted() && (i = queue->next++) < queue->class->count;) {
        Problem problem;
        if (mark_one(queue->class, &queue->class->hand_ins[i], &problem))
            show_progress(queue->class, ++queue->done);
        else if (!atomic_exchange(&queue->failed, true))
            *queue->problem = problem;
    }
}

bool class_mark(Class *class, Problem *problem)
{
    /* Were the compiler not to work in the sandbox, the whole class would get 0 for it. */
    Path blanks = path_print("%s/blanks", class->scratch.text);
    Workbench bench = {blanks, blanks, class->sandboxed};
    class->reporting = sanitizers_find(&bench, WITHOUT_ADDRESSES);
    class->sanitizers = bench.sanitizers = sanitizers_find(&bench, WITHOUT_REPORTS);
    if ((class->course->count > 0 && !course_try_blanks(class->course, &bench, problem)) ||
        !starters_read(&class->starters, problem) ||
        (class->with_games && !class_prepare_games(class, problem)))
        return false;
    FOR_EACH_HAND_IN (each, class)
        if (!tree_make(class_source(class, each, "").text, problem))
            return false;
    if (!tree_make(class_draft(class, "feedback").text, problem) ||
        !tree_make(class_draft(class, "screenshots").text, problem))
        return false;
    markdown_start();
    Queue queue = {.class = class, .problem = problem};
    platform_on_every_core(mark_from_queue, &queue);
    return !queue.failed && !platform_interrupted();
}
