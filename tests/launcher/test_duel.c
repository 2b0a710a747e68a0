/* The second starter's rules. */
#include "play.h"

extern const kado_program kado_program_duel;

static Run started(const char *settings)
{
    Setup setup = setup_default(kado_program_duel.lesson, "");
    Problem problem;
    assert_true(setup_read_all(&setup, settings, &problem));
    Run run = run_from(&setup, 0);
    step_with(&run, (kado_input){.keys_pressed = kado_key_bit(KADO_KEY_SPACE)}, 1);
    return run;
}

static void hold(Run *run, kado_key key, double seconds)
{
    step_with(run, (kado_input){.keys_held = kado_key_bit(key)}, (int)(seconds / DT));
}

static void assert_score(const Run *run, int orange, int blue)
{
    assert_near(probe(run, "orange"), orange, 0);
    assert_near(probe(run, "blue"), blue, 0);
}

/* They stand 150 px from the middle of 260, which at 20 px/s is the edge after 5.5 s. */
TEST(the_ice_melts_under_two_who_stand_still)
{
    Run run = started("melting=20");
    hold(&run, KADO_KEY_Q, 5.4);
    assert_score(&run, 0, 0);
    hold(&run, KADO_KEY_Q, 0.2);
    assert_score(&run, 1, 1);
    run_close(&run);
}

/* With equal masses the one that charges stops, and the other leaves with its speed. */
TEST(either_player_can_push_the_other_off)
{
    for (int player = 0; player < 2; player++) {
        Run run = started("melting=0");
        hold(&run, player == 0 ? KADO_KEY_D : KADO_KEY_LEFT, 1.3);
        hold(&run, KADO_KEY_Q, 1.5);
        assert_score(&run, player == 0, player == 1);
        run_close(&run);
    }
}

TEST(three_points_end_the_match_and_space_starts_another)
{
    Run run = started("melting=0");
    hold(&run, KADO_KEY_A, 20);
    assert_score(&run, 0, 3);
    hold(&run, KADO_KEY_SPACE, 0.1);
    assert_score(&run, 0, 0);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ice_melts_under_two_who_stand_still),
        cmocka_unit_test(either_player_can_push_the_other_off),
        cmocka_unit_test(three_points_end_the_match_and_space_starts_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
