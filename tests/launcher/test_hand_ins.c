/* The shapes in which learning systems and students hand work in. Each has one exercise, dot. */
#include "harness.h"

#include "zip.h"

#include <string.h>
#include <unistd.h>

#define PASSES ",1,0,0,0,1,"
#define NOTHING ",0,0,0,0,0,"

static void write_dot(const char *path, bool right)
{
    write_changed(path, model_answer("dot").text, "+", right ? "+" : "-");
}

/* Packs a folder's files, with `top` before each name, and removes it. */
static void zip_up(const char *zip, const char *folder, const char *top)
{
    Tree all, files = {NULL};
    Problem problem;
    assert_true(tree_list(folder, NULL, &all, &problem) &&
                tree_make(path_parent(zip).text, &problem));
    for (int i = 0; i < all.count; i++)
        assert_true(all.entries[i].kind != ENTRY_FILE ||
                    tree_add(&files, all.entries[i].name, ENTRY_FILE, &problem));
    assert_true(zip_write(zip, folder, &files, top, 64 * MIB, &problem));
    tree_free(&all);
    tree_free(&files);
    tree_remove(folder);
}

static const char *marks_of(const char *path)
{
    assert_int_equal(KADO("mark", path, "--out", "out", "--week", "1", "--no-sandbox"), 0);
    return strchr(read_text("out/marks.csv"), '\n') + 1;
}

TEST(canvas_gives_loose_files)
{
    enter_scratch("hand-ins");
    write_dot("canvas/testann_11_901_11-dot.c", false);
    write_dot("canvas/testann_11_902_11-dot-1.c", true);
    write_dot("canvas/testann_12_903_11-dot.c", false);
    write_dot("work/exercises/11-dot.c", true);
    write_dot("work/build/exercises/11-dot.c", false);
    zip_up("canvas/testbob_LATE_13_904_work-2.zip", "work", "deep/er");
    write_new("canvas/testcat_14_905_work.rar", "Rar!");
    write_new("canvas/testdan_15_text.html", "<p>return 0;</p>");
    write_new("canvas/testeve_LATE_16_link.html", "<a>my work</a>");
    const char *marks =
        "testann (11)" PASSES "\"copies differ, and the best counts: dot\",11\r\n"
        "testann (12)" NOTHING ",12\r\ntestbob" PASSES "late,13\r\n"
        "testcat" NOTHING "\"only zips are opened, and not work.rar; nothing to mark: "
        "no exercise's file was found\",14\r\n"
        "testdan" NOTHING "nothing to mark: no exercise's file was found,15\r\n"
        "testeve" NOTHING "\"late; nothing to mark: no exercise's file was found\",16\r\n";
    assert_string_equal(marks_of("canvas"), marks);
    zip_up("canvas.zip", "canvas", ".");
    assert_string_equal(marks_of("canvas.zip"), marks);
}

TEST(moodle_gives_a_folder_each_which_may_be_wrapped_in_more)
{
    write_dot("moodle/Test Ann_21_assignsubmission_file/11_Dot.c.txt", true);
    write_new("moodle/Test Ann_21_assignsubmission_onlinetext/onlinetext.html", "hello");
    write_dot("work/exercises/11-dot.c", true);
    write_dot("work/__MACOSX/exercises/11-dot.c", false);
    zip_up("moodle/試験 太郎_22_assignsubmission_file_/課題.zip", "work", "課題");
    zip_up("moodle.zip", "moodle", "term/task 1");
    assert_string_equal(marks_of("moodle.zip"),
                        "Test Ann" PASSES ",21\r\n試験 太郎" PASSES ",22\r\n");
    assert_printed("Hand-ins found: 2, as Moodle names them.");
    write_dot("Test Ann_21_assignsubmission_file/work/exercises/11-dot.c", true);
    assert_string_equal(marks_of("Test Ann_21_assignsubmission_file"), "Test Ann" PASSES ",21\r\n");
}

static void replace_bytes(const char *path, const char *from, const char *to, size_t length)
{
    Bytes bytes;
    Problem problem;
    assert_true(file_read(path, MIB, &bytes, &problem));
    for (size_t i = 0; i + length <= bytes.size; i++)
        if (memcmp(bytes.data + i, from, length) == 0)
            memcpy(bytes.data + i, to, length);
    write_file(path, bytes.data, bytes.size);
    free(bytes.data);
}

/* The last two bytes of 邊 and the first of 表 are also UTF-8, and 表 ends in a backslash. */
TEST(names_from_japanese_windows_are_read)
{
    write_dot("names/ABCDEF/11-dot.c", true);
    write_dot("names/other/11-dot.c", true);
    zip_up("names.zip", "names", ".");
    replace_bytes("names.zip", "ABCDEF/", "\x93\x6E\xE7\xB2\x95\x5C\\", 7);
    assert_string_equal(marks_of("names.zip"), "other" PASSES ",\r\n渡邊表" PASSES ",\r\n");
}

TEST(a_bad_hand_in_gets_its_reason_and_stops_no_other)
{
    write_dot("bad/good/11-dot.c", true);
    write_new("bad/damaged.zip", "PK not really");
    assert_true(platform_make_folder("bad/empty") && platform_make_folder("bad/linked"));
#ifndef _WIN32 /* where only an administrator can make a link */
    assert_int_equal(symlink("../good/11-dot.c", "bad/linked/11-dot.c"), 0);
#endif
    write_dot("work/11-dot.c", true);
    zip_up("bad/outside.zip", "work", "../..");
    write_dot("nest0/11-dot.c", true);
    for (int i = 0; i < 4; i++)
        zip_up(i < 3 ? path_print("nest%d/a.zip", i + 1).text : "bad/nested.zip",
               path_print("nest%d", i).text, "a");
    write_new("work/11-dot.c", "");
    assert_int_equal(truncate("work/11-dot.c", 2 * MIB), 0);
    zip_up("bad/long.zip", "work", "a");
    for (int i = 0; i < 9; i++) {
        write_new(path_print("work/%d.png", i).text, "");
        assert_int_equal(truncate(path_print("work/%d.png", i).text, 15 * MIB), 0);
    }
    write_dot("work/11-dot.c", true);
    assert_int_equal(rename("work", "bad/swollen"), 0);

    const char *marks = marks_of("bad");
    assert_contains(marks, "good" PASSES ",\r\n");
    assert_contains(marks, "damaged" NOTHING "\"cannot read damaged.zip: it is not a zip");
    assert_contains(marks, "empty" NOTHING "nothing to mark");
#ifndef _WIN32
    assert_contains(marks, "linked" NOTHING "\"left out a link");
#endif
    assert_contains(marks, "outside" NOTHING "\"left out an entry that points outside");
    assert_contains(marks, "nested" NOTHING "\"left out zips that are nested more than 3 deep");
    assert_contains(marks, "long" NOTHING "\"cannot read 11-dot.c: it is over the limit of 1 MiB");
    assert_contains(marks, "swollen" NOTHING "refused: more than 128 MiB");
}

static void zip_many(const char *zip, const char *name, int count)
{
    Tree files = {NULL};
    Problem problem;
    write_dot("work/11-dot.c", true);
    write_new(path_print("work/%s", name).text, "");
    for (int i = 0; i < count; i++)
        assert_true(tree_add(&files, i == 0 ? "11-dot.c" : name, ENTRY_FILE, &problem));
    assert_true(zip_write(zip, "work", &files, "a", MIB, &problem));
    tree_free(&files);
    tree_remove("work");
}

TEST(too_many_files_are_refused_unless_they_are_only_a_build)
{
    assert_true(platform_make_folder("many"));
    zip_many("many/built.zip", "build/a.o", 10001);
    zip_many("many/crowded.zip", "a.dat", 10001);
    assert_string_equal(marks_of("many"), "built" PASSES ",\r\ncrowded" NOTHING
                                          "refused: more than 10000 files,\r\n");
}

TEST(damage_to_one_students_file_in_the_class_zip_spares_the_rest)
{
    write_new("class/a/11-dot.c", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
    write_dot("class/b/11-dot.c", true);
    zip_up("class.zip", "class", ".");
    replace_bytes("class.zip", "\x4B\x4C", "\xFF\xFF", 2); /* how a run of a's starts, deflated */
    const char *marks = marks_of("class.zip");
    assert_contains(marks, "a" NOTHING "\"cannot read 11-dot.c");
    assert_contains(marks, "b" PASSES ",\r\n");
}

static void zip_dot(const char *zip, bool right)
{
    write_dot("work/exercises/11-dot.c", right);
    zip_up(zip, "work", "work");
}

TEST(the_best_copy_counts_whatever_it_is_called)
{
    const char *pairs[][2] = {
        {"work", "work2"}, {"work_v2", "work"}, {"work", "work_修正版"}, {"week1", "week2"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        zip_dot(path_print("copies/s%d/%s.zip", i, pairs[i][0]).text, false);
        zip_dot(path_print("copies/s%d/%s.zip", i, pairs[i][1]).text, true);
    }
    for (int i = 0; i < 2; i++) { /* each copy has its own header, and only the first is right */
        write_changed(path_print("copies/s4/work%d/exercises/11-dot.c", i).text,
                      model_answer("dot").text, "return",
                      "\n#include \"../mine.h\"\nreturn ERROR +");
        write_new(path_print("copies/s4/work%d/mine.h", i).text,
                  text_print("#define ERROR %d\n", i).text);
    }
    const char *marks = marks_of("copies");
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_contains(
            marks,
            text_print("s%d" PASSES "\"copies differ, and the best counts: dot\",\r\n", i).text);
    assert_contains(marks, "s4" PASSES);
    assert_string_equal(read_text("out/sources/s4/mine.h"), "#define ERROR 0\n");
}

TEST(a_renamed_file_is_found)
{
    const char *names[] = {"B26009_11-dot.c",
                           "11-dot_架空太郎.c",
                           "11-dot - コピー.c",
                           "11-dot (1)-1.c",
                           "11-dot-0b1e7c52-9a43-4c1d-8f00-5d2a6e3b7c19.c",
                           "naiseki.c"};
    for (int i = 0; i < COUNT_OF(names); i++)
        write_dot(path_print("renamed/s%d/%s", i, names[i]).text, true);
    write_dot("renamed/s6/07-reflect.c", true); /* there it would be a helper, and no answer */
    assert_string_equal(marks_of("renamed"),
                        "s0" PASSES ",\r\ns1" PASSES ",\r\ns2" PASSES ",\r\ns3" PASSES
                        ",\r\ns4" PASSES ",\r\ns5" PASSES "found by its function: naiseki.c,\r\n"
                        "s6" NOTHING "nothing to mark: no exercise's file was found,\r\n");
}

TEST(work_in_a_kind_of_file_that_is_not_read_is_flagged)
{
    const char *names[] = {"11-dot.CPP", "11-dot.txt", "レポート.txt", "slides.pptx"};
    for (int i = 0; i < COUNT_OF(names); i++)
        write_dot(path_print("kinds/s%d/%s", i, names[i]).text, true);
    write_dot("kinds/s4/11-dot.c.txt", true);
    write_new("kinds/s4/scores.txt", "");
    write_new("kinds/s4/assets/01-stage.txt", "");
    const char *marks = marks_of("kinds");
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_contains(marks, text_print("s%d" NOTHING
                                          "\"left out a kind of file that kado does not read: %s;",
                                          i, names[i])
                                   .text);
    assert_contains(marks, "s4" PASSES ",\r\n");
}

TEST(many_flags_of_one_kind_crowd_out_no_other)
{
    for (int i = 40; i < 80; i++)
        write_new(path_print("crowd/aa/%d-of-another-course.c", i).text, "");
    write_new("crowd/aa/REPORT.md", "It is a game of tennis.\n");
    write_new("crowd/bb/REPORT.md", "It is a game of tennis.\n");
    assert_contains(marks_of("crowd"), "course: 42-of-another-course.c; ...; same report as bb\",");
}

TEST(a_student_who_is_split_into_loose_files_is_flagged)
{
    write_dot("split/26001_11-dot.c", true);
    write_changed("split/26001_04-wall.c", model_answer("wall").text, "", "");
    write_dot("split/26002/11-dot.c", true);
    const char *marks = marks_of("split");
    assert_contains(marks,
                    "26001_11-dot" PASSES "\"named after an exercise, so it may be only a part");
    assert_contains(marks, "26002" PASSES ",\r\n");
}

TEST(students_that_cannot_be_told_apart_are_refused_with_the_cause)
{
    write_dot("section/aa/11-dot.c", true);
    write_dot("section/bb/11-dot.c", false);
    zip_up("downloads/section.zip", "section", ".");
    assert_int_equal(KADO("mark", "downloads", "--out", "never", "--no-sandbox"), EXIT_BAD_INPUT);
    assert_printed("'section' seems to hold the work of several students");
    assert_printed("--depth 1");
    assert_int_equal(
        KADO("mark", "downloads", "--out", "out", "--week", "1", "--no-sandbox", "--depth", "1"),
        0);
    assert_contains(read_text("out/marks.csv"), "\nsection" PASSES);

    write_dot("flagged/あい/11-dot.c",
              true); /* a name that is not ASCII sets the zip's flag for UTF-8 */
    write_dot("flagged/うえ/11-dot.c", true);
    zip_up("flagged.zip", "flagged", ".");
    replace_bytes("flagged.zip", "あい", "\x8E\x8E\x8C\xB1\x88\xEA", 6);
    replace_bytes("flagged.zip", "うえ", "\x8E\x8E\x8C\xB1\x93\xF1", 6);
    assert_int_equal(KADO("mark", "flagged.zip", "--out", "never", "--no-sandbox"), EXIT_BAD_INPUT);
    assert_printed("says that its names are UTF-8");
}

#ifndef _WIN32 /* where a name cannot have a line's end */
TEST(odd_names_stop_neither_this_marking_nor_the_next)
{
    write_changed("odd/aa/11-dot.c", model_answer("dot").text, "return",
                  "\n#include \"mine.h\"\nGIVE");
    write_new("odd/aa/mine-1.h.txt", "#define GIVE return\n");
    write_new("odd/aa/two\rlines.h", "");
    write_new("odd/aa/wide．h", "");
    write_new("odd/aa/report．pdf", "%PDF");
    for (int turn = 0; turn < 2; turn++)
        assert_string_equal(marks_of("odd"), "aa" PASSES ",\r\n");
    assert_contains(read_text("out/index.html"), ".pdf\" target=_blank");
}
#endif

TEST(a_zip_by_deflate64_is_not_called_damaged)
{
    zip_dot("methods/aa.zip", true);
    replace_bytes("methods/aa.zip", "\x08\x00\x08\x00", "\x08\x00\x09\x00",
                  4); /* flags, and method */
    const char *marks = marks_of("methods");
    assert_contains(marks, "Deflate64");
    assert_contains(marks, "unpack it with another program");
    assert_null(strstr(marks, "damaged"));
}

int main(void)
{
    if (!HAS_ZIP)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas_gives_loose_files),
        cmocka_unit_test(moodle_gives_a_folder_each_which_may_be_wrapped_in_more),
        cmocka_unit_test(names_from_japanese_windows_are_read),
        cmocka_unit_test(a_bad_hand_in_gets_its_reason_and_stops_no_other),
        cmocka_unit_test(too_many_files_are_refused_unless_they_are_only_a_build),
        cmocka_unit_test(damage_to_one_students_file_in_the_class_zip_spares_the_rest),
        cmocka_unit_test(the_best_copy_counts_whatever_it_is_called),
        cmocka_unit_test(a_renamed_file_is_found),
        cmocka_unit_test(work_in_a_kind_of_file_that_is_not_read_is_flagged),
        cmocka_unit_test(many_flags_of_one_kind_crowd_out_no_other),
        cmocka_unit_test(a_student_who_is_split_into_loose_files_is_flagged),
        cmocka_unit_test(students_that_cannot_be_told_apart_are_refused_with_the_cause),
#ifndef _WIN32
        cmocka_unit_test(odd_names_stop_neither_this_marking_nor_the_next),
#endif
        cmocka_unit_test(a_zip_by_deflate64_is_not_called_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
