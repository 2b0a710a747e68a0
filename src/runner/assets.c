#include "assets.h"

Path assets_find(const char *fallback)
{
    Path beside = path_print("%s/../share/kadobounce", platform_program_folder().text);
    bool found = platform_path_kind(beside.text) == PATH_FOLDER;
    return found || !fallback || !fallback[0] ? beside : path_print("%s", fallback);
}
