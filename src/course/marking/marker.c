/* Marking one hand-in. */
#include "class.h"

#include "built_in.h"
#include "c_text.h"
#include "feedback.h"
#include "names.h"
#include "text_file.h"
#include "write_up.h"

#include <stdlib.h>
#include <string.h>

enum { NONE = -1, BY_FULL_NAME = 100000, BY_PLACE = 10000 };

/* Which of a hand-in's files are looked for. */
typedef struct {
    Phrase stem, short_stem; /* "01-distance", and "distance"; the second may be empty */
    FileKind kind;
    const char *blank; /* a file that holds just this is the least likely; may be NULL */
} Wanted;

/* A later copy of the file, or of a zip that holds it, has the higher number. */
static int revision_in(const char *name)
{
    int revision = 0;
    for (Path rest = path_print("%s", name); rest.text[0]; rest = path_parent(rest.text)) {
        Phrase stem = name_stem(rest.text);
        if (path_has_extension(rest.text, ".zip"))
            revision += name_take_revision(&stem);
    }
    return revision;
}

/* How likely it is to be the file that is meant; NONE if it is not. */
static int rank_name(const char *name, Wanted wanted)
{
    if (name_kind(name) != wanted.kind)
        return NONE;
    Phrase stem = name_stem(name);
    for (int pass = 0, revision = 0; pass < 2; pass++, revision = name_take_revision(&stem)) {
        bool in_full = strcmp(stem.text, wanted.stem.text) == 0;
        if (in_full || strcmp(stem.text, wanted.short_stem.text) == 0)
            return (in_full ? BY_FULL_NAME : 0) + revision + revision_in(name);
    }
    return NONE;
}

static char *read_stored(const HandIn *hand_in, int file)
{
    Problem ignored;
    return text_file_read(hand_in_stored(hand_in, file).text, SOURCE_LIMIT, &ignored);
}

static bool holds_code(const HandIn *hand_in, int file, const char *code)
{
    char *text = code ? read_stored(hand_in, file) : NULL;
    bool same = text && c_same_code(text, code);
    free(text);
    return same;
}

/* Returns the file's number, or NONE. `rival` is set to another that is as likely, or NONE. */
static int find_file(const HandIn *hand_in, Wanted wanted, int *rival)
{
    int found = NONE, best = NONE;
    *rival = NONE;
    for (int i = 0; i < hand_in->files.count; i++) {
        const char *name = hand_in->files.entries[i].name;
        int rank = rank_name(name, wanted);
        if (rank != NONE && holds_code(hand_in, i, wanted.blank))
            rank = 0;
        else if (rank != NONE && strcmp(path_base_name(path_parent(name).text), "exercises") == 0)
            rank += BY_PLACE;
        if (rank != NONE && rank >= best)
            *rival = rank == best ? i : NONE;
        if (rank > best) {
            best = rank;
            found = i;
        }
    }
    return found;
}

static void open_trial(HandIn *hand_in, const Task *task, Trial *trial)
{
    const kado_exercise *exercise = &task->key->exercise;
    Problem ignored;
    char *blank = text_file_read(task->blank.text, SOURCE_LIMIT, &ignored);
    Wanted wanted = {name_stem(exercise_file(exercise).text), name_stem(exercise->name), C_SOURCE,
                     blank};
    int rival = NONE, file = hand_in->is_refused ? NONE : find_file(hand_in, wanted, &rival);
    free(blank);
    trial_open(trial, task, file == NONE ? NULL : hand_in_stored(hand_in, file).text);
    if (rival != NONE && trial->source && !holds_code(hand_in, rival, trial->source))
        hand_in_flag(hand_in, "%s has copies that differ, and this was marked: %s",
                     "%s は内容の違うファイルが複数あり、これを採点しました: %s", exercise->name,
                     hand_in->files.entries[file].name);
}

/* An exercise finds a header beside itself, or in the folder above. Canvas numbers a file that is
 * handed in again, and then that copy takes the place of the first. */
static bool lay_out_headers(const HandIn *hand_in, const Workbench *bench, Problem *problem)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < hand_in->files.count; i++) {
            const char *name = hand_in->files.entries[i].name, *base = path_base_name(name);
            if (name_kind(name) != C_HEADER)
                continue;
            Phrase stem = text_print("%.*s", (int)(strrchr(base, '.') - base), base), first = stem;
            if (pass == 1 && name_take_revision(&first) == 0)
                continue;
            bool is_beside = strcmp(path_base_name(path_parent(name).text), "exercises") == 0;
            Path place =
                path_print("%s/%.*s.h", (is_beside ? bench->headers : bench->directory).text,
                           (int)strlen(first.text), stem.text);
            /* One that cannot be written, for its name, is reported by the compiler as missing. */
            char *text = read_stored(hand_in, i);
            if (text)
                tree_write_text(place.text, text, problem);
            free(text);
        }
    return tree_make(bench->headers.text, problem);
}

/* A numbered file that is none of ours is most likely from a course that --course did not name. */
static void flag_strays(const Class *class, HandIn *hand_in)
{
    for (int i = 0; !class->own_course && i < hand_in->files.count; i++) {
        const char *name = hand_in->files.entries[i].name;
        Phrase stem = name_stem(name);
        name_take_revision(&stem);
        if (name_kind(name) == C_SOURCE && strspn(stem.text, "0123456789") == 2 &&
            stem.text[2] == '-' && !built_in_exercise(stem.text + 3))
            hand_in_flag(hand_in, "not in the course: %s", "コースにないファイル: %s",
                         path_base_name(name));
    }
}

static void record(const Class *class, HandIn *hand_in, const Trial trials[])
{
    int found = 0;
    for (int i = 0; i < class->course->count; i++) {
        const Trial *trial = &trials[i];
        hand_in->results[i] =
            (Result){trial->outcome, trial->verdict.mistake, trial_earns_mark(trial)};
        hand_in->total += trial_earns_mark(trial);
        found += trial->outcome != MISSING;
        if (trial->core_call.text[0])
            hand_in_flag(hand_in, "calls the core: %s() in %s", "コアの解答を使用: %s() (%s)",
                         trial->core_call.text, trial_exercise(trial)->name);
    }
    if (found == 0 && !hand_in->is_refused)
        hand_in_flag(hand_in, "nothing to mark: no exercise's file was found",
                     "採点できません: 演習のファイルが見つかりません");
}

static bool write_feedback(const Class *class, const HandIn *hand_in, const Trial trials[],
                           Problem *problem)
{
    Output output;
    if (!output_open(&output,
                     path_print("%s/feedback/%s.txt", class->out.text, hand_in->label.text).text,
                     problem))
        return false;
    Note head = {class->language, ""};
    note_say(&head, "%s\nMarks: %d of %d", "%s\n得点: %d / %d", hand_in->name.text, hand_in->total,
             class->course->count);
    if (hand_in->flags.text[0])
        note_say(&head, "Note: %s", "注意: %s", hand_in->flags.text);
    /* The byte order mark tells a browser or an old Notepad that this is UTF-8. */
    fprintf(output.stream, "\xEF\xBB\xBF%s\n", head.text);
    for (int i = 0; i < class->course->count; i++) {
        Note note = {class->language, FEEDBACK_INDENT};
        if (trials[i].outcome != UNWRITTEN && trials[i].outcome != MISSING)
            feedback_add_details(&note, &trials[i]);
        fprintf(output.stream, "%s\n%s", feedback_headline(&trials[i], class->language).text,
                note.text);
    }
    return output_finish(&output, problem);
}

static bool mark_exercises(const Class *class, HandIn *hand_in, Problem *problem)
{
    int count = class->course->count;
    Trial *trials = calloc((size_t)count, sizeof *trials);
    if (!trials)
        return problem_out_of_memory(problem);
    for (int i = 0; i < count; i++)
        open_trial(hand_in, &class->course->tasks[i], &trials[i]);
    Workbench bench = {path_print("%s/bench", hand_in->store.text),
                       path_print("%s/bench/exercises", hand_in->store.text), class->sandboxed};
    bool tried =
        lay_out_headers(hand_in, &bench, problem) && trials_run(&bench, trials, count, problem);
    record(class, hand_in, trials);
    flag_strays(class, hand_in);
    tried = tried && write_feedback(class, hand_in, trials, problem);
    for (int i = 0; i < count; i++)
        trial_close(&trials[i]);
    free(trials);
    return tried;
}

/* By what it holds, and not by its name; NULL if it is neither a PNG nor a JPEG. */
static const char *picture_extension(Bytes bytes)
{
    const char *start = (const char *)bytes.data;
    return strncmp(start, "\x89PNG", 4) == 0        ? "png"
           : strncmp(start, "\xFF\xD8\xFF", 3) == 0 ? "jpg"
                                                    : NULL;
}

/* The picture that the report shows, or else any. */
static bool copy_screenshot(const Class *class, HandIn *hand_in, const char *shown,
                            Problem *problem)
{
    int rival = NONE,
        meant =
            find_file(hand_in, (Wanted){name_stem(shown), {"screenshot"}, PICTURE, NULL}, &rival);
    for (int turn = NONE; turn < hand_in->files.count; turn++) {
        int file = turn == NONE ? meant : turn;
        Bytes bytes;
        if (file == NONE || name_kind(hand_in->files.entries[file].name) != PICTURE ||
            !file_read(hand_in_stored(hand_in, file).text, PICTURE_LIMIT, &bytes, problem))
            continue;
        const char *extension = picture_extension(bytes);
        if (extension)
            hand_in->screenshot = path_print("screenshots/%s.%s", hand_in->label.text, extension);
        Path copy = path_print("%s/%s", class->out.text, hand_in->screenshot.text);
        bool copied = extension && tree_write(copy.text, bytes.data, bytes.size, problem);
        free(bytes.data);
        if (extension)
            return copied;
    }
    return true;
}

static bool take_game(const Class *class, HandIn *hand_in, Problem *problem)
{
    int rival = NONE, file = find_file(hand_in, (Wanted){{"report"}, {""}, MARKDOWN, NULL}, &rival);
    WriteUp write_up = {.picture = {"screenshot.png"}};
    if (file != NONE && write_up_read(&write_up, hand_in_stored(hand_in, file).text, problem)) {
        bool is_written = false;
        for (int i = 0; i < write_up.part_count; i++)
            is_written |= write_up.parts[i].is_written;
        hand_in->write_up = is_written ? write_up.text : NULL;
    }
    if (!hand_in->write_up)
        write_up_close(&write_up);
    return copy_screenshot(class, hand_in, write_up.picture.text, problem);
}

bool class_mark_one(const Class *class, HandIn *hand_in, Problem *problem)
{
    bool marked = mark_exercises(class, hand_in, problem) &&
                  (hand_in->is_refused || take_game(class, hand_in, problem));
    tree_remove(hand_in->store.text);
    return marked;
}
