#include "view/skybox.h"

#include "view/scenery/batch.h"
#include "view/textures.h"

enum { DUSK_CELLS = 8, HAZE_SIDES = 24, BLUR_SAMPLES = 40 };

#define GLOW_HEIGHT 0.45F  // the sine of the pitch up to which dusk glows
#define MIST_HEIGHT 0.04F  // likewise for the mist
#define HAZE_OVERLAP 0.01F // sky kept under the opaque part of the haze, so that no gap opens

static const vec3s AFTERGLOW = {{1, 0.82F, 0.42F}};

// Far enough in that a corner of the cube is short of the far plane.
static float reach_of(const DrawContext *context) {
    return context->far / 2;
}

// Every sample of every face above the horizon is added to the nearest entry.
static void blur(Skybox *skybox, const Sky *sky) {
    int counts[SKY_BLUR_UP + 1][SKY_BLUR_AROUND] = {0};
    for (SkyFace face = SKY_FRONT; face <= SKY_TOP; face++)
        for (int i = 0; i < BLUR_SAMPLES * BLUR_SAMPLES; i++) {
            int across = i % BLUR_SAMPLES, down = i / BLUR_SAMPLES;
            float u = ((float)across + 0.5F) / BLUR_SAMPLES,
                  v = ((float)down + 0.5F) / BLUR_SAMPLES;
            vec3s ray = glms_vec3_normalize(sky_direction(face, u, v));
            if (ray.y < 0) continue;
            int up = (int)(ray.y * SKY_BLUR_UP + 0.5F);
            int around = (int)((yaw_of(ray) / TAU + 1) * SKY_BLUR_AROUND + 0.5F) % SKY_BLUR_AROUND;
            const Image *image = &sky->faces[face];
            Rgba pixel =
                *image_at(image, (int)(u * (float)image->width), (int)(v * (float)image->height));
            skybox->blurred[up][around] =
                glms_vec3_add(skybox->blurred[up][around], rgba_color(pixel));
            counts[up][around]++;
        }
    for (int up = 0; up <= SKY_BLUR_UP; up++)
        for (int around = 0; around < SKY_BLUR_AROUND; around++) {
            vec3s *entry = &skybox->blurred[up][around];
            *entry = counts[up][around] ? glms_vec3_divs(*entry, (float)counts[up][around])
                                        : sky->zenith;
        }
}

void skybox_update(Skybox *skybox, Renderer *renderer, const Sky *sky, Serial serial) {
    if (sky && skybox->serial == serial) return;
    for (int face = 0; face < SKY_FACES; face++)
        renderer->destroy_texture(renderer, skybox->faces[face]);
    *skybox = (Skybox){0};
    if (!sky) return;
    // Smaller levels would blur each face apart from its neighbours, and so open the seams.
    const int largest_unfiltered = 1024;
    for (int face = 0; face < SKY_FACES; face++) {
        const Image *image = &sky->faces[face];
        TextureStyle style = {.clamp = true, .one_level = image->width <= largest_unfiltered};
        skybox->faces[face] = texture_from_image(renderer, image, style);
        bool kept_as_it_is = image->width == image->height && !(image->width & (image->width - 1));
        if (style.one_level && kept_as_it_is) skybox->rims[face] = 0.5F / (float)image->width;
    }
    skybox->serial = serial;
    blur(skybox, sky);
}

// Where a line of a face's grid lies, from 0 to 1. A rim adds a line inside each edge.
static float grid_line(int line, int lines, float rim) {
    if (rim == 0 || line == 0 || line == lines - 1) return (float)line / (float)(lines - 1);
    return lerp(rim, 1 - rim, (float)(line - 1) / (float)(lines - 3));
}

// From its top down to `last_v`. The rim repeats the outer texels, so no pixel needs clamping.
static void draw_face(const Skybox *skybox, const DrawContext *context, SkyFace face, mat4s turn,
                      float last_v) {
    const Atmosphere *air = &context->atmosphere;
    float rim = skybox->rims[face];
    int cells = (air->dusk > 0 ? DUSK_CELLS : 1) + (rim > 0 ? 2 : 0), lines = cells + 1;
    SceneryBatch batch;
    if (!batch_begin(context->builder, lines * lines, 2 * cells * cells, &batch)) return;
    for (int j = 0; j < lines; j++)
        for (int i = 0; i < lines; i++) {
            vec2s at =
                vec2_of(grid_line(i, lines, rim), min_float(grid_line(j, lines, rim), last_v));
            vec3s corner = glms_mat4_mulv3(turn, sky_direction(face, at.x, at.y), 1);
            vec3s tint = atmosphere_sky_tint(air, glms_vec3_normalize(corner));
            int vertex = batch_vertex(&batch, corner, glms_vec2_clamp(at, rim, 1 - rim),
                                      rgba_of(air->under_water ? air->fog.color : tint, 1));
            if (i < cells && j < cells) batch_cell(&batch, vertex, lines);
        }
    Material material = {.color = MATERIAL_WHITE, .depth = DEPTH_BACKGROUND, .no_fog = true};
    if (air->dusk == 0 && !air->under_water) batch.colors = NULL; // all white, and dearer than none
    if (!air->under_water)
        material.base = (TextureLayer){skybox->faces[face], .off_edges = rim > 0};
    batch_draw(context->builder, &batch, &material);
}

void skybox_draw(const Skybox *skybox, const DrawContext *context, float yaw, bool hazed) {
    float lowest =
        context->horizon ? horizon_lowest(context->horizon, reach_of(context)) : -INFINITY;
    if (hazed && !context->atmosphere.under_water) lowest = max_float(lowest, -HAZE_OVERLAP);
    // A pitch is furthest from the middle of a side at its corners.
    float side_v = clamp_float((1 - min_float(lowest, lowest * GLM_SQRT2f)) / 2, 0, 1);
    mat4s turn = transform_of(glms_vec3_zero(), yaw, 0, 0, reach_of(context));
    for (SkyFace face = SKY_FRONT; face < SKY_TOP; face++)
        draw_face(skybox, context, face, turn, side_v);
    draw_face(skybox, context, SKY_TOP, turn, 1);
    if (side_v == 1) draw_face(skybox, context, SKY_BOTTOM, turn, 1);
}

// What lies over the sky, with how much of it that hides in w. At dusk the haze stands higher, and
// is the sunset's glow.
static vec4s haze_at(const Atmosphere *air, vec3s ray) {
    const float glow_away = 0.35F, glow_sunward = 0.95F;
    float sunward = atmosphere_sunward(air, ray), mist = smoothstep(MIST_HEIGHT, 0, ray.y);
    float glow = max_float(1 - ray.y / GLOW_HEIGHT, 0);
    glow = air->dusk * glow * glow * lerp(glow_away, glow_sunward, sunward);
    vec3s color = glms_vec3_lerp(air->fog.color, AFTERGLOW,
                                 air->dusk * (1 - air->night) * sunward * (1 - mist));
    return glms_vec4(color, lerp(mist, 1, glow));
}

static vec4s deep_at(const Atmosphere *air, vec3s ray, float eye_height) {
    float fog = min_float(eye_height / -ray.y / air->fog.end, 1);
    return glms_vec4(glms_vec3_lerp(atmosphere_deep_water(air), air->fog.color, fog), 1);
}

void skybox_draw_haze(const DrawContext *context, float sea_level, bool dry) {
    const float least_height = 0.01F;
    const Atmosphere *air = &context->atmosphere;
    float height = max_float((float)context->camera.eye.y - sea_level, least_height),
          end = air->fog.end;
    // The sine of each ring's pitch: dusk's glow, the mist, and then the sea below the horizon.
    // clang-format off
    const float rises[] = {GLOW_HEIGHT, 0.3F, 0.2F, 0.11F, MIST_HEIGHT, 0.027F, 0.013F, 0,
                           -height / end, -2 * height / end, -5 * height / end, -30 * height / end, -1};
    // clang-format on
    const int first_by_day = 4;
    SceneryBatch batch;
    int most = COUNT_OF(rises) * (HAZE_SIDES + 1);
    if (air->under_water) return;
    if (!batch_begin(context->builder, most, 2 * most, &batch)) return;
    for (int j = air->dusk > 0 ? 0 : first_by_day; j < COUNT_OF(rises); j++)
        for (int i = 0; i <= HAZE_SIDES; i++) {
            vec3s ray = direction_of(TAU * (float)i / HAZE_SIDES, asinf(max_float(rises[j], -1)));
            vec4s color = ray.y < 0 ? deep_at(air, ray, height) : haze_at(air, ray);
            if (ray.y < 0 && dry) color = glms_vec4(air->fog.color, 1);
            int vertex = batch_vertex(&batch, glms_vec3_scale(ray, reach_of(context)), (vec2s){0},
                                      rgba_of(glms_vec3(color), color.w));
            if (i < HAZE_SIDES && j + 1 < COUNT_OF(rises))
                batch_cell(&batch, vertex, HAZE_SIDES + 1);
        }
    batch_draw(context->builder, &batch,
               &(Material){.color = MATERIAL_WHITE,
                           .blend = BLEND_ALPHA,
                           .depth = DEPTH_BACKGROUND,
                           .no_fog = true,
                           .surface = SURFACE_HAZE});
}

vec3s skybox_blurred(const Skybox *skybox, const Atmosphere *air, float yaw, vec3s ray) {
    const float under_zenith = 0.999F; // keeps the upper row within the table
    if (!skybox->serial) return air->fog.color;
    float turns = yaw / TAU, around = (turns - floorf(turns)) * SKY_BLUR_AROUND;
    float up = clamp_float(ray.y, 0, under_zenith) * SKY_BLUR_UP, across = around - floorf(around);
    int left = (int)around % SKY_BLUR_AROUND, right = (left + 1) % SKY_BLUR_AROUND;
    const vec3s *lower = skybox->blurred[(int)up], *upper = skybox->blurred[(int)up + 1];
    vec3s color =
        glms_vec3_lerp(glms_vec3_lerp(lower[left], lower[right], across),
                       glms_vec3_lerp(upper[left], upper[right], across), up - floorf(up));
    vec4s haze = haze_at(air, ray);
    return glms_vec3_lerp(glms_vec3_mul(color, atmosphere_sky_tint(air, ray)), glms_vec3(haze),
                          haze.w);
}
