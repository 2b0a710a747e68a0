#include <kado/kado.h>
#include <math.h>

int cell_of(kado_vec2 point, double size, int columns)
{
    int column = (int)(point.x / size), row = (int)(point.y / size);
    return row * columns + column;
}
