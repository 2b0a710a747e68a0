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
    if (!file_read("heard.raw", 64 * MIB, &bytes, &problem))
        return 0; /* on Windows, until SDL has closed it */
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

/* Half a second at 8000 Hz in 8-bit stereo: the left at half of full scale, the right silent. */
TEST(a_wav_file_is_brought_to_our_rate_and_one_channel_unless_it_is_too_long_or_no_wav)
{
    static const char header[] = "RIFF\x64\x1F\0\0WAVEfmt \x10\0\0\0\1\0\2\0"
                                 "\x40\x1F\0\0\x80\x3E\0\0\2\0\x08\0data\x40\x1F\0\0";
    enum { HEADER = sizeof header - 1, FRAMES = 4000 };
    static uint8_t file[HEADER + 2 * FRAMES];
    memcpy(file, header, HEADER);
    for (int i = 0; i < 2 * FRAMES; i++)
        file[HEADER + i] = i % 2 == 0 ? 128 + 64 : 128;
    Sound sound = host_decode_sound((Bytes){file, sizeof file}, SOUND_RATE);
    assert_near(sound.count, SOUND_RATE / 2.0, 100);
    assert_near(sound.samples[10000], 32768 / 4.0, 400);
    free(sound.samples);
    assert_null(host_decode_sound((Bytes){file, sizeof file}, SOUND_RATE / 4).samples);
    assert_null(host_decode_sound((Bytes){file + 1, sizeof file - 1}, SOUND_RATE).samples);
    assert_null(host_decode_sound((Bytes){file, HEADER}, SOUND_RATE).samples);
    assert_null(host_decode_sound((Bytes){file, 0}, SOUND_RATE).samples);
}

/* Each is half a second of 441 Hz at 22050 Hz: the left at half of full scale, the right silent. */
TEST(ogg_and_mp3_give_their_tone_if_there_is_a_library_for_them)
{
    for (int i = 0; i < 2; i++) {
        Bytes file;
        Problem problem;
        Path path = path_print(TEST_SOURCE "/tests/host/sounds/tone.%s", i == 0 ? "ogg" : "mp3");
        assert_true(file_read(path.text, MIB, &file, &problem));
        Sound sound = host_decode_sound(file, SOUND_RATE);
        assert_int_equal(sound.samples != NULL, HAS_SNDFILE);
        int rises = 0, peak = 0;
        for (int at = 5000; sound.samples && at < 15000; at++) {
            rises += sound.samples[at] < 0 && sound.samples[at + 1] >= 0;
            peak = SDL_max(peak, sound.samples[at]);
        }
        assert_near(sound.count, HAS_SNDFILE * SOUND_RATE / 2.0, 200);
        assert_near(rises, HAS_SNDFILE * 100, 1);
        assert_near(peak, HAS_SNDFILE * 32768 / 4.0, 600);
        assert_null(host_decode_sound(file, SOUND_RATE / 4).samples);
        assert_null(host_decode_sound((Bytes){file.data, 20}, SOUND_RATE).samples);
        free(sound.samples);
        free(file.data);
    }
}

/* It starts among its silent samples, so only by coming round can it be heard. */
TEST(music_comes_round_again_at_its_volume)
{
    static int16_t music[300] = {8000};
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "heard.raw", 1);
    host_set_music_volume(0.25);
    host_play_music((Sound){music, COUNT_OF(music)}, 100);
    for (int tries = 0; tries < 500 && loudest_written() == 0; tries++)
        SDL_Delay(10);
    host_stop_sound();
    host_close_window();
    assert_in_range(loudest_written(), 1990, 2010);
    platform_remove("heard.raw");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_works_when_plugged_in_late_and_lets_go_when_pulled_out),
        cmocka_unit_test(ogg_and_mp3_give_their_tone_if_there_is_a_library_for_them),
        cmocka_unit_test(music_comes_round_again_at_its_volume),
        cmocka_unit_test(sounds_that_overlap_are_added_and_having_no_device_is_no_error),
        cmocka_unit_test(
            a_wav_file_is_brought_to_our_rate_and_one_channel_unless_it_is_too_long_or_no_wav),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
