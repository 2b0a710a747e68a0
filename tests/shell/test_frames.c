/* The window's real frame function, on a host with no SDL, for any lesson. The argument names one.
 */
#include "fake_window.h"

static const kado_lesson *lesson;

/* Whatever the hands do, they do it at a whole sixth of a second, where all the rates have a frame.
 */
static uint64_t play_three_seconds_at(int rate)
{
    open_window(lesson->name, "--dt 1/60");
    kado_vec2 field = place_of(&window.screen, DO_FIELD, 0);
    for (int frame = 0; frame < 3 * rate; frame++) {
        int sixth = 6 * frame / rate;
        if (6 * frame % rate == 0) {
            fake_send((HostEvent){HOST_BUTTON, .point = {field.x + 5 * sixth, field.y},
                                  .down = sixth % 2 == 0});
            fake_send((HostEvent){HOST_PAD_BUTTON, KEY_LEFT, .down = sixth % 5 == 3});
        }
        window_frame(&window, 1.0 / rate);
    }
    assert_int_equal(step_now(), 180);
    uint64_t hash = hash_probes(HASH_START, view_run(view));
    close_window();
    return hash;
}

TEST(the_state_is_the_same_at_any_frame_rate)
{
    uint64_t at_sixty = play_three_seconds_at(60);
    assert_int_equal(play_three_seconds_at(30), at_sixty);
    assert_int_equal(play_three_seconds_at(144), at_sixty);
}

static void do_something(kado_random *random)
{
    static const Key keys[] = {',', 'b', KEY_HOME, KEY_END, 'p', 'p', 'p', 'c', 'e', 'k',
                               'l', 'd', 'z',      'o',     'm', 'h', 'h', 'x', 'r', 's'};
    kado_vec2 share = random_point(random, 0, 1);
    int whim = kado_random_below(random, 10);
    if (whim == 0)
        fake_resize(320 + (int)(400 * share.x), 240 + (int)(300 * share.y));
    else if (whim == 1)
        fake_expose();
    else if (whim == 2)
        fake_send((HostEvent){
            HOST_POINTER, .point = {share.x * fake.pixels.width, share.y * fake.pixels.height}});
    else if (whim < 6)
        fake_tap(keys[kado_random_below(random, COUNT_OF(keys))]);
}

TEST(the_cached_picture_equals_a_fresh_one_through_resizes_exposes_and_rewinds)
{
    kado_random random = {3};
    open_window(lesson->name, "--autoplay");
    for (int frame = 0; frame < 150; frame++) {
        do_something(&random);
        window_frame(&window, 0.05);
        assert_shows_a_fresh_picture();
        platform_remove(text_print("kado-%s-001.png", lesson->name).text);
    }
    close_window();
}

TEST(a_frame_presents_only_what_changed_and_a_paused_or_minimised_window_rests)
{
    open_window(lesson->name, "--autoplay");
    int64_t whole = fake.presented_pixels;
    assert_int_equal(whole, 640 * 400);
    assert_near(window_frame(&window, DT), 0, 0);
    assert_in_range(fake.presented_pixels - whole, 1, 0.75 * (double)whole);

    for (int minimised = 0; minimised < 2; minimised++) {
        fake.minimised = minimised;
        fake_tap('p');
        window_frame(&window, 0);
        int64_t presented = fake.presented_pixels, step = step_now();
        assert_true(isinf(window_frame(&window, 1)));
        assert_int_equal(fake.presented_pixels, presented);
        assert_int_equal(step_now(), step);
    }
    close_window();
}

int main(int argc, char **argv)
{
    lesson = program_named(argv[argc - 1])->lesson;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_is_the_same_at_any_frame_rate),
        cmocka_unit_test(the_cached_picture_equals_a_fresh_one_through_resizes_exposes_and_rewinds),
        cmocka_unit_test(a_frame_presents_only_what_changed_and_a_paused_or_minimised_window_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
