/* marks.csv, for a spreadsheet. */
#include "class.h"

/* In either language, since formulas and scripts look for them. */
static const char *const FATES[] = {[GAME_NONE] = "none",
                                    [GAME_RUNS] = "runs",
                                    [GAME_CRASHES] = "crashes",
                                    [GAME_DOES_NOT_BUILD] = "does not build"};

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
        add_text(stream, FATES[hand_in->game]);
    for (int i = 0; i < class->corrections.criterion_count; i++) {
        const Correction *score = hand_in->amendments.criteria[i];
        fprintf(stream, ",%s",
                score && score->has_points ? points_written(score->points).text : "");
    }
    fputs("\r\n", stream);
}

void class_write_sheet(const Class *class, FILE *stream)
{
    fputs(BYTE_ORDER_MARK "student", stream);
    for (int i = 0; i < class->course->count; i++)
        add_text(stream, class->course->tasks[i].key->exercise.name);
    fputs(class->with_games ? ",total,flags,id,game" : ",total,flags,id", stream);
    for (int i = 0; i < class->corrections.criterion_count; i++)
        add_text(stream, class->corrections.criteria[i]->item);
    fputs("\r\n", stream);
    FOR_EACH_HAND_IN(each, class)
    {
        write_row(class, each, stream);
    }
}
