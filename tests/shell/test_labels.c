/* Where labels go, and how large type grows. */
#include "apps.h"
#include "field/labels.h"
#include "parts/formula.h"

static void begin(void)
{
    open_app("gravity", "--paused");
    painter_begin(&painter, 960, 720, false, false, ENGLISH);
}

TEST(a_label_steps_just_aside_of_an_arrow_even_one_that_is_drawn_after_it)
{
    begin();
    static Labels labels;
    labels = (Labels){&painter, painter.screen};
    labels_add(&labels, (kado_vec2){300, 200}, (Style){0}, "upright");
    labels_add(&labels, (kado_vec2){600, 500}, (Style){0}, "level");
    labels_add(&labels, (kado_vec2){700, 100}, (Style){0}, "free");
    labels_avoid_arrow(&labels, (kado_vec2){300, 20}, (kado_vec2){300, 400});
    labels_avoid_arrow(&labels, (kado_vec2){400, 500}, (kado_vec2){800, 500});
    labels_place(&labels);

    assert_int_equal(painter.written_count, 3);
    Rect upright = painter.written[0], level = painter.written[1];
    assert_in_range((int)(fabs(rect_center(upright).x - 300) - upright.w / 2), 2, 24);
    assert_near(rect_center(upright).y, 200, 0.5);
    assert_in_range((int)(fabs(rect_center(level).y - 500) - level.h / 2), 2, 24);
    assert_vec2(rect_center(painter.written[2]), 700, 100, 0.5);
    close_app();
}

TEST(a_calculation_wraps_after_a_comma_or_before_a_sign_and_not_within_brackets)
{
    static const char *const cases[][3] = {
        {"move = (3.33, 0.50), n = (0, −1)", "move = (3.33, 0.50), n = (0,",
         "move = (3.33, 0.50),\n   n = (0, −1)\n"},
        {"speed = 344.5 + a/60 = 335.5", "speed = 344.5 + a/60 = 33",
         "speed = 344.5 + a/60\n   = 335.5\n"},
        {"x = 1\ny = 2", "a wide enough line", "x = 1\ny = 2\n"}};
    begin();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double width = write_width(&painter, (Style){0}, cases[i][1]);
        assert_string_equal(formula_wrapped(&painter, width, (Style){0}, cases[i][0]).text,
                            cases[i][2]);
    }
    close_app();
}

/* The largest, in pixels. */
static int size_of_code(const char *lesson, const char *options)
{
    int size = 0;
    open_app(lesson, options);
    command((Command){DO_STEP, 1});
    draw(1280, 720);
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        if (item->kind == ITEM_TEXT && item->text.lettering.face == FACE_CODE)
            size = int_max(size, item->text.lettering.size);
    close_app();
    return size;
}

TEST(short_code_and_calculations_grow_in_a_roomy_pane)
{
    assert_true(size_of_code("vectors", "--paused --set scene=dot --show code") > LARGE_TEXT);
    assert_true(size_of_code("slope", "--paused --set angle=30 --show explain") > LARGE_TEXT);
    assert_true(size_of_code("platformer", "--paused --steps 9 --show explain") > LARGE_TEXT);
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_steps_just_aside_of_an_arrow_even_one_that_is_drawn_after_it),
        cmocka_unit_test(
            a_calculation_wraps_after_a_comma_or_before_a_sign_and_not_within_brackets),
        cmocka_unit_test(short_code_and_calculations_grow_in_a_roomy_pane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
