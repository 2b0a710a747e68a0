/* Marks and feedback on their way back, into mocks of Canvas's and Moodle's importers. The mocks
 * keep the rules that those systems' sources have, and share no code with kado. */
#include "harness.h"

#include "zip.h"

#include <stdlib.h>
#include <string.h>

#define MARK(...) KADO("mark", "--no-sandbox", "--course", "course", "--out", "out", __VA_ARGS__)
#define DIGITS "0123456789"
#define BOM "\xEF\xBB\xBF"

enum { ROWS = 12, COLUMNS = 12, CELL_SIZE = 128 };

static char table[ROWS][COLUMNS][CELL_SIZE];

static void load_upload(char separator)
{
    const char *at = read_text("out/upload.csv");
    at += strncmp(at, BOM, 3) == 0 ? 3 : 0;
    memset(table, 0, sizeof table);
    bool quoted = false;
    for (int row = 0, column = 0; *at; at++)
        if (*at == '"' && !(quoted && at[1] == '"'))
            quoted = !quoted;
        else if (!quoted && *at == separator)
            column++;
        else if (!quoted && *at == '\n')
            row++, column = 0;
        else if (*at != '\r')
            text_append(table[row][column], CELL_SIZE, "%c", *at == '"' ? *at++ : *at);
}

static int column_called(const char *header)
{
    for (int i = 0; i < COLUMNS; i++)
        if (strcmp(table[0][i], header) == 0)
            return i;
    fail_msg("no column '%s'", header);
    return 0;
}

/* "id=mark " for each mark that Canvas would set in one assignment. */
static Phrase canvas_imports(char separator, const char *assignment)
{
    load_upload(separator);
    assert_string_equal(table[0][1], "ID");
    Phrase marks = {""};
    for (int row = 1, column = column_called(assignment); row < ROWS; row++)
        if (!strstr(table[row][0], "Points Possible") && table[row][column][0])
            text_append(marks.text, PHRASE_SIZE, "%s=%s ", table[row][1], table[row][column]);
    return marks;
}

static Phrase moodle_imports(const char *identifier, const char *grade, const char *modified,
                             double most)
{
    load_upload(',');
    column_called(modified);
    Phrase marks = {""};
    for (int row = 1, id = column_called(identifier), column = column_called(grade); row < ROWS;
         row++) {
        double mark = strtod(table[row][column], NULL);
        if (table[row][column][0] && mark >= 0 && mark <= most)
            text_append(marks.text, PHRASE_SIZE, "%s=%g ",
                        table[row][id] + strcspn(table[row][id], DIGITS), mark);
    }
    return marks;
}

/* Canvas goes by the first two parts that are all digits, and shows the file under its old name. */
static Phrase canvas_takes(const char *name, Bytes bytes)
{
    Phrase numbers = {""};
    for (int found = 0; found < 2 && *name; name += strcspn(name, "_") + 1)
        if (strspn(name, DIGITS) == strcspn(name, "_") && found++ < 2)
            text_append(numbers.text, PHRASE_SIZE, "%.*s:", (int)strcspn(name, "_"), name);
    Bytes words = bytes;
    if (strstr(name, ".zip")) {
        Problem problem;
        Path inner;
        EntryKind kind;
        Zip *zip = zip_open("", bytes, &problem);
        assert_true(zip && zip_next(zip, &inner, &kind, &problem) == ZIP_ENTRY &&
                    zip_read(zip, MIB, &words, &problem));
        zip_close(zip);
    }
    const char *marks = strstr((char *)words.data, "Marks: ");
    text_append(numbers.text, PHRASE_SIZE, "%c", marks ? marks[strlen("Marks: ")] : '?');
    if (words.data != bytes.data)
        free(words.data);
    return numbers;
}

/* Moodle splits the name at underscores: Name_123_assignsubmission_file_/... */
static Phrase moodle_takes(const char *name, Bytes bytes)
{
    const char *id = strchr(name, '_') + 1, *marks = strstr((char *)bytes.data, "Marks: ");
    assert_null(strchr(".~", name[0]));
    assert_string_equal(id + strspn(id, DIGITS), "_assignsubmission_file_/feedback.txt");
    return text_print("%.*s:%c", (int)strspn(id, DIGITS), id,
                      marks ? marks[strlen("Marks: ")] : '?');
}

static Phrase feedback_as(Phrase (*takes)(const char *name, Bytes bytes))
{
    Problem problem;
    Phrase taken = {""};
    Zip *zip = zip_open("out/feedback.zip", (Bytes){NULL, 0}, &problem);
    assert_non_null(zip);
    Path name;
    for (EntryKind kind; zip_next(zip, &name, &kind, &problem) == ZIP_ENTRY;) {
        Bytes bytes;
        assert_true(zip_read(zip, MIB, &bytes, &problem));
        text_append(taken.text, PHRASE_SIZE, "%s ", takes(name.text, bytes).text);
        free(bytes.data);
    }
    zip_close(zip);
    return taken;
}

static void write_dot(const char *path, bool right)
{
    write_changed(path, model_answer("dot").text, "+", right ? "+" : "-");
}

#define CANVAS_HEAD                                                                                \
    BOM "Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Week 1 (71),Current Score\r\n"     \
        "    Points Possible,,,,,10.00,3.00,(read only)\r\n"

TEST(canvas_takes_back_its_own_sheet_with_one_column_filled_in)
{
    enter_scratch("gradebook");
    write_new("course/course.txt", "kadobounce course 2\nweek 1 dot=3\n");
    write_dot("canvas/group_1_11_901_11-dot.c", true);
    write_new("canvas/testbob_12_902_work.zip", "not a zip");
    write_dot("canvas/testcat_LATE_13_903_11-dot.c", true);
    write_new("canvas/testdan_15_text.html", "hello");
    write_new("sheet.csv", CANVAS_HEAD "\"Test, Ann\",11,007,ann,\"A \"\"x\"\"\",9.50,,95.00\r\n"
                                       "\"Test, Bob\",12,008,bob,A,,2.00,\r\n"
                                       "\"Test, Cat\",13,009,cat,A,,EX,\r\n"
                                       "\"Test, Eve\",14,010,eve,A,8.00,1.00,\r\n");
    assert_int_equal(MARK("canvas", "--sheet", "sheet.csv"), EXIT_BAD_INPUT);
    assert_printed("--column");
    assert_printed("Week 1 (71)");
    assert_int_equal(MARK("canvas", "--sheet", "sheet.csv", "--column", "week 1"), 0);
    assert_string_equal(read_text("out/upload.csv"),
                        CANVAS_HEAD "\"Test, Ann\",11,007,ann,\"A \"\"x\"\"\",9.50,3,95.00\r\n"
                                    "\"Test, Bob\",12,008,bob,A,,0,\r\n"
                                    "\"Test, Cat\",13,009,cat,A,,EX,\r\n"
                                    "\"Test, Eve\",14,010,eve,A,8.00,1.00,\r\n");
    assert_string_equal(canvas_imports(',', "Week 1 (71)").text, "11=3 12=0 13=EX 14=1.00 ");
    assert_printed("Handed in nothing: 1. Their rows are left as they were.\n  Test, Eve (14)\n");
    assert_printed("has no row in the sheet: testdan 15");
    assert_printed("'s sheet.\ntestbob had 2.00 in the sheet, and now has 0.\ntestcat is excused");
    assert_printed("feedback.zip cannot reach testdan");
    assert_string_equal(feedback_as(canvas_takes).text, "11:901:3 12:902:0 13:903:3 ");
}

TEST(a_spreadsheet_may_have_saved_it_in_shift_jis_with_tabs_or_with_semicolons)
{
    write_new("japanese.csv",
              "\x8A\x77\x90\xB6\tID\tSection\t\x89\xDB\x91\xE8 (71)\r\n" /* 学生, 課題 */
              "\x8E\x8E\x8C\xB1, A\t11\tA\t\r\n");
    assert_int_equal(MARK("canvas", "--sheet", "japanese.csv"), 0);
    assert_string_equal(read_text("out/upload.csv"),
                        BOM "学生,ID,Section,課題 (71)\r\n\"試験, A\",11,A,3\r\n");
    write_new(
        "semicolons.csv",
        "Student;ID;Section;W (71)\nPoints Possible;;;2,50\nTest, Ann;11,0;A;\nTest, Zed;12E+11;A;\n");
    assert_int_equal(MARK("canvas", "--sheet", "semicolons.csv", "--scale"), 0);
    assert_string_equal(canvas_imports(';', "W (71)").text, "11=2,5 ");
}

#define MOODLE_HEAD                                                                                \
    "Identifier,\"Full name\",Group,Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n"

TEST(moodle_takes_back_its_worksheet_and_a_groups_number_is_nobodys)
{
    write_dot("groups/Red_21_assignsubmission_file/11-dot.c", true);
    write_dot("groups/Default group_assignsubmission_file/11-dot.c", false);
    write_new("sheet.csv",
              MOODLE_HEAD "\"Participant 21\",\"Test Ann\",Blue,-,,3.00,-,\n"
                          "\"Participant 22\",\"~Test_Bob\",Red,-,,3.00,-,\"two\nlines\"\n"
                          "\"Participant 23\",\"Test Cat\",Red,-,,3.00,-,\n"
                          "\"Participant 24\",\"Test Dan\",\"Default group\",-,,3.00,-,\n");
    assert_int_equal(MARK("groups", "--sheet", "sheet.csv"), 0);
    assert_string_equal(moodle_imports("Identifier", "Grade", "Last modified (grade)", 3).text,
                        "22=3 23=3 24=0 ");
    assert_string_equal(table[2][7], "two\nlines");
    assert_printed("Test Ann (21)");
    assert_string_equal(feedback_as(moodle_takes).text, "24:0 22:3 23:3 ");
}

TEST(moodle_in_japanese_is_matched_by_number_and_told_of_a_mark_that_it_would_skip)
{
    write_dot("moodle/試験 花子_31_assignsubmission_file_/11-dot.c", false);
    write_dot("moodle/試験 花子_32_assignsubmission_file_/11-dot.c", true);
    write_new("sheet.csv",
              BOM "ID,フルネーム,評点,最大評点,\"最終更新日時 (評定)\"\n"
                  "参加者32,\"試験　花子\",,2.00,-\n参加者31,\"試験　花子\",,2.00,-\n");
    assert_int_equal(MARK("moodle", "--sheet", "sheet.csv"), 0);
    assert_printed("試験 花子 (32) has more than the maximum grade");
    assert_printed("--scale");
    assert_int_equal(MARK("moodle", "--sheet", "sheet.csv", "--scale"), 0);
    assert_string_equal(moodle_imports("ID", "評点", "最終更新日時 (評定)", 2).text, "32=2 31=0 ");

    assert_int_equal(MARK("groups", "--sheet", "sheet.csv"), EXIT_BAD_INPUT);
    assert_printed("no hand-in has a row");
    assert_int_equal(MARK("moodle"), 0);
    assert_string_equal(feedback_as(moodle_takes).text, "31:0 32:3 ");
    assert_int_equal(platform_path_kind("out/upload.csv"), PATH_MISSING);
}

TEST(a_folder_is_matched_by_a_name_or_number_that_only_one_row_has)
{
    write_dot("plain/B26001/11-dot.c", true);
    write_dot("plain/Test Bob/11-dot.c", true);
    write_new("sheet.csv", "Student,ID,SIS User ID,Section,W (71)\n\"Test, Ann\",11,b26001,A,\n"
                           "\"Test, Bob\",12,b26002,A,\n\"Test, Bob\",13,b26003,A,\n");
    assert_int_equal(MARK("plain", "--sheet", "sheet.csv"), 0);
    assert_string_equal(canvas_imports(',', "W (71)").text, "11=3 ");
    assert_printed("has no row in the sheet: Test Bob");
}

TEST(a_mark_that_is_the_same_is_no_news_but_marks_out_of_nothing_are)
{
    write_new("sheet.csv", "Student,ID,SIS User ID,Section,W (71)\nAnn,11,b26001,A,3.00\n");
    assert_int_equal(MARK("plain", "--sheet", "sheet.csv"), 0);
    assert_printed("'s sheet.\nThis hand-in has no row");
    write_new("course/course.txt", "kadobounce course 2\nweek 1 dot=0\n");
    assert_int_equal(MARK("plain", "--sheet", "sheet.csv"), 0);
    assert_printed("the marks are out of 0");
    assert_null(strstr(read_text("out/index.html"), "with full marks"));
}

TEST(no_remark_is_dropped_in_a_large_class)
{
    for (int id = 101; id <= 220; id++)
        write_new(path_print("large/test%0100d_%d_text.html", id, id).text, "hello");
    write_new("out/corrections (1).csv", "");
    assert_int_equal(MARK("large"), 0);
    assert_printed("0220; send feedback/");
    assert_printed("'corrections (1).csv' was not read");
}

int main(void)
{
    if (!HAS_ZIP)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas_takes_back_its_own_sheet_with_one_column_filled_in),
        cmocka_unit_test(a_spreadsheet_may_have_saved_it_in_shift_jis_with_tabs_or_with_semicolons),
        cmocka_unit_test(moodle_takes_back_its_worksheet_and_a_groups_number_is_nobodys),
        cmocka_unit_test(
            moodle_in_japanese_is_matched_by_number_and_told_of_a_mark_that_it_would_skip),
        cmocka_unit_test(a_folder_is_matched_by_a_name_or_number_that_only_one_row_has),
        cmocka_unit_test(a_mark_that_is_the_same_is_no_news_but_marks_out_of_nothing_are),
        cmocka_unit_test(no_remark_is_dropped_in_a_large_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
