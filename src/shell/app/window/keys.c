/* Keys, as commands and as the player's input. */
#include "window_state.h"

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

void keys_on_key(WindowState *window, const HostEvent *event)
{
    Command command = key_command(app_view(window->app), event);
    if (!event->down || command.action == DO_NOTHING)
        press_for_player(&window->player, SOURCE_KEY, event);
    else if (!event->repeated || repeats(command.action))
        window_do(window, command);
}

void keys_on_pad_button(WindowState *window, const HostEvent *event)
{
    press_for_player(&window->player, SOURCE_PAD, event);
}
