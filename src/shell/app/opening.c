#include "opening.h"

#include "assets.h"
#include "notices.h"
#include "replay.h"
#include "scores.h"

#include <time.h>

static bool apply_options(Setup *setup, const Opening *opening, Problem *problem)
{
    if (opening->has_seed)
        setup->seed = opening->seed;
    for (int i = 0; i < opening->setting_count; i++)
        if (!setup_read(setup, opening->settings[i], problem))
            return false;
    return !opening->dt || setup_read_value(setup, param_dt(setup->lesson), opening->dt, problem);
}

/* The opening's own comparison comes before the one given. */
static bool open_runs(View *view, const Opening *opening, Setup setup, const char *compare,
                      const InputLog *inputs, Problem *problem)
{
    if (!apply_options(&setup, opening, problem))
        return false;
    Plan plan = plan_single(&setup);
    compare = opening->compare ? opening->compare : compare;
    return (!compare || !compare[0] || plan_read(&plan, &setup, compare, problem)) &&
           comparison_open(&view->comparison, &plan, inputs,
                           opening->audience == FOR_NUMBERS ? 0 : HISTORY_BUDGET, problem);
}

static void load_pictures(View *view, ImageCache *images)
{
    Problem problem;
    for (int i = 0; i < view->comparison.count; i++) {
        const char *path = view->comparison.runs[i].setup.picture.text;
        if (path[0] && !image_cache_load(images, path, &problem))
            notice_warn(view, &problem);
    }
}

static bool open_replay(View *view, ImageCache *images, const Opening *opening,
                        const Setup *defaults, Problem *problem)
{
    Replay replay;
    if (!replay_read(&replay, opening->replay, defaults, problem))
        return false;
    bool opened =
        open_runs(view, opening, replay.setup, replay.compare.text, &replay.inputs, problem) &&
        replay_level_matches(&replay, view_run(view), problem);
    if (opened) {
        load_pictures(view, images);
        uint64_t picture = image_cache_get(images, view_run(view)->setup.picture.text)->hash;
        if (picture != 0 && !replay_picture_matches(&replay, picture, problem))
            notice_warn(view, problem);
    }
    input_log_free(&replay.inputs);
    return opened;
}

bool opening_check_dt(const Run *run, double dt, Problem *problem)
{
    const kado_lesson *lesson = run->setup.lesson;
    double longest = lesson->longest_dt ? lesson->longest_dt(run->state) : INFINITY;
    return dt <= longest ||
           problem_refuse(
               problem,
               "a step of %g s would freeze the window; keep dt under %.2g s, or add --headless",
               "時間刻み %g s では画面が止まります。dt を %.2g s 未満にするか、--headless を付けてください",
               dt, longest);
}

bool opening_check_runs(const Comparison *comparison, Problem *problem)
{
    for (const Run *run = comparison->runs; run < comparison->runs + comparison->count; run++)
        if (!opening_check_dt(run, run_dt(run), problem))
            return false;
    return true;
}

static bool open_fresh(View *view, ImageCache *images, const Opening *opening, Setup setup,
                       Problem *problem)
{
    const kado_lesson *lesson = view->lesson;
    bool in_window = opening->audience == FOR_WINDOW;
    bool live = in_window && !opening->as_headless;
    bool plain = live && !opening->has_steps && opening->setting_count == 0 && !opening->dt &&
                 !opening->compare && !opening->inputs;
    /* On a touch screen, a game needs all the room that the pad leaves. */
    bool fills_screen = plain && lesson->game && host_has_touch();
    const char *compare = plain && lesson->opens_compared && !fills_screen ? lesson->compare : NULL;
    view->look.shows[SHOW_EXPLAIN] &= !(fills_screen && lesson->opens_explained);
    view->look.shows[SHOW_PLAY] |= plain && lesson->game && opening->program->own_assets &&
                                   !opening->paused && !opening->asks_for_tools;
    if (live)
        setup.seed = (uint64_t)time(NULL) % 1000000;
    if (opening->keeps_scores) {
        Scores scores = scores_load(lesson);
        scores_give(&scores, &setup);
    }
    if (!setup_read_all(&setup, plain ? lesson->opens_with : NULL, problem) ||
        !open_runs(view, opening, setup, compare, opening->inputs, problem))
        return false;
    if (in_window && !opening_check_runs(&view->comparison, problem))
        return false;
    load_pictures(view, images);
    view->is_demo = lesson->game &&
                    (opening->as_demo || (plain && lesson->opens_autoplayed && !opening->autoplay));
    if (opening->autoplay || (plain && lesson->opens_autoplayed))
        comparison_change(&view->comparison, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
    return true;
}

void opening_set_language(View *view, const Fonts *fonts, Language language)
{
    view->look.language = language;
    if (language == ENGLISH || fonts_have_japanese(fonts))
        return;
    Problem problem;
    problem_fail(&problem, "this font has no Japanese; install BIZ UDPGothic, or give --font FILE",
                 "このフォントには日本語がありません");
    view->look.language = ENGLISH;
    notice_warn(view, &problem);
}

bool opening_make_view(View *view, Painter *painter, const Opening *opening, Problem *problem)
{
    const kado_program *program = opening->program;
    if (opening->prepare)
        opening->prepare(program);
    Setup defaults = setup_default(program->lesson, assets_find(program->assets).text);
    defaults.own_assets = program->own_assets;
    *view = (View){program, program->lesson, .look = opening->look, .paused = opening->paused};
    kado_vec2 field = program->lesson->field;
    if (opening->audience != FOR_NUMBERS && !(field.x > 0 && field.y > 0))
        return problem_fail(problem,
                            "there is nothing to draw on; add .field = {800, 600} to the table",
                            "描く場所がありません。設定表に .field = {800, 600} を加えてください");
    bool opened = opening->replay ? open_replay(view, &painter->images, opening, &defaults, problem)
                                  : open_fresh(view, &painter->images, opening, defaults, problem);
    if (opened && opening->audience != FOR_NUMBERS) {
        opened = painter->fonts.glyphs ||
                 fonts_open(&painter->fonts, defaults.assets.text, opening->font, problem);
        if (opened)
            opening_set_language(view, &painter->fonts, opening->look.language);
    }
    if (!opened)
        comparison_close(&view->comparison);
    return opened;
}
