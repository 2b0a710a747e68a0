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

TEST(a_game_gets_the_same_advice_as_an_exercise)
{
    write_text("ゲーム 1/pong.c", "int score;\nint　lives;\n");
    assert_int_equal(KADO("play", "ゲーム 1"), EXIT_FAILED);
    assert_printed("Line 2 has a full-width space");
    write_text("ゲーム 1/pong.c", "int over(void) { return True; }\n");
    assert_int_equal(KADO("play", "ゲーム 1", "--lang", "ja"), EXIT_FAILED);
    assert_printed("小文字で書きます");
}

TEST(a_game_that_reads_keys_without_asking_for_them_is_warned)
{
    static const char GAME[] =
        "#include <kado/lesson.h>\n"
        "bool jumps(const kado_input *input) { return kado_key_held(input, KADO_KEY_%s); }\n"
        "const kado_lesson kado_this_lesson = {.uses_%s = true};\n";
    static const struct {
        const char *key, *setting;
        bool warns;
    } CASES[] = {{"Z", "pointer", true}, {"Z", "keys", false}, {"RIGHT_BUTTON", "pointer", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_text("ゲーム 1/pong.c", text_print(GAME, CASES[i].key, CASES[i].setting).text);
        assert_int_equal(KADO("play", "ゲーム 1", "--build"), 0);
        assert_int_equal(strstr(printed, ".uses_keys = true") != NULL, CASES[i].warns);
    }
}

static const char NAMED_GAME[] =
    "#include <kado/lesson.h>\n"
    "struct kado_state { int %s; };\n"
    "static void step(kado_state *s, const kado_input *i, double dt, kado_report *r) {}\n"
    "static void draw(const kado_state *s, kado_canvas *c) {}\n"
    "__attribute__((constructor)) static void greet(void)\n"
    "{ long write(int, const void *, size_t); write(1, \"I am %s\\n\", 9); }\n"
    "const kado_lesson kado_this_lesson = {.name = \"other\", .title = {\"Other\"}, .field = {9, 9},\n"
    "    .size = sizeof(kado_state), .step = step, .draw = draw};\n";

TEST(a_second_game_is_run_by_its_name)
{
    write_text("ゲーム 1/other.c", text_print(NAMED_GAME, "one", "one").text);
    FILE *list = platform_open("ゲーム 1/CMakeLists.txt", "a");
    fputs("kado_add_lesson(other other.c)\n", list);
    fclose(list);
    assert_int_equal(KADO("play", "ゲーム 1", "other", "--headless", "--steps", "1"), 0);
    assert_printed("I am one");
    assert_int_equal(KADO("play", "ゲーム 1", "othr"), EXIT_BAD_INPUT);
    assert_printed("did you mean 'other'?");
}

/* Its window never closes by itself. */
TEST(a_save_ends_the_watched_game_and_starts_the_new_one)
{
    const char *script = SAMPLES "/watch.sh";
    write_text("new.c", text_print(NAMED_GAME, "two", "two").text);
    assert_int_equal(RUN("sh", script, "^I am", "new.c", "ゲーム 1/other.c", KADO_PROGRAM, "play",
                         "ゲーム 1", "other"),
                     0);
    assert_printed("I am one");
    assert_printed("I am two");
    assert_not_printed("no display");
    assert_not_printed("Watching for");
}

TEST(a_plain_program_is_built_from_the_students_copy_with_its_assets_beside_it)
{
    write_text("ゲーム 1/plain/paddle.c",
               "#include <SDL_image.h>\n#include <kado/kado.h>\n"
               "int main(void) {\n"
               "    char path[2000];\n"
               "    SDL_snprintf(path, sizeof path, \"%sassets/ball.png\", SDL_GetBasePath());\n"
               "    _Exit(IMG_Load(path) ? (int)kado_length((kado_vec2){30, 40}) : 1);\n}\n");
    assert_int_equal(KADO("play", "ゲーム 1", "--plain", "paddle"), 50);
    assert_int_equal(KADO("play", "ゲーム 1", "--plain", "flapy"), EXIT_BAD_INPUT);
    assert_printed("did you mean 'flappy'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_waits_for_a_serve),
        cmocka_unit_test(a_paddle_as_wide_as_the_field_returns_the_ball),
        cmocka_unit_test(plain_cmake_builds_it_too_and_it_finds_its_font),
        cmocka_unit_test(a_game_that_cannot_be_built_says_why),
        cmocka_unit_test(a_game_gets_the_same_advice_as_an_exercise),
        cmocka_unit_test(a_game_that_reads_keys_without_asking_for_them_is_warned),
        cmocka_unit_test(a_second_game_is_run_by_its_name),
        cmocka_unit_test(a_save_ends_the_watched_game_and_starts_the_new_one),
        cmocka_unit_test(a_plain_program_is_built_from_the_students_copy_with_its_assets_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
