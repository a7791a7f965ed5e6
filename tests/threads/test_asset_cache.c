// Files are saved while the asset cache's thread watches them and this one reads the assets.
#include <stdio.h>
#include <time.h>

#include "content/asset_cache.h"
#include "core/strings.h"
#include "platform/pool.h"
#include "support/check.h"
#include "support/model_files.h"

enum { SIDE = 256, PATIENCE_MS = 60000 };

size_t __sanitizer_get_current_allocated_bytes(void);

static AssetCache *cache;
static Reload reload;

static TestPath save_map(const char *folder, int grey) {
    return save(folder, "height.png", plain_image(SIDE, SIDE, (Rgba){grey, grey, grey, 255}));
}

static void watch(const char *folder) {
    DataFolders data = {0};
    Error error;
    string_copy(data.shipped, sizeof data.shipped, scratch_path(folder).text);
    save_text(folder, "world.ini", "version = 1\n");
    save_map(folder, 1);
    cache = asset_cache_open(&data, &(ContentChoice){0}, LOAD_HEIGHTS, POOL_ALL_CORES, &error);
    assert_succeeds(cache && asset_cache_watch(cache, &error), error);
}

static int grey_now(void) {
    return (int)lroundf(heightmap_at(asset_cache_content(cache)->assets.heights, 0, 0) / 257);
}

// Reads the map at every poll, as a frame would.
static int await_news(void) {
    for (int waited = 0; !asset_cache_poll(cache, &reload); waited++) {
        assert_true(grey_now() > 0 && waited < PATIENCE_MS);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return grey_now();
}

TEST(a_saved_file_arrives_and_a_bad_or_vanished_one_keeps_the_old) {
    watch("saved");
    TestPath map = save_map("saved", 2);
    assert_int_equal(await_news(), 2);

    Bytes whole = plain_image(SIDE, SIDE, (Rgba){3, 3, 3, 255});
    save("saved", "height.png", (Bytes){whole.data, whole.size / 2});
    assert_int_equal(await_news(), 2);
    assert_true(reload.failed);
    assert_contains(reload.error.file, "height.png");

    remove(map.text);
    assert_int_equal(await_news(), 2);
    assert_true(reload.failed);

    save_map("saved", 4);
    assert_int_equal(await_news(), 4);
    assert_false(reload.failed);
    asset_cache_close(cache);
}

TEST(a_folder_that_never_rests_does_not_hold_up_a_save) {
    watch("busy");
    save_map("busy", 2);
    for (int waited = 0; !asset_cache_poll(cache, &reload); waited += 10) {
        assert_true(waited < PATIENCE_MS);
        remove(save_text("busy", "download.part", "").text);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    assert_int_equal(grey_now(), 2);
    asset_cache_close(cache);
}

TEST(a_mistake_in_world_ini_gives_its_line_and_keeps_the_old_values) {
    watch("ini");
    save_text("ini", "world.ini", "[terrain]\nsea_level = 7\n");
    await_news();
    save_text("ini", "world.ini", "[terrain]\nsea_level = 9\ncel_size = 1\n");
    await_news();
    assert_int_equal(reload.error.line, 3);
    assert_near(asset_cache_content(cache)->assets.scale.sea_level, 7, 0);
    asset_cache_close(cache);
}

TEST(a_hundred_reloads_keep_no_more_memory_than_ten) {
    static ContentChoice choices[2];
    watch("many");
    string_copy(choices[0].heightmap, PATH_SIZE, save_map("even", 10).text);
    string_copy(choices[1].heightmap, PATH_SIZE, save_map("odd", 11).text);
    size_t after_ten = 0;
    for (int i = 0; i < 100; i++) {
        asset_cache_choose(cache, &choices[i % 2]);
        assert_int_equal(await_news(), 10 + i % 2);
        if (i == 9) after_ten = __sanitizer_get_current_allocated_bytes();
    }
    assert_true(__sanitizer_get_current_allocated_bytes() < after_ten + after_ten / 10);
    asset_cache_close(cache);
}

TEST(a_normal_map_is_read_only_once_its_group_is_added) {
    static ContentChoice choice;
    Bytes flat = plain_image(4, 4, (Rgba){128, 128, 255, 255});
    save("pack", "moss_color.png", flat);
    save("pack", "moss_normal.png", flat);
    for (int i = 0; i < GROUND_LAYERS; i++)
        string_copy(choice.materials[i], PATH_SIZE, scratch_path("pack").text);
    watch("groups");
    asset_cache_choose(cache, &choice);
    await_news();
    assert_null(asset_cache_content(cache)->assets.normal_maps[GROUND_ROCK].image);
    assert_false(asset_cache_add_groups(cache, LOAD_NORMAL_MAPS));
    await_news();
    assert_true(reload.changed);
    assert_non_null(asset_cache_content(cache)->assets.normal_maps[GROUND_ROCK].image);
    asset_cache_close(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_file_arrives_and_a_bad_or_vanished_one_keeps_the_old),
        cmocka_unit_test(a_folder_that_never_rests_does_not_hold_up_a_save),
        cmocka_unit_test(a_mistake_in_world_ini_gives_its_line_and_keeps_the_old_values),
        cmocka_unit_test(a_hundred_reloads_keep_no_more_memory_than_ten),
        cmocka_unit_test(a_normal_map_is_read_only_once_its_group_is_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
