// All that the program asks of the operating system, but for its window. Each system has files that
// provide it: posix.c, with posix_child.c and fontconfig.c, or win32/. Paths are UTF-8, with '/'
// between folders. A call that fails leaves its reason in errno.
#pragma once

#include "core/error.h"

// Files. Links are followed. files.h builds whole reads and safe writes from these.

typedef enum { FILE_ABSENT, FILE_ORDINARY, FILE_FOLDER, FILE_DEVICE } FileKind;

typedef struct {
    FileKind kind; // a pipe counts as a device
    size_t size;
    uint64_t identity; // the same by whatever link it is reached; 0 if it is not there
    uint64_t version;  // changes whenever it does
} FileFacts;

FileFacts os_file_facts(const char *path);
FileFacts os_open_file_facts(FILE *file);
bool os_may_write(const char *path);
// For reading. It neither waits for a pipe to have a writer, nor stops others changing the file.
FILE *os_open(const char *path);
// As fseek, but past 2 GB too. Gives the new position, or -1.
int64_t os_seek(FILE *file, int64_t offset, int from);
// For writing, with the owner and the permissions of the file `like`, if there is one.
FILE *os_create(const char *path, const char *like);
bool os_flush_to_disk(FILE *file);
// In one step, over any file of that name.
bool os_rename(const char *from, const char *to);
bool os_is_terminal(FILE *file);
// For a library that opens files only by name: `path` leads to the bytes until this is closed.
FILE *os_temporary_copy(Bytes bytes, char path[PATH_SIZE]);
void os_temporary_close(FILE *copy);

bool os_make_folder(const char *path);
typedef struct OsFolder OsFolder;
OsFolder *os_folder_open(const char *path);
// The next entry's name, or NULL. `kind` is FILE_ABSENT where only os_file_facts can tell.
const char *os_folder_next(OsFolder *folder, FileKind *kind);
void os_folder_close(OsFolder *folder);
// Waits until no other program holds the folder. Where that cannot be done, it holds nothing.
intptr_t os_lock_folder(const char *path);
void os_unlock_folder(intptr_t lock);

// Paths.

// From the way that this system's users write one.
void os_tidy_path(char *path);
// Absolute, and without links or "..". One that leads nowhere is copied as it is.
void os_real_path(const char *path, char out[PATH_SIZE]);
bool os_working_folder(char out[PATH_SIZE]);
bool os_program_path(char out[PATH_SIZE]);
// NULL if the user has none.
const char *os_home_folder(void);

typedef enum {
    FOLDER_CONFIG, // settings
    FOLDER_DATA,   // the files laid over data/, scores and screenshots
    FOLDER_STATE,  // the checkpoint
} UserFolder;

// Skerry's folder of that kind, which may not exist yet.
MUST_USE bool os_user_folder(UserFolder kind, char out[PATH_SIZE], Error *error);

// Time, in seconds.

// From an arbitrary start; never goes back.
double os_clock(void);
// Spent by all of this program's threads.
double os_cpu_clock(void);
// Returns at once if that time of os_clock has passed.
void os_sleep_until(double time);

// Threads. pool.h is the way to run work on them. Each `create` gives NULL on failure, and each
// `destroy` takes NULL.

typedef struct OsThread OsThread;
typedef struct OsMutex OsMutex;
typedef struct OsCondition OsCondition;

// How many this program may use.
int os_cores(void);
OsThread *os_thread_create(void (*run)(void *context), void *context);
void os_thread_join(OsThread *thread);
OsMutex *os_mutex_create(void);
void os_mutex_destroy(OsMutex *mutex);
void os_lock(OsMutex *mutex);
void os_unlock(OsMutex *mutex);
OsCondition *os_condition_create(void);
void os_condition_destroy(OsCondition *condition);
void os_wait(OsCondition *condition, OsMutex *held);
void os_wake_one(OsCondition *condition);
void os_wake_all(OsCondition *condition);

// Memory. `size` is a multiple of `alignment`.

void *os_aligned_alloc(size_t alignment, size_t size);
void os_aligned_free(void *memory);

// The process.

// Call first in main.
void os_start(void);
// Shows why the program is ending in a dialog, if what it prints goes nowhere.
void os_show_failure(const char *text);
int os_process_id(void);
// NAN where it is not known.
double os_peak_megabytes(void);
// From now on Ctrl+C and its like are a request to finish. A second one kills the program.
void os_catch_interrupts(void);
bool os_interrupted(void);

// Child processes: this program again, for work that may crash or never end.

typedef struct OsChild OsChild;

// The child finds `role` in os_child_role. NULL on failure.
OsChild *os_child_start(const char *role);
// Both move all the bytes, and fail if the child has gone or os_clock passes `deadline`.
bool os_child_send(OsChild *child, const void *data, size_t size, double deadline);
bool os_child_receive(OsChild *child, void *data, size_t size, double deadline);
// Kills it. True if it had run out of its processor time.
bool os_child_end(OsChild *child);

// In the child, whose standard input and output lead to its parent. The role is NULL elsewhere.
const char *os_child_role(void);
// Past this much processor time it is killed, and past this much more memory it gets none.
void os_child_limit(double seconds, size_t bytes);

// A function of a shared library, which is loaded now and for good. NULL if either is missing.
typedef void (*OsFunction)(void);
OsFunction os_library_function(const char *library, int version, const char *name);

// Language and fonts.

// The one that the user reads, such as "uk"; else "en".
void os_language(char out[NAME_SIZE]);
// Makes the C library take text for UTF-8 on this thread, or go back to what it did before.
void os_use_utf8(bool use);

// The installed fonts. Opening the list can take seconds.
typedef struct OsFonts OsFonts;
OsFonts *os_fonts_open(void);
void os_fonts_close(OsFonts *fonts);
// The file of a sans-serif that has this character, and the face's number in that file.
bool os_fonts_find(OsFonts *fonts, uint32_t character, char path[PATH_SIZE], int *face);
