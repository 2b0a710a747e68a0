#include "address.h"

#include "escape.h"
#include "option_names.h"

#include <string.h>

/* Whether a first word, with its dashes, says what to open and is no option. */
static bool is_name(const char *word)
{
    Option option;
    return text_starts_with(word + 2, ADDRESS_LECTURE) ||
           (!strchr(word, '=') && !option_find(word, &option, IGNORED));
}

bool address_read(Arguments *arguments, const char *address, Problem *problem)
{
    *arguments = (Arguments){.argc = 1, .argv = {arguments->letters}};
    char *out = arguments->letters + 1;
    size_t length = 0;
    for (const char *word = address; *(word += strspn(word, "&")); word += length) {
        length = strcspn(word, "&");
        if (text_starts_with(word, ADDRESS_INPUTS)) {
            arguments->inputs = word + strlen(ADDRESS_INPUTS);
            continue;
        }
        if (arguments->argc == MOST_WORDS - 1 ||
            length + sizeof "--" > (size_t)(arguments->letters + sizeof arguments->letters - out))
            return problem_refuse(problem, "an address is limited to %d letters and %d options",
                                  "アドレスは %d 文字、オプションは %d 個までです", ADDRESS_SIZE,
                                  MOST_WORDS - 2);
        char *argument = out;
        *out++ = '-';
        *out++ = '-';
        out = percent_decode(out, word, length) + 1;
        if (arguments->argc == 1 && !arguments->name && is_name(argument))
            arguments->name = argument + 2;
        else
            arguments->argv[arguments->argc++] = argument;
    }
    return true;
}

const char *address_take(Arguments *arguments, const char *name)
{
    const char *value = NULL;
    int kept = 1;
    for (int i = 1; i < arguments->argc; i++) {
        const char *word = arguments->argv[i] + 2, *end = word + strcspn(word, "=");
        if ((size_t)(end - word) == strlen(name) && strncmp(word, name, strlen(name)) == 0)
            value = end + (*end == '=');
        else
            arguments->argv[kept++] = arguments->argv[i];
    }
    arguments->argc = kept;
    arguments->argv[kept] = NULL;
    return value;
}

static bool is_spared(uint32_t character)
{
    return percent_spares_in_path(character) || character == '=' || character == ',' ||
           character == '+';
}

void address_add(Address *address, const char *format, ...)
{
    Address word = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(word.text, ADDRESS_SIZE, format, arguments);
    va_end(arguments);
    if (address->text[0])
        text_append(address->text, ADDRESS_SIZE, "&");
    percent_encode(address->text, ADDRESS_SIZE, word.text, is_spared);
}
