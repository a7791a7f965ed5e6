#include "support/check.h"
#include "support/soup.h"

static Arena arena;

// Enough items for several chunks in each pass, and enough tiles that one thread takes two at a
// time.
TEST(the_picture_is_the_same_for_any_number_of_threads) {
    Renderer *renderers[] = {soft_or_fail(1, SOFT_TUNED), soft_or_fail(2, SOFT_TUNED),
                             soft_or_fail(5, SOFT_TUNED)};
    for (Soup soup = {.width = 323, .height = 165, .items = 450}; soup.seed < 2; soup.seed++) {
        Image alone = soup_draw(renderers[0], soup, NULL, &arena);
        for (int i = 1; i < COUNT_OF(renderers); i++)
            assert_memory_equal(soup_draw(renderers[i], soup, NULL, &arena).pixels, alone.pixels,
                                sizeof(Rgba) * soup.width * soup.height);
    }
    for (int i = 0; i < COUNT_OF(renderers); i++) renderers[i]->destroy(renderers[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_the_same_for_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
