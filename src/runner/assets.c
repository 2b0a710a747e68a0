#include "assets.h"

Path assets_find(const char *fallback)
{
    Path beside = path_print("%s/../share/kadobounce", platform_program_folder().text);
    bool found = platform_path_kind(beside.text) == PATH_FOLDER;
    return found || !fallback || !fallback[0] ? beside : path_print("%s", fallback);
}

Path asset_path(const char *folder, const char *name, const char *ending)
{
    return path_print("%s/%s%s", folder, name, path_has_extension(name, ending) ? "" : ending);
}
