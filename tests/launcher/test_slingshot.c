/* The slingshot's rules. */
#include "play.h"

#include <kado/rotation.h>

#define FORTS TEST_SOURCE "/assets/templates/slingshot/assets"

extern const kado_program kado_program_slingshot;

/* With this fort as its only one. */
static Run started(int fort)
{
    Bytes text;
    Problem problem;
    assert_true(file_read(path_print(FORTS "/fort%d.txt", fort).text, MIB, &text, &problem));
    write_file("fort1.txt", text.data, text.size);
    free(text.data);
    Setup setup = setup_default(kado_program_slingshot.lesson, "");
    setup.own_assets = ".";
    return run_from(&setup, 0);
}

static kado_input pull(Run *run, double degrees)
{
    kado_input hand = pointing_at(400, 200);
    hand.pressed = hand.held = true;
    step_with(run, hand, 1);
    hand.pressed = false;
    hand.pointer = kado_add_scaled(hand.pointer, kado_rotation(-degrees), -150);
    step_with(run, hand, 1);
    return hand;
}

static void shoot(Run *run, double degrees)
{
    kado_input hand = pull(run, degrees);
    hand.held = false;
    step_with(run, hand, 370);
}

TEST(every_fort_stands_until_it_is_hit)
{
    static const int jellies[] = {2, 3, 4, 4};
    for (int fort = 1; fort <= COUNT_OF(jellies); fort++) {
        Run run = started(fort);
        step_with(&run, pointing_at(0, 0), 300);
        assert_near(probe(&run, "jellies"), jellies[fort - 1], 0);
        assert_near(probe(&run, "score"), 0, 0);
        run_close(&run);
    }
}

TEST(the_first_fort_falls_to_three_low_shots_and_not_to_three_backward_ones)
{
    for (int backward = 0; backward < 2; backward++) {
        Run run = started(1);
        for (int i = 0; i < 3 && probe(&run, "jellies") > 0; i++)
            shoot(&run, backward ? 150 : 12 - 2 * i);
        assert_near(probe(&run, "jellies"), 2 * backward, 0);
        assert_true(backward ? probe(&run, "score") == 0 : probe(&run, "score") >= 1000);
        run_close(&run);
    }
}

TEST(the_right_button_puts_the_acorn_back)
{
    Run run = started(1);
    kado_input hand = pull(&run, 20);
    hand.keys_pressed = kado_key_bit(KADO_KEY_RIGHT_BUTTON);
    step_with(&run, hand, 1);
    step_with(&run, pointing_at(0, 0), 5);
    assert_near(probe(&run, "acorns"), 3, 0);
    shoot(&run, 150);
    assert_near(probe(&run, "acorns"), 2, 0);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fort_stands_until_it_is_hit),
        cmocka_unit_test(the_first_fort_falls_to_three_low_shots_and_not_to_three_backward_ones),
        cmocka_unit_test(the_right_button_puts_the_acorn_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
