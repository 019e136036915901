/* Phrases, the canvas's letters, and the audit that the other tests rely on. */
#include <stdlib.h>
#include <string.h>

#include "format/text/encoding.h"
#include "game/player.h"
#include "ui/audit.h"

TEST(times_show_milliseconds) {
    assert_string_equal(format_time(0), "0.000");
    assert_string_equal(format_time(59999), "59.999");
    assert_string_equal(format_time(67008), "1:07.008");
    assert_string_equal(format_time(3667250), "1:01:07.250");
}

TEST(placeholders_are_only_ever_plain_text) {
    const char *const *values = ARGUMENTS("a", "{b}%s", "b", "2");
    assert_string_equal(fill_placeholders("%n{b}{a} {c} {ab} {a", values), "%n2{b}%s {c} {ab} {a");
    const char *wide = format_text("%5000s", "");
    assert_int_equal(strlen(fill_placeholders("{a}{a}!", ARGUMENTS("a", wide))), strlen(wide));
}

TEST(a_language_is_found_by_its_first_part_or_else_is_english) {
    translate_choose("de-AT", NULL);
    assert_string_equal(translate("menu.back"), "Zurück");
    translate_choose("pt-BR", NULL);
    assert_string_equal(translate("menu.back"), "Back");
    assert_string_equal(translate_language(), "pt-BR");
}

TEST(a_bad_translation_is_named_and_left_out) {
    assert_true(make_folders(scratch("translations/es"), NULL));
    write_json(
        "translations/es/mine.json",
        "\xef\xbb\xbf{'menu.back': 'Volver %n',\r\n 'options.frames': '{cuenta} por segundo'}");
    write_json("translations/es/broken.json", "{\n'menu.ok' 'Vale'}");
    tr_report *report = tr_report_create();
    translate_choose("es", report);
    assert_string_equal(translate("menu.back"), "Volver %n");
    assert_string_equal(TRANSLATE("options.frames", "count", "60"), "60 fps");
    assert_int_equal(tr_report_count(report), 2);
    const char *places =
        text_of("%s, %s", tr_report_problem(report, 0)->where, tr_report_problem(report, 1)->where);
    assert_true(strstr(places, "line 2") && strstr(places, "options.frames"));
    tr_report_destroy(report);
}

static canvas *begin(const game *it) {
    glDisable(GL_RASTERIZER_DISCARD);
    target_bind(&it->output);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas_begin(it->canvas, it->output.width, it->output.height);
    return it->canvas;
}

TEST(the_audit_finds_each_kind_of_fault_and_no_other) {
    static text_audit audit;
    game *it = player_start();
    canvas_audit(it->canvas, &audit);
    canvas *surface = begin(it);
    text_style look = text_look(20, 0, THEME_WHITE);
    canvas_text(surface, "fine", 10, 20, look);
    canvas_text(surface, "edge", 1260, 20, look);
    canvas_text(surface, "under", 10, 100, look);
    canvas_text(surface, "over", 40, 110, look);
    canvas_paragraph(surface, "too many words", (rect){10, 300, 90, 30}, look);
    look.max_width = 30;
    canvas_text(surface, "narrow", 10, 200, look);
    look.may_cut = true;
    canvas_text(surface, "a user's", 10, 240, look);
    assert_string_equal(audit.faults,
                        "\"edge\" is clipped \n\"over\" overlaps under\n"
                        "\"too many words\" is cut short \n\"narrow\" is squeezed \n");
    player_stop(it);
}

TEST(any_paragraph_stays_inside_its_box) {
    static const char *const pieces[] = {"word ",       "Ж", "日本語", "。", "\n",
                                         "Unbreakable", " ", "\xff",   "-"};
    static text_audit audit;
    uint64_t seed = 3;
    game *it = player_start();
    canvas_audit(it->canvas, &audit);
    for (int trial = 0; trial < 300; trial++) {
        const char *text = "";
        for (int count = trial % 30; count > 0; count--) {
            text = format_text("%s%s", text, pieces[(int)random_between(&seed, 0, 8.999)]);
        }
        rect box = {100, 100, (float)random_between(&seed, 50, 400),
                    (float)random_between(&seed, 28, 300)};
        text_style look = {
            .size = 20, .anchor = (float)(trial % 3) / 2, .colour = rgba(0, 1), .may_cut = true};
        canvas_begin(it->canvas, it->output.width, it->output.height);
        canvas_clip(it->canvas, box);
        float used = canvas_paragraph(it->canvas, text, box, look);
        float needed = canvas_paragraph_height(it->canvas, text, box.width, 20);
        assert_true(used <= box.height + 1 && (used == needed || needed > box.height));
        assert_string_equal(audit.faults, "");
    }
    player_stop(it);
}

/* The red of a square at the top left, added up, once the text is drawn there. */
static long ink_of(const game *it, const char *text) {
    tr_image image = {0};
    long sum = 0;
    canvas_text(begin(it), text, 10, 40, text_look(50, 0, THEME_WHITE));
    canvas_flush(it->canvas);
    assert_true(target_read(&it->output, &image));
    for (size_t index = 0; index < 80 * 80; index++) {
        sum += image.pixels[4 * (index / 80 * image.width + index % 80)];
    }
    tr_image_release(&image);
    return sum;
}

TEST(each_script_has_letters_of_its_own_even_after_the_texture_has_filled) {
    game *it = player_start();
    long missing = ink_of(it, "\xf4\x8f\xbf\xbd");
    long before = ink_of(it, "語");
    for (const char *const *letter = ARGUMENTS("ß", "Ж", "あ", "語", "↑"); *letter; letter++) {
        long ink = ink_of(it, *letter);
        assert_true(ink > 255 * 100 && ink != missing);
    }
    for (uint32_t code = 0x4e00; code < 0x4e00 + 700; code++) {
        char bytes[8] = {0};
        tr_put_character(bytes, 0, code);
        canvas_text(it->canvas, bytes, 400, 400, text_look(8, 0, THEME_WHITE));
    }
    assert_in_range(ink_of(it, "語"), before - before / 200, before + before / 200);
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_show_milliseconds),
        cmocka_unit_test(placeholders_are_only_ever_plain_text),
        cmocka_unit_test(a_language_is_found_by_its_first_part_or_else_is_english),
        cmocka_unit_test(a_bad_translation_is_named_and_left_out),
        cmocka_unit_test(the_audit_finds_each_kind_of_fault_and_no_other),
        cmocka_unit_test(any_paragraph_stays_inside_its_box),
        cmocka_unit_test(each_script_has_letters_of_its_own_even_after_the_texture_has_filled),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
