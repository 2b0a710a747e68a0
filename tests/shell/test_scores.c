/* Best scores, and the demo that a game opens with. */
#include "apps.h"

static Path file;
static kado_lesson game;

static double best(void)
{
    return run_read(view_run(view), param_find(view->lesson, "best"));
}

static void open_game(Opening opening)
{
    static kado_program program;
    program = *program_named("block-breaker");
    program.lesson = &game;
    program.assets = TEST_ASSETS;
    opening.program = &program;
    opening.look = look_default(program.lesson, ENGLISH);
    opening.keeps_scores = true;
    Problem problem;
    app = app_open(&opening, &painter, &problem);
    assert_non_null(app);
    view = &app->view;
}

/* A person who plays as well as the built-in player does. */
static double play_by_hand(double seconds)
{
    for (int frame = 0; frame < 60 * seconds; frame++) {
        kado_input input = view->lesson->autoplay(view_run(view)->state, DT);
        input.pressed |= frame == 0;
        app_do(app, (Command){DO_PASS_TIME, .value = DT}, &input);
    }
    return probe(view_run(view), "score");
}

static double stored(void)
{
    open_game((Opening){.dt = "1/60"});
    double score = best();
    close_app();
    return score;
}

TEST(a_persons_best_score_is_kept_and_a_worse_one_does_not_replace_it)
{
    platform_remove(file.text);
    open_game((Opening){.dt = "1/60"});
    double score = play_by_hand(20);
    close_app();
    assert_true(score > 0);
    assert_near(stored(), score, 0);
    open_game((Opening){.dt = "1/60"});
    assert_true(play_by_hand(4) < score);
    close_app();
    assert_near(stored(), score, 0);
}

TEST(a_demo_earns_nothing_and_a_press_starts_a_fresh_game)
{
    platform_remove(file.text);
    open_game((Opening){0});
    assert_true(view->is_demo);
    play_for(20);
    assert_true(probe(view_run(view), "score") > 0);
    assert_near(best(), 0, 0);
    app_do(app, (Command){DO_PASS_TIME, .value = DT}, &(kado_input){.pressed = true});
    assert_true(!view->is_demo && !view_run(view)->now.autoplay);
    assert_int_equal(step_now(), 1);
    assert_near(best(), 0, 0);
    close_app();
    assert_int_equal(platform_path_kind(file.text), PATH_MISSING);
}

TEST(nor_does_a_replay_or_a_score_that_was_only_set)
{
    platform_remove(file.text);
    write_text("good.replay",
               "kadobounce replay 1\nlesson block-breaker\nat 0 press\nat 1 release\n"
               "at 5 press\nat 6 release\nend 600\n");
    open_game((Opening){.replay = "good.replay"});
    play_for(10);
    assert_true(probe(view_run(view), "score") > 0);
    assert_near(best(), 0, 0);
    press('r');
    play_for(1);
    close_app();
    open_game((Opening){.settings = {"best=9000"}, .setting_count = 1});
    play_by_hand(5);
    assert_near(best(), 9000, 0);
    close_app();
    assert_int_equal(platform_path_kind(file.text), PATH_MISSING);
}

/* Serves each ball with the paddle in a corner, until a press has begun a new game. */
static void lose_the_game(void)
{
    for (int step = 0; probe(view_run(view), "score") > 0; step++) {
        assert_true(step < 100000);
        app_do(app, (Command){DO_STEP, 1},
               &(kado_input){.pointing = true, .pressed = step % 30 == 0});
    }
    press('p');
}

TEST(a_game_that_was_helped_earns_nothing_and_the_next_one_earns_again)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        platform_remove(file.text);
        open_game((Opening){.dt = "1/60", .has_seed = true, .seed = 1, .autoplay = !by_key});
        if (by_key)
            press('a');
        play_for(30);
        double helped = play_by_hand(5);
        lose_the_game();
        assert_near(best(), 0, 0);
        double own = play_by_hand(8);
        assert_true(own > 0 && own < helped);
        assert_near(best(), own, 0);

        Comparison again; /* a replay agrees, though the game had counted a higher best */
        Problem problem;
        assert_true(comparison_open_copy(&again, &view->comparison, 0, &problem));
        comparison_seek(&again, step_now());
        assert_memory_equal(again.runs[0].state, view_run(view)->state, again.runs[0].size);
        comparison_close(&again);
        close_app();
        assert_near(stored(), own, 0);
    }
}

TEST(autoplay_that_scored_nothing_costs_the_game_nothing)
{
    platform_remove(file.text);
    open_game((Opening){.dt = "1/60", .autoplay = true});
    play_for(0.1);
    double score = play_by_hand(10);
    close_app();
    assert_true(score > 0);
    assert_near(stored(), score, 0);
}

TEST(the_best_that_is_shown_never_falls_and_is_the_same_on_every_side)
{
    platform_remove(file.text);
    open_game((Opening){.dt = "1/60"});
    double score = play_by_hand(10);
    assert_true(score > 0);
    for (const Key *key = (Key[]){KEY_HOME, 'r', 'c', KEY_NONE}; *key; key++) {
        press(*key);
        assert_near(best(), score, 0);
    }
    press('a');
    press('p');
    play_for(30);
    assert_true(view->comparison.count > 1 && probe(view_run(view), "score") > score);
    for (int side = 0; side < view->comparison.count; side++)
        assert_near(run_read(&view->comparison.runs[side], param_find(&game, "best")), score, 0);
    close_app();
}

TEST(a_better_score_from_another_window_is_kept_and_shown)
{
    platform_remove(file.text);
    open_game((Opening){.dt = "1/60"});
    play_by_hand(10);
    press('p'); /* which makes the folder */
    write_text(file.text, "kadobounce scores 1\nbest=30000\n");
    press('p');
    play_by_hand(10);
    press('r');
    assert_near(best(), 30000, 0);
    close_app();
    assert_near(stored(), 30000, 0);
}

TEST(a_damaged_file_costs_only_the_scores_and_a_later_releases_is_left_alone)
{
    const struct {
        const char *text;
        double best;
        bool replaced;
    } cases[] = {{"kadobounce scores 1\nbest=20\n", 20, true},
                 {"", 0, true},
                 {"\xFF\x01 rubbish", 0, true},
                 {"kadobounce scores 1\nbest=-5\nspeed=9\nbe", 0, true},
                 {"kadobounce scores 2\nbest=20\n", 0, false}};
    platform_remove(file.text);
    open_game((Opening){.dt = "1/60"});
    play_by_hand(10); /* which makes the folder */
    close_app();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text(file.text, cases[i].text);
        open_game((Opening){.dt = "1/60"});
        assert_near(best(), cases[i].best, 0);
        double score = play_by_hand(20);
        close_app();
        assert_near(stored(), cases[i].replaced ? score : 0, 0);
    }
}

/* That release wrote it after a game in which one brick, worth 10 points, was broken. */
TEST(a_file_that_release_1_1_wrote_is_read_and_is_kept_until_it_is_beaten)
{
    Bytes sample;
    assert_true(file_read(TEST_SOURCE "/tests/samples/release-1.1/block-breaker.scores", KIB,
                          &sample, IGNORED));
    write_file(file.text, sample.data, sample.size);
    free(sample.data);
    assert_near(stored(), 10, 0);
    open_game((Opening){.dt = "1/60"});
    assert_near(best(), 10, 0);
    double score = play_by_hand(20);
    close_app();
    assert_true(score > 10);
    assert_near(stored(), score, 0);
}

/* The same game, as a student would write it: with a .best_score, and no parameter of its own. */
static void keep_the_best_in_one_line(void)
{
    game.best_score = game.probes[probe_find(&game, "score")].at;
    kado_param *own = &game.params[param_find(&game, "best")];
    *own = (kado_param){"unused", own->label, .max = 1};
}

int main(void)
{
#ifdef _WIN32 /* set here, since wine resets it for each program */
    _wputenv_s(L"LOCALAPPDATA", _wgetenv(L"XDG_STATE_HOME"));
#endif
    assert_contains(platform_user_folder().text, "own state"); /* CMakeLists.txt sees to that */
    file = path_print("%s/kadobounce/block-breaker.scores", platform_user_folder().text);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_persons_best_score_is_kept_and_a_worse_one_does_not_replace_it),
        cmocka_unit_test(a_demo_earns_nothing_and_a_press_starts_a_fresh_game),
        cmocka_unit_test(nor_does_a_replay_or_a_score_that_was_only_set),
        cmocka_unit_test(a_game_that_was_helped_earns_nothing_and_the_next_one_earns_again),
        cmocka_unit_test(autoplay_that_scored_nothing_costs_the_game_nothing),
        cmocka_unit_test(the_best_that_is_shown_never_falls_and_is_the_same_on_every_side),
        cmocka_unit_test(a_better_score_from_another_window_is_kept_and_shown),
        cmocka_unit_test(a_damaged_file_costs_only_the_scores_and_a_later_releases_is_left_alone),
        cmocka_unit_test(a_file_that_release_1_1_wrote_is_read_and_is_kept_until_it_is_beaten),
    };
    game = *program_named("block-breaker")->lesson;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    keep_the_best_in_one_line();
    return failures + cmocka_run_group_tests(tests, NULL, NULL);
}
