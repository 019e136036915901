#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "render/company.h"
#include "render/pace.h"
#include "render/painter.h"
#include "render/program.h"

#define IDLE_PERIOD 3600.0 /* s: idle motion starts over before a float loses its precision */

typedef struct preset {
    int shadow_size;
    bool multisampled;
    float max_scale;  /* pixels drawn along each one shown */
    float max_pixels; /* a larger picture is drawn at this size, and stretched */
} preset;

static const preset presets[] = {[QUALITY_LOW] = {1024, false, 1, 1280 * 720},
                                 [QUALITY_MEDIUM] = {2048, false, 1, 1920 * 1080},
                                 [QUALITY_HIGH] = {2048, true, 1, 3840 * 2160},
                                 [QUALITY_STILL] = {2048, true, 2, 4096 * 4096}};

struct renderer {
    preset preset;
    painter painter;
    company *company;
    draw_list list;
    target shadow, samples, picture, smoothed;
    pace pace;
    bool paced;
    GLuint smoother, no_vertices;
    bool warming;
};

static bool is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") ||
                    strstr(name, "SwiftShader") || strstr(name, "Software"));
}

renderer *renderer_create(quality wanted, tr_report *report) {
    renderer *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->paced = wanted == QUALITY_AUTOMATIC;
    if (wanted == QUALITY_AUTOMATIC) {
        wanted = is_software() ? QUALITY_LOW : QUALITY_HIGH;
    }
    self->preset = presets[wanted];
    self->painter.report = report;
    self->painter.quality = wanted;
    self->smoother = program_create("", SHADERS("smooth.vert"), SHADERS("smooth.frag"), report);
    glGenVertexArrays(1, &self->no_vertices);
    self->company = company_create(wanted, report);
    if (self->smoother && self->company) {
        return self;
    }
    renderer_destroy(self);
    return NULL;
}

void renderer_destroy(renderer *self) {
    if (!self) {
        return;
    }
    company_destroy(self->company);
    target_release(&self->shadow);
    target_release(&self->samples);
    target_release(&self->picture);
    target_release(&self->smoothed);
    glDeleteProgram(self->smoother);
    glDeleteVertexArrays(1, &self->no_vertices);
    painter_release(&self->painter);
    draw_list_release(&self->list);
    free(self);
}

void renderer_warm_up(renderer *self) {
    self->warming = true;
}

void renderer_note_frame(renderer *self, double seconds) {
    if (self->paced) {
        pace_note(&self->pace, seconds);
    }
}

static bool prepare_targets(renderer *self, const target *output) {
    const preset *use = &self->preset;
    float pixels = (float)output->width * (float)output->height;
    bool doubled = use->max_scale > 1 && pixels <= 1280 * 720;
    float scale = doubled ? use->max_scale : fminf(sqrtf(use->max_pixels / pixels), 1);
    scale *= pace_scale(&self->pace);
    int width = (int)ceilf((float)output->width * scale);
    int height = (int)ceilf((float)output->height * scale);
    if (target_prepare(&self->shadow, TARGET_SHADOW, use->shadow_size, use->shadow_size) &&
        target_prepare(&self->picture, TARGET_PICTURE, width, height) &&
        (use->multisampled ? target_prepare(&self->samples, TARGET_MULTISAMPLED, width, height)
                           : target_prepare(&self->smoothed, TARGET_PICTURE, width, height))) {
        return true;
    }
    tr_report_add(self->painter.report, TR_ERROR, "no_opengl", NULL, NULL,
                  "the graphics driver cannot draw a picture of %d x %d pixels", width, height);
    return false;
}

static void add_batch(renderer *self, const batch *source) {
    const drawing *view = self->list.drawing;
    instance placed =
        instance_at(source->carrier ? to_mat4(moment_node(view->now, source->carrier).pose)
                                    : glms_mat4_identity());
    style look = source->style;
    if (source->material && source->material->animation) {
        look.looks = tr_document_looks(view->scene->document, source->material,
                                       tr_fixed_from_double(view->now->seconds));
    }
    company_dress(self->company, &self->list, source, &look, &placed);
    draw_add(&self->list, &source->mesh, &look,
             DRAW_STAGE | (style_blends(&look) || look.decal ? 0 : DRAW_CASTS_SHADOW), &placed, 1);
}

static void draw_items(renderer *self, unsigned mask, unsigned wanted, bool blending) {
    const draw_item *items = self->list.items.items;
    for (size_t index = 0; index < self->list.items.count; index++) {
        if ((items[index].flags & mask) == wanted &&
            style_blends(&items[index].style) == blending) {
            painter_draw(&self->painter, &items[index], self->list.instances.items);
        }
    }
}

static void draw_layer(renderer *self, unsigned layer) {
    unsigned mask = DRAW_SKY | DRAW_SCENERY | DRAW_LATE;
    draw_items(self, mask, layer, false);
    draw_items(self, mask, layer, true);
    draw_items(self, mask, layer | DRAW_LATE, true);
}

static void clear_depth(void) {
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
}

/* The map moves in whole texels, so that the edges of shadows do not crawl. */
static mat4s shadow_matrix(const camera *view, vec3s sun, float texel) {
    mat4s turn =
        glms_look(glms_vec3_zero(), glms_vec3_negate(sun), glms_vec3(pointing(sun, sun).col[0]));
    vec3s centre = glms_mat4_mulv3(turn, view->shadow_centre, 1);
    float x = roundf(centre.x / texel) * texel;
    float y = roundf(centre.y / texel) * texel;
    float reach = view->shadow_radius;
    return glms_mat4_mul(glms_ortho(x - reach, x + reach, y - reach, y + reach,
                                    -centre.z - 3 * reach, -centre.z + 3 * reach),
                         turn);
}

static void draw_shadows(renderer *self, frame_uniforms frame) {
    frame.to_screen = frame.to_shadow;
    painter_set_frame(&self->painter, &frame);
    target_bind(&self->shadow);
    clear_depth();
    self->painter.depth_only = true;
    draw_items(self, DRAW_CASTS_SHADOW, DRAW_CASTS_SHADOW, false);
    self->painter.depth_only = false;
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, self->shadow.texture);
    glActiveTexture(GL_TEXTURE0);
}

static void copy(const target *source, const target *destination, GLenum filter) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination->framebuffer);
    glBlitFramebuffer(0, 0, source->width, source->height, 0, 0, destination->width,
                      destination->height, GL_COLOR_BUFFER_BIT, filter);
}

static void smooth_edges(const renderer *self, const target *destination) {
    target_bind(destination);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glUseProgram(self->smoother);
    glBindTexture(GL_TEXTURE_2D, self->picture.texture);
    glBindVertexArray(self->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void finish(const renderer *self, const target *output) {
    if (self->preset.multisampled) {
        copy(&self->samples, &self->picture, GL_NEAREST);
        copy(&self->picture, output, GL_LINEAR);
    } else if (self->picture.width == output->width && self->picture.height == output->height) {
        smooth_edges(self, output);
    } else {
        smooth_edges(self, &self->smoothed);
        copy(&self->smoothed, output, GL_LINEAR);
    }
    target_bind(output);
}

bool renderer_draw(renderer *self, const drawing *view) {
    if (!prepare_targets(self, view->output)) {
        return false;
    }
    const camera *eye = view->camera;
    mat4s to_screen =
        glms_mat4_mul(glms_perspective(eye->field, eye->aspect, eye->near, eye->far), eye->view);
    mat4s to_scenery = glms_mat4_mul(
        glms_perspective(eye->field, eye->aspect, SCENERY_NEAR, SCENERY_FAR), eye->sky_view);
    draw_list *list = &self->list;
    *list = (draw_list){view,
                        eye,
                        self->painter.quality,
                        (float)fmod(view->seconds, IDLE_PERIOD),
                        self->warming,
                        .items = list->items,
                        .instances = list->instances};
    list->items.count = list->instances.count = 0;
    self->warming = false;
    glm_frustum_planes(to_screen.raw, list->planes);
    glm_frustum_planes(to_scenery.raw, list->scenery_planes);
    company_add(self->company, list);
    for (size_t index = 0; index < view->scene->batches.count; index++) {
        add_batch(self, (const batch *)view->scene->batches.items + index);
    }
    const lighting *light = &list->lighting;
    float texel = 2 * eye->shadow_radius / (float)self->preset.shadow_size;
    frame_uniforms frame = {to_screen,
                            shadow_matrix(eye, light->sun, texel),
                            glms_vec4(eye->eye, list->seconds),
                            glms_vec4(view->now->centre, view->now->radius),
                            glms_vec4(view->now->down, 0),
                            glms_vec4(light->sun, texel),
                            glms_vec4(light->sun_light, light->exposure),
                            glms_vec4(light->sky_light, 0),
                            glms_vec4(light->ground_light, 0),
                            glms_vec4(light->zenith, 0),
                            glms_vec4(light->horizon, 0),
                            glms_vec4(light->fog, fmaxf(light->fog_distance, eye->haze)),
                            .pulse = view->pulse};
    memcpy(frame.palette, light->palette, sizeof frame.palette);
    glEnable(GL_DEPTH_TEST);
    draw_shadows(self, frame);
    target_bind(self->preset.multisampled ? &self->samples : &self->picture);
    frame_uniforms behind = frame;
    behind.to_screen = to_scenery;
    behind.eye = glms_vec4(glms_vec3_zero(), list->seconds);
    behind.haze.w = light->fog_distance;
    painter_set_frame(&self->painter, &behind);
    glDisable(GL_DEPTH_TEST);
    draw_layer(self, DRAW_SKY);
    glEnable(GL_DEPTH_TEST);
    clear_depth();
    draw_layer(self, DRAW_SCENERY);
    clear_depth();
    painter_set_frame(&self->painter, &frame);
    draw_layer(self, 0);
    finish(self, view->output);
    return !self->painter.failed;
}
