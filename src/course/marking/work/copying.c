/* Work that is the same as another student's, once the starter is taken away. That is only a fact:
 * they may be partners, or have followed one lecture. */
#include "work.h"

enum { NAMED = 3 };

static bool are_same(Print a, Print b)
{
    return a.count > 0 && a.count == b.count && a.sum == b.sum;
}

static bool has_program(const HandIn *hand_in, Print print)
{
    for (int i = 0; i < hand_in->program_count; i++)
        if (are_same(hand_in->programs[i].print, print))
            return true;
    return false;
}

static bool has_report(const HandIn *hand_in, Print print)
{
    for (int i = 0; i < hand_in->report_count; i++)
        if (are_same(hand_in->reports[i].print, print))
            return true;
    return false;
}

/* Empty if nobody else has it. */
static Phrase others_with(const Class *class, const HandIn *hand_in, Print print,
                          bool (*has)(const HandIn *hand_in, Print print))
{
    Phrase names = {""};
    int count = 0;
    for (int i = 0; print.count > 0 && i < class->count; i++)
        if (&class->hand_ins[i] != hand_in && has(&class->hand_ins[i], print) && count++ < NAMED)
            text_append(names.text, PHRASE_SIZE, "%s%s", count > 1 ? ", " : "",
                        class->hand_ins[i].name.text);
    if (count > NAMED)
        text_append(names.text, PHRASE_SIZE, " (+%d)", count - NAMED);
    return names;
}

void class_flag_copies(const Class *class)
{
    FOR_EACH_HAND_IN (each, class) {
        for (int i = 0; i < each->program_count; i++) {
            const Program *program = &each->programs[i];
            Phrase others = others_with(class, each, program->print, has_program);
            if (others.text[0])
                hand_in_flag(each, "same game as %s (%s, statements beyond the starter: %d)",
                             "ゲームが %s と同じです (%s、ひな形にない文は %d 個)", others.text,
                             program->name.text, program->print.count);
        }
        for (int i = 0; i < each->report_count; i++) {
            Phrase others = others_with(class, each, each->reports[i].print, has_report);
            if (others.text[0])
                hand_in_flag(each, "same report as %s", "レポートが %s と同じです", others.text);
        }
    }
}
