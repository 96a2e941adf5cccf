/* Windows's narrow calls read a path in the user's code page, so these use the wide ones. */
#include "common/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LONGEST_PATH = 4096, /* In UTF-16 units. Linux has the same limit, in bytes. */
    RENAME_TRIES = 20,
    RENAME_PAUSE_MS = 25
};

/* Sets `errno` from Windows's last error, and returns false. */
static bool fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_INVALID_NAME:
        errno = EINVAL;
        break;
    case ERROR_NO_UNICODE_TRANSLATION:
        errno = EILSEQ;
        break;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE:
        errno = ENAMETOOLONG;
        break;
    default:
        errno = EIO;
    }
    return false;
}

/* It leaves room for one more character. */
static bool widen(const char *path, wchar_t wide[LONGEST_PATH])
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH - 1) ||
           fail();
}

/* A UTF-16 unit takes at most 3 bytes. */
static const char *narrow(const wchar_t *wide, char path[3 * LONGEST_PATH])
{
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, 3 * LONGEST_PATH, NULL, NULL);
    return path;
}

/* Opens a file or a folder only to ask about it, which keeps no other program out. */
static bool open_to_ask(const char *path, HANDLE *file)
{
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide))
        return false;
    *file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                        OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return *file != INVALID_HANDLE_VALUE || fail();
}

/* Not by stat(), which gives every file the number 0. */
bool plat_system_status(const char *path, plat_file_status *status)
{
    HANDLE file;
    BY_HANDLE_FILE_INFORMATION found = {0};
    if (!open_to_ask(path, &file))
        return false;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK;
    bool known = !on_disk || GetFileInformationByHandle(file, &found) || fail();
    CloseHandle(file);
    *status = (plat_file_status){found.dwVolumeSerialNumber,
                                 (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
                                 (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
                                 on_disk && !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)};
    return known;
}

char *plat_system_real_path(const char *path)
{
    HANDLE file;
    wchar_t wide[LONGEST_PATH];
    char real[3 * LONGEST_PATH];
    if (!open_to_ask(path, &file))
        return NULL;
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    /* Some drives, such as RAM disks, cannot say. */
    return _strdup(length && length < LONGEST_PATH ? narrow(wide, real) : path);
}

bool plat_system_list(const char *folder, void (*visit)(void *user, const char *name), void *user)
{
    wchar_t pattern[LONGEST_PATH];
    char name[3 * LONGEST_PATH];
    WIN32_FIND_DATAW entry;
    if (!widen(folder, pattern))
        return false;
    HANDLE entries = FindFirstFileW(wcscat(pattern, L"*"), &entry);
    if (entries == INVALID_HANDLE_VALUE)
        return fail();
    do
        visit(user, narrow(entry.cFileName, name));
    while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return true;
}

/* Windows has no paths for them. */
bool plat_system_is_own_stream(const char *path)
{
    (void)path;
    return false;
}

FILE *plat_system_open_to_read(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide) ? _wfopen(wide, L"rb") : NULL;
}

FILE *plat_system_open_in_place(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide) ? _wfopen(wide, L"wb") : NULL;
}

/* Permissions come from the folder, as they do for most files on Windows. */
FILE *plat_system_create(const char *path, const char *old)
{
    enum { WRITABLE = 2 };
    wchar_t wide[LONGEST_PATH];
    if (!widen(old, wide) || (_waccess(wide, WRITABLE) != 0 && errno == EACCES) ||
        !widen(path, wide))
        return NULL;
    /* The older of Windows's two C libraries has no "x" for fopen(). */
    int created = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *file = created < 0 ? NULL : _fdopen(created, "wb");
    if (!file && created >= 0) {
        _close(created);
        _wremove(wide);
    }
    return file;
}

bool plat_system_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

/* A file that is open cannot be replaced, and a virus scanner opens each new one for a moment. */
bool plat_system_rename(const char *from, const char *to)
{
    wchar_t wide_from[LONGEST_PATH], wide_to[LONGEST_PATH];
    if (!widen(from, wide_from) || !widen(to, wide_to))
        return false;
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        fail();
        if (errno != EACCES || tries == RENAME_TRIES)
            return false;
        Sleep(RENAME_PAUSE_MS);
    }
}

void plat_system_remove(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    if (widen(path, wide))
        _wremove(wide);
}

long plat_system_process_id(void)
{
    return (long)GetCurrentProcessId();
}
