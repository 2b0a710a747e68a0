#include <kado/kado.h>
#include <math.h>

double bounce_off_paddle(double v, double u)
{
    if (v >= u)
        return v;
    return 2 * u - v;
}
