#include "apps.h"

#include "options.h"

App *app;
View *view;
Painter painter;
Screen screen;

void open_app(const char *lesson, const char *options)
{
    static kado_program program;
    program = *program_named(lesson);
    program.assets = TEST_ASSETS;
    Phrase line = text_print("kado --lang en --seed 1 %s", options);
    char *argv[32] = {strtok(line.text, " ")};
    int argc = 0;
    while (argv[argc])
        argv[++argc] = strtok(NULL, " ");
    Options read;
    Problem problem;
    app = options_read(&read, &program, argc, argv, &problem)
              ? app_open(&read.opening, &painter, &problem)
              : NULL;
    if (!app)
        fail_msg("%s", problem.en);
    view = &app->view;
}

void close_app(void)
{
    app_close(app);
    painter_close(&painter);
}

void command(Command what)
{
    app_do(app, what, NULL);
}

void press(Key key)
{
    command(command_for_key(key));
}

void play_for(double seconds)
{
    for (int frame = 0; frame < 60 * seconds; frame++)
        command((Command){DO_PASS_TIME, .value = DT});
}

int64_t step_now(void)
{
    return view_run(view)->now.step;
}

void draw(int width, int height)
{
    screen_draw(&screen, &painter, view, (Viewport){width, height, true, {-1, -1}});
}

kado_vec2 place_of(const Screen *drawn, Action action, int index)
{
    for (const Target *target = drawn->targets; target < drawn->targets + drawn->target_count;
         target++)
        if (target->command.action == action && target->command.index == index)
            return kado_scale(rect_center(target->rect), drawn->unit);
    fail_msg("no control does %d with %d", action, index);
    return (kado_vec2){0, 0};
}

void need_the_font(void)
{
    if (platform_path_kind(TEST_ASSETS "/fonts/text.ttf") == PATH_FILE)
        return;
    puts("This needs the font BIZ UDPGothic Bold.");
    exit(getenv("CI") ? EXIT_FAILED : 77);
}
