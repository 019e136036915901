/* What the minimap puts in its pixels, with no display. */
#include "game/playing.h"
#include "render/actors/colours.h"

#define WIDTH 640
#define HEIGHT 360
#define RADIUS 300.0F /* in units, which are half a pixel */
#define TOLERANCE 14  /* of 255, on each channel */

#define SLAB(position, more)                                                                       \
    "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [8, 1, 8], 'position': " position more "},"

/* Round the start, clockwise from ahead: far below, far above, additive, emissive. */
static const char stage_text[] =
    "{'format': 1, 'fall_height': -900, 'spawns': [{'position': [0, 0.5, 0], 'yaw': %d}],"
    "'materials': {'neon': {'base': 'additive', 'color': '#000000', 'emission': '#ff00ff'},"
    " 'lamp': {'color': '#000000', 'emission': '#00ff00'}, 'unseen': {'base': 'invisible'}},"
    "'animations': {'slide': {'loop': 'once', 'channels': {'position.z': [[0, 16], [0.5, -16]]}}},"
    "'nodes': [" SLAB("[0, -0.5, 0]", "") SLAB("[0, 6, 0]", ", 'material': 'lamp'") SLAB(
        "[0, -500, -16]", "") SLAB("[16, 500, 0]",
                                   "") SLAB("[0, -0.5, 16]",
                                            ", 'material': 'neon'") SLAB("[-16, -300, 0]",
                                                                         ", 'material': 'lamp'")
        SLAB("[-16, -0.5, -16]", ", 'material': 'unseen'") SLAB(
            "[16, -0.5, 16]",
            ", 'animation': 'slide'") "{'type': 'coin', 'position': [-16, 0.5, 16], 'value': 5},"
                                      "{'type': 'goal', 'position': [-200, 0, 0]}]}";

#define GLASS 0x101951
#define LEVEL 0xcfeaf2
#define BELOW 0x4b69aa
#define ABOVE 0xa5a6c8

static game *it;
static venue place;
static motion run;
static tr_image image;

static void open_stage(int yaw) {
    it = player_start();
    draw_for_real(it, WIDTH, HEIGHT);
    assert_true(
        venue_open(&place, NULL, write_json("stage.json", text_of(stage_text, yaw)), it->report));
    assert_true(motion_create(&run, place.stage, NULL));
}

static void close_stage(void) {
    tr_image_release(&image);
    motion_release(&run);
    venue_close(&place);
    player_stop(it);
}

static void photograph(void) {
    moment now = motion_moment(&run, 1);
    target_bind(&it->output);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[]){0, 0, 0, 1});
    vec2s size = canvas_begin(it->canvas, WIDTH, HEIGHT);
    minimap_draw(place.map, it->canvas, &now, NULL, glms_vec2_scale(size, 0.5F), RADIUS);
    canvas_flush(it->canvas);
    tr_image_release(&image);
    assert_true(target_read(&it->output, &image));
}

/* At so many metres to the right of the ball and ahead of it. */
static void assert_colour(float right, float ahead, uint32_t wanted) {
    float scale = (RADIUS - 4) / 2 / minimap_reach(place.map);
    size_t x = (size_t)(WIDTH / 2.0F + right * scale);
    size_t y = (size_t)(HEIGHT / 2.0F - ahead * scale);
    const uint8_t *pixel = image.pixels + (y * WIDTH + x) * 4;
    for (int channel = 0; channel < 3; channel++) {
        if (abs(pixel[channel] - (int)(wanted >> (16 - 8 * channel) & 255)) > TOLERANCE) {
            fail_msg("at %g, %g it is #%02x%02x%02x and not #%06x", right, ahead, pixel[0],
                     pixel[1], pixel[2], wanted);
        }
    }
}

TEST(it_shows_every_depth_glowing_floors_movers_and_markers) {
    open_stage(0);
    photograph();
    assert_colour(2.5F, -2.5F, LEVEL); /* and not the roof over it */
    assert_colour(0, 16, BELOW);
    assert_colour(16, 0, ABOVE);
    assert_colour(0, -16, 0xfc0cfe);
    assert_colour(-16, 0, 0x15d331);
    assert_colour(-16, 16, GLASS);
    assert_colour(8, 8, GLASS);
    assert_colour(-16, -16, coin_colour(5));
    assert_colour(0, 0, THEME_RED);
    assert_colour(-26, -0.55F, goal_colour(1, true)); /* the goal, on the rim */
    assert_colour(24, 24, 0x000000);                  /* it is round */
    assert_colour(16, -16, LEVEL);
    assert_colour(16, 16, GLASS);
    for (int tick = 0; tick < 70; tick++) {
        motion_step(&run, &(tr_input){0});
    }
    photograph();
    assert_colour(16, -16, GLASS);
    assert_colour(16, 16, LEVEL);
    close_stage();
}

TEST(it_turns_with_the_heading) {
    open_stage(90);
    photograph();
    glEnable(GL_DEPTH_TEST); /* as a renderer may leave it, when the sheet is only turned */
    photograph();
    assert_colour(16, 0, BELOW);
    assert_colour(0, -16, ABOVE);
    assert_colour(-16, 0, 0xfc0cfe);
    close_stage();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_every_depth_glowing_floors_movers_and_markers),
        cmocka_unit_test(it_turns_with_the_heading),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
