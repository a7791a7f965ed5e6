// The paths of os.h on Windows.
#include "platform/win32/win32.h"

#include <errno.h>
#include <shlobj.h>
#include <wchar.h>

#include "core/strings.h"

// These lift the limit of MAX_PATH. The second takes the place of a server's two backslashes.
#define LONG_PREFIX L"\\\\?\\"
#define LONG_SERVER_PREFIX L"\\\\?\\UNC\\"
#define SERVER_PREFIX L"\\\\"

// A folder's path must leave room for a name of 8.3 letters.
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

static bool take_prefix(const wchar_t **path, const wchar_t *prefix) {
    if (wcsncmp(*path, prefix, wcslen(prefix)) != 0) return false;
    *path += wcslen(prefix);
    return true;
}

WidePath win32_wide_path(const char *path) {
    WidePath out = {0}, given, full;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, WIDE_PATH_SIZE)) return out;
    DWORD room = WIDE_PATH_SIZE - (DWORD)wcslen(LONG_SERVER_PREFIX);
    DWORD length = GetFullPathNameW(given.text, room, full.text, NULL);
    if (!length || length >= room) return out;
    const wchar_t *rest = full.text;
    if (length <= LONGEST_PLAIN_PATH || take_prefix(&rest, LONG_PREFIX)) return full;
    wcscpy(out.text, take_prefix(&rest, SERVER_PREFIX) ? LONG_SERVER_PREFIX : LONG_PREFIX);
    wcscat(out.text, rest);
    return out;
}

bool win32_narrow_path(const wchar_t *path, char out[PATH_SIZE]) {
    string_copy(out, PATH_SIZE, take_prefix(&path, LONG_SERVER_PREFIX) ? "//" : "");
    take_prefix(&path, LONG_PREFIX);
    int used = (int)strlen(out);
    if (!WideCharToMultiByte(CP_UTF8, 0, path, -1, out + used, PATH_SIZE - used, NULL, NULL)) {
        errno = ENAMETOOLONG;
        return false;
    }
    os_tidy_path(out);
    return true;
}

// No name holds a quote. One at the end is what the command line makes of "my folder\".
void os_tidy_path(char *path) {
    for (char *at = path; *at; at++)
        if (*at == '\\' || (*at == '"' && !at[1])) *at = '/';
}

// Takes what a call that fills a WidePath returned.
static bool narrow_result(const WidePath *path, DWORD length, char out[PATH_SIZE]) {
    if (!length || length >= WIDE_PATH_SIZE) return win32_fail();
    return win32_narrow_path(path->text, out);
}

// Some drivers of disks in memory cannot follow links, but the path can still be made absolute.
void os_real_path(const char *path, char out[PATH_SIZE]) {
    char real[PATH_SIZE];
    bool found = false;
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES);
    if (file) {
        WidePath wide;
        DWORD length = GetFinalPathNameByHandleW(file, wide.text, WIDE_PATH_SIZE, VOLUME_NAME_DOS);
        CloseHandle(file);
        found = narrow_result(&wide, length, real);
        if (!found) found = win32_narrow_path(win32_wide_path(path).text, real);
    }
    string_copy(out, PATH_SIZE, found ? real : path);
}

bool os_working_folder(char out[PATH_SIZE]) {
    WidePath wide;
    return narrow_result(&wide, GetCurrentDirectoryW(WIDE_PATH_SIZE, wide.text), out);
}

bool os_program_path(char out[PATH_SIZE]) {
    WidePath wide;
    return narrow_result(&wide, GetModuleFileNameW(NULL, wide.text, WIDE_PATH_SIZE), out);
}

static bool known_folder(const KNOWNFOLDERID *id, char out[PATH_SIZE]) {
    wchar_t *wide = NULL;
    bool found = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, NULL, &wide));
    if (found) found = win32_narrow_path(wide, out);
    CoTaskMemFree(wide);
    return found;
}

const char *os_home_folder(void) {
    static _Thread_local char home[PATH_SIZE];
    return known_folder(&FOLDERID_Profile, home) ? home : NULL;
}

bool os_user_folder(UserFolder kind, char out[PATH_SIZE], Error *error) {
    static const struct {
        const KNOWNFOLDERID *id;
        const char *name;
    } PLACES[] = {
        [FOLDER_CONFIG] = {&FOLDERID_RoamingAppData, "AppData/Roaming"},
        [FOLDER_DATA] = {&FOLDERID_SavedGames, "Saved Games"},
        [FOLDER_STATE] = {&FOLDERID_LocalAppData, "AppData/Local"},
    };
    char base[PATH_SIZE];
    if (!known_folder(PLACES[kind].id, base))
        return FAIL(error, "this user has no folder %s", PLACES[kind].name);
    if (snprintf(out, PATH_SIZE, "%s/Skerry", base) >= PATH_SIZE)
        return FAIL(error, "the path of the folder %s is too long", PLACES[kind].name);
    return true;
}
