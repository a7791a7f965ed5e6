#include "platform/folders.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/strings.h"

// Every layout has this folder. Looking for it, and not for "data", keeps a stranger's /usr/data
// or ~/data from passing for ours.
#define LANDMARK "shaders"

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool join(char out[PATH_SIZE], const char *folder, const char *name) {
    return snprintf(out, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE;
}

static void cut_last_part(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
}

bool folders_shipped(const char *name, char out[PATH_SIZE], Error *error) {
    char beside[PATH_SIZE] = "";
    if (readlink("/proc/self/exe", beside, sizeof beside - 1) < 0)
        return FAIL(error, "cannot tell where the program is: %s", strerror(errno));
    cut_last_part(beside);
    char above[PATH_SIZE];
    string_copy(above, sizeof above, beside);
    cut_last_part(above);
    char installed[PATH_SIZE];
    if (!join(installed, above, "share/skerry")) return FAIL(error, "%s is too long", beside);

    const char *const roots[] = {beside, installed, above};
    for (int i = 0; i < COUNT_OF(roots); i++)
        if (join(out, roots[i], LANDMARK) && is_folder(out) && join(out, roots[i], name) &&
            is_folder(out))
            return true;
    return FAIL(error, "cannot find the game's data and shaders folders in %s, %s or %s", beside,
                installed, above);
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && home[0]) return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

bool folders_user(UserFolder kind, char out[PATH_SIZE], Error *error) {
    static const struct {
        const char *variable, *under_home;
    } PLACES[] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config/skerry"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share/skerry"},
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state/skerry"},
    };
    const char *chosen = getenv(PLACES[kind].variable);
    // The XDG rules say to ignore a relative path.
    bool is_chosen = chosen && chosen[0] == '/';
    const char *base = is_chosen ? chosen : home_folder();
    if (!base) return FAIL(error, "there is no home folder: set HOME or %s", PLACES[kind].variable);
    return join(out, base, is_chosen ? "skerry" : PLACES[kind].under_home) ||
           FAIL(error, "the path of the home folder is too long");
}

void folders_language(char out[NAME_SIZE]) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    string_copy(out, NAME_SIZE, "en");
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (!locale || !locale[0]) continue;
        // "C" and "POSIX" have no lower-case letters, and name no language.
        int length = (int)strspn(locale, "abcdefghijklmnopqrstuvwxyz");
        if (length) snprintf(out, NAME_SIZE, "%.*s", length, locale);
        return;
    }
}
