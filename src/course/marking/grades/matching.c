/* Finding the hand-in that a row is about, in the corrections and in the gradebook. */
#include "grades.h"

#include "names.h"
#include "note.h"

#include <stdlib.h>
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
        FOR_EACH_HAND_IN (each, class) {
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
        text_say(
            stderr, class->language,
            "kado: %s:%d: no hand-in has the name '%s' and the id '%s', so this row is not used\n",
            "kado: %s:%d: 名前が '%s' で id が '%s' の提出物がないので、この行は使いません\n",
            class->corrections.path.text, row->line,
            text_made_plain(row->student, PHRASE_SIZE).text,
            text_made_plain(row->id, PHRASE_SIZE).text);
        return true;
    }
    row->hand_in = (int)(hand_in - class->hand_ins);
    const Correction **place = place_of(class, hand_in, row->item);
    if (!place) {
        text_say(stderr, class->language,
                 "kado: %s:%d: '%s' is not among the exercises that are being marked, so this row "
                 "is not used\n",
                 "kado: %s:%d: '%s' は今回採点する演習ではないので、この行は使いません\n",
                 class->corrections.path.text, row->line, row->item);
        return true;
    }
    if (*place)
        return problem_refuse(problem, "line %d has the same student and item; keep one of the two",
                              "%d 行目と、学生も item も同じです。どちらか一方にまとめてください",
                              (*place)->line);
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

/* A name alone counts only if it is one row's, and that row is still free. */
static void claim_rows(Gradebook *book, const HandIn *hand_in)
{
    int count = 0, last = 0;
    for (int row = 1; row < book->sheet.count; row++) {
        if (!gradebook_is_row_of(book, row, &hand_in->sender))
            continue;
        count++;
        last = row;
        if (hand_in->sender.origin != FROM_ANYWHERE && !book->owners[row])
            book->owners[row] = hand_in;
    }
    if (count == 1 && !book->owners[last])
        book->owners[last] = hand_in;
}

static bool has_namesake(const Class *class, const HandIn *hand_in)
{
    Phrase name = name_squeezed(path_base_name(hand_in->sender.name.text));
    FOR_EACH_HAND_IN (other, class)
        if (other != hand_in &&
            strcmp(name_squeezed(path_base_name(other->sender.name.text)).text, name.text) == 0)
            return true;
    return false;
}

bool class_match_gradebook(Class *class, Problem *problem)
{
    Gradebook *book = &class->book;
    book->owners = calloc((size_t)book->sheet.count, sizeof(const HandIn *));
    if (!book->owners)
        return problem_out_of_memory(problem);
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH_HAND_IN (each, class)
            if (each->sender.origin == FROM_ANYWHERE ? pass == 1 && !has_namesake(class, each)
                                                     : pass == 0)
                claim_rows(book, each);
    int matched = 0;
    for (int row = 1; row < book->sheet.count; row++) {
        Phrase id = gradebook_id(book, row);
        Phrase name = text_made_plain(sheet_cell(book->sheet.rows[row], book->name), NAME_WIDTH);
        matched += book->owners[row] != NULL;
        if (id.text[0] && !book->owners[row] &&
            !tree_add(&class->absent, text_print("%s (%s)", name.text, id.text).text, ENTRY_FILE,
                      problem))
            return false;
    }
    return matched > 0 ||
           problem_refuse(
               problem,
               "no hand-in has a row in the sheet. Moodle's numbers change with each assignment, so "
               "download this one's worksheet. Canvas's anonymous hand-ins cannot be matched: "
               "download them again once their names are shown",
               "シートの行に当てはまる提出物が 1 件もありません。Moodle の番号は課題ごとに変わるので、"
               "この課題のワークシートを使ってください。Canvas の匿名の提出物は照合できないので、"
               "名前が表示されるようになってからダウンロードし直してください");
}
