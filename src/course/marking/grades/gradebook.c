#include "gradebook.h"

#include "names.h"
#include "note.h"

#include <stdlib.h>
#include <string.h>

#define NAMED(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool is_header(SheetRow row)
{
    return row.count > 1 && sheet_column(row, NAMED("Identifier", "ID")) != NO_COLUMN;
}

/* The " (123)" that ends the header of one of Canvas's assignments; or NULL. */
static const char *assignment_number(const char *header)
{
    const char *open = strrchr(header, '(');
    size_t digits = open ? strspn(open + 1, DIGITS) : 0;
    return digits > 0 && open[1 + digits] == ')' && !text_skip_spaces(open + digits + 2)[0] ? open
                                                                                            : NULL;
}

/* An assignment may be named by its title alone, or by its number. */
static bool answers_to(const char *header, const char *word, bool in_full)
{
    Phrase whole = text_folded(header), typed = text_folded(word);
    const char *number = assignment_number(whole.text);
    if (in_full || !number)
        return strcmp(whole.text, typed.text) == 0;
    Phrase title = text_print("%.*s", (int)(number - whole.text), whole.text);
    return strcmp(text_folded(title.text).text, typed.text) == 0 ||
           strcmp(number, text_print("(%s)", typed.text).text) == 0;
}

static bool choose_column(Gradebook *book, const char *path, const char *word, Problem *problem)
{
    SheetRow header = book->sheet.rows[0];
    bool is_canvas = book->origin == FROM_CANVAS;
    int usual = is_canvas ? NO_COLUMN : sheet_column(header, NAMED("Grade", "評点", "評定"));
    Path choices = {""};
    int count = 0;
    for (int pass = 0; pass < 2 && count == 0; pass++)
        for (int i = 0; i < header.count; i++) {
            const char *title = header.cells[i].text;
            if (is_canvas ? !assignment_number(text_folded(title).text) : i == book->id)
                continue;
            if (pass == 0)
                text_append(choices.text, PATH_SIZE, "\n  %s",
                            text_made_plain(title, NAME_WIDTH).text);
            if (word ? answers_to(title, word, pass == 0) : is_canvas || i == usual) {
                book->marks = i;
                count++;
            }
        }
    if (count == 1)
        return true;
    if (word && count == 0)
        return problem_refuse(problem, "there is no column '%s' for marks in '%s'. It has these:%s",
                              "点数の列 '%s' は '%s' にありません。あるのは次の列です:%s", word,
                              path, choices.text);
    return problem_refuse(problem, "say with --column which column of '%s' is to be filled in:%s",
                          "'%s' のどの列に記入するかを、--column で指定してください:%s", path,
                          choices.text);
}

Phrase gradebook_id(const Gradebook *book, int row)
{
    Phrase cell =
        text_folded(sheet_without_point(sheet_cell(book->sheet.rows[row], book->id)).text);
    const char *digits = cell.text + strcspn(cell.text, DIGITS); /* "Participant 123" */
    return text_print("%s", digits); /* 1.2E+11, which a spreadsheet has spoilt, matches nobody */
}

/* Canvas has them in the one row with a number there and no id, and Moodle in a column. */
static void find_full_marks(Gradebook *book)
{
    const Sheet *sheet = &book->sheet;
    int column = book->origin == FROM_CANVAS
                     ? book->marks
                     : sheet_column(sheet->rows[0], NAMED("Maximum Grade", "最大評点", "最大評定"));
    for (int row = 1; row < sheet->count && book->full_marks <= 0; row++) {
        const char *cell = sheet_cell(sheet->rows[row], column);
        bool has_id = gradebook_id(book, row).text[0] != '\0';
        if (has_id == (book->origin == FROM_MOODLE) && sheet_number(cell, &book->full_marks))
            book->has_decimal_comma = strchr(cell, ',') != NULL;
    }
}

bool gradebook_read(Gradebook *book, const char *path, const char *column, bool scales,
                    Problem *problem)
{
    *book = (Gradebook){.origin = FROM_MOODLE, .scales = scales};
    if (!sheet_read(&book->sheet, path, is_header, problem))
        return false;
    if (!book->sheet.rows)
        return problem_refuse(
            problem,
            "'%s' has no column ID or Identifier. It should be a CSV file: Canvas's exported "
            "gradebook, or Moodle's grading worksheet for this assignment",
            "'%s' に ID の列がありません。Canvas の成績表のエクスポートか、Moodle のこの課題の"
            "評定ワークシートを、CSV ファイルで指定してください",
            path);
    SheetRow header = book->sheet.rows[0];
    book->id = sheet_column(header, NAMED("Identifier"));
    if (book->id == NO_COLUMN) {
        book->id = sheet_column(header, NAMED("ID"));
        for (int i = 0; i < header.count; i++)
            if (assignment_number(text_folded(header.cells[i].text).text))
                book->origin = FROM_CANVAS;
    }
    book->name = sheet_column(header, NAMED("Student", "Full name", "フルネーム", "氏名", "名前"));
    if (book->name == NO_COLUMN && book->origin == FROM_CANVAS)
        book->name = book->id - 1;
    book->group =
        book->origin == FROM_MOODLE ? sheet_column(header, NAMED("Group", "グループ")) : NO_COLUMN;
    if (!choose_column(book, path, column, problem))
        return false;
    find_full_marks(book);
    return !scales || book->full_marks > 0 ||
           problem_refuse(problem, "--scale needs the full marks, which '%s' does not give",
                          "--scale には満点が必要ですが、'%s' には書かれていません", path);
}

void gradebook_close(Gradebook *book)
{
    sheet_close(&book->sheet);
    free(book->owners);
}

/* The same for the same letters in any order, so that a surname may come first or last. */
static uint64_t letters_of(const char *name)
{
    uint64_t sum = 0;
    Phrase squeezed = name_squeezed(name);
    for (const char *at = squeezed.text; *at;) {
        uint64_t letter = text_next(&at);
        sum += (letter * UINT64_C(0x9E3779B97F4A7C15)) ^ (letter * letter * letter);
    }
    return sum;
}

static bool says(SheetRow row, int column, const char *squeezed)
{
    return squeezed[0] && strcmp(name_squeezed(sheet_cell(row, column)).text, squeezed) == 0;
}

/* Moodle's folder for a group has the group's number, which may also be some participant's. So
 * there the name must agree too, unless the marking is blind. */
bool gradebook_is_row_of(const Gradebook *book, int index, const Sender *sender)
{
    SheetRow row = book->sheet.rows[index];
    Phrase id = gradebook_id(book, index);
    if (!id.text[0])
        return false;
    bool has_id = strcmp(id.text, sender->id.text) == 0;
    if (sender->origin == FROM_CANVAS)
        return has_id && book->origin == FROM_CANVAS;
    Phrase name = name_squeezed(path_base_name(sender->name.text));
    if (sender->origin == FROM_ANYWHERE) {
        for (int i = 0; i < book->marks; i++)
            if (i != book->id && i != book->group &&
                !assignment_number(sheet_cell(book->sheet.rows[0], i)) && says(row, i, name.text))
                return true;
        return false;
    }
    if (book->origin != FROM_MOODLE || says(row, book->group, name.text))
        return book->origin == FROM_MOODLE;
    bool is_blind = strcmp(name.text, "participant") == 0 || strcmp(name.text, "参加者") == 0 ||
                    says(row, book->id, text_print("%s%s", name.text, id.text).text);
    for (int i = 0; has_id && !is_blind && i < row.count; i++)
        if (letters_of(row.cells[i].text) == letters_of(name.text))
            return true;
    return has_id && (is_blind || (book->name == NO_COLUMN && book->group == NO_COLUMN));
}

bool gradebook_has(const Gradebook *book, const HandIn *hand_in)
{
    for (int row = 1; row < book->sheet.count; row++)
        if (book->owners[row] == hand_in)
            return true;
    return false;
}

bool gradebook_is_excused(const Gradebook *book, int row)
{
    return says(book->sheet.rows[row], book->marks, "ex");
}
