#include "render/world/backdrop.h"

#include <stdlib.h>

#include "render/draw_list.h"
#include "render/world/paint.h"
#include "render/world/scenery_set.h"
#include "render/world/sky.h"

#define CLOUD_DRIFT 0.002 /* radians a second */
#define SHADOW_LIFT 0.4F  /* m */

enum {
    DOME = FIGURE_LIMIT, /* the meshes after the figures' */
    LIGHTS,
    CLOUDS,
    SHADOW,
    GROUND,
    MESH_COUNT = GROUND + TERRAIN_PATCHES
};

struct backdrop {
    const world *setting;
    bounds stage;
    mat4s heading; /* turns the landscape, so that every stage starts with the same view */
    vec3s sun;
    scenery_set *set;
    mesh meshes[MESH_COUNT];
    tr_list shadows; /* instances, filled anew for each view */
};

backdrop *backdrop_create(const world *setting, const vec3s *outline, size_t count, vec3s forward,
                          vec3s up) {
    bounds stage = bounds_empty();
    for (size_t index = 0; index < count; index++) {
        bounds_add(&stage, outline[index]);
    }
    backdrop *self = aligned_alloc(_Alignof(backdrop), sizeof *self);
    if (self) {
        *self = (backdrop){setting, stage,
                           glms_rotate_make(atan2f(-forward.x, -forward.z), xyz(0, 1, 0)),
                           .sun = world_sun(setting, forward, up)};
    }
    return self;
}

static void release_meshes(backdrop *self) {
    for (size_t index = 0; self->set && index < MESH_COUNT; index++) {
        mesh_release(&self->meshes[index]);
    }
    scenery_set_destroy(self->set);
    self->set = NULL;
}

void backdrop_destroy(backdrop *self) {
    if (self) {
        release_meshes(self);
        tr_list_release(&self->shadows);
    }
    free(self);
}

/* What there is no memory for is left out. */
static void make_meshes(backdrop *self, bool detailed) {
    const landscape *land = self->setting->landscape;
    release_meshes(self);
    self->set = scenery_set_create(land, detailed);
    if (!self->set) {
        return;
    }
    tr_list others[MESH_COUNT] = {0};
    sky_build_dome(land, detailed, &others[DOME]);
    sky_build_lights(&land->sky, detailed, &others[LIGHTS]);
    sky_build_clouds(&land->sky, detailed, &others[CLOUDS]);
    figure_build_shadow(&others[SHADOW]);
    terrain_build(&self->set->ground, self->setting->light.sun, &others[GROUND]);
    for (size_t index = 0; index < MESH_COUNT; index++) {
        tr_list *vertices = index < FIGURE_LIMIT ? &self->set->vertices[index] : &others[index];
        if (vertices->count && !mesh_upload(&self->meshes[index], vertices)) {
            mesh_release(&self->meshes[index]);
        }
    }
}

/* From afar a stage is small, and a veil over the backdrop keeps it standing out. */
static float veil_at(const backdrop *self, vec3s eye) {
    float radius = fmaxf(bounds_radius(self->stage), 5);
    float away = glms_vec3_distance(eye, bounds_centre(self->stage)) / radius;
    return glm_lerp(0.07F, 0.36F, glm_smoothstep(1.1F, 1.9F, away));
}

static lighting lighting_of(const backdrop *self, vec3s eye) {
    const world_light *light = &self->setting->light;
    const ramp *sky = &self->setting->landscape->sky.gradient;
    lighting made = lighting_default(self->sun);
    made.sun_light = light->sun_colour;
    made.sky_light = light->sky_colour;
    made.ground_light = light->ground_colour;
    made.zenith = glms_vec3(ramp_colour(sky, 0.6F));
    made.horizon = glms_vec3(ramp_colour(sky, 0));
    made.fog = glms_vec3(rgba(light->haze, 1));
    made.fog_distance = light->haze_distance;
    made.bloom = light->bloom;
    made.palette[0] = rgba(self->setting->floor.trim, self->setting->floor.glow);
    made.palette[1] = glms_vec4(glms_vec3(ramp_colour(sky, 0.12F)), veil_at(self, eye));
    return made;
}

static style style_for(const backdrop *self, const char *pattern) {
    const landscape *land = self->setting->landscape;
    style look = style_of(pattern);
    look.shading = SHADING_RAW;
    look.closed = true;
    look.parameters[0] = rgba(land->ground.pattern, land->ground.flow);
    look.parameters[1] =
        glms_vec4(glms_mat4_mulv3(self->heading, self->setting->light.sun, 0), land->fog);
    return look;
}

static void add_mesh(const backdrop *self, draw_list *list, size_t index, style look,
                     unsigned flags, mat4s placement) {
    instance placed = instance_at(placement);
    draw_add(list, &self->meshes[index], &look, flags, &placed,
             self->meshes[index].index_count > 0);
}

static void add_sky(const backdrop *self, draw_list *list) {
    style look = style_for(self, "world/sky");
    float drift = (float)fmod(list->drawing->seconds * CLOUD_DRIFT, FULL_TURN);
    add_mesh(self, list, CLOUDS, look, DRAW_SCENERY, glms_rotate_y(self->heading, drift));
    add_mesh(self, list, DOME, look, DRAW_SKY, self->heading);
    look = style_for(self, "world/sky:LIGHTS");
    look.base = TR_BASE_TRANSLUCENT;
    add_mesh(self, list, LIGHTS, look, DRAW_SKY, self->heading);
}

/* A soft spot under a piece, a little away from the sun. */
static void add_shadow(backdrop *self, const piece *source, mat4s placement) {
    instance *added = source->layer->shadow ? TR_LIST_ADD(&self->shadows, instance) : NULL;
    float radius = 1.25F * self->set->extents[source->layer->figure - 1].radius * source->size;
    vec3s centre = along(glms_vec3(placement.col[3]), self->sun, -0.3F * radius);
    centre.y = placement.col[3].y + SHADOW_LIFT;
    if (added) {
        *added = instance_at(glms_scale_uni(glms_translate_make(centre), radius));
    }
}

static void add_pieces(backdrop *self, draw_list *list, mat4s frame) {
    scenery_set *set = self->set;
    const piece *pieces = set->pieces.items;
    for (size_t index = 0; index < set->pieces.count; index++) {
        mat4s placement =
            glms_mat4_mul(frame, piece_placement(&pieces[index], list->drawing->seconds));
        if (draw_sees_scenery(list, glms_vec3(placement.col[3]),
                              extent_reach(pieces[index].room))) {
            scenery_set_pose(set, &pieces[index], placement, list->drawing->seconds);
            add_shadow(self, &pieces[index], placement);
        }
    }
    style look = style_for(self, "world/scenery");
    for (size_t index = 0; index < set->land->figure_count; index++) {
        tr_list *crowd = &set->instances[index];
        draw_add(list, &self->meshes[index], &look, DRAW_SCENERY, crowd->items,
                 self->meshes[index].index_count ? crowd->count : 0);
        crowd->count = 0;
    }
    look = style_for(self, "world/sky:LIGHTS");
    look.base = TR_BASE_TRANSLUCENT;
    draw_add(list, &self->meshes[SHADOW], &look, DRAW_SCENERY, self->shadows.items,
             self->meshes[SHADOW].index_count ? self->shadows.count : 0);
    self->shadows.count = 0;
}

static void add_ground(const backdrop *self, draw_list *list, mat4s frame) {
    static const char *const seas[] = {
        [SEA_NONE] = "world/scenery",       [SEA_WATER] = "world/scenery:WATER",
        [SEA_ICE] = "world/scenery:FROZEN", [SEA_LAVA] = "world/scenery:LAVA",
        [SEA_GRID] = "world/scenery:GRID",  [SEA_BOARDS] = "world/scenery:BOARDS"};
    style look = style_for(self, seas[self->set->land->ground.sea]);
    mat4s inward = glms_mat4_transpose(frame);
    vec4 planes[6];
    for (int side = 0; side < 6; side++) {
        glm_mat4_mulv(inward.raw, list->scenery_planes[side], planes[side]);
    }
    for (size_t patch = GROUND; patch < MESH_COUNT; patch++) {
        bounds box = self->meshes[patch].box;
        if (glm_aabb_frustum(
                (vec3[]){{box.low.x, box.low.y, box.low.z}, {box.high.x, box.high.y, box.high.z}},
                planes)) {
            add_mesh(self, list, patch, look, DRAW_SCENERY, frame);
        }
    }
}

void backdrop_add(backdrop *self, draw_list *list) {
    bool detailed = list->quality != QUALITY_LOW;
    list->lighting = lighting_of(self, list->camera->eye);
    if (!self->set || self->set->detailed != detailed) {
        make_meshes(self, detailed);
    }
    if (!self->set) {
        return;
    }
    mat4s frame = self->heading;
    frame.col[3] = glms_vec4(glms_vec3_negate(clearing_eye(self->stage, list->camera->eye)), 1);
    add_pieces(self, list, frame);
    add_ground(self, list, frame);
    add_sky(self, list);
}
