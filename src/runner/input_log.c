#include "input_log.h"

#include <stdlib.h>
#include <string.h>

const char *change_name(ChangeKind kind)
{
    static const char *const names[] = {
        [CHANGE_SET] = "set",         [CHANGE_AUTOPLAY] = "autoplay",
        [CHANGE_POINTER] = "pointer", [CHANGE_POINTER_OFF] = "pointer",
        [CHANGE_ARROWS] = "arrows",   [CHANGE_STICK] = "stick",
        [CHANGE_KEY_DOWN] = "key",    [CHANGE_KEY_UP] = "key",
        [CHANGE_PRESS] = "press",     [CHANGE_RELEASE] = "release"};
    return names[kind];
}

const char *key_name(kado_key key)
{
    // clang-format off
    static const char *const names[KADO_KEY_RIGHT_BUTTON + 1] = {
        "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
        "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "left", "right", "up", "down", "space", "enter", "shift", "right-button"};
    // clang-format on
    return names[key];
}

bool input_log_add(InputLog *inputs, Change change)
{
    if (inputs->count >= INPUT_LOG_LIMIT)
        return false;
    if (inputs->count == inputs->capacity) {
        int capacity = inputs->capacity > 0 ? 2 * inputs->capacity : 256;
        Change *grown = realloc(inputs->changes, (size_t)capacity * sizeof(Change));
        if (!grown)
            return false;
        inputs->changes = grown;
        inputs->capacity = capacity;
    }
    inputs->changes[inputs->count++] = change;
    return true;
}

void input_log_forget(InputLog *inputs, int count)
{
    if (count == 0)
        return;
    inputs->count -= count;
    inputs->forgotten += count;
    memmove(inputs->changes, inputs->changes + count, (size_t)inputs->count * sizeof(Change));
}

void input_log_free(InputLog *inputs)
{
    free(inputs->changes);
    *inputs = (InputLog){0};
}
