#include "apps.h"
#include "cards.h"

static void draw_at_every_size(Syllabus syllabus, int least_words)
{
    static Cards cards;
    cards = (Cards){.count = 0};
    Problem problem;
    assert_true(cards_open(&cards, syllabus, TEST_ASSETS, &problem));
    const WindowSize sizes[] = {{800, 600}, {1024, 768}, {1920, 1080}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int look = 0; look < 4; look++) {
            cards_draw(
                &cards,
                &(Menu){syllabus, .language = look % 2 ? JAPANESE : ENGLISH, .large = look >= 2},
                sizes[i].width, sizes[i].height, 0);
            assert_string_equal(cards.painter.flaw.text, "");
            assert_true(cards.painter.written_count > least_words);
        }
    }
    cards_close(&cards);
}

TEST(no_text_of_the_menu_overlaps_or_is_cut_at_any_size)
{
    draw_at_every_size(SIX_WEEKS, 2 * COURSE_LENGTH);
    draw_at_every_size(WHOLE_TERM, 2 * 15);
}

/* Scrolls from top to bottom, and returns how many of the cards were ever in whole view. */
static int scroll_through(Cards *cards, Language language, WindowSize phone)
{
    enum { DENSITY = 3, STRIDE = 60 };
    bool seen[COUNT_OF(cards->cards)] = {false};
    int count = 0;
    for (int top = 0; top == 0 || top < cards->most_scroll + STRIDE; top += STRIDE) {
        Menu menu = {.language = language, .stays = true, .scroll = fmin(top, cards->most_scroll)};
        cards_draw(cards, &menu, DENSITY * phone.width, DENSITY * phone.height, DENSITY);
        assert_string_equal(cards->painter.flaw.text, "");
        for (int i = 0; i < cards->count; i++) {
            kado_aabb card = rect_bounds(cards->cards[i]);
            bool whole =
                rect_contains(cards->list, card.min) && rect_contains(cards->list, card.max);
            count += whole && !seen[i];
            seen[i] |= whole;
        }
    }
    return count;
}

TEST(a_phone_can_scroll_to_every_card_and_none_is_cut)
{
    static Cards cards;
    Problem problem;
    assert_true(cards_open(&cards, SIX_WEEKS, TEST_ASSETS, &problem));
    const WindowSize phones[] = {{320, 480}, {390, 680}, {620, 300}, {760, 340}};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        assert_int_equal(scroll_through(&cards, ENGLISH, phones[i]), cards.count);
        assert_int_equal(scroll_through(&cards, JAPANESE, phones[i]), cards.count);
    }
    cards_close(&cards);
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_of_the_menu_overlaps_or_is_cut_at_any_size),
        cmocka_unit_test(a_phone_can_scroll_to_every_card_and_none_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
