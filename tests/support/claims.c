#include "claims.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ordered so that "and" is the lesser of two, and "or" the greater. */
typedef enum { NO, UNSURE, YES } Truth;
typedef enum { NO_RELATION, EQUAL, LESS, GREATER } Relation;

typedef struct {
    const char *text, *at;
    const kado_numbers *numbers;
    Claims claims;
} Reader;

static const Amount UNKNOWN = {AMOUNT_UNKNOWN};

bool claims_agree(double a, double b)
{
    return fabs(a - b) <= 1e-6 * fmax(1, fmax(fabs(a), fabs(b)));
}

Amount claims_value_of(const Claims *claims, const char *name)
{
    for (int i = claims->named_count - 1; i >= 0; i--)
        if (strcmp(claims->named[i].name, name) == 0)
            return claims->named[i].amount;
    return UNKNOWN;
}

static Amount number(double x)
{
    return (Amount){AMOUNT_NUMBER, x, 0};
}

static Amount plus(Amount a, Amount b, double sign)
{
    return a.kind == b.kind ? (Amount){a.kind, a.x + sign * b.x, a.y + sign * b.y} : UNKNOWN;
}

static Amount times(Amount a, Amount b)
{
    if (a.kind == AMOUNT_UNKNOWN || b.kind == AMOUNT_UNKNOWN)
        return UNKNOWN;
    if (a.kind == b.kind)
        return number(a.x * b.x + a.y * b.y);
    return a.kind == AMOUNT_NUMBER ? (Amount){b.kind, a.x * b.x, a.x * b.y} : times(b, a);
}

static const char *past_spaces(const char *at)
{
    return at + strspn(at, " ");
}

static bool take(Reader *r, const char *word)
{
    const char *at = past_spaces(r->at);
    if (strncmp(at, word, strlen(word)) != 0)
        return false;
    r->at = at + strlen(word);
    return true;
}

/* Reads the gap that the reader has just entered. */
static double take_gap(Reader *r)
{
    int index = -1;
    for (const char *c = r->text; c < r->at; c++)
        index += *c == '{';
    r->at = strchr(r->at, '}') + 1;
    return r->numbers->values[index];
}

/* In bytes; 0 if no name starts here. Greek letters count. */
static size_t name_length(const char *at)
{
    size_t length = 0;
    for (;;) {
        unsigned char c = (unsigned char)at[length];
        if (c == 0xCE || c == 0xCF)
            length += 2;
        else if (isalpha(c) || (length > 0 && (isdigit(c) || c == '_' || c == '\'')))
            length++;
        else
            return length;
    }
}

static bool starts_number(const char *at)
{
    return isdigit((unsigned char)*at) || (at[0] == '{' && at[1] != '?' && at[1] != '+');
}

static Amount read_sum(Reader *r);

static Amount read_brackets(Reader *r)
{
    Amount inside = read_sum(r);
    if (take(r, ",")) {
        Amount y = read_sum(r);
        bool known = inside.kind == AMOUNT_NUMBER && y.kind == AMOUNT_NUMBER;
        inside = known ? (Amount){AMOUNT_VECTOR, inside.x, y.x} : UNKNOWN;
    }
    return take(r, ")") ? inside : UNKNOWN;
}

static Amount read_atom(Reader *r)
{
    r->at = past_spaces(r->at);
    if (starts_number(r->at)) {
        if (take(r, "{"))
            return number(take_gap(r));
        char *end = NULL;
        double value = strtod(r->at, &end);
        r->at = end;
        return number(value);
    }
    if (take(r, "½"))
        return number(0.5);
    if (take(r, "("))
        return read_brackets(r);
    if (take(r, "√")) {
        Amount square = read_atom(r);
        return square.kind == AMOUNT_NUMBER ? number(sqrt(square.x)) : UNKNOWN;
    }
    if (take(r, "|")) {
        Amount inside = read_sum(r);
        return take(r, "|") && inside.kind ? number(hypot(inside.x, inside.y)) : UNKNOWN;
    }
    char name[NAME_SIZE];
    size_t length = name_length(r->at);
    snprintf(name, sizeof name, "%.*s", (int)length, r->at);
    r->at += length;
    return claims_value_of(&r->claims, name);
}

static Amount read_factor(Reader *r)
{
    if (take(r, "−"))
        return times(number(-1), read_factor(r));
    Amount atom = read_atom(r);
    if (take(r, "³"))
        return times(atom, times(atom, atom));
    return take(r, "²") ? times(atom, atom) : atom;
}

/* Goes on from a first factor. Two with nothing between them are multiplied: 2(v·n)n. */
static Amount read_product(Reader *r, Amount product)
{
    for (;;) {
        bool adjoins = *r->at == '(' || name_length(r->at) > 0 || starts_number(r->at);
        if ((adjoins && r->at > r->text && r->at[-1] != ' ') || take(r, "·")) {
            product = times(product, read_factor(r));
        } else if (take(r, "×")) {
            Amount b = read_factor(r);
            bool cross = product.kind == AMOUNT_VECTOR && b.kind == AMOUNT_VECTOR;
            product = cross ? number(product.x * b.y - product.y * b.x) : times(product, b);
        } else if (take(r, "/") || take(r, "÷")) {
            Amount b = read_factor(r);
            product = b.kind == AMOUNT_NUMBER ? times(product, number(1 / b.x)) : UNKNOWN;
        } else {
            return product;
        }
    }
}

static Amount read_sum(Reader *r)
{
    Amount sum = read_product(r, read_factor(r));
    for (;;) {
        if (take(r, "{+"))
            sum = plus(sum, read_product(r, number(take_gap(r))), 1);
        else if (take(r, "+"))
            sum = plus(sum, read_product(r, read_factor(r)), 1);
        else if (take(r, "−"))
            sum = plus(sum, read_product(r, read_factor(r)), -1);
        else
            return sum;
    }
}

/* Words before a number only label it: "left 12". */
static void skip_label(Reader *r)
{
    const char *at = past_spaces(r->at);
    while (name_length(at) > 0 && at[name_length(at)] == ' ' && strncmp(at, "and ", 4) != 0 &&
           strncmp(at, "or ", 3) != 0)
        at = past_spaces(at + name_length(at));
    if (starts_number(at))
        r->at = at;
}

static Relation read_relation(Reader *r)
{
    return take(r, "=") || take(r, "\n=") ? EQUAL
           : take(r, "<") || take(r, "≤") ? LESS
           : take(r, ">") || take(r, "≥") ? GREATER
                                          : NO_RELATION;
}

static void judge(Reader *r, bool holds)
{
    r->claims.checked++;
    r->claims.untrue += !holds;
}

/* Checks a chain's equations, and returns whether its comparisons hold. A tie is left open, since
 * rounding decides it. Without a comparison, `compares` is left alone. */
static Truth read_chain(Reader *r, bool *compares)
{
    skip_label(r);
    const char *start = past_spaces(r->at);
    Amount left = read_sum(r);
    Named named = {.amount = UNKNOWN};
    if (start + name_length(start) == r->at && *past_spaces(r->at) == '=') {
        snprintf(named.name, sizeof named.name, "%.*s", (int)name_length(start), start);
        left = UNKNOWN;
    }
    Truth truth = YES;
    for (Relation relation; (relation = read_relation(r)) != NO_RELATION;) {
        skip_label(r);
        Amount right = read_sum(r);
        bool known = left.kind != AMOUNT_UNKNOWN && left.kind == right.kind;
        if (relation == EQUAL) {
            if (known)
                judge(r, claims_agree(left.x, right.x) && claims_agree(left.y, right.y));
            left = right.kind != AMOUNT_UNKNOWN ? right : left;
            named.amount = *compares ? named.amount : left;
            continue;
        }
        Truth link = !known || claims_agree(left.x, right.x)    ? UNSURE
                     : (left.x < right.x) == (relation == LESS) ? YES
                                                                : NO;
        truth = link < truth ? link : truth;
        *compares = true;
        left = right;
    }
    if (named.name[0] && r->claims.named_count < MAX_NAMED)
        r->claims.named[r->claims.named_count++] = named;
    return truth;
}

static void read_clause(Reader *r)
{
    bool compares = false;
    Truth truth = read_chain(r, &compares);
    while (compares) {
        bool both = take(r, "and ") || take(r, "\nand "), compares_too = false;
        if (!both && !take(r, "or ") && !take(r, "\nor "))
            break;
        Truth next = read_chain(r, &compares_too);
        next = compares_too ? next : UNSURE;
        truth = (next < truth) == both ? next : truth;
    }
    if (!compares)
        return;
    const char *verdict = r->at + strspn(r->at, " \n:?");
    verdict += strncmp(verdict, "is ", 3) == 0 ? 3 : 0;
    bool said = true;
    if (strncmp(verdict, "{?", 2) == 0) {
        r->at = verdict + 1;
        said = take_gap(r) != 0;
    } else if (strncmp(verdict, "false", 5) == 0) {
        said = false;
    }
    if (truth != UNSURE)
        judge(r, said == (truth == YES));
}

Claims claims_check(const char *text, const kado_numbers *numbers)
{
    Reader r = {text, text, numbers, {0}};
    while (*r.at) {
        const char *start = r.at = past_spaces(r.at);
        read_clause(&r);
        if (r.at == start && *r.at) /* nothing that it knows: a gap, or a character of any width */
            do
                r.at += *r.at == '{' ? strcspn(r.at, "}") : 1;
            while ((*r.at & 0xC0) == 0x80);
    }
    return r.claims;
}
