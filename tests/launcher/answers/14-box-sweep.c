#include <kado/kado.h>
#include <math.h>

double box_time_of_impact(kado_aabb a, kado_vec2 move, kado_aabb b)
{
    double low[] = {b.min.x - a.max.x, b.min.y - a.max.y};
    double high[] = {b.max.x - a.min.x, b.max.y - a.min.y};
    double along[] = {move.x, move.y}, in[2], out[2];
    for (int i = 0; i < 2; i++) {
        if (along[i] == 0 && (low[i] > 0 || high[i] < 0))
            return -1;
        in[i] = along[i] == 0 ? -1e9 : (along[i] > 0 ? low[i] : high[i]) / along[i];
        out[i] = along[i] == 0 ? 1e9 : (along[i] > 0 ? high[i] : low[i]) / along[i];
    }
    double t = fmax(in[0], in[1]);
    return t < 0 || t > 1 || t > fmin(out[0], out[1]) ? -1 : t;
}
