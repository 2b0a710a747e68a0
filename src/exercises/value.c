#include "value.h"

#include <math.h>
#include <string.h>

/* Loose enough for a student who works in float. No number in a case is much above 100. */
#define TOLERANCE 1e-4

const ValueType VALUE_TYPES[VALUE_TYPE_COUNT] = {
    [KADO_IS_BOOL] = {"bool", "number", 1},
    [KADO_IS_NUMBER] = {"double", "number", 1},
    [KADO_IS_VECTOR] = {"kado_vec2", "vector", 2},
    [KADO_IS_CIRCLE] = {"kado_circle", "circle", 3},
    [KADO_IS_BOX] = {"kado_aabb", "box", 4},
    [KADO_IS_BALL] = {"kado_ball", "ball", 5},
    [KADO_IS_POLYGON] = {"kado_polygon", "polygon", ROW_SIZE},
};

/* A student's answer, or a damaged key, may claim any count. */
static int vertex_count(double claimed)
{
    return claimed > 0 ? (int)fmin(claimed, KADO_MAX_VERTICES) : 0;
}

Row value_to_row(kado_value_type type, kado_value value)
{
    Row row = {{0}};
    if (type != KADO_IS_POLYGON) {
        memcpy(row.numbers, &value, (size_t)VALUE_TYPES[type].count * sizeof(double));
        return row;
    }
    row.numbers[0] = value.polygon.count;
    memcpy(row.numbers + 1, value.polygon.vertices,
           (size_t)vertex_count(value.polygon.count) * sizeof(kado_vec2));
    return row;
}

kado_value value_from_row(kado_value_type type, Row row)
{
    kado_value value = {0};
    if (type != KADO_IS_POLYGON) {
        memcpy(&value, row.numbers, (size_t)VALUE_TYPES[type].count * sizeof(double));
        return value;
    }
    value.polygon.count = vertex_count(row.numbers[0]);
    memcpy(value.polygon.vertices, row.numbers + 1, sizeof value.polygon.vertices);
    return value;
}

kado_value value_roll(kado_value_type type, kado_dice *dice)
{
    switch (type) {
    case KADO_IS_BOOL:
        return (kado_value){.number = kado_random_below(&dice->random, 2)};
    case KADO_IS_NUMBER:
        return (kado_value){.number = kado_roll_number(dice)};
    case KADO_IS_VECTOR:
        return (kado_value){.vector = kado_roll_vector(dice)};
    case KADO_IS_CIRCLE:
        return (kado_value){.circle = kado_roll_circle(dice)};
    case KADO_IS_BOX:
        return (kado_value){.box = kado_roll_box(dice)};
    case KADO_IS_POLYGON:
        return (kado_value){.polygon = kado_roll_polygon(dice)};
    case KADO_IS_BALL:
        break;
    }
    return (kado_value){.ball = kado_roll_ball(dice)};
}

double value_gap(kado_value_type type, kado_value a, kado_value b)
{
    Row first = value_to_row(type, a), second = value_to_row(type, b);
    double gap = 0;
    for (int i = 0; i < VALUE_TYPES[type].count; i++) {
        if (!isnan(first.numbers[i]) != !isnan(second.numbers[i]))
            return INFINITY;
        gap = fmax(gap, fabs(first.numbers[i] - second.numbers[i])); /* fmax passes over a NaN */
    }
    return gap;
}

bool values_agree(kado_value_type type, kado_value a, kado_value b)
{
    return value_gap(type, a, b) <= TOLERANCE;
}

static Phrase write_number(double number)
{
    return isnan(number) ? (Phrase){"NaN"} : text_print("%.7g", fabs(number) < 1e-9 ? 0 : number);
}

static Phrase write_vector(kado_vec2 v)
{
    return text_print("(%s, %s)", write_number(v.x).text, write_number(v.y).text);
}

static Phrase write_polygon(kado_polygon polygon)
{
    Phrase text = text_print("count %d, vertices", polygon.count);
    for (int i = 0; i < vertex_count(polygon.count); i++)
        text_append(text.text, PHRASE_SIZE, " %s", write_vector(polygon.vertices[i]).text);
    return text;
}

Phrase value_write(kado_value_type type, kado_value value)
{
    switch (type) {
    case KADO_IS_BOOL:
        return text_print("%s", value.number != 0 ? "true" : "false");
    case KADO_IS_NUMBER:
        return write_number(value.number);
    case KADO_IS_VECTOR:
        return write_vector(value.vector);
    case KADO_IS_CIRCLE:
        return text_print("center %s, radius %s", write_vector(value.circle.center).text,
                          write_number(value.circle.radius).text);
    case KADO_IS_BOX:
        return text_print("min %s, max %s", write_vector(value.box.min).text,
                          write_vector(value.box.max).text);
    case KADO_IS_POLYGON:
        return write_polygon(value.polygon);
    case KADO_IS_BALL:
        break;
    }
    return text_print("position %s, velocity %s, radius %s", write_vector(value.ball.position).text,
                      write_vector(value.ball.velocity).text, write_number(value.ball.radius).text);
}
