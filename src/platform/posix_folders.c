#include "folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

OpenFolder *platform_open_folder(const char *path)
{
    return (OpenFolder *)opendir(path);
}

bool platform_next_in_folder(OpenFolder *folder, Path *name)
{
    for (const struct dirent *entry; (entry = readdir((DIR *)folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return snprintf(name->text, PATH_SIZE, "%s", entry->d_name) > 0;
    return false;
}

void platform_close_folder(OpenFolder *folder)
{
    closedir((DIR *)folder);
}

bool platform_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool platform_make_temporary_folder(Path *folder)
{
    Path place = platform_variable("TMPDIR");
    place = platform_full_path(place.text[0] ? place.text : "/tmp");
    errno = ENAMETOOLONG;
    return snprintf(folder->text, PATH_SIZE, "%s/kado-XXXXXX", place.text) < PATH_SIZE &&
           mkdtemp(folder->text);
}

bool platform_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

Path platform_variable(const char *name)
{
    const char *value = getenv(name);
    Path copy;
    snprintf(copy.text, PATH_SIZE, "%s", value ? value : "");
    return copy;
}

Path platform_find_program(const char *name)
{
    for (const char *rest = getenv("PATH"); rest && *rest;) {
        int length = (int)strcspn(rest, ":");
        Path program;
        if (snprintf(program.text, PATH_SIZE, "%.*s/%s", length, rest, name) < PATH_SIZE &&
            platform_path_kind(program.text) == PATH_FILE && access(program.text, X_OK) == 0)
            return platform_full_path(program.text);
        rest += length + (rest[length] == ':');
    }
    return (Path){""};
}

FILE *platform_lock(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "a");
    while (stream && lockf(descriptor, F_LOCK, 0) != 0 && errno == EINTR) {
    }
    return stream;
}
