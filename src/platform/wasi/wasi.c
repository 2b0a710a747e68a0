/* A web page. Its files are kept by files.js, and it has no signals, processes or terminal. */
#include "platform.h"
#include "wasm.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NO_FILE = -1 };

FROM_JS(files, size) int js_file_size(const char *path); /* or NO_FILE */
FROM_JS(files, isFolder) bool js_is_folder(const char *path);
FROM_JS(files, respell) void js_respell(char *full_path);
FROM_JS(files, read) int js_file_read(const char *path, size_t offset, char *into, size_t most);
FROM_JS(files, create) void js_file_create(const char *path);
FROM_JS(files, append) void js_file_append(const char *path, const char *bytes, size_t size);
FROM_JS(files, remove) bool js_file_remove(const char *path);
FROM_JS(files, deliver) void js_file_deliver(const char *draft, const char *target);

typedef struct {
    Path path;
    size_t offset;
} OpenFile;

bool platform_interrupted(void)
{
    return false;
}

Path platform_user_folder(void)
{
    return (Path){"/user"};
}

Path platform_program_folder(void)
{
    return (Path){"/bin"};
}

Path platform_full_path(const char *path)
{
    Path full;
    snprintf(full.text, PATH_SIZE, "%s%s", path[0] == '/' ? "" : "/", path);
    return full;
}

Path platform_any_case(const char *path)
{
    Path found;
    snprintf(found.text, PATH_SIZE, "%s", path);
    js_respell(found.text);
    return found;
}

bool platform_same_file(const char *a, const char *b)
{
    return strcmp(platform_full_path(a).text, platform_full_path(b).text) == 0;
}

PathKind platform_path_kind(const char *path)
{
    return js_file_size(path) != NO_FILE ? PATH_FILE
           : js_is_folder(path)          ? PATH_FOLDER
                                         : PATH_MISSING;
}

static ssize_t read_file(void *cookie, char *into, size_t most)
{
    OpenFile *file = cookie;
    int count = js_file_read(file->path.text, file->offset, into, most);
    file->offset += (size_t)count;
    return count;
}

static ssize_t write_file(void *cookie, const char *bytes, size_t size)
{
    const OpenFile *file = cookie;
    js_file_append(file->path.text, bytes, size);
    return (ssize_t)size;
}

static int close_file(void *cookie)
{
    free(cookie);
    return 0;
}

FILE *platform_open(const char *path, const char *mode)
{
    bool exists = js_file_size(path) != NO_FILE;
    errno = ENOENT;
    OpenFile *file = exists || mode[0] != 'r' ? calloc(1, sizeof(OpenFile)) : NULL;
    if (!file)
        return NULL;
    snprintf(file->path.text, PATH_SIZE, "%s", path);
    if (mode[0] == 'w' || !exists)
        js_file_create(path);
    FILE *stream =
        fopencookie(file, mode, (cookie_io_functions_t){read_file, write_file, NULL, close_file});
    if (!stream)
        free(file);
    return stream;
}

bool platform_remove(const char *path)
{
    errno = ENOENT;
    return js_file_remove(path);
}

/* A folder is there whenever a file is in it. */
bool platform_make_folder(const char *path)
{
    (void)path;
    return true;
}

FILE *platform_open_draft(const char *path, Path *draft, Path *target)
{
    static int count;
    snprintf(target->text, PATH_SIZE, "%s", path);
    snprintf(draft->text, PATH_SIZE, "/drafts/%d", ++count);
    return platform_open(draft->text, "wb");
}

bool platform_replace(const char *draft, const char *target)
{
    js_file_deliver(draft, target);
    return true;
}

/* Room for the strings that JavaScript hands over. */
FOR_JS(char *, wasm_allocate, size_t size)
{
    return malloc(size);
}

FOR_JS(void, wasm_free, char *memory)
{
    free(memory);
}
