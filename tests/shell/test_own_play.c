/* What makes a game of one's own a finished one: music, a camera, levels, and the whole window. */
#include "own_game.h"

static const char *music;
static double volume;
static int right_held;
static kado_camera camera;
static char corners[8];

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)dt;
    if (s->steps++ == 0 && own_sound)
        kado_report_sound(report, own_sound);
    kado_report_music(report, music, volume);
    right_held += kado_key_held(input, KADO_KEY_RIGHT_BUTTON);
}

static void draw_boxes(const kado_state *s, kado_canvas *canvas)
{
    (void)s;
    kado_draw_background(canvas, (kado_color){0, 0, 100});
    kado_camera_begin(canvas, camera);
    kado_draw_box(canvas, (kado_aabb){{1000, 500}, {1010, 510}}, kado_rgb(255, 0, 0));
    kado_camera_end(canvas);
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {10, 10}}, kado_rgb(0, 255, 0));
}

static kado_program program = {&own_game, "", TEST_ASSETS, "own"};

static Opening plain_opening(void)
{
    return (Opening){&program, FOR_WINDOW, .look = look_default(&own_game, ENGLISH)};
}

/* The window is twice the field. */
static void open_game(Opening opening)
{
    Problem problem;
    app = app_open(&opening, &painter, &problem);
    if (!app)
        fail_msg("%s", problem.en);
    view = &app->view;
    host_open_window("", (WindowSize){800, 600}, "", NULL);
    window_open(&window, app, &painter);
    window_frame(&window, 0);
}

/* The fake host has a sample for each byte. */
static int set_up(void **unused)
{
    (void)unused;
    static char sound[2 * SOUND_RATE] = "RIFF";
    platform_make_folder("own");
    write_file("own/long.ogg", sound, sizeof sound);
    write_file("own/short.mp3", sound, 1000);
    own_game.step = step;
    own_game.draw = draw_boxes;
    own_game.own_levels = NULL;
    music = own_sound = NULL;
    return 0;
}

static uint32_t color_at(int x, int y)
{
    return pixels_row(host_window_pixels(), y)[x] & 0xFFFFFF;
}

enum { STEP_SAMPLES = SOUND_RATE / 60 };

TEST(music_goes_on_while_it_is_named_and_changes_and_stops_when_told)
{
    music = "long", volume = 0.5;
    open_game(plain_opening());
    frames(10);
    volume = 7;
    frames(10);
    assert_int_equal(fake.music_starts, 1);
    assert_int_equal(fake.music_length, 2 * SOUND_RATE);
    assert_near(fake.music_volume, 1, 0);
    music = "short";
    frames(1);
    assert_int_equal(fake.music_length, 1000);
    assert_int_equal(fake.music_from, 0);
    music = NULL;
    frames(1);
    assert_int_equal(fake.music_length, 0);
    close_window();
}

TEST(music_follows_a_pause_a_rewind_and_a_restart)
{
    music = "long", volume = 1;
    open_game(plain_opening());
    frames(151); /* it began with the first, and is 120 steps long */
    window_do(&window, (Command){DO_PAUSE});
    assert_int_equal(fake.music_length, 0);
    for (int i = 0; i < 10; i++)
        window_do(&window, (Command){DO_STEP, -1});
    window_do(&window, (Command){DO_PAUSE});
    frames(1);
    assert_int_equal(fake.music_length, 2 * SOUND_RATE);
    assert_int_equal(fake.music_from, (150 - 10 - 120) * STEP_SAMPLES);
    window_do(&window, (Command){DO_RESTART});
    assert_int_equal(fake.music_length, 0);
    frames(1);
    assert_true(fake.music_length > 0 && fake.music_from == 0);
    window_do(&window, (Command){DO_TOGGLE, SHOW_SOUND});
    frames(1);
    assert_int_equal(fake.music_length, 0);
    close_window();
}

TEST(a_long_sound_stops_at_a_pause_and_goes_on_from_there)
{
    own_sound = "long";
    open_game(plain_opening());
    frames(31);
    int stops = fake.sound_stops, played = fake.sounds_played;
    window_do(&window, (Command){DO_PAUSE});
    assert_int_equal(fake.sound_stops, stops + 1);
    window_do(&window, (Command){DO_PAUSE});
    frames(3);
    assert_int_equal(fake.sounds_played, played + 1);
    assert_int_equal(fake.last_sound_length, (120 - 30) * STEP_SAMPLES);
    close_window();
}

TEST(a_camera_moves_the_world_and_leaves_what_follows_it_in_place)
{
    camera = (kado_camera){{1000, 500}, {200, 100}, 3};
    open_game(plain_opening());
    frames(1);
    assert_int_equal(color_at(401, 201), 0xFF0000);
    assert_int_equal(color_at(458, 258), 0xFF0000);
    assert_int_equal(color_at(462, 258), 100);
    assert_int_equal(color_at(398, 201), 100);
    assert_int_equal(color_at(1, 1), 0x00FF00);
    kado_vec2 corner = kado_camera_to_world(camera, (kado_vec2){230, 130});
    assert_near(kado_distance(corner, (kado_vec2){1010, 510}), 0, 1e-9);
    close_window();
}

/* A white pixel beside a clear one, over black. */
static void assert_painted(Placement at, const uint32_t wanted[4])
{
    uint32_t pair[] = {0xFFFFFFFF, 0}, upright[4] = {0}, turned[4] = {0};
    at.box = (Rect){0, 0, 4, 1};
    at.crisp = true;
    raster_image_upright((Patch){{upright, 4, 1, 4}, {0, 0, 4, 1}}, (Pixels){pair, 2, 1, 2}, at);
    raster_image_placed((Patch){{turned, 4, 1, 4}, {0, 0, 4, 1}}, (Pixels){pair, 2, 1, 2}, at);
    for (int i = 0; i < 4; i++)
        for (int shift = 0; shift < 24; shift += 8) {
            assert_near(upright[i] >> shift & 0xFF, wanted[i] >> shift & 0xFF, 1);
            assert_near(turned[i] >> shift & 0xFF, wanted[i] >> shift & 0xFF, 1);
        }
}

TEST(crisp_pixels_stay_square_and_a_tint_or_fade_leaves_clear_ones_clear)
{
    assert_painted((Placement){.fade = 0}, (uint32_t[]){0xFFFFFF, 0xFFFFFF, 0, 0});
    assert_painted((Placement){.flip_x = true}, (uint32_t[]){0, 0, 0xFFFFFF, 0xFFFFFF});
    assert_painted((Placement){.fade = 0.75}, (uint32_t[]){0x404040, 0x404040, 0, 0});
    assert_painted((Placement){.tint = {255, 0, 0}, .tint_amount = 0.5},
                   (uint32_t[]){0xFF8080, 0xFF8080, 0, 0});
}

TEST(a_game_fills_the_window_until_its_tools_are_asked_for)
{
    open_game(plain_opening());
    frames(1);
    assert_int_equal(color_at(799, 599), 100);
    fake_tap(KEY_F3);
    frames(1);
    assert_int_not_equal(color_at(799, 599), 100);
    fake_tap(KEY_F3);
    fake_tap(KEY_ESCAPE);
    frames(1);
    assert_true(view_is_all_game(view) && view->paused && !app_has_ended(app));
    assert_string_equal(painter.flaw.text, "");
    fake_tap(KEY_ESCAPE);
    frames(1);
    assert_true(app_has_ended(app));
    close_window();

    Opening opening = plain_opening();
    opening.paused = true;
    open_game(opening);
    assert_false(view_is_all_game(view));
    close_window();
}

TEST(a_game_with_no_field_is_told_what_to_add)
{
    kado_lesson lesson = own_game;
    lesson.field = (kado_vec2){0, 0};
    Opening opening = plain_opening();
    opening.program = &(kado_program){&lesson, "", TEST_ASSETS, "own"};
    Problem problem;
    assert_null(app_open(&opening, &painter, &problem));
    assert_non_null(strstr(problem.en, ".field = {"));
}

static void count_presses(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)dt, (void)report;
    s->steps += input->pressed;
}

TEST(on_a_phone_a_tap_beside_the_field_counts_unless_the_game_asks_where_it_was)
{
    own_game.step = count_presses;
    own_game.uses_button = true;
    own_game.best_score = (kado_member)KADO_AT(steps);
    for (int points = 0; points < 2; points++) {
        fake.has_touch = true;
        fake.density = 1;
        own_game.uses_pointer = points;
        open_game(plain_opening());
        fake_resize(360, 640); /* the field is from y = 185 to 455 */
        frames(1);
        fake_click((kado_vec2){180, 600});
        frames(2);
        assert_int_equal(own_state()->steps, !points);
        fake_click((kado_vec2){335, 25});
        frames(1);
        assert_true(view->paused);
        assert_string_equal(painter.flaw.text, "");
        assert_near(view_run(view)->now.best, !points, 0);
        const Target *button = &window.screen.targets[window.screen.target_count - 1];
        assert_true(button->command.action == DO_QUIT && button->rect.h * painter.unit >= 44);
        close_window();
    }
    own_game.uses_pointer = own_game.uses_button = false;
    own_game.best_score = (kado_member){KADO_UNTIED};
}

TEST(a_pointer_that_is_dragged_out_of_the_field_stays_in_its_last_cell)
{
    own_game.uses_pointer = true;
    open_game(plain_opening());
    pointer_on_press(&window, (kado_vec2){700, 500}, false);
    pointer_on_motion(&window, (kado_vec2){900, 700});
    frames(1);
    kado_vec2 pointer = view_run(view)->now.input.pointer;
    assert_int_equal((int)pointer.x, 399);
    assert_int_equal((int)pointer.y, 299);
    close_window();
    own_game.uses_pointer = false;
}

TEST(the_right_button_reaches_the_game_and_its_replay_says_version_3)
{
    open_game(plain_opening());
    right_held = 0;
    fake_send((HostEvent){HOST_PAD_BUTTON, KEY_RIGHT_BUTTON, .down = true});
    frames(4);
    fake_send((HostEvent){HOST_PAD_BUTTON, KEY_RIGHT_BUTTON, .down = false});
    frames(4);
    assert_int_equal(right_held, 4);
    char text[200] = "";
    Problem problem;
    FILE *stream = fopen("right.replay", "w+");
    assert_true(replay_write(stream, &view->comparison, 0, &problem));
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_true(fread(text, 1, sizeof text - 1, stream) > 0);
    fclose(stream);
    assert_contains(text, "kadobounce replay 3");
    assert_contains(text, "at 4 key right-button up");
    close_window();

    right_held = 0;
    open_own_game(TEST_SOURCE "/tests/samples/replay-3/right-button.replay");
    frames(10);
    assert_int_equal(right_held, 3);
    close_window();
}

static kado_mistake load(kado_state *s, const char *text)
{
    corners[s->steps++] = kado_level_cell(text, 1, 1);
    if (kado_level_cell(text, 0, 0) == '?')
        return (kado_mistake){1, 1, {"no such tile", "そのタイルはありません"}};
    return (kado_mistake){0};
}

/* Returns the levels' hash, or 0. */
static uint64_t loaded(Problem *problem)
{
    Run run;
    Setup setup = setup_default(&own_game, "");
    setup.own_assets = "own";
    memset(corners, 0, sizeof corners);
    if (!run_open(&run, &setup, NULL, NOT_FOUND, 0, problem))
        return 0;
    run_close(&run);
    return run.level_hash;
}

TEST(a_character_of_several_bytes_takes_one_cell)
{
    const char *text = "■é壁#;■\n😀o";
    assert_true((unsigned char)kado_level_cell(text, 2, 0) >= 0x80);
    assert_int_equal(kado_level_cell(text, 3, 0), '#');
    assert_int_equal(kado_level_cell(text, 4, 0), ' ');
    assert_int_equal(kado_level_cell(text, 5, 0), ' ');
    assert_int_equal(kado_level_cell(text, 1, 1), 'o');
    assert_int_equal(kado_level_cell(text, 2, 1), ' ');
}

TEST(own_levels_come_in_order_however_they_were_saved_and_a_replay_knows_if_they_change)
{
    Problem problem;
    own_game.own_levels = "room";
    own_game.load = load;
    platform_remove("own/room1.txt");
    assert_int_equal(loaded(&problem), 0);
    assert_contains(problem.en, "own/room1.txt");

    write_text("own/room1.txt", "..\n.a\n");
    write_text("own/room2.txt", "..\n.\n");
    uint64_t hash = loaded(&problem);
    assert_string_equal(corners, "a ");
    write_text("own/room1.txt", "\xEF\xBB\xBF..\r\n.Ａ  ; a note\r\n\r\n");
    assert_int_equal(loaded(&problem), hash);
    assert_string_equal(corners, "a ");
    write_text("own/room1.txt", "..\n\n.a\n");
    assert_int_not_equal(loaded(&problem), hash);
    write_text("own/room2.txt", "?");
    assert_int_equal(loaded(&problem), 0);
    assert_contains(problem.en, "own/room2.txt:1:1: no such tile");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(music_goes_on_while_it_is_named_and_changes_and_stops_when_told,
                               set_up),
        cmocka_unit_test_setup(music_follows_a_pause_a_rewind_and_a_restart, set_up),
        cmocka_unit_test_setup(a_long_sound_stops_at_a_pause_and_goes_on_from_there, set_up),
        cmocka_unit_test_setup(a_camera_moves_the_world_and_leaves_what_follows_it_in_place,
                               set_up),
        cmocka_unit_test_setup(crisp_pixels_stay_square_and_a_tint_or_fade_leaves_clear_ones_clear,
                               set_up),
        cmocka_unit_test_setup(a_game_fills_the_window_until_its_tools_are_asked_for, set_up),
        cmocka_unit_test_setup(a_game_with_no_field_is_told_what_to_add, set_up),
        cmocka_unit_test_setup(
            on_a_phone_a_tap_beside_the_field_counts_unless_the_game_asks_where_it_was, set_up),
        cmocka_unit_test_setup(a_pointer_that_is_dragged_out_of_the_field_stays_in_its_last_cell,
                               set_up),
        cmocka_unit_test_setup(the_right_button_reaches_the_game_and_its_replay_says_version_3,
                               set_up),
        cmocka_unit_test(a_character_of_several_bytes_takes_one_cell),
        cmocka_unit_test_setup(
            own_levels_come_in_order_however_they_were_saved_and_a_replay_knows_if_they_change,
            set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
