/* The host's events, as commands and as the player's input. */
#include "window_state.h"

#include "field/handles.h"
#include "view/bindings.h"

static bool is_arrow(Key key)
{
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

static Command arrow_command(const View *view, Key key)
{
    int sign = key == KEY_LEFT || key == KEY_UP ? -1 : 1;
    bool across = key == KEY_LEFT || key == KEY_RIGHT;
    if (view->look.focus != NOT_FOUND)
        return (Command){across ? DO_NUDGE : DO_FOCUS, sign};
    if (across && !view->lesson->uses_arrows && !view->lesson->game)
        return (Command){DO_STEP, sign}; /* some clickers send these */
    return (Command){DO_NOTHING};
}

static Command key_command(const View *view, const HostEvent *event)
{
    if (is_arrow(event->key))
        return arrow_command(view, event->key);
    if (event->key == KEY_SPACE && view->lesson->uses_button)
        return (Command){DO_NOTHING};
    if (event->control || event->alt) /* those are the desktop's */
        return (Command){DO_NOTHING};
    Command command = command_for_key(event->key);
    if (command.action == DO_FOCUS && event->shift)
        command.index = -1;
    return command;
}

static bool repeats(Action action)
{
    return action == DO_STEP || action == DO_COLLISION || action == DO_NUDGE || action == DO_FOCUS;
}

static void press_for_player(Player *player, Source source, const HostEvent *event)
{
    if (is_arrow(event->key))
        player_arrow(player, (Way)(event->key - KEY_LEFT), event->down);
    if (event->key == KEY_SPACE)
        player_button(player, source, event->down);
}

static void on_key(WindowState *window, const HostEvent *event)
{
    Command command = key_command(app_view(window->app), event);
    if (!event->down || command.action == DO_NOTHING)
        press_for_player(&window->player, SOURCE_KEY, event);
    else if (!event->repeated || repeats(command.action))
        window_do(window, command);
}

static kado_vec2 pointer_on_screen(const WindowState *window)
{
    return kado_scale(window->pointer, 1 / window->screen.unit);
}

static kado_vec2 pointer_in_field(const WindowState *window, const Target *field)
{
    return field_from_screen(field->lens, pointer_on_screen(window));
}

/* A pointer that slips out of the field while playing still counts, as at the nearest edge. */
static void point_in_field(WindowState *window, const Target *under)
{
    const Target *field = window->held.command.action == DO_FIELD ? &window->held : under;
    bool inside = field && field->command.action == DO_FIELD;
    kado_aabb whole = {{0, 0}, app_view(window->app)->lesson->field};
    if (inside)
        window->last_field = *field;
    if (inside || (window->player.input.pointing && window->in_field))
        player_point(&window->player,
                     kado_nearest_point(pointer_in_field(window, &window->last_field), whole));
    window->in_field = inside;
}

static bool is_drag(Action action)
{
    return action == DO_SLIDE || action == DO_SCRUB || action == DO_DRAG_BALL ||
           action == DO_DRAG_ARROW;
}

static void on_motion(WindowState *window, kado_vec2 pixel)
{
    const Target *under = screen_target_at(&window->screen, pixel);
    window->stale |= under != screen_target_at(&window->screen, window->pointer);
    window->pointer = pixel;
    window->dragged = is_drag(window->held.command.action);
    if (!window->dragged)
        point_in_field(window, under);
}

void window_finish_drag(WindowState *window)
{
    if (!window->dragged)
        return;
    window->dragged = false;
    Command command = window->held.command;
    Rect track = window->held.rect;
    if (command.action == DO_SLIDE || command.action == DO_SCRUB)
        command.value = kado_clamp((pointer_on_screen(window).x - track.x) / track.w, 0, 1);
    else
        command.point = pointer_in_field(window, &window->held);
    window_do(window, command);
}

static void press_field(WindowState *window, Command *held)
{
    Action drag = handles_drag_at(app_view(window->app), held->index,
                                  pointer_in_field(window, &window->held));
    if (drag != DO_NOTHING) {
        held->action = drag;
        return;
    }
    player_button(&window->player, SOURCE_MOUSE, true);
    window_do(window, *held);
}

/* A line of the help closes the help, and then does what it says, unless that was to close it. */
static void press_button(WindowState *window, Command command)
{
    const Command help = {DO_TOGGLE, SHOW_HELP};
    bool closes =
        command.action == DO_BACK || (command.action == help.action && command.index == help.index);
    if (app_view(window->app)->look.shows[SHOW_HELP] && !closes && command.action != DO_LANGUAGE)
        window_do(window, help);
    window_do(window, command);
}

static void drop_focus(WindowState *window)
{
    if (app_view(window->app)->look.focus != NOT_FOUND)
        window_do(window, (Command){DO_FOCUS, 0});
}

static void on_press(WindowState *window, kado_vec2 pixel)
{
    if (window->stale) /* an earlier event may have moved things */
        window_draw(window);
    on_motion(window, pixel);
    const Target *target = screen_target_at(&window->screen, pixel);
    if (!target)
        return;
    window->held = *target;
    drop_focus(window);
    if (target->command.action == DO_FIELD)
        press_field(window, &window->held.command);
    else if (is_drag(target->command.action))
        window->dragged = true;
    else
        press_button(window, target->command);
}

static void on_release(WindowState *window)
{
    window_finish_drag(window);
    window->held.command.action = DO_NOTHING;
    player_button(&window->player, SOURCE_MOUSE, false);
}

static void on_wheel(WindowState *window, int notches)
{
    drop_focus(window);
    window_do(window, (Command){DO_SCROLL, app_view(window->app)->look.first_row - notches});
}

void window_event(WindowState *window, const HostEvent *event)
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
        on_release(window);
        player_let_go(&window->player);
        break;
    case HOST_KEY:
        on_key(window, event);
        break;
    case HOST_POINTER:
        on_motion(window, event->point);
        break;
    case HOST_BUTTON:
        if (event->down)
            on_press(window, event->point);
        else
            on_release(window);
        break;
    case HOST_WHEEL:
        on_wheel(window, (int)event->point.y);
        break;
    case HOST_PAD_BUTTON:
        press_for_player(&window->player, SOURCE_PAD, event);
        break;
    case HOST_PAD_STICK:
        player_stick(&window->player, event->point);
        break;
    case HOST_FILE:
        window_do(window, (Command){DO_OPEN_FILE, .path = event->path});
        break;
    }
}
