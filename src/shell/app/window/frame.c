/* One frame: events, steps, a display list, pixels. */
#include "window_state.h"

#include "sound.h"

void window_open(WindowState *window, App *app, Painter *painter)
{
    *window = (WindowState){app, painter, .stale = true, .resting = true, .pointer = {-1, -1}};
}

void window_close(WindowState *window)
{
    damage_forget(&window->damage);
    sound_cache_close(&window->sounds);
}

Phrase window_title(const View *view)
{
    return text_print("Kadobounce: %s", text_in(view->lesson->title, view->look.language));
}

/* A click anywhere brings the lecture back. */
static void draw_blank(Screen *screen)
{
    Rect whole = rect_inset(screen->painter->screen, -8, -8);
    paint_swatch(screen->painter, whole, 0, (kado_color){0, 0, 0});
    screen->target_count = 0;
    screen_add_target(screen, whole, (Command){DO_BLANK});
}

void window_draw(WindowState *window)
{
    const View *view = app_view(window->app);
    host_set_title(window_title(view).text);
    host_set_fullscreen(view->look.shows[SHOW_FULLSCREEN]);
    Pixels pixels = host_window_pixels();
    if (!pixels.data)
        return;
    screen_draw(&window->screen, window->painter, view,
                (Viewport){pixels.width, pixels.height, true, window->pointer, host_density(),
                           host_has_touch()});
    if (view->slide.is_blank)
        draw_blank(&window->screen);
    damage_repaint(&window->damage, window->painter, pixels);
    host_present(window->damage.changed, window->damage.changed_count);
    window->stale = false;
    if (window->screen.first_row != view->look.first_row) /* the panel has followed the focus */
        app_do(window->app, (Command){DO_SCROLL, window->screen.first_row}, NULL);
    if (window->screen.code_shift != view->look.code_shift) /* it has reached an end */
        app_do(window->app, (Command){DO_SHIFT_CODE, window->screen.code_shift}, NULL);
}

/* These never start a run afresh, so input that waits for its first step outlasts them. */
static bool keeps_input(Action action)
{
    switch (action) {
    case DO_PASS_TIME:
    case DO_FIELD:
    case DO_TOGGLE:
    case DO_LANGUAGE:
    case DO_PLOT:
    case DO_FOCUS:
    case DO_OPEN_TAB:
    case DO_SHOW_SIDE:
    case DO_SCROLL:
    case DO_SHIFT_CODE:
    case DO_ZOOM:
    case DO_SCREENSHOT:
    case DO_SAVE_REPLAY:
    case DO_SAVE_CSV:
        return true;
    default:
        return false;
    }
}

static bool is_heard(const WindowState *window)
{
    const View *view = app_view(window->app);
    return view->look.shows[SHOW_SOUND] && !view->paused && app_is_moving(window->app) &&
           host_window_is_visible();
}

static void follow_with_sound(WindowState *window)
{
    if (is_heard(window))
        sound_follow(&window->sounds, view_run(app_view(window->app)),
                     &window->painter->complaints);
    else
        sound_stop(&window->sounds);
}

void window_do(WindowState *window, Command command)
{
    const View *view = app_view(window->app);
    int64_t before = view_run(view)->now.step;
    if (command.action == DO_SCREENSHOT) {
        Pixels pixels = host_window_pixels();
        command.point = (kado_vec2){int_max(1, pixels.width), int_max(1, pixels.height)};
    }
    kado_input input = player_input(&window->player, view->lesson);
    Events events = app_do(window->app, command, &input);
    window->stale = true;
    bool audible = view->look.shows[SHOW_SOUND];
    bool played =
        command.action == DO_PASS_TIME || (command.action == DO_STEP && command.index > 0);
    bool jumped = !played && (view_run(view)->now.step != before || command.action == DO_SPEED);
    if (jumped || !is_heard(window))
        sound_stop(&window->sounds);
    bool cued = played && sound_play_cues(&window->sounds, view_run(view), before, audible,
                                          &window->painter->complaints);
    if (audible && !cued)
        sound_play(events);

    bool restarted = !keeps_input(command.action) &&
                     view_run(view)->inputs.length == 0; /* a fresh start waits for fresh input */
    if (view_run(view)->now.step != before || restarted)
        player_seen(&window->player);
    window->player.input.pointing &= !restarted;
}

static void take_event(WindowState *window, const HostEvent *event)
{
    switch (event->kind) {
    case HOST_QUIT:
        window_do(window, (Command){DO_QUIT});
        break;
    case HOST_EXPOSED:
        damage_forget(&window->damage);
        window->stale = true;
        break;
    case HOST_FOCUS_LOST:
        pointer_on_cancel(window);
        player_let_go(&window->player);
        break;
    case HOST_KEY:
        keys_on_key(window, event);
        break;
    case HOST_POINTER:
        pointer_on_motion(window, event->point);
        break;
    case HOST_BUTTON:
        if (event->down)
            pointer_on_press(window, event->point, event->finger);
        else
            pointer_on_release(window);
        break;
    case HOST_WHEEL:
        pointer_on_wheel(window, (int)event->point.y);
        break;
    case HOST_PAD_BUTTON:
        keys_on_pad_button(window, event);
        break;
    case HOST_PAD_STICK:
        player_stick(&window->player, event->point);
        break;
    case HOST_FILE:
        window_do(window, (Command){DO_OPEN_FILE, .path = event->path});
        break;
    }
}

/* Time that was spent at rest only runs a notice down. */
static void pass_time(WindowState *window, double elapsed)
{
    const View *view = app_view(window->app);
    bool has_notice = view->notice.seconds_left > 0;
    if (app_is_moving(window->app) ? !window->resting : has_notice)
        window_do(window, (Command){DO_PASS_TIME, .value = elapsed});
}

/* These can be slow to start, so they wait until something is on the screen. */
static void start_devices(const View *view, bool moving)
{
    if (view->lesson->uses_arrows || view->lesson->uses_button || view->lesson->uses_keys)
        host_use_gamepads();
    if (moving && view->look.shows[SHOW_SOUND])
        host_prepare_sound();
}

double window_frame(WindowState *window, double elapsed)
{
    const View *view = app_view(window->app);
    for (HostEvent event; host_next_event(&event);)
        take_event(window, &event);
    bool gliding = pointer_on_frame(window, elapsed);

    bool visible = host_window_is_visible();
    follow_with_sound(window);
    if (visible)
        pass_time(window, elapsed);
    follow_with_sound(window);
    if (visible && window->stale)
        window_draw(window);
    if (visible && app_tell_complaints(window->app))
        window_draw(window);

    window->resting = !visible || !app_is_moving(window->app);
    if (!app_has_ended(window->app))
        start_devices(view, !window->resting);
    if (!window->resting || gliding)
        return 0;
    return visible && view->notice.seconds_left > 0 ? fmin(view->notice.seconds_left, NOTICE_TICK)
                                                    : INFINITY;
}
