#include "look.h"

#include "c_text.h"
#include "folders.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

#define LOOK_LIMIT (256 * MIB)

Bytes file_bytes(const char *path, size_t limit)
{
    Bytes bytes;
    return path_is_file(path) && file_read(path, limit, &bytes, IGNORED) ? bytes : (Bytes){NULL, 0};
}

char *file_source(const char *path)
{
    return text_file_read(path, SOURCE_LIMIT, IGNORED);
}

bool folder_is_empty(const char *path)
{
    OpenFolder *folder = platform_open_folder(path);
    if (!folder)
        return false;
    bool empty = !platform_next_in_folder(folder, &(Path){""});
    platform_close_folder(folder);
    return empty;
}

bool file_has(const char *path, const char *words)
{
    Bytes bytes = file_bytes(path, LOOK_LIMIT);
    bool has = bytes.data && strstr((const char *)bytes.data, words);
    free(bytes.data);
    return has;
}

bool files_are_same(const char *a, const char *b)
{
    Bytes first = file_bytes(a, LOOK_LIMIT), second = file_bytes(b, first.size);
    bool same = first.data && second.data && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;
    free(first.data);
    free(second.data);
    return same;
}
