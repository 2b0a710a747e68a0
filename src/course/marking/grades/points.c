/* What a hand-in earns: its exercises' points, as the instructor has corrected and added to them.
 */
#include "class.h"

#include "names.h"
#include "note.h"
#include "number.h"

#include <math.h>
#include <string.h>

/* A spreadsheet drops the zeros from the front of a name that is a number. */
static bool are_one_name(const char *a, const char *b)
{
    Phrase first = name_squeezed(sheet_without_point(a).text), second = name_squeezed(b);
    return first.text[0] && strcmp(first.text + strspn(first.text, "0"),
                                   second.text + strspn(second.text, "0")) == 0;
}

/* By both its id and its name, where the row has both. */
static bool fits(const Correction *row, const HandIn *hand_in, bool exactly)
{
    const char *id = hand_in->sender.id.text, *name = hand_in->name.text;
    if (row->id[0] &&
        strcmp(sheet_without_point(text_folded(row->id).text).text, text_folded(id).text) != 0)
        return false;
    if (exactly || !row->student[0])
        return !row->student[0] || strcmp(row->student, text_skip_spaces(name)) == 0;
    return are_one_name(row->student, name) ||
           are_one_name(row->student, hand_in->sender.name.text) ||
           are_one_name(row->student, text_print("%s %s", hand_in->sender.name.text, id).text);
}

/* Returns how many it fits. */
static int find_student(const Class *class, const Correction *row, HandIn **found)
{
    int count = 0;
    for (int pass = 0; pass < 2 && count == 0; pass++)
        FOR_EACH_HAND_IN(each, class)
        {
            if (fits(row, each, pass == 0)) {
                *found = each;
                count++;
            }
        }
    return count;
}

/* NULL for an exercise of a week that is not being marked. */
static const Correction **place_of(const Class *class, HandIn *hand_in, const char *item)
{
    int task = corrections_exercise(class->course, item);
    int criterion = corrections_criterion(&class->corrections, item);
    return !item[0]         ? &hand_in->amendments.whole
           : task >= 0      ? &hand_in->amendments.exercises[task]
           : criterion >= 0 ? &hand_in->amendments.criteria[criterion]
                            : NULL;
}

static bool apply(Class *class, Correction *row, Problem *problem)
{
    HandIn *hand_in = NULL;
    int count = find_student(class, row, &hand_in);
    if (count > 1)
        return problem_refuse(
            problem, "'%s' could be any of %d students; add the id from marks.csv",
            "'%s' に当てはまる学生が %d 人います。marks.csv の id を書き足してください",
            row->student, count);
    if (!hand_in) {
        Note note = {class->language, "kado: "};
        note_say(&note,
                 "%s:%d: no hand-in has the name '%s' and the id '%s', so this row is not used",
                 "%s:%d: 名前が '%s' で id が '%s' の提出物がないので、この行は使いません",
                 class->corrections.path.text, row->line,
                 text_made_plain(row->student, PHRASE_SIZE).text,
                 text_made_plain(row->id, PHRASE_SIZE).text);
        fputs(note.text, stderr);
        return true;
    }
    row->hand_in = (int)(hand_in - class->hand_ins);
    const Correction **place = place_of(class, hand_in, row->item);
    if (place && *place)
        return problem_refuse(problem, "line %d has the same student and item; keep one of the two",
                              "%d 行目と、学生も item も同じです。どちらか一方にまとめてください",
                              (*place)->line);
    if (place)
        *place = row;
    return true;
}

bool class_apply_corrections(Class *class, Problem *problem)
{
    const Corrections *corrections = &class->corrections;
    for (int i = 0; i < corrections->count; i++) {
        Correction *row = &corrections->rows[i];
        if (!correction_is_criterion(row) && !apply(class, row, problem))
            return problem_locate(problem, corrections->path.text, row->line);
    }
    return true;
}

double class_points(const Class *class, const HandIn *hand_in, int task)
{
    const Correction *correction = hand_in->amendments.exercises[task];
    if (correction && correction->has_points)
        return correction->points;
    return hand_in->results[task].earns_mark ? class->course->tasks[task].points : 0;
}

double class_total(const Class *class, const HandIn *hand_in)
{
    const Amendments *amendments = &hand_in->amendments;
    double total = amendments->whole ? amendments->whole->points : 0;
    for (int i = 0; i < class->course->count; i++)
        total += class_points(class, hand_in, i);
    for (int i = 0; i < class->corrections.criterion_count; i++)
        total += amendments->criteria[i] ? amendments->criteria[i]->points : 0;
    return fmax(total, 0);
}

double class_full_marks(const Class *class)
{
    double full = 0;
    for (int i = 0; i < class->course->count; i++)
        full += class->course->tasks[i].points;
    for (int i = 0; i < class->corrections.criterion_count; i++)
        full += class->corrections.criteria[i]->points;
    return full;
}

Phrase points_written(double points)
{
    return text_print("%.10g", round(100 * points) / 100);
}
