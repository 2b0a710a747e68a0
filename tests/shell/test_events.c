/* Keys, clicks and gamepads, from the host's events to what they do. */
#include "fake_window.h"
#include "window/sound.h"

static void frame(void)
{
    window_frame(&window, DT);
}

static kado_input input_now(void)
{
    return view_run(view)->now.input;
}

TEST(a_press_or_a_tap_is_kept_until_a_step_has_seen_it)
{
    const kado_lesson *lesson = program_named("collector")->lesson;
    Player player = {.input.held = false};
    player_button(&player, SOURCE_KEY, true);
    player_button(&player, SOURCE_KEY, false);
    player_arrow(&player, WAY_LEFT, true);
    player_arrow(&player, WAY_LEFT, false);
    assert_true(player_input(&player, lesson).pressed);
    assert_near(player_input(&player, lesson).arrows.x, -1, 0);
    player_seen(&player);
    assert_false(player_input(&player, lesson).pressed);
    assert_near(player_input(&player, lesson).arrows.x, 0, 0);
}

TEST(a_tap_before_the_first_step_outlasts_a_change_of_look_but_not_a_restart)
{
    const struct {
        Action action;
        bool kept;
    } cases[] = {{DO_LANGUAGE, true}, {DO_ZOOM, true}, {DO_SAVE_CSV, true}, {DO_RESTART, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_window("collector", "--dt 1/60 --paused");
        fake_tap(KEY_LEFT);
        frame();
        window_do(&window, (Command){cases[i].action});
        window_do(&window, (Command){DO_STEP, 1});
        assert_near(input_now().arrows.x, cases[i].kept ? -1 : 0, 0);
        close_window();
    }
    assert_int_equal(remove("kado-collector-001.csv"), 0);
}

TEST(a_stick_has_a_dead_zone_of_a_twentieth)
{
    open_window("collector", "--dt 1/60");
    fake_send((HostEvent){HOST_PAD_STICK, .point = {-0.5, 0.04}});
    frame();
    assert_vec2(input_now().stick, -0.5, 0, 0);
    close_window();
}

TEST(all_that_is_held_is_let_go_when_the_focus_is_lost)
{
    for (int device = 0; device < 3; device++) {
        open_window("collector", "--dt 1/60");
        fake_send((HostEvent){(HostEventKind[]){HOST_KEY, HOST_BUTTON, HOST_PAD_BUTTON}[device],
                              KEY_SPACE, .down = true,
                              .point = place_of(&window.screen, DO_FIELD, 0)});
        fake_send((HostEvent){HOST_KEY, KEY_LEFT, .down = true});
        frame();
        assert_true(input_now().held && input_now().arrows.x == -1);
        fake_send((HostEvent){HOST_FOCUS_LOST});
        frame();
        assert_true(!input_now().held && input_now().arrows.x == 0);
        close_window();
    }
}

TEST(a_drag_ends_when_the_focus_is_lost)
{
    open_window("bouncing-ball", "--dt 1/60");
    play_for(10);
    fake_send(
        (HostEvent){HOST_BUTTON, .point = place_of(&window.screen, DO_SCRUB, 0), .down = true});
    fake_send((HostEvent){HOST_FOCUS_LOST});
    fake_send((HostEvent){HOST_POINTER, .point = {0, 0}});
    frame();
    assert_int_equal(step_now(), 300);
    close_window();
}

TEST(a_click_on_any_line_of_the_help_leaves_the_lesson_open)
{
    for (int i = 0; i < BINDING_COUNT; i++) {
        Command line = BINDINGS[i].command;
        open_window("gravity", "--show help");
        fake_click(place_of(&window.screen, line.action, line.index));
        frame();
        assert_false(app_has_ended(app));
        assert_int_equal(view->look.shows[SHOW_HELP], line.action == DO_LANGUAGE);
        close_window();
    }
}

TEST(a_warning_after_a_long_rest_is_seen_and_escape_clears_only_that)
{
    open_window("gravity", "--paused");
    fake_send((HostEvent){HOST_FILE, .path = "nowhere.replay"});
    assert_true(window_frame(&window, 60) <= NOTICE_TICK);
    assert_true(view->notice.warning && view->notice.seconds_left > 7);
    assert_shows_a_fresh_picture();
    fake_tap(KEY_ESCAPE);
    frame();
    assert_true(view->notice.seconds_left <= 0 && !app_has_ended(app));
    close_window();
}

TEST(the_arrows_never_change_a_control_that_is_out_of_sight)
{
    for (const char *cover = "kh"; *cover; cover++) {
        open_window("gravity", "--paused");
        fake_tap(KEY_TAB);
        fake_tap((Key)*cover);
        frame();
        assert_int_equal(view->look.focus, NOT_FOUND);
        fake_tap(KEY_TAB);
        frame();
        const bool *shows = view->look.shows;
        assert_true(shows[SHOW_PANEL] && !shows[SHOW_CODE] && !shows[SHOW_HELP]);
        close_window();
    }
}

TEST(keys_with_ctrl_or_alt_are_left_to_the_desktop)
{
    open_window("gravity", "");
    fake_send((HostEvent){HOST_KEY, 'p', .down = true, .alt = true});
    fake_send((HostEvent){HOST_KEY, 'p', .down = true, .control = true});
    fake_send((HostEvent){HOST_KEY, 'p', .down = true, .repeated = true});
    frame();
    assert_false(view->paused);
    fake_tap('p');
    frame();
    assert_true(view->paused);
    close_window();
}

TEST(a_picture_that_is_replaced_under_its_own_name_is_painted_again)
{
    Bytes sprites[2];
    Problem problem;
    assert_true(file_read(TEST_ASSETS "/sprites/coin.png", MIB, &sprites[0], &problem));
    assert_true(file_read(TEST_ASSETS "/sprites/star.png", MIB, &sprites[1], &problem));
    open_window("mouse-bounce", "--paused");
    for (int i = 0; i < 2; i++) {
        int64_t presented = fake.presented_pixels;
        write_file("replaced.png", sprites[i].data, sprites[i].size);
        fake_send((HostEvent){HOST_FILE, .path = "replaced.png"});
        frame();
        assert_true(fake.presented_pixels > presented);
        assert_shows_a_fresh_picture();
        free(sprites[i].data);
    }
    close_window();
}

TEST(only_games_make_sound_by_default)
{
    const struct {
        const char *lesson, *options;
        bool sounds;
    } cases[] = {{"collector", "--autoplay", true},
                 {"collector", "--autoplay --mute", false},
                 {"gravity", "", false},
                 {"gravity", "--show sound", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_window(cases[i].lesson, cases[i].options);
        for (int tenth = 0; tenth < 30; tenth++)
            window_frame(&window, 0.1);
        assert_int_equal(fake.sounds_played > 0, cases[i].sounds);
        close_window();
    }
}

TEST(each_effect_is_short_audible_and_free_of_clicks)
{
    static int16_t samples[LONGEST_SOUND];
    for (kado_event event = KADO_EVENT_BOUNCE; event <= KADO_EVENT_WIN; event++) {
        int count = sound_synthesise(event, samples), loudest = 0;
        assert_in_range(count, 0.02 * SOUND_RATE, LONGEST_SOUND);
        for (int i = 1; i < count; i++) {
            loudest = int_max(loudest, abs(samples[i]));
            assert_true(abs(samples[i] - samples[i - 1]) < 2500);
        }
        assert_in_range(loudest, 3000, 16000);
        assert_true(abs(samples[0]) < 50 && abs(samples[count - 1]) < 50);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_or_a_tap_is_kept_until_a_step_has_seen_it),
        cmocka_unit_test(a_tap_before_the_first_step_outlasts_a_change_of_look_but_not_a_restart),
        cmocka_unit_test(a_stick_has_a_dead_zone_of_a_twentieth),
        cmocka_unit_test(all_that_is_held_is_let_go_when_the_focus_is_lost),
        cmocka_unit_test(a_drag_ends_when_the_focus_is_lost),
        cmocka_unit_test(a_click_on_any_line_of_the_help_leaves_the_lesson_open),
        cmocka_unit_test(a_warning_after_a_long_rest_is_seen_and_escape_clears_only_that),
        cmocka_unit_test(the_arrows_never_change_a_control_that_is_out_of_sight),
        cmocka_unit_test(keys_with_ctrl_or_alt_are_left_to_the_desktop),
        cmocka_unit_test(a_picture_that_is_replaced_under_its_own_name_is_painted_again),
        cmocka_unit_test(only_games_make_sound_by_default),
        cmocka_unit_test(each_effect_is_short_audible_and_free_of_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
