/* Which language to start in. */
#include "options.h"

#include "number.h"
#include "option_word.h"

Language options_language(int argc, char **argv)
{
    const char *value = "";
    for (int i = argc - 1; i > 0; i--)
        if (option_value(argv[i], i + 1 < argc ? argv[i + 1] : NULL, "--lang", &value) && *value)
            return word_names(value, "ja", 0) ? JAPANESE : ENGLISH;
    return host_language();
}
