/* The platform layer, on whichever system this is. The program is its own child. */
#include "check.h"

#include "child.h"
#include "look.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "表示 テスト"
#define FILE_NAME FOLDER "/ソース ①.txt"

#define LATE_FILE "late.txt"

enum { CHILD_STATUS = 7, LATE_MILLISECONDS = 1500, HOLD_MILLISECONDS = 700 };

static const char *self;
static char output[PHRASE_SIZE];

static ChildEnd run_self(const char *task, const char *argument, double seconds)
{
    return child_run((Child){(const char *[]){self, task, argument, "end", NULL}, output,
                             sizeof output, seconds});
}

static int be_the_child(const char *task, char **rest)
{
    while (strcmp(task, "chatter") == 0)
        puts("again");
    if (strcmp(task, "parent") == 0)
        child_run((Child){.arguments = (const char *[]){self, "late", NULL}});
    if (strcmp(task, "late") == 0) {
        platform_sleep(LATE_MILLISECONDS);
        fclose(platform_open(LATE_FILE, "w"));
    }
    if (strcmp(task, "hold") == 0) {
        FILE *held = platform_open(FILE_NAME, "r");
        puts("held");
        fflush(stdout);
        platform_sleep(HOLD_MILLISECONDS);
        fclose(held);
    }
    for (; *rest; rest++)
        printf("[%s]\n", *rest);
    return CHILD_STATUS;
}

static void save(const char *text)
{
    Output file;
    Problem problem;
    assert_true(output_open(&file, FILE_NAME, &problem));
    fputs(text, file.stream);
    assert_true(output_finish(&file, &problem));
}

TEST(a_file_with_a_japanese_path_is_written_replaced_and_removed)
{
    platform_remove(FILE_NAME);
    assert_true(platform_make_folder(FOLDER) || errno == EEXIST);
    assert_int_equal(platform_path_kind(FOLDER), PATH_FOLDER);
    assert_true(folder_is_empty(FOLDER));
    save("old");
    save("new\n");
    assert_int_equal(platform_path_kind(platform_full_path(FILE_NAME).text), PATH_FILE);
    assert_false(folder_is_empty(FOLDER));

    Bytes bytes;
    Problem problem;
    assert_true(file_read(FILE_NAME, KIB, &bytes, &problem));
    assert_string_equal((char *)bytes.data, "new\n");
    free(bytes.data);
    assert_true(platform_remove(FILE_NAME));
    assert_true(folder_is_empty(FOLDER)); /* so no draft was left */
}

TEST(a_file_is_the_same_by_any_path_and_differs_from_its_copy)
{
    save("text");
    assert_true(platform_replace(FILE_NAME, "copy.txt"));
    save("text");
    assert_true(platform_same_file(FILE_NAME, FOLDER "/../" FILE_NAME));
    assert_false(platform_same_file(FILE_NAME, "copy.txt"));
    assert_true(platform_remove(FILE_NAME) && platform_remove("copy.txt"));
    assert_false(platform_same_file(FILE_NAME, FILE_NAME));
}

static bool save_once_held(void *context)
{
    bool *saved = context;
    if (!*saved && strstr(output, "held")) {
        save("new");
        *saved = true;
    }
    return false;
}

/* As a virus scanner does. On Windows nothing can take a file's place while it is open. */
TEST(a_file_that_another_program_has_open_for_a_moment_is_replaced)
{
    save("old");
    bool saved = false;
    child_run((Child){(const char *[]){self, "hold", NULL}, output, sizeof output,
                      .should_stop = save_once_held, .context = &saved});
    assert_true(saved);
    assert_true(platform_remove(FILE_NAME));
}

static bool finish(void *file)
{
    Problem problem;
    if (!output_finish(file, &problem))
        fail_msg("%s", problem.en);
    return true;
}

/* As when one thread marks a student while another starts the compiler. */
TEST(a_child_does_not_hold_a_file_that_was_being_written_as_it_started)
{
    Output file;
    Problem problem;
    assert_true(output_open(&file, FILE_NAME, &problem));
    ChildEnd end = child_run((Child){(const char *[]){self, "chatter", NULL}, output, sizeof output,
                                     .should_stop = finish, .context = &file});
    assert_int_equal(end.fate, CHILD_STOPPED);
    assert_true(platform_remove(FILE_NAME));
}

TEST(the_programs_folder_holds_the_program)
{
    Path program = path_print("%s/%s", platform_program_folder().text, path_base_name(self));
    assert_int_equal(platform_path_kind(program.text), PATH_FILE);
}

TEST(any_argument_reaches_a_child_as_it_was)
{
    const char *arguments[] = {"",    "two words", "表示 é 🏓",  "\"",
                               "a\\", "a\\\\\"b",  "%PATH% $HOME * ;"};
    for (int i = 0; i < COUNT_OF(arguments); i++) {
        ChildEnd end = run_self("echo", arguments[i], 0);
        assert_int_equal(end.fate, CHILD_EXITED);
        assert_int_equal(end.code, CHILD_STATUS);
        assert_string_equal(output, text_print("[%s]\n[end]\n", arguments[i]).text);
    }
}

TEST(a_child_that_never_stops_printing_is_stopped_and_its_start_is_kept)
{
    assert_int_equal(run_self("chatter", "", 2).fate, CHILD_TIMED_OUT);
    assert_int_equal(strlen(output), sizeof output - 1);
    assert_memory_equal(output, "again\nagain\n", strlen("again\nagain\n"));
}

TEST(a_missing_program_is_not_started)
{
    ChildEnd end = child_run((Child){.arguments = (const char *[]){"./no such program", NULL}});
    assert_int_equal(end.fate, CHILD_NOT_STARTED);
    assert_int_equal(end.code, ENOENT);
}

TEST(what_a_hung_child_has_started_is_ended_with_it)
{
    assert_int_equal(run_self("parent", "", 0).fate, CHILD_EXITED);
    assert_true(platform_remove(LATE_FILE)); /* left alone, the grandchild does write it */
    assert_int_equal(run_self("parent", "", 0.5).fate, CHILD_TIMED_OUT);
    platform_sleep(LATE_MILLISECONDS);
    assert_int_equal(platform_path_kind(LATE_FILE), PATH_MISSING);
}

int main(int argc, char **argv)
{
    argv = platform_start(&argc, argv);
    self = argv[0];
    if (argc > 1)
        return be_the_child(argv[1], argv + 2);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_a_japanese_path_is_written_replaced_and_removed),
        cmocka_unit_test(a_file_is_the_same_by_any_path_and_differs_from_its_copy),
        cmocka_unit_test(a_file_that_another_program_has_open_for_a_moment_is_replaced),
        cmocka_unit_test(a_child_does_not_hold_a_file_that_was_being_written_as_it_started),
        cmocka_unit_test(the_programs_folder_holds_the_program),
        cmocka_unit_test(any_argument_reaches_a_child_as_it_was),
        cmocka_unit_test(a_child_that_never_stops_printing_is_stopped_and_its_start_is_kept),
        cmocka_unit_test(a_missing_program_is_not_started),
        cmocka_unit_test(what_a_hung_child_has_started_is_ended_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
