/* `kado pack`. The tests run in order, on one folder. */
#include "harness.h"

#include <unistd.h>

TEST(it_says_what_is_still_to_do_and_packs_all_but_the_build)
{
    enter_scratch("pack");
    assert_int_equal(KADO("new", "課題"), 0);
    write_new("課題/assets/hero.png", "a sprite");
    write_new("課題/build/left-over.o", "");
    write_new("課題/other-build/CMakeCache.txt", "");
    write_new("課題/duel/CMakeCache.txt", "");
    write_new("課題/.git/HEAD", "");
    write_text("課題/pong.c", "int broken = ;\n");
    assert_int_equal(KADO("pack", "課題", "--out", "課題/mine.zip"), 0);
    assert_printed("as you got it: Name / 氏名");
    assert_printed("as you got it: 3. What I improved");
    assert_printed("screenshot.png is missing");
    assert_printed("the game does not build");

    assert_true(platform_make_folder("unpacked") && chdir("unpacked") == 0);
    assert_int_equal(RUN("env", "LC_ALL=C.UTF-8", "cmake", "-E", "tar", "xvf", "../課題/mine.zip"),
                     0);
    assert_printed("課題/exercises/01-distance.c");
    assert_printed("課題/duel/duel.c");
    assert_not_printed("build");
    assert_not_printed(".git/");
    assert_not_printed("text.ttf");
    assert_string_equal(read_text("課題/assets/hero.png"), "a sprite");
    assert_int_equal(chdir(".."), 0);
}

TEST(it_overwrites_only_when_asked)
{
    write_text("taken.zip", "mine");
    assert_int_equal(KADO("pack", "課題", "--out", "taken.zip"), EXIT_BAD_INPUT);
    assert_printed("--force");
    assert_int_equal(KADO("pack", "課題", "--out", "課題/pong.c", "--force"), EXIT_BAD_INPUT);
    assert_string_equal(read_text("taken.zip"), "mine");
    assert_int_equal(KADO("pack", "課題", "--out", "taken.zip", "--force"), 0);
    assert_printed("Left out: mine.zip");
    assert_memory_equal(read_text("taken.zip"), "PK", 2);
}

TEST(finished_work_has_nothing_to_do)
{
    assert_true(platform_remove("課題/pong.c"));
    assert_int_equal(KADO("update", "課題"), 0);
    write_text("課題/REPORT.md",
               "# Report\r\nName / 氏名: A\r\n## 1. Rules\r\n<!-- ask -->\r\n打ち返す\r\n"
               "## 2. Picture\r\n![game](my shot.png)\r\n");
    write_text("課題/my shot.png", "a picture");
    assert_int_equal(KADO("pack", "課題"), 0);
    assert_printed("the game builds");
    assert_not_printed("[todo]");
    assert_int_equal(platform_path_kind("課題.zip"), PATH_FILE);
}

int main(void)
{
    if (!HAS_ZIP)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_is_still_to_do_and_packs_all_but_the_build),
        cmocka_unit_test(it_overwrites_only_when_asked),
        cmocka_unit_test(finished_work_has_nothing_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
