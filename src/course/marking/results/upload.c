/* The learning system's own sheet, with one column filled in. */
#include "results.h"

#include "note.h"

#include <string.h>

static double mark_of(const Class *class, const HandIn *hand_in)
{
    const Gradebook *book = &class->book;
    double total = class_total(class, hand_in), full = class_full_marks(class);
    return book->scales && full > 0 ? total * book->full_marks / full : total;
}

/* An importer wants the header at the very start, and Canvas's takes no tabs. */
void class_write_upload(const Class *class, FILE *stream)
{
    const Gradebook *book = &class->book;
    const Sheet *sheet = &book->sheet;
    char separator = sheet->separator == ';' ? ';' : ',';
    int margin = 0;
    while (!sheet_cell(sheet->rows[0], margin)[0])
        margin++;
    fputs(sheet->is_for_excel ? BYTE_ORDER_MARK : "", stream);
    for (int index = 0; index < sheet->count; index++) {
        SheetRow row = sheet->rows[index];
        bool is_filled = book->owners[index] && !gradebook_is_excused(book, index);
        Phrase mark = points_written(is_filled ? mark_of(class, book->owners[index]) : 0);
        Phrase id = sheet_without_point(sheet_cell(row, book->id));
        if (book->has_decimal_comma && strchr(mark.text, '.'))
            *strchr(mark.text, '.') = ',';
        for (int i = margin; i < row.count || (is_filled && i <= book->marks); i++) {
            SheetCell cell = i < row.count ? row.cells[i] : (SheetCell){""};
            cell.text = !is_filled         ? cell.text
                        : i == book->marks ? mark.text
                        : i == book->id    ? id.text
                                           : cell.text;
            if (i > margin)
                fputc(separator, stream);
            sheet_write_cell(stream, cell, separator);
        }
        fputs(sheet->has_crlf ? "\r\n" : "\n", stream);
    }
}

/* It may be a mark that was changed by hand in the learning system, or another week's column. */
static void tell_of_replaced(const Class *class, int row)
{
    const Gradebook *book = &class->book;
    const char *old = text_skip_spaces(sheet_cell(book->sheet.rows[row], book->marks));
    Phrase mark = points_written(mark_of(class, book->owners[row]));
    double number = 0;
    if (!old[0] ||
        (sheet_number(old, &number) && strcmp(points_written(number).text, mark.text) == 0))
        return;
    text_say(stdout, class->language, "%s had %s in the sheet, and now has %s.\n",
             "%s の点数は、シートでは %s でしたが、%s に書き換えました。\n",
             book->owners[row]->name.text, text_made_plain(old, LABEL_WIDTH).text, mark.text);
}

static void tell_of_row(const Class *class, int row)
{
    const Gradebook *book = &class->book;
    const HandIn *owner = book->owners[row];
    if (gradebook_is_excused(book, row)) {
        text_say(stdout, class->language, "%s is excused (EX) in the sheet, and stays so.\n",
                 "%s はシートで免除 (EX) になっているので、そのままにしました。\n",
                 owner->name.text);
        return;
    }
    tell_of_replaced(class, row);
    if (book->origin == FROM_MOODLE && book->full_marks > 0 &&
        mark_of(class, owner) > book->full_marks + 0.005)
        text_say(stdout, class->language,
                 "%s has more than the maximum grade, so Moodle will skip that row.\n",
                 "%s の点数は最大評点を超えているので、Moodle はその行を取り込みません。\n",
                 owner->name.text);
}

void class_tell_of_upload(const Class *class)
{
    const Gradebook *book = &class->book;
    int filled = 0;
    for (int row = 1; row < book->sheet.count; row++)
        filled += book->owners[row] && !gradebook_is_excused(book, row);
    text_say(stdout, class->language, "\nRows filled in: %d, in the column '%s' of %s's sheet.\n",
             "\n%d 行に記入しました (列 '%s'、%s のシート)。\n", filled,
             text_made_plain(sheet_cell(book->sheet.rows[0], book->marks), NAME_WIDTH).text,
             book->origin == FROM_CANVAS ? "Canvas" : "Moodle");
    if (class_full_marks(class) == 0)
        text_say(
            stdout, class->language,
            "No exercise or criterion has any points, so the marks are out of 0. Set your "
            "criteria and give scores before you upload.\n",
            "配点のある演習も評価項目もないので、0 点満点になっています。評価項目を決めて点数を"
            "入力してから、アップロードしてください。\n");
    else if (!book->scales && book->full_marks > 0 && book->full_marks != class_full_marks(class))
        text_say(
            stdout, class->language,
            "The marks are out of %s, but the sheet's column is out of %s. To convert them, add --scale.\n",
            "点数は %s 点満点ですが、シートの列は %s 点満点です。換算するには --scale を付けます。\n",
            points_written(class_full_marks(class)).text, points_written(book->full_marks).text);
    for (int row = 1; row < book->sheet.count; row++)
        if (book->owners[row])
            tell_of_row(class, row);
    FOR_EACH_HAND_IN (each, class)
        if (!gradebook_has(book, each))
            text_say(stdout, class->language, "This hand-in has no row in the sheet: %s %s\n",
                     "この提出物は、シートに行がありません: %s %s\n", each->name.text,
                     each->sender.id.text);
    if (class->absent.count > 0)
        text_say(stdout, class->language,
                 "Handed in nothing: %d. Their rows are left as they were.\n",
                 "未提出は %d 人です。その行は元のままにしました。\n", class->absent.count);
    for (int i = 0; i < class->absent.count; i++)
        printf("  %s\n", class->absent.entries[i].name);
}
