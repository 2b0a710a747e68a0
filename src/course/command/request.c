#include "request.h"

#include "number.h"
#include "option_word.h"
#include "self.h"

#include <limits.h>
#include <string.h>

/* An option that picks one of two values. */
typedef struct {
    const char *name, *values[2];
} Switch;

static const Switch LANG = {"--lang", {"en", "ja"}}, THEME = {"--theme", {"light", "dark"}};
static const char FULLSCREEN[] = "--fullscreen";

static char **skip_shared_options(char **at)
{
    const char *value = NULL;
    for (int length = 1; *at && length > 0; at += length)
        length = option_value(at[0], at[1], LANG.name, &value) +
                 option_value(at[0], at[1], THEME.name, &value) + option_is_flag(*at, FULLSCREEN);
    return at;
}

static bool read_switch(Switch option, char **at, bool *second, Problem *problem)
{
    const char *value = NULL;
    if (!option_value(at[0], at[1], option.name, &value))
        return true;
    *second = word_names(value, option.values[1], 0);
    return *second || word_names(value, option.values[0], 0) ||
           problem_refuse(problem, "%s cannot be '%s'; choose %s or %s",
                          "%s に '%s' は使えません。%s か %s を指定してください", option.name,
                          value, option.values[0], option.values[1]);
}

bool request_open(Request *request, int argc, char **argv, Language language, Problem *problem)
{
    *request = (Request){.arguments = argv + (argc > 0), .language = language};
    bool japanese = false;
    for (char **at = request->arguments; *at; at++) {
        request->fullscreen |= option_is_flag(*at, FULLSCREEN);
        if (!read_switch(LANG, at, &japanese, problem) ||
            !read_switch(THEME, at, &request->dark, problem))
            return false;
    }
    return true;
}

static const char *take(char **at)
{
    const char *taken = *at;
    for (; *at; at++)
        at[0] = at[1];
    return taken;
}

const char *request_take_word(Request *request)
{
    char **at = skip_shared_options(request->arguments);
    return *at && option_name(*at).text[0] != '-' ? take(at) : NULL;
}

bool request_take_flag(Request *request, const char *flag)
{
    for (char **at = request->arguments; *at; at++)
        if (option_is_flag(*at, flag))
            return take(at) != NULL;
    return false;
}

bool request_take_value(Request *request, const char *option, const char **value, Problem *problem)
{
    for (char **at = request->arguments; *at; at++) {
        int length = option_value(at[0], at[1], option, value);
        if (length == 0)
            continue;
        while (length-- > 0)
            take(at);
        return **value != '\0' ||
               problem_refuse(problem, "%s needs a value", "%s には値が必要です", option);
    }
    return true;
}

bool request_take_count(Request *request, const char *option, int least, int *count,
                        Problem *problem)
{
    const char *value = NULL;
    uint64_t typed = 0;
    if (!request_take_value(request, option, &value, problem))
        return false;
    if (!value)
        return true;
    if (!number_read_count(value, INT_MAX, &typed) || (int)typed < least)
        return problem_refuse(problem, "%s cannot be '%s'; it takes a whole number from %d to %d",
                              "%s に '%s' は使えません。%d から %d までの整数を指定してください",
                              option, value, least, INT_MAX);
    *count = (int)typed;
    return true;
}

bool request_finish(const Request *request, Problem *problem)
{
    const char *extra = *skip_shared_options(request->arguments);
    return !extra || problem_refuse(problem, "'%s' does not belong here; see: %s --help",
                                    "'%s' はここでは使えません。使い方: %s --help", extra,
                                    self_command().text);
}
