#include "screens/edit/view.h"

#include <stdlib.h>
#include <string.h>

#include "render/bake.h"
#include "render/world/world.h"

#define FIELD 45.0F         /* degrees */
#define NEAR 0.3F           /* m */
#define MOST_OUTLINED 20000 /* triangles */
#define SETTING_SLACK 25.0F /* m that a stage may grow before its backdrop is made again */

const tr_document *view_document(const edit_view *self) {
    return self->flawed.document ? self->flawed.document : self->good.document;
}

static void forget_edges(edit_view *self) {
    for (uint32_t index = 0; self->edges && index < view_document(self)->mesh_count; index++) {
        free(self->edges[index]);
    }
    free(self->edges);
    self->edges = NULL;
}

const uint8_t *view_edges(edit_view *self, uint32_t reference) {
    const tr_document *document = view_document(self);
    const tr_mesh_description *shape = &document->meshes[reference - 1].shape;
    self->edges = self->edges ? self->edges : calloc(document->mesh_count, sizeof *self->edges);
    if (self->edges && !self->edges[reference - 1] && shape->triangle_count <= MOST_OUTLINED) {
        self->edges[reference - 1] = bake_find_edges(shape);
    }
    return self->edges ? self->edges[reference - 1] : NULL;
}

/* Making a backdrop is slow, and one that followed every edit would never stand still. */
static void keep_backdrop(edit_view *self, scene *made) {
    scene *old = self->scene;
    bounds box = bounds_empty();
    for (size_t index = 0; index < made->outline.count; index++) {
        bounds_add(&box, ((const vec3s *)made->outline.items)[index]);
    }
    if (!old || strcmp(world_name_for(old->document), world_name_for(made->document)) != 0 ||
        glms_vec3_distance(box.low, self->setting.low) > SETTING_SLACK ||
        glms_vec3_distance(box.high, self->setting.high) > SETTING_SLACK) {
        self->setting = box;
        return;
    }
    struct world *unused_world = made->world;
    struct backdrop *unused_backdrop = made->backdrop;
    made->world = old->world;
    made->backdrop = old->backdrop;
    old->world = unused_world;
    old->backdrop = unused_backdrop;
}

static void release_picture(edit_view *self) {
    scene_destroy(self->scene);
    motion_release(&self->motion);
    tr_loaded_release(&self->good);
}

void view_refresh(edit_view *self, const model *stage, const char *file, bool dragging) {
    double started = platform_seconds();
    if (self->problems &&
        (self->revision == stage->json.revision || (dragging && started < self->due))) {
        return;
    }
    self->revision = stage->json.revision;
    forget_edges(self);
    tr_loaded_release(&self->flawed);
    tr_report_destroy(self->problems);
    self->problems = tr_report_create();
    tr_loaded loaded = tr_load_text(file, stage->json.text, self->problems);
    scene *made = loaded.stage ? scene_create(loaded.document, loaded.stage, self->problems) : NULL;
    motion start = {0};
    if (made && motion_create(&start, loaded.stage, NULL)) {
        keep_backdrop(self, made);
        release_picture(self);
        self->good = loaded;
        self->scene = made;
        self->motion = start;
    } else {
        scene_destroy(made);
        self->flawed = loaded;
    }
    self->due = started + 4 * (platform_seconds() - started);
}

void view_close(edit_view *self) {
    forget_edges(self);
    release_picture(self);
    tr_loaded_release(&self->flawed);
    tr_report_destroy(self->problems);
}

static camera camera_of(const edit_view *self) {
    camera_options taste = CAMERA_USUAL;
    taste.field = FIELD;
    return camera_free(&self->rig, self->area.width / self->area.height, &taste);
}

void view_draw(const edit_view *self, game *owner) {
    if (!self->scene) {
        game_draw_backdrop(owner);
        return;
    }
    float pixels = (float)owner->output.width / ui_screen(owner->ui).width;
    rect area = self->area;
    moment now = motion_moment(&self->motion, 1);
    camera seen = camera_of(self);
    drawing wanted = {.scene = self->scene,
                      .now = &now,
                      .camera = &seen,
                      .output = &owner->output,
                      .area = {(int)(area.x * pixels), (int)(area.y * pixels),
                               (int)(area.width * pixels) + 2, (int)(area.height * pixels) + 2},
                      .seconds = owner->seconds};
    if (!renderer_draw(owner->renderer, &wanted)) {
        game_quit(owner); /* the renderer has reported why */
    }
}

static vec3s look_of(const edit_view *self) {
    return pitched(self->rig.heading, self->rig.up, self->rig.pitch);
}

/* Right, up, and the distance ahead. */
static vec3s from_eye(const edit_view *self, vec3s point) {
    vec3s look = look_of(self);
    vec3s right = glms_vec3_cross(self->rig.heading, self->rig.up);
    vec3s away = glms_vec3_sub(point, self->rig.focus);
    return xyz(glms_vec3_dot(away, right), glms_vec3_dot(away, glms_vec3_cross(right, look)),
               glms_vec3_dot(away, look) + self->rig.distance);
}

/* Units of the canvas for a metre that is a metre away. */
static float focal_length(const edit_view *self) {
    return self->area.height / 2 /
           tanf(camera_field(FIELD, self->area.width / self->area.height) / 2);
}

static vec2s on_canvas(const edit_view *self, vec3s seen) {
    float zoom = focal_length(self) / fmaxf(seen.z, NEAR);
    return glms_vec2_add(rect_centre(self->area), xy(seen.x * zoom, -seen.y * zoom));
}

bool view_project(const edit_view *self, vec3s point, vec2s *at) {
    vec3s seen = from_eye(self, point);
    *at = on_canvas(self, seen);
    return seen.z > NEAR;
}

ray view_ray(const edit_view *self, vec2s at) {
    vec3s look = look_of(self);
    vec3s right = glms_vec3_cross(self->rig.heading, self->rig.up);
    vec2s off = glms_vec2_divs(glms_vec2_sub(at, rect_centre(self->area)), focal_length(self));
    vec3s way = along(along(look, right, off.x), glms_vec3_cross(right, look), -off.y);
    return (ray){along(self->rig.focus, look, -self->rig.distance), glms_vec3_normalize(way)};
}

float view_scale(const edit_view *self, vec3s point) {
    return fmaxf(from_eye(self, point).z, NEAR) / focal_length(self);
}

void view_line(const edit_view *self, canvas *surface, vec3s from, vec3s to, float thickness,
               vec4s colour) {
    vec3s near = from_eye(self, from);
    vec3s far = from_eye(self, to);
    if (near.z > far.z) {
        view_line(self, surface, to, from, thickness, colour);
    } else if (far.z > NEAR) {
        near = near.z < NEAR ? glms_vec3_lerp(near, far, (NEAR - near.z) / (far.z - near.z)) : near;
        canvas_line(surface, on_canvas(self, near), on_canvas(self, far), thickness, colour);
    }
}
