#include "claims.h"

#include "text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXACT 1e-12 /* as a share: what the reader's own arithmetic may lose */
#define NEAR 0.002  /* as a share: how far apart the two sides of ≈ may be */

/* Ordered so that "and" is the lesser of two, and "or" the greater. */
typedef enum { NO, UNSURE, YES } Truth;
typedef enum { EQUAL, ABOUT, LESS, AT_MOST, GREATER, AT_LEAST, NO_RELATION } Relation;

typedef struct {
    Truth as_written;
    Truth beyond_doubt; /* UNSURE if the two sides are all but equal */
} Verdict;

typedef struct {
    const char *text, *at;
    double last_place; /* of the latest number: 0.01 after 12.34, and 0.1 at most */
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
    if (!text_starts_with(at, word))
        return false;
    r->at = at + strlen(word);
    return true;
}

/* In bytes; 0 if no name starts here. Greek letters, kana and kanji count. */
static size_t name_length(const char *at)
{
    size_t length = 0;
    for (;;) {
        unsigned char c = (unsigned char)at[length];
        if ((c == 0xCE || c == 0xCF) && at[length + 1])
            length += 2;
        else if ((c == 0xE3 && (unsigned char)at[length + 1] > 0x80) || (c >= 0xE4 && c <= 0xE9))
            length += strlen(at + length) >= 3 ? 3 : 1;
        else if (isalpha(c) || (length > 0 && (isdigit(c) || c == '_' || c == '\'')))
            length++;
        else
            return length;
    }
}

static bool starts_number(const char *at)
{
    return isdigit((unsigned char)*at);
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
        char *end = NULL;
        double value = strtod(r->at, &end);
        const char *point = memchr(r->at, '.', (size_t)(end - r->at));
        r->last_place = point ? pow(10, (double)(point + 1 - end)) : 0.1;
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
        if (take(r, "+"))
            sum = plus(sum, read_product(r, read_factor(r)), 1);
        else if (take(r, "−"))
            sum = plus(sum, read_product(r, read_factor(r)), -1);
        else
            return sum;
    }
}

static bool take_and(Reader *r)
{
    return take(r, "and ") || take(r, "\nand ") || take(r, "かつ ") || take(r, "\nかつ ");
}

static bool take_or(Reader *r)
{
    return take(r, "or ") || take(r, "\nor ") || take(r, "または ") || take(r, "\nまたは ");
}

/* Words before a number only label it: "left 12". */
static void skip_label(Reader *r)
{
    const char *at = past_spaces(r->at);
    while (name_length(at) > 0 && at[name_length(at)] == ' ')
        at = past_spaces(at + name_length(at));
    if (starts_number(at + (text_starts_with(at, "−") ? strlen("−") : 0)))
        r->at = at;
}

/* It may begin the next line. */
static Relation read_relation(Reader *r)
{
    static const char *const signs[] = {"=", "≈", "<", "≤", ">", "≥"};
    const char *at = r->at + strspn(r->at, " \n");
    for (int i = EQUAL; i < NO_RELATION; i++)
        if (text_starts_with(at, signs[i])) {
            r->at = at + strlen(signs[i]);
            return (Relation)i;
        }
    return NO_RELATION;
}

static void judge_equation(Reader *r, Relation relation, const char *sign, Amount a, Amount b)
{
    Claims *claims = &r->claims;
    double error = fmax(fabs(a.x - b.x), fabs(a.y - b.y)), size = hypot(b.x, b.y);
    bool near = error <= fmax(NEAR * size, 1.001 * r->last_place);
    claims->checked++;
    claims->far += !near;
    claims->untrue +=
        relation == ABOUT ? !near : !claims_agree(a.x, b.x) || !claims_agree(a.y, b.y);
    if (relation == EQUAL && !(error <= EXACT * fmax(1, size)) &&
        claims->inexact_count < MAX_INEXACT)
        claims->inexact[claims->inexact_count++] = (int)(sign - r->text);
}

static Verdict compare(Relation relation, Amount a, Amount b)
{
    if (a.kind != AMOUNT_NUMBER || b.kind != AMOUNT_NUMBER)
        return (Verdict){UNSURE, UNSURE};
    bool holds = fabs(a.x - b.x) <= EXACT * fmax(1, fabs(b.x))
                     ? relation == AT_MOST || relation == AT_LEAST
                     : (a.x < b.x) == (relation == LESS || relation == AT_MOST);
    Truth truth = holds ? YES : NO;
    return (Verdict){truth, claims_agree(a.x, b.x) ? UNSURE : truth};
}

/* "and" if both are needed, and else "or". */
static Verdict join(Verdict a, Verdict b, bool both)
{
    return (Verdict){(a.as_written < b.as_written) == both ? a.as_written : b.as_written,
                     (a.beyond_doubt < b.beyond_doubt) == both ? a.beyond_doubt : b.beyond_doubt};
}

/* Checks a chain's equations, and returns whether its comparisons hold. Without a comparison,
 * `compares` is left alone. */
static Verdict read_chain(Reader *r, bool *compares)
{
    skip_label(r);
    const char *start = past_spaces(r->at);
    Amount left = read_sum(r);
    Named named = {.amount = UNKNOWN};
    if (start + name_length(start) == r->at && *past_spaces(r->at) == '=') {
        snprintf(named.name, sizeof named.name, "%.*s", (int)name_length(start), start);
        left = UNKNOWN;
    }
    Verdict verdict = {YES, YES};
    for (Relation relation; (relation = read_relation(r)) != NO_RELATION;) {
        const char *sign = r->at - 1;
        skip_label(r);
        Amount right = read_sum(r);
        if (relation == EQUAL || relation == ABOUT) {
            if (left.kind != AMOUNT_UNKNOWN && left.kind == right.kind)
                judge_equation(r, relation, sign, left, right);
            left = right.kind != AMOUNT_UNKNOWN ? right : left;
            named.amount = *compares ? named.amount : left;
        } else {
            verdict = join(verdict, compare(relation, left, right), true);
            *compares = true;
            left = right;
        }
    }
    if (named.name[0] && r->claims.named_count < MAX_NAMED)
        r->claims.named[r->claims.named_count++] = named;
    return verdict;
}

/* What the text says of the comparison that has just been read. */
static Truth read_answer(Reader *r)
{
    r->at += strspn(r->at, " \n:?");
    if (!take(r, "is ") && !take(r, "was "))
        take(r, "は");
    if (take(r, "false") || take(r, "偽"))
        return NO;
    if (!take(r, "true"))
        take(r, "真");
    return YES;
}

static void read_clause(Reader *r)
{
    bool compares = false;
    Verdict verdict = read_chain(r, &compares);
    if (!compares)
        return;
    for (bool both; (both = take_and(r)) || take_or(r);) {
        bool compares_too = false;
        Verdict next = read_chain(r, &compares_too);
        verdict = join(verdict, compares_too ? next : (Verdict){UNSURE, UNSURE}, both);
    }
    Truth said = read_answer(r);
    if (verdict.as_written == UNSURE)
        return;
    bool wrong = verdict.as_written != said, tie = verdict.beyond_doubt == UNSURE;
    r->claims.checked++;
    r->claims.tied += wrong && tie;
    r->claims.untrue += wrong && !tie;
    r->claims.far += wrong && !tie;
}

Claims claims_check(const char *text)
{
    Reader r = {.text = text, .at = text};
    while (*r.at) {
        const char *start = r.at = past_spaces(r.at);
        read_clause(&r);
        if (r.at == start && *r.at) /* a character that it does not know, of any width */
            text_next(&r.at);
    }
    return r.claims;
}
