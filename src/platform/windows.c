#include "windows_text.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DRAFT_TRIES = 100, MOVE_TRIES = 40, MOVE_PAUSE_MILLISECONDS = 50 };
enum { CLOSING_MILLISECONDS = 4000 }; /* to finish the files; Windows allows five seconds */

static volatile LONG interrupted;
static UINT first_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(first_code_page);
}

/* It is never freed, since arguments last as long as the program. */
static char *narrow_argument(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *narrow = malloc((size_t)size);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, narrow, size, NULL, NULL);
    return narrow;
}

char **platform_start(int *argc, char **argv)
{
    first_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    _setmode(_fileno(stdout), _O_BINARY); /* or a picture sent there would gain \r bytes */

    /* main()'s own arguments have been through the local code page, which loses characters. */
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    static char **arguments;
    arguments = wide ? calloc((size_t)count + 1, sizeof *arguments) : NULL;
    bool whole = arguments != NULL;
    for (int i = 0; whole && i < count; i++)
        whole = (arguments[i] = narrow_argument(wide[i])) != NULL;
    LocalFree(wide);
    if (whole)
        *argc = count;
    return whole ? arguments : argv;
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    InterlockedExchange(&interrupted, 1);
    if (event == CTRL_CLOSE_EVENT) /* Windows ends the program as soon as this returns */
        Sleep(CLOSING_MILLISECONDS);
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void platform_catch_interrupts(void)
{
    InterlockedExchange(&interrupted, 0);
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool platform_interrupted(void)
{
    return interrupted != 0;
}

void platform_end_at_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, FALSE); /* a file that is open cannot be removed here */
}

void platform_end_if_pipe_closed(void)
{
    /* Here that is a failed write like any other. */
}

Path platform_user_folder(void)
{
    const wchar_t *folder = _wgetenv(L"LOCALAPPDATA");
    return windows_narrow_path(folder ? folder : L"");
}

Path platform_program_folder(void)
{
    WidePath program = {L""};
    GetModuleFileNameW(NULL, program.text, PATH_SIZE - 1);
    Path folder = windows_narrow_path(program.text);
    char *slash = strrchr(folder.text, '/');
    if (!slash)
        return (Path){"."};
    *slash = '\0';
    return folder;
}

Path platform_full_path(const char *path)
{
    WidePath given = windows_widen(path), full;
    DWORD length = GetFullPathNameW(given.text, PATH_SIZE, full.text, NULL);
    return windows_narrow_path(length > 0 && length < PATH_SIZE ? full.text : given.text);
}

PathKind platform_path_kind(const char *path)
{
    /* In full, NUL, CON and pipes all begin like this. */
    if (strncmp(platform_full_path(path).text, "//./", 4) == 0)
        return PATH_STREAM;
    DWORD attributes = GetFileAttributesW(windows_widen(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return PATH_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity)
{
    HANDLE file = CreateFileW(windows_widen(path).text, 0, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS /* a folder too */, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

Path platform_any_case(const char *path)
{
    Path same;
    snprintf(same.text, PATH_SIZE, "%s", path);
    return same;
}

bool platform_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

/* No file is inherited, since one that a child has open cannot be moved or removed. */
FILE *platform_open(const char *path, const char *mode)
{
    WidePath not_inherited = windows_widen(mode);
    wcscat_s(not_inherited.text, PATH_SIZE, L"N");
    return _wfopen(windows_widen(path).text, not_inherited.text);
}

bool platform_remove(const char *path)
{
    return _wremove(windows_widen(path).text) == 0;
}

bool platform_make_folder(const char *path)
{
    return _wmkdir(windows_widen(path).text) == 0;
}

/* A new file takes its permissions from its folder here, and links are not followed. */
FILE *platform_open_draft(const char *path, Path *draft, Path *target)
{
    *target = platform_full_path(path);
    for (int i = 0; i < DRAFT_TRIES; i++) {
        errno = ENAMETOOLONG;
        if (snprintf(draft->text, PATH_SIZE, "%s.kado-%d", target->text, i) >= PATH_SIZE)
            return NULL;
        int descriptor =
            _wopen(windows_widen(draft->text).text,
                   _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
        if (descriptor >= 0)
            return _fdopen(descriptor, "wb");
        if (errno != EEXIST)
            break;
    }
    return NULL;
}

/* A virus scanner opens each new file for a moment, and until it lets go the file cannot move. */
bool platform_replace(const char *draft, const char *target)
{
    WidePath from = windows_widen(draft), to = windows_widen(target);
    for (int tries = 1; !MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING); tries++) {
        errno = windows_errno();
        if (errno != EACCES || tries == MOVE_TRIES)
            return false;
        Sleep(MOVE_PAUSE_MILLISECONDS);
    }
    return true;
}

Mapping platform_map(const char *path)
{
    HANDLE file = CreateFileW(windows_widen(path).text, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    HANDLE view = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    Mapping mapping = {view ? MapViewOfFile(view, FILE_MAP_READ, 0, 0, 0) : NULL,
                       GetFileSize(file, NULL)};
    CloseHandle(view);
    CloseHandle(file);
    return mapping;
}

void platform_unmap(Mapping mapping)
{
    if (mapping.data)
        UnmapViewOfFile(mapping.data);
}

bool platform_has_terminal(void)
{
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
