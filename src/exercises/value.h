/* The inputs and answers of exercises: what each type is, and how to compare and print one. */
#ifndef KADO_VALUE_H
#define KADO_VALUE_H

#include "text.h"

#include <kado/exercise.h>

enum { VALUE_TYPE_COUNT = KADO_IS_NUMBER_LIST + 1, ROW_SIZE = 1 + 2 * KADO_MAX_VERTICES };

typedef struct {
    const char *in_c;   /* "kado_vec2" */
    const char *member; /* of kado_value: "vector" */
    int count;          /* of its numbers */
    int item_size;      /* in numbers, if it is a count and an array; otherwise 0 */
} ValueType;

extern const ValueType VALUE_TYPES[VALUE_TYPE_COUNT];

/* A value as plain numbers, so that one piece of code can compare or store any of them. A polygon
 * or a list is its count and then its items. */
typedef struct {
    double numbers[ROW_SIZE];
} Row;

Row value_to_row(kado_value_type type, kado_value value);
kado_value value_from_row(kado_value_type type, Row row);

kado_value value_roll(kado_value_type type, kado_dice *dice);
/* The largest gap between their numbers; infinite if only one of a pair is a number. */
double value_gap(kado_value_type type, kado_value a, kado_value b);
/* Equal but for rounding. */
bool values_agree(kado_value_type type, kado_value a, kado_value b);
/* With the names that its members have in C: "center (1, 2), radius 3". */
Phrase value_write(kado_value_type type, kado_value value);

#endif
