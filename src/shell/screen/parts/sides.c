#include "sides.h"

int sides_first(const Screen *screen)
{
    const View *view = screen->view;
    return screen->flips ? int_min(view->look.side, view->comparison.count - 1) : 0;
}

int sides_end(const Screen *screen)
{
    return screen->flips ? sides_first(screen) + 1 : screen->view->comparison.count;
}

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
    return comparison->count > 1 ? letters[side % MAX_SIDES] : "";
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

static int titling_param(const View *view)
{
    return view->comparison.count > 1 ? view->comparison.compared : param_method(view->lesson);
}

Phrase side_title(Screen *screen, int side, double width)
{
    const View *view = screen->view;
    int param = titling_param(view);
    if (param == NOT_FOUND)
        return text_print("%s", say(screen, view->lesson->title));
    const kado_param *row = param_at(view->lesson, param);
    const char *letter = side_letter(&view->comparison, side);
    Phrase value = side_value(screen, &view->comparison.runs[side], param);
    if (row->file != KADO_NO_FILE) /* a name of any length */
        value = write_shortened(screen->painter, width - 40, (Style){0}, value.text);
    if (choice_count(row) > 0 || row->file != KADO_NO_FILE)
        return text_print("%s%s", letter, value.text);
    return text_print("%s%s %s", letter, say(screen, row->label), value.text);
}

const char *side_note(Screen *screen, int side)
{
    const View *view = screen->view;
    int param = titling_param(view);
    const kado_choice *choice = param == NOT_FOUND
                                    ? NULL
                                    : choice_at(param_at(view->lesson, param),
                                                view->comparison.runs[side].now.values[param]);
    return choice ? say(screen, choice->note) : "";
}

void side_title_draw(Screen *screen, Rect row, int side)
{
    const Comparison *comparison = &screen->view->comparison;
    Style style = {.size = 24, .ink = side_ink(comparison, side)};
    Phrase title = side_title(screen, side, row.w - 40);
    double width = write_width(screen->painter, (Style){.size = BODY_TEXT}, title.text);
    screen->names_method = true;
    if (screen_add_target(screen, row, (Command){DO_NEXT_VALUE, side}))
        paint_box(screen->painter, rect_inset(row, -4, 0),
                  (kado_pen){KADO_FAINT, .fade = 0.6, .round = 6});
    if (side_wrong_choice(&comparison->runs[side]))
        badge_draw(screen, &row, width);
    if (write_width(screen->painter, (Style){.size = SMALL_TEXT}, title.text) > row.w)
        row = rect_around(rect_center(row), row.w, 2 * SMALL_TEXT + 1);
    write_fitted(screen, row, style, title.text);
}
