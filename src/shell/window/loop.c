/* The window's loop: events, steps, drawing, and then a wait. */
#include "desk.h"

#include "export/save.h"

enum { IDLE_MS = 250 }; /* between looks at the notice's timer and at Ctrl+C */

Phrase desk_title(const App *app)
{
    return text_print("Kadobounce: %s", text_in(app->lesson->title, app->view.language));
}

void desk_draw(Desk *desk)
{
    App *app = desk->app;
    SDL_Surface *frame = window_frame(&desk->window);
    if (!frame)
        return;
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        app->notice.seconds_left = 0;
        screen_draw(&desk->screen, app, frame, NO_POINTER);
        save_screenshot(app, frame);
    }
    screen_draw(&desk->screen, app, frame, desk->pointer);
    window_present(&desk->window);
    desk->stale = false;
}

static void after_steps(Desk *desk, Events events)
{
    player_seen(&desk->player);
    desk->stale = true;
    if (desk->app->view.shows[SHOW_SOUND])
        sound_play(&desk->sound, events);
}

void desk_do(Desk *desk, Command command)
{
    App *app = desk->app;
    kado_input input = player_input(&desk->player, app->lesson);
    if (!app->notice.warning || command.action == DO_BACK)
        app->notice.seconds_left = 0;
    Events events = app_do(app, command, &input);
    desk->stale = true;
    if (command.action == DO_LANGUAGE)
        SDL_SetWindowTitle(desk->window.handle, desk_title(app).text);
    if (command.action == DO_STEP)
        after_steps(desk, events);
    if (app_run(app)->inputs.length == 0) { /* a fresh start waits for fresh input */
        player_seen(&desk->player);
        desk->player.input.pointing = false;
    }
    window_set_fullscreen(&desk->window, app->view.shows[SHOW_FULLSCREEN]);
    if (app->wants_screenshot) /* of this moment, not of the next frame */
        desk_draw(desk);
}

static bool is_idle(const Desk *desk)
{
    const App *app = desk->app;
    bool still = app->paused || app->view.shows[SHOW_HELP] || window_is_hidden(&desk->window);
    return still && !save_csv_is_busy(app);
}

/* Sleeps until something happens, and returns for how long. */
static double wait_for_event(Desk *desk)
{
    uint64_t start = SDL_GetTicks64();
    SDL_WaitEventTimeout(NULL, IDLE_MS);
    window_resume(&desk->window);
    return (double)(SDL_GetTicks64() - start) / 1000;
}

static void play(Desk *desk, double elapsed, int64_t last_step)
{
    App *app = desk->app;
    int64_t before = app_run(app)->now.step;
    kado_input input = player_input(&desk->player, app->lesson);
    Events events = playback_advance(app, elapsed, last_step, &input);
    if (app_run(app)->now.step != before || app->paused)
        after_steps(desk, events);
}

void desk_run(Desk *desk, int64_t last_step)
{
    App *app = desk->app;
    desk->pointer = NO_POINTER;
    window_set_fullscreen(&desk->window, app->view.shows[SHOW_FULLSCREEN]);
    desk_draw(desk);
    /* These can be slow to start, so they wait for the first frame. Failing is no error. */
    if (app->lesson->uses_arrows || app->lesson->uses_button)
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_resume(&desk->window);

    while (!app->quit && app_run(app)->now.step < last_step) {
        if (app->view.shows[SHOW_SOUND])
            sound_prepare(&desk->sound);
        bool idle = is_idle(desk);
        double elapsed = idle ? wait_for_event(desk) : window_pace(&desk->window);
        if (app->notice.seconds_left > 0) {
            app->notice.seconds_left -= elapsed;
            desk->stale |= app->notice.seconds_left <= 0;
        }
        for (SDL_Event event; SDL_PollEvent(&event);)
            desk_event(desk, &event);
        desk_finish_drag(desk);
        desk->stale |= save_csv_is_busy(app);
        save_csv_continue(app);
        if (!idle && !app->paused && !app->view.shows[SHOW_HELP])
            play(desk, elapsed, last_step);
        if (desk->stale && !window_is_hidden(&desk->window))
            desk_draw(desk);
    }
    while (save_csv_is_busy(app))
        save_csv_continue(app);
    sound_close(&desk->sound);
    player_close(&desk->player);
}
