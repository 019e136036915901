/* What each part of a material does to the picture. */
#include "game/easel.h"

/* A sheet across the view at z = -3, whose texture's top half lies over y = 2. */
static const char sheet[] = "v -4 0.5 -3\nv 4 0.5 -3\nv 4 3.5 -3\nv -4 3.5 -3\n"
                            "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

/* Behind it is a wall of (128, 0, 0), and of (0, 0, 128) below y = 1. */
static easel *show_at(quality level, const char *material, const char *node) {
    write_json("sheet.obj", sheet);
    write_stripes("halves.png", (uint32_t[]){0xffffff, 0xffffff, 0, 0}, 4);
    write_stripes("ridge.png", (uint32_t[]){0x80f0b8, 0x80f0b8, 0x8010b8, 0x8010b8}, 4);
    return easel_stage(
        level,
        text_of("'models': {'sheet': 'sheet.obj'}, 'textures': {'halves': 'halves.png',"
                "'ridge': 'ridge.png', 'broken': 'sheet.obj', 'huge': 'huge.png'},"
                "'animations': {'change': {'loop': 'once', 'channels': {'color.g': [[0, 0],"
                "[0.1, 0.25]], 'uv_offset.y': [[0, 0], [0.1, 0.5]]}}},"
                "'materials': {'red': {'color': [0.25, 0, 0], 'lit': false},"
                "'blue': {'color': [0, 0, 0.25], 'lit': false}, 'sheet': {%s}}",
                material),
        text_of(BOX("red", 0, 11, -4.5, 40, 20, 1) "," BOX(
                    "blue", 0, -9, -4.5, 40, 20,
                    1) ","
                       "{'type': 'mesh', 'mesh': 'sheet', 'material': 'sheet', 'solid': false %s}",
                node));
}

static easel *show(const char *material) {
    return show_at(QUALITY_LOW, material, "");
}

static vec3s upper(const easel *shown) {
    return colour_at(shown, 2, 2.8F, -3);
}

static vec3s lower(const easel *shown) {
    return colour_at(shown, 2, 1.3F, -3);
}

static float brightness(vec3s colour) {
    return glms_vec3_hadd(colour) / 3;
}

static void assert_base(quality level, const char *material, int red, int green) {
    const char *green_sheet = text_of("'lit': false, 'color': [0, 0.5, 0], %s", material);
    vec3s seen = upper(show_at(level, green_sheet, ""));
    assert_colour(seen, red, green, 0, 14);
}

TEST(each_base_blends_as_it_should) {
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level += 2) {
        assert_base(level, "'base': 'opaque', 'opacity': 0.2", 0, 180);
        assert_base(level, "'base': 'masked', 'opacity': 0.4", 128, 0);
        assert_base(level, "'base': 'masked', 'opacity': 0.6", 0, 180);
        assert_base(level, "'base': 'translucent', 'opacity': 0.5", 64, 90);
        assert_base(level, "'base': 'additive', 'opacity': 0.5", 128, 90);
        assert_base(level, "'base': 'invisible'", 128, 0);
    }
}

#define PANE(material, z)                                                                          \
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'material': '" material "', 'solid': false,"        \
    "'position': [2, 2, " #z "], 'rotation': [90, 0, 0], 'scale': [5, 1, 5]}"

TEST(translucent_nodes_blend_from_back_to_front_whatever_their_materials) {
    const char *root =
        "'materials': {"
        "'red': {'base': 'translucent', 'opacity': 0.8, 'lit': false, 'color': [0.5, 0, 0]},"
        "'blue': {'base': 'translucent', 'opacity': 0.8, 'lit': false, 'color': [0, 0, 0.5]}}";
    const char *panes = PANE("red", -1) "," PANE("red", -4) "," PANE("blue", -2);
    vec3s seen = colour_at(easel_stage(QUALITY_LOW, root, panes), 1, 2, -1);
    assert_colour(seen, 150, 0, 29, 14);
}

TEST(clear_glass_shows_its_edges_and_mist_does_not) {
    const char *const cases[] = {"'two_sided': false, 'roughness': 0.2", "'roughness': 0.2",
                                 "'two_sided': false, 'roughness': 0.8"};
    for (int index = 0; index < 3; index++) {
        easel *shown = show(text_of("'base': 'translucent', 'opacity': 0, %s", cases[index]));
        shown->camera.view = glms_look(xyz(3.9F, 2, -2.5F), xyz(0, 0, -1), xyz(0, 1, 0));
        easel_draw(shown);
        assert_int_equal(colour_at(shown, 3.98F, 2, -3).g > 120, index == 0);
        assert_true(colour_at(shown, 3.9F, 2, -3).g < 30);
    }
}

TEST(a_one_sided_material_hides_its_back_even_when_mirrored) {
    const char *green = "'lit': false, 'color': [0, 0.5, 0], 'two_sided': false";
    assert_true(upper(show(green)).g > 160);
    assert_true(upper(show_at(QUALITY_LOW, green, ", 'scale': [-1, 1, 1]")).g > 160);
    const char *turned = ", 'rotation': [0, 180, 0], 'position': [0, 0, -6]";
    assert_true(upper(show_at(QUALITY_LOW, green, turned)).g < 20);
    assert_true(upper(show_at(QUALITY_LOW, "'lit': false, 'color': [0, 0.5, 0]", turned)).g > 160);
}

TEST(textures_follow_their_scale_offset_and_animation) {
    easel *shown = show("'lit': false, 'texture': 'halves'");
    assert_true(upper(shown).g > 220 && lower(shown).g < 30);
    shown = show("'lit': false, 'texture': 'halves', 'uv_scale': [1, -1]");
    assert_true(upper(shown).g < 30 && lower(shown).g > 220);
    shown = show("'lit': false, 'texture': 'halves', 'animation': 'change'");
    assert_true(upper(shown).r > 220 && upper(shown).g < 20);
    camera before = shown->camera; /* the ball falls */
    easel_step(shown, 15);
    shown->camera = before;
    easel_draw(shown);
    assert_true(upper(shown).r < 30);
    assert_near(lower(shown).g, 128, 14);
}

TEST(a_fine_texture_is_smoothed_by_mipmaps) {
    easel *shown = show("'lit': false, 'texture': 'halves', 'uv_scale': 173");
    for (int row = 0; row < 10; row++) {
        assert_near(colour_at(shown, 2, 2 + 0.1F * (float)row, -3).g, 128, 14);
    }
}

TEST(a_damaged_or_oversized_texture_is_a_placeholder_with_a_warning) {
    static const char *const cases[2][2] = {{"broken", "image_damaged"},
                                            {"huge", "image_too_large"}};
    for (int index = 0; index < 2; index++) {
        easel *shown = show(text_of("'lit': false, 'texture': '%s'", cases[index][0]));
        assert_colour(lower(shown), 245, 0, 245, 14);
        assert_int_equal(find_problem(shown->report, cases[index][1])->severity, TR_WARNING);
    }
    vec3s plain = upper(show("'color': '#808080'"));
    vec3s unbumped = upper(show("'color': '#808080', 'normal_map': 'broken'"));
    assert_colour(unbumped, plain.r, plain.g, plain.b, 1);
}

TEST(a_normal_map_turns_a_surface_to_the_light_above) {
    easel *shown = show("'color': '#a0a0a0', 'roughness': 1, 'normal_map': 'ridge'");
    assert_true(brightness(upper(shown)) > brightness(lower(shown)) + 20);
}

TEST(emission_follows_its_map_and_blooms_above_low) {
    const char *glowing = "'color': [0, 0, 0], 'lit': false, 'emission': [0, 2, 0]";
    easel *shown = show(text_of("%s, 'emission_texture': 'halves'", glowing));
    assert_true(upper(shown).g > 230 && lower(shown).g < 30);
    assert_true(colour_at(show(glowing), 4.2F, 2, -3).g < 14);
    for (quality level = QUALITY_MEDIUM; level <= QUALITY_HIGH; level++) {
        assert_true(colour_at(show_at(level, glowing, ""), 4.2F, 2, -3).g > 50);
    }
    shown = show_at(QUALITY_HIGH, "'color': [0, 2, 0], 'lit': false", "");
    assert_true(colour_at(shown, 4.2F, 2, -3).g < 14);
}

/* Of a black floor, seen at a glance. */
static float sheen(const char *material) {
    const char *root = text_of("'materials': {'dark': {'color': [0, 0, 0], %s}}", material);
    const char *floor = "{'type': 'mesh', 'mesh': 'builtin:plane', 'material': 'dark',"
                        " 'scale': [30, 1, 30], 'solid': false}";
    return brightness(colour_at(easel_stage(QUALITY_LOW, root, floor), 2, 0, -5));
}

TEST(smoothness_and_metal_reflect_the_sky) {
    float rough = sheen("'roughness': 1");
    assert_true(sheen("'roughness': 0") > rough + 30);
    assert_near(sheen("'roughness': 0, 'specular': 0"), rough, 5);
    assert_true(sheen("'roughness': 0, 'specular': 0, 'metal': 1") > rough + 30);
}

TEST(refraction_moves_what_lies_behind) {
    const char *glass = "'base': 'translucent', 'opacity': 0, 'normal_map': 'ridge'";
    vec3s straight = colour_at(show(glass), 2, 0.95F, -3);
    assert_colour(straight, 0, 0, 128, 14);
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level += 2) {
        easel *shown = show_at(level, text_of("%s, 'refraction': 2", glass), "");
        assert_colour(colour_at(shown, 2, 0.95F, -3), 128, 0, 0, 14);
    }
}

static int start(void **unused) {
    int status = easel_start(unused);
    static uint32_t rows[TR_IMAGE_MAX_SIDE + 1];
    write_stripes("huge.png", rows, TR_IMAGE_MAX_SIDE + 1);
    return status;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_base_blends_as_it_should),
        cmocka_unit_test(translucent_nodes_blend_from_back_to_front_whatever_their_materials),
        cmocka_unit_test(clear_glass_shows_its_edges_and_mist_does_not),
        cmocka_unit_test(a_one_sided_material_hides_its_back_even_when_mirrored),
        cmocka_unit_test(textures_follow_their_scale_offset_and_animation),
        cmocka_unit_test(a_fine_texture_is_smoothed_by_mipmaps),
        cmocka_unit_test(a_damaged_or_oversized_texture_is_a_placeholder_with_a_warning),
        cmocka_unit_test(a_normal_map_turns_a_surface_to_the_light_above),
        cmocka_unit_test(emission_follows_its_map_and_blooms_above_low),
        cmocka_unit_test(smoothness_and_metal_reflect_the_sky),
        cmocka_unit_test(refraction_moves_what_lies_behind),
    };
    return cmocka_run_group_tests(tests, start, easel_stop);
}
