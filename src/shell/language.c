/* Which language to start in. */
#include "options.h"

#include <SDL.h>
#include <string.h>

static Language system_language(void)
{
    /* SDL ignores LC_ALL, so the usual variables come first. */
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = SDL_getenv(variables[i]);
        if (value && value[0])
            return strncmp(value, "ja", 2) == 0 ? JAPANESE : ENGLISH;
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    bool japanese = locales && locales->language && strcmp(locales->language, "ja") == 0;
    SDL_free(locales);
    return japanese ? JAPANESE : ENGLISH;
}

Language options_language(int argc, char **argv)
{
    for (int i = argc - 1; i > 0; i--) {
        const char *value = strncmp(argv[i], "--lang=", 7) == 0  ? argv[i] + 7
                            : strcmp(argv[i - 1], "--lang") == 0 ? argv[i]
                                                                 : NULL;
        if (value)
            return strcmp(text_folded(value).text, "ja") == 0 ? JAPANESE : ENGLISH;
    }
    return system_language();
}
