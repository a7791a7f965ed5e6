// The files in shaders/, compiled once for each program and combination of features that a frame
// uses. Features reach the code as constants, so a draw pays only for what it has, and any one
// combination's compilation checks every line.
#pragma once

#include "render/gl/draws.h"

typedef enum {
    PROGRAM_SCENE,
    PROGRAM_SHADOW, // from here on, they serve Outdoors
    PROGRAM_WATER,
    PROGRAM_BLOOM,
    PROGRAM_COUNT
} Program;

// common.glsl says what each means.
typedef enum {
    FEATURE_MORPH = 1 << 0,
    FEATURE_LIT = 1 << 1,
    FEATURE_SHINY = 1 << 2,
    FEATURE_BASE = 1 << 3,
    FEATURE_DETAIL = 1 << 4,
    FEATURE_FOG = 1 << 5,
    FEATURE_CUTOUT = 1 << 6,
    FEATURE_OUTDOORS = 1 << 7,
    FEATURE_PAINTED = 1 << 8,
    FEATURE_GROUND = 1 << 9,
    FEATURE_BUMPY = 1 << 10,
    FEATURE_OVERLAID = 1 << 11,
    FEATURE_COMBINATIONS = 1 << 12,
} Feature;

// Each program is compiled with these when the files are read.
enum { CHECKED_FEATURES = FEATURE_COMBINATIONS - 1 };

enum { ATTRIBUTE_INSTANCE = ARRAY_COUNT }; // the first of its vec4s
enum { BLOCK_PASS, BLOCK_MATERIAL, BLOCK_OUTDOORS };
enum {
    UNIT_KEYFRAMES = LAYER_COUNT,
    UNIT_NORMAL_MAP,
    UNIT_LAND,
    UNIT_SHADOWS,
    UNIT_PICTURE,
    UNIT_DEPTHS,
    UNIT_OVERLAYS
};

enum { SHADER_FILE_COUNT = 8 };

// One reading of the files, and the programs made from it so far.
typedef struct {
    Arena arena;
    const char *sources[SHADER_FILE_COUNT];
    GLuint programs[PROGRAM_COUNT][FEATURE_COMBINATIONS];
} ProgramSet;

typedef struct {
    char paths[SHADER_FILE_COUNT][PATH_SIZE];
    uint64_t versions[SHADER_FILE_COUNT]; // of the files, when they were last read
    ProgramSet set;
    GLuint in_use;
    bool broken; // the files as saved, not `set`
    ErrorText log;
} Programs;

MUST_USE bool programs_load(Programs *programs, const char *folder, Error *error);
void programs_free(Programs *programs);

// Takes up saved files if they compile. If not, it keeps what it has and logs the file and line.
void programs_reload_if_saved(Programs *programs);

// Compiles the combination at its first use. False if it cannot be drawn with.
MUST_USE bool programs_use(Programs *programs, Program program, unsigned features);

// keyframes.c: a mesh's vertex buffer as a texture of floats, which starts with the positions of
// every keyframe and then their normals. Attributes would give every instance the same two
// keyframes; from a texture, each fetches its own. Leaves `keyframe_texture` 0 for a mesh with one
// keyframe, or too many for the driver, which are then blended on the CPU.
void keyframes_expose(GlMesh *mesh);
