#include "apps.h"
#include "cards.h"

TEST(no_text_of_the_menu_overlaps_or_is_cut_at_any_size)
{
    static Cards cards;
    Problem problem;
    assert_true(cards_open(&cards, TEST_ASSETS, &problem));
    const WindowSize sizes[] = {{800, 600}, {1024, 768}, {1920, 1080}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int look = 0; look < 4; look++) {
            cards_draw(&cards,
                       &(Menu){.language = look % 2 ? JAPANESE : ENGLISH, .large = look >= 2},
                       sizes[i].width, sizes[i].height);
            assert_string_equal(cards.painter.flaw.text, "");
            assert_true(cards.painter.written_count > 2 * COURSE_LENGTH);
        }
    }
    cards_close(&cards);
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_of_the_menu_overlaps_or_is_cut_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
