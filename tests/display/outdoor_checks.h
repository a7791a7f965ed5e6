// Each part of Outdoors, on grey ground seen from straight above, with the sun low in the east.
#pragma once

#include "support/check.h"
#include "view/camera.h"

enum { YARD_PIXELS = 96, YARD_DEPTH = 10 };

typedef struct {
    Renderer *renderer;
    Outdoors air;
    Fog fog;
    int caster_count, item_count, hud_count;
    DrawItem caster, items[2], hud;
} Yard;

static const vec3s YARD_SUN = {{0.8F, 0.6F, 0}};

// A level square, this far below the eye.
static DrawItem yard_square(float half, float below, Material material) {
    static const vec3s CORNERS[] = {{{-1, 0, -1}}, {{-1, 0, 1}}, {{1, 0, 1}}, {{1, 0, -1}}};
    static const vec2s UVS[] = {{{0, 0}}, {{0, 1}}, {{1, 1}}, {{1, 0}}};
    static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};
    static const MeshDesc SQUARE = {4, 6, .positions = CORNERS, .uvs = UVS, .indices = INDICES};
    return (DrawItem){transform_of(vec3_of(0, -below, 0), 0, 0, 0, half), material,
                      .geometry = &SQUARE};
}

static Texture yard_texel(const Yard *yard, Rgba texel) {
    return yard->renderer->create_texture(yard->renderer, &(TextureDesc){1, 1, 1, {&texel}});
}

// The ground is 20 m across in the picture.
static Rgba yard_pixel(const Yard *yard, float east) {
    static Rgba pixels[YARD_PIXELS][YARD_PIXELS];
    const float map_radius = 30;
    Camera eye = {.pitch = -PI / 2, .fov = PI / 2};
    Camera sun = {.yaw = -PI / 2, .pitch = -asinf(YARD_SUN.y)};
    mat4s box = transform_of(glms_vec3_zero(), 0, 0, 0, 1 / map_radius);
    box.m22 = -box.m22;
    Pass seen = {camera_view(&eye),
                 camera_projection(&eye, 1, 1, 100),
                 yard->fog,
                 .light_count = 1,
                 .lights = {{.direction = glms_vec3_negate(YARD_SUN)}},
                 .outdoors = &yard->air,
                 .item_count = yard->item_count,
                 .items = yard->items};
    const Pass passes[] = {
        {camera_view(&sun), box, .outdoors = &yard->air, .shadow_map = true,
         .item_count = yard->caster_count, .items = &yard->caster},
        seen,
        {seen.view, seen.projection, .item_count = yard->hud_count, .items = &yard->hud}};
    Frame frame = {YARD_PIXELS, YARD_PIXELS, .pass_count = COUNT_OF(passes), .passes = passes};
    yard->renderer->draw(yard->renderer, &frame, NULL);
    yard->renderer->read_pixels(yard->renderer, pixels[0]);
    return pixels[YARD_PIXELS / 2][(int)((1 + east / YARD_DEPTH) * YARD_PIXELS / 2)];
}

static void a_shadow_falls_away_from_the_sun_but_not_into_a_hills(Yard yard) {
    yard.caster = yard_square(1, YARD_DEPTH - 3, (Material){MATERIAL_WHITE});
    yard.caster_count = 1;
    assert_near(yard_pixel(&yard, 0).g, 128, 1);
    assert_in_range(yard_pixel(&yard, -4).g, 60, 90);
    yard.air.land.texture = yard_texel(&yard, (Rgba){128, 255, 128, 0});
    assert_near(yard_pixel(&yard, -4).g, 128, 1);
}

static void a_normal_map_turns_the_ground_to_the_sun_or_from_it(Yard yard) {
    Material *ground = &yard.items->material;
    ground->normal_repeats = 1;
    ground->normal_map = yard_texel(&yard, (Rgba){64, 128, 255, 255}); // falling to the east
    assert_in_range(yard_pixel(&yard, 0).g, 132, 160);
    ground->normal_map = yard_texel(&yard, (Rgba){192, 128, 255, 255});
    assert_in_range(yard_pixel(&yard, 0).g, 60, 110);
}

static void haze_lies_low(Yard yard) {
    yard.fog = (Fog){{{1, 0, 0}}, 0, 1e5F};
    yard.air.haze_density = 0.1F;
    int high_above_the_sea = yard_pixel(&yard, 0).r;
    yard.air.sea_height = -YARD_DEPTH;
    assert_near(high_above_the_sea, 128, 2);
    assert_in_range(yard_pixel(&yard, 0).r, 160, 220);
}

static void water_hides_its_bed_as_it_deepens(Yard yard) {
    Material water = {MATERIAL_WHITE,
                      {yard.items->material.detail.texture},
                      yard.items->material.detail,
                      .surface = SURFACE_WATER,
                      .normal_map = yard_texel(&yard, (Rgba){128, 128, 255, 255})};
    yard.item_count = 2;
    yard.items[1] = yard_square(20, YARD_DEPTH - 0.2F, water);
    assert_in_range(yard_pixel(&yard, 0).r, 110, 128);
    yard.items[1] = yard_square(20, 1.5F, water);
    assert_in_range(yard_pixel(&yard, 0).r, 0, 12);
}

static void light_blooms_unless_it_is_the_huds_or_the_quality_is_low(Yard yard) {
    const float beside = 1.5F;
    yard.items[1] = yard.hud =
        yard_square(1, YARD_DEPTH - 1, (Material){MATERIAL_WHITE, .blend = BLEND_ADD});
    yard.hud_count = 1;
    assert_int_equal(yard_pixel(&yard, 0).g, 255);
    assert_near(yard_pixel(&yard, beside).g, 128, 1);
    yard.item_count = 2;
    assert_in_range(yard_pixel(&yard, beside).g, 140, 250);
    yard.air.quality = QUALITY_LOW;
    assert_near(yard_pixel(&yard, beside).g, 128, 1);
}

static void outdoor_checks_run(Renderer *renderer) {
    Yard yard = {renderer, .item_count = 1};
    yard.air = (Outdoors){QUALITY_HIGH,
                          .shadow_side = 128,
                          .shadow_reach = 100,
                          .land.texture = yard_texel(&yard, (Rgba){128, 255, 128, 255}),
                          .painted_sun = glms_vec3_fill(0.6F),
                          .painted_sky = glms_vec3_fill(0.6F),
                          .sea_height = -100,
                          .deep_water = {{0, 0.2F, 0.3F}},
                          .haze_height = 10};
    Material ground = {{{0.5F, 0.5F, 0.5F, 1}}, .surface = SURFACE_GROUND};
    ground.detail.texture = yard_texel(&yard, (Rgba){128, 128, 128, 255});
    yard.items[0] = yard_square(20, YARD_DEPTH, ground);
    a_shadow_falls_away_from_the_sun_but_not_into_a_hills(yard);
    a_normal_map_turns_the_ground_to_the_sun_or_from_it(yard);
    haze_lies_low(yard);
    water_hides_its_bed_as_it_deepens(yard);
    light_blooms_unless_it_is_the_huds_or_the_quality_is_low(yard);
}
