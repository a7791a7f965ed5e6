// The text formats of models: OBJ, MTL, .skin and animation.cfg.
#include <stdio.h>

#include "core/random.h"
#include "formats/model_companions.h"
#include "formats/words.h"
#include "support/model_checks.h"

#define TRIANGLE "v 0 0 0\nv 2 0 0\nv 0 3 0\n"

static Model parse_obj(const char *text) {
    return parse_model(bytes_of_text(text));
}

TEST(obj_is_the_same_however_it_is_saved) {
    static const char *const FILES[] = {
        TRIANGLE "f 1 2 3\n",
        "\xEF\xBB\xBFv 0 0 0\r\nv 2 0 0\r\nv 0 3 0\r\nf 1 2 3",
        "v 0 0 0\rv 2 0 0\rv 0 3 0\rf 1 2 3\r",
        "# made by hand\n\n  V\t0 0 0 # origin\nv 2,0 0 0\nv 0 +3e0 -0\nF 1 2 3 # one\n",
        "v 0 0 0 1\nv 2 0 0 0.5 0.5 0.5\nv\xC2\xA0"
        "0 3 0\xC2\xA0\nf -3 -2 -1\n",
        "f 1 2 3\n" TRIANGLE,
        TRIANGLE "f 1 \\\r\n 2 \\\n 3\n",
        TRIANGLE "o thing\ng part\nl 1 2\np 1\nf 1 2\nf 1/1/1 2/2/2 3/3/3\n",
        TRIANGLE "vt 0.5\nvn nan nan nan\nf 1/1/1 2//1 3/0/\n",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Model model = parse_obj(FILES[i]);
        assert_int_equal(model.stored.triangles, 1);
        assert_vec3(model.boxes->max, 2, 3, 0, 0);
        assert_vec3(model.surfaces->normals[0], 0, 0, 1, 1e-6);
    }
}

TEST(obj_errors_give_the_line) {
    static const char *const FAULTS[][2] = {
        {TRIANGLE "f 1 2 4\n", "4: a face uses vertex 4, but the file has 3"},
        {TRIANGLE "f 0 1 2\n", "4: a face uses vertex 0"},
        {TRIANGLE "f 1 2 -4\n", "4: a face uses vertex -4"},
        {TRIANGLE "vt 0 0\nf 1/2 2/1 3/1\n", "5: a face uses texture coordinate 2"},
        {TRIANGLE "f 1 2 x\n", "4: \"x\" is not the number of a vertex"},
        {TRIANGLE "\r\nv 1 2\n", "5: a vertex needs 3 numbers"},
        {TRIANGLE "v 1 2 inf\n", "4: \"inf\" is not a number"},
        {"\xFF\xFEv", "is UTF-16 text; save it as UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        assert_model_refused(bytes_of_text(FAULTS[i][0]), FAULTS[i][1]);
}

TEST(obj_covers_just_a_concave_face) {
    static const char *const FACES[] = {"1 2 3 4 5 6", "2 3 4 5 6 1", "6 5 4 3 2 1"};
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        char text[PATH_SIZE];
        snprintf(text, sizeof text, "v 0 0 0\nv 3 0 0\nv 3 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\nf %s",
                 FACES[i]);
        assert_near(surface_area(parse_obj(text).surfaces, 0), 5, 1e-5);
    }
}

TEST(obj_smooths_by_normals_or_groups_or_else_by_angle) {
#define ROOF(height) "v 0 0 0\nv 0 0 1\nv 1 " #height " 0\nv -1 " #height " 0\n"
    static const struct {
        const char *text;
        int vertices; // 4 where the two faces share their edge's normals
    } FILES[] = {
        {ROOF(-0.1) "f 1 2 3\nf 2 1 4\n", 4},
        {ROOF(-2) "f 1 2 3\nf 2 1 4\n", 6},
        {ROOF(-2) "s 1\nf 1 2 3\nf 2 1 4\n", 4},
        {ROOF(-0.1) "s 1\nf 1 2 3\ns 2\nf 2 1 4\n", 6},
        {ROOF(-0.1) "s off\nf 1 2 3\nf 2 1 4\n", 6},
        {ROOF(-2) "vn 0 5 0\ns off\nf 1//1 2//1 3//1\nf 2//1 1//1 4//1\n", 4},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_int_equal(parse_obj(FILES[i].text).surfaces->vertex_count, FILES[i].vertices);
}

static SurfaceMaterial finish_from(const char *mtl) {
    Model model = parse_obj(TRIANGLE "usemtl other\nf 1 2 3\nusemtl Old Oak\nf 3 2 1\n");
    Error error;
    assert_succeeds(mtl_apply(bytes_of_text(mtl), &model, &error), error);
    return model.surfaces[1].material;
}

TEST(mtl_fills_in_the_material_of_its_name) {
    SurfaceMaterial material =
        finish_from("Kd 0 0 1\nnewmtl unused\nKd ?\nnewmtl old oak\r\n\tkd 0,5 0.25 2\n"
                    "Ks 0.5 # grey\nKe spectral sun.rfl\nNs 900\nd 0.5\n"
                    "map_d holes.png\nnewmtl other\nKd 0 1 0");
    assert_vec3(glms_vec3(material.color), 0.5, 0.25, 1, 0);
    assert_vec3(material.specular, 0.5, 0.5, 0.5, 0);
    assert_near(material.shininess, 128, 0);
    assert_near(material.color.w, 0.5, 0);
    assert_string_equal(material.mask, "holes.png");
    assert_near(finish_from("newmtl Old Oak\nd 0\n").color.w, 1, 0);
    assert_false(finish_from("newmtl other\n").stated);
}

TEST(mtl_finds_the_name_after_the_options) {
    static const char *const MAPS[][2] = {
        {"old bark.jpg", "old bark.jpg"},
        {"\"C:\\My Maps\\bark.jpg\" # scanned", "C:\\My Maps\\bark.jpg"},
        {"-s 2 2 1 -o -0.5 0 -clamp on -imfchan r 01 bark.jpg", "01 bark.jpg"},
        {"-bm 1 2.jpg", "2.jpg"},
        {"2 oaks.jpg", "2 oaks.jpg"},
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        char text[PATH_SIZE];
        snprintf(text, sizeof text, "newmtl Old Oak\nmap_Kd %s\n", MAPS[i][0]);
        SurfaceMaterial material = finish_from(text);
        assert_string_equal(material.texture, MAPS[i][1]);
    }
}

TEST(mtl_errors_give_the_line) {
    Model model = parse_obj(TRIANGLE "usemtl a\nf 1 2 3\n");
    Error error;
    assert_refuses(mtl_apply(bytes_of_text("newmtl a\nKd red\n"), &model, &error), error,
                   "2: Kd needs a number, not \"red\"");
}

static const char *texture_from(const char *surface, Bytes skin) {
    Shape box = shape_box("frame", SMALL_BOX);
    box.name = surface;
    box.texture = "stored";
    Model model = parse_model(md3_file(&box, 1, NULL, 0));
    Error error;
    assert_succeeds(md3_skin_apply(skin, &model, &error), error);
    return model.surfaces->material.texture;
}

TEST(skin_lines_are_read_however_they_are_typed) {
    static const char *const FILES[][3] = {
        {"h_head", "tag_head,\r\nH_Head,models/my face.tga\r\n", "models/my face.tga"},
        {"h_head", "\xEF\xBB\xBF \"h_head\" , \"face.tga\" // new", "face.tga"},
        {"h_head", "h_head\tface.tga", "face.tga"},
        {"h_head_1", "h_head,face.tga", "face.tga"},
        {"h_head_1", "h_head_1,own.tga\nh_head,face.tga", "own.tga"},
        {"h_headband", "h_head,face.tga", "stored"},
        {"h_head", "//h_head,face.tga\nh_head,", "stored"},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_string_equal(texture_from(FILES[i][0], bytes_of_text(FILES[i][1])), FILES[i][2]);
}

TEST(skin_files_have_no_cap_on_their_lines) {
    Writer skin = {0};
    for (int i = 0; i < 39; i++) write_text(&skin, "part%d,other.tga\n", i);
    write_text(&skin, "h_head,face.tga\n");
    assert_string_equal(texture_from("h_head", bytes_kept(&skin)), "face.tga");
}

static bool animate(const char *before, const char *after, PartRole role, Model *model,
                    Warnings *warnings, Error *error) {
    Writer text = {0};
    write_text(&text, "%s%s%s", before, ANIMATION_CFG, after);
    return md3_animation_apply(bytes_kept(&text), role, test_arena(), model, warnings, error);
}

TEST(animation_rows_are_named_by_their_place_and_legs_start_earlier) {
    Model legs = {.frame_count = 15}, torso = {.frame_count = 8};
    Warnings warnings = {0};
    Error error;
    assert_succeeds(animate("", "", PART_LEGS, &legs, &warnings, &error), error);
    assert_succeeds(animate("", "5 1 0 0", PART_TORSO, &torso, &warnings, &error), error);
    assert_int_equal(warnings.count, 0);
    assert_clip(model_find_clip(&legs, "death1"), 0, 3);
    assert_clip(model_find_clip(&legs, "run"), 3, 8);
    assert_near(model_find_clip(&legs, "run")->rate, 24, 0);
    assert_true(model_find_clip(&legs, "back")->backwards);
    assert_null(model_find_clip(&legs, "attack"));
    assert_clip(model_find_clip(&torso, "attack"), 5, 2);
    assert_clip(model_find_clip(&torso, "getflag"), 5, 1);
    assert_near(model_find_clip(&torso, "getflag")->rate, 1, 0);
}

TEST(animation_keywords_ignore_case_and_unknown_ones_only_warn) {
    Model legs = {.frame_count = 15};
    Warnings warnings = {0};
    Error error;
    assert_succeeds(animate("Fixedlegs\n/* 1 2\n3 4 */ speed 320\nbox -15 -15 // /*\n", "",
                            PART_LEGS, &legs, &warnings, &error),
                    error);
    assert_clip(model_find_clip(&legs, "idle"), 14, 1);
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.text[0], ": speed, box");
}

TEST(animation_clips_are_cut_to_the_frames_that_there_are) {
    Model legs = {.frame_count = 9};
    Warnings warnings = {0};
    Error error;
    assert_succeeds(animate("", "", PART_LEGS, &legs, &warnings, &error), error);
    assert_clip(model_find_clip(&legs, "run"), 3, 6);
    assert_clip(model_find_clip(&legs, "idle"), 8, 1);
    assert_contains(warnings.text[0], "walkcr wants frames 3-10, but its model has 9");
}

TEST(animation_errors_give_the_line) {
    Model legs = {.frame_count = 15};
    Error error;
    assert_refuses(animate("\n0 30 0\n", "", PART_LEGS, &legs, NULL, &error), error,
                   "2: a row needs four numbers");
    assert_refuses(animate("0 3O 0 20\n", "", PART_LEGS, &legs, NULL, &error), error,
                   "1: \"3O\" is not a number");
    assert_refuses(md3_animation_apply(bytes_of_text("0 1 0 9\n"), PART_LEGS, test_arena(), &legs,
                                       NULL, &error),
                   error, "has 1 rows of clips, but a player needs 25");
}

TEST(a_hash_in_a_name_is_no_comment) {
    Model model = parse_model(
        bytes_of_text(TRIANGLE "usemtl M #25\nf 1 2 3\nusemtl M #26 # glass\nf 1 2 3\n"));
    Error error;
    Bytes mtl =
        bytes_of_text("newmtl M #26\nmap_Kd old #2.png #3 of 4\nnewmtl M #25 #wood\nKd 0 1 0\n");
    assert_succeeds(mtl_apply(mtl, &model, &error), error);
    assert_near(model.surfaces[0].material.color.x, 0, 0);
    assert_string_equal(model.surfaces[1].material.texture, "old #2.png");
}

TEST(a_maps_options_place_its_texture) {
    SurfaceMaterial material =
        finish_from("newmtl Old Oak\nmap_Kd -bm 1 -s 4 2 -o -0.5 0.25 0 -clamp on 2 b.png\n");
    assert_string_equal(material.texture, "2 b.png");
    assert_vec3(vec3_of(material.uv_scale.x, material.uv_scale.y, material.clamp), 4, 2, 1, 0);
    // The bottom row, v = 1 here, is read a quarter of the way up.
    assert_vec3(vec3_of(material.uv_offset.x, material.uv_scale.y + material.uv_offset.y, 0), -0.5,
                0.75, 0, 0);
}

TEST(opacity_comes_from_whichever_keyword_there_is) {
    static const char *const QUARTERS[] = {
        "newmtl Old Oak\nTr 0.75\n", "newmtl Old Oak\nd 0.25\nTr 0.25\n",
        "newmtl Old Oak\nd -halo 0.25\n", "newmtl Old Oak\nTf 0.25 0.25 0.25\n"};
    for (int i = 0; i < COUNT_OF(QUARTERS); i++)
        assert_near(finish_from(QUARTERS[i]).color.w, 0.25, 0);
    assert_near(finish_from("newmtl Old Oak\nTr 1\nTf 0 0 0\n").color.w, 1, 0);
}

TEST(vertices_have_colours_in_any_of_three_ways) {
    static const char *const FILES[] = {"v 0 0 0 1 0.2 0\nv 1 0 0\nv 0 1 0 1\nf 1 2 3\n",
                                        "v 0 0 0 255 51 0 255\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
                                        TRIANGLE "#MRGB 00ff3300ffffffff\nf 1 2 3\n"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const Surface *surface = parse_model(bytes_of_text(FILES[i])).surfaces;
        assert_memory_equal(&surface->colors[surface->indices[0]], "\xFF\x33\0\xFF", 4);
        assert_memory_equal(&surface->colors[surface->indices[2]], "\xFF\xFF\xFF\xFF", 4);
    }
}

TEST(a_small_thing_on_a_survey_grid_keeps_its_shape) {
    Model model =
        parse_model(bytes_of_text("v 512345.00 5412345.00 310\nv 512345.01 5412345.00 310\n"
                                  "v 512345.00 5412345.02 310\nf 1 2 3\n"));
    assert_vec3(box_size(model.boxes[0]), 0.01, 0.02, 0, 1e-6);
    assert_near(model.origin.y + model.boxes[0].max.y, 5412345.02, 1e-6);
}

TEST(numbers_in_text_have_the_same_bits_as_from_strtod) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        char text[NAME_SIZE];
        snprintf(text, sizeof text, "%.*f", i % 17,
                 random_between(&random, -1, 1) * (i % 3 ? 900.1 : 0.3));
        double read, expected = strtod(text, NULL);
        assert_true(word_to_double(bytes_of_text(text), &read));
        assert_memory_equal(&read, &expected, sizeof read);
    }
    const char *const wrong[] = {"", "-", ".", "1.2.3", "1-", "12x"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(word_to_double(bytes_of_text(wrong[i]), &(double){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_in_text_have_the_same_bits_as_from_strtod),
        cmocka_unit_test(obj_is_the_same_however_it_is_saved),
        cmocka_unit_test(obj_errors_give_the_line),
        cmocka_unit_test(obj_covers_just_a_concave_face),
        cmocka_unit_test(obj_smooths_by_normals_or_groups_or_else_by_angle),
        cmocka_unit_test(mtl_fills_in_the_material_of_its_name),
        cmocka_unit_test(mtl_finds_the_name_after_the_options),
        cmocka_unit_test(mtl_errors_give_the_line),
        cmocka_unit_test(skin_lines_are_read_however_they_are_typed),
        cmocka_unit_test(skin_files_have_no_cap_on_their_lines),
        cmocka_unit_test(animation_rows_are_named_by_their_place_and_legs_start_earlier),
        cmocka_unit_test(animation_keywords_ignore_case_and_unknown_ones_only_warn),
        cmocka_unit_test(animation_clips_are_cut_to_the_frames_that_there_are),
        cmocka_unit_test(animation_errors_give_the_line),
        cmocka_unit_test(a_hash_in_a_name_is_no_comment),
        cmocka_unit_test(a_maps_options_place_its_texture),
        cmocka_unit_test(opacity_comes_from_whichever_keyword_there_is),
        cmocka_unit_test(vertices_have_colours_in_any_of_three_ways),
        cmocka_unit_test(a_small_thing_on_a_survey_grid_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
