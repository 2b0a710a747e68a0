#include "sdl_host.h"

#include "escape.h"

static bool is_plain_in_address(uint32_t character)
{
    return percent_spares_in_path(character) || character == ':';
}

bool host_open_in_browser(const char *path)
{
    char address[3 * PATH_SIZE] = "";
    text_append(address, sizeof address, "file://%s", path[0] == '/' ? "" : "/"); /* C:/… */
    percent_encode(address, sizeof address, path, is_plain_in_address);
    return SDL_OpenURL(address) == 0;
}
