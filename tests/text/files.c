// Fonts from files and memory, good and bad.
#include "support/random.h"
#include "text/installed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const kn_fonts_desc none = {.no_system_fonts = true};

static uint8_t *read_font(const char *pattern, size_t *size) {
    const size_t room = 1 << 20;
    uint8_t *bytes = malloc(room);
    FILE *file = fopen(installed_path(pattern), "rb");
    assert_true(bytes && file);
    *size = fread(bytes, 1, room, file);
    assert_in_range(*size, 1, room - 1);
    (void)fclose(file);
    return bytes;
}

static void add(kn_fonts *fonts, const char *pattern, kn_face_desc desc) {
    assert_int_equal(kn_fonts_add_file(fonts, installed_path(pattern), desc), KN_OK);
}

FONT_TEST(an_added_font_answers_to_its_own_name_and_stands_in_for_any_other) {
    page p = new_page(none);
    kn_fill_text(p.canvas, "a", 0, 0);
    assert_flush(p.canvas, KN_ERROR_STATE);
    assert_non_null(strstr(kn_last_error(), "no font for 'sans-serif'"));
    add(p.fonts, SERIF, (kn_face_desc){0});
    add(p.fonts, CHINESE, (kn_face_desc){0});
    assert_same(picture_of(p.canvas, "32px monospace", "Rag"), picture_of(c, "32px DejaVu Serif", "Rag"));
    assert_same(picture_of(p.canvas, NULL, "中"), picture_of(c, "32px WenQuanYi Micro Hei", "中"));
    const char *second_in_collection = "32px WenQuanYi Micro Hei Mono";
    assert_same(picture_of(p.canvas, second_in_collection, "Rag"), picture_of(c, second_in_collection, "Rag"));
    free_page(p);
}

FONT_TEST(a_font_may_be_added_under_any_family_weight_and_style) {
    uint64_t serif = picture_of(c, "32px DejaVu Serif", "Rag"), mono = picture_of(c, "32px DejaVu Sans Mono", "Rag");
    uint64_t cantarell = picture_of(c, "32px Cantarell", "Rag");
    add(fonts, SERIF, (kn_face_desc){.family = "Mine"});
    add(fonts, MONO, (kn_face_desc){.family = "mine", .weight = 800});
    add(fonts, CANTARELL, (kn_face_desc){.family = "MINE", .style = "Italic"});
    assert_same(picture_of(c, "32px Mine", "Rag"), serif);
    assert_same(picture_of(c, "bold 32px Mine", "Rag"), mono);
    assert_same(picture_of(c, "italic 32px Mine", "Rag"), cantarell);
}

FONT_TEST(a_font_from_memory_is_copied_and_hides_what_was_there) {
    uint64_t serif = picture_of(c, "32px DejaVu Serif", "Rag");
    assert_different(picture_of(c, "32px sans-serif", "Rag"), serif);
    size_t size;
    uint8_t *bytes = read_font(SERIF, &size);
    assert_int_equal(kn_fonts_add_memory(fonts, bytes, size, (kn_face_desc){.family = "sans-serif"}), KN_OK);
    free(memset(bytes, 0, size));
    assert_same(picture_of(c, NULL, "Rag"), serif);
}

static void assert_refused(kn_status status, kn_status wanted, const char *cause) {
    assert_int_equal(status, wanted);
    if (!strstr(kn_last_error(), cause))
        fail_msg("'%s' does not say '%s'", kn_last_error(), cause);
}

FONT_TEST(a_bad_font_is_refused_with_its_cause) {
    kn_face_desc own = {0};
    uint64_t before = picture_of(c, NULL, "Rag");
    assert_refused(kn_fonts_add_file(fonts, "missing.ttf", own), KN_ERROR_IO, "'missing.ttf': No such file");
    assert_refused(kn_fonts_add_file(fonts, ".", own), KN_ERROR_IO, "directory");
    assert_refused(kn_fonts_add_file(fonts, __FILE__, own), KN_ERROR_ARGUMENT, "not a font file");
    assert_refused(kn_fonts_add_file(fonts, NULL, own), KN_ERROR_ARGUMENT, "NULL");
    assert_refused(kn_fonts_add_memory(fonts, "", 0, own), KN_ERROR_ARGUMENT, "not a font file");
    const char *path = installed_path(SERIF);
    assert_refused(kn_fonts_add_file(fonts, path, (kn_face_desc){.weight = 1001}), KN_ERROR_ARGUMENT, "1001");
    assert_refused(kn_fonts_add_file(fonts, path, (kn_face_desc){.style = "bold"}), KN_ERROR_ARGUMENT, "'bold'");
    assert_refused(kn_fonts_add_file(&(kn_fonts){0}, path, own), KN_ERROR_ARGUMENT, "kn_fonts_create");
    size_t size;
    uint8_t *bytes = read_font(SANS, &size);
    for (size_t kept = 1; kept < size * 3 / 4; kept *= 3)
        assert_int_not_equal(kn_fonts_add_memory(fonts, bytes, kept, own), KN_OK);
    free(bytes);
    assert_same(picture_of(c, NULL, "Rag"), before);
}

TEST(a_damaged_font_is_refused_or_drawn_but_does_no_harm) {
    generator random = {7};
    int drawn = 0;
    size_t sizes[2];
    uint8_t *intact[] = {read_font(SERIF, &sizes[0]), read_font(CANTARELL, &sizes[1])};
    for (int round = 0; round < 120; round++) {
        size_t size = sizes[round % 2];
        uint8_t *bytes = memcpy(malloc(size), intact[round % 2], size);
        for (int i = 0; i < 300; i++) {
            int at = random_below(&random, (int)size);
            bytes[at] = (uint8_t)random_bits(&random);
        }
        page p = new_page(none);
        if (kn_fonts_add_memory(p.fonts, bytes, size, (kn_face_desc){0}) == KN_OK) {
            kn_set_font(p.canvas, "italic bold 20px a");
            kn_fill_text(p.canvas, "AVATAR Жя 0123", 0, 50);
            kn_stroke_text(p.canvas, "office e\xcc\x81", 0, 80);
            kn_status status = kn_canvas_flush(p.canvas).status;
            if (status != KN_OK)
                assert_refused(status, KN_ERROR_ARGUMENT, "damaged");
            drawn += status == KN_OK;
        }
        free_page(p);
        free(bytes);
    }
    free(intact[0]);
    free(intact[1]);
    assert_true(drawn > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_added_font_answers_to_its_own_name_and_stands_in_for_any_other),
        cmocka_unit_test(a_font_may_be_added_under_any_family_weight_and_style),
        cmocka_unit_test(a_font_from_memory_is_copied_and_hides_what_was_there),
        cmocka_unit_test(a_bad_font_is_refused_with_its_cause),
        cmocka_unit_test(a_damaged_font_is_refused_or_drawn_but_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
