#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "render/backdrop.h"
#include "render/pace.h"
#include "render/painter.h"
#include "render/program.h"
#include "render/props.h"

#define IDLE_PERIOD 3600.0 /* s: idle motion starts over before a float loses its precision */

typedef struct preset {
    int shadow_size;
    bool multisampled;
    float max_scale;  /* pixels drawn along each one shown */
    float max_pixels; /* a larger picture is drawn at this size, and stretched */
} preset;

static const preset presets[] = {[QUALITY_LOW] = {1024, false, 1, 1280 * 720},
                                 [QUALITY_HIGH] = {2048, true, 1, 3840 * 2160},
                                 [QUALITY_STILL] = {2048, true, 2, 4096 * 4096}};

/* One draw call of a frame. */
typedef struct item {
    instance placed;      /* for a batch */
    const tr_list *crowd; /* for a model: its instances */
    const mesh *mesh;
    style style;
    float order; /* lowest first */
    bool seen, casts_shadow, may_hide_ball;
} item;

struct renderer {
    preset preset;
    painter painter;
    cast cast;
    tr_list items;
    mesh backdrop, models[MODEL_COUNT];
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
    self->painter.soft_shadows = wanted != QUALITY_LOW;
    self->smoother = program_create("", SHADERS("smooth.vert"), SHADERS("smooth.frag"), report);
    glGenVertexArrays(1, &self->no_vertices);
    bool ready = self->smoother && backdrop_upload(&self->backdrop);
    for (int which = 0; ready && which < MODEL_COUNT; which++) {
        ready = model_upload((model)which, &self->models[which]);
    }
    if (ready) {
        return self;
    }
    renderer_destroy(self);
    return NULL;
}

void renderer_destroy(renderer *self) {
    if (!self) {
        return;
    }
    for (int which = 0; which < MODEL_COUNT; which++) {
        mesh_release(&self->models[which]);
    }
    mesh_release(&self->backdrop);
    target_release(&self->shadow);
    target_release(&self->samples);
    target_release(&self->picture);
    target_release(&self->smoothed);
    glDeleteProgram(self->smoother);
    glDeleteVertexArrays(1, &self->no_vertices);
    painter_release(&self->painter);
    cast_release(&self->cast);
    tr_list_release(&self->items);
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

static vec4s batch_tint(const scene *stage, const batch *source, const tr_node_state *state) {
    if (source->style.pattern == PATTERN_TOUCH) {
        return rgba(state->active ? 0x2ee66b : 0xff3b30, 1);
    }
    if (source->style.pattern != PATTERN_VOLUME) {
        return glms_vec4_one();
    }
    const tr_node_description *volume = &stage->document->nodes[source->carrier - 1].play;
    if (volume->effect == TR_EFFECT_GOAL) {
        return rgba(goal_colour(volume->warp, state->active), 1);
    }
    return rgba(effect_colour(volume->effect), volume->effect == TR_EFFECT_WIND ? 0.4F : 1);
}

/* Solid things go from near to far, which saves shading, then trim, then what blends from far. */
static float order_of(const style *look, float distance) {
    float nearness = 1 / (1 + distance);
    if (style_blends(look)) {
        return 3 + nearness;
    }
    return look->pattern == PATTERN_TRIM ? 2 : 1 - nearness;
}

static void add_batch(renderer *self, const scene *stage, const batch *source) {
    const moment *now = self->cast.now;
    const camera *view = self->cast.view;
    item *added = TR_LIST_ADD(&self->items, item);
    if (!added) {
        return;
    }
    tr_node_state state = source->carrier ? moment_node(now, source->carrier) : (tr_node_state){0};
    mat4s pose = source->carrier ? to_mat4(state.pose) : glms_mat4_identity();
    *added = (item){
        {pose, batch_tint(stage, source, &state)}, NULL, &source->mesh, .style = source->style};
    if (source->material && source->material->animation) {
        added->style.looks = tr_document_looks(stage->document, source->material,
                                               tr_fixed_from_double(now->seconds));
    }
    vec3s centre = glms_mat4_mulv3(pose, bounds_centre(source->mesh.box), 1);
    float radius = bounds_radius(source->mesh.box);
    float distance = glms_vec3_distance(centre, view->eye);
    added->order = order_of(&source->style, distance);
    added->seen = self->warming || cast_sees(&self->cast, centre, radius);
    added->casts_shadow =
        !style_blends(&source->style) && source->style.pattern != PATTERN_TRIM &&
        glms_vec3_distance(centre, view->shadow_centre) < radius + 3 * view->shadow_radius;
    added->may_hide_ball = view->cutaway > 0 && source->style.pattern != PATTERN_VOLUME;
}

static void add_model(renderer *self, model which) {
    if (self->warming) {
        cast_add(&self->cast, which, glms_scale_make(glms_vec3_zero()), 0);
    }
    const tr_list *crowd = &self->cast.instances[which];
    item *added = crowd->count ? TR_LIST_ADD(&self->items, item) : NULL;
    if (!added) {
        return;
    }
    style look = model_style(which);
    *added = (item){.crowd = crowd,
                    .mesh = &self->models[which],
                    .style = look,
                    .order = order_of(&look, 0),
                    .seen = true,
                    .casts_shadow = model_casts_shadow(which),
                    .may_hide_ball = self->cast.view->cutaway > 0 && which != MODEL_BALL &&
                                     which != MODEL_SPARK};
}

static int compare_items(const void *first, const void *second) {
    const item *a = first;
    const item *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return ((uintptr_t)a->mesh > (uintptr_t)b->mesh) - ((uintptr_t)a->mesh < (uintptr_t)b->mesh);
}

static void gather_items(renderer *self, const scene *stage) {
    self->items.count = 0;
    cast_gather(&self->cast, stage);
    for (size_t index = 0; index < stage->batches.count; index++) {
        add_batch(self, stage, (const batch *)stage->batches.items + index);
    }
    for (int which = 0; which < MODEL_COUNT; which++) {
        add_model(self, (model)which);
    }
    if (self->items.count) {
        qsort(self->items.items, self->items.count, sizeof(item), compare_items);
    }
}

static void draw_items(renderer *self) {
    const item *items = self->items.items;
    for (const item *next = items; next < items + self->items.count; next++) {
        if (self->painter.depth_only ? next->casts_shadow : next->seen) {
            painter_draw(&self->painter, &next->style, next->may_hide_ball, next->mesh,
                         next->crowd ? next->crowd->items : &next->placed,
                         next->crowd ? next->crowd->count : 1);
        }
    }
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
    draw_items(self);
    self->painter.depth_only = false;
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, self->shadow.texture);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_backdrop(renderer *self, frame_uniforms frame, const camera *view) {
    frame.to_screen = glms_mat4_mul(
        glms_perspective(view->field, view->aspect, 1, 2 * BACKDROP_RADIUS), view->sky_view);
    painter_set_frame(&self->painter, &frame);
    instance placed = {glms_mat4_identity(), glms_vec4_one()};
    style look = {.pattern = PATTERN_SKY, .closed = true};
    glDisable(GL_DEPTH_TEST);
    painter_draw(&self->painter, &look, false, &self->backdrop, &placed, 1);
    glEnable(GL_DEPTH_TEST);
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

bool renderer_draw(renderer *self, const scene *stage, const moment *now, const camera *view,
                   double seconds, const target *output) {
    if (!prepare_targets(self, output)) {
        return false;
    }
    vec3s sun = stage->sun;
    float texel = 2 * view->shadow_radius / (float)self->preset.shadow_size;
    mat4s lens = glms_perspective(view->field, view->aspect, view->near, view->far);
    frame_uniforms frame = {.to_screen = glms_mat4_mul(lens, view->view),
                            .to_shadow = shadow_matrix(view, sun, texel),
                            .eye = glms_vec4(view->eye, (float)fmod(seconds, IDLE_PERIOD)),
                            .ball = glms_vec4(now->centre, now->radius),
                            .down = glms_vec4(now->down, view->cutaway),
                            .sun = glms_vec4(sun, texel),
                            .haze = rgba(HAZE_COLOUR, view->haze)};
    self->cast.now = now;
    self->cast.view = view;
    self->cast.seconds = frame.eye.w;
    glm_frustum_planes(frame.to_screen.raw, self->cast.planes);
    gather_items(self, stage);
    self->warming = false;

    glEnable(GL_DEPTH_TEST);
    draw_shadows(self, frame);
    target_bind(self->preset.multisampled ? &self->samples : &self->picture);
    clear_depth();
    draw_backdrop(self, frame, view);
    painter_set_frame(&self->painter, &frame);
    draw_items(self);
    finish(self, output);
    return !self->painter.failed;
}
