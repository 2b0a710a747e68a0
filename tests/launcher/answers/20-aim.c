#include <kado/kado.h>
#include <math.h>

kado_vec2 aim(double degrees, double speed)
{
    double radians = degrees * KADO_PI / 180;
    return (kado_vec2){speed * cos(radians), speed * sin(radians)};
}
