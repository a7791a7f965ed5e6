// X11. Pixels are drawn straight into memory that the server shares (MIT-SHM), or sent to a server
// on another machine.
#include "platform/window/system.h"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <sys/shm.h>

// A GLFW built only for Wayland lacks these.
#pragma weak glfwGetX11Display
#pragma weak glfwGetX11Window

enum { COLOR_DEPTH = 24, PIXEL_BITS = 32, OWNER_ONLY = 0600 };

typedef struct {
    Display *server;
    Window drawable;
    GC context;
    int width, height;
    uint32_t *pixels;
    XImage *image;
    XShmSegmentInfo segment; // its address is NULL unless the pixels are shared
} X11Window;

static void *x11_open(GLFWwindow *handle) {
    Display *server = glfwGetX11Display ? glfwGetX11Display() : NULL;
    X11Window *window = server ? calloc(1, sizeof *window) : NULL;
    if (!window) return NULL;
    window->server = server;
    window->drawable = glfwGetX11Window(handle);
    window->context = XCreateGC(server, window->drawable, 0, NULL);
    return window;
}

static bool x11_takes_pixels(void *state) {
    const X11Window *window = state;
    XWindowAttributes attributes;
    return XGetWindowAttributes(window->server, window->drawable, &attributes) &&
           attributes.depth == COLOR_DEPTH && attributes.visual->red_mask == 0xFF0000 &&
           attributes.visual->blue_mask == 0xFF;
}

static int ignore_error(Display *server, XErrorEvent *event) {
    (void)server;
    (void)event;
    return 0;
}

// A server on another machine offers the extension and then fails to attach. The segment's count
// of users tells whether it did.
static bool server_attaches(Display *server, XShmSegmentInfo *segment) {
    XErrorHandler before = XSetErrorHandler(ignore_error);
    XShmAttach(server, segment);
    XSync(server, False);
    XSetErrorHandler(before);
    struct shmid_ds status;
    return shmctl(segment->shmid, IPC_STAT, &status) == 0 && status.shm_nattch > 1;
}

static uint32_t *share_pixels(X11Window *window, size_t size) {
    if (!XShmQueryExtension(window->server)) return NULL;
    XShmSegmentInfo *segment = &window->segment;
    segment->shmid = shmget(IPC_PRIVATE, size, IPC_CREAT | OWNER_ONLY);
    if (segment->shmid < 0) return NULL;
    void *address = shmat(segment->shmid, NULL, 0);
    bool mapped = (intptr_t)address != -1, shared = false;
    if (mapped) shared = server_attaches(window->server, segment);
    // From here the system frees the segment with its last user, even after a crash.
    shmctl(segment->shmid, IPC_RMID, NULL);
    if (mapped && !shared) shmdt(address);
    segment->shmaddr = shared ? address : NULL;
    return (void *)segment->shmaddr;
}

static XImage *describe_pixels(X11Window *window) {
    Visual *visual = DefaultVisual(window->server, DefaultScreen(window->server));
    unsigned width = (unsigned)window->width, height = (unsigned)window->height;
    char *data = (char *)window->pixels;
    if (window->segment.shmaddr)
        return XShmCreateImage(window->server, visual, COLOR_DEPTH, ZPixmap, data, &window->segment,
                               width, height);
    return XCreateImage(window->server, visual, COLOR_DEPTH, ZPixmap, 0, data, width, height,
                        PIXEL_BITS, 0);
}

static void release_pixels(X11Window *window) {
    if (window->image) XFree(window->image);
    if (window->segment.shmaddr) {
        XShmDetach(window->server, &window->segment);
        shmdt(window->segment.shmaddr);
    } else {
        free(window->pixels);
    }
    window->image = NULL;
    window->pixels = NULL;
    window->segment = (XShmSegmentInfo){0};
}

static void x11_close(void *state) {
    X11Window *window = state;
    release_pixels(window);
    XFreeGC(window->server, window->context);
    free(window);
}

static uint32_t *x11_pixels(void *state, int width, int height) {
    X11Window *window = state;
    // The server copies the last picture while the next is prepared, and must be done by now.
    XSync(window->server, False);
    if (window->pixels && width == window->width && height == window->height) return window->pixels;
    release_pixels(window);
    window->width = width;
    window->height = height;
    size_t size = (size_t)width * (size_t)height * sizeof *window->pixels;
    window->pixels = share_pixels(window, size);
    if (!window->pixels) window->pixels = calloc(1, size);
    if (window->pixels) window->image = describe_pixels(window);
    if (!window->image) release_pixels(window);
    return window->pixels;
}

static void x11_show_pixels(void *state) {
    const X11Window *window = state;
    if (!window->image) return;
    unsigned width = (unsigned)window->width, height = (unsigned)window->height;
    if (window->segment.shmaddr)
        XShmPutImage(window->server, window->drawable, window->context, window->image, 0, 0, 0, 0,
                     width, height, False);
    else
        XPutImage(window->server, window->drawable, window->context, window->image, 0, 0, 0, 0,
                  width, height);
    XFlush(window->server);
}

const WindowSystem X11_SYSTEM = {.open = x11_open,
                                 .close = x11_close,
                                 .pixels = x11_pixels,
                                 .show_pixels = x11_show_pixels,
                                 .takes_pixels = x11_takes_pixels};
