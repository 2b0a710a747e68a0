/* Keys, as commands and as the player's input. */
#include "window_state.h"

#include "view/bindings.h"

static bool is_arrow(Key key)
{
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

/* False if games have no such key. */
static bool find_game_key(Key key, kado_key *found)
{
    if (key >= 'a' && key <= 'z')
        *found = (kado_key)(KADO_KEY_A + (key - 'a'));
    else if (key >= '0' && key <= '9')
        *found = (kado_key)(KADO_KEY_0 + (key - '0'));
    else if (is_arrow(key))
        *found = (kado_key)(KADO_KEY_LEFT + (key - KEY_LEFT));
    else if (key == KEY_SPACE || key == KEY_ENTER || key == KEY_SHIFT)
        *found = key == KEY_SPACE   ? KADO_KEY_SPACE
                 : key == KEY_ENTER ? KADO_KEY_ENTER
                                    : KADO_KEY_SHIFT;
    else if (key == KEY_RIGHT_BUTTON)
        *found = KADO_KEY_RIGHT_BUTTON;
    else
        return false;
    return true;
}

/* Both what it says and its place count, so that no layout leaves a letter to the shell. */
static bool is_the_games(const View *view, const HostEvent *event)
{
    kado_key key;
    return view->lesson->uses_keys && !view->paused && !view->look.shows[SHOW_HELP] &&
           !event->control &&
           (find_game_key(event->place, &key) || find_game_key(event->key, &key));
}

static Command arrow_command(const View *view, const HostEvent *event)
{
    Key key = event->key;
    int sign = key == KEY_LEFT || key == KEY_UP ? -1 : 1;
    bool across = key == KEY_LEFT || key == KEY_RIGHT;
    if (view->look.focus != NOT_FOUND)
        return (Command){across ? DO_NUDGE : DO_FOCUS, sign};
    if (view->slide.count > 0)
        return (Command){event->shift ? DO_STEP : DO_TURN, sign};
    if (across && !view->lesson->uses_arrows && !view->lesson->uses_keys && !view->lesson->game)
        return (Command){DO_STEP, sign}; /* some clickers send these */
    return (Command){DO_NOTHING};
}

static Command key_command(const View *view, const HostEvent *event)
{
    if (is_arrow(event->key))
        return arrow_command(view, event);
    if ((event->key == KEY_SPACE && view->lesson->uses_button) || is_the_games(view, event))
        return (Command){DO_NOTHING};
    if (event->alt || (event->control && !view->lesson->uses_keys)) /* those are the desktop's */
        return (Command){DO_NOTHING};
    Command command =
        view->slide.count > 0 ? command_for_lecture_key(event->key) : command_for_key(event->key);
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
    kado_key key;
    bool is_chord = event->down && (event->control || event->alt);
    if (!is_chord && find_game_key(source == SOURCE_PAD ? event->key : event->place, &key))
        player_key(player, key, event->down);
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
    /* No lesson of the course has a use for the right button, so it must not take over a run. */
    if (event->key != KEY_RIGHT_BUTTON || app_view(window->app)->program->own_assets)
        press_for_player(&window->player, SOURCE_PAD, event);
}
