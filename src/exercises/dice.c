/* Making up the numbers and shapes of a case. */
#include "text.h"

#include <kado/exercise.h>

double kado_roll_number(kado_dice *dice)
{
    int steps = dice->reach * dice->parts;
    return (double)(kado_random_below(&dice->random, 2 * steps + 1) - steps) / dice->parts;
}

double kado_roll_length(kado_dice *dice)
{
    int longest = dice->reach / 2 + 1;
    return (double)(1 + kado_random_below(&dice->random, longest * dice->parts)) / dice->parts;
}

kado_vec2 kado_roll_vector(kado_dice *dice)
{
    double x = kado_roll_number(dice);
    return (kado_vec2){x, kado_roll_number(dice)};
}

kado_vec2 kado_roll_normal(kado_dice *dice)
{
    static const kado_vec2 normals[] = {{0, -1},     {0, 1},      {1, 0},       {-1, 0},
                                        {0.6, -0.8}, {-0.8, 0.6}, {-0.6, -0.8}, {0.28, 0.96}};
    return normals[kado_random_below(&dice->random, COUNT_OF(normals))];
}

double kado_roll_dt(kado_dice *dice)
{
    static const double steps[] = {1, 2, 0.5, 0.25};
    return steps[kado_random_below(&dice->random, COUNT_OF(steps))];
}

kado_circle kado_roll_circle(kado_dice *dice)
{
    kado_vec2 center = kado_roll_vector(dice);
    return (kado_circle){center, kado_roll_length(dice)};
}

kado_aabb kado_roll_box(kado_dice *dice)
{
    kado_circle middle = kado_roll_circle(dice);
    kado_vec2 half = {middle.radius, kado_roll_length(dice)};
    return kado_aabb_around(middle.center, kado_scale(half, 2));
}

kado_ball kado_roll_ball(kado_dice *dice)
{
    kado_circle circle = kado_roll_circle(dice);
    return (kado_ball){circle.center, kado_roll_vector(dice), circle.radius};
}

kado_polygon kado_roll_polygon(kado_dice *dice)
{
    static const kado_polygon shapes[] = {
        {3, {{-1, -1}, {1, -1}, {-1, 1}}},
        {3, {{0, -1}, {-1, 1}, {1, 1}}},
        {4, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
        {5, {{0, -1}, {-1, 0}, {-1, 1}, {1, 1}, {1, 0}}},
        {6, {{-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}}},
    };
    kado_polygon polygon = shapes[kado_random_below(&dice->random, COUNT_OF(shapes))];
    kado_circle place = kado_roll_circle(dice);
    for (int i = 0; i < polygon.count; i++)
        polygon.vertices[i] = kado_add_scaled(place.center, polygon.vertices[i], place.radius);
    return polygon;
}

kado_circle_list kado_roll_circle_list(kado_dice *dice, int most)
{
    int limit = (int)kado_clamp(most, 0, KADO_MAX_ITEMS);
    kado_circle_list list = {.count = kado_random_below(&dice->random, limit + 1)};
    for (int i = 0; i < list.count; i++)
        list.items[i] = kado_roll_circle(dice);
    return list;
}
