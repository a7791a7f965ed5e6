#include "render/gl/features.h"

enum { WANTED_SAMPLES = 4, WANTED_ANISOTROPY = 8 };

static const char *driver_string(GLenum which) {
    const char *text = (const char *)glGetString(which);
    return text ? text : "unknown";
}

static int driver_limit(GLenum which) {
    GLint value = 0;
    glGetIntegerv(which, &value);
    return value;
}

static bool is_software(const char *driver) {
    static const char *const NAMES[] = {"llvmpipe",    "softpipe",           "swrast",
                                        "SWR",         "Software",           "SwiftShader",
                                        "GDI Generic", "Basic Render Driver"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(driver, NAMES[i])) return true;
    return false;
}

bool gl_features_detect(const GlDesc *desc, GlFeatures *features, RenderCaps *caps, Error *error) {
    // Under EGL, GLEW misses GLX and says so, but has loaded all of GL.
    GLenum loaded = glewInit();
    if (loaded != GLEW_OK && loaded != GLEW_ERROR_NO_GLX_DISPLAY)
        return FAIL(error, "cannot load OpenGL (%s)", (const char *)glewGetErrorString(loaded));
    if (!GLEW_VERSION_1_3)
        return FAIL(error, "gl needs OpenGL 1.3, but the driver has %s", driver_string(GL_VERSION));

    *caps = (RenderCaps){
        .max_texture_side =
            min_int(driver_limit(GL_MAX_TEXTURE_SIZE), 1 << (RENDER_MAX_LEVELS - 1)),
        .power_of_two_only = !GLEW_ARB_texture_non_power_of_two,
        .on_cpu = desc->driver == DRIVER_DETECT && is_software(driver_string(GL_RENDERER)),
    };
    snprintf(caps->name, sizeof caps->name, "OpenGL %.3s, %s", driver_string(GL_VERSION),
             driver_string(GL_RENDERER));

    // A software driver reads our arrays as fast as its own, so buffers would only be a second
    // copy. It offers the two refinements too, but they make it 4 and 40 times slower.
    bool refined = !caps->on_cpu && !desc->plain;
    *features = (GlFeatures){.buffers = GLEW_VERSION_1_5 && !caps->on_cpu,
                             .framebuffers = GLEW_VERSION_3_0 || GLEW_ARB_framebuffer_object};
    // It filters one channel of floats sooner than four of bytes, which it has to convert.
    features->float_grays = caps->on_cpu && GLEW_ARB_texture_float;
    if (refined && features->framebuffers)
        features->samples = min_int(driver_limit(GL_MAX_SAMPLES), WANTED_SAMPLES);
    if (refined && GLEW_EXT_texture_filter_anisotropic)
        features->anisotropy =
            (float)min_int(driver_limit(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT), WANTED_ANISOTROPY);
    return true;
}
