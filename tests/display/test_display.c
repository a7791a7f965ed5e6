#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include "display/driver.h"
#include "platform/files.h"
#include "platform/window/events.h"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

static Arena arena;
static Error error;

// What the X server itself holds of the window, which is the only one.
static uint32_t pixel_on_screen(int x, int y) {
    Display *server = glfwGetX11Display();
    XImage *image = XGetImage(server, DefaultRootWindow(server), x, y, 1, 1, AllPlanes, ZPixmap);
    assert_non_null(image);
    uint32_t pixel = XGetPixel(image, 0, 0) & 0xFFFFFF;
    XDestroyImage(image);
    return pixel;
}

TEST(a_cpu_picture_reaches_the_window_upright_by_either_way) {
    for (int through_gl = 0; through_gl < 2; through_gl++) {
        GameWindow *window;
        WindowDesc desc = {"test", 67, 41, .exact_size = true, .opengl = through_gl};
        assert_succeeds(window_open(&desc, &window, &error), error);
        assert_true(window_takes_pixels(window));
        assert_non_null(window_pixels(window, 8, 8));
        uint32_t *pixels = window_pixels(window, 67, 41);
        assert_non_null(pixels);
        pixels[0] = 0xFF8000;
        pixels[67 * 41 - 1] = 0x0040FF;
        window_present(window);
        assert_int_equal(pixel_on_screen(0, 0), 0xFF8000);
        assert_int_equal(pixel_on_screen(66, 40), 0x0040FF);
        window_close(window);
    }
}

static Frame orange_frame(const GameDisplay *display) {
    Frame frame = {.clear_color = vec3_of(1, 0.2F, 0)};
    display_size(display, &frame.width, &frame.height);
    return frame;
}

TEST(a_frame_is_captured_and_shown) {
    const char *const names[] = {"gl", "soft"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        GameDisplay *display = open_display(names[i], false);
        Frame frame = orange_frame(display);
        Image picture;
        display_draw(display, &frame);
        assert_succeeds(display_capture(display, &arena, &picture, &error), error);
        assert_int_equal(picture.width, GALLERY_WIDTH);
        assert_int_equal(picture.pixels[0].g, 0x33);
        display_present(display);
        assert_int_equal(pixel_on_screen(5, 5), 0xFF3300);
        display_close(display);
    }
}

TEST(a_window_draws_an_unseen_frame_larger_than_itself_and_then_goes_on) {
    const char *const names[] = {"gl", "glsl", "soft"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        GameDisplay *display = open_display(names[i], false);
        Image picture;
        assert_true(display_begin_unseen(display) >= 4000);
        display_draw(display, &(Frame){4000, 30, .clear_color = {{0, 0, 1}}});
        assert_succeeds(display_capture(display, &arena, &picture, &error), error);
        assert_int_equal(image_at(&picture, 3999, 29)->b, 255);
        display_end_unseen(display);
        Frame frame = orange_frame(display);
        display_draw(display, &frame);
        display_present(display);
        assert_int_equal(pixel_on_screen(5, 5), 0xFF3300);
        display_close(display);
    }
}

TEST(an_offscreen_picture_may_be_larger_than_the_screen) {
    GameDisplay *display;
    DisplayDesc desc = {.renderer = "gl", .width = 5000, .height = 30, .offscreen = true};
    assert_succeeds(display_open(&desc, &display, &error), error);
    assert_null(display_window(display));
    Frame frame = orange_frame(display);
    Image picture;
    display_draw(display, &frame);
    assert_succeeds(display_capture(display, &arena, &picture, &error), error);
    assert_int_equal(image_at(&picture, 4999, 29)->r, 255);
    display_close(display);
}

TEST(every_keyboard_key_has_a_token_of_its_own) {
    for (Key key = KEY_A; key < KEY_MOUSE_LEFT; key++)
        assert_int_equal(key_of_token(token_of_key(key)), key);
    assert_int_equal(key_of_token('W'), KEY_W);
    assert_int_equal(key_of_token(-1), KEY_NONE);
}

TEST(keys_are_named_as_they_are_printed) {
    GameDisplay *display = open_display("soft", false);
    assert_string_equal(window_key_name(display_window(display), KEY_W), "W");
    assert_string_equal(window_key_name(display_window(display), KEY_COMMA), ",");
    assert_string_equal(window_key_name(display_window(display), KEY_SPACE), "Space");
    assert_string_equal(window_key_name(display_window(display), KEY_PAD_A), "PadA");
    display_close(display);
}

TEST(user_folders_follow_xdg) {
    char path[PATH_SIZE];
    setenv("HOME", "/home/sam", true);
    setenv("XDG_CONFIG_HOME", "/etc/mine", true);
    setenv("XDG_DATA_HOME", "relative", true);
    assert_succeeds(os_user_folder(FOLDER_CONFIG, path, &error), error);
    assert_string_equal(path, "/etc/mine/skerry");
    assert_succeeds(os_user_folder(FOLDER_DATA, path, &error), error);
    assert_string_equal(path, "/home/sam/.local/share/skerry");
}

TEST(the_language_comes_from_the_most_particular_variable) {
    char language[NAME_SIZE];
    unsetenv("LANGUAGE");
    unsetenv("LC_ALL");
    setenv("LANG", "zh_CN.UTF-8", true);
    setenv("LC_MESSAGES", "uk_UA.UTF-8", true);
    os_language(language);
    assert_string_equal(language, "uk");
    setenv("LC_ALL", "C", true);
    os_language(language);
    assert_string_equal(language, "en");
}

TEST(with_no_display_only_soft_pictures_work) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    GameDisplay *display = open_display(NULL, true);
    assert_string_equal(display_renderer_name(display), "soft");
    display_close(display);
    DisplayDesc desc = {.width = 64, .height = 64};
    assert_refuses(display_open(&desc, &display, &error), error, "--shot");
    desc.renderer = "gl";
    desc.offscreen = true;
    assert_refuses(display_open(&desc, &display, &error), error, "no display");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cpu_picture_reaches_the_window_upright_by_either_way),
        cmocka_unit_test(a_frame_is_captured_and_shown),
        cmocka_unit_test(a_window_draws_an_unseen_frame_larger_than_itself_and_then_goes_on),
        cmocka_unit_test(an_offscreen_picture_may_be_larger_than_the_screen),
        cmocka_unit_test(every_keyboard_key_has_a_token_of_its_own),
        cmocka_unit_test(keys_are_named_as_they_are_printed),
        // These change the environment, so they come last.
        cmocka_unit_test(user_folders_follow_xdg),
        cmocka_unit_test(the_language_comes_from_the_most_particular_variable),
        cmocka_unit_test(with_no_display_only_soft_pictures_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
