/* What a key says, on any layout.
 *
 * SDL tells only what a key gives without Shift. Its text events tell more, but asking for them
 * lets a Japanese input method take the keys. */
#include "sdl_host.h"

static const struct {
    SDL_Scancode place;
    Key key;
} NAMED_KEYS[] = {
    {SDL_SCANCODE_TAB, KEY_TAB},        {SDL_SCANCODE_RETURN, KEY_ENTER},
    {SDL_SCANCODE_KP_ENTER, KEY_ENTER}, {SDL_SCANCODE_ESCAPE, KEY_ESCAPE},
    {SDL_SCANCODE_SPACE, KEY_SPACE},    {SDL_SCANCODE_LEFT, KEY_LEFT},
    {SDL_SCANCODE_RIGHT, KEY_RIGHT},    {SDL_SCANCODE_UP, KEY_UP},
    {SDL_SCANCODE_DOWN, KEY_DOWN},      {SDL_SCANCODE_PAGEUP, KEY_PAGE_UP},
    {SDL_SCANCODE_HOME, KEY_HOME},      {SDL_SCANCODE_PAGEDOWN, KEY_PAGE_DOWN},
    {SDL_SCANCODE_END, KEY_END},        {SDL_SCANCODE_F1, KEY_F1},
    {SDL_SCANCODE_F11, KEY_F11},        {SDL_SCANCODE_LSHIFT, KEY_SHIFT},
    {SDL_SCANCODE_RSHIFT, KEY_SHIFT},   {SDL_SCANCODE_KP_PLUS, '+'},
    {SDL_SCANCODE_KP_MINUS, '-'},       {SDL_SCANCODE_0, '0'},
    {SDL_SCANCODE_COMMA, ','},          {SDL_SCANCODE_PERIOD, '.'},
    {SDL_SCANCODE_MINUS, '-'},          {SDL_SCANCODE_EQUALS, '='},
    {SDL_SCANCODE_F2, KEY_F2},          {SDL_SCANCODE_F5, KEY_F5},
    {SDL_SCANCODE_F3, KEY_F3},
};

static Key american_key(SDL_Scancode place)
{
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return (Key)('a' + (place - SDL_SCANCODE_A));
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        return (Key)('1' + (place - SDL_SCANCODE_1));
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].place == place)
            return NAMED_KEYS[i].key;
    return KEY_NONE;
}

/* The symbols of our shortcuts that layouts put where SDL cannot see them. */
static Key hidden_symbol(SDL_Keysym key)
{
    bool shift = (key.mod & KMOD_SHIFT) != 0;
    bool french = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a';
    if (key.sym == ';' && key.scancode == SDL_SCANCODE_COMMA)
        return '.'; /* French */
    if (french && key.scancode == SDL_SCANCODE_6 && !shift)
        return '-'; /* SDL calls the whole row digits */
    if (key.sym == '.' && key.scancode == SDL_SCANCODE_SLASH && shift)
        return ','; /* Russian */
    if (key.sym == ';' && key.scancode == SDL_SCANCODE_SEMICOLON)
        return '+'; /* Japanese */
    return KEY_NONE;
}

/* Not SDL_GetScancodeFromKey, which under SDL3 falls back on the American layout. */
static bool layout_has(Key key)
{
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_NONUSBACKSLASH; place++)
        if (SDL_GetKeyFromScancode(place) == (SDL_Keycode)key)
            return true;
    return false;
}

static Key key_of(SDL_Keysym key)
{
    Key american = american_key(key.scancode), hidden = hidden_symbol(key);
    if (hidden != KEY_NONE)
        return hidden;
    if (key.sym & SDLK_SCANCODE_MASK) /* a named key, which may have been remapped */
        return american_key((SDL_Scancode)(key.sym & ~SDLK_SCANCODE_MASK));
    bool letter_or_digit = american < KEY_LEFT && SDL_isalnum((int)american);
    if (letter_or_digit && !layout_has(american))
        return american;
    if (key.sym < KEY_LEFT)
        return (Key)key.sym;
    return letter_or_digit ? KEY_NONE : american;
}

HostEvent sdl_key_event(const SDL_KeyboardEvent *event)
{
    Uint16 held = event->keysym.mod;
    return (HostEvent){HOST_KEY,
                       .key = key_of(event->keysym),
                       .place = american_key(event->keysym.scancode),
                       .down = event->state == SDL_PRESSED,
                       .repeated = event->repeat != 0,
                       .shift = (held & KMOD_SHIFT) != 0,
                       .control = (held & KMOD_CTRL) != 0,
                       .alt = (held & (KMOD_ALT | KMOD_GUI)) != 0};
}
