#include "apps.h"
#include "cards.h"

TEST(no_text_of_the_menu_overlaps_or_is_cut_at_any_size)
{
    need_the_font();
    static Cards cards;
    Problem problem;
    assert_true(cards_open(&cards, TEST_ASSETS, &problem));
    const SDL_Point sizes[] = {{800, 600}, {1024, 768}, {1920, 1080}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_Surface *frame = raster_new(sizes[i].x, sizes[i].y);
        for (int look = 0; look < 4; look++) {
            cards_draw(&cards,
                       &(Menu){.language = look % 2 ? JAPANESE : ENGLISH, .large = look >= 2},
                       frame);
            assert_string_equal(cards.painter.flaw.text, "");
            assert_true(cards.painter.written_count > 2 * COURSE_LENGTH);
        }
        SDL_FreeSurface(frame);
    }
    cards_close(&cards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_of_the_menu_overlaps_or_is_cut_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
