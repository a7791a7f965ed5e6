// What the HUD says. The Makefile routes canvas_text through this file.
#include "game/character.h"
#include "game/systems.h"
#include "platform/files.h"
#include "render/soft/soft.h"
#include "support/check.h"
#include "support/landscape.h"
#include "support/playground.h"
#include "view/ui/hud.h"
#include "view/view.h"

static char said[4096]; // each text between bars
static Language language;
static Renderer *renderer;
static Canvas *canvas;
static Arena arena;
static Level level;
static World world;
static Camera camera = {.fov = 1};

vec2s __wrap_canvas_text(Canvas *on, float x, float y, TextStyle style, const char *text) {
    snprintf(said + strlen(said), sizeof said - strlen(said), "%s|", text);
    return canvas_measure(on, style, text);
}

static void read_language(const char *path) {
    Bytes file;
    Error error;
    assert_succeeds(file_read(path, 1 << 20, &arena, &file, &error), error);
    assert_succeeds(language_read(&language, file, &error), error);
}

static int set_up(void **state) {
    Error error;
    renderer = soft_create(1, SOFT_TUNED);
    canvas = canvas_create(renderer);
    const Terrain *terrain = landscape_of(129, 129, landscape_hills, (TerrainScale){8, 30, -1});
    read_language("data/lang/en.ini");
    if (!level_create(&(LevelSource){terrain, 1}, &arena, &level, &error)) return 1;
    level.trials[0] = TRIAL_HOLD;
    memset(level.sites, 0, sizeof level.sites); // so no flame is on offer
    return 0;
}

static int tear_down(void **state) {
    canvas_destroy(canvas);
    renderer->destroy(renderer);
    language_free(&language);
    arena_free(&arena);
    return 0;
}

static const char *hud_texts(void) {
    strcpy(said, "|");
    canvas_begin(canvas, 640, 360);
    hud_draw(&(Hud){canvas, &language, &world, mode_status(&world, &level),
                    &(Minimap){.nearby.frame.span = 1}, world.characters[PLAYER].body.position,
                    .blend = 1, .camera = camera});
    canvas_end(canvas);
    return said;
}

static bool says(const char *phrase) {
    char text[PATH_SIZE];
    assert_string_not_equal(language_text(&language, phrase), phrase);
    snprintf(text, sizeof text, "|%s|", language_text(&language, phrase));
    return strstr(hud_texts(), text);
}

static void stand_from_beacon(float metres) {
    Body *body = &world.characters[PLAYER].body;
    Position place = level_surface(&level, level.beacons[0].x + metres, level.beacons[0].z);
    *body = body_at(&level, place, body->radius, body->height);
    world_step(&world, &level, (Command){0});
}

TEST(it_gives_health_ammunition_score_time_and_distance) {
    world_start(&world, &level, (WorldSetup){0});
    world.characters[PLAYER].body.position =
        position_moved(level.beacons[0], vec3_of(100.5F, 0, 0));
    world.characters[PLAYER].health = 36.2F;
    world.player.weapon = WEAPON_SCATTER;
    world.player.ammunition[WEAPON_SCATTER] = 9;
    world.score = 4250;
    world.combo = 3;
    world.run_ticks = 125 * TICKS_PER_SECOND;
    const char *wanted[] = {"|37|", "|9|", "|140|", "|4250 ×3|", "|2:05|", "|100 m|"};
    for (int i = 0; i < COUNT_OF(wanted); i++) assert_contains(hud_texts(), wanted[i]);
    assert_true(says("control.scatter") && !says("control.rifle"));
}

TEST(the_task_follows_the_player_into_the_ring_and_out) {
    world_start(&world, &level, (WorldSetup){0});
    assert_true(says("task.reach") && says("banner.goal"));
    stand_from_beacon(10);
    assert_true(says("task.hold") && says("hud.kindling") && says("banner.hold"));
    world.tick += 5 * TICKS_PER_SECOND; // the banner says the same as the task
    stand_from_beacon(BEACON_RING + 5);
    assert_true(says("task.return") && !says("task.hold") && !says("hud.kindling"));
    world.beacons[0].progress = 1;
    stand_from_beacon(10);
    assert_true(says("task.reach") && says("banner.lit") && says("subtitle.lit"));
}

TEST(the_warden_is_announced_as_it_wakes_and_rages) {
    Checkpoint all_lit = {.lit_mask = (1 << BEACON_COUNT) - 1};
    world_start(&world, &level, (WorldSetup){.checkpoint = &all_lit});
    assert_true(says("task.warden") && !says("hud.warden"));
    while (world.boss == NOBODY) world_step(&world, &level, (Command){0});
    assert_true(says("hud.warden") && says("banner.wake"));
    world.characters[world.boss].health /= 2;
    world_step(&world, &level, (Command){0});
    assert_true(says("banner.brood") && !says("banner.wake"));
}

TEST(an_explorer_has_only_the_compass) {
    world_start(&world, &level, (WorldSetup){.mode = MODE_EXPLORE});
    assert_true(says("compass.north"));
    assert_true(!says("task.reach") && !says("banner.goal") && !says("control.rifle"));
    assert_null(strpbrk(hud_texts(), "0123456789"));
}

TEST(every_row_of_the_item_tables_has_its_phrase_and_its_files) {
    char path[PATH_SIZE];
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++) {
        const PickupType *type = pickup_type(kind);
        assert_ptr_not_equal(language_text_in(&language, "pickup", type->name), type->name);
        snprintf(path, sizeof path, "data/sounds/%s.wav", type->sound.name);
        assert_true(file_exists(path));
    }
    for (const WeaponType *type = WEAPONS; type < WEAPONS + WEAPON_COUNT; type++) {
        assert_ptr_not_equal(language_text_in(&language, "control", type->name), type->name);
        snprintf(path, sizeof path, "data/sounds/%s.wav", type->sound.name);
        assert_true(file_exists(path));
    }
}

static void assert_banner_gives_way(void) {
    world.characters[1].body = (Body){.radius = 1, .height = 5};
    int shown = 0, hidden = 0;
    for (int degrees = -180; degrees < 180; degrees += 5) {
        camera = (Camera){{0, 2.5, 20}, glm_rad(degrees), glm_rad(-12), .fov = 1};
        Hud hud = {canvas, &language, &world, .camera = camera};
        said[0] = '\0';
        canvas_begin(canvas, 640, 360);
        hud_draw_banner(&hud, "rage", 1);
        Rect boss = hud_body_bounds(&hud, &world.characters[1].body);
        if (degrees == 0) assert_true(said[0] && rect_contains(boss, vec2_of(320, 110)));
        if (rect_contains(boss, vec2_of(100, 110))) assert_string_equal(said, "");
        shown += said[0] != '\0';
        hidden += said[0] == '\0';
    }
    assert_true(hidden > 0 && shown > 3 * hidden);
    camera = (Camera){.fov = 1};
}

TEST(a_banner_gives_way_to_a_champion_and_to_the_boss) {
    world_start(&world, &level, (WorldSetup){0});
    Character *foe = character_add(&world, &level, ENEMY_TYPE_CHAMPION, level.start, 0);
    assert_banner_gives_way();
    foe->type = ENEMY_TYPE_WARDEN;
    world.boss = 1;
    assert_banner_gives_way();
}

TEST(larger_text_never_leaves_less_than_the_smallest_canvas) {
    const struct {
        int width, height;
        float scale, small_print;
    } cases[] = {
        {1920, 1080, 3, 10}, {1280, 720, 2, 11.25F}, {640, 360, 1, 13}, {640, 1000, 1, 13}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        canvas_begin(canvas, cases[i].width, cases[i].height);
        assert_near(canvas_text_size(canvas, 10), 10, 0);
        canvas_enlarge(canvas, 1.5F);
        assert_near(canvas_scale(canvas), cases[i].scale, 1e-4);
        assert_near(canvas_text_size(canvas, 10), cases[i].small_print, 1e-4);
        assert_near(canvas_text_size(canvas, 20), 20, 0);
    }
}

static bool pictures(MapPicture picture, Position place) {
    vec2s uv = map_frame_uv(picture.frame, place);
    return picture.texture.id && rect_contains((Rect){0, 0, 1, 1}, uv);
}

TEST(the_maps_follow_the_viewer_and_hold_all_the_land) {
    Minimap minimap = {0};
    for (double z = 0; z > -700; z -= 100) {
        minimap_update(&minimap, renderer, &level, 1, (Position){0, 0, z}, false);
        assert_true(pictures(minimap.nearby, (Position){140, 0, z - 140}));
        assert_true(pictures(minimap.nearby, (Position){-140, 0, z + 140}));
    }
    minimap_update(&minimap, renderer, &level, 1, level.start, true);
    for (double z = -512; z <= 512; z += 16)
        for (double x = -512; x <= 512; x += 16)
            if (terrain_height_at(level.terrain, x, z) > level.terrain->sea_level)
                assert_true(pictures(minimap.whole, (Position){x, 0, z}));
    minimap_free(&minimap, renderer);
}

static float fade_at(double x, double z) {
    Body player = {.radius = 0.4F, .height = 1.8F}, enemy = player;
    enemy.position = (Position){x, 0, z};
    return actor_fade(&(Camera){{0.65, 1.9, 3.6}}, &player, &enemy);
}

TEST(only_enemies_between_the_camera_and_the_player_fade) {
    assert_near(fade_at(0.65, 3.5), 1, 0);
    assert_true(fade_at(0.3, 1.5) > 0.7F && fade_at(0.3, 1.5) < 1);
    assert_near(fade_at(0, -1), 0, 0);
    assert_near(fade_at(4, 1), 0, 0);
    Body player = {.radius = 0.4F, .height = 1.8F};
    assert_near(actor_fade(&(Camera){{0.65, 1.9, 3.6}}, &player, &player), 0, 0);
    assert_true(actor_fade(&(Camera){{0.1, 1.7, 0.7}}, &player, &player) > 0.8F);
}

// The middle of all that the pointers draw, or of the canvas if they draw nothing.
static vec2s pointed_at(void) {
    canvas_begin(canvas, 640, 360);
    hud_draw_pointers(&(Hud){canvas, &language, &world, .camera = {.fov = 1}});
    Pass pass = canvas_end(canvas);
    if (pass.item_count == 0) return vec2_of(320, 180);
    const MeshDesc *mesh = pass.items[0].geometry;
    vec3s middle = box_centre(box_around(mesh->positions, mesh->vertex_count));
    return vec2_of(middle.x, middle.y);
}

TEST(an_attack_from_out_of_sight_is_pointed_at) {
    world_start(&world, &level, (WorldSetup){0});
    Character *enemy = character_add(&world, &level, FIRST_COMMON_ENEMY, level.start, 0);
    enemy->body.position = (Position){-9, -1, 0};
    enemy->ai = AI_HUNT;
    assert_near(pointed_at().x, 320, 0);
    enemy->ai = AI_WIND_UP;
    assert_true(pointed_at().x < 200);
    enemy->body.position = (Position){0, -1, 9};
    assert_true(pointed_at().y > 240);
    enemy->body.position = (Position){1, -1, -9};
    assert_near(pointed_at().x, 320, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_banner_gives_way_to_a_champion_and_to_the_boss),
        cmocka_unit_test(larger_text_never_leaves_less_than_the_smallest_canvas),
        cmocka_unit_test(the_maps_follow_the_viewer_and_hold_all_the_land),
        cmocka_unit_test(only_enemies_between_the_camera_and_the_player_fade),
        cmocka_unit_test(it_gives_health_ammunition_score_time_and_distance),
        cmocka_unit_test(the_task_follows_the_player_into_the_ring_and_out),
        cmocka_unit_test(the_warden_is_announced_as_it_wakes_and_rages),
        cmocka_unit_test(an_explorer_has_only_the_compass),
        cmocka_unit_test(every_row_of_the_item_tables_has_its_phrase_and_its_files),
        cmocka_unit_test(an_attack_from_out_of_sight_is_pointed_at),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
