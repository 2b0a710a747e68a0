/* A file dropped on the window. */
#include "state.h"

#include "file_start.h"
#include "image_header.h"
#include "replay.h"

#include <stdlib.h>

/* The picture is only for show, so the run goes on. */
static bool open_picture(App *app, const char *path, Problem *problem)
{
    if (!image_cache_load(&app->painter->images, path, problem))
        return false;
    for (int i = 0; i < app->view.comparison.count; i++)
        app->view.comparison.runs[i].setup.picture = path_print("%s", path);
    return true;
}

static bool open_level(App *app, const char *path, Problem *problem)
{
    Plan plan = comparison_present_plan(&app->view.comparison);
    int level = param_find_file(app->view.lesson, KADO_LEVEL_FILE);
    for (int i = plan.compared == level ? plan.count - 1 : 0; i < plan.count; i++)
        if (!setup_read_value(&plan.sides[i], level, path, problem))
            return false;
    for (int i = 0; i < plan.count; i++)
        scores_give(&app->scores, &plan.sides[i]);
    return app_start(app, &plan, NULL, problem);
}

static bool open_bytes(App *app, const char *path, Bytes bytes, Problem *problem)
{
    bool takes_picture = param_find_file(app->view.lesson, KADO_PICTURE_FILE) != NOT_FOUND;
    bool takes_level = param_find_file(app->view.lesson, KADO_LEVEL_FILE) != NOT_FOUND;
    if (image_header_read(bytes).width > 0)
        return takes_picture ? open_picture(app, path, problem)
                             : problem_refuse(problem, "this lesson has no use for a picture",
                                              "このレッスンでは画像を使いません");
    Phrase kind, lesson;
    if (!file_start_read(path, &kind, &lesson, problem))
        return false;
    if (kind.text[0] && !text_lists("map scene", kind.text))
        return app_reopen(
            app, &(Opening){app->view.program, .replay = path, .look = app->view.look}, problem);
    if (takes_level || takes_picture)
        return takes_level ? open_level(app, path, problem) : open_picture(app, path, problem);
    return problem_refuse(
        problem, "'%s' is not a replay: a replay begins 'kadobounce replay 1'",
        "'%s' はリプレイではありません。リプレイの最初の行は 'kadobounce replay 1' です", path);
}

void file_open(App *app, const char *path)
{
    Problem problem;
    Bytes bytes = {0};
    if (!file_read(path, REPLAY_LIMIT, &bytes, &problem) || !open_bytes(app, path, bytes, &problem))
        notice_warn(&app->view, &problem);
    free(bytes.data);
}
