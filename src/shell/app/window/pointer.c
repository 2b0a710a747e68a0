/* The pointer: clicks, drags and the wheel. */
#include "window_state.h"

#include "field/handles.h"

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
           action == DO_DRAG_ARROW || action == DO_SHIFT_CODE;
}

void pointer_on_motion(WindowState *window, kado_vec2 pixel)
{
    const Target *under = screen_target_at(&window->screen, pixel);
    window->stale |= under != screen_target_at(&window->screen, window->pointer);
    window->pointer = pixel;
    window->dragged = is_drag(window->held.command.action);
    if (!window->dragged)
        point_in_field(window, under);
}

void pointer_finish_drag(WindowState *window)
{
    if (!window->dragged)
        return;
    window->dragged = false;
    Command command = window->held.command;
    Rect track = window->held.rect;
    if (command.action == DO_SLIDE || command.action == DO_SCRUB)
        command.value = kado_clamp((pointer_on_screen(window).x - track.x) / track.w, 0, 1);
    else if (command.action == DO_SHIFT_CODE) /* its point is where the drag began */
        command.index += (int)((command.point.y - pointer_on_screen(window).y) / BODY_TEXT);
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

void pointer_on_press(WindowState *window, kado_vec2 pixel)
{
    if (window->stale) /* an earlier event may have moved things */
        window_draw(window);
    pointer_on_motion(window, pixel);
    const Target *target = screen_target_at(&window->screen, pixel);
    if (!target)
        return;
    window->held = *target;
    if (target->command.action == DO_SHIFT_CODE)
        window->held.command.point = pointer_on_screen(window);
    drop_focus(window);
    if (target->command.action == DO_FIELD)
        press_field(window, &window->held.command);
    else if (is_drag(target->command.action))
        window->dragged = true;
    else
        press_button(window, target->command);
}

void pointer_on_release(WindowState *window)
{
    pointer_finish_drag(window);
    window->held.command.action = DO_NOTHING;
    player_button(&window->player, SOURCE_MOUSE, false);
}

/* It zooms a field, scrolls code, and anywhere else scrolls the panel if that is open. */
void pointer_on_wheel(WindowState *window, int notches)
{
    const Look *look = &app_view(window->app)->look;
    const Target *under = screen_target_at(&window->screen, window->pointer);
    Action there = under ? under->command.action : DO_NOTHING;
    drop_focus(window);
    if (there == DO_SHIFT_CODE)
        window_do(window, (Command){DO_SHIFT_CODE, look->code_shift - 3 * notches});
    else if (there != DO_FIELD && look->shows[SHOW_PANEL])
        window_do(window, (Command){DO_SCROLL, look->first_row - notches});
    else
        window_do(window, (Command){DO_ZOOM, notches});
}
