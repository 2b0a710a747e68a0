/* The starter game, built and run as a student would. */
#include "harness.h"

static const char SERVE[] = "kadobounce replay 1\nlesson pong\nat 0 press\n";

TEST(the_game_waits_for_a_serve)
{
    enter_scratch("play");
    assert_int_equal(KADO("new", "ゲーム 1"), 0);
    assert_int_equal(KADO("play", "ゲーム 1", "--headless", "--steps", "60"), 0);
    assert_printed(" y=60 score=0");
    assert_not_printed("warning");
}

/* The ball falls at 0.8 × 350 px/s. It has 383 px to go to the paddle, which takes 1.4 s. */
TEST(a_paddle_as_wide_as_the_field_returns_the_ball)
{
    write_text("serve.replay", SERVE);
    assert_int_equal(KADO("play", "ゲーム 1", "--headless", "--replay", "serve.replay", "--set",
                          "paddle=600", "--steps", "78"),
                     0);
    assert_printed("score=0");
    assert_int_equal(KADO("play", "ゲーム 1", "--headless", "--replay", "serve.replay", "--set",
                          "paddle=600", "--steps", "90"),
                     0);
    assert_printed("score=1");
}

TEST(plain_cmake_builds_it_too_and_it_finds_its_font)
{
    assert_int_equal(RUN("cmake", "-S", "ゲーム 1", "-B", "ゲーム 1/build"), 0);
    assert_int_equal(RUN("cmake", "--build", "ゲーム 1/build"), 0);
    assert_int_equal(
        RUN("ゲーム 1/build/kado-pong", "--headless", "--steps", "0", "--screenshot", "pong.png"),
        0);
    assert_memory_equal(read_text("pong.png"), "\x89PNG", 4);
}

TEST(a_game_that_cannot_be_built_says_why)
{
    write_text("ゲーム 1/pong.c", "int score = ;\n");
    assert_int_equal(KADO("play", "ゲーム 1"), EXIT_FAILED);
    assert_printed("pong.c:1:");
    assert_printed("your game does not compile");
    write_text("ゲーム 1/pong.c", "/* \x83\x7C\x83\x93 */\n");
    assert_int_equal(KADO("play", "ゲーム 1"), EXIT_BAD_INPUT);
    assert_printed("save it again as UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_waits_for_a_serve),
        cmocka_unit_test(a_paddle_as_wide_as_the_field_returns_the_ball),
        cmocka_unit_test(plain_cmake_builds_it_too_and_it_finds_its_font),
        cmocka_unit_test(a_game_that_cannot_be_built_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
