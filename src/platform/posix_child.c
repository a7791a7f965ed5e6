// The child processes of os.h on Linux.
#define _GNU_SOURCE 1
#include "platform/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/strings.h"

// The child's argv[0] is this and then its role.
#define CHILD_NAME "skerry:"

struct OsChild {
    pid_t id;
    int socket;
};

// /proc/self/exe is this very program, even once an upgrade has replaced its file.
static bool spawn(const char *role, int socket, pid_t *id) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, CHILD_NAME "%s", role);
    posix_spawn_file_actions_t files;
    if (posix_spawn_file_actions_init(&files) != 0) return false;
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int failure = posix_spawn(id, "/proc/self/exe", &files, NULL, (char *[]){name, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    errno = failure;
    return !failure;
}

// A socket, since writing to a pipe whose reader has died would kill this program.
OsChild *os_child_start(const char *role) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return NULL;
    OsChild *child = malloc(sizeof *child);
    bool started = child && spawn(role, ends[1], &child->id);
    close(ends[1]);
    if (started) {
        child->socket = ends[0];
        return child;
    }
    close(ends[0]);
    free(child);
    return NULL;
}

static bool wait_until_ready(const OsChild *child, short event, double deadline) {
    struct pollfd watched = {.fd = child->socket, .events = event};
    const int milliseconds = 100;
    while (os_clock() < deadline)
        if (poll(&watched, 1, milliseconds) > 0) return true;
    return false;
}

// Counts what one call moved. False if the other end has gone.
static bool advance(ssize_t moved, size_t *done) {
    if (moved > 0) *done += (size_t)moved;
    return moved > 0 || (moved < 0 && (errno == EAGAIN || errno == EINTR));
}

bool os_child_send(OsChild *child, const void *data, size_t size, double deadline) {
    for (size_t done = 0; done < size;) {
        if (!wait_until_ready(child, POLLOUT, deadline)) return false;
        ssize_t moved = send(child->socket, (const char *)data + done, size - done,
                             MSG_NOSIGNAL | MSG_DONTWAIT);
        if (!advance(moved, &done)) return false;
    }
    return true;
}

bool os_child_receive(OsChild *child, void *data, size_t size, double deadline) {
    for (size_t done = 0; done < size;) {
        if (!wait_until_ready(child, POLLIN, deadline)) return false;
        ssize_t moved = recv(child->socket, (char *)data + done, size - done, MSG_DONTWAIT);
        if (!advance(moved, &done)) return false;
    }
    return true;
}

bool os_child_end(OsChild *child) {
    int status = 0;
    kill(child->id, SIGKILL);
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR) continue;
    close(child->socket);
    free(child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU;
}

const char *os_child_role(void) {
    const char *name = program_invocation_name;
    return string_starts_with(name, CHILD_NAME) ? name + strlen(CHILD_NAME) : NULL;
}

static void set_limit(unsigned resource, rlim_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = most < limit.rlim_max ? most : limit.rlim_max;
    setrlimit(resource, &limit);
}

// Libraries, and a sanitizer above all, have taken address space already.
static size_t address_space_in_use(void) {
    char line[NAME_SIZE] = "";
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (!sizes) return 0;
    size_t pages = fgets(line, sizeof line, sizes) ? strtoull(line, NULL, 10) : 0;
    fclose(sizes);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

void os_child_limit(double seconds, size_t bytes) {
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_CPU, (rlim_t)ceil(seconds));
    set_limit(RLIMIT_AS, address_space_in_use() + bytes);
}

OsFunction os_library_function(const char *library, int version, const char *name) {
    char file[PATH_SIZE];
    snprintf(file, sizeof file, "lib%s.so.%d", library, version);
    void *handle = dlopen(file, RTLD_LAZY);
    union {
        void *object;
        OsFunction function;
    } symbol = {handle ? dlsym(handle, name) : NULL};
    return symbol.function;
}
