// Preloaded under qemu. The kernel cannot start a program for another processor, so when the game
// starts itself again as a child, by a link and with no arguments, this has qemu do it.
#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <unistd.h>

int posix_spawn(pid_t *pid, const char *path, const posix_spawn_file_actions_t *file_actions,
                const posix_spawnattr_t *attrp, char *const argv[], char *const envp[]) {
    (void)envp;
    char program[PATH_MAX] = "";
    if (readlink(path, program, sizeof program - 1) < 0) return errno;
    unsetenv("LD_PRELOAD"); // qemu itself is not for this processor
    char *const words[] = {"qemu-aarch64", "-0", argv[0], program, NULL};
    return posix_spawnp(pid, words[0], file_actions, attrp, words, environ);
}
