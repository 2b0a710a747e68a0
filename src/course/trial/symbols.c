#include "symbols.h"

#include "c_text.h"

#include <string.h>

/* Those of vec2.h and shapes.h, but for the test of two boxes; those that only describe a ball or a
 * polygon; and what staging.c adds. */
static const char HELPERS[] =
    "kado_add kado_sub kado_scale kado_add_scaled kado_dot kado_cross kado_perpendicular "
    "kado_length_squared kado_clamp kado_length kado_distance kado_normalize kado_direction "
    "kado_aabb_at kado_aabb_around kado_aabb_moved kado_aabb_grown kado_aabb_center kado_aabb_size "
    "kado_circle_bounds kado_aabb_corner kado_aabb_face kado_aabb_wall kado_nearest_point "
    "kado_region_of kado_wall_distance kado_point_in_aabb kado_point_in_circle kado_ball_circle "
    "kado_aabb_polygon kado_polygon_bounds kado_polygon_normal kado_enrol";

static bool lists(const char *list, const char *name)
{
    return list && c_find(list, name) > 0;
}

/* `kind` is nm's letter for it, which is a capital for a public name. */
static void take(Symbols *symbols, const char *name, char kind, const kado_exercise *exercise)
{
    bool is_own = strchr("TtDdBbRrSs", kind), is_used = strchr("Uwv", kind);
    bool is_variable = strchr(name, '.'); /* a static one inside a function */
    symbols->has_function |= is_own && strcmp(name, exercise->function) == 0;
    symbols->has_public |= !is_used && !strchr("tdbrsanN", kind);
    if (symbols->core_call.text[0] || !text_starts_with(name, "kado_"))
        return;
    /* An inline function is defined where it is used, as the student's own functions are. */
    if ((!is_variable && lists(exercise->barred, name)) ||
        (!is_own && !lists(HELPERS, name) && !lists(exercise->allowed, name)))
        symbols->core_call = text_print("%s", name);
}

Symbols symbols_read(const char *listing, const char *object, const kado_exercise *exercise)
{
    Symbols symbols = {.has_function = false};
    Phrase start = text_print("%s: ", object);
    for (const char *at = listing; (at = strstr(at, start.text));) {
        at += strlen(start.text);
        at += *at == '_'; /* some systems put one before every name */
        int length = (int)strcspn(at, " \n");
        if (at[length] == ' ' && at[length + 1])
            take(&symbols, text_print("%.*s", length, at).text, at[length + 1], exercise);
    }
    return symbols;
}

void symbols_hide(char *assembly)
{
    for (char *line = assembly; (line = strstr(line, "\n\t.globl"));) {
        size_t length = strcspn(++line, "\n");
        memset(line, ' ', length);
        line += length;
        /* For Windows, the next line gives a function's class: 2 is public, and 3 is static. */
        char *storage = text_starts_with(line, "\n\t.def") ? strstr(line, ".scl\t2") : NULL;
        if (storage)
            storage[strlen(".scl\t")] = '3';
    }
}
