// The effects, judged from the frames that they make.
#include "content/prefab/load.h"
#include "core/random.h"
#include "game/character.h"
#include "game/systems.h"
#include "render/soft/soft.h"
#include "support/check.h"
#include "support/landscape.h"
#include "support/playground.h"
#include "support/scratch.h"
#include "view/effects/effects.h"
#include "view/effects/particle_effects.h"

enum { WIDTH = 160, HEIGHT = 90 };

static const vec3s GREY = {{0.5F, 0.5F, 0.5F}};

static Arena arena;
static Error error;
static Level level;
static World world;
static Assets assets;
static Prefab rifle;
static Renderer *renderer;
static Effects *effects;
static FrameBuilder builder;
static ViewRequest request;

static float ramp(int column, __attribute__((unused)) int row) {
    return 0.2F + (float)column / 100;
}

static int set_up(__attribute__((unused)) void **state) {
    LevelSource source = {landscape_of(65, 65, ramp, (TerrainScale){4, 100, 1}), .seed = 1};
    assert_succeeds(level_create(&source, &arena, &level, &error), error);
    assert_succeeds(prefab_load_path("data/weapons/rifle", &(PrefabRequest){.prop = true}, &arena,
                                     &rifle, NULL, &error),
                    error);
    assets.weapons = (PrefabList){1, {{"rifle", &rifle, .serial = 1}}};
    renderer = soft_create(1, SOFT_TUNED);
    effects = effects_create(renderer);
    assert_succeeds(effects_load(effects, &assets, &level, &error), error);
    return 0;
}

// An empty world, seen by a free camera that looks down on the origin.
static int start(__attribute__((unused)) void **state) {
    world_start(&world, &level, (WorldSetup){.mode = MODE_EXPLORE});
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++)
        if (world.characters[i].node != NO_NODE) character_remove(&world, &world.characters[i]);
    world.events.count = 0;
    request =
        (ViewRequest){.camera = {position_moved(level_surface(&level, 0, 0), vec3_of(0, 8, 14)),
                                 .pitch = -0.5F, .fov = 1},
                      .free_camera = true,
                      .show = SHOW_ALL & ~SHOW_PROPS,
                      .before = &world,
                      .after = &world};
    return 0;
}

static const Frame *frame_now(void) {
    builder_begin(&builder, WIDTH, HEIGHT);
    builder.frame.clear_color = GREY;
    DrawContext context = {
        &builder,
        request.camera,
        .near = 0.2F,
        .far = 500,
        .quality = QUALITY_HIGH,
        .atmosphere = {.to_sun = {{0.6F, 0.8F, 0}}, .sun_color = GREY, .ambient = GREY},
        .seconds = world.tick * TICK_SECONDS};
    draw_context_update(&context);
    Pass pass = draw_context_pass(&context);
    effects_add_lights(effects, &request, &context, &pass);
    builder_add_pass(&builder, &pass);
    effects_draw_models(effects, &request, &context);
    effects_draw_sprites(effects, &request, &context);
    effects_draw_held_weapon(effects, &request, &context, &pass);
    return builder_finish(&builder);
}

// What was drawn over the grey.
typedef struct {
    int darker, redder; // pixels
    vec2s middle;       // of those that changed
    uint64_t hash;
} Picture;

static Picture picture_now(void) {
    static Rgba pixels[WIDTH * HEIGHT];
    renderer->draw(renderer, frame_now(), NULL);
    renderer->finish(renderer);
    renderer->read_pixels(renderer, pixels);
    Picture picture = {.hash = hash_bytes(0, pixels, sizeof pixels)};
    int changed = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int row = i / WIDTH;
        picture.darker += pixels[i].r < 110;
        picture.redder += pixels[i].r > 145;
        if (pixels[i].r >= 110 && pixels[i].r <= 145) continue;
        picture.middle = glms_vec2_lerp(picture.middle, vec2_of(i % WIDTH, row), 1.0F / ++changed);
    }
    return picture;
}

static void explode(double x) {
    events_add(&world.events, world.tick,
               (Event){EVENT_EXPLOSION, .size = 6, .position = level_surface(&level, x, 0)});
}

TEST(an_explosion_flashes_then_leaves_a_scorch_that_fades) {
    assert_int_equal(frame_now()->passes[0].item_count, 0);
    explode(0);
    world.tick += 6;
    assert_int_equal(frame_now()->passes[0].light_count, 2);
    assert_true(picture_now().redder > 500);

    world.tick += 5 * TICKS_PER_SECOND;
    assert_int_equal(frame_now()->passes[0].light_count, 1);
    assert_int_equal(picture_now().redder, 0);
    assert_true(picture_now().darker > 100);

    world.tick += ticks_of(EFFECT_LONGEST);
    assert_int_equal(frame_now()->passes[0].item_count, 0);
}

TEST(a_sample_looks_the_same_whatever_was_drawn_before) {
    explode(0);
    world.tick = 20;
    uint64_t first = picture_now().hash;
    world.tick = 50;
    assert_true(picture_now().hash != first);
    world.tick = 20;
    assert_true(picture_now().hash == first);
}

TEST(a_barrage_keeps_the_sun_the_nearest_lights_and_a_bounded_fill) {
    explode(0);
    world.tick = 10;
    int one = frame_now()->passes[0].items[1].geometry->index_count;
    for (int i = 0; i < 200; i++) explode(4);
    const Pass *pass = frame_now()->passes;
    assert_int_equal(pass->light_count, RENDER_MAX_LIGHTS);
    assert_int_equal(pass->lights[0].kind, LIGHT_DIRECTIONAL);
    int indices = 0;
    for (int i = 0; i < pass->item_count; i++) indices += pass->items[i].geometry->index_count;
    assert_true(indices < 40 * one);

    events_add(&world.events, world.tick,
               (Event){EVENT_SHOT, .position = request.camera.eye, .direction = {{0, 0, -1}}});
    for (int i = 0; i < 20; i++) explode(60);
    pass = frame_now()->passes;
    int near = 0;
    for (int i = 1; i < pass->light_count; i++)
        near += glms_vec3_norm(pass->lights[i].position) < 2;
    assert_int_equal(near, 1);
}

TEST(a_shadow_lies_on_the_slope_away_from_the_sun) {
    character_add(&world, &level, FIRST_COMMON_ENEMY, level_surface(&level, 0, 0), 0);
    request.camera.fov = 0.2F;
    Picture picture = picture_now();
    assert_true(picture.darker > 100 && picture.middle.x < WIDTH / 2.0F - 1);
    const MeshDesc *shadow = frame_now()->passes[0].items[0].geometry;
    for (int i = 0; i < shadow->vertex_count; i++) {
        // Each vertex hides the very ground that it belongs to, from a little way in front.
        float distance;
        assert_true(terrain_raycast(level.terrain, request.camera.eye,
                                    glms_vec3_normalize(shadow->positions[i]), 50, &distance));
        assert_near(distance - glms_vec3_norm(shadow->positions[i]), 0.4, 0.3);
    }
    request.show &= ~SHOW_TERRAIN;
    assert_int_equal(picture_now().darker, 0);
}

// Two gates, one just behind the other, each of two posts and a lintel, facing along Z.
static int start_with_gates(void **state) {
    static Prefab gates;
    static const float BARS[][4] = {
        {-0.9F, 0, -0.5F, 1.8F}, {0.5F, 0, 0.9F, 1.8F}, {-0.9F, 1.2F, 0.9F, 1.8F}};
    char text[2048] = "";
    for (int i = 0; i < 2 * COUNT_OF(BARS); i++) {
        const float *bar = BARS[i / 2];
        float z = i % 2 ? 0.02F : -0.02F;
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "v %g %g %g\nv %g %g %g\nv %g %g %g\nv %g %g %g\nf -4 -3 -2 -1\n", bar[0], bar[1],
                 z, bar[2], bar[1], z, bar[2], bar[3], z, bar[0], bar[3], z);
    }
    if (!gates.part_count)
        assert_succeeds(prefab_load_path(scratch_write("gates.obj", text, strlen(text)).text,
                                         &(PrefabRequest){0}, &arena, &gates, NULL, &error),
                        error);
    for (int role = 0; role < ROLE_COUNT; role++) assets.roles[role].prefab = &gates;
    start(state);
    request.camera = (Camera){position_moved(level_surface(&level, 0, 0), vec3_of(0, 5, 0)),
                              .pitch = -PI / 2, .fov = 1};
    return 0;
}

static int forget_gates(__attribute__((unused)) void **state) {
    memset(assets.roles, 0, sizeof assets.roles);
    return 0;
}

static void face_the_sun(Character *character, double x, double z) {
    character->body.position = level_surface(&level, x, z);
    character->body.height = CHARACTER_HEIGHT;
    character->yaw = PI / 2;
    character_place_node(&world, character);
}

// The grey where the sun's ray through a point over the origin meets the slope.
static int grey_behind(float height, float aside) {
    static Rgba pixels[WIDTH * HEIGHT];
    const Frame *frame = frame_now();
    renderer->draw(renderer, frame, NULL);
    renderer->read_pixels(renderer, pixels);
    Position from = position_moved(level_surface(&level, 0, 0), vec3_of(0, height, aside));
    vec3s ray = {{-0.6F, -0.8F, 0}};
    float distance;
    assert_true(terrain_raycast(level.terrain, from, ray, 10, &distance));
    vec3s hit = glms_vec3_muladds(ray, distance, position_offset(request.camera.eye, from));
    vec4s clip = glms_mat4_mulv(glms_mat4_mul(frame->passes[0].projection, frame->passes[0].view),
                                glms_vec4(hit, 1));
    int x = (int)((1 + clip.x / clip.w) * WIDTH / 2), y = (int)((1 - clip.y / clip.w) * HEIGHT / 2);
    return pixels[y * WIDTH + x].r;
}

TEST(even_the_unseen_player_casts_its_own_shape_evenly_on_a_slope) {
    face_the_sun(&world.characters[PLAYER], 0, 0);
    int post = grey_behind(0.9F, 0.7F);
    assert_in_range(post, 50, 80);
    assert_int_equal(grey_behind(0.9F, -0.7F), post);
    assert_int_equal(grey_behind(1.5F, 0), post);
    assert_int_equal(grey_behind(1.5F, 0.7F), post); // where post and lintel overlap
    assert_in_range(grey_behind(0.9F, 0), 126, 128); // through the gate
    assert_in_range(grey_behind(2.1F, 0), 126, 128);
    assert_in_range(grey_behind(1.5F, 1.2F), 126, 128);
}

static int shaped_vertices(void) {
    const Pass *pass = &frame_now()->passes[0];
    for (const DrawItem *item = pass->items; item < pass->items + pass->item_count; item++)
        if (item->material.depth == DEPTH_DECAL) return item->geometry->vertex_count;
    return 0;
}

TEST(only_the_nearest_few_cast_their_shape) {
    face_the_sun(&world.characters[PLAYER], 0, 0);
    int one = shaped_vertices();
    assert_true(one > 0);
    for (int i = 0; i < 40; i++)
        face_the_sun(character_add(&world, &level, FIRST_COMMON_ENEMY, (Position){0}, 0), i / 40.0,
                     0);
    assert_int_equal(shaped_vertices(), 16 * one);
    request.camera.eye.y += 45;
    assert_int_equal(shaped_vertices(), 0);
    assert_true(frame_now()->passes[0].item_count > 0); // their blobs
}

TEST(an_enemy_shows_a_warning_only_while_it_winds_up) {
    Character *enemy =
        character_add(&world, &level, FIRST_COMMON_ENEMY, level_surface(&level, 0, 0), 0);
    assert_int_equal(picture_now().redder, 0);
    enemy->ai = AI_WIND_UP;
    enemy->ai_ticks = ticks_of(attack_of(enemy)->warning / 2);
    assert_true(picture_now().redder > 5);
}

TEST(the_gun_is_held_low_on_the_right_and_kicks_and_trails) {
    assert_int_equal(frame_now()->pass_count, 1);
    request.free_camera = false;
    assert_true(frame_now()->passes[1].clear_depth);
    Picture rest = picture_now();
    assert_true(rest.middle.x > WIDTH * 0.55F && rest.middle.y > HEIGHT * 0.7F);

    world.tick++;
    request.camera.pitch -= 0.2F;
    assert_true(picture_now().middle.y < rest.middle.y - 0.5F);
    world.tick += TICKS_PER_SECOND;
    assert_near(picture_now().middle.y, rest.middle.y, 0.5);

    world.player.shot_tick = world.tick - 1;
    assert_true(picture_now().redder > rest.redder + 100);
    world.player.weapon = WEAPON_MORTAR; // which these assets lack
    world.tick += TICKS_PER_SECOND;
    assert_int_equal(frame_now()->passes[1].item_count, 0);
}

TEST(no_recipe_outlasts_the_search_for_it) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        for (int subject = 0; subject <= IMPACT_BODY; subject++) {
            float scale;
            const ParticleEffect *effect =
                particle_effect_for(&(Event){kind, subject, .size = 20}, &scale);
            if (!effect) continue;
            assert_true(scale > 0 && effect->flash.life <= FLASH_LONGEST);
            for (int i = 0; i < EFFECT_MAX_SPRAYS; i++)
                assert_true(effect->sprays[i].life <= EFFECT_LONGEST);
        }
    }
}

TEST(less_flash_leaves_out_bursts_of_light_and_muzzle_fire) {
    request.less_flash = true;
    explode(0);
    world.tick += 6;
    assert_int_equal(frame_now()->passes[0].light_count, 1);

    world.events.count = 0;
    request.free_camera = false;
    int items = frame_now()->passes[1].item_count;
    world.player.shot_tick = world.tick - 1;
    assert_int_equal(frame_now()->passes[1].item_count, items);
    request.less_flash = false;
    assert_true(frame_now()->passes[1].item_count > items);
}

TEST(less_shake_holds_the_gun_still_through_a_shot) {
    request.free_camera = false;
    request.less_flash = request.less_shake = request.steady = true;
    uint64_t rest = picture_now().hash;
    world.tick += 3;
    world.player.shot_tick = world.tick - 3;
    assert_true(picture_now().hash == rest);
    request.less_shake = false;
    assert_true(picture_now().hash != rest);
}

TEST(only_a_living_enemy_that_hunts_is_marked) {
    Character *enemy =
        character_add(&world, &level, FIRST_COMMON_ENEMY, level_surface(&level, 0, 0), 0);
    request.show &= ~SHOW_TERRAIN;
    const AiState states[] = {AI_WANDER, AI_HUNT, AI_DEAD};
    for (int i = 0; i < COUNT_OF(states); i++) {
        enemy->ai = states[i];
        assert_int_equal(frame_now()->passes[0].item_count > 0, states[i] == AI_HUNT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_explosion_flashes_then_leaves_a_scorch_that_fades, start),
        cmocka_unit_test_setup(a_sample_looks_the_same_whatever_was_drawn_before, start),
        cmocka_unit_test_setup(a_barrage_keeps_the_sun_the_nearest_lights_and_a_bounded_fill,
                               start),
        cmocka_unit_test_setup(a_shadow_lies_on_the_slope_away_from_the_sun, start),
        cmocka_unit_test_setup_teardown(
            even_the_unseen_player_casts_its_own_shape_evenly_on_a_slope, start_with_gates,
            forget_gates),
        cmocka_unit_test_setup_teardown(only_the_nearest_few_cast_their_shape, start_with_gates,
                                        forget_gates),
        cmocka_unit_test_setup(an_enemy_shows_a_warning_only_while_it_winds_up, start),
        cmocka_unit_test_setup(the_gun_is_held_low_on_the_right_and_kicks_and_trails, start),
        cmocka_unit_test(no_recipe_outlasts_the_search_for_it),
        cmocka_unit_test_setup(less_flash_leaves_out_bursts_of_light_and_muzzle_fire, start),
        cmocka_unit_test_setup(less_shake_holds_the_gun_still_through_a_shot, start),
        cmocka_unit_test_setup(only_a_living_enemy_that_hunts_is_marked, start),
    };
    int failed = cmocka_run_group_tests(tests, set_up, NULL);
    effects_destroy(effects);
    renderer->destroy(renderer);
    builder_free(&builder);
    arena_free(&arena);
    return failed;
}
