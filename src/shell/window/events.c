/* Keys and the mouse. */
#include "desk.h"

#include "paint/field.h"

static bool arrow_of(SDL_Keycode key, Way *way)
{
    static const SDL_Keycode keys[WAY_COUNT] = {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
    for (*way = WAY_LEFT; *way < WAY_COUNT; (*way)++)
        if (key == keys[*way])
            return true;
    return false;
}

static bool repeats(Action action)
{
    return action == DO_STEP || action == DO_COLLISION || action == DO_NUDGE || action == DO_FOCUS;
}

static Command command_of(Desk *desk, const SDL_KeyboardEvent *key)
{
    const App *app = desk->app;
    bool down = key->state == SDL_PRESSED;
    Way way;
    if (arrow_of(key->keysym.sym, &way)) {
        int sign = way == WAY_LEFT || way == WAY_UP ? -1 : 1;
        if (down && app->view.focus != NOT_FOUND)
            return (Command){way <= WAY_RIGHT ? DO_NUDGE : DO_FOCUS, sign, 0};
        if (!app->lesson->uses_arrows && !app->lesson->game &&
            way <= WAY_RIGHT) /* some clickers send these */
            return (Command){DO_STEP, sign, 0};
        player_arrow(&desk->player, way, down);
        return (Command){.action = DO_NOTHING};
    }
    if (key->keysym.sym == SDLK_SPACE && app->lesson->uses_button) {
        player_button(&desk->player, SOURCE_KEY, down);
        return (Command){.action = DO_NOTHING};
    }
    if (key->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) /* those are the desktop's */
        return (Command){.action = DO_NOTHING};
    Command command = command_for_key(key->keysym.sym);
    if (command.action == DO_FOCUS && (key->keysym.mod & KMOD_SHIFT))
        command.index = -1;
    return command;
}

static void on_key(Desk *desk, const SDL_KeyboardEvent *key)
{
    Command command = command_of(desk, key);
    if (key->state == SDL_PRESSED && command.action != DO_NOTHING &&
        (!key->repeat || repeats(command.action)))
        desk_do(desk, command);
}

static kado_vec2 pointer_on_screen(const Desk *desk)
{
    return kado_scale(desk->pointer, 1 / desk->screen.painter.unit);
}

static kado_vec2 pointer_in_field(const Desk *desk, const Target *field)
{
    return field_from_screen(field->rect, desk->app->lesson->field, pointer_on_screen(desk));
}

static const Target *target_under_pointer(const Desk *desk)
{
    return screen_target_at(&desk->screen, pointer_on_screen(desk));
}

/* A pointer that slips out of the field while playing still counts, as at the nearest edge. */
static void point_in_field(Desk *desk, const Target *under)
{
    const Target *field = desk->held.command.action == DO_FIELD ? &desk->held : under;
    bool inside = field && field->command.action == DO_FIELD;
    if (inside)
        desk->last_field = *field;
    if (inside || (desk->player.input.pointing && desk->in_field))
        player_point(&desk->player,
                     kado_nearest_point(pointer_in_field(desk, &desk->last_field),
                                        (kado_aabb){{0, 0}, desk->app->lesson->field}));
    desk->in_field = inside;
}

static void on_motion(Desk *desk, int x, int y)
{
    const Target *before = target_under_pointer(desk);
    desk->pointer = window_to_pixels(&desk->window, x, y);
    const Target *under = target_under_pointer(desk);
    Action held = desk->held.command.action;
    desk->stale |= under != before;
    desk->dragged = held == DO_SLIDE || held == DO_SCRUB || desk->grip != GRIP_NONE;
    if (!desk->dragged)
        point_in_field(desk, under);
}

void desk_finish_drag(Desk *desk)
{
    Command command = desk->held.command;
    if (!desk->dragged)
        return;
    desk->dragged = false;
    desk->stale = true;
    if (desk->grip == GRIP_NONE) {
        command.value =
            kado_clamp((pointer_on_screen(desk).x - desk->held.rect.x) / desk->held.rect.w, 0, 1);
        desk_do(desk, command);
    } else if (command.index < desk->app->comparison.count) {
        dragging_move(desk->app, command.index, desk->grip, pointer_in_field(desk, &desk->held));
    }
}

static void on_press(Desk *desk)
{
    App *app = desk->app;
    const Target *target = target_under_pointer(desk);
    if (!target)
        return;
    Command command = target->command;
    desk->held = *target;
    desk->stale = true;
    app->view.focus = NOT_FOUND;
    if (command.action == DO_FIELD) {
        desk->grip = dragging_grip(app, command.index, pointer_in_field(desk, target));
        if (desk->grip == GRIP_NONE)
            player_button(&desk->player, SOURCE_MOUSE, true);
        /* A lesson that wants the button, and is no game, needs its steps to hear of it. */
        app->paused &= !app->lesson->uses_button || app->lesson->game;
    } else if (command.action == DO_SLIDE || command.action == DO_SCRUB) {
        desk->dragged = true;
    } else {
        /* A line of the help closes the help, and then does what it says. */
        if (command.action != DO_LANGUAGE &&
            !(command.action == DO_TOGGLE && command.index == SHOW_HELP))
            app->view.shows[SHOW_HELP] = false;
        desk_do(desk, command);
    }
}

static void on_release(Desk *desk)
{
    desk_finish_drag(desk);
    desk->held.command.action = DO_NOTHING;
    desk->grip = GRIP_NONE;
    player_button(&desk->player, SOURCE_MOUSE, false);
}

void desk_event(Desk *desk, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        desk->app->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(desk, &event->key);
        break;
    case SDL_MOUSEMOTION:
        if (window_mouse_has_moved(&desk->window, &event->motion))
            on_motion(desk, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT)
            break;
        if (event->type == SDL_MOUSEBUTTONUP) {
            on_release(desk);
            break;
        }
        if (desk->stale) /* an earlier event may have moved things */
            desk_draw(desk);
        on_motion(desk, event->button.x, event->button.y);
        on_press(desk);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0)
            desk_do(desk, (Command){DO_SCROLL, event->wheel.y > 0 ? -1 : 1, 0});
        break;
    case SDL_DROPFILE:
        app_open_file(desk->app, event->drop.file);
        SDL_free(event->drop.file);
        desk->stale = true;
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        desk->stale = true;
        break;
    default:
        player_pad_event(&desk->player, event);
    }
}
