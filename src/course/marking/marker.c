/* Marking one hand-in, and telling the student how it went. */
#include "class.h"

#include "feedback.h"

#include <stdlib.h>
#include <string.h>

static void add_comment(Note *note, const Correction *correction)
{
    if (correction && correction->comment[0])
        note_say(note, "Your instructor writes: %s", "教員より: %s", correction->comment);
}

static void write_head(const Class *class, const HandIn *hand_in, FILE *stream)
{
    Note note = {class->language, ""};
    note_say(&note, "%s\nMarks: %s of %s", "%s\n得点: %s / %s", hand_in->name.text,
             points_written(class_total(class, hand_in)).text,
             points_written(class_full_marks(class)).text);
    const Correction *whole = hand_in->amendments.whole;
    if (whole && whole->has_points)
        note_say(&note, "That includes an adjustment of %s.", "これには %s 点の調整が含まれます。",
                 points_written(whole->points).text);
    add_comment(&note, whole);
    if (hand_in->flags.text[0])
        note_say(&note, "Note: %s", "注意: %s", hand_in->flags.text);
    /* The byte order mark tells a browser or an old Notepad that this is UTF-8. */
    fprintf(stream, BYTE_ORDER_MARK "%s\n", note.text);
}

static void write_exercise(const Class *class, const HandIn *hand_in, const Trial *trial,
                           FILE *stream)
{
    int task = (int)(trial->task - class->course->tasks), file = hand_in->results[task].file;
    const Correction *correction = hand_in->amendments.exercises[task];
    Note note = {class->language, FEEDBACK_INDENT};
    if (correction && correction->has_points)
        note_say(&note, "Your instructor gives it %s of %d.", "教員の判断で %s / %d 点とします。",
                 points_written(correction->points).text, trial->task->points);
    else if (trial->task->points != 1)
        note_say(&note, "It earns %s of %d.", "得点は %s / %d 点です。",
                 points_written(class_points(class, hand_in, task)).text, trial->task->points);
    add_comment(&note, correction);
    if (file != NO_FILE &&
        strcmp(hand_in_name(hand_in, file), exercise_file(trial_exercise(trial)).text) != 0 &&
        (trial->outcome != UNWRITTEN && (!trial_earns_mark(trial) || hand_in->flags.text[0])))
        note_say(&note, "The file that was marked is %s.", "採点したファイルは %s です。",
                 text_made_plain(hand_in_name(hand_in, file), PHRASE_SIZE).text);
    if (trial->outcome != UNWRITTEN && trial->outcome != MISSING)
        feedback_add_details(&note, trial);
    fprintf(stream, "%s\n%s", feedback_headline(trial, class->language).text, note.text);
}

static void write_games(const Class *class, const HandIn *hand_in, FILE *stream)
{
    for (int i = 0; class->with_games && i < hand_in->program_count; i++) {
        const Program *program = &hand_in->programs[i];
        fprintf(stream, "\n%s: %s\n%s", program->name.text,
                text_in(game_fate_words(program->fate), class->language),
                program->remarks ? program->remarks : "");
    }
    for (int i = 0; i < class->corrections.criterion_count; i++) {
        const Correction *criterion = class->corrections.criteria[i];
        const Correction *score = hand_in->amendments.criteria[i];
        Note note = {class->language, FEEDBACK_INDENT};
        add_comment(&note, score);
        fprintf(stream, "%s%s: %s / %s\n%s", i == 0 ? "\n" : "", criterion->item,
                score && score->has_points ? points_written(score->points).text : "-",
                points_written(criterion->points).text, note.text);
    }
}

static bool write_feedback(const Class *class, const HandIn *hand_in, const Trial trials[],
                           Problem *problem)
{
    Output output;
    Path name = path_print("feedback/%s.txt", hand_in->label.text);
    if (!output_open(&output, class_draft(class, name.text).text, problem))
        return false;
    write_head(class, hand_in, output.stream);
    for (int i = 0; i < class->course->count; i++)
        write_exercise(class, hand_in, &trials[i], output.stream);
    write_games(class, hand_in, output.stream);
    return output_finish(&output, problem);
}

static bool take_project(const Class *class, HandIn *hand_in, Problem *problem)
{
    return hand_in->is_refused ||
           (class_take_reports(class, hand_in, problem) &&
            class_find_programs(class, hand_in, problem) &&
            (!class->with_games || class_try_games(class, hand_in, problem)));
}

bool class_mark_one(const Class *class, HandIn *hand_in, Problem *problem)
{
    Trial *trials = calloc((size_t) class->course->count + 1, sizeof *trials);
    if (!trials)
        return problem_out_of_memory(problem);
    bool marked = class_try_answers(class, hand_in, trials, problem) &&
                  take_project(class, hand_in, problem) &&
                  write_feedback(class, hand_in, trials, problem);
    for (int i = 0; i < class->course->count; i++)
        trial_close(&trials[i]);
    free(trials);
    tree_remove(hand_in->store.text);
    return marked;
}
