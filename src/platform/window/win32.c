// Windows. Pixels are copied to the window by GDI, which needs no OpenGL.
#define WIN32_LEAN_AND_MEAN
#include "platform/window/system.h"
#include "platform/window/window.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

enum { PIXEL_BITS = 32 };

typedef struct {
    HWND handle;
    int width, height;
    uint32_t *pixels;
} Win32Window;

static void *open_window(GLFWwindow *handle) {
    Win32Window *window = calloc(1, sizeof *window);
    if (window) window->handle = glfwGetWin32Window(handle);
    return window;
}

static void close_window(void *state) {
    Win32Window *window = state;
    free(window->pixels);
    free(window);
}

static uint32_t *resize_pixels(void *state, int width, int height) {
    Win32Window *window = state;
    if (window->pixels && width == window->width && height == window->height) return window->pixels;
    free(window->pixels);
    window->width = width;
    window->height = height;
    window->pixels = calloc((size_t)width * (size_t)height, sizeof *window->pixels);
    return window->pixels;
}

// A negative height says that the top row comes first.
static void show_pixels(void *state) {
    const Win32Window *window = state;
    HDC device = window->pixels ? GetDC(window->handle) : NULL;
    if (!device) return;
    BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                       .biWidth = window->width,
                                       .biHeight = -window->height,
                                       .biPlanes = 1,
                                       .biBitCount = PIXEL_BITS,
                                       .biCompression = BI_RGB}};
    SetDIBitsToDevice(device, 0, 0, (DWORD)window->width, (DWORD)window->height, 0, 0, 0,
                      (UINT)window->height, window->pixels, &format, DIB_RGB_COLORS);
    ReleaseDC(window->handle, device);
}

static const WindowSystem WIN32_SYSTEM = {.open = open_window,
                                          .close = close_window,
                                          .pixels = resize_pixels,
                                          .show_pixels = show_pixels};

const WindowSystem *const WINDOW_SYSTEMS[] = {&WIN32_SYSTEM, NULL};

bool window_system_present(void) {
    return true;
}
