/* marks.csv, for a spreadsheet. */
#include "class.h"

#include <string.h>

/* A spreadsheet would work out a cell that starts as a formula does, unless an apostrophe comes
 * first. Japanese Excel takes the full-width signs for those too. */
static void write_text(FILE *stream, const char *text)
{
    const char *start = text_skip_spaces(text);
    uint32_t first = *start ? text_fold_character(text_next(&start)) : 0;
    bool is_formula = first == '=' || first == '+' || first == '-' || first == '@';
    bool needs_quotes = is_formula || strpbrk(text, ",;\"");
    fputs(needs_quotes ? "\"" : "", stream);
    fputs(is_formula ? "'" : "", stream);
    for (; *text; text++)
        fprintf(stream, *text == '"' ? "\"%c" : "%c", *text);
    fputs(needs_quotes ? "\"" : "", stream);
}

void class_write_sheet(const Class *class, FILE *stream)
{
    fputs("\xEF\xBB\xBFstudent", stream); /* without the mark, Excel does not read it as UTF-8 */
    for (int i = 0; i < class->course->count; i++) {
        fputc(',', stream);
        write_text(stream, class->course->tasks[i].key->exercise.name);
    }
    fputs(",total,flags\r\n", stream);
    for (const HandIn *hand_in = class->hand_ins; hand_in < class->hand_ins + class->count;
         hand_in++) {
        write_text(stream, hand_in->name.text);
        for (int i = 0; i < class->course->count; i++)
            fprintf(stream, ",%d", hand_in->results[i].earns_mark);
        fprintf(stream, ",%d,", hand_in->total);
        write_text(stream, hand_in->flags.text);
        fputs("\r\n", stream);
    }
}
