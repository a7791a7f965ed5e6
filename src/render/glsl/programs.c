#include "render/glsl/programs.h"

#include "core/reader.h"
#include "platform/files.h"
#include "render/glsl/compile_log.h"

enum { MAX_SOURCE_SIZE = 1 << 20, PRELUDE_SIZE = 768, LINE_DIRECTIVE_SIZE = 32 };

// Drivers do not agree on numbering source strings, so each file's lines start at a multiple of
// this, and a line's number tells its file.
enum { LINES_PER_FILE = 10000 };

// Marks a combination that failed, so that it is tried only once.
#define NO_PROGRAM UINT32_MAX

enum { COMMON, OUTDOORS, SCENE_VERT, SCENE_FRAG, SHADOW_FRAG, WATER_FRAG, BLOOM_VERT, BLOOM_FRAG };

static const char *const FILE_NAMES[SHADER_FILE_COUNT] = {
    [COMMON] = "common.glsl",    [OUTDOORS] = "outdoors.glsl",  [SCENE_VERT] = "scene.vert",
    [SCENE_FRAG] = "scene.frag", [SHADOW_FRAG] = "shadow.frag", [WATER_FRAG] = "water.frag",
    [BLOOM_VERT] = "bloom.vert", [BLOOM_FRAG] = "bloom.frag"};

// Each stage is a bit for each of its files, which are joined in order.
static const struct {
    unsigned vertex, fragment;
} STAGES[PROGRAM_COUNT] = {
    [PROGRAM_SCENE] = {1 << COMMON | 1 << SCENE_VERT,
                       1 << COMMON | 1 << OUTDOORS | 1 << SCENE_FRAG},
    [PROGRAM_SHADOW] = {1 << COMMON | 1 << SCENE_VERT, 1 << COMMON | 1 << SHADOW_FRAG},
    [PROGRAM_WATER] = {1 << COMMON | 1 << SCENE_VERT,
                       1 << COMMON | 1 << OUTDOORS | 1 << WATER_FRAG},
    [PROGRAM_BLOOM] = {1 << BLOOM_VERT, 1 << BLOOM_FRAG},
};

// In the order of Feature's bits.
static const char *const FEATURE_NAMES[] = {"MORPH",   "LIT",    "SHINY",  "BASE",
                                            "DETAIL",  "FOG",    "CUTOUT", "OUTDOORS",
                                            "PAINTED", "GROUND", "BUMPY",  "OVERLAID"};

static void write_prelude(unsigned features, char out[PRELUDE_SIZE]) {
    char *end =
        out + sprintf(out, "#version 330\nconst int MAX_LIGHTS = %d, MAX_SHADOW_MAPS = %d;\n",
                      RENDER_MAX_LIGHTS, RENDER_MAX_SHADOW_MAPS);
    for (int i = 0; i < COUNT_OF(FEATURE_NAMES); i++)
        end += sprintf(end, "const bool %s = %s;\n", FEATURE_NAMES[i],
                       features >> i & 1 ? "true" : "false");
}

// `files` are to blame, and the last of them if the log names no line.
static bool fail_with_log(const Programs *programs, PFNGLGETSHADERINFOLOGPROC read_log,
                          GLuint object, unsigned files, Error *error) {
    char log[8 * REASON_SIZE] = "";
    read_log(object, sizeof log, NULL, log);
    CompileError first = compile_log_first_error(log);
    error_set(error, "%s", first.reason);
    int file = first.line / LINES_PER_FILE - 1;
    if (file >= 0 && file < SHADER_FILE_COUNT)
        error->line = first.line % LINES_PER_FILE;
    else
        for (file = 0; files >> (file + 1);) file++;
    return FAIL_IN(error, programs->paths[file]);
}

static bool attach_stage(const Programs *programs, const ProgramSet *set, GLuint program,
                         GLenum kind, unsigned files, const char *prelude, Error *error) {
    char directives[SHADER_FILE_COUNT][LINE_DIRECTIVE_SIZE];
    const char *parts[1 + 2 * SHADER_FILE_COUNT] = {prelude};
    int count = 1;
    for (int i = 0; i < SHADER_FILE_COUNT; i++) {
        if (!(files >> i & 1)) continue;
        sprintf(directives[i], "\n#line %d\n", (i + 1) * LINES_PER_FILE + 1);
        parts[count++] = directives[i];
        parts[count++] = set->sources[i];
    }
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, count, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lasts as long as the program
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) return fail_with_log(programs, glGetShaderInfoLog, shader, files, error);
    return true;
}

static void connect_inputs(GLuint program) {
    static const char *const BLOCKS[] = {
        [BLOCK_PASS] = "Pass", [BLOCK_MATERIAL] = "Material", [BLOCK_OUTDOORS] = "Outdoors"};
    static const char *const SAMPLERS[] = {[LAYER_BASE] = "base",
                                           [LAYER_DETAIL] = "detail",
                                           [UNIT_KEYFRAMES] = "keyframes",
                                           [UNIT_NORMAL_MAP] = "normal_map",
                                           [UNIT_LAND] = "land",
                                           [UNIT_SHADOWS] = "shadow_maps",
                                           [UNIT_PICTURE] = "picture",
                                           [UNIT_DEPTHS] = "depths",
                                           [UNIT_OVERLAYS] = "overlays[0]",
                                           "overlays[1]",
                                           "overlays[2]"};
    for (int i = 0; i < COUNT_OF(BLOCKS); i++) {
        GLuint block = glGetUniformBlockIndex(program, BLOCKS[i]);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, (GLuint)i);
    }
    glUseProgram(program);
    for (int i = 0; i < COUNT_OF(SAMPLERS); i++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[i]), i);
}

static bool compile_and_link(const Programs *programs, const ProgramSet *set, GLuint program,
                             Program which, unsigned features, Error *error) {
    char prelude[PRELUDE_SIZE];
    write_prelude(features, prelude);
    unsigned vertex = STAGES[which].vertex, fragment = STAGES[which].fragment;
    if (!attach_stage(programs, set, program, GL_VERTEX_SHADER, vertex, prelude, error))
        return false;
    if (!attach_stage(programs, set, program, GL_FRAGMENT_SHADER, fragment, prelude, error))
        return false;
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) return fail_with_log(programs, glGetProgramInfoLog, program, fragment, error);
    return true;
}

static bool build(Programs *programs, ProgramSet *set, Program which, unsigned features,
                  Error *error) {
    GLuint program = glCreateProgram();
    if (!compile_and_link(programs, set, program, which, features, error)) {
        glDeleteProgram(program);
        set->programs[which][features] = NO_PROGRAM;
        return false;
    }
    connect_inputs(program);
    set->programs[which][features] = programs->in_use = program;
    return true;
}

static void free_set(ProgramSet *set) {
    for (int which = 0; which < PROGRAM_COUNT; which++)
        for (int i = 0; i < FEATURE_COMBINATIONS; i++) {
            GLuint program = set->programs[which][i];
            if (program && program != NO_PROGRAM) glDeleteProgram(program);
        }
    arena_free(&set->arena);
    *set = (ProgramSet){0};
}

static bool read_and_check(Programs *programs, ProgramSet *set, Error *error) {
    for (int i = 0; i < SHADER_FILE_COUNT; i++) {
        Bytes file;
        if (!file_read(programs->paths[i], MAX_SOURCE_SIZE, &set->arena, &file, error))
            return false;
        set->sources[i] = (const char *)bytes_skip_bom(file).data;
    }
    for (Program which = 0; which < PROGRAM_COUNT; which++)
        if (!build(programs, set, which, CHECKED_FEATURES, error)) return false;
    return true;
}

static bool replace_set(Programs *programs, Error *error) {
    ProgramSet fresh = {0};
    bool compiled = read_and_check(programs, &fresh, error);
    free_set(compiled ? &programs->set : &fresh);
    if (compiled) programs->set = fresh;
    programs->in_use = 0;
    return compiled;
}

static bool notice_saves(Programs *programs) {
    bool saved = false;
    for (int i = 0; i < SHADER_FILE_COUNT; i++) {
        uint64_t version = os_file_facts(programs->paths[i]).version;
        if (version != programs->versions[i]) saved = true;
        programs->versions[i] = version;
    }
    return saved;
}

bool programs_load(Programs *programs, const char *folder, Error *error) {
    for (int i = 0; i < SHADER_FILE_COUNT; i++)
        snprintf(programs->paths[i], PATH_SIZE, "%s/%s", folder, FILE_NAMES[i]);
    notice_saves(programs);
    return replace_set(programs, error);
}

void programs_free(Programs *programs) {
    free_set(&programs->set);
}

static void report(Programs *programs, const Error *error) {
    programs->broken = true;
    programs->log = error_text(error);
    log_error(error);
}

void programs_reload_if_saved(Programs *programs) {
    if (!notice_saves(programs)) return;
    Error error;
    programs->broken = false;
    if (replace_set(programs, &error))
        log_note("reloaded the shaders");
    else
        report(programs, &error);
}

bool programs_use(Programs *programs, Program which, unsigned features) {
    Error error;
    const GLuint *program = &programs->set.programs[which][features];
    if (!*program && !build(programs, &programs->set, which, features, &error))
        report(programs, &error);
    if (*program == NO_PROGRAM) return false;
    if (programs->in_use != *program) glUseProgram(*program);
    programs->in_use = *program;
    return true;
}
