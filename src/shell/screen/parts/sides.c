#include "parts.h"

const kado_choice *side_wrong_choice(const Run *run)
{
    const kado_lesson *lesson = run->setup.lesson;
    for (int i = 0; i < param_dt(lesson); i++) {
        const kado_choice *choice = choice_at(&lesson->params[i], run->now.values[i]);
        if (choice && choice->wrong)
            return choice;
    }
    return NULL;
}

kado_ink side_ink(const Comparison *comparison, int side)
{
    static const kado_ink inks[2][MAX_SIDES] = {{KADO_BLUE, KADO_GREEN, KADO_PURPLE},
                                                {KADO_ORANGE, KADO_PURPLE, KADO_GRAY}};
    bool wrong = side_wrong_choice(&comparison->runs[side]) != NULL;
    int earlier_alike = 0;
    for (int i = 0; i < side; i++)
        earlier_alike += (side_wrong_choice(&comparison->runs[i]) != NULL) == wrong;
    return inks[wrong][earlier_alike % MAX_SIDES];
}

const char *side_letter(const Comparison *comparison, int side)
{
    static const char *const letters[MAX_SIDES] = {"(a) ", "(b) ", "(c) "};
    return comparison->count > 1 ? letters[side] : "";
}

Phrase side_value(Screen *screen, const Run *run, int param)
{
    const kado_param *row = param_at(run->setup.lesson, param);
    double value = run->now.values[param];
    const kado_choice *choice = choice_at(row, value);
    if (choice)
        return text_print("%s", say(screen, choice->label));
    if (row->file != KADO_NO_FILE)
        return text_print("%s", path_base_name(setup_write_value(&run->setup, param).text));
    if (value == 0 && text_is_given(row->zero))
        return text_print("%s", say(screen, row->zero));
    bool plain = row->at.type != KADO_AS_COLOR && param != param_dt(run->setup.lesson);
    Phrase digits =
        plain ? text_print("%s%.*g", value < 0 ? "−" : "", fabs(value) < 1e6 ? 6 : 11, fabs(value))
              : setup_write_number(row, value);
    return text_print("%.12s%s%s", digits.text, row->unit ? " " : "", row->unit ? row->unit : "");
}
