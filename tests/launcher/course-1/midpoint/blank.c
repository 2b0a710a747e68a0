/* Return the point halfway between a and b. A kado_vec2 has the members x and y. */
#include <kado/kado.h>

kado_vec2 midpoint(kado_vec2 a, kado_vec2 b)
{
    return a;
}
