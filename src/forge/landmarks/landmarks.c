#include "forge/landmarks/designs.h"

#include "asset/world_config.h"

static const struct {
    const char *file;
    int side;
    Brush *brush;
} TEXTURES[] = {
    {"props/basalt.jpg", 256, paint_basalt},       {"props/ashlar.jpg", 512, paint_ashlar},
    {"props/planks.jpg", 256, paint_planks},       {"props/sailcloth.png", 256, paint_sailcloth},
    {"props/sandstone.jpg", 512, paint_sandstone},
};

static LandmarkDesign *const DESIGNS[LANDMARK_COUNT] = {[LANDMARK_WATERFALL] = design_waterfall,
                                                        [LANDMARK_RUIN] = design_ruin,
                                                        [LANDMARK_WRECK] = design_wreck,
                                                        [LANDMARK_ARCH] = design_arch};

static bool save_landmark(int kind, const char *folder, Error *error) {
    BakedMesh *mesh = calloc(1, sizeof *mesh);
    if (!mesh) return FAIL_NO_MEMORY(error);
    mesh->transform = glms_mat4_identity();
    mesh->color = glms_vec3_one();
    DESIGNS[kind](mesh);
    bool saved = baked_save(mesh, folder, LANDMARK_NAMES[kind], error);
    free(mesh);
    return saved;
}

bool forge_landmarks(const char *folder, Error *error) {
    for (int i = 0; i < COUNT_OF(TEXTURES); i++)
        if (!canvas_save(TEXTURES[i].side, TEXTURES[i].brush, NULL, folder, TEXTURES[i].file,
                         error))
            return false;
    for (int kind = 0; kind < LANDMARK_COUNT; kind++)
        if (!save_landmark(kind, folder, error)) return false;
    return true;
}
