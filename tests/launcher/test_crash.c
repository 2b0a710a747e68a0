/* What `kado play` says of a game that goes wrong. The tests run in order, on one folder. */
#include "harness.h"

#include <string.h>

#define FOLDER "私の ゲーム"
#define GAME SAMPLES "/faulty.c"
#define PLAY(...) KADO("play", FOLDER, "second", "--headless", __VA_ARGS__)

/* "faulty.c:N", for the line with this comment. */
static Phrase place_of(const char *comment)
{
    const char *code = read_text(GAME), *found = strstr(code, text_print("/* %s */", comment).text);
    assert_non_null(found);
    int line = 1;
    for (; code < found; code++)
        line += *code == '\n';
    return text_print(" faulty.c:%d", line);
}

TEST(a_sound_game_is_left_alone)
{
    assert_int_equal(KADO("new", FOLDER), 0);
    assert_int_equal(KADO("play", FOLDER, "--crash"), EXIT_BAD_INPUT);
    assert_printed("no crash.replay");
    write_changed(FOLDER "/faulty.c", GAME, "", "");
    write_changed(FOLDER "/CMakeLists.txt", FOLDER "/CMakeLists.txt", "kado_add_lesson(pong",
                  "kado_add_lesson(second faulty.c)\nkado_add_lesson(pong");
    assert_int_equal(PLAY("--steps", "61"), 0);
    assert_printed("a remark\n");
    assert_not_printed("Warning");
    assert_int_equal(platform_path_kind(FOLDER "/crash.replay"), PATH_MISSING);
}

TEST(each_fault_is_given_its_cause_line_and_step)
{
    static const struct {
        const char *setting, *comment, *cause;
    } FAULTS[] = {{"fault=1", "null", "a pointer that is NULL, and"},
                  {"fault=2", "index", "index 4 of an array of 4, whose indices are 0 to 3"},
                  {"fault=3", "pointer", "outside an array"},
                  {"fault=4", "division", "by 0"},
                  {"fault=5", "recursion", "calls itself"},
                  {"fault=6", "loop", "endless loop"},
                  {"fault=7", "assertion", "assert() failed"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_int_equal(PLAY("--steps", "100", "--set", FAULTS[i].setting), EXIT_FAILED);
        assert_printed(" at step 61");
        assert_printed(FAULTS[i].cause);
        assert_printed(text_print("%s, in ", place_of(FAULTS[i].comment).text).text);
        assert_printed("printed after 0 presses");
        assert_not_printed("#0");
    }
}

TEST(a_fault_in_draw_or_start_is_told_from_one_in_step)
{
    assert_int_equal(PLAY("--steps", "70", "--set", "fault=8", "--screenshot", "a.png"),
                     EXIT_FAILED);
    assert_printed("while drawing step 70");
    assert_printed(place_of("drawing").text);
    assert_int_equal(PLAY("--steps", "70", "--set", "fault=9", "--seed", "77"), EXIT_FAILED);
    assert_printed("in start(), before the first step");
    assert_printed("index -1");
    assert_printed("--seed 77");
}

TEST(the_replay_holds_the_inputs_and_crashes_again)
{
    write_text("in.replay", "kadobounce replay 1\nlesson faulty\nset fault=2\nat 5 press\n"
                            "at 6 release\nat 60 press\nat 90 release\nend 200\n");
    assert_int_equal(PLAY("--replay", "in.replay", "--record", "out.replay"), EXIT_FAILED);
    assert_printed(text_print("called from%s", place_of("caller").text).text);
    check_holds(read_text("out.replay"), "at 60 press\nend 61\n", true, __FILE__, __LINE__);
    assert_int_equal(KADO("play", FOLDER, "--crash", "--headless", "--lang", "ja"), EXIT_FAILED);
    assert_printed("printed after 2 presses");
    assert_printed("ステップ 61 で、ゲームが異常終了しました");
    assert_printed("添字 4 は配列の範囲外です");
}

/* A window that is told to close at step 60 does so at once only if it opens there. */
TEST(the_window_opens_at_the_step_before)
{
    assert_int_equal(RUN("env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", KADO_PROGRAM,
                         "play", FOLDER, "--crash", "--steps", "60", "--screenshot", "before.svg"),
                     0);
    assert_not_printed("printed after");
    check_holds(read_text("before.svg"), ">step 60", true, __FILE__, __LINE__);
}

/* The limit on its time would end it before it stopped itself. */
TEST(ctrl_c_ends_a_loop_and_names_it)
{
    static const char SCRIPT[] =
        "ulimit -t 2; mkfifo said; \"$@\" 2>said & exec <said; read -r remark; kill -INT $!; cat; wait";
    RUN("sh", "-c", SCRIPT, "sh", KADO_PROGRAM, "play", FOLDER, "second", "--headless", "--steps",
        "100", "--set", "fault=6");
    assert_printed("stuck at step 61");
}

TEST(what_is_outside_the_state_is_named_and_constants_are_not)
{
    write_changed(
        FOLDER "/faulty.c", GAME, "static void clear",
        "#include <stdlib.h>\n#include <time.h>\nint score;\n"
        "const char *NAMES[] = {\"a\"};\nconst struct {\nchar *name;\n} KINDS = {\"a\"};\n"
        "int roll(void) { static int rolls = 1; return rand() + rolls++ + (int)time(0); }\n"
        "int *more(void) { return malloc(4); }\n"
        "static void clear");
    assert_int_equal(KADO("play", FOLDER, "second", "--build"), 0);
    assert_printed("the variable score is outside");
    assert_printed("the variable rolls is outside");
    assert_printed(": rand() can give");
    assert_printed(": time() can give");
    assert_printed("from malloc() is outside");
    assert_not_printed("NAMES");
    assert_not_printed("KINDS");
    assert_printed("build/play/kado-second\n");
}

TEST(without_sanitizers_the_step_and_the_replay_are_still_there)
{
    assert_true(platform_remove(FOLDER "/crash.replay"));
    assert_int_equal(PLAY("--no-sanitizers", "--steps", "100", "--set", "fault=1"), EXIT_FAILED);
    assert_printed("crashed at step 61");
    assert_printed("NULL");
    check_holds(read_text(FOLDER "/crash.replay"), "end 61\n", true, __FILE__, __LINE__);
}

TEST(a_file_that_is_left_out_is_found)
{
    write_changed(FOLDER "/faulty.c", GAME, "clear(s, -1);", "{ void spawn(void); spawn(); }");
    write_text(FOLDER "/enemies.c", "void spawn(void) {}\n");
    assert_int_equal(KADO("play", FOLDER, "second"), EXIT_FAILED);
    assert_printed("kado_add_lesson(second faulty.c enemies.c)");
}

TEST(a_plain_program_is_explained_too)
{
    write_text(FOLDER "/plain/ball.c", "int main(int argc, char **argv)\n{ int a[1] = {0};\n"
                                       "return a[argc]; }\n");
    assert_int_equal(KADO("play", FOLDER, "--plain", "ball"), EXIT_FAILED);
    assert_printed("index 1 of an array of 1");
    assert_printed("plain/ball.c:3, in main()");
}

TEST(an_overrun_in_an_exercise_is_named_and_earns_nothing)
{
    write_new(exercise_path(FOLDER, "dot").text,
              "#include <kado/kado.h>\ndouble dot(kado_vec2 a, kado_vec2 b)\n{ double d[4];\n"
              "for (int i = 0; i <= 4; i++) d[i] = a.x * b.x + a.y * b.y;\nreturn d[0]; }\n");
    assert_int_equal(KADO("check", FOLDER, "dot"), EXIT_FAILED);
    assert_reported("dot", "index 4 of an array of 4");
    assert_reported("dot", "exercises/11-dot.c:4");
    write_changed("class/one/11-dot.c", exercise_path(FOLDER, "dot").text, "", "");
    assert_int_equal(KADO("mark", "class", "--out", "marks", "--week", "1", "--no-sandbox"), 0);
    check_holds(read_text("marks/marks.csv"), "\none,0,", true, __FILE__, __LINE__);
    check_holds(read_text("marks/feedback/one.txt"), "11-dot.c:4", true, __FILE__, __LINE__);

    write_changed(exercise_path(FOLDER, "dot").text, exercise_path(FOLDER, "dot").text, "d[4];",
                  "four[4], *volatile d = four;");
    assert_int_equal(KADO("check", FOLDER, "dot"), EXIT_FAILED);
    assert_reported("dot", "outside an array");
}

int main(void)
{
    enter_scratch("crash");
    write_text("empty.c", "int main(void) { return 0; }\n");
    if (RUN("sh", "-c", "${CC:-cc} -fsanitize=address,undefined empty.c") != 0)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_is_left_alone),
        cmocka_unit_test(each_fault_is_given_its_cause_line_and_step),
        cmocka_unit_test(a_fault_in_draw_or_start_is_told_from_one_in_step),
        cmocka_unit_test(the_replay_holds_the_inputs_and_crashes_again),
        cmocka_unit_test(the_window_opens_at_the_step_before),
        cmocka_unit_test(ctrl_c_ends_a_loop_and_names_it),
        cmocka_unit_test(what_is_outside_the_state_is_named_and_constants_are_not),
        cmocka_unit_test(without_sanitizers_the_step_and_the_replay_are_still_there),
        cmocka_unit_test(a_file_that_is_left_out_is_found),
        cmocka_unit_test(a_plain_program_is_explained_too),
        cmocka_unit_test(an_overrun_in_an_exercise_is_named_and_earns_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
