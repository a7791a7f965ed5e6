// os.h on Linux.
#define _GNU_SOURCE 1
#include "platform/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <pwd.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/random.h"
#include "core/strings.h"

#define NANOSECONDS 1e9

static FileKind kind_of(mode_t mode) {
    if (S_ISDIR(mode)) return FILE_FOLDER;
    return S_ISREG(mode) ? FILE_ORDINARY : FILE_DEVICE;
}

// The inode's own time is in the version, so a file copied in with an old date has changed.
static FileFacts facts_of(struct stat status) {
    const uint64_t place[] = {status.st_dev, status.st_ino};
    const int64_t state[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                             status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    uint64_t identity = hash_bytes(0, place, sizeof place) | 1;
    return (FileFacts){kind_of(status.st_mode), (size_t)status.st_size, identity,
                       hash_bytes(identity, state, sizeof state)};
}

FileFacts os_file_facts(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? facts_of(status) : (FileFacts){0};
}

FileFacts os_open_file_facts(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? facts_of(status) : (FileFacts){0};
}

// To root, access() calls even a write-protected file writable.
bool os_may_write(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, W_OK) != 0) return false;
    return S_ISDIR(status.st_mode) || status.st_mode & 0222;
}

FILE *os_open(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return file < 0 ? NULL : fdopen(file, "rb");
}

int64_t os_seek(FILE *file, int64_t offset, int from) {
    return fseeko(file, offset, from) == 0 ? ftello(file) : -1;
}

// It has the permissions before it has any contents, so a private file stays private.
FILE *os_create(const char *path, const char *like) {
    struct stat status;
    bool copies = like && stat(like, &status) == 0;
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, copies ? 0600 : 0666);
    if (file < 0) return NULL;
    if (copies) {
        // Only root may give a file away, and some file systems have no permissions at all.
        if (fchown(file, status.st_uid, status.st_gid) != 0) errno = 0;
        fchmod(file, status.st_mode & 0777);
    }
    return fdopen(file, "wb");
}

// In memory, so that it needs no room on a disk and a crash leaves nothing behind.
FILE *os_temporary_copy(Bytes bytes, char path[PATH_SIZE]) {
    int descriptor = memfd_create("skerry", MFD_CLOEXEC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file) return NULL;
    snprintf(path, PATH_SIZE, "/proc/self/fd/%d", descriptor);
    if (fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fflush(file) == 0) return file;
    fclose(file);
    return NULL;
}

void os_temporary_close(FILE *copy) {
    fclose(copy);
}

bool os_flush_to_disk(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

OsFolder *os_folder_open(const char *path) {
    return (OsFolder *)opendir(path);
}

const char *os_folder_next(OsFolder *folder, FileKind *kind) {
    const struct dirent *entry = readdir((DIR *)folder);
    if (!entry) return NULL;
    bool known = entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN;
    *kind = known ? kind_of((mode_t)DTTOIF(entry->d_type)) : FILE_ABSENT;
    return entry->d_name;
}

void os_folder_close(OsFolder *folder) {
    closedir((DIR *)folder);
}

intptr_t os_lock_folder(const char *path) {
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    return lock;
}

void os_unlock_folder(intptr_t lock) {
    if (lock >= 0) close((int)lock);
}

void os_tidy_path(char *path) {
    (void)path;
}

void os_real_path(const char *path, char out[PATH_SIZE]) {
    char real[PATH_MAX];
    bool fits = realpath(path, real) && strlen(real) < PATH_SIZE;
    string_copy(out, PATH_SIZE, fits ? real : path);
}

bool os_working_folder(char out[PATH_SIZE]) {
    return getcwd(out, PATH_SIZE);
}

bool os_program_path(char out[PATH_SIZE]) {
    memset(out, 0, PATH_SIZE);
    return readlink("/proc/self/exe", out, PATH_SIZE - 1) > 0;
}

const char *os_home_folder(void) {
    const char *home = getenv("HOME");
    if (home && home[0]) return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

bool os_user_folder(UserFolder kind, char out[PATH_SIZE], Error *error) {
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
    const char *base = is_chosen ? chosen : os_home_folder();
    if (!base) return FAIL(error, "there is no home folder: set HOME or %s", PLACES[kind].variable);
    if (snprintf(out, PATH_SIZE, "%s/%s", base, is_chosen ? "skerry" : PLACES[kind].under_home) >=
        PATH_SIZE)
        return FAIL(error, "the path of the home folder is too long");
    return true;
}

static double seconds_of(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

double os_clock(void) {
    return seconds_of(CLOCK_MONOTONIC);
}

double os_cpu_clock(void) {
    return seconds_of(CLOCK_PROCESS_CPUTIME_ID);
}

void os_sleep_until(double time) {
    struct timespec until = {.tv_sec = (time_t)time};
    until.tv_nsec = (long)((time - (double)until.tv_sec) * NANOSECONDS);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) continue;
}

struct OsThread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

int os_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static void *run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

OsThread *os_thread_create(void (*run)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (OsThread){.run = run, .context = context};
    if (pthread_create(&thread->handle, NULL, run_thread, thread) == 0) return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

OsMutex *os_mutex_create(void) {
    pthread_mutex_t *mutex = malloc(sizeof *mutex);
    if (mutex) pthread_mutex_init(mutex, NULL);
    return (OsMutex *)mutex;
}

void os_mutex_destroy(OsMutex *mutex) {
    if (mutex) pthread_mutex_destroy((pthread_mutex_t *)mutex);
    free(mutex);
}

void os_lock(OsMutex *mutex) {
    pthread_mutex_lock((pthread_mutex_t *)mutex);
}

void os_unlock(OsMutex *mutex) {
    pthread_mutex_unlock((pthread_mutex_t *)mutex);
}

OsCondition *os_condition_create(void) {
    pthread_cond_t *condition = malloc(sizeof *condition);
    if (condition) pthread_cond_init(condition, NULL);
    return (OsCondition *)condition;
}

void os_condition_destroy(OsCondition *condition) {
    if (condition) pthread_cond_destroy((pthread_cond_t *)condition);
    free(condition);
}

void os_wait(OsCondition *condition, OsMutex *held) {
    pthread_cond_wait((pthread_cond_t *)condition, (pthread_mutex_t *)held);
}

void os_wake_one(OsCondition *condition) {
    pthread_cond_signal((pthread_cond_t *)condition);
}

void os_wake_all(OsCondition *condition) {
    pthread_cond_broadcast((pthread_cond_t *)condition);
}

void *os_aligned_alloc(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

void os_aligned_free(void *memory) {
    free(memory);
}

void os_start(void) {
#ifdef M_MMAP_THRESHOLD
    // Left to adapt, glibc keeps what loading has freed: about a sixth of the game's memory.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

// A desktop keeps what its programs print in a journal.
void os_show_failure(const char *text) {
    (void)text;
}

int os_process_id(void) {
    return getpid();
}

// getrusage will not do: its number starts from the size of whatever program launched this one.
double os_peak_megabytes(void) {
    static const char KEY[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) return NAN;
    double kilobytes = NAN;
    for (char line[NAME_SIZE]; fgets(line, sizeof line, status);)
        if (string_starts_with(line, KEY)) kilobytes = strtod(line + strlen(KEY), NULL);
    fclose(status);
    return kilobytes / 1024;
}

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t interrupted;

static void note_interruption(int signal_number) {
    interrupted = signal_number;
}

void os_catch_interrupts(void) {
    struct sigaction action = {.sa_handler = note_interruption,
                               .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool os_interrupted(void) {
    return interrupted;
}

void os_language(char out[NAME_SIZE]) {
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

static locale_t utf8;

static void load_utf8(void) {
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
}

void os_use_utf8(bool use) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8);
    uselocale(use ? utf8 : LC_GLOBAL_LOCALE);
}
