#include "render/soft/soft.h"
#include "support/check.h"
#include "view/ui/notices.h"
#include "view/ui/widgets.h"

enum { WIDTH = 640, HEIGHT = 360, ROW = 20 };

static const Rgba white = {255, 255, 255, 255};
static Renderer *renderer;
static Canvas *canvas;
static Rgba pixels[HEIGHT][WIDTH];

static void render(void) {
    Pass pass = canvas_end(canvas);
    renderer->draw(renderer, &(Frame){WIDTH, HEIGHT, .pass_count = 1, .passes = &pass}, NULL);
    renderer->read_pixels(renderer, pixels[0]);
}

// In whole white pixels.
static double ink_between(int left, int right) {
    double ink = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = left; x < right; x++) ink += pixels[y][x].g / 255.0;
    return ink;
}

TEST(any_frame_holds_the_smallest_layout) {
    const int sizes[][2] = {{0, 0}, {320, 200}, {640, 360}, {1280, 720}, {500, 2000}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        canvas_begin(canvas, sizes[i][0], sizes[i][1]);
        Rect bounds = canvas_bounds(canvas);
        assert_true(bounds.width > WIDTH - 0.01 && bounds.height > HEIGHT - 0.01);
    }
    assert_near(canvas_bounds(canvas).height, 540, 0.01);
}

TEST(a_polygon_covers_its_area_in_either_winding) {
    canvas_begin(canvas, WIDTH, HEIGHT);
    canvas_polygon(canvas, (vec2s[]){{{10, 10}}, {{110, 30}}, {{40, 90}}}, 3, white);
    canvas_polygon(canvas, (vec2s[]){{{240, 90}}, {{310, 30}}, {{210, 10}}}, 3, white);
    canvas_rect(canvas, (Rect){400.2F, 5.2F, 30, 10}, white);
    render();
    assert_near(ink_between(0, 200), 3700, 15);
    assert_near(ink_between(200, 400), 3700, 15);
    assert_near(ink_between(400, WIDTH), 300, 2);
}

TEST(text_keeps_to_the_room_that_it_is_given) {
    const char *text = "A sentence far too long for the room that it is given";
    TextStyle fitted = theme_label(14, white, ALIGN_RIGHT),
              wrapped = theme_body(14, white, ALIGN_LEFT);
    fitted.fit = wrapped.wrap = 100;
    canvas_begin(canvas, WIDTH, HEIGHT);
    assert_near(canvas_text(canvas, 200, 20, fitted, text).y, 14 * CANVAS_LINE_HEIGHT, 0.01);
    assert_true(canvas_text(canvas, 400, 20, wrapped, text).y > 3 * 14);
    render();
    assert_true(ink_between(98, 202) > 50 && ink_between(398, 502) > 200);
    assert_near(ink_between(0, 98) + ink_between(202, 398) + ink_between(502, WIDTH), 0, 0);
}

TEST(too_much_drawing_is_dropped_and_shapes_share_a_batch) {
    canvas_begin(canvas, WIDTH, HEIGHT);
    for (int i = 0; i < 20000; i++) canvas_rect(canvas, (Rect){0, 0, 1, 1}, white);
    assert_int_equal(canvas_end(canvas).item_count, 1);
}

typedef struct {
    Ui ui;
    Input input;
    int presses, steps;
    float level;
} Menu;

static void run_frame(Menu *menu, float seconds) {
    canvas_begin(canvas, 2 * WIDTH, 2 * HEIGHT);
    ui_begin(&menu->ui, canvas, &menu->input, seconds);
    Rect column = {0, 0, 300, HEIGHT};
    menu->presses += ui_button(&menu->ui, ui_next_row(&column, ROW), "Go");
    menu->steps += ui_choice(&menu->ui, ui_next_row(&column, ROW), "Sky", "Day");
    ui_slider(&menu->ui, ui_next_row(&column, ROW), "Level", "", (SliderRange){0, 1, 0.25F},
              &menu->level);
    ui_end(&menu->ui);
    input_begin_poll(&menu->input);
}

static void tap(Menu *menu, Key key) {
    input_add(&menu->input, (InputEvent){key == KEY_MOUSE_LEFT ? EVENT_CLICK : EVENT_KEY, key});
    input_add(&menu->input, (InputEvent){EVENT_RELEASE, key});
    run_frame(menu, 0);
}

static void point_at(Menu *menu, float x, float y) {
    input_move_pointer(&menu->input, x * canvas_scale(canvas), y * canvas_scale(canvas));
}

TEST(keys_work_a_menu) {
    Menu menu = {0};
    const Key keys[] = {KEY_ENTER, KEY_DOWN, KEY_LEFT, KEY_UP, KEY_UP, KEY_RIGHT, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++) tap(&menu, keys[i]);
    assert_int_equal(menu.presses, 1);
    assert_int_equal(menu.steps, -1);
    assert_near(menu.level, 0.5, 0);
}

TEST(keys_typed_in_one_slow_frame_keep_their_order) {
    Menu menu = {0};
    run_frame(&menu, 0);
    const Key keys[] = {KEY_ENTER, KEY_DOWN, KEY_RIGHT, KEY_DOWN, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++)
        input_add(&menu.input, (InputEvent){EVENT_KEY, keys[i]});
    for (int i = 0; i < 3; i++) run_frame(&menu, 1);
    assert_int_equal(menu.presses, 1);
    assert_int_equal(menu.steps, 1);
    assert_near(menu.level, 0.25, 0);
}

TEST(the_mouse_clicks_and_drags_past_the_end) {
    Menu menu = {0};
    run_frame(&menu, 0);
    point_at(&menu, 400, 10);
    tap(&menu, KEY_MOUSE_LEFT);
    assert_int_equal(menu.presses, 0);
    point_at(&menu, 100, 10);
    tap(&menu, KEY_MOUSE_LEFT);
    assert_int_equal(menu.presses, 1);
    point_at(&menu, 200, 50);
    input_add(&menu.input, (InputEvent){EVENT_CLICK, KEY_MOUSE_LEFT});
    run_frame(&menu, 0);
    point_at(&menu, 600, 10);
    run_frame(&menu, 0);
    assert_near(menu.level, 1, 0);
    assert_int_equal(menu.ui.focus, 2);
}

TEST(a_held_stick_steps_once_and_then_repeats) {
    Menu menu = {0};
    run_frame(&menu, 0);
    input_set_gamepad(&menu.input, &(GamepadReading){true, .left_stick = {{0, 1}}});
    for (int i = 0; i < 10; i++) run_frame(&menu, 0.02F);
    assert_int_equal(menu.ui.focus, 1);
    run_frame(&menu, 0.3F);
    assert_int_equal(menu.ui.focus, 2);
}

TEST(notices_are_text_and_outlast_a_stall) {
    static Notices notices;
    notices_add(&notices, NOTICE_TROUBLE, "bad\x1b[2Jname");
    notices_add(&notices, NOTICE_NEWS, "again");
    notices_add(&notices, NOTICE_NEWS, "again");
    notices_age(&notices, 60);
    assert_int_equal(notices.count, 2);
    assert_string_equal(notices.items[0].text, "bad?[2Jname");
    for (int i = 0; i < 50; i++) notices_age(&notices, 0.1F);
    assert_int_equal(notices.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_holds_the_smallest_layout),
        cmocka_unit_test(a_polygon_covers_its_area_in_either_winding),
        cmocka_unit_test(text_keeps_to_the_room_that_it_is_given),
        cmocka_unit_test(too_much_drawing_is_dropped_and_shapes_share_a_batch),
        cmocka_unit_test(keys_work_a_menu),
        cmocka_unit_test(keys_typed_in_one_slow_frame_keep_their_order),
        cmocka_unit_test(the_mouse_clicks_and_drags_past_the_end),
        cmocka_unit_test(a_held_stick_steps_once_and_then_repeats),
        cmocka_unit_test(notices_are_text_and_outlast_a_stall),
    };
    renderer = soft_create(1, SOFT_TUNED);
    canvas = canvas_create(renderer);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    renderer->destroy(renderer);
    return failed;
}
