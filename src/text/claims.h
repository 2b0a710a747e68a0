/* Reads a text as a student would, in either language, and checks its arithmetic.
 *
 * It knows numbers, (x, y) vectors, + − · × / ² ³ √ ½ |…|, chains of = ≈ < > ≤ ≥, "and" and "or". A
 * comparison must hold, unless "false" follows it. "name = value" gives the name that value for the
 * rest of the text. A calculation that holds an unknown name is skipped. */
#ifndef KADO_CLAIMS_H
#define KADO_CLAIMS_H

#include <stdbool.h>

enum { MAX_NAMED = 16, NAME_SIZE = 24, MAX_INEXACT = 16 };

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
    int checked; /* equations and comparisons */
    int untrue;  /* those that are wrong by more than a millionth; ≈ need only be near */
    int far;     /* those that are wrong by more than the rounding of the result explains */
    int tied;    /* comparisons that are wrong, but by no more than a millionth */
    int inexact_count;
    int inexact[MAX_INEXACT]; /* the place in the text of each = that is not exactly true */
    int named_count;
    Named named[MAX_NAMED];
} Claims;

Claims claims_check(const char *text);
/* The last value that the text gave the name. */
Amount claims_value_of(const Claims *claims, const char *name);
/* Equal to within a millionth. */
bool claims_agree(double a, double b);

#endif
