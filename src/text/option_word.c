#include "option_word.h"

#include <string.h>

enum { EN_DASH = 0x2013, EM_DASH = 0x2014 };

const char *const THEME_NAMES[2] = {"light", "dark"};

Phrase option_name(const char *word)
{
    const char *after = word + (*word == '-');
    uint32_t first = text_next(&after);
    bool dashed = (first == EN_DASH || first == EM_DASH) && *after >= 'a' && *after <= 'z';
    const char *name = dashed ? after : word;
    return text_print("%s%.*s", dashed ? "--" : "", (int)strcspn(name, "="), name);
}

bool option_is_flag(const char *word, const char *name)
{
    return !strchr(word, '=') && strcmp(option_name(word).text, name) == 0;
}

int option_value(const char *word, const char *next, const char *name, const char **value)
{
    if (strcmp(option_name(word).text, name) != 0)
        return 0;
    const char *equals = strchr(word, '=');
    *value = equals ? equals + 1 : next ? next : "";
    return !equals && next ? 2 : 1;
}

int option_pick(const char *option, const char *value, const char *const names[], int count,
                Problem *problem)
{
    for (int i = 0; i < count && names[i]; i++)
        if (strcmp(text_folded(value).text, names[i]) == 0)
            return i;
    problem_refuse(problem, "%s cannot be '%s'", "%s に '%s' は使えません", option, value);
    problem_suggest(problem, value, names, count);
    return -1;
}
