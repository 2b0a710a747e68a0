/* A file dropped on the window. */
#include "app.h"

#include "paint/image_header.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

static bool open_replay(App *app, const char *path, const char *text, Problem *problem)
{
    Setup defaults = setup_default(app->lesson, app_run(app)->setup.assets.text);
    Replay replay;
    if (!replay_parse(&replay, path, text, &defaults, problem))
        return false;
    Plan plan = plan_single(&replay.setup);
    bool opened = (!replay.compare.text[0] ||
                   plan_read(&plan, &replay.setup, replay.compare.text, problem)) &&
                  app_start_replay(app, &plan, &replay, problem);
    input_log_free(&replay.inputs);
    app->paused &= !opened;
    return opened;
}

/* The picture is only for show, so the run goes on. */
static bool open_picture(App *app, const char *path, Problem *problem)
{
    if (!gallery_load(&app->gallery, path, problem))
        return false;
    for (int i = 0; i < app->comparison.count; i++)
        app->comparison.runs[i].setup.picture = path_print("%s", path);
    return true;
}

static bool open_level(App *app, const char *path, Problem *problem)
{
    Plan plan = comparison_present_plan(&app->comparison);
    int level = param_find_file(app->lesson, KADO_LEVEL_FILE);
    for (int i = plan.compared == level ? plan.count - 1 : 0; i < plan.count; i++)
        if (!setup_read_value(&plan.sides[i], level, path, problem))
            return false;
    return app_start(app, &plan, NULL, problem);
}

static bool open_bytes(App *app, const char *path, Bytes bytes, Problem *problem)
{
    bool takes_picture = param_find_file(app->lesson, KADO_PICTURE_FILE) != NOT_FOUND;
    bool takes_level = param_find_file(app->lesson, KADO_LEVEL_FILE) != NOT_FOUND;
    if (image_header_read(bytes).width > 0)
        return takes_picture ? open_picture(app, path, problem)
                             : problem_refuse(problem, "this lesson has no use for a picture",
                                              "このレッスンでは画像を使いません");
    char *text = text_file_decode(bytes);
    if (!text)
        return problem_out_of_memory(problem);
    bool opened = replay_is_one(text) || (!takes_picture && !takes_level)
                      ? open_replay(app, path, text, problem)
                  : takes_level ? open_level(app, path, problem)
                                : open_picture(app, path, problem);
    free(text);
    return opened;
}

void app_open_file(App *app, const char *path)
{
    Problem problem;
    Bytes bytes = {0};
    app->notice.seconds_left = 0;
    if (!file_read(path, REPLAY_LIMIT, &bytes, &problem) || !open_bytes(app, path, bytes, &problem))
        app_warn(app, &problem);
    free(bytes.data);
}
