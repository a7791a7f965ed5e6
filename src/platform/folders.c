#include "platform/folders.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/strings.h"

// Every layout has this file. Looking for it, and not for "data", keeps a stranger's /usr/data or
// ~/data from passing for ours.
#define LANDMARK "shaders/scene.vert"

static bool join(char out[PATH_SIZE], const char *folder, const char *name) {
    return snprintf(out, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE;
}

static bool is_root(const char *folder) {
    char landmark[PATH_SIZE];
    return join(landmark, folder, LANDMARK) && access(landmark, F_OK) == 0;
}

bool folders_shipped(const char *name, char out[PATH_SIZE], Error *error) {
    char program[PATH_SIZE] = "", above[PATH_SIZE], installed[PATH_SIZE];
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        return FAIL(error, "cannot tell where the program is: %s", strerror(errno));
    string_copy(above, sizeof above, program);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        if (is_root(above) && join(out, above, name)) return true;
        if (join(installed, above, "share/skerry") && is_root(installed) &&
            join(out, installed, name))
            return true;
    }
    return FAIL(error, "cannot find the game's data and shaders folders; keep them beside %s",
                program);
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
