#include <kado/kado.h>
#include <math.h>

double jump_speed(double height, double gravity)
{
    return sqrt(2 * gravity * height);
}
