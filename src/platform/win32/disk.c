// The files and folders of os.h on Windows.
#include "platform/win32/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>

#include "core/random.h"
#include "core/strings.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { RENAME_TRIES = 25, RENAME_PAUSE_MILLISECONDS = 20, PERMISSIONS_SIZE = 4096 };

bool win32_fail(void) {
    static const struct {
        DWORD code;
        int reason;
    } REASONS[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},     {ERROR_NOT_READY, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},       {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_BAD_PATHNAME, ENOENT},      {ERROR_INVALID_NAME, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},  {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_ALREADY_EXISTS, EEXIST},    {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},         {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_OUTOFMEMORY, ENOMEM},
    };
    DWORD code = GetLastError();
    errno = EIO;
    for (int i = 0; i < COUNT_OF(REASONS); i++)
        if (REASONS[i].code == code) errno = REASONS[i].reason;
    return false;
}

static HANDLE null_if_invalid(HANDLE handle) {
    if (handle != INVALID_HANDLE_VALUE) return handle;
    win32_fail();
    return NULL;
}

// Without that flag, a folder cannot be opened.
HANDLE win32_open(const char *path, DWORD access) {
    return null_if_invalid(CreateFileW(win32_wide_path(path).text, access, SHARE_ALL, NULL,
                                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL));
}

static HANDLE handle_of(FILE *file) {
    return (HANDLE)_get_osfhandle(_fileno(file));
}

// The stream takes the handle over.
static FILE *stream_of(HANDLE handle, const char *mode) {
    if (!handle) return NULL;
    int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, mode);
    if (!file) _close(descriptor);
    return file;
}

// The record's own time is in the version, so a file copied in with an old date has changed.
static FileFacts facts_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &status))
        return (FileFacts){.kind = FILE_DEVICE};
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    ULARGE_INTEGER size = {.u = {status.nFileSizeLow, status.nFileSizeHigh}};
    const DWORD place[] = {status.dwVolumeSerialNumber, status.nFileIndexHigh,
                           status.nFileIndexLow};
    const int64_t state[] = {(int64_t)size.QuadPart, times.LastWriteTime.QuadPart,
                             times.ChangeTime.QuadPart};
    uint64_t identity = hash_bytes(0, place, sizeof place) | 1;
    FileKind kind =
        status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY;
    return (FileFacts){kind, size.QuadPart, identity, hash_bytes(identity, state, sizeof state)};
}

FileFacts os_file_facts(const char *path) {
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES);
    if (!file) return (FileFacts){0};
    FileFacts facts = facts_of(file);
    CloseHandle(file);
    return facts;
}

FileFacts os_open_file_facts(FILE *file) {
    return facts_of(handle_of(file));
}

// For a folder, this right is the one to add files. A file that is in use may be free by then.
bool os_may_write(const char *path) {
    DWORD attributes = GetFileAttributesW(win32_wide_path(path).text);
    if ((attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) ==
        FILE_ATTRIBUTE_READONLY)
        return false;
    HANDLE file = win32_open(path, FILE_WRITE_DATA);
    if (!file) return errno == EBUSY;
    CloseHandle(file);
    return true;
}

FILE *os_open(const char *path) {
    return stream_of(win32_open(path, GENERIC_READ), "rb");
}

int64_t os_seek(FILE *file, int64_t offset, int from) {
    return _fseeki64(file, offset, from) == 0 ? _ftelli64(file) : -1;
}

FILE *os_create(const char *path, const char *like) {
    _Alignas(SECURITY_DESCRIPTOR) uint8_t permissions[PERMISSIONS_SIZE];
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    DWORD size;
    if (like && GetFileSecurityW(win32_wide_path(like).text, DACL_SECURITY_INFORMATION, permissions,
                                 sizeof permissions, &size))
        security.lpSecurityDescriptor = permissions;
    HANDLE file = CreateFileW(win32_wide_path(path).text, GENERIC_WRITE, SHARE_ALL, &security,
                              CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    return stream_of(null_if_invalid(file), "wb");
}

// Windows could delete it on closing, even after a crash, but then no library could open it.
FILE *os_temporary_copy(Bytes bytes, char path[PATH_SIZE]) {
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH];
    if (!GetTempPathW(COUNT_OF(folder), folder) || !GetTempFileNameW(folder, L"skr", 0, name)) {
        win32_fail();
        return NULL;
    }
    FILE *file = win32_narrow_path(name, path) ? os_create(path, NULL) : NULL;
    if (file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fflush(file) == 0)
        return file;
    if (file) fclose(file);
    DeleteFileW(name);
    return NULL;
}

void os_temporary_close(FILE *copy) {
    WidePath path;
    DWORD length =
        GetFinalPathNameByHandleW(handle_of(copy), path.text, WIDE_PATH_SIZE, VOLUME_NAME_DOS);
    fclose(copy);
    if (length && length < WIDE_PATH_SIZE) DeleteFileW(path.text);
}

bool os_flush_to_disk(FILE *file) {
    if (fflush(file) != 0) return false;
    return FlushFileBuffers(handle_of(file)) ? true : win32_fail();
}

// It fails while anyone has either file open, as a virus scanner briefly does with a new one.
bool os_rename(const char *from, const char *to) {
    WidePath wide_from = win32_wide_path(from), wide_to = win32_wide_path(to);
    for (int i = 0; i < RENAME_TRIES; i++) {
        if (MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING)) return true;
        win32_fail();
        if (errno != EACCES && errno != EBUSY) break;
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    return false;
}

// _isatty would say so of NUL too.
bool os_is_terminal(FILE *file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

bool os_make_folder(const char *path) {
    return CreateDirectoryW(win32_wide_path(path).text, NULL) ? true : win32_fail();
}

struct OsFolder {
    HANDLE search; // NULL for an empty drive, which lacks even "."
    WIN32_FIND_DATAW entry;
    bool has_entry;
    char name[PATH_SIZE];
};

OsFolder *os_folder_open(const char *path) {
    char pattern[WIDE_PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s%s*", path, *path_base_name(path) ? "/" : "");
    OsFolder *folder = calloc(1, sizeof *folder);
    if (!folder) return NULL;
    folder->search = null_if_invalid(FindFirstFileW(win32_wide_path(pattern).text, &folder->entry));
    folder->has_entry = folder->search;
    if (folder->search || GetLastError() == ERROR_FILE_NOT_FOUND) return folder;
    free(folder);
    return NULL;
}

// What is both hidden and the system's, such as Thumbs.db, is left out, as Explorer does.
const char *os_folder_next(OsFolder *folder, FileKind *kind) {
    const DWORD unlisted = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    while (folder->has_entry) {
        DWORD attributes = folder->entry.dwFileAttributes;
        bool named = win32_narrow_path(folder->entry.cFileName, folder->name);
        folder->has_entry = FindNextFileW(folder->search, &folder->entry);
        if (!named || (attributes & unlisted) == unlisted) continue;
        *kind = attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY;
        if (attributes & FILE_ATTRIBUTE_REPARSE_POINT) *kind = FILE_ABSENT;
        return folder->name;
    }
    return NULL;
}

void os_folder_close(OsFolder *folder) {
    if (folder->search) FindClose(folder->search);
    free(folder);
}

// A folder cannot be locked, so a mutex is named after it. A crash lets go of that too.
intptr_t os_lock_folder(const char *path) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "skerry-folder-%" PRIx64, os_file_facts(path).identity);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex) WaitForSingleObject(mutex, INFINITE);
    return (intptr_t)mutex;
}

void os_unlock_folder(intptr_t lock) {
    if (!lock) return;
    ReleaseMutex((HANDLE)lock);
    CloseHandle((HANDLE)lock);
}
