#include "value.h"

#include <math.h>
#include <stddef.h>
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
    [KADO_IS_POLYGON] = {"kado_polygon", "polygon", ROW_SIZE, 2},
    [KADO_IS_INT] = {"int", "number", 1},
    [KADO_IS_CIRCLE_LIST] = {"kado_circle_list", "circles", 1 + 3 * KADO_MAX_ITEMS, 3},
    [KADO_IS_NUMBER_LIST] = {"kado_number_list", "numbers", 1 + KADO_MAX_ITEMS, 1},
};

/* A list is read and written as if it were a polygon. */
_Static_assert(offsetof(kado_circle_list, items) == offsetof(kado_polygon, vertices) &&
                   offsetof(kado_number_list, items) == offsetof(kado_polygon, vertices),
               "the arrays start at the same place");
_Static_assert(1 + 3 * KADO_MAX_ITEMS <= ROW_SIZE, "a row holds a list of circles");

/* A student's answer, or a damaged key, may claim any count. */
static int item_count(kado_value_type type, double claimed)
{
    int most = (VALUE_TYPES[type].count - 1) / VALUE_TYPES[type].item_size;
    return claimed > 0 ? (int)fmin(claimed, most) : 0;
}

Row value_to_row(kado_value_type type, kado_value value)
{
    Row row = {{0}};
    int item_size = VALUE_TYPES[type].item_size;
    if (item_size == 0) {
        memcpy(row.numbers, &value, (size_t)VALUE_TYPES[type].count * sizeof(double));
        return row;
    }
    row.numbers[0] = value.polygon.count;
    memcpy(row.numbers + 1, value.polygon.vertices,
           (size_t)item_count(type, value.polygon.count) * (size_t)item_size * sizeof(double));
    return row;
}

kado_value value_from_row(kado_value_type type, Row row)
{
    kado_value value = {0};
    if (VALUE_TYPES[type].item_size == 0) {
        memcpy(&value, row.numbers, (size_t)VALUE_TYPES[type].count * sizeof(double));
        return value;
    }
    value.polygon.count = item_count(type, row.numbers[0]);
    memcpy(value.polygon.vertices, row.numbers + 1, sizeof value.polygon.vertices);
    return value;
}

static kado_number_list roll_number_list(kado_dice *dice)
{
    kado_number_list list = {.count = kado_random_below(&dice->random, KADO_MAX_ITEMS + 1)};
    for (int i = 0; i < list.count; i++)
        list.items[i] = kado_roll_number(dice);
    return list;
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
    case KADO_IS_INT:
        return (kado_value){.number = trunc(kado_roll_number(dice))};
    case KADO_IS_CIRCLE_LIST:
        return (kado_value){.circles = kado_roll_circle_list(dice, KADO_MAX_ITEMS)};
    case KADO_IS_NUMBER_LIST:
        return (kado_value){.numbers = roll_number_list(dice)};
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

/* An item is a number, a vertex, or a circle, which is {center, radius}. */
static Phrase write_items(kado_value_type type, kado_value value)
{
    Row row = value_to_row(type, value);
    int size = VALUE_TYPES[type].item_size;
    Phrase text = text_print("count %d, %s", value.polygon.count,
                             type == KADO_IS_POLYGON ? "vertices" : "items");
    for (int i = 0; i < item_count(type, row.numbers[0]); i++) {
        const double *item = &row.numbers[1 + i * size];
        Phrase shown =
            size == 1 ? write_number(item[0]) : write_vector((kado_vec2){item[0], item[1]});
        if (type == KADO_IS_CIRCLE_LIST)
            shown = text_print("{%s, %s}", shown.text, write_number(item[2]).text);
        text_append(text.text, PHRASE_SIZE, " %s", shown.text);
    }
    return row.numbers[0] == 0 ? (Phrase){"count 0"} : text;
}

Phrase value_write(kado_value_type type, kado_value value)
{
    switch (type) {
    case KADO_IS_BOOL:
        return text_print("%s", value.number != 0 ? "true" : "false");
    case KADO_IS_NUMBER:
    case KADO_IS_INT:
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
    case KADO_IS_CIRCLE_LIST:
    case KADO_IS_NUMBER_LIST:
        return write_items(type, value);
    case KADO_IS_BALL:
        break;
    }
    return text_print("position %s, velocity %s, radius %s", write_vector(value.ball.position).text,
                      write_vector(value.ball.velocity).text, write_number(value.ball.radius).text);
}
