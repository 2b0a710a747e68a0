/* The pointer: clicks, drags, swipes and the wheel. */
#include "window_state.h"

#include "field/handles.h"
#include "view/touch.h"

#define GLIDE 0.3         /* s in which a swipe that is let go loses most of its speed */
#define LONGEST_FRAME 0.1 /* s */
enum {
    SLOP = 10,  /* layout units: a finger that moves less than this is tapping */
    NOTCH = 60, /* of the wheel, in a phone's sheet */
    SLOWEST_GLIDE = 60
};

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
    const View *view = app_view(window->app);
    /* A student's board[y / SIZE][x / SIZE] has no cell for the far edges themselves. */
    double short_of = view->program->own_assets ? 0.01 : 0;
    kado_aabb whole = {{0, 0}, kado_sub(view->lesson->field, (kado_vec2){short_of, short_of})};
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

/* Along a slider it slides. Any other way it scrolls, and from a field it only points. */
static void decide_swipe(WindowState *window)
{
    Swipe *swipe = &window->swipe;
    Action *held = &window->held.command.action;
    kado_vec2 moved = kado_sub(pointer_on_screen(window), swipe->from);
    if (swipe->stage != SWIPE_UNDECIDED || kado_length(moved) < SLOP)
        return;
    bool drags = *held == DO_FIELD || (*held == DO_SLIDE && fabs(moved.x) > fabs(moved.y));
    swipe->stage = drags ? SWIPE_NONE : SWIPE_SCROLLS;
    *held = drags ? *held : DO_NOTHING;
}

void pointer_on_motion(WindowState *window, kado_vec2 pixel)
{
    const Target *under = screen_target_at(&window->screen, pixel);
    window->stale |= under != screen_target_at(&window->screen, window->pointer);
    window->pointer = pixel;
    decide_swipe(window);
    window->dragged = is_drag(window->held.command.action) && window->swipe.stage == SWIPE_NONE;
    if (!window->dragged && window->swipe.stage != SWIPE_SCROLLS)
        point_in_field(window, under);
}

static void finish_drag(WindowState *window)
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

static void press_held(WindowState *window)
{
    Command *held = &window->held.command;
    if (held->action == DO_FIELD)
        press_field(window, held);
    else if (is_drag(held->action))
        window->dragged = true;
    else if (held->action != DO_NOTHING)
        press_button(window, *held);
}

/* A finger cannot move without pressing, so where the two differ, only its tap is a press. */
static bool waits_for_tap(const WindowState *window)
{
    const Screen *screen = &window->screen;
    if (window->held.command.action == DO_FIELD)
        return window->by_finger && touch_only_points(app_view(window->app)->lesson);
    return (window->by_finger || screen->is_phone) &&
           rect_contains(screen->scrolling, pointer_on_screen(window));
}

void pointer_on_press(WindowState *window, kado_vec2 pixel, bool by_finger)
{
    if (window->stale) /* an earlier event may have moved things */
        window_draw(window);
    pointer_on_motion(window, pixel);
    const Target *target = screen_target_at(&window->screen, pixel);
    bool was_gliding = window->swipe.speed != 0;
    window->by_finger = by_finger;
    window->held = target ? *target : (Target){.command = {DO_NOTHING}};
    window->swipe = (Swipe){waits_for_tap(window) ? SWIPE_UNDECIDED : SWIPE_NONE,
                            pointer_on_screen(window), window->screen.first_row};
    if (window->held.command.action == DO_SHIFT_CODE)
        window->held.command.point = pointer_on_screen(window);
    if (target || window->swipe.stage != SWIPE_NONE)
        drop_focus(window);
    if (window->swipe.stage == SWIPE_NONE)
        press_held(window);
    else if (was_gliding) /* a touch that stops it does nothing else */
        window->held.command.action = DO_NOTHING;
}

static void scroll_to(WindowState *window, double row)
{
    if ((int)round(row) != app_view(window->app)->look.first_row)
        window_do(window, (Command){DO_SCROLL, (int)round(row)});
}

static void follow_swipe(WindowState *window)
{
    const Swipe *swipe = &window->swipe;
    if (swipe->stage == SWIPE_SCROLLS)
        scroll_to(window, swipe->first_row + (swipe->from.y - pointer_on_screen(window).y) /
                                                 window->screen.row_height);
}

void pointer_on_release(WindowState *window)
{
    if (window->swipe.stage == SWIPE_UNDECIDED)
        press_held(window);
    follow_swipe(window);
    finish_drag(window);
    window->swipe.stage = SWIPE_NONE;
    window->held.command.action = DO_NOTHING;
    player_button(&window->player, SOURCE_MOUSE, false);
    if (window->by_finger) { /* one that has lifted is over nothing */
        window->pointer = (kado_vec2){-1, -1};
        window->stale = true;
    }
}

void pointer_on_cancel(WindowState *window)
{
    window->swipe = (Swipe){SWIPE_NONE};
    pointer_on_release(window);
}

bool pointer_on_frame(WindowState *window, double elapsed)
{
    Swipe *swipe = &window->swipe;
    const Look *look = &app_view(window->app)->look;
    int before = look->first_row;
    elapsed = kado_clamp(elapsed, 0.001, LONGEST_FRAME);
    finish_drag(window);
    follow_swipe(window);
    if (swipe->stage == SWIPE_SCROLLS && window->screen.is_phone) {
        swipe->speed = (swipe->speed + (look->first_row - before) / elapsed) / 2;
    } else {
        scroll_to(window, before + swipe->speed * elapsed);
        swipe->speed *= look->first_row == before ? 0 : 1 - elapsed / GLIDE;
    }
    if (fabs(swipe->speed) < SLOWEST_GLIDE)
        swipe->speed = 0;
    return swipe->speed != 0;
}

/* It zooms a field, scrolls code, and anywhere else scrolls the panel or the sheet. */
void pointer_on_wheel(WindowState *window, int notches)
{
    const Look *look = &app_view(window->app)->look;
    const Screen *screen = &window->screen;
    const Target *under = screen_target_at(screen, window->pointer);
    Action there = under ? under->command.action : DO_NOTHING;
    if (view_is_all_game(app_view(window->app)))
        return;
    drop_focus(window);
    if (there == DO_SHIFT_CODE)
        window_do(window, (Command){DO_SHIFT_CODE, look->code_shift - 3 * notches});
    else if (there != DO_FIELD && (look->shows[SHOW_PANEL] || screen->is_phone))
        scroll_to(window, look->first_row - notches * (screen->is_phone ? NOTCH : 1));
    else
        window_do(window, (Command){DO_ZOOM, notches});
}
