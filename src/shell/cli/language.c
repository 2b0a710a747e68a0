/* Which language to start in. */
#include "options.h"

#include <string.h>

Language options_language(int argc, char **argv)
{
    for (int i = argc - 1; i > 0; i--) {
        const char *value = strncmp(argv[i], "--lang=", 7) == 0  ? argv[i] + 7
                            : strcmp(argv[i - 1], "--lang") == 0 ? argv[i]
                                                                 : NULL;
        if (value)
            return strcmp(text_folded(value).text, "ja") == 0 ? JAPANESE : ENGLISH;
    }
    return host_language();
}
