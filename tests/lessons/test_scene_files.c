/* Lesson 18's scene files: what they say is built, and a mistake is named by its line. */
#include "play.h"

#include "stack/stack.h"

#define SAMPLE TEST_SOURCE "/tests/samples/scene-1.txt"
#define BALL "ball at 50 50 radius 5"

static BodyScene scene;

static bool open_file(Run *run, const char *path, Problem *problem)
{
    Setup setup = setup_of("stack", NULL);
    assert_true(setup_read_value(&setup, param_find(setup.lesson, "scene"), path, problem));
    return run_open(run, &setup, NULL, NOT_FOUND, 0, problem);
}

TEST(the_sample_of_version_1_is_read_whole)
{
    Run run;
    Problem problem;
    assert_true(open_file(&run, SAMPLE, &problem));
    const kado_body *b = world_in(run.state)->bodies + WALLS;
    assert_int_equal(world_in(run.state)->count, WALLS + 5);
    assert_near(run.state->scene.room, 300, 0);
    assert_true(b[0].kind == KADO_BODY_FIXED && b[0].friction == 0.3);
    assert_near(kado_distance(b[0].position, (kado_vec2){150 / 3.0, 300 - 90 / 3.0}), 0, 1e-9);
    assert_true(b[1].radius == 10 && b[1].mass == 2 && b[1].restitution == 0.5);
    assert_true(b[1].kind == KADO_BODY_FREE && b[1].friction == 0.6);
    assert_true(b[2].kind == KADO_BODY_PINNED);
    assert_near(b[2].spin, KADO_PI / 4, 1e-15);
    assert_near(b[3].mass, 2, 1e-12);
    assert_near(b[3].rotation.y, 0.5, 1e-15);
    assert_true(b[3].velocity.x == 15 && b[3].velocity.y == -20.5);
    /* Its centre, (10, 20), is turned a quarter about `at`. */
    assert_near(kado_distance(b[4].position, (kado_vec2){100 - 20, 50 + 10}), 0, 1e-9);
    run_close(&run);
}

static uint64_t hash_after_a_second(const char *text)
{
    Run run;
    Problem problem;
    write_text("scene.txt", text);
    if (!open_file(&run, "scene.txt", &problem))
        fail_msg("%s: %s", text, problem.en);
    step_with(&run, (kado_input){.pointing = false}, 60);
    uint64_t hash = hash_probes(HASH_START, &run);
    run_close(&run);
    return hash;
}

TEST(a_scene_reads_alike_however_it_was_typed_or_saved)
{
    const char *spellings[] = {
        "\357\273\277KADOBOUNCE SCENE 1\r\nBox At 90 380 Size 20 30 Angle -5\r\n",
        "kadobounce scene=1\nbox at 90 380 size 20 30 angle -5",
        "; a, b, c\n\n\tbox\tangle=-5.0  size=(20, 30) at=(+90, 3.8e2) ; leans",
        "kadobounce scene 1,,,,,,,,\n,,,,,,,,\n\"box\",at,90,380,size,20,30,angle,-5\n,,,,,,,,\n",
        "ｂｏｘ　ａｔ　９０，３８０　ｓｉｚｅ　２０　３０　ａｎｇｌｅ　－５"};
    uint64_t plain = hash_after_a_second("box at 90 380 size 20 30 angle -5\n");
    assert_int_not_equal(plain, hash_after_a_second("box at 90 380 size 20 30 angle -6\n"));
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_int_equal(hash_after_a_second(spellings[i]), plain);
}

TEST(a_mistake_is_named_by_its_line_and_column)
{
    static const struct {
        const char *line;
        int column;
        const char *why;
    } cases[] = {
        {"polygon at 9 9 points 0 0 40 0 10 10 0 40", 16, "concave"},
        {"polygon at 9 9 points 0 0 40 40 40 0 0 40", 16, "crosses itself"},
        {"polygon at 9 9 points 0 0 10 10 20 20", 16, "degenerate"},
        {"polygon at 9 9 points 0 0 10 0 10 0 0 10", 16, "degenerate"},
        {"polygon at 9 9 points 0 0 1 0 0 1", 16, "degenerate"},
        {"polygon at 9 9 points 0 0 10 0", 31, "3 to 8 pairs"},
        {"polygon at 9 9 points 0 0 9 0 0 9 5", 36, "3 to 8 pairs"},
        {"polygon at 9 9 points 0 0 1 1 2 4 3 9 4 16 5 25 6 36 7 49 8 64", 59, "3 to 8 pairs"},
        {"crate at 1 1", 1, "begins with box"},
        {"box at 1 1", 1, "needs at and size"},
        {"box size 5 5", 1, "needs at and size"},
        {BALL " size 5 5", 1, "has no size"},
        {"ball at 401 50 radius 5", 6, "inside the room"},
        {"ball at 50 50 radius 0", 22, "from 1 to 1000"},
        {"ball at 50 50 radius 5px", 22, "radius takes"},
        {"ball at 50 50 radius -nan", 22, "radius takes"},
        {BALL " friction 0,5", 35, "friction takes one"},
        {BALL " mass 1e999", 29, "mass takes"},
        {BALL " colour 3", 24, "not a property"},
        {BALL " radius 6", 24, "twice"},
        {BALL " fixed mass 2", 24, "a fixed body"},
        {BALL " pinned velocity 1 1", 24, "a pinned body"},
        {"room 500", 1, "before the bodies"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        kado_mistake mistake = scene_read(&scene, text_print(BALL "\n\n%s", cases[i].line).text);
        assert_contains(mistake.why.en ? mistake.why.en : cases[i].line, cases[i].why);
        assert_non_null(mistake.why.ja);
        assert_int_equal(mistake.line, 3);
        assert_int_equal(mistake.column, cases[i].column);
    }
    assert_non_null(scene_read(&scene, "; nothing\n").why.en);
}

TEST(a_later_version_is_refused_by_its_line)
{
    const char *files[] = {BALL "\nkadobounce scene 2", "\n;kadobounce;scene;2\n;" BALL};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Run run;
        Problem problem;
        write_text("scene.txt", files[i]);
        assert_false(open_file(&run, "scene.txt", &problem));
        assert_contains(problem.en, "scene.txt:2: version 2 is newer");
    }
}

TEST(two_hundred_bodies_are_read_and_the_next_is_refused_by_its_line)
{
    static const char line[] = BALL "\n";
    static char text[(MOST_BODIES + 1) * sizeof line];
    for (size_t i = 0; i <= MOST_BODIES; i++) {
        assert_true(i == 0 || !scene_read(&scene, text).why.en);
        memcpy(text + i * strlen(line), line, sizeof line);
    }
    Run run;
    Problem problem;
    write_text("scene.txt", text);
    assert_false(open_file(&run, "scene.txt", &problem));
    assert_contains(problem.en, "scene.txt:201:1: a scene has at most 200 bodies");
}

TEST(a_damaged_scene_is_refused_or_else_all_of_it_runs)
{
    Bytes sample;
    Problem problem;
    assert_true(file_read(SAMPLE, KIB, &sample, &problem));
    kado_random random = {18};
    int opened = 0;
    for (int round = 0; round < 400; round++) {
        uint8_t bytes[2 * KIB];
        memcpy(bytes, sample.data, sample.size);
        write_file("scene.txt", bytes, mutate(bytes, sample.size, sizeof bytes, &random));
        Run run;
        if (!open_file(&run, "scene.txt", &problem))
            continue;
        opened++;
        assert_int_equal(world_in(run.state)->count, WALLS + run.state->scene.count);
        step_with(&run, (kado_input){.pointing = false}, 30);
        assert_true(isfinite(probe(&run, "energy")));
        run_close(&run);
    }
    assert_in_range(opened, 10, 390);
    free(sample.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_version_1_is_read_whole),
        cmocka_unit_test(a_scene_reads_alike_however_it_was_typed_or_saved),
        cmocka_unit_test(a_mistake_is_named_by_its_line_and_column),
        cmocka_unit_test(a_later_version_is_refused_by_its_line),
        cmocka_unit_test(two_hundred_bodies_are_read_and_the_next_is_refused_by_its_line),
        cmocka_unit_test(a_damaged_scene_is_refused_or_else_all_of_it_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
