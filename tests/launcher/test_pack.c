/* `kado pack`. The tests run in order, on one folder. */
#include "harness.h"

#include "tree.h"

#include <string.h>
#include <unistd.h>

TEST(it_says_what_is_still_to_do_and_packs_all_but_the_build)
{
    enter_scratch("pack");
    assert_int_equal(KADO("new", "課題"), 0);
    Tree tree; /* Each starter would add seconds. */
    Problem problem;
    assert_true(tree_list("課題", NULL, &tree, &problem));
    for (int i = 0; i < tree.count; i++)
        if (strstr(tree.entries[i].name, "/CMakeLists.txt"))
            write_text(path_print("課題/%s", tree.entries[i].name).text, "");
    tree_free(&tree);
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
    assert_printed(text_print("not written yet: %d", exercise_count()).text);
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

static const char SECOND_GAME[] =
    "#include <kado/lesson.h>\n#include <stdio.h>\n"
    "struct kado_state { int presses, slots[3]; };\n"
    "static void step(kado_state *s, const kado_input *in, double dt, kado_report *report)\n"
    "{ s->presses += in->pressed; STEP; }\n"
    "static void draw(const kado_state *s, kado_canvas *canvas)\n"
    "{ kado_draw_sprite(canvas, s->presses > 999 ? \"boss\" : \"ball\", (kado_aabb){0}); }\n"
    "const kado_lesson kado_this_lesson = {.name = \"two\", .title = {\"Two\"}, .field = {9, 9},\n"
    "    .uses_button = true, .size = sizeof(kado_state), .step = step, .draw = draw};\n";

static void pack_with_step(const char *step)
{
    write_text("two.c", SECOND_GAME);
    write_changed("課題/two.c", "two.c", "STEP", step);
    assert_int_equal(KADO("pack", "課題", "--force"), 0);
    assert_printed("[ ok ] pong");
    assert_not_printed("[ ok ] two");
}

TEST(every_game_is_built_and_played)
{
    write_changed("課題/CMakeLists.txt", "課題/CMakeLists.txt", "kado_add_lesson(pong",
                  "kado_add_lesson(two two.c)\nkado_add_lesson(pong");
    pack_with_step("int = 1");
    assert_printed("[todo] two: the game does not build");
    pack_with_step("s->slots[s->presses] = 1");
    assert_printed("[todo] two fails in its first five seconds");
    assert_printed("[todo] two uses 'boss', and there is no assets/boss.png");
    assert_not_printed("'ball'");
    platform_make_folder("課題/assets");
    write_text("課題/assets/Boss.JPG", "never drawn");
    pack_with_step("const char *name = \"zap\"; kado_report_sound(report, name);\n"
                   "if (s->presses > 999) fopen(\"a\", \"r\")");
    assert_printed("[todo] two: no sound 'zap'");
#ifndef _WIN32 /* Under wine, Linux's compiler records the file's path with no drive. */
    assert_printed("two.c:6: fopen()");
#endif
    assert_not_printed("'boss'");
}

TEST(a_wrong_answer_and_a_large_file_are_named_and_a_page_is_left_out)
{
    write_changed_answer("課題", "dot", "a.x * b.x + a.y * b.y", "kado_dot(a, b)");
    write_text("課題/pong.html", "<script>{\"sizes\": {}, \"packed\": \"H4sI\"}</script>");
    write_text("課題/notes.html", "<p>Mine</p>");
    FILE *noise = platform_open("課題/assets/long.wav", "wb");
    kado_random random = {1};
    for (size_t i = 0; i < 65 * MIB / sizeof(uint32_t); i++)
        fwrite(&(uint32_t){(uint32_t)kado_random_range(&random, 0, UINT32_MAX)}, 4, 1, noise);
    fclose(noise);
    static char zeros[17 * MIB];
    assert_true(tree_write("課題/photo.jpeg", zeros, 17 * MIB, IGNORED) &&
                tree_write("課題/old/table.h", zeros, 2 * MIB, IGNORED));
    assert_int_equal(KADO("pack", "課題", "--force"), 0);
    assert_printed("[todo] exercises/11-dot.c would get 0");
    assert_printed("Left out: pong.html");
    assert_not_printed("notes.html");
    assert_printed("long.wav is 65.0 MiB, and marking takes at most 32 MiB");
    assert_printed("photo.jpeg is 17.0 MiB, and marking takes at most 16 MiB");
    assert_printed("table.h is 2.0 MiB, and marking takes at most 1 MiB");
    assert_printed("marking takes at most 64 MiB");
    assert_true(platform_remove("課題/assets/long.wav") && platform_remove("課題.zip"));
}

int main(void)
{
    if (!HAS_ZIP)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_is_still_to_do_and_packs_all_but_the_build),
        cmocka_unit_test(it_overwrites_only_when_asked),
        cmocka_unit_test(finished_work_has_nothing_to_do),
        cmocka_unit_test(every_game_is_built_and_played),
        cmocka_unit_test(a_wrong_answer_and_a_large_file_are_named_and_a_page_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
