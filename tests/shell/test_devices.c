/* Keys, the gamepad and sound. */
#include "apps.h"
#include "window/player.h"
#include "window/sound.h"

static kado_input pumped(Player *player)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        player_pad_event(player, &event);
    return player_input(player, program_named("collector")->lesson);
}

TEST(a_press_or_a_tap_is_kept_until_a_step_has_seen_it)
{
    const kado_lesson *lesson = program_named("collector")->lesson;
    Player player = {.pad = NULL};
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

TEST(a_gamepad_works_when_plugged_in_late_and_lets_go_when_pulled_out)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    Player player = {.pad = NULL};
    if (pumped(&player).held || player.pad)
        skip(); /* a real one is attached */
    for (int round = 0; round < 2; round++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        char guid[64];
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
        SDL_GameControllerAddMapping(text_print("%s,Virtual,a:b0,leftx:a0,lefty:a1,", guid).text);
        pumped(&player);
        assert_non_null(player.pad);
        SDL_Joystick *stick = SDL_GameControllerGetJoystick(player.pad);

        SDL_JoystickSetVirtualAxis(stick, 0, -16384);
        assert_near(pumped(&player).stick.x, -0.5, 0);
        SDL_JoystickSetVirtualAxis(stick, 0, 1300); /* 0.04 */
        assert_near(pumped(&player).stick.x, 0, 0);
        SDL_JoystickSetVirtualAxis(stick, 0, 32767);
        SDL_JoystickSetVirtualButton(stick, 0, 1);
        kado_input input = pumped(&player);
        assert_true(input.pressed && input.held && input.stick.x == 1);

        SDL_JoystickDetachVirtual(index);
        input = pumped(&player);
        assert_true(!input.held && input.stick.x == 0 && !player.pad);
    }
    SDL_Quit();
}

TEST(each_effect_is_short_audible_and_free_of_clicks)
{
    static int16_t samples[LONGEST_SOUND];
    for (kado_event event = KADO_EVENT_BOUNCE; event <= KADO_EVENT_WIN; event++) {
        int count = sound_synthesise(event, samples), loudest = 0;
        assert_in_range(count, SOUND_RATE / 50, LONGEST_SOUND);
        for (int i = 1; i < count; i++) {
            loudest = SDL_max(loudest, abs(samples[i]));
            assert_true(abs(samples[i] - samples[i - 1]) < 2500);
        }
        assert_in_range(loudest, 3000, 16000);
        assert_true(abs(samples[0]) < 50 && abs(samples[count - 1]) < 50);
    }
}

TEST(events_are_queued_on_a_device_and_having_none_is_no_error)
{
    for (int present = 0; present < 2; present++) {
        SDL_setenv("SDL_AUDIODRIVER", present ? "dummy" : "none-such", 1);
        Sound sound = {.tried = false};
        sound_prepare(&sound);
        assert_int_equal(sound.device != 0, present);
        SDL_PauseAudioDevice(sound.device, 1);
        sound_play(&sound, EVENT_BIT(KADO_EVENT_LOSE) | EVENT_BIT(KADO_EVENT_BOUNCE));
        sound_play(&sound, EVENT_BIT(KADO_EVENT_BOUNCE)); /* does not cut it short */
        assert_near(SDL_GetQueuedAudioSize(sound.device), present * 0.54 * SOUND_RATE * 2, 8);
        sound_close(&sound);
        SDL_Quit();
    }
}

TEST(only_games_make_sound_by_default)
{
    const struct {
        const char *lesson, *options;
        bool sounds;
    } cases[] = {{"flappy", "", true}, {"flappy", "--mute", false}, {"gravity", "", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        static App app;
        open_app(&app, cases[i].lesson, cases[i].options);
        assert_int_equal(app.view.shows[SHOW_SOUND], cases[i].sounds);
        app_close(&app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_or_a_tap_is_kept_until_a_step_has_seen_it),
        cmocka_unit_test(a_gamepad_works_when_plugged_in_late_and_lets_go_when_pulled_out),
        cmocka_unit_test(each_effect_is_short_audible_and_free_of_clicks),
        cmocka_unit_test(events_are_queued_on_a_device_and_having_none_is_no_error),
        cmocka_unit_test(only_games_make_sound_by_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
