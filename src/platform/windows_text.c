#include "windows_text.h"

#include <errno.h>
#include <string.h>

WidePath windows_widen(const char *text)
{
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_SIZE) == 0)
        wide.text[0] = L'\0';
    return wide;
}

Path windows_narrow_path(const wchar_t *path)
{
    Path narrow;
    if (WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow.text, PATH_SIZE, NULL, NULL) == 0)
        narrow.text[0] = '\0';
    for (char *slash = narrow.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return narrow;
}

int windows_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: /* a spreadsheet has the file open, say */
        return EACCES;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}
