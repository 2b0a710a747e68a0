#include "apps.h"

void open_app(App *app, const char *lesson, const char *options)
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
    if (!options_read(&read, program.lesson, argc, argv, &problem) ||
        !start_app(app, &program, &read, &problem))
        fail_msg("%s", problem.en);
}

void press(App *app, SDL_Keycode key)
{
    app_do(app, command_for_key(key), NULL);
}

void need_the_font(void)
{
    if (platform_path_kind(TEST_ASSETS "/fonts/text.ttf") != PATH_FILE)
        skip();
}
