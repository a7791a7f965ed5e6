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
    int width, height;
    uint32_t *pixels;
    XImage *image;
    XShmSegmentInfo segment; // its address is NULL unless the pixels are shared
} X11Picture;

typedef struct {
    Display *server;
    Window drawable;
    GC context;
    X11Picture pictures[2]; // the server copies one while the other is drawn
    int next;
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

static uint32_t *share_pixels(const X11Window *window, X11Picture *picture, size_t size) {
    if (!XShmQueryExtension(window->server)) return NULL;
    XShmSegmentInfo *segment = &picture->segment;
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

static XImage *describe_pixels(const X11Window *window, X11Picture *picture) {
    Visual *visual = DefaultVisual(window->server, DefaultScreen(window->server));
    unsigned width = (unsigned)picture->width, height = (unsigned)picture->height;
    char *data = (char *)picture->pixels;
    if (picture->segment.shmaddr)
        return XShmCreateImage(window->server, visual, COLOR_DEPTH, ZPixmap, data,
                               &picture->segment, width, height);
    return XCreateImage(window->server, visual, COLOR_DEPTH, ZPixmap, 0, data, width, height,
                        PIXEL_BITS, 0);
}

static void release_pixels(const X11Window *window, X11Picture *picture) {
    if (picture->image) XFree(picture->image);
    if (picture->segment.shmaddr) {
        XShmDetach(window->server, &picture->segment);
        shmdt(picture->segment.shmaddr);
    } else {
        free(picture->pixels);
    }
    *picture = (X11Picture){0};
}

static void x11_close(void *state) {
    X11Window *window = state;
    for (int i = 0; i < COUNT_OF(window->pictures); i++)
        release_pixels(window, &window->pictures[i]);
    XFreeGC(window->server, window->context);
    free(window);
}

// Its pages are touched here, so that the frame that first draws in it is not held up by them.
static void size_picture(const X11Window *window, X11Picture *picture, int width, int height) {
    if (picture->pixels && width == picture->width && height == picture->height) return;
    release_pixels(window, picture);
    picture->width = width;
    picture->height = height;
    size_t size = (size_t)width * (size_t)height * sizeof *picture->pixels;
    picture->pixels = share_pixels(window, picture, size);
    if (!picture->pixels) picture->pixels = malloc(size);
    if (picture->pixels) picture->image = describe_pixels(window, picture);
    if (picture->image)
        memset(picture->pixels, 0, size);
    else
        release_pixels(window, picture);
}

static uint32_t *x11_pixels(void *state, int width, int height) {
    X11Window *window = state;
    for (int i = 0; i < COUNT_OF(window->pictures); i++)
        size_picture(window, &window->pictures[i], width, height);
    return window->pictures[window->next].pixels;
}

static void x11_show_pixels(void *state) {
    X11Window *window = state;
    const X11Picture *picture = &window->pictures[window->next];
    if (!picture->image) return;
    // The other picture is drawn into next, so the server must be done with it.
    XSync(window->server, False);
    window->next = 1 - window->next;
    unsigned width = (unsigned)picture->width, height = (unsigned)picture->height;
    if (picture->segment.shmaddr)
        XShmPutImage(window->server, window->drawable, window->context, picture->image, 0, 0, 0, 0,
                     width, height, False);
    else
        XPutImage(window->server, window->drawable, window->context, picture->image, 0, 0, 0, 0,
                  width, height);
    XFlush(window->server);
}

const WindowSystem X11_SYSTEM = {.open = x11_open,
                                 .close = x11_close,
                                 .pixels = x11_pixels,
                                 .show_pixels = x11_show_pixels,
                                 .takes_pixels = x11_takes_pixels};
