#include "support/gallery_scenes.h"

#include "support/gallery.h"
#include "view/camera.h"

static const Material PLAIN = {.color = {{1, 1, 1, 1}}};
static const Material LIT = {.color = {{0.9F, 0.8F, 0.7F, 1}}, .lit = true};

// Looks down at the origin from 7 m away, with no light but a little ambient.
static Pass dim_pass(void) {
    Camera camera = {.pitch = -0.5F, .fov = 1};
    mat4s from_eye = transform_of(vec3_of(0, -3.5F, -6), 0, 0, 0, 1);
    return (Pass){.view = glms_mat4_mul(camera_view(&camera), from_eye),
                  .projection =
                      camera_projection(&camera, (float)GALLERY_WIDTH / GALLERY_HEIGHT, 0.5F, 50),
                  .ambient = vec3_of(0.2F, 0.2F, 0.25F)};
}

static Pass sunny_pass(void) {
    Pass pass = dim_pass();
    pass.lights[pass.light_count++] =
        (Light){.color = vec3_of(0.9F, 0.85F, 0.7F), .direction = direction_of(1, -0.8F)};
    return pass;
}

static DrawItem ball_at(const Exhibits *exhibits, float x, float z, Material material) {
    return (DrawItem){.mesh = exhibits->ball,
                      .transform = transform_of(vec3_of(x, 0.9F, z), 0.3F, 0, 0, 0.9F),
                      .material = material};
}

static void add_ball(FrameBuilder *builder, const Exhibits *exhibits, float x, float z,
                     Material material) {
    DrawItem ball = ball_at(exhibits, x, z, material);
    builder_add(builder, &ball);
}

static void add_floor(FrameBuilder *builder, const Exhibits *exhibits, float radius,
                      Material material) {
    builder_add(builder,
                &(DrawItem){.mesh = exhibits->sheet,
                            .transform = transform_of(vec3_of(0, 0, 0), 0.2F, 0, 0, radius),
                            .material = material});
}

static Material tiled(const Exhibits *exhibits, Material material) {
    material.base.texture = exhibits->tiles;
    return material;
}

static void materials(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = sunny_pass();
    builder_add_pass(builder, &pass);
    Material shiny = LIT, glowing = LIT, tinted = LIT;
    shiny.specular = vec3_of(0.2F, 0.6F, 1);
    shiny.shininess = 12;
    glowing.emissive = vec3_of(0.4F, 0, 0);
    tinted.ambient = vec3_of(0, 3, 0);
    add_floor(builder, exhibits, 4, LIT);
    add_ball(builder, exhibits, -2, 1, shiny);
    add_ball(builder, exhibits, 0, 1, glowing);
    add_ball(builder, exhibits, 2, 1, tinted);
}

static void add_lamplit(FrameBuilder *builder, const Exhibits *exhibits, Light a, Light b) {
    Pass pass = dim_pass();
    pass.lights[pass.light_count++] = a;
    pass.lights[pass.light_count++] = b;
    builder_add_pass(builder, &pass);
    add_floor(builder, exhibits, 4, LIT);
    add_ball(builder, exhibits, 0, 0, LIT);
}

static void point_lights(FrameBuilder *builder, const Exhibits *exhibits) {
    Light red = {LIGHT_POINT, {{1, 0.3F, 0}}, {{-2, 1.5F, 1}}, .constant = 0.5F, .quadratic = 0.2F};
    Light blue = {LIGHT_POINT, {{0, 0.4F, 1}}, {{2, 2, 1}}, .linear = 0.6F};
    add_lamplit(builder, exhibits, red, blue);
}

static void spot_lights(FrameBuilder *builder, const Exhibits *exhibits) {
    Light soft = {LIGHT_SPOT,   {{1, 0.9F, 0.5F}},    {{-2, 4, 1}},
                  {{0, -1, 0}}, .inner_angle = 0.15F, .outer_angle = 0.6F};
    Light tight = {LIGHT_SPOT,          {{0.3F, 0.6F, 1}},   {{2, 4, 1}}, {{0, -1, 0}},
                   .inner_angle = 0.1F, .outer_angle = 0.5F, .falloff = 2};
    add_lamplit(builder, exhibits, soft, tight);
}

static void fog(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = sunny_pass();
    pass.fog = (Fog){vec3_of(0.5F, 0.7F, 0.9F), 6, 14};
    builder_add_pass(builder, &pass);
    Material clear = LIT, added = {.color = {{1, 0.5F, 0, 0.8F}}, .blend = BLEND_ADD};
    clear.no_fog = true;
    add_floor(builder, exhibits, 12, tiled(exhibits, LIT));
    add_ball(builder, exhibits, 0, 3, LIT);
    add_ball(builder, exhibits, -3, -4, LIT);
    add_ball(builder, exhibits, 0, -4, clear);
    add_ball(builder, exhibits, 3, -4, added);
}

static void blending(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = dim_pass();
    builder_add_pass(builder, &pass);
    Material glass = {.color = {{0, 0.5F, 1, 0.5F}}, .blend = BLEND_ALPHA, .depth = DEPTH_TEST};
    Material fire = {.color = {{1, 0.4F, 0, 0.6F}}, .blend = BLEND_ADD, .depth = DEPTH_IGNORE};
    Material cage = {.color = PLAIN.color, .alpha_cutoff = 0.5F, .sides = SIDES_BOTH};
    cage.base.texture = exhibits->holes;
    add_floor(builder, exhibits, 4, tiled(exhibits, PLAIN));
    add_ball(builder, exhibits, 1.5F, 1, cage);
    add_ball(builder, exhibits, -1.5F, 1, glass);
    add_ball(builder, exhibits, 0, 0, fire);
}

static void layers(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = dim_pass();
    builder_add_pass(builder, &pass);
    Material ground = tiled(exhibits, PLAIN), blocky = PLAIN;
    ground.base.offset = vec2_of(0.3F, 0.1F);
    ground.detail = (TextureLayer){exhibits->grain, .scale = {{3, 2}}};
    ground.filter = FILTER_TRILINEAR;
    blocky.base = (TextureLayer){exhibits->grain, .scale = {{0.5F, 0.5F}}};
    blocky.filter = FILTER_NEAREST;
    add_floor(builder, exhibits, 6, ground);
    add_ball(builder, exhibits, 0, 2, blocky);
    Material detail_alone = PLAIN;
    detail_alone.color = vec4_of(0.6F, 0.3F, 0.2F, 1);
    detail_alone.detail = blocky.base;
    add_ball(builder, exhibits, 2, 1, detail_alone);
}

// Neighbours that differ only in pose and colour, as glsl draws in one call.
static void crowd(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = sunny_pass();
    builder_add_pass(builder, &pass);
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        DrawItem ball = ball_at(exhibits, 2.2F * (float)(column - 1), 1 - 3 * (float)row, LIT);
        ball.material.color.raw[column] = 0.3F;
        ball.frame = column;
        ball.next_frame = (column + 1) % 3;
        ball.morph = row == 2 ? 1 : 0.25F + 0.5F * (float)row;
        builder_add(builder, &ball);
    }
}

static void depth_and_sides(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = sunny_pass();
    builder_add_pass(builder, &pass);
    Material inside = LIT, decal = {.color = {{0.8F, 0.2F, 0.2F, 1}}, .depth = DEPTH_DECAL};
    inside.sides = SIDES_BACK;
    add_floor(builder, exhibits, 3, LIT);
    add_floor(builder, exhibits, 1.7F, decal);
    add_ball(builder, exhibits, -2, 1, inside);
    add_ball(builder, exhibits, 1.5F, 2,
             (Material){.color = {{0, 0.7F, 0, 1}}, .depth = DEPTH_IGNORE});
    DrawItem sky =
        ball_at(exhibits, 0, 0, (Material){{{0, 0.3F, 0.6F, 1}}, .depth = DEPTH_BACKGROUND});
    sky.transform = transform_of(vec3_of(0, 0, 0), 0, 0, 0, 4);
    builder_add(builder, &sky);

    pass.clear_depth = true;
    builder_add_pass(builder, &pass);
    add_ball(builder, exhibits, 2, -2, LIT);
}

// Vertices that last for one frame, with colours of their own, in a 2D pass.
static void flat_geometry(FrameBuilder *builder, const Exhibits *exhibits) {
    static const vec3s CORNERS[] = {{{-0.9F, -0.8F, 0}},
                                    {{0.7F, -0.6F, 0}},
                                    {{0, 0.9F, 0}},
                                    {{-0.9F, 0.51F, 0}},
                                    {{0.9F, 0.51F, 0}}};
    static const Rgba COLORS[] = {{255, 0, 0, 255},
                                  {0, 255, 0, 255},
                                  {0, 0, 255, 0},
                                  {255, 255, 255, 255},
                                  {255, 255, 255, 255}};
    static const uint32_t TRIANGLE[] = {0, 1, 2}, LINE[] = {3, 4};
    builder_add_pass(builder,
                     &(Pass){.view = glms_mat4_identity(), .projection = glms_mat4_identity()});
    DrawItem item = {.transform = glms_mat4_identity(),
                     .material = {.color = {{1, 0.5F, 1, 0.9F}}, .blend = BLEND_ALPHA}};
    MeshDesc shape = {5, 3, .positions = CORNERS, .colors = COLORS, .indices = TRIANGLE};
    builder_add_geometry(builder, &item, &shape);
    item.material = PLAIN;
    MeshDesc line = {5, 2, .positions = CORNERS, .colors = COLORS, .indices = LINE, .lines = true};
    builder_add_geometry(builder, &item, &line);
}

static void show_levels(FrameBuilder *builder, const Exhibits *exhibits, bool finest_only) {
    Pass pass = dim_pass();
    builder->frame.inspect = INSPECT_MIP_LEVELS;
    builder_add_pass(builder, &pass);
    Material ground = PLAIN;
    ground.base = (TextureLayer){exhibits->grain, .scale = {{16, 16}}, .finest_only = finest_only};
    add_floor(builder, exhibits, 12, ground);
}

static void mip_levels(FrameBuilder *builder, const Exhibits *exhibits) {
    show_levels(builder, exhibits, false);
}

static void finest_level(FrameBuilder *builder, const Exhibits *exhibits) {
    show_levels(builder, exhibits, true);
}

// The floor's first rows are behind the eye.
static void hidden_slices(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = dim_pass();
    builder_add_pass(builder, &pass);
    builder_add(builder, &(DrawItem){.mesh = exhibits->sheet,
                                     .transform = transform_of(vec3_of(0, 0, 0), PI, 0, 0, 12),
                                     .material = {MATERIAL_WHITE, {exhibits->grain}},
                                     .hidden_slices = 0x3FFB});
}

// As the ground draws a second layer: cut out over the first, on the same triangles.
static void second_layer(FrameBuilder *builder, const Exhibits *exhibits) {
    Pass pass = dim_pass();
    builder_add_pass(builder, &pass);
    DrawItem item = {.mesh = exhibits->cliff,
                     .transform = transform_of(vec3_of(0, 0, 0), 0.3F, 0, 0, 2.6F),
                     .material = tiled(exhibits, PLAIN)};
    item.material.detail.texture = exhibits->grain;
    builder_add(builder, &item);
    item.material = (Material){{{0.5F, 0.1F, 0.1F, 1}},
                               .detail = {exhibits->holes},
                               .alpha_cutoff = 0.5F,
                               .depth = DEPTH_TEST};
    builder_add(builder, &item);
}

const GalleryScene GALLERY_SCENES[] = {
    {"materials", materials, {50, 45}},
    {"point-lights", point_lights, {50, 45}},
    {"spot-lights", spot_lights, {27, 45}}, // fixed function has only one cone
    {"fog", fog, {40, 45}},
    {"blending", blending, {36, 45}},
    {"layers", layers, {36, 45}},
    {"crowd", crowd, {50, 45}},
    {"depth-and-sides", depth_and_sides, {45, 45}},
    {"flat-geometry", flat_geometry, {45, 45}},
    {"mip-levels", mip_levels, {22, 22}}, // GL leaves open just where one level gives way
    {"finest-level", finest_level, {45, 45}},
    {"hidden-slices", hidden_slices, {40, 40}},
    {"second-layer", second_layer, {36, 36}},
};
const int GALLERY_SCENE_COUNT = COUNT_OF(GALLERY_SCENES);
