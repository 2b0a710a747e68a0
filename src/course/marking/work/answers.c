/* Finding a student's answers to the exercises, and trying them.
 *
 * No guess of ours may cost a mark, so every copy of an exercise is tried, and the best counts. */
#include "work.h"

#include "built_in.h"
#include "c_text.h"
#include "names.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 8 };

/* The files that may be the answer to one exercise. */
typedef struct {
    int files[MOST_COPIES], count;
    bool is_tried[MOST_COPIES];
    bool differ, are_too_many, are_renamed;
} Copies;

/* "B26009_01-distance.c" and "distance (2).c" are; "14-box-sweep.c" is not named for "sweep". */
static bool is_named_for(const char *name, const kado_exercise *exercise)
{
    Phrase stem = name_stem(name);
    if (strstr(stem.text, name_stem(exercise_file(exercise).text).text))
        return true;
    name_take_revision(&stem);
    return strcmp(stem.text, name_stem(exercise->name).text) == 0;
}

/* It is code, but not another exercise's, which may have a helper of the same name, nor a part of
 * a course. */
static bool is_free(const Class *class, const char *name)
{
    if (name_kind(name) != C_SOURCE)
        return false;
    for (int i = 0; i < class->course->count; i++)
        if (is_named_for(name, course_exercise(class->course, i)))
            return false;
    const kado_exercise *const *ours =
        course_is_term(class->own_course) ? ALL_EXERCISES : BUILT_IN_EXERCISES;
    for (int i = 0; ours[i]; i++)
        if (is_named_for(name, ours[i]))
            return false;
    return !name_is_under(name, "course");
}

/* Whether NAME(...) { stands outside every brace, in a file that is no game. */
static bool defines(const char *code, const char *function)
{
    int braces = 0;
    bool is_named = false;
    for (const char *at = c_skip_spacing(code); *at; at = c_next_token(at)) {
        if (*at == '{' && is_named)
            return !c_find(code, "kado_this_lesson");
        braces += (*at == '{') - (*at == '}');
        is_named = (is_named && *at != ';') || (braces == 0 && c_is_name_before(at, function, '('));
    }
    return false;
}

/* plain/paddle.c is no answer to the exercise paddle, nor is a game's own spawn() to spawn. */
static bool is_program(const char *code)
{
    return c_find(code, "SDL_Init") || c_find(code, "kado_state");
}

/* The same code is tried again only if it may include another copy of a header. */
static void add_copy(const HandIn *hand_in, Copies *copies, int file, const char *code)
{
    bool is_known = false;
    for (int i = 0; i < copies->count && !is_known; i++) {
        char *other = hand_in_text(hand_in, copies->files[i]);
        is_known = other && c_same_code(other, code);
        free(other);
    }
    if (is_known && !c_find(code, "\""))
        return;
    copies->differ |= copies->count > 0 && !is_known;
    if (copies->count < MOST_COPIES)
        copies->files[copies->count++] = file;
    else
        copies->are_too_many |= !is_known;
}

/* By name; or else by the function that they define; or else a copy that is still as it was given.
 * It goes backwards, since a later copy mostly has a later name. */
static Copies find_copies(const HandIn *hand_in, const bool are_free[], const Task *task)
{
    const kado_exercise *exercise = &task->key->exercise;
    char *blank = file_source(task->blank.text);
    Copies copies = {.count = 0};
    int untouched = NO_FILE;
    for (int pass = 0; pass < 2 && copies.count == 0; pass++) {
        copies.are_renamed = pass == 1;
        for (int i = hand_in->files.count - 1; i >= 0; i--) {
            const char *name = hand_in_name(hand_in, i);
            if (!(pass == 0 ? name_kind(name) == C_SOURCE && is_named_for(name, exercise)
                            : are_free[i]))
                continue;
            char *code = hand_in_text(hand_in, i);
            if (code && blank && c_same_code(code, blank))
                untouched = i;
            else if (code && (name_is_numbered(name) || !is_program(code)) &&
                     (pass == 0 || defines(code, exercise->function)))
                add_copy(hand_in, &copies, i, code);
            free(code);
        }
    }
    free(blank);
    return copies.count == 0 && untouched != NO_FILE ? (Copies){{untouched}, 1} : copies;
}

/* The folder that a student's copy of the work starts in. */
static Path root_of(const char *name)
{
    Path folder = path_parent(name);
    return strcmp(path_base_name(folder.text), "exercises") == 0 ? path_parent(folder.text)
                                                                 : folder;
}

/* An exercise finds a header beside itself, or in the folder above. Those of its own copy of the
 * work come last, and so win. Canvas numbers a file that is handed in again, and then that copy
 * takes the place of the first. */
static void lay_out_headers(const HandIn *hand_in, const char *root, const char *folder)
{
    enum { OTHERS, OWN, OWN_AGAIN, PASSES };
    for (int pass = OTHERS; pass < PASSES; pass++)
        for (int i = 0; i < hand_in->files.count; i++) {
            const char *name = hand_in_name(hand_in, i), *base = path_base_name(name);
            if (name_kind(name) != C_HEADER ||
                (strcmp(root_of(name).text, root) == 0) != (pass != OTHERS))
                continue;
            bool is_beside = strcmp(path_base_name(path_parent(name).text), "exercises") == 0;
            Phrase first = name_first_given(name);
            if (pass != OWN_AGAIN || strcmp(first.text, base) != 0)
                hand_in_lay_out(hand_in, i,
                                path_print("%s/%s%s", folder, is_beside ? "exercises/" : "",
                                           pass == OWN_AGAIN ? first.text : base)
                                    .text);
        }
}

static bool is_better(const Trial *new, const Trial *old)
{
    if (trial_earns_mark(new) != trial_earns_mark(old))
        return trial_earns_mark(new);
    return new->outcome < old->outcome;
}

/* Opens a trial on one untried copy of each exercise, all from one root. Returns how many. */
static int open_round(const HandIn *hand_in, const Trial best[], Copies copies[], int task_count,
                      Trial round[], int files[], Path *root)
{
    int count = 0;
    for (int task = 0; task < task_count; task++)
        for (int i = 0; i < copies[task].count && !trial_earns_mark(&best[task]); i++) {
            int file = copies[task].files[i];
            Path own_root = root_of(hand_in_name(hand_in, file));
            if (copies[task].is_tried[i] || (count > 0 && strcmp(own_root.text, root->text) != 0))
                continue;
            *root = own_root;
            copies[task].is_tried[i] = true;
            files[count] = file;
            trial_open(&round[count++], best[task].task, hand_in_stored(hand_in, file).text);
            break;
        }
    return count;
}

/* Few answers crash, so only those are built again in the slower way that says where. */
static bool explain_crashes(Workbench bench, const HandIn *hand_in, Trial round[],
                            const int files[], int count, Problem *problem)
{
    for (int i = 0; i < count; i++) {
        const Task *task = round[i].task;
        if (round[i].outcome != CRASHED)
            continue;
        trial_close(&round[i]);
        trial_open(&round[i], task, hand_in_stored(hand_in, files[i]).text);
        if (!trials_run(&bench, &round[i], 1, problem))
            return false;
    }
    return true;
}

static bool try_copies(const Class *class, HandIn *hand_in, Copies copies[], Trial best[],
                       Problem *problem)
{
    int task_count = class->course->count, files[MOST_EXERCISES];
    Trial *round = calloc((size_t)task_count + 1, sizeof *round);
    if (!round)
        return problem_out_of_memory(problem);
    Workbench bench = {path_print("%s/bench", hand_in->store.text),
                       path_print("%s/bench/exercises", hand_in->store.text), class->sandboxed,
                       class->sanitizers};
    Workbench reporting = bench;
    reporting.sanitizers = class->reporting;
    Path root;
    bool tried = true;
    for (int count; tried && (count = open_round(hand_in, best, copies, task_count, round, files,
                                                 &root)) > 0;) {
        tree_remove(bench.directory.text);
        lay_out_headers(hand_in, root.text, bench.directory.text);
        tried = tree_make(bench.headers.text, problem) &&
                trials_run(&bench, round, count, problem) &&
                explain_crashes(reporting, hand_in, round, files, count, problem);
        bool keeps_headers = false;
        for (int i = 0; i < count; i++) {
            int task = (int)(round[i].task - class->course->tasks);
            bool wins = is_better(&round[i], &best[task]);
            trial_close(wins ? &best[task] : &round[i]);
            if (wins) {
                best[task] = round[i];
                hand_in->results[task].file = files[i];
                keeps_headers |= round[i].source && c_find(round[i].source, "\"");
            }
        }
        if (keeps_headers)
            lay_out_headers(hand_in, root.text, class_source(class, hand_in, ".").text);
    }
    free(round);
    for (int i = 0; tried && i < task_count; i++)
        tried = !best[i].source ||
                tree_write_text(
                    class_source(class, hand_in, exercise_file(trial_exercise(&best[i])).text).text,
                    best[i].source, problem);
    return tried;
}

/* A numbered file that is none of ours is most likely from a course that --course did not name. */
static void flag_strays(const Class *class, HandIn *hand_in, const bool are_free[])
{
    if (class->own_course || class->course->count == 0)
        return;
    for (int i = 0; i < hand_in->files.count; i++) {
        const char *name = hand_in_name(hand_in, i);
        bool is_marked = false;
        for (int task = 0; task < class->course->count; task++)
            is_marked |= hand_in->results[task].file == i;
        if (are_free[i] && !is_marked && name_is_numbered(name))
            hand_in_flag(hand_in, "not in the course: %s", "コースにないファイル: %s",
                         path_base_name(name));
    }
}

/* Loose files such as "aa_01-distance.c" and "aa_11-dot.c" are each taken for a student. */
static void flag_part(const Class *class, HandIn *hand_in)
{
    if (hand_in->sender.origin != FROM_ANYWHERE || class->count == 1 || class->course->count == 1)
        return;
    Phrase name = name_stem(text_print("%s.c", hand_in->sender.name.text).text);
    for (int i = 0; i < class->course->count; i++)
        if (strstr(name.text,
                   name_stem(exercise_file(course_exercise(class->course, i)).text).text))
            hand_in_flag(hand_in,
                         "named after an exercise, so it may be only a part of a student's work; "
                         "give each student one folder",
                         "演習の名前が付いているので、学生の答案の一部だけかもしれません。"
                         "学生ごとに 1 つのフォルダーにまとめてください");
}

static void record(const Class *class, HandIn *hand_in, const Copies copies[], const Trial trials[])
{
    int found = 0;
    Phrase differing = {""};
    for (int i = 0; i < class->course->count; i++) {
        const Trial *trial = &trials[i];
        const char *name = trial_exercise(trial)->name;
        int file = hand_in->results[i].file;
        hand_in->results[i] =
            (Result){trial->outcome, trial->verdict.mistake, trial_earns_mark(trial), file};
        found += trial->outcome != MISSING;
        if (trial->core_call.text[0])
            hand_in_flag(hand_in, "calls the core: %s() in %s", "コアの解答を使用: %s() (%s)",
                         trial->core_call.text, name);
        if (copies[i].differ)
            text_append(differing.text, PHRASE_SIZE, "%s%s", differing.text[0] ? " " : "", name);
        if (copies[i].are_too_many && !trial_earns_mark(trial))
            hand_in_flag(hand_in, "%s has more than %d copies, and only so many were tried",
                         "%s のファイルが多すぎるので、%d 個だけ試しました", name, MOST_COPIES);
        if (copies[i].are_renamed && file != NO_FILE)
            hand_in_flag(hand_in, "found by its function: %s", "関数名で見つけたファイル: %s",
                         path_base_name(hand_in_name(hand_in, file)));
    }
    if (differing.text[0])
        hand_in_flag(hand_in, "copies differ, and the best counts: %s",
                     "内容の違うファイルが複数あり、最もよいものを採点しました: %s",
                     differing.text);
    if (found == 0 && class->course->count > 0 && !hand_in->is_refused)
        hand_in_flag(hand_in, "nothing to mark: no exercise's file was found",
                     "採点できません: 演習のファイルが見つかりません");
}

bool class_try_answers(const Class *class, HandIn *hand_in, Trial trials[], Problem *problem)
{
    bool *are_free = calloc((size_t)hand_in->files.count + 1, sizeof(bool));
    if (!are_free)
        return problem_out_of_memory(problem);
    for (int i = 0; i < hand_in->files.count; i++)
        are_free[i] = is_free(class, hand_in_name(hand_in, i));
    Copies copies[MOST_EXERCISES] = {{.count = 0}};
    for (int i = 0; i < class->course->count; i++) {
        trial_open(&trials[i], &class->course->tasks[i], NULL);
        hand_in->results[i].file = NO_FILE;
        if (!hand_in->is_refused)
            copies[i] = find_copies(hand_in, are_free, &class->course->tasks[i]);
    }
    bool tried = try_copies(class, hand_in, copies, trials, problem);
    record(class, hand_in, copies, trials);
    flag_strays(class, hand_in, are_free);
    flag_part(class, hand_in);
    free(are_free);
    return tried;
}
