/* The browser's events as ours. events.js hands each over as it comes. */
#include "web_host.h"

#include <string.h>

/* Tab and F11 are missing, since they are the browser's. */
static const struct {
    const char *name;
    Key key;
} NAMED_KEYS[] = {
    {"Enter", KEY_ENTER},
    {"NumpadEnter", KEY_ENTER},
    {"Escape", KEY_ESCAPE},
    {"Space", KEY_SPACE},
    {"ArrowLeft", KEY_LEFT},
    {"ArrowRight", KEY_RIGHT},
    {"ArrowUp", KEY_UP},
    {"ArrowDown", KEY_DOWN},
    {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN},
    {"Home", KEY_HOME},
    {"End", KEY_END},
    {"F1", KEY_F1},
    {"F2", KEY_F2},
    {"F3", KEY_F3},
    {"RightButton", KEY_RIGHT_BUTTON},
    {"Shift", KEY_SHIFT},
    {"ShiftLeft", KEY_SHIFT},
    {"ShiftRight", KEY_SHIFT},
    {"Comma", ','},
    {"Period", '.'},
    {"Minus", '-'},
    {"Equal", '='},
};

static HostEvent queue[256];
static int first, count;

static void add(HostEvent event)
{
    HostEvent *last = &queue[(first + count + COUNT_OF(queue) - 1) % COUNT_OF(queue)];
    if (count > 0 && event.kind == HOST_POINTER && last->kind == HOST_POINTER)
        *last = event;
    else if (count < COUNT_OF(queue))
        queue[(first + count++) % COUNT_OF(queue)] = event;
}

bool host_next_event(HostEvent *event)
{
    if (count == 0)
        return false;
    *event = queue[first];
    first = (first + 1) % COUNT_OF(queue);
    count--;
    return true;
}

/* A browser tells of one unasked. */
void host_use_gamepads(void)
{
}

/* From a KeyboardEvent's `key` ("a", "ArrowUp") or its `code` ("KeyA", "Digit1"). */
static Key key_named(const char *name)
{
    name += strncmp(name, "Key", 3) == 0 ? 3 : strncmp(name, "Digit", 5) == 0 ? 5 : 0;
    if (strlen(name) == 1)
        return (Key)text_fold_character((uint8_t)name[0]);
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (strcmp(name, NAMED_KEYS[i].name) == 0)
            return NAMED_KEYS[i].key;
    return KEY_NONE;
}

/* Returns whether it is a key that we know. */
FOR_JS(bool, web_key, const char *name, const char *code, bool down, bool repeated, bool shift)
{
    Key key = key_named(name), place = key_named(code);
    /* A Russian layout has no Latin letters, and a French one has its digits behind Shift. */
    if (key == KEY_NONE || (place >= '1' && place <= '9' && key != '-' && !shift))
        key = place;
    if (key != KEY_NONE)
        add((HostEvent){HOST_KEY, key, place, down, repeated, shift});
    return key != KEY_NONE;
}

FOR_JS(void, web_pad_button, const char *name, bool down)
{
    add((HostEvent){HOST_PAD_BUTTON, key_named(name), .down = down});
}

FOR_JS(void, web_pad_stick, double x, double y)
{
    add((HostEvent){HOST_PAD_STICK, .point = {x, y}});
}

FOR_JS(void, web_pointer, double x, double y)
{
    add((HostEvent){HOST_POINTER, .point = {x, y}});
}

FOR_JS(void, web_button, double x, double y, bool down, bool finger)
{
    add((HostEvent){HOST_BUTTON, .down = down, .point = {x, y}, .finger = finger});
}

FOR_JS(void, web_wheel, int notches)
{
    add((HostEvent){HOST_WHEEL, .point = {0, notches}});
}

FOR_JS(void, web_exposed, void)
{
    add((HostEvent){.kind = HOST_EXPOSED});
}

FOR_JS(void, web_focus_lost, void)
{
    add((HostEvent){.kind = HOST_FOCUS_LOST});
}
