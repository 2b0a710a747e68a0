#include "sdl_host.h"

#include <string.h>

Language host_language(void)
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
