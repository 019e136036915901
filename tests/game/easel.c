#include "game/easel.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/window.h"

#define WIDTH 240
#define HEIGHT 150

static window *hidden;
static easel current;
static renderer *renderers[QUALITY_STILL + 1];

int easel_start(void **unused) {
    harness_start(unused);
    current.report = tr_report_create();
    hidden = window_open(&(window_options){16, 16, .offscreen = true}, current.report);
    return !hidden || !target_prepare(&current.output, TARGET_PICTURE, WIDTH, HEIGHT);
}

static void clear_stage(void) {
    scene_destroy(current.scene);
    motion_release(&current.run);
    tr_loaded_release(&current.loaded);
    tr_image_release(&current.image);
    current = (easel){current.report, .output = current.output};
}

int easel_stop(void **unused) {
    clear_stage();
    for (int level = 0; level <= QUALITY_STILL; level++) {
        renderer_destroy(renderers[level]);
    }
    target_release(&current.output);
    window_close(hidden);
    tr_report_destroy(current.report);
    return harness_stop(unused);
}

easel *easel_load(quality level, const char *path) {
    clear_stage();
    easel *self = &current;
    if (!renderers[level]) {
        renderers[level] = renderer_create(level, self->report);
    }
    self->renderer = renderers[level];
    self->loaded = tr_load(path, self->report);
    if (!self->loaded.stage || !self->renderer) {
        print_problems(self->report);
        fail();
    }
    self->scene = scene_create(self->loaded.document, self->loaded.stage, self->report);
    assert_true(self->scene && motion_create(&self->run, self->loaded.stage, NULL));
    self->view = (drawing){self->scene, &self->now, &self->camera, &self->output, .settled = true};
    easel_step(self, 0);
    easel_draw(self);
    return self;
}

easel *easel_stage(quality level, const char *root, const char *nodes) {
    const char *text = text_of(
        "{'format': 1, 'spawns': [{'position': [0, 0.5, 0]}], %s, 'nodes': [%s]}", root, nodes);
    return easel_load(level, write_json("stage.json", text));
}

void easel_step(easel *self, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        motion_step(&self->run, &(tr_input){0});
    }
    self->now = motion_moment(&self->run, 1);
    self->camera = camera_follow(&self->now, (float)WIDTH / HEIGHT, NULL);
}

/* With TRUNDLE_PICTURES set to a folder, each picture is left there to look at. */
static void keep_picture(const tr_image *image) {
    static int count;
    const char *folder = getenv("TRUNDLE_PICTURES");
    FILE *file = folder ? fopen(text_of("%s/easel-%03d.png", folder, count++), "wb") : NULL;
    if (file) {
        size_t size = 0;
        uint8_t *bytes = tr_image_encode_png(image, &size);
        assert_int_equal(fwrite(bytes, 1, size, file), size);
        assert_int_equal(fclose(file), 0);
        free(bytes);
    }
}

void easel_draw(easel *self) {
    tr_image_release(&self->image);
    if (!renderer_draw(self->renderer, &self->view)) {
        print_problems(self->report);
        fail();
    }
    assert_true(target_read(&self->output, &self->image));
    assert_int_equal(glGetError(), GL_NO_ERROR);
    keep_picture(&self->image);
}

vec3s colour_at(const easel *self, float x, float y, float z) {
    const camera *view = &self->camera;
    mat4s lens = glms_perspective(view->field, view->aspect, view->near, view->far);
    vec3s place =
        glms_project(xyz(x, y, z), glms_mat4_mul(lens, view->view), (vec4s){{0, 0, WIDTH, HEIGHT}});
    assert_between(place.x, 0, WIDTH - 1);
    assert_between(place.y, 0, HEIGHT - 1);
    const uint8_t *pixel =
        self->image.pixels + ((HEIGHT - 1 - (size_t)place.y) * WIDTH + (size_t)place.x) * 4;
    return xyz(pixel[0], pixel[1], pixel[2]);
}

void write_stripes(const char *name, const uint32_t *colours, uint32_t count) {
    tr_image image = {1, count, calloc(count, 4)};
    for (size_t byte = 0; byte < (size_t)count * 4; byte++) {
        image.pixels[byte] = (uint8_t)((colours[byte / 4] << 8 | 255) >> (24 - byte % 4 * 8));
    }
    size_t size = 0;
    uint8_t *bytes = tr_image_encode_png(&image, &size);
    write_bytes(name, bytes, size);
    free(bytes);
    tr_image_release(&image);
}
