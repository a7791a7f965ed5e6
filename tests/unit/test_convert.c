#include "asset/grip.h"
#include "content/prefab/load.h"
#include "convert/convert.h"
#include "core/random.h"
#include "formats/image_file.h"
#include "formats/pcx_write.h"
#include "formats/png.h"
#include "formats/stamp.h"
#include "support/check.h"
#include "support/model_files.h"

static Arena arena;
static Error error;
static Prefab prefab;
static FramePlan plan;
static ConvertedModel out;
static Warnings losses;

static const Rgba RED = {200, 0, 0, 255}, BLUE = {0, 0, 200, 255}, CLEAR = {0, 0, 200, 0};

static void load(TestPath path) {
    PrefabRequest request = {.as_stored = true};
    assert_succeeds(prefab_load_path(path.text, &request, &arena, &prefab, NULL, &error), error);
    losses.count = 0;
}

static void convert(void (*planner)(const Prefab *, FramePlan *, Warnings *)) {
    planner(&prefab, &plan, &losses);
    assert_succeeds(convert_model(&plan, false, &arena, &out, &losses, &error), error);
    assert_in_range(out.model.vertex_count, 3, MD2_WRITE_MAX_VERTICES);
    assert_in_range(out.model.triangle_count, 1, MD2_WRITE_MAX_TRIANGLES);
    assert_in_range(out.model.skin_height, 4, 480);
    assert_in_range(out.model.skin_width * out.model.skin_height, 16, 512 * 256);
}

static void plan_unarmed(const Prefab *source, FramePlan *frames, Warnings *lost) {
    frames_plan_player(source, NULL, frames, lost);
}

// Its frame comes out in the file's own units.
static void plan_as_stored(const Prefab *source, FramePlan *frames, Warnings *lost) {
    frames_plan_own(source, frames, lost);
    frames->to_units = glms_mat4_inv(source->fit);
}

static void convert_obj(const char *folder, const char *text) {
    load(save_text(folder, "m.obj", text));
    convert(plan_as_stored);
}

static const char *loss(const char *start) {
    for (int i = 0; i < losses.count; i++)
        if (strncmp(losses.text[i], start, strlen(start)) == 0) return losses.text[i];
    return "";
}

static Box frame_box(int frame) {
    return box_around(out.model.frames[frame].positions, out.model.vertex_count);
}

// What one sees there, looking down -Z at the first frame.
static Rgba seen_at(float x, float y) {
    for (int t = 0; t < out.model.triangle_count; t++) {
        const Md2Corner *corners = out.model.triangles[t].corners;
        vec3s at[3];
        for (int k = 0; k < 3; k++) at[k] = out.model.frames[0].positions[corners[k].vertex];
        float area = area_normal(at[0], at[1], at[2]).z, column = 0.5F, row = 0.5F, least = area;
        for (int k = 0; k < 3; k++) {
            float weight = area_normal(vec3_of(x, y, 0), at[(k + 1) % 3], at[(k + 2) % 3]).z / area;
            least = min_float(weight, least);
            column += weight * (float)corners[k].s;
            row += weight * (float)corners[k].t;
        }
        float times = (float)out.skin.width / (float)out.model.skin_width;
        if (least >= 0) return *image_at(&out.skin, (int)(column * times), (int)(row * times));
    }
    fail_msg("nothing faces the front at %g, %g", x, y);
    return CLEAR;
}

static void assert_color(Rgba got, Rgba want, int tolerance) {
    assert_near(got.r, want.r, tolerance);
    assert_near(got.g, want.g, tolerance);
    assert_near(got.b, want.b, tolerance);
    assert_int_equal(got.a, want.a);
}

// Red on the left.
static void save_halves(const char *folder, Rgba right) {
    Image image;
    assert_succeeds(image_create(&arena, 32, 32, &image, &error), error);
    for (int i = 0; i < 32 * 32; i++) image.pixels[i] = i % 32 < 16 ? RED : right;
    Writer file = {0};
    png_write(&image, &file);
    save(folder, "halves.png", bytes_kept(&file));
    save_text(
        folder, "m.mtl",
        "newmtl halves\nmap_Kd halves.png\nnewmtl green\nKd 0 1 0\nnewmtl glass\nKd 1 1 1\nd 0.2\n");
}

#define SQUARES "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nv 2 1 0\n"

TEST(a_repeating_texture_and_a_plain_colour_share_the_skin) {
    save_halves("repeat", BLUE);
    convert_obj("repeat", SQUARES "vt -7 0\nvt -4 0\nvt -4 1\nvt -7 1\nusemtl halves\n"
                                  "f 1/1 2/2 3/3 4/4\nusemtl green\nf 2 5 6 3\n");
    for (int half = 0; half < 6; half++)
        assert_color(seen_at(((float)half + 0.5F) / 6, 0.4F), half % 2 ? BLUE : RED, 1);
    assert_color(seen_at(1.5F, 0.4F), (Rgba){0, 255, 0, 255}, 1);
    assert_int_equal(losses.count, 0);
}

TEST(holes_stay_and_clear_glass_goes) {
    save_halves("holes", CLEAR);
    convert_obj("holes", SQUARES "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl halves\n"
                                 "f 1/1 2/2 3/3 4/4\nusemtl glass\nf 2 5 6 3\n");
    assert_color(seen_at(0.25F, 0.4F), RED, 1);
    assert_int_equal(seen_at(0.75F, 0.4F).a, 0);
    assert_int_equal(out.model.triangle_count, 2);
    assert_contains(loss("blending"), "left out: 1");
    assert_contains(loss("holes"), "255");
}

TEST(vertex_colours_are_painted) {
    convert_obj("colours", "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n");
    assert_color(seen_at(0.01F, 0.01F), (Rgba){255, 0, 0, 255}, 1);
    assert_color(seen_at(0.98F, 0.01F), (Rgba){0, 255, 0, 255}, 1);
    assert_color(seen_at(0.01F, 0.98F), (Rgba){0, 0, 255, 255}, 1);
}

#define CUBE                                                                                       \
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\ns off\n"  \
    "f 1 2 3 4\nf 5 6 7 8\nf 1 2 6 5\nf 4 3 7 8\nf 1 4 8 5\nf 2 3 7 6\n"

TEST(a_two_sided_solid_is_wound_outwards_and_keeps_its_edges) {
    load(save_text("cube", "m.obj", CUBE));
    prefab.parts[0].model.surfaces[0].material.two_sided = true;
    convert(plan_as_stored);
    assert_int_equal(out.model.triangle_count, 12);
    assert_int_equal(out.model.vertex_count, 24);
    for (int t = 0; t < 12; t++) {
        const Md2Corner *corners = out.model.triangles[t].corners;
        const vec3s *at = out.model.frames[0].positions;
        vec3s normal =
            area_normal(at[corners[0].vertex], at[corners[1].vertex], at[corners[2].vertex]);
        assert_true(glms_vec3_dot(normal, at[corners[0].vertex]) > 0);
    }
}

TEST(a_two_sided_sheet_gets_a_back_with_its_own_vertices) {
    load(save_text("sheet", "m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    prefab.parts[0].model.surfaces[0].material.two_sided = true;
    convert(plan_as_stored);
    assert_int_equal(out.model.triangle_count, 2);
    assert_int_equal(out.model.vertex_count, 6);
}

typedef enum { CELLS_JOINED, CELLS_MAPPED_APART, CELLS_LOOSE } Cells;

// A wavy unit square of 4608 triangles, with the halves once across it.
static void convert_grid(const char *folder, Cells cells) {
    enum { SIDE = 48 };
    Writer text = {0};
    write_text(&text, "mtllib m.mtl\nusemtl halves\ns 1\n");
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        int column = i / 4 % SIDE, row = i / 4 / SIDE;
        float size = cells == CELLS_LOOSE ? 0.5F + 0.4F * (float)row / SIDE : 1;
        float x = ((float)column + (i % 4 == 1 || i % 4 == 2 ? size : 0)) / SIDE;
        float y = ((float)row + (i % 4 >= 2 ? size : 0)) / SIDE;
        float shift = cells == CELLS_MAPPED_APART ? (float)(column % 2 + row % 2 * 2) : 0;
        write_text(&text, "v %f %f %f\nvt %f %f\n", x, y, 0.05F * sinf(9 * x) * sinf(7 * y),
                   x + shift, y);
        if (i % 4 == 3) write_text(&text, "f -4/-4 -3/-3 -2/-2 -1/-1\n");
    }
    save_halves(folder, BLUE);
    load(save(folder, "m.obj", bytes_kept(&text)));
    prefab.parts[0].model.surfaces[0].material.two_sided = false;
    convert(plan_as_stored);
}

TEST(a_large_mesh_is_reduced_no_further_than_it_must_be) {
    for (Cells cells = CELLS_JOINED; cells <= CELLS_MAPPED_APART; cells++) {
        convert_grid(cells == CELLS_JOINED ? "joined" : "apart", cells);
        assert_in_range(out.model.vertex_count, 1800, MD2_WRITE_MAX_VERTICES);
        assert_contains(loss("mesh"), "4608 triangles became");
        assert_int_equal(*loss("seams") != 0, cells == CELLS_MAPPED_APART);
        assert_near(box_size(frame_box(0)).x, 1, 0.01);
        for (int i = 1; i < 10; i++) {
            assert_color(seen_at(0.47F, (float)i / 10.1F), RED, 12);
            assert_color(seen_at(0.53F, (float)i / 10.1F), BLUE, 12);
        }
    }
}

TEST(of_too_many_loose_pieces_the_largest_stay) {
    convert_grid("loose", CELLS_LOOSE);
    assert_contains(loss("pieces"), "left out");
    assert_true(frame_box(0).max.y > 0.98F && frame_box(0).min.y > 0.5F);
}

TEST(a_still_model_becomes_a_player_that_stands_on_the_floor_and_falls_over) {
    load(save_text("still", "m.obj", "v 0 0 0\nv 1 0 0\nv 0 4 0\nv 0 0 0.2\nf 1 3 2\nf 1 4 3\n"));
    convert(plan_unarmed);
    assert_int_equal(out.model.frame_count, PLAYER_FRAMES);
    const struct {
        int frame;
        const char *name;
    } NAMES[] = {{0, "stand01"},  {39, "stand40"},   {40, "run1"},
                 {46, "attack1"}, {58, "pain201"},   {71, "jump6"},
                 {72, "flip01"},  {160, "crattak1"}, {197, "death308"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(out.model.frames[NAMES[i].frame].name, NAMES[i].name);
    assert_near(frame_box(0).min.y, -24, 0.01);
    assert_near(frame_box(0).max.y, 32, 0.01);
    assert_true(box_size(frame_box(197)).y < 20);
    assert_contains(loss("frames"), "run, attack");
}

TEST(a_player_keeps_each_frame_in_its_place) {
    load((TestPath){"data/characters/keeper"});
    plan_unarmed(&prefab, &plan, &losses);
    for (int i = 0; i < PLAYER_FRAMES; i++) {
        FrameBlend shown = plan.frames[i].sample.parts[0].now;
        assert_near((float)shown.frame + shown.morph, i, 1e-3);
    }
    assert_int_equal(losses.count, 0);
}

static void give_clips(Clip *clips, int count) {
    load(save_text("clips", "m.obj", CUBE));
    prefab.parts[0].model.clips = clips;
    prefab.parts[0].model.clip_count = count;
}

static Clip *clips_read_back(int *count) {
    FrameName names[MD2_WRITE_MAX_FRAMES] = {0};
    Clip *clips;
    for (int i = 0; i < plan.count; i++)
        memcpy(names[i].text, plan.frames[i].name, MD2_FRAME_NAME_SIZE);
    assert_succeeds(clips_from_names(names, plan.count, true, &arena, &clips, count, &error),
                    error);
    return clips;
}

TEST(own_clips_keep_their_length_and_can_be_told_apart) {
    Clip clips[] = {{"Armature|Run", 0, 30, 30, 30},
                    {"Run2", 30, 16, 0, 30},
                    {"1H_Melee_Attack_Chop", 46, 31, 0, 30},
                    {"1H_Melee_Attack_Stab", 77, 1, 0, 30},
                    {"Idle", 78, 1, 0, 30},
                    {"StandUp", 79, 1, 0, 30}};
    give_clips(clips, COUNT_OF(clips));
    prefab.parts[0].motions[ACTION_ATTACK] = (Motion){clips[2]};
    prefab.parts[0].motions[ACTION_STAND] = (Motion){clips[4]};
    frames_plan_own(&prefab, &plan, &losses);
    int count;
    const Clip *read = clips_read_back(&count);
    assert_int_equal(count, 6);
    const char *const names[] = {"run", "run2", "attack", "h_me_att_sta", "stand", "standup"};
    const int frames[] = {10, 6, 11, 1, 1, 1};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(read[i].name, names[i]);
        assert_int_equal(read[i].count, frames[i]);
    }
    assert_contains(loss("names"), "3 of");
}

TEST(past_512_frames_the_clips_that_are_not_played_are_thinned) {
    Clip clips[40];
    for (int i = 0; i < 40; i++) clips[i] = (Clip){"dance", 60 * i, 60, 60, 30};
    strcpy(clips[0].name, "idle");
    give_clips(clips, 40);
    prefab.parts[0].motions[ACTION_STAND].clip = clips[0];
    frames_plan_own(&prefab, &plan, &losses);
    int count;
    assert_int_equal(clips_read_back(&count)[0].count, 20);
    assert_int_equal(count, 40);
    assert_in_range(plan.count, 470, 512);
    assert_contains(loss("frames"), "512");
}

TEST(a_quake_3_player_has_the_clips_of_its_legs_and_its_torso) {
    load(save_md3_player("q3"));
    convert(frames_plan_own);
    Model read = {0};
    read.clips = clips_read_back(&read.clip_count);
    assert_non_null(model_find_clip(&read, "run"));
    assert_non_null(model_find_clip(&read, "attack"));
}

TEST(a_gun_is_sized_and_held_at_the_tag) {
    load(save_text("gun", "m.obj", "v 0 0 0\nv 0 9 0\nv 0 0 -100\nf 1 2 3\n"));
    Prefab gun = prefab;
    gun.fit = glms_mat4_identity();
    gun.size = glms_vec3_divs(gun.size, gun.scale);
    load(save_md3_player("armed"));
    prefab.grip = (Grip){GRIP_TAG, .part = 1, .tag = 0};
    frames_plan_player(&prefab, &gun, &plan, &losses);
    assert_succeeds(convert_model(&plan, true, &arena, &out, &losses, &error), error);
    assert_int_equal(out.model.frame_count, PLAYER_WEAPON_FRAMES);

    Pose pose;
    mat4s handle;
    assert_true(grip_pose(&prefab, &plan.frames[0].sample, 0, &arena, &pose, &handle));
    vec3s muzzle = mat4_apply(mat4_product(plan.to_units, handle), vec3_of(0, 0.08F, -0.576F), 1);
    assert_near(glms_vec3_distance(out.model.frames[0].positions[2], muzzle), 0, 0.01);
    assert_near(glms_vec3_distance(out.model.frames[0].positions[0], muzzle), 0.8 * 56 / 1.8, 0.01);
}

static Image speckled(void) {
    Image image;
    Random random = {1};
    assert_succeeds(image_create(&arena, 100, 8, &image, &error), error);
    for (int i = 0; i < 800; i++) {
        int index = i < 100 ? 0 : (int)random_below(&random, 216);
        image.pixels[i] = (Rgba){(uint8_t)(index % 6 * 50), (uint8_t)(index / 6 % 6 * 50),
                                 (uint8_t)(index / 36 * 50), 255};
    }
    return image;
}

TEST(a_pcx_reads_back_in_its_own_palette_or_a_given_one) {
    Image image = speckled(), read;
    Writer file = {0};
    pcx_write(&image, NULL, &file);
    Bytes own = bytes_kept(&file);
    assert_succeeds(image_file_parse(own, &arena, &read, &error), error);
    assert_memory_equal(read.pixels, image.pixels, 800 * sizeof(Rgba));

    PcxPalette greys, stored;
    for (int i = 0; i < PCX_COLORS; i++)
        greys.colors[i] = (Rgba){(uint8_t)i, (uint8_t)i, (uint8_t)i, 255};
    image.pixels[1] = (Rgba){90, 100, 110, 255};
    image.pixels[2] = CLEAR;
    pcx_write(&image, &greys, &file);
    Bytes given = bytes_kept(&file);
    assert_succeeds(image_file_parse(given, &arena, &read, &error), error);
    assert_color(read.pixels[1], greys.colors[100], 4);
    assert_color(read.pixels[2], greys.colors[255], 0);
    assert_succeeds(pcx_read_palette(given, &stored, &error), error);
    assert_memory_equal(&stored, &greys, sizeof greys);
    for (size_t size = 0; size < 900; size++)
        assert_refuses(pcx_read_palette((Bytes){given.data, size / 2}, &stored, &error), error,
                       "256 colours");
}

TEST(a_stamp_survives_no_edit_and_hinders_no_reader) {
    Image image = speckled(), read;
    for (StampFormat format = STAMP_PCX; format <= STAMP_PNG; format++) {
        Writer file = {0};
        if (format == STAMP_PCX)
            pcx_write(&image, NULL, &file);
        else
            png_write(&image, &file);
        assert_false(stamp_is_intact(writer_bytes(&file), format));
        stamp_add(&file, format);
        assert_true(stamp_is_intact(writer_bytes(&file), format));
        assert_succeeds(image_file_parse(writer_bytes(&file), &arena, &read, &error), error);
        for (size_t at = 0; at < file.size; at++) {
            assert_false(stamp_is_intact((Bytes){file.data, at}, format));
            file.data[at] ^= 1;
            assert_false(stamp_is_intact(writer_bytes(&file), format));
            file.data[at] ^= 1;
        }
        writer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeating_texture_and_a_plain_colour_share_the_skin),
        cmocka_unit_test(holes_stay_and_clear_glass_goes),
        cmocka_unit_test(vertex_colours_are_painted),
        cmocka_unit_test(a_two_sided_solid_is_wound_outwards_and_keeps_its_edges),
        cmocka_unit_test(a_two_sided_sheet_gets_a_back_with_its_own_vertices),
        cmocka_unit_test(a_large_mesh_is_reduced_no_further_than_it_must_be),
        cmocka_unit_test(of_too_many_loose_pieces_the_largest_stay),
        cmocka_unit_test(a_still_model_becomes_a_player_that_stands_on_the_floor_and_falls_over),
        cmocka_unit_test(a_player_keeps_each_frame_in_its_place),
        cmocka_unit_test(own_clips_keep_their_length_and_can_be_told_apart),
        cmocka_unit_test(past_512_frames_the_clips_that_are_not_played_are_thinned),
        cmocka_unit_test(a_quake_3_player_has_the_clips_of_its_legs_and_its_torso),
        cmocka_unit_test(a_gun_is_sized_and_held_at_the_tag),
        cmocka_unit_test(a_pcx_reads_back_in_its_own_palette_or_a_given_one),
        cmocka_unit_test(a_stamp_survives_no_edit_and_hinders_no_reader),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
