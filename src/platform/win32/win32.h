// What the files of os.h on Windows share. They need Windows 10 1903, where a manifest can make
// UTF-8 the code page of the command line and of the libraries that open files by name.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "platform/os.h"

// Room for PATH_SIZE bytes that are relative to a folder of as many.
enum { WIDE_PATH_SIZE = 2 * PATH_SIZE };

// Empty, and so the name of no file, if it did not fit.
typedef struct {
    wchar_t text[WIDE_PATH_SIZE];
} WidePath;

// In the form that Windows takes however long it is.
WidePath win32_wide_path(const char *path);
// And back. False if it does not fit.
bool win32_narrow_path(const wchar_t *path, char out[PATH_SIZE]);
// Sets errno from GetLastError. Always false.
bool win32_fail(void);
// It stops nobody else from writing, renaming or deleting it. NULL on failure, as errno says.
HANDLE win32_open(const char *path, DWORD access);
