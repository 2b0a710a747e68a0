/* A game's own keys: from the host's events, through a replay, and back. */
#include "own_game.h"

#include "options.h"

static void send_key(Key key, bool down)
{
    fake_send((HostEvent){HOST_KEY, key, key, .down = down});
}

static void tap_with_control(Key key)
{
    fake_send((HostEvent){HOST_KEY, key, key, .down = true, .control = true});
    send_key(key, false);
}

/* Valid until the next call. */
static const char *written(FILE *stream)
{
    static char text[16384];
    rewind(stream);
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
    return text;
}

static const char *replay_text(void)
{
    FILE *stream = platform_open("own.replay", "w+b");
    Problem problem;
    assert_true(replay_write(stream, &view->comparison, 0, &problem));
    return written(stream);
}

TEST(every_key_reaches_the_game_as_itself_and_none_is_a_shortcut)
{
    static const Key named[] = {KEY_LEFT,  KEY_RIGHT, KEY_UP,   KEY_DOWN,
                                KEY_SPACE, KEY_ENTER, KEY_SHIFT};
    open_own_game(NULL);
    Look before = view->look;
    for (int i = 0; i <= KADO_KEY_SHIFT; i++) {
        fake_tap(i < 26 ? (Key)('a' + i) : i < 36 ? (Key)('0' + i - 26) : named[i - 36]);
        frames(2);
        assert_int_equal(own_state()->pressed[i], 1);
        assert_int_equal(own_state()->held[i], 1);
    }
    assert_int_equal(own_state()->steps, 2 * (26 + 10 + 7));
    assert_memory_equal(before.shows, view->look.shows, sizeof before.shows);
    close_window();
}

TEST(two_players_hold_keys_at_once_and_a_held_key_is_pressed_once)
{
    open_own_game(NULL);
    send_key('w', true);
    send_key(KEY_UP, true);
    window_frame(&window, 3 * DT);
    fake_send((HostEvent){HOST_KEY, 'w', 'w', .down = true, .repeated = true});
    send_key(KEY_UP, false);
    frames(2);
    fake_send((HostEvent){HOST_FOCUS_LOST});
    frames(4);
    assert_int_equal(own_state()->held[KADO_KEY_W], 5);
    assert_int_equal(own_state()->held[KADO_KEY_UP], 3);
    assert_int_equal(own_state()->pressed[KADO_KEY_W], 1);
    close_window();
}

TEST(keys_go_by_place_and_a_gamepad_is_the_arrows_and_space)
{
    open_own_game(NULL);
    fake_send((HostEvent){HOST_KEY, .key = 'z', .place = 'w', .down = true}); /* French */
    fake_send((HostEvent){HOST_KEY, .key = ',', .place = 'm', .down = true});
    fake_send((HostEvent){HOST_PAD_BUTTON, .key = KEY_LEFT, .down = true});
    frames(1);
    assert_int_equal(view_run(view)->now.input.keys_held, kado_key_bit(KADO_KEY_W) |
                                                              kado_key_bit(KADO_KEY_M) |
                                                              kado_key_bit(KADO_KEY_LEFT));
    assert_false(view->paused || view->look.shows[SHOW_LARGE]);
    close_window();
}

TEST(shortcuts_take_control_while_the_game_runs_and_need_none_while_it_is_paused)
{
    open_own_game(NULL);
    tap_with_control('p');
    frames(1);
    assert_true(view->paused);
    fake_tap('d');
    fake_tap('p');
    frames(3);
    assert_true(view->look.shows[SHOW_DARK] && !view->paused);
    assert_true(own_state()->steps > 0);
    assert_int_equal(own_state()->held[KADO_KEY_P] + own_state()->held[KADO_KEY_D], 0);
    close_window();
}

static bool screen_says(const char *words)
{
    const DisplayList *list = &painter.list;
    for (int at = 0; at < list->letter_count; at += (int)strlen(list->letters + at) + 1)
        if (strstr(list->letters + at, words))
            return true;
    return false;
}

TEST(the_help_and_the_usage_speak_of_control_and_show_words_that_are_only_in_japanese)
{
    FILE *stream = platform_open("own-usage.txt", "w+b");
    usage_print(stream, &own_game, ENGLISH);
    const char *usage = written(stream);
    assert_contains(usage, "hold Ctrl");
    assert_contains(usage, "動かし方");

    open_own_game(NULL);
    fake_resize(1280, 720); /* wide enough for buttons to name their keys */
    frames(1);
    assert_true(screen_says("Help (F1)"));
    assert_false(screen_says("(E)"));
    fake_tap(KEY_F1);
    frames(1);
    assert_true(screen_says("Ctrl+P"));
    close_window();
}

TEST(a_recording_is_of_version_2_once_it_has_a_key_and_plays_back_the_same)
{
    open_own_game(NULL);
    frames(3);
    assert_contains(replay_text(), "kadobounce replay 1\n");
    send_key('w', true);
    frames(4);
    send_key('w', false);
    fake_tap(KEY_ENTER);
    frames(3);
    const char *text = replay_text();
    assert_contains(text, "kadobounce replay 2\n");
    assert_contains(
        text, "at 3 key w down\nat 7 key w up\nat 7 key enter down\nat 8 key enter up\nend 10\n");
    kado_state played = *own_state();
    close_window();

    open_own_game("own.replay");
    frames(10);
    assert_memory_equal(own_state(), &played, sizeof played);
    close_window();
}

TEST(the_sample_of_version_2_with_keys_still_opens)
{
    open_own_game(TEST_SOURCE "/tests/samples/replay-2/keys.replay");
    frames(10);
    kado_state wanted = {
        10,
        {[KADO_KEY_W] = 3, [KADO_KEY_7] = 1, [KADO_KEY_UP] = 4, [KADO_KEY_SHIFT] = 1},
        {[KADO_KEY_W] = 1, [KADO_KEY_7] = 1, [KADO_KEY_UP] = 1, [KADO_KEY_SHIFT] = 1}};
    assert_memory_equal(own_state(), &wanted, sizeof wanted);
    close_window();
}

TEST(after_a_rewind_the_keys_play_back_until_one_takes_over)
{
    open_own_game(NULL);
    send_key('a', true);
    frames(20);
    send_key('a', false);
    frames(1);
    comparison_seek(&view->comparison, 5);
    fake_tap(KEY_SHIFT);
    frames(3);
    assert_int_equal(own_state()->held[KADO_KEY_A], 8);
    send_key('d', true);
    frames(4);
    assert_int_equal(own_state()->held[KADO_KEY_A], 8);
    assert_int_equal(own_state()->held[KADO_KEY_D], 4);
    assert_int_equal(view_run(view)->inputs.length, 12);
    close_window();
}

TEST(a_wrong_key_line_says_what_was_expected)
{
    static const char *const cases[][2] = {{"at 1 key tab down", "r:3: expected a letter, a digit"},
                                           {"at 1 key w", "r:3: expected 'down' or 'up'"},
                                           {"at 1 key w up 2", "r:3: expected the end"}};
    Setup defaults = setup_default(&own_game, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Phrase text = text_print("kadobounce replay 2\nlesson own\n%s\n", cases[i][0]);
        Replay replay;
        Problem problem;
        assert_false(replay_parse(&replay, "r", text.text, &defaults, &problem));
        assert_contains(problem.en, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reaches_the_game_as_itself_and_none_is_a_shortcut),
        cmocka_unit_test(two_players_hold_keys_at_once_and_a_held_key_is_pressed_once),
        cmocka_unit_test(keys_go_by_place_and_a_gamepad_is_the_arrows_and_space),
        cmocka_unit_test(
            shortcuts_take_control_while_the_game_runs_and_need_none_while_it_is_paused),
        cmocka_unit_test(
            the_help_and_the_usage_speak_of_control_and_show_words_that_are_only_in_japanese),
        cmocka_unit_test(a_recording_is_of_version_2_once_it_has_a_key_and_plays_back_the_same),
        cmocka_unit_test(the_sample_of_version_2_with_keys_still_opens),
        cmocka_unit_test(after_a_rewind_the_keys_play_back_until_one_takes_over),
        cmocka_unit_test(a_wrong_key_line_says_what_was_expected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
