/* Draws small stages in this process, from behind the ball at (0, 0.5, 0), and reads colours at
 * points of the world. The tests compare places within a picture, or use unlit materials, so they
 * do not depend on any world's art. */
#ifndef TESTS_GAME_EASEL_H
#define TESTS_GAME_EASEL_H

#include "format/load.h"
#include "game/harness.h"
#include "render/renderer.h"

#define BOX(material, x, y, z, width, height, depth)                                               \
    "{'type': 'mesh', 'mesh': 'builtin:box', 'material': '" material "', 'position': [" #x ", " #y \
    ", " #z "], 'scale': [" #width ", " #height ", " #depth "]}"

typedef struct easel {
    tr_report *report;
    renderer *renderer;
    tr_loaded loaded;
    scene *scene;
    motion run;
    moment now;
    camera camera;
    target output;
    drawing view; /* settled, until a test says otherwise */
    tr_image image;
} easel;

/* For cmocka_run_group_tests. */
int easel_start(void **unused);
int easel_stop(void **unused);

/* Each replaces the last stage and draws the new one. `root` is more keys of the stage file. */
easel *easel_load(quality level, const char *path);
easel *easel_stage(quality level, const char *root, const char *nodes);
/* Steps with the stick centred, and aims the camera. */
void easel_step(easel *self, int ticks);
void easel_draw(easel *self);

/* From 0 to 255. */
vec3s colour_at(const easel *self, float x, float y, float z);

#define assert_colour(actual, red, green, blue, tolerance)                                         \
    (assert_near((actual).r, red, tolerance), assert_near((actual).g, green, tolerance),           \
     assert_near((actual).b, blue, tolerance))

/* Writes a PNG of one column, from the top, of colours given as 0xRRGGBB. */
void write_stripes(const char *name, const uint32_t *colours, uint32_t count);

#endif
