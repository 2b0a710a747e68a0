/* Filling a text's gaps with numbers, so that what is shown can be checked by hand. */
#include "claims.h"
#include "number.h"

#include <math.h>
#include <string.h>

enum { MOST_EXTRA = 6 /* decimals */ };

typedef struct {
    const char *open, *close; /* its braces */
    double number;
    int decimals, extra; /* those that it asks for, and those that the arithmetic needs too */
} Gap;

typedef struct {
    const char *text;
    Language language;
    bool every_digit;
    int count;
    Gap gaps[KADO_MAX_NUMBERS];
} Form;

static int decimals_asked(const char *inside, double number)
{
    if (*inside == 'g')
        return fabs(number - round(number)) < 0.05 ? 0 : 1;
    const char *point = inside + (*inside == '+');
    return *point == '.' ? point[1] - '0' : 2;
}

static Form form_of(const char *text, const kado_numbers *numbers, Language language)
{
    Form form = {.text = text, .language = language};
    for (; form.count < KADO_MAX_NUMBERS; form.count++) {
        const char *open = strchr(text, '{'), *close = open ? strchr(open, '}') : NULL;
        if (!close)
            break;
        double number = numbers->values[form.count];
        form.gaps[form.count] = (Gap){open, close, number, decimals_asked(open + 1, number), 0};
        text = close + 1;
    }
    return form;
}

static double rounded(double number, int decimals)
{
    double scale = pow(10, decimals);
    return round(number * scale) / scale;
}

/* Without its sign. Extra decimals that would only be zeros are left out. */
static Phrase digits_of(const Form *form, Gap gap)
{
    double size = fabs(gap.number);
    if (form->every_digit)
        return text_print("%.17g", size);
    if (size >= 1e9)
        return text_print("%.*g", 3 + gap.extra, size);
    int decimals = gap.decimals + gap.extra;
    while (decimals > gap.decimals && rounded(size, decimals) == rounded(size, decimals - 1))
        decimals--;
    return number_shown(size, decimals);
}

static bool follows(const Form *form, Gap gap, const char *sign)
{
    size_t length = strlen(sign);
    return (size_t)(gap.open - form->text) >= length &&
           strncmp(gap.open - length, sign, length) == 0;
}

/* −3² is not (−3)², and 5 − −3 is hard to read. */
static bool needs_brackets(const Form *form, Gap gap)
{
    return text_starts_with(gap.close + 1, "²") || text_starts_with(gap.close + 1, "³") ||
           follows(form, gap, "− ") || follows(form, gap, "+ ") || follows(form, gap, "·") ||
           follows(form, gap, "−");
}

static Phrase fill_gap(const Form *form, Gap gap)
{
    static const kado_text truth[] = {{"false", "偽"}, {"true", "真"}};
    if (gap.open[1] == '?')
        return text_print("%s", text_in(truth[gap.number != 0], form->language));
    Phrase digits = digits_of(form, gap);
    if (gap.open[1] == '+')
        return text_print("%s %s", gap.number < 0 ? "−" : "+", digits.text);
    if (!(gap.number < 0) || digits.text[strspn(digits.text, "0.")] == '\0')
        return digits;
    return text_print(needs_brackets(form, gap) ? "(−%s)" : "−%s", digits.text);
}

static Phrase filled(const Form *form)
{
    Phrase phrase = {""};
    const char *text = form->text;
    for (int i = 0; i < form->count; i++) {
        text_append(phrase.text, PHRASE_SIZE, "%.*s%s", (int)(form->gaps[i].open - text), text,
                    fill_gap(form, form->gaps[i]).text);
        text = form->gaps[i].close + 1;
    }
    text_append(phrase.text, PHRASE_SIZE, "%s", text);
    return phrase;
}

static int faults_of(const Form *form)
{
    Claims claims = claims_check(filled(form).text);
    return claims.far + claims.tied;
}

/* Gives one more decimal to the number that rounding changes most. False if it changes none. */
static bool add_decimal(Form *form)
{
    Gap *worst = NULL;
    double most = 0;
    for (Gap *gap = form->gaps; gap < form->gaps + form->count; gap++) {
        double size = fabs(gap->number);
        double error = size >= 1e9
                           ? pow(10, -3 - gap->extra)
                           : fabs(rounded(size, gap->decimals + gap->extra) - size) / fmax(size, 1);
        if (error > most && gap->extra < MOST_EXTRA) {
            most = error;
            worst = gap;
        }
    }
    if (worst)
        worst->extra++;
    return worst != NULL;
}

/* Adds decimals until the arithmetic comes out, and then takes back those that did not help. */
static void settle_decimals(Form *form)
{
    int faults = faults_of(form);
    while (faults > 0 && add_decimal(form))
        faults = faults_of(form);
    for (Gap *gap = form->gaps; gap < form->gaps + form->count; gap++) {
        int extra = gap->extra;
        gap->extra = 0;
        if (extra > 0 && faults_of(form) > faults)
            gap->extra = extra;
    }
}

/* With whole numbers alone, rounding has decided nothing. */
static bool has_fractions(const Form *form)
{
    for (int i = 0; i < form->count; i++)
        if (form->gaps[i].number != round(form->gaps[i].number))
            return true;
    return false;
}

Phrase number_fill(const char *text, const kado_numbers *numbers, Language language)
{
    Form form = form_of(text, numbers, language);
    Phrase plain = filled(&form);
    bool calculates = strpbrk(text, "=<>") || strstr(text, "≤") || strstr(text, "≥");
    if (form.count == 0 || !calculates ||
        claims_check(number_fill_exactly(text, numbers, language).text).untrue > 0)
        return plain; /* rounding is not to blame, so ≈ would be a lie */

    settle_decimals(&form);
    Phrase settled = filled(&form), shown = {""};
    Claims claims = claims_check(settled.text);
    int from = 0;
    for (int i = 0; i < claims.inexact_count; i++) {
        text_append(shown.text, PHRASE_SIZE, "%.*s≈", claims.inexact[i] - from,
                    settled.text + from);
        from = claims.inexact[i] + 1;
    }
    text_append(shown.text, PHRASE_SIZE, "%s%s", settled.text + from,
                claims.tied > 0 && has_fractions(&form) ? " (≈)" : "");
    return shown;
}

Phrase number_fill_exactly(const char *text, const kado_numbers *numbers, Language language)
{
    Form form = form_of(text, numbers, language);
    form.every_digit = true;
    return filled(&form);
}
