/* Comparing and printing inputs and answers. */
#include "exercise.h"

#include <math.h>

/* Loose enough for a student who works in float. No number in a case is much above 100. */
#define TOLERANCE 1e-4

int value_count(Type type)
{
    static const int counts[] = {[AS_FLAG] = 1,   [AS_NUMBER] = 1, [AS_VECTOR] = 2,
                                 [AS_CIRCLE] = 3, [AS_BOX] = 4,    [AS_BALL] = 5};
    return counts[type];
}

double value_gap(Type type, Value a, Value b)
{
    double gap = 0;
    for (int i = 0; i < value_count(type); i++) {
        if (!isnan(a.numbers[i]) != !isnan(b.numbers[i]))
            return INFINITY;
        gap = fmax(gap, fabs(a.numbers[i] - b.numbers[i])); /* fmax passes over a NaN */
    }
    return gap;
}

bool values_agree(Type type, Value a, Value b)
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

Phrase value_write(Type type, Value value)
{
    switch (type) {
    case AS_FLAG:
        return text_print("%s", value.number != 0 ? "true" : "false");
    case AS_NUMBER:
        return write_number(value.number);
    case AS_VECTOR:
        return write_vector(value.vector);
    case AS_CIRCLE:
        return text_print("center %s, radius %s", write_vector(value.circle.center).text,
                          write_number(value.circle.radius).text);
    case AS_BOX:
        return text_print("min %s, max %s", write_vector(value.box.min).text,
                          write_vector(value.box.max).text);
    case AS_BALL:
        break;
    }
    return text_print("position %s, velocity %s, radius %s", write_vector(value.ball.position).text,
                      write_vector(value.ball.velocity).text, write_number(value.ball.radius).text);
}
