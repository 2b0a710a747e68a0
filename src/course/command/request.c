#include "request.h"

#include "number.h"
#include "option_word.h"
#include "self.h"

#include <limits.h>

static const char FULLSCREEN[] = "--fullscreen";

static char **skip_shared_options(char **at)
{
    const char *value = NULL;
    for (int length = 1; *at && length > 0; at += length)
        length = option_value(at[0], at[1], "--lang", &value) +
                 option_value(at[0], at[1], "--theme", &value) + option_is_flag(*at, FULLSCREEN);
    return at;
}

bool request_open(Request *request, int argc, char **argv, Language language, Problem *problem)
{
    *request = (Request){.arguments = argv + (argc > 0), .language = language};
    const char *value = NULL;
    for (char **at = request->arguments; *at; at++) {
        request->fullscreen |= option_is_flag(*at, FULLSCREEN);
        if (option_value(at[0], at[1], "--lang", &value) &&
            option_pick("--lang", value, LANGUAGE_CODES, 2, problem) < 0)
            return false;
        if (!option_value(at[0], at[1], "--theme", &value))
            continue;
        request->dark = word_names(value, "dark", 0);
        if (option_pick("--theme", value, THEME_NAMES, 2, problem) < 0)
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
