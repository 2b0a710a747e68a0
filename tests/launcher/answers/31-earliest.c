#include <kado/exercise.h>
#include <math.h>

int earliest(kado_number_list times)
{
    int best = -1;
    for (int i = 0; i < times.count; i++) {
        double t = times.items[i];
        if (t >= 0 && (best < 0 || t < times.items[best]))
            best = i;
    }
    return best;
}
