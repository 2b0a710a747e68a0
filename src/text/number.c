#include "number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_decimal(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    return end != text && *end == '\0' && strspn(text, "0123456789+-.e") == strlen(text);
}

bool number_read(const char *text, double *number)
{
    Phrase top;
    const char *bottom = text_split(text, '/', &top);
    double numerator = 0, denominator = 1;
    if (strlen(text) >= PHRASE_SIZE || !read_decimal(text_folded(top.text).text, &numerator) ||
        (bottom && !read_decimal(text_folded(bottom).text, &denominator)) || denominator == 0)
        return false;
    *number = numerator / denominator;
    return isfinite(*number) && isfinite(denominator);
}

bool number_read_count(const char *text, uint64_t limit, uint64_t *count)
{
    Phrase digits = text_folded(text);
    *count = 0;
    for (const char *c = digits.text; *c; c++) {
        uint64_t digit = (uint64_t)(*c - '0');
        if (digit > 9 || digit > limit || *count > (limit - digit) / 10)
            return false;
        *count = *count * 10 + digit;
    }
    return digits.text[0] != '\0';
}

Phrase number_exact(double number)
{
    for (int digits = 15;; digits++) {
        Phrase phrase = text_print("%.*g", digits, number);
        if (digits == 17 || strtod(phrase.text, NULL) == number)
            return phrase;
    }
}

Phrase number_shown(double number, int decimals)
{
    Phrase digits = fabs(number) < 1e9 ? text_print("%.*f", decimals, fabs(number))
                                       : text_print("%.3g", fabs(number));
    bool zero = digits.text[strspn(digits.text, "0.")] == '\0';
    return text_print("%s%s", number < 0 && !zero ? "−" : "", digits.text);
}

Phrase number_brief(double number)
{
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P", "E"};
    int thousands = 0;
    for (; fabs(number) >= 999.5 && thousands + 1 < COUNT_OF(prefixes); thousands++)
        number /= 1000;
    bool whole = fabs(number) >= 99.95 || fabs(number - round(number)) < 0.05;
    return text_print("%s%s", number_shown(number, whole ? 0 : 1).text, prefixes[thousands]);
}

bool word_names(const char *word, const char *name, int number)
{
    uint64_t typed = 0;
    return strcmp(text_folded(word).text, name) == 0 ||
           (number > 0 && number_read_count(word, INT32_MAX, &typed) && (int)typed == number);
}
