#include "input_log.h"

#include <stdlib.h>
#include <string.h>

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
