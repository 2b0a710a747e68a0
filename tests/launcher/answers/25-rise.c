#include <kado/kado.h>
#include <math.h>

double rise(double speed, double gravity)
{
    return speed * speed / (2 * gravity);
}
