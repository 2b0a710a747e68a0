#include "assembly.h"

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

/* Some systems put an underscore before every name. */
bool assembly_defines(const char *assembly, const char *name)
{
    return strstr(assembly, text_print("\n%s:", name).text) ||
           strstr(assembly, text_print("\n_%s:", name).text);
}

Phrase assembly_find_core_call(const char *assembly, const kado_exercise *exercise)
{
    static const char PREFIX[] = "kado_";
    for (const char *at = assembly; *at;) {
        size_t length = c_name_length(at);
        const char *start = at + (*at == '_');
        at += *at == '"' ? strcspn(at, "\n") : length > 0 ? length : 1;
        if (length == 0 || strncmp(start, PREFIX, strlen(PREFIX)) != 0)
            continue;
        /* An inline function is defined where it is used, as the student's own functions are. */
        Phrase name = text_print("%.*s", (int)(at - start), start);
        bool is_variable = *at == '.';
        if (lists(exercise->barred, name.text) ||
            (!is_variable && !lists(HELPERS, name.text) && !lists(exercise->allowed, name.text) &&
             !assembly_defines(assembly, name.text)))
            return name;
    }
    return (Phrase){""};
}

void assembly_hide_names(char *assembly)
{
    for (char *line = assembly; (line = strstr(line, "\n\t.globl"));) {
        line++;
        memset(line, ' ', strcspn(line, "\n"));
    }
}
