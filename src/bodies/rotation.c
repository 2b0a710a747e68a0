#include <kado/rotation.h>

#include <math.h>

/* Taylor's series, of which this many terms give every bit up to 45°. */
enum { TERMS = 8 };

kado_vec2 kado_rotation(double degrees)
{
    /* Take out whole quarter turns, which needs no rounding. */
    double within_a_turn = fabs(degrees) < 360 ? degrees : fmod(degrees, 360);
    if (isnan(within_a_turn))
        return (kado_vec2){NAN, NAN};
    int quarters = (int)(within_a_turn / 90 + 4.5) - 4;
    double x = (within_a_turn - 90 * quarters) * (KADO_PI / 180);

    /* cos x = 1 − x²/(1·2)·(1 − x²/(3·4)·(...)), and sin x ÷ x likewise with 2·3, 4·5, ... */
    double cosine = 1, sine = 1;
    for (int n = 2 * TERMS; n > 0; n -= 2) {
        cosine = 1 - x * x / ((n - 1) * n) * cosine;
        sine = 1 - x * x / (n * (n + 1)) * sine;
    }
    static const kado_vec2 quarter_turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return kado_rotate((kado_vec2){cosine, sine * x}, quarter_turns[(quarters + 4) % 4]);
}

kado_polygon kado_polygon_placed(const kado_polygon *polygon, kado_vec2 position,
                                 kado_vec2 rotation)
{
    kado_polygon placed = {.count = polygon->count};
    for (int i = 0; i < polygon->count; i++)
        placed.vertices[i] = kado_add(position, kado_rotate(polygon->vertices[i], rotation));
    return placed;
}
