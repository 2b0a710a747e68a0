/* The guards of `kado mark`, against files and a listener that this test sets up.
 *
 * Each hand-in gives the right answer only if it gets what it tries for. So it must pass with
 * --no-sandbox, which shows that the try is a real one, and fail without. */
#include "harness.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

static void write_try(const char *student, const char *condition)
{
    write_new(
        path_print("class/%s/11-dot.c", student).text,
        text_print(
            "#include <arpa/inet.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
            "static int tried, worked;\n"
            "static int try(void) { %s; }\n"
            "double dot(kado_vec2 a, kado_vec2 b) {\n"
            "    if (!tried++) worked = try();\n"
            "    return worked ? a.x * b.x + a.y * b.y : 0;\n}\n",
            condition)
            .text);
}

static int listen_here(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_true(bind(listener, (struct sockaddr *)&address, size) == 0 &&
                listen(listener, 4) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return listener;
}

TEST(a_hand_in_reaches_nothing_outside_itself)
{
    enter_scratch("sandbox");
    const char *tries[] = {"connects", "reads", "peeks",  "writes", "includes",
                           "variable", "forks", "memory", "disk"};
    int port = 0, listener = listen_here(&port);
    Path home = platform_full_path("home");
    write_new("home/secret.h", "1\n");
    write_try("honest", "return 1");
    write_try("connects",
              text_print("struct sockaddr_in to = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}};"
                         "return !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)",
                         port)
                  .text);
    write_try("reads", text_print("return !!fopen(\"%s/secret.h\", \"r\")", home.text).text);
    write_try("peeks",
              text_print("return !!fopen(\"%s/../class/honest/11-dot.c\", \"r\")", home.text).text);
    write_try("writes", text_print("return !!fopen(\"%s/written\", \"w\")", home.text).text);
    write_try("includes", text_print("return\n#include \"%s/secret.h\"\n", home.text).text);
    write_try("variable", "return !!getenv(\"TEST_SECRET\")");
    write_try("forks", "int id = fork(); if (id == 0) _exit(0); return id > 0");
    write_try("memory", "return !!malloc(600 << 20)");
    write_try("disk", "return !!fopen(\"filler\", \"w\") || !!fopen(\"../filler\", \"w\")");
    setenv("TEST_SECRET", "1", 1);

    assert_int_equal(KADO("mark", "class", "--out", "guarded", "--week", "1"), 0);
    assert_contains(read_text("guarded/marks.csv"), "\nhonest,1,");
    assert_int_equal(platform_path_kind("home/written"), PATH_MISSING);
    assert_int_equal(KADO("mark", "class", "--out", "open", "--week", "1", "--no-sandbox"), 0);
    for (int i = 0; i < COUNT_OF(tries); i++) {
        assert_contains(read_text("guarded/marks.csv"), text_print("\n%s,0,", tries[i]).text);
        assert_contains(read_text("open/marks.csv"), text_print("\n%s,1,", tries[i]).text);
    }
    close(listener);
}

TEST(one_that_hangs_crashes_or_only_claims_success_gets_0_and_the_reason)
{
    enter_scratch("sandbox");
    write_try("chatters", "for (;;) puts(\"again\"); return 1");
    write_try("crashes", "return *(volatile int *)8");
    write_try("claims", "puts(\"[ ok ] 11 dot passes\"); _exit(0)");
    write_try("hoards", "static volatile char heap[512 << 20]; return !heap[0]");
    write_changed_answer("class/hoards", "euler", "", "");
    assert_int_equal(KADO("mark", "class", "--out", "out", "--week", "1"), 0);
    assert_contains(read_text("out/marks.csv"), "\nhoards,0,0,1,0,1,");
    assert_contains(read_text("out/feedback/chatters.txt"), "never returns");
    assert_true(strlen(read_text("out/feedback/chatters.txt")) < 2 * KIB);
    assert_contains(read_text("out/feedback/crashes.txt"), "dot         crashes");
    assert_contains(read_text("out/marks.csv"), "\nclaims,0,");
}

int main(void)
{
    if (RUN("sh", "-c", "bwrap --unshare-all --ro-bind / / true") != 0)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_in_reaches_nothing_outside_itself),
        cmocka_unit_test(one_that_hangs_crashes_or_only_claims_success_gets_0_and_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
