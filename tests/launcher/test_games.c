/* kado mark --games, without the tools for the web. tests/web/marking.test.js plays them. */
#include "harness.h"

#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define REPORT(name) "# Report\n\nName / 氏名: " name "\n\n## 1. Rules\n\nThe paddle shrinks.\n"

static bool is_guarded;

static Path given(const char *name)
{
    return path_print("%s/../share/kadobounce/%s", path_parent(KADO_PROGRAM).text, name);
}

/* From a sample, which stays as it is. */
static void write_pong(const char *path, const char *from, const char *to)
{
    write_changed(path, SAMPLES "/format-1/pong.c", from, to);
}

/* A script that fails takes the place of each tool that only the web needs. */
static int mark_games(const char *class)
{
    write_new("tools/clang", "#!/bin/sh\nexit 1\n");
    assert_int_equal(RUN("chmod", "+x", "tools/clang"), 0);
    static char path[16 * PATH_SIZE];
    snprintf(path, sizeof path, "PATH=%s:%s", platform_full_path("tools").text, getenv("PATH"));
    return RUN("env", path, path_print("XDG_STATE_HOME=%s", platform_full_path("state").text).text,
               KADO_PROGRAM, "mark", class, "--out", "out", "--only-week", "15", "--games",
               is_guarded ? NULL : "--no-sandbox");
}

static Path picture_of(const char *student)
{
    Tree files;
    Problem problem;
    Path folder = path_print("out/games/%s", student), picture = {""};
    tree_list(folder.text, NULL, &files, &problem);
    for (int i = 0; i < files.count; i++)
        if (path_has_extension(files.entries[i].name, ".png"))
            picture = path_print("%s/%s", folder.text, files.entries[i].name);
    tree_free(&files);
    return picture;
}

TEST(each_game_is_built_run_and_pictured_but_never_by_its_build_files)
{
    enter_scratch("games");
    write_pong("class/broken/pong.c", "s->score++;", "s->score++ <b>");
    write_new("class/broken/exercises/17-move.c", ""); /* no course matters to games alone */
    write_pong("class/crashes/pong.c", "s->playing = true;", "s->playing = *(volatile bool *)8;");
    write_new("class/none/REPORT.md", REPORT("Test None"));
    write_pong("class/parts/shooter/main.c", "s->score++;",
               "\n#include \"rules.h\"\ns->score += points();");
    write_new("class/parts/shooter/rules.h", "int points(void);\n");
    write_new("class/parts/shooter/rules.c",
              "#include <kado/bodies.h>\nint points(void) { return kado_world_step ? 5 : 0; }\n");
    write_new("class/parts/shooter/notes.c", "this is left out of the list\n");
    write_new("class/parts/shooter/CMakeLists.txt",
              text_print("file(TOUCH %s)\nkado_add_lesson(shooter main.c\n  rules.c) # notes.c\n",
                         platform_full_path("was-run").text)
                  .text);
    write_pong(
        "class/parts/pong.c", "kado_draw_trail", /* just as release 1.0 gave it */
        "kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_fill(KADO_SKY));\nkado_draw_trail");
    write_new("class/plain/mine.c",
              "#include <SDL.h>\nint main(void) { if (SDL_Init(SDL_INIT_EVERYTHING)) return 1;\n"
              "SDL_Window *window = SDL_CreateWindow(\"\", 0, 0, 123, 45, 0);\n"
              "SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);\n"
              "while (renderer) SDL_RenderPresent(renderer);\nreturn 1; }\n");
    Problem problem;
    assert_true(
        tree_copy_file(given("templates/pong.c").text, "class/starter/pong.c", MIB, &problem));
    assert_int_equal(mark_games("class"), 0);
    assert_printed("cannot be played in the page");
    assert_string_equal(read_text("out/marks.csv") + 3,
                        "student,total,flags,id,game\r\n"
                        "broken,0,pong does not build,,does not build\r\n"
                        "crashes,0,pong crashes,,crashes\r\n"
                        "none,0,no game was found,,none\r\n"
                        "parts,0,,,runs\r\nplain,0,,,runs\r\n"
                        "starter,0,the game is still the starter,,runs\r\n");
    assert_int_equal(platform_path_kind("was-run"), PATH_MISSING);
    assert_contains(read_text("out/feedback/broken.txt"), "pong.c:54:");
    assert_memory_equal(read_text(picture_of("plain").text) + 16, "\0\0\0\173\0\0\0\055",
                        8); /* 123x45 */
    assert_int_equal(RUN("cmp", "-s", picture_of("parts").text, picture_of("crashes").text), 1);
    assert_string_equal(read_text("out/sources/parts/games/shooter/rules.h"),
                        "int points(void);\n");
    assert_int_equal(platform_path_kind("out/sources/parts/games/pong"), PATH_MISSING);

    const char *page = read_text("out/index.html");
    assert_contains(page, "<ins>+s-");
    assert_contains(page, "score += points();</ins>");
    assert_contains(page, "score++;</del>");
    assert_null(strstr(page, "s->score++ <b>"));
    assert_null(strstr(page, "data-game=\""));
    assert_contains(page, "the tools for the web were missing");
}

/* The game ends abnormally if it gets what it tries for, so that shows in its row. */
TEST(a_game_reaches_nothing_outside_itself)
{
    if (!is_guarded)
        skip();
    write_new("secret.png", "\x89PNG secret");
    Path secret = platform_full_path("secret.png");
    write_pong(
        "tries/reads/pong.c", "s->playing = true;",
        text_print("int access(const char *, int); if (!access(\"%s\", 0)) __builtin_trap();",
                   secret.text)
            .text);
    write_new("tries/links/mine.c",
              text_print("#include <SDL.h>\n#include <unistd.h>\nint main(void) { SDL_Init(0);\n"
                         "return symlink(\"%s\", getenv(\"KADO_PICTURE\")); }\n",
                         secret.text)
                  .text);
    write_new(
        "tries/litters/mine.c",
        "#include <SDL.h>\nint main(void) { SDL_Init(0); for (int i = 0;; i++) { char name[16];\n"
        "sprintf(name, \"%d\", i); fclose(fopen(name, \"w\")); SDL_Delay(1); } }\n");
    assert_int_equal(mark_games("tries"), 0);
    assert_contains(read_text("out/marks.csv"), "\nreads,0,,,runs");
    assert_contains(read_text("out/marks.csv"), "\nlinks,0,,,runs");
    assert_string_equal(picture_of("links").text, "");
    assert_contains(read_text("out/feedback/litters.txt"), "it made more than 32 files");
}

TEST(the_same_work_is_flagged_once_the_starter_is_taken_away)
{
    write_pong("copies/aa/pong.c", "s->score++;", "s->score += 2; s->speed++;");
    write_pong("copies/bb/mine.c", "s->score++;", "/* mine */ s->score\n+=2;\ns->speed ++ ;");
    write_pong("copies/cc/pong.c", "s->score++;", "s->score += 3; s->speed++;");
    write_pong("copies/dd/pong.c", "", "");
    write_pong("copies/ee/pong.c", "", "");
    write_new("copies/cc/REPORT.md", REPORT("Test Cat"));
    write_new("copies/dd/REPORT.md", REPORT("Test Dan"));
    write_new("copies/ee/REPORT.md",
              REPORT("Test Eve") "And the ball grows.\n\n![a](my%20figure.png) [b](file:///x)\n");
    write_new("copies/ee/my figure.png", "\x89PNG figure");
    write_new("copies/ee/レポート.docx", "PK");
    assert_int_equal(KADO("mark", "copies", "--out", "out", "--only-week", "4", "--no-sandbox"), 0);
    const char *marks = read_text("out/marks.csv");
    assert_contains(marks, "found; same game as bb (pong, ");
    assert_contains(marks, "found; same game as aa (mine, ");
    assert_contains(marks, "found; same report as dd\"");
    assert_contains(marks, "found; same report as cc\"");
    assert_contains(marks, "\nee,0,0,nothing to mark: no exercise's file was found,\r\n");
    assert_null(strstr(read_text("out/feedback/aa.txt"), "bb"));

    const char *page = read_text("out/index.html");
    assert_contains(page, ".docx\" target=_blank rel=noreferrer>レポート.docx</a>");
    assert_null(strstr(page, "href=\"file:"));
    if (HAS_MARKDOWN) {
        assert_contains(page, "<h2>1. Rules</h2>");
        assert_contains(page, "<img src=\"reports/ee/1.png\" alt=\"a\"");
        assert_string_equal(read_text("out/reports/ee/1.png"), "\x89PNG figure");
    }
}

int main(void)
{
    /* A sanitizer cannot start under the sandbox's limit on memory, and it sees only /usr. */
    const char *prefix = getenv("CMAKE_PREFIX_PATH");
    is_guarded = !IS_SANITIZED && !(prefix && prefix[0]) &&
                 RUN("sh", "-c", "bwrap --unshare-all --ro-bind / / true") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_is_built_run_and_pictured_but_never_by_its_build_files),
        cmocka_unit_test(a_game_reaches_nothing_outside_itself),
        cmocka_unit_test(the_same_work_is_flagged_once_the_starter_is_taken_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
