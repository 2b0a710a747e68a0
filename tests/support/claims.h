/* Reads an explanation's English as a student would, and checks its arithmetic.
 *
 * It knows numbers, (x, y) vectors, + − · × / ² √ ½ |…|, chains of = < > ≤ ≥, "and" and "or". A
 * comparison must hold, unless a {?} follows and says that it does not. "name = value" gives the
 * name that value for the rest of the text. Whatever holds an unknown name is passed over. */
#ifndef TESTS_CLAIMS_H
#define TESTS_CLAIMS_H

#include <kado/report.h>

enum { MAX_NAMED = 16, NAME_SIZE = 24 };

typedef enum { AMOUNT_UNKNOWN, AMOUNT_NUMBER, AMOUNT_VECTOR } AmountKind;

typedef struct {
    AmountKind kind;
    double x, y;
} Amount;

typedef struct {
    char name[NAME_SIZE];
    Amount amount;
} Named;

typedef struct {
    int checked, untrue; /* equations and comparisons */
    int named_count;
    Named named[MAX_NAMED];
} Claims;

Claims claims_check(const char *text, const kado_numbers *numbers);
/* The last value that the text gave the name. */
Amount claims_value_of(const Claims *claims, const char *name);
/* Equal but for rounding. */
bool claims_agree(double a, double b);

#endif
