#include "folders.h"

#include "windows_text.h"

#include <direct.h>
#include <dirent.h>
#include <errno.h>
#include <io.h>

enum { FOLDER_TRIES = 1000 };

OpenFolder *platform_open_folder(const char *path)
{
    return (OpenFolder *)_wopendir(windows_widen(path).text);
}

bool platform_next_in_folder(OpenFolder *folder, Path *name)
{
    for (const struct _wdirent *entry; (entry = _wreaddir((_WDIR *)folder));)
        if (wcscmp(entry->d_name, L".") != 0 && wcscmp(entry->d_name, L"..") != 0) {
            *name = windows_narrow_path(entry->d_name);
            return true;
        }
    return false;
}

void platform_close_folder(OpenFolder *folder)
{
    _wclosedir((_WDIR *)folder);
}

bool platform_remove_folder(const char *path)
{
    return _wrmdir(windows_widen(path).text) == 0;
}

/* Each user has a place of their own for these. */
bool platform_make_temporary_folder(Path *folder)
{
    WidePath place = {L""};
    GetTempPathW(PATH_SIZE, place.text);
    errno = EEXIST;
    for (int i = 0; i < FOLDER_TRIES && errno == EEXIST; i++)
        if (snprintf(folder->text, PATH_SIZE, "%skado-%lu-%d", windows_narrow_path(place.text).text,
                     GetCurrentProcessId(), i) < PATH_SIZE &&
            platform_make_folder(folder->text))
            return true;
    return false;
}

bool platform_is_link(const char *path)
{
    /* A file that is kept in the cloud is a reparse point too, but stands for no other name. */
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(windows_widen(path).text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

Path platform_variable(const char *name)
{
    WidePath value = {L""};
    GetEnvironmentVariableW(windows_widen(name).text, value.text, PATH_SIZE);
    return windows_narrow_path(value.text);
}

Path platform_find_program(const char *name)
{
    WidePath found;
    DWORD length = SearchPathW(_wgetenv(L"PATH"), windows_widen(name).text, L".exe", PATH_SIZE,
                               found.text, NULL);
    return length > 0 && length < PATH_SIZE ? windows_narrow_path(found.text) : (Path){""};
}

FILE *platform_lock(const char *path)
{
    FILE *stream = platform_open(path, "aN"); /* N: no child inherits it */
    if (stream)                               // NOLINTNEXTLINE(performance-no-int-to-ptr)
        LockFileEx((HANDLE)_get_osfhandle(_fileno(stream)), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
                   &(OVERLAPPED){0});
    return stream;
}
