/* The gamepad and sound, through SDL's virtual devices. */
#include "host.h"
#include "play.h"

#include <SDL.h>

/* The last one, or HOST_QUIT if none has come. */
static HostEvent last_event(void)
{
    HostEvent last = {HOST_QUIT};
    for (HostEvent event; host_next_event(&event);)
        last = event;
    return last;
}

TEST(a_gamepad_works_when_plugged_in_late_and_lets_go_when_pulled_out)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    host_use_gamepads();
    if (SDL_NumJoysticks() > 0)
        skip(); /* a real one is attached */
    for (int round = 0; round < 2; round++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        char guid[64];
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
        SDL_GameControllerAddMapping(text_print("%s,Virtual,a:b0,leftx:a0,lefty:a1,", guid).text);
        last_event();
        SDL_Joystick *stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        assert_non_null(stick); /* the host has opened it */

        SDL_JoystickSetVirtualAxis(stick, 0, -16384);
        assert_near(last_event().point.x, -0.5, 1e-4);
        SDL_JoystickSetVirtualButton(stick, 0, 1);
        HostEvent button = last_event();
        assert_true(button.kind == HOST_PAD_BUTTON && button.key == KEY_SPACE && button.down);

        SDL_JoystickDetachVirtual(index);
        assert_int_equal(last_event().kind, HOST_FOCUS_LOST);
    }
    host_close_window();
}

/* SDL's disk driver writes what would have been heard to a file. */
static int loudest_written(void)
{
    Bytes bytes;
    Problem problem;
    int loudest = 0;
    assert_true(file_read("heard.raw", 64 * MIB, &bytes, &problem));
    for (size_t i = 0; i + 1 < bytes.size; i += 2)
        loudest = SDL_max(loudest, (int16_t)(bytes.data[i] | bytes.data[i + 1] << 8));
    free(bytes.data);
    return loudest;
}

TEST(sounds_that_overlap_are_added_and_having_no_device_is_no_error)
{
    static int16_t tone[10 * SOUND_RATE];
    for (int i = 0; i < COUNT_OF(tone); i++)
        tone[i] = 1000;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "heard.raw", 1);
    host_play(tone, COUNT_OF(tone));
    host_play(tone, COUNT_OF(tone));
    for (int tries = 0; tries < 500 && loudest_written() < 1900; tries++)
        SDL_Delay(10);
    host_close_window();
    assert_in_range(loudest_written(), 1990, 2010);

    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    platform_remove("heard.raw");
    host_play(tone, COUNT_OF(tone));
    host_close_window();
    assert_int_equal(platform_path_kind("heard.raw"), PATH_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_works_when_plugged_in_late_and_lets_go_when_pulled_out),
        cmocka_unit_test(sounds_that_overlap_are_added_and_having_no_device_is_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
