#include "app.h"

#define NOTICE_SECONDS 3.0
#define WARNING_SECONDS 8.0

static void adopt(App *app, const Comparison *fresh)
{
    comparison_close(&app->comparison);
    app->comparison = *fresh;
    app->clock = (kado_clock){0};
    app->pause_at = app->predicted = NEVER;
    SDL_zeroa(app->step_seconds);
}

bool app_start(App *app, const Plan *plan, const InputLog *inputs, Problem *problem)
{
    Comparison fresh;
    if (!comparison_open(&fresh, plan, inputs, app->budget, problem))
        return false;
    adopt(app, &fresh);
    return true;
}

bool app_start_replay(App *app, const Plan *plan, const Replay *replay, Problem *problem)
{
    Comparison fresh;
    if (!comparison_open(&fresh, plan, &replay->inputs, app->budget, problem))
        return false;
    if (!replay_level_matches(replay, comparison_lead(&fresh), problem)) {
        comparison_close(&fresh);
        return false;
    }
    adopt(app, &fresh);
    app->pause_at = replay->inputs.length;
    app_load_pictures(app);
    uint64_t picture = app_picture_hash(app);
    if (picture != 0 && !replay_picture_matches(replay, picture, problem))
        app_warn(app, problem);
    return true;
}

void app_close(App *app)
{
    comparison_close(&app->comparison);
    comparison_close(&app->csv.comparison);
    output_abandon(&app->csv.output);
    gallery_close(&app->gallery);
    fonts_close(&app->fonts);
}

const Run *app_run(const App *app)
{
    return comparison_lead(&app->comparison);
}

void app_say(App *app, kado_text text)
{
    app->notice = (Notice){.seconds_left = NOTICE_SECONDS};
    problem_add_text(&app->notice.words, text);
}

void app_warn(App *app, const Problem *problem)
{
    app->notice = (Notice){*problem, true, WARNING_SECONDS};
    fprintf(stderr, "kado-%s: %s\n", app->lesson->name, problem_in(problem, app->view.language));
}

void app_load_pictures(App *app)
{
    Problem problem;
    for (int i = 0; i < app->comparison.count; i++) {
        const char *path = app->comparison.runs[i].setup.picture.text;
        if (path[0] && !gallery_load(&app->gallery, path, &problem))
            app_warn(app, &problem);
    }
}

uint64_t app_picture_hash(App *app)
{
    return gallery_get(&app->gallery, app_run(app)->setup.picture.text)->hash;
}

void app_set_language(App *app, Language language)
{
    app->view.language = language;
    if (language == ENGLISH || !app->fonts.faces[FACE_TEXT] || fonts_have_japanese(&app->fonts))
        return;
    Problem problem;
    problem_fail(&problem, "this font has no Japanese; install BIZ UDPGothic, or give --font FILE",
                 "このフォントには日本語がありません");
    app->view.language = ENGLISH;
    app_warn(app, &problem);
}
