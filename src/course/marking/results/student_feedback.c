/* Telling a student how their hand-in was marked. */
#include "results.h"

#include "feedback.h"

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
    if (correction_gives_points(whole))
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
    if (correction_gives_points(correction))
        note_say(&note, "Your instructor gives it %s of %d.", "教員の判断で %s / %d 点とします。",
                 points_written(correction->points).text, trial->task->points);
    else if (trial->task->points != 1)
        note_say(&note, "It earns %s of %d.", "得点は %s / %d 点です。",
                 points_written(class_points(class, hand_in, task)).text, trial->task->points);
    add_comment(&note, correction);
    if (file != NO_FILE &&
        strcmp(hand_in_name(hand_in, file), exercise_file(trial_exercise(trial)).text) != 0 &&
        trial->outcome != UNWRITTEN && (!trial_earns_mark(trial) || hand_in->flags.text[0]))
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
                text_in(GAME_FATES[program->fate].words, class->language),
                program->remarks ? program->remarks : "");
    }
    for (int i = 0; i < class->corrections.criterion_count; i++) {
        const Correction *criterion = class->corrections.criteria[i];
        const Correction *score = hand_in->amendments.criteria[i];
        Note note = {class->language, FEEDBACK_INDENT};
        add_comment(&note, score);
        fprintf(stream, "%s%s: %s / %s\n%s", i == 0 ? "\n" : "", criterion->item,
                correction_gives_points(score) ? points_written(score->points).text : "-",
                points_written(criterion->points).text, note.text);
    }
}

bool class_write_feedback(const Class *class, const HandIn *hand_in, const Trial trials[],
                          Problem *problem)
{
    Output output;
    if (!output_open(&output, class_draft(class, "feedback/%s.txt", hand_in->label.text).text,
                     problem))
        return false;
    write_head(class, hand_in, output.stream);
    for (int i = 0; i < class->course->count; i++)
        write_exercise(class, hand_in, &trials[i], output.stream);
    write_games(class, hand_in, output.stream);
    return output_finish(&output, problem);
}
