/* marks.csv, and the first corrections.csv, for a spreadsheet. */
#include "results.h"

static void add_text(FILE *stream, const char *text)
{
    fputc(',', stream);
    sheet_write_text(stream, text);
}

static void write_row(const Class *class, const HandIn *hand_in, FILE *stream)
{
    sheet_write_text(stream, hand_in->name.text);
    for (int i = 0; i < class->course->count; i++)
        fprintf(stream, ",%s", points_written(class_points(class, hand_in, i)).text);
    fprintf(stream, ",%s", points_written(class_total(class, hand_in)).text);
    add_text(stream, hand_in->flags.text);
    add_text(stream, hand_in->sender.id.text);
    if (class->with_games)
        add_text(stream, GAME_FATES[hand_in->game].keyword);
    for (int i = 0; i < class->corrections.criterion_count; i++) {
        const Correction *score = hand_in->amendments.criteria[i];
        fprintf(stream, ",%s",
                correction_gives_points(score) ? points_written(score->points).text : "");
    }
    fputs("\r\n", stream);
}

void class_write_marks(const Class *class, FILE *stream)
{
    fputs(BYTE_ORDER_MARK "student", stream);
    for (int i = 0; i < class->course->count; i++)
        add_text(stream, course_exercise(class->course, i)->name);
    fputs(class->with_games ? ",total,flags,id,game" : ",total,flags,id", stream);
    for (int i = 0; i < class->corrections.criterion_count; i++)
        add_text(stream, class->corrections.criteria[i]->item);
    fputs("\r\n", stream);
    FOR_EACH_HAND_IN (each, class)
        write_row(class, each, stream);
}

/* It has a row for each student, ready to be filled in. */
void class_write_blank_corrections(const Class *class, FILE *stream)
{
    fputs(CORRECTIONS_HEAD, stream);
    FOR_EACH_HAND_IN (each, class) {
        sheet_write_text(stream, each->name.text);
        add_text(stream, each->sender.id.text);
        fputs(",,,\r\n", stream);
    }
}
