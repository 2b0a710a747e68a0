#include "script.h"

#include <stdlib.h>
#include <string.h>

bool script_add(Script *script, Change change)
{
    if (script->count >= SCRIPT_LIMIT)
        return false;
    if (script->count == script->capacity) {
        int capacity = script->capacity > 0 ? 2 * script->capacity : 256;
        Change *grown = realloc(script->changes, (size_t)capacity * sizeof(Change));
        if (!grown)
            return false;
        script->changes = grown;
        script->capacity = capacity;
    }
    script->changes[script->count++] = change;
    return true;
}

void script_forget(Script *script, int count)
{
    if (count == 0)
        return;
    script->count -= count;
    script->forgotten += count;
    memmove(script->changes, script->changes + count, (size_t)script->count * sizeof(Change));
}

void script_free(Script *script)
{
    free(script->changes);
    *script = (Script){0};
}
