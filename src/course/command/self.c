#include "self.h"

#include "folders.h"

#include <ctype.h>
#include <string.h>

#ifdef _WIN32
#define ENDING ".exe"
#define QUOTE "\""
#else
#define ENDING ""
#define QUOTE "'"
#endif

Path self_path(const char *inside)
{
    return platform_full_path(path_print("%s/../%s", platform_program_folder().text, inside).text);
}

Path self_command(void)
{
    Path program = path_print("%s/kado", platform_program_folder().text);
    bool on_path =
        strcmp(platform_find_program("kado").text, path_print("%s" ENDING, program.text).text) == 0;
    return on_path ? (Path){"kado"} : shell_word(program.text);
}

Path shell_word(const char *word)
{
    bool plain = word[0] != '\0';
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        plain = plain && (*at >= 0x80 || isalnum(*at) || strchr("/._-+:", *at));
    if (plain)
        return path_print("%s", word);
    Path quoted = {QUOTE};
    for (; *word; word++)
        text_append(quoted.text, PATH_SIZE, *word == QUOTE[0] ? QUOTE "\\%c" QUOTE : "%c", *word);
    text_append(quoted.text, PATH_SIZE, QUOTE);
    return quoted;
}
