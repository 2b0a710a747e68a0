#include "corrections.h"

#include "names.h"
#include "number.h"

#include <stdlib.h>
#include <string.h>

enum { STUDENT, ID, ITEM, POINTS, COMMENT, COLUMN_COUNT };
enum { FORMAT = 1, MOST_POINTS = 10000 };

static const char *const HEADERS[COLUMN_COUNT][3] = {
    {"student", "学生"}, {"id"}, {"item", "項目"}, {"points", "得点"}, {"comment", "コメント"}};

static bool is_header(SheetRow row)
{
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (i != ID && sheet_column(row, HEADERS[i]) == NO_COLUMN)
            return false;
    return true;
}

static bool are_alike(const char *a, const char *b)
{
    return strcmp(text_folded(a).text, text_folded(b).text) == 0;
}

int corrections_exercise(const Course *course, const char *item)
{
    for (int i = 0; i < course->count; i++)
        if (are_alike(course_exercise(course, i)->name, item))
            return i;
    return -1;
}

int corrections_criterion(const Corrections *corrections, const char *item)
{
    for (int i = 0; i < corrections->criterion_count; i++)
        if (are_alike(corrections->criteria[i]->item, item))
            return i;
    return -1;
}

static bool add_criterion(Corrections *corrections, const Correction *row, const Course *course,
                          Problem *problem)
{
    if (!row->item[0] || !row->has_points || row->points <= 0)
        return problem_refuse(
            problem,
            "a row with no student sets a criterion, so it needs an item and its full points",
            "student が空の行は評価項目の定義なので、item に項目名、points に満点が必要です");
    if (corrections_criterion(corrections, row->item) >= 0 ||
        corrections_exercise(course, row->item) >= 0)
        return problem_refuse(
            problem, "this row has no student, but '%s' is already an exercise or a criterion",
            "この行は student が空ですが、'%s' という演習か評価項目はすでにあります", row->item);
    if (corrections->criterion_count == MOST_CRITERIA)
        return problem_refuse(problem, "there can be at most %d criteria",
                              "評価項目は %d 個までです", MOST_CRITERIA);
    corrections->criteria[corrections->criterion_count++] = row;
    return true;
}

static bool read_row(Corrections *corrections, SheetRow cells, const Course *course,
                     Problem *problem)
{
    SheetRow header = corrections->sheet.rows[0];
    for (int i = 0; i < cells.count; i++)
        if (!sheet_cell(header, i)[0] && text_skip_spaces(cells.cells[i].text)[0])
            return problem_refuse(
                problem, "'%s' is under no header; put a cell that has a comma in quotation marks",
                "'%s' の列に見出しがありません。コンマを含むセルは、引用符で囲んでください",
                cells.cells[i].text);
    const char *texts[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        texts[i] =
            sheet_unguarded(text_skip_spaces(sheet_cell(cells, sheet_column(header, HEADERS[i]))));
    Correction row = {texts[STUDENT],           texts[ID],          texts[ITEM],  texts[COMMENT],
                      texts[POINTS][0] != '\0', .line = cells.line, .hand_in = -1};
    if (row.has_points && !(sheet_number(texts[POINTS], &row.points) && row.points <= MOST_POINTS &&
                            row.points >= -MOST_POINTS))
        return problem_refuse(problem, "the points should be a number such as 2 or 1.5, not '%s'",
                              "points は 2 や 1.5 のような数にしてください。'%s' は使えません",
                              texts[POINTS]);
    if (!row.has_points && !row.comment[0] && !(correction_is_criterion(&row) && row.item[0]))
        return true;
    Correction *kept = &corrections->rows[corrections->count++];
    *kept = row;
    return !correction_is_criterion(kept) || add_criterion(corrections, kept, course, problem);
}

static bool check_item(const Corrections *corrections, const Correction *row, const Course *course,
                       Problem *problem)
{
    int task = corrections_exercise(course, row->item);
    int criterion = corrections_criterion(corrections, row->item);
    if (!row->item[0])
        return true;
    if (task < 0 && criterion < 0) {
        const char *names[MOST_CRITERIA + MOST_EXERCISES];
        int count = 0;
        for (int i = 0; i < corrections->criterion_count; i++)
            names[count++] = corrections->criteria[i]->item;
        for (int i = 0; i < course->count; i++)
            names[count++] = course_exercise(course, i)->name;
        problem_refuse(problem, "'%s' is neither an exercise nor a criterion",
                       "'%s' という演習も評価項目もありません", row->item);
        return problem_suggest(problem, row->item, names, count);
    }
    double most = task >= 0 ? course->tasks[task].points : corrections->criteria[criterion]->points;
    return (row->points >= 0 && row->points <= most) ||
           problem_refuse(
               problem,
               "'%s' takes from 0 to %g points; for a bonus or a penalty, leave the item empty",
               "'%s' の得点は 0 から %g までです。加点や減点は、item を空にした行に書きます",
               row->item, most);
}

/* The first line may be left out, and then the format is the first. */
static bool check_format(const Corrections *corrections, Problem *problem)
{
    static const char START[] = "kadobouncecorrections";
    Phrase first = name_squeezed(sheet_cell(corrections->sheet.all_rows[0], 0));
    if (text_starts_with(first.text, START) && strtod(first.text + strlen(START), NULL) > FORMAT)
        return problem_refuse(problem, "'%s' has a newer format; install a newer kado",
                              "'%s' は新しい形式です。kado を更新してください",
                              corrections->path.text);
    return corrections->sheet.rows ||
           problem_refuse(problem, "'%s' needs the header student,id,item,points,comment",
                          "'%s' には、student,id,item,points,comment という見出しの行が必要です",
                          corrections->path.text);
}

bool corrections_read(Corrections *corrections, const char *path, const Course *course,
                      Problem *problem)
{
    *corrections = (Corrections){.path = path_print("%s", path)};
    const Sheet *sheet = &corrections->sheet;
    if (!path_exists(path))
        return true;
    if (!sheet_read(&corrections->sheet, path, is_header, problem) ||
        !check_format(corrections, problem))
        return false;
    corrections->count = 0; /* as it is, but the analyser loses track of that in sheet_read() */
    corrections->rows = calloc((size_t)sheet->count, sizeof(Correction));
    if (!corrections->rows)
        return problem_out_of_memory(problem);
    for (int i = 1; i < sheet->count; i++)
        if (!read_row(corrections, sheet->rows[i], course, problem))
            return problem_locate(problem, path, sheet->rows[i].line);
    for (int i = 0; i < corrections->count; i++)
        if (!check_item(corrections, &corrections->rows[i], course, problem))
            return problem_locate(problem, path, corrections->rows[i].line);
    return true;
}

void corrections_close(Corrections *corrections)
{
    sheet_close(&corrections->sheet);
    free(corrections->rows);
}
