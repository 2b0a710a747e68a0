/* A game's own sprites, sounds, colours and text. */
#include "own_game.h"
#include "render.h"

static const kado_aabb BOX = {{100, 100}, {180, 160}};
static const char *sprite;
static kado_pose pose;
static kado_pen pen;

static void copy_stock(const char *name, const char *to)
{
    Bytes bytes;
    Problem problem;
    assert_true(
        file_read(path_print(TEST_ASSETS "/sprites/%s.png", name).text, MIB, &bytes, &problem));
    write_file(to, bytes.data, bytes.size);
    free(bytes.data);
}

static void draw_sprite(const kado_state *s, kado_canvas *canvas)
{
    (void)s;
    kado_draw_sprite_posed(canvas, sprite, BOX, pose);
}

static void open_drawing(void (*drawing)(const kado_state *, kado_canvas *))
{
    platform_make_folder("own");
    own_game.draw = drawing;
    open_own_game(NULL);
}

/* The only one. */
static PictureItem drawn_picture(void)
{
    frames(1);
    for (int i = 0; i < painter.list.count; i++)
        if (painter.list.items[i].kind == ITEM_PICTURE)
            return painter.list.items[i].picture;
    fail_msg("no picture was drawn");
    return (PictureItem){NULL};
}

static const Item *drawn_text(const char *text)
{
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        if (item->kind == ITEM_TEXT && strcmp(painter.list.letters + item->text.start, text) == 0)
            return item;
    fail_msg("'%s' was not drawn", text);
    return painter.list.items;
}

static void assert_one_complaint(const char *words)
{
    frames(5);
    assert_int_equal(painter.complaints.count, 1);
    assert_true(view->notice.warning);
    assert_contains(view->notice.words.en, words);
    assert_true(own_state()->steps >= 5);
}

TEST(a_games_own_sprite_comes_before_the_lessons_and_may_be_named_with_its_ending)
{
    sprite = "star";
    open_drawing(draw_sprite);
    copy_stock("heart", "own/coin.png");
    assert_contains(drawn_picture().picture->path.text, "/sprites/star.png");
    sprite = "coin";
    assert_string_equal(drawn_picture().picture->path.text, "own/coin.png");
    sprite = "coin.png";
    assert_string_equal(drawn_picture().picture->path.text, "own/coin.png");
    assert_int_equal(painter.complaints.count, 0);
    close_window();
}

TEST(capitals_in_a_files_name_do_not_count_unless_two_files_differ_only_in_them)
{
    sprite = "heart";
    open_drawing(draw_sprite);
    uint64_t heart = drawn_picture().picture->hash;
    platform_make_folder("own/Tiles");
    copy_stock("heart", "own/Tiles/Floor.JPG");
    copy_stock("star", "own/Wall.png");
    copy_stock("heart", "own/wall.png");
    for (const char **name = (const char *[]){"tiles/floor", "TILES/floor.JPG", "wall", NULL};
         *name; name++) {
        sprite = *name;
        assert_int_equal(drawn_picture().picture->hash, heart);
    }
    assert_int_equal(painter.complaints.count, 0);
    close_window();
}

TEST(a_missing_or_broken_sprite_is_named_once_and_the_game_goes_on)
{
    sprite = "shpi";
    open_drawing(draw_sprite);
    assert_one_complaint("no sprite 'shpi': looked for own/shpi.png, .jpg and ");
    close_window();

    sprite = "ball";
    write_text("own/ball.png", "<svg/>");
    open_drawing(draw_sprite);
    assert_one_complaint("'own/ball.png' is not a PNG");
    close_window();
}

TEST(frames_go_row_by_row_and_come_round_again)
{
    static const int places[][3] = {{0, 0, 0}, {3, 3, 0}, {6, 2, 1}, {9, 1, 0}, {-1, 3, 1}};
    sprite = "star";
    open_drawing(draw_sprite);
    Area whole = drawn_picture().part;
    assert_true(whole.w % 4 == 0 && whole.h % 2 == 0);
    for (int i = 0; i < COUNT_OF(places); i++) {
        pose = (kado_pose){4, 2, places[i][0], .flip_x = true, .radians = 0.5};
        PictureItem item = drawn_picture();
        Area wanted = {places[i][1] * whole.w / 4, places[i][2] * whole.h / 2, whole.w / 4,
                       whole.h / 2};
        assert_memory_equal(&item.part, &wanted, sizeof wanted);
        assert_true(item.placement.flip_x && !item.placement.flip_y);
        assert_near(item.placement.angle, 0.5, 0);
        assert_shows_a_fresh_picture();
    }
    close_window();
}

static kado_camera camera;

/* Black, on white, and far beyond the field. */
static void draw_tiles(const kado_state *s, kado_canvas *canvas)
{
    (void)s;
    kado_draw_background(canvas, (kado_color){255, 255, 255});
    kado_camera_begin(canvas, camera);
    for (int row = -1; row < 14; row++)
        for (int column = -1; column < 14; column++) {
            kado_aabb tile = kado_aabb_at((kado_vec2){45 * column, 30 * row}, (kado_vec2){45, 30});
            if (pose.radians != 0)
                tile = kado_aabb_around(kado_aabb_center(tile), (kado_vec2){30, 45});
            if (sprite)
                kado_draw_sprite_posed(canvas, sprite, tile, pose);
            else
                kado_draw_box(canvas, tile, kado_rgb(0, 0, 0));
        }
    kado_camera_end(canvas);
}

/* Whether the middle of the window is all of one colour. */
static bool is_seamless(void)
{
    frames(1);
    Pixels pixels = pixels_new(painter.list.width, painter.list.height);
    render_all(&painter, pixels);
    uint32_t first = pixels_row(pixels, 100)[150];
    bool same = (first & 0xFFFFFF) != 0xFFFFFF;
    for (int y = 100; y < 300; y++)
        for (int x = 150; x < 490; x++)
            same &= pixels_row(pixels, y)[x] == first;
    free(pixels.data);
    return same;
}

TEST(tiles_meet_with_no_hairline_wherever_the_camera_is)
{
    const kado_pose *poses[] = {&(kado_pose){0}, &(kado_pose){0}, &(kado_pose){.crisp = true},
                                &(kado_pose){.radians = KADO_PI / 2}, &(kado_pose){.fade = 0.5}};
    sprite = NULL;
    open_drawing(draw_tiles);
    window_do(&window, (Command){DO_TOGGLE, SHOW_PLAY});
    fake_resize(560, 420);
    Pixels black = pixels_new(1, 1);
    black.data[0] = 0xFF000000;
    Picture *tile = malloc(sizeof(Picture));
    *tile = (Picture){{"own/tile.png"}, black, .hash = 1, .next = painter.images.first};
    painter.images.first = tile;
    for (int i = 0; i < COUNT_OF(poses); i++)
        for (int place = 0; place < 16; place++) {
            sprite = i == 0 ? NULL : "tile";
            pose = *poses[i];
            /* A unit of the field is 1.4 px, so with no zoom some edges are on half pixels. */
            camera = (kado_camera){{place * 1.25, place * 2.5}, .zoom = place < 8 ? 1 : 1.013};
            if (!is_seamless())
                fail_msg("pose %d has a hairline at place %d", i, place);
        }
    pose = (kado_pose){0};
    close_window();
}

/* As draw_tiles(), with each tile cut in two along a diagonal. */
static void draw_triangles(const kado_state *s, kado_canvas *canvas)
{
    (void)s;
    kado_draw_background(canvas, (kado_color){255, 255, 255});
    kado_camera_begin(canvas, camera);
    for (int y = -30; y < 420; y += 30)
        for (int x = -45; x < 630; x += 45) {
            kado_vec2 corners[] = {{x, y}, {x + 45, y}, {x, y + 30}, {x + 45, y + 30}};
            kado_draw_polygon(canvas, corners, 3, kado_rgb(0, 0, 0));
            kado_draw_polygon(canvas, corners + 1, 3, kado_rgb(0, 0, 0));
        }
    kado_camera_end(canvas);
}

TEST(filled_polygons_meet_with_no_hairline_wherever_the_camera_is)
{
    open_drawing(draw_triangles);
    window_do(&window, (Command){DO_TOGGLE, SHOW_PLAY});
    fake_resize(560, 420);
    for (int place = 0; place < 8; place++) {
        camera = (kado_camera){{place * 1.25, place * 2.5}, .zoom = place < 4 ? 1 : 1.013};
        if (!is_seamless())
            fail_msg("there is a hairline at place %d", place);
    }
    close_window();
}

TEST(a_large_sprite_that_keeps_growing_does_not_keep_every_copy)
{
    ImageCache cache = {.first = NULL};
    const Picture *star = image_cache_get(&cache, TEST_ASSETS "/sprites/star.png");
    while (cache.next_copy < 12) /* of 16 MiB each */
        cache.copies[cache.next_copy++].pixels = pixels_new(2048, 2048);
    assert_non_null(image_cache_sized(&cache, star, (Area){0, 0, 1, 1}, 8, 8).data);
    assert_null(cache.copies[0].pixels.data);
    int kept = 0;
    for (int i = 0; i < SIZED_COPIES; i++)
        kept += cache.copies[i].pixels.data != NULL;
    assert_int_equal(kept, 128 / 16 + 1);
    image_cache_close(&cache);
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    (void)s;
    kado_draw_box(canvas, BOX, pen);
    kado_draw_text(canvas, BOX.min, 60, pen, "%s %d%%\nnext", "Up", 7);
    kado_draw_text_centered(canvas, BOX.max, 30, pen, "middle");
}

TEST(text_is_written_as_by_printf_in_the_fields_units_and_the_pens_colour)
{
    pen = kado_rgb(300, 128, -5);
    pen.round = 1; /* so that the box, which is the ruler here, is not moved onto whole pixels */
    open_drawing(draw_words);
    const Item *first = drawn_text("Up 7%"), *second = drawn_text("next"),
               *middle = drawn_text("middle");
    assert_int_equal(first[-1].kind, ITEM_BOX);
    Rect box = first[-1].box.rect; /* 80 by 60 in the field */
    assert_int_equal(packed(first[-1].paint.rgb), 0xFF8000);
    assert_int_equal(packed(first->paint.rgb), 0xFF8000);
    assert_near(first->text.lettering.size, box.h, 0.5);
    assert_near(first->text.x, box.x, 0.5);
    assert_true(first->text.y > box.y + box.h / 2 && first->text.y < box.y + box.h);
    assert_near(second->text.y - first->text.y, 1.25 * box.h, 1);
    assert_near(middle->text.x + middle->text.width / 2.0, box.x + box.w, 1);
    assert_int_equal(painter.complaints.count, 0);
    close_window();
}

TEST(a_colour_given_as_an_ink_is_answered_with_what_to_write)
{
    pen = kado_fill((kado_ink)0xFF0080);
    open_drawing(draw_words);
    pen = kado_fill((kado_ink)0xFF0081);
    assert_one_complaint("0xff0080 is not an ink");
    assert_contains(view->notice.words.ja, "kado_rgb(255, 0, 128)");
    close_window();
}

static void draw_nothing(const kado_state *s, kado_canvas *canvas)
{
    (void)s, (void)canvas;
}

static void cue(const char *name)
{
    own_sound = name;
    fake_tap('a');
    window_frame(&window, 4 * DT); /* the first of four steps asks for it */
}

TEST(a_sound_is_heard_once_in_place_of_the_event_and_not_while_rewinding_or_muted)
{
    open_drawing(draw_nothing);
    write_text("own/Zap.WAV", "RIFF, and 22 in length");
    cue("zap");
    frames(5);
    assert_int_equal(fake.sounds_played, 1);
    assert_int_equal(fake.last_sound_length, 22);
    window_do(&window, (Command){DO_END, -1});
    window_do(&window, (Command){DO_END, 1});
    window_do(&window, (Command){DO_END, -1});
    assert_int_equal(fake.sounds_played, 1);
    window_do(&window, (Command){DO_STEP, 1});
    assert_int_equal(fake.sounds_played, 2);

    window_do(&window, (Command){DO_END, 1});
    window_do(&window, (Command){DO_PAUSE});
    cue("jump");
    assert_near(fake.last_sound_length, 0.12 * SOUND_RATE, 1);
    window_do(&window, (Command){DO_TOGGLE, SHOW_SOUND});
    cue("zap");
    assert_int_equal(fake.sounds_played, 3);
    close_window();
}

TEST(a_missing_or_broken_sound_is_named_once_and_the_game_goes_on)
{
    static const char *const cases[][2] = {{"zpa", "no sound 'zpa': looked for own/zpa.wav"},
                                           {"song", "cannot play 'own/song.wav'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_drawing(draw_nothing);
        write_text("own/song.wav", "ID3");
        cue(cases[i][0]);
        cue(cases[i][0]);
        assert_one_complaint(cases[i][1]);
        close_window();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_games_own_sprite_comes_before_the_lessons_and_may_be_named_with_its_ending),
        cmocka_unit_test(a_missing_or_broken_sprite_is_named_once_and_the_game_goes_on),
        cmocka_unit_test(frames_go_row_by_row_and_come_round_again),
        cmocka_unit_test(
            capitals_in_a_files_name_do_not_count_unless_two_files_differ_only_in_them),
        cmocka_unit_test(tiles_meet_with_no_hairline_wherever_the_camera_is),
        cmocka_unit_test(filled_polygons_meet_with_no_hairline_wherever_the_camera_is),
        cmocka_unit_test(a_large_sprite_that_keeps_growing_does_not_keep_every_copy),
        cmocka_unit_test(text_is_written_as_by_printf_in_the_fields_units_and_the_pens_colour),
        cmocka_unit_test(a_colour_given_as_an_ink_is_answered_with_what_to_write),
        cmocka_unit_test(
            a_sound_is_heard_once_in_place_of_the_event_and_not_while_rewinding_or_muted),
        cmocka_unit_test(a_missing_or_broken_sound_is_named_once_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
