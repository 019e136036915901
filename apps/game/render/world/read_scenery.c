/* Reads a world's models, and the layers that scatter them. */
#include <string.h>

#include "render/world/values.h"

typedef enum solid {
    SOLID_BOX,
    SOLID_CYLINDER,
    SOLID_CONE,
    SOLID_SPHERE,
    SOLID_TORUS,
    SOLID_LATHE
} solid;

enum {
    BEING_READ = FIGURE_LIMIT + 1
};

/* A model is read when it is first needed, so its attachments come before it among the figures,
 * whatever their order in the file. */
typedef struct model_reader {
    landscape *land;
    tr_names names; /* to an index of the next two, plus 1 */
    tr_json entries[FIGURE_LIMIT];
    uint32_t figures[FIGURE_LIMIT]; /* counted from 1; 0 before it is read */
} model_reader;

static uint32_t figure_named(model_reader *models, tr_json name);

static void read_movement(tr_json json, bool orbits, movement *motion) {
    tr_json_object object;
    motion->period = 10;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_vector(tr_json_get(&object, "spin"), ANY_LENGTH, &motion->spin);
    value_vector(tr_json_get(&object, "sway"), ANY_LENGTH, &motion->sway);
    value_vector(tr_json_get(&object, "bob"), ANY_LENGTH, &motion->bob);
    value_vector(tr_json_get(&object, "travel"), ANY_LENGTH, &motion->travel);
    value_number(tr_json_get(&object, "period"), A_SIZE, &motion->period);
    value_number(tr_json_get(&object, "swell"), A_SHARE, &motion->swell);
    if (orbits) {
        value_number(tr_json_get(&object, "orbit"), ANY_LENGTH, &motion->orbit);
    }
    tr_json_close(&object);
}

static void read_profile(tr_json json, part *self) {
    self->profile_count = tr_json_count(&json, PROFILE_LIMIT);
    if (json_is_array(json.value) && json_array_size(json.value) < 2) {
        tr_json_mistyped(&json, "a list of two or more [radius, height]");
    }
    for (size_t index = 0; index < self->profile_count; index++) {
        span point = {0};
        value_span(tr_json_item(&json, index), ANY_LENGTH, &point);
        self->profile[index] = (vec2s){{point.low, point.high}};
    }
}

/* An arc from its lowest point, of a circle `offset` from the axis. */
static void set_arc(part *self, float offset, float radius, float turns, uint32_t steps) {
    self->profile_count = steps + 1;
    for (uint32_t step = 0; step <= steps; step++) {
        float angle = (float)step / (float)steps * turns * FULL_TURN;
        self->profile[step] = (vec2s){{offset + radius * sinf(angle), -radius * cosf(angle)}};
    }
}

static void set_prism(part *self, float bottom, float top) {
    const vec2s profile[] = {{{0, 0}}, {{bottom, 0}}, {{top, 1}}, {{0, 1}}};
    memcpy(self->profile, profile, sizeof profile);
    self->profile_count = top > 0 ? 4 : 3;
}

/* Every solid is a profile turned about Y. */
static void read_solid(tr_json_object *object, part *self) {
    static const char *const words[] = {"box",   "cylinder", "cone", "sphere",
                                        "torus", "lathe",    NULL};
    solid kind = (solid)value_word(tr_json_need(object, "shape"), "shape", words, SOLID_BOX);
    self->sides = kind == SOLID_BOX ? 4 : 8;
    value_count(tr_json_get(object, "sides"), 3, SIDE_LIMIT, &self->sides);
    if (kind == SOLID_LATHE) {
        read_profile(tr_json_need(object, "profile"), self);
    } else if (kind == SOLID_SPHERE) {
        set_arc(self, 0, 1, 0.5F, (uint32_t)glm_clamp((float)self->sides / 2, 2, 16));
    } else if (kind == SOLID_TORUS) {
        float thickness = 0.1F;
        value_number(tr_json_get(object, "thickness"), A_SHARE, &thickness);
        set_arc(self, 1, thickness, 1, thickness < 0.1F ? 4 : 6);
    } else {
        float radius = kind == SOLID_BOX ? GLM_SQRT1_2f : 1;
        set_prism(self, radius, kind == SOLID_CONE ? 0 : radius);
    }
    self->twist = kind == SOLID_BOX ? 0.125F : 0;
}

static void read_surface(tr_json_object *object, part *self) {
    tr_json outline = tr_json_get(object, "outline");
    self->outline_count = tr_json_count(&outline, PROFILE_LIMIT);
    for (size_t index = 0; index < self->outline_count; index++) {
        value_number(tr_json_item(&outline, index), A_SHARE, &self->outline[index]);
    }
    float sweep = 360;
    value_number(tr_json_get(object, "sweep"), (span){1, 360}, &sweep);
    self->sweep = sweep / 360;
    value_number(tr_json_get(object, "rough"), A_SHARE, &self->rough);
    value_number(tr_json_get(object, "glow"), A_SHARE, &self->glow);
    tr_json_boolean(tr_json_get(object, "smooth"), &self->smooth);
    value_swatch(tr_json_get(object, "stripes"), &self->stripes);
    value_swatch(tr_json_get(object, "top"), &self->fade);
}

static mat4s read_placement(tr_json_object *object) {
    vec3s position = glms_vec3_zero();
    vec3s rotation = glms_vec3_zero();
    vec3s scale = glms_vec3_one();
    value_vector(tr_json_get(object, "position"), ANY_LENGTH, &position);
    value_vector(tr_json_get(object, "rotation"), ANY_LENGTH, &rotation);
    value_vector(tr_json_get(object, "scale"), A_SIZE, &scale);
    mat4s turn = glms_euler_yxz(glms_vec3_scale(rotation, glm_rad(1)));
    return glms_scale(glms_mat4_mul(glms_translate_make(position), turn), scale);
}

static void read_part(tr_json json, model_reader *models, part *self) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    *self = (part){.copies = 1, .colours = {{TAKES_TINT | 0xffffffU}, 1}};
    tr_json attached = tr_json_get(&object, "model");
    if (attached.value) {
        self->figure = figure_named(models, attached);
        read_movement(tr_json_get(&object, "motion"), false, &self->motion);
    } else {
        read_solid(&object, self);
        read_surface(&object, self);
    }
    self->placement = read_placement(&object);
    value_swatch(tr_json_get(&object, "color"), &self->colours);
    value_count(tr_json_get(&object, "copies"), 1, COPY_LIMIT, &self->copies);
    value_vector(tr_json_get(&object, "step"), ANY_LENGTH, &self->step);
    value_vector(tr_json_get(&object, "turn"), ANY_LENGTH, &self->turn);
    tr_json_boolean(tr_json_get(&object, "detail"), &self->detail);
    tr_json_close(&object);
}

static void read_figure(tr_json json, model_reader *models, figure *self) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_number(tr_json_get(&object, "soft"), A_SHARE, &self->soft);
    tr_json parts = tr_json_need(&object, "parts");
    size_t count = tr_json_count(&parts, PART_LIMIT);
    size_t triangles = 0;
    self->pieces = 1;
    self->parts = TR_ARENA_ARRAY(json.reader->arena, part, count);
    for (; self->parts && self->part_count < count; self->part_count++) {
        part *next = &self->parts[self->part_count];
        read_part(tr_json_item(&parts, self->part_count), models, next);
        self->pieces +=
            next->figure ? next->copies * models->land->figures[next->figure - 1].pieces : 0;
        triangles += 2 * next->profile_count * next->sides * next->copies;
    }
    if (self->pieces > LANDSCAPE_PIECE_LIMIT || triangles > FIGURE_TRIANGLE_LIMIT) {
        tr_json_error(&json, "too_large", "a model may have %d triangles and %d attachments",
                      FIGURE_TRIANGLE_LIMIT, LANDSCAPE_PIECE_LIMIT);
        self->pieces = 0;
    }
    tr_json_close(&object);
}

static uint32_t figure_at(model_reader *models, size_t index) {
    landscape *land = models->land;
    if (!models->figures[index]) {
        figure made = {0};
        models->figures[index] = BEING_READ;
        read_figure(models->entries[index], models, &made);
        land->figures[land->figure_count++] = made;
        models->figures[index] = (uint32_t)land->figure_count;
    }
    return models->figures[index];
}

/* 0 after an error. */
static uint32_t figure_named(model_reader *models, tr_json name) {
    uint32_t entry = tr_json_reference(name, "model", &models->names);
    uint32_t number = entry ? figure_at(models, entry - 1) : 0;
    if (number == BEING_READ) {
        tr_json_error(&name, "circular_reference", "the model %s would be a part of itself",
                      tr_json_show(&name).text);
        return 0;
    }
    return number;
}

static void read_layer(tr_json json, model_reader *models, layer *self) {
    static const char *const footings[] = {"air", "land", "sea", "ground", NULL};
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    *self = (layer){.count = 1,
                    .bearing = {0, 360},
                    .size = {1, 1},
                    .facing = {0, 360},
                    .colours = {{0xffffff}, 1}};
    self->figure = figure_named(models, tr_json_need(&object, "model"));
    value_count(tr_json_get(&object, "count"), 1, CROWD_LIMIT, &self->count);
    self->low_count = self->count;
    value_count(tr_json_get(&object, "low_count"), 0, self->count, &self->low_count);
    value_span(tr_json_need(&object, "distance"), (span){0, 4000}, &self->distance);
    value_span(tr_json_get(&object, "bearing"), ANY_LENGTH, &self->bearing);
    value_span(tr_json_get(&object, "height"), ANY_LENGTH, &self->height);
    value_span(tr_json_get(&object, "size"), A_SIZE, &self->size);
    value_span(tr_json_get(&object, "facing"), ANY_LENGTH, &self->facing);
    value_span(tr_json_get(&object, "lean"), ANY_LENGTH, &self->lean);
    self->footing = (footing)value_word(tr_json_get(&object, "on"), "footing", footings, 0);
    tr_json_boolean(tr_json_get(&object, "shadow"), &self->shadow);
    tr_json_boolean(tr_json_get(&object, "even"), &self->even);
    value_swatch(tr_json_get(&object, "color"), &self->colours);
    read_movement(tr_json_get(&object, "motion"), true, &self->motion);
    tr_json_close(&object);
}

void landscape_read_scenery(landscape *self, tr_json_object *root) {
    model_reader models = {.land = self};
    tr_json map = tr_json_get(root, "models");
    uint32_t count = 0;
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        if (count == FIGURE_LIMIT) {
            tr_json_error(&map, "too_large", "a world may have %d models", FIGURE_LIMIT);
            break;
        }
        models.entries[count++] = entry;
        tr_names_set(&models.names, map.reader->arena, entry.key, count);
    }
    for (uint32_t index = 0; index < count; index++) {
        figure_at(&models, index);
    }
    tr_json layers = tr_json_get(root, "scenery");
    self->layer_count = tr_json_count(&layers, LAYER_LIMIT);
    uint64_t pieces = 0;
    for (size_t index = 0; index < self->layer_count; index++) {
        layer *next = &self->layers[index];
        read_layer(tr_json_item(&layers, index), &models, next);
        pieces += next->figure ? (uint64_t)next->count * self->figures[next->figure - 1].pieces : 0;
    }
    tr_names_release(&models.names);
    if (pieces > LANDSCAPE_PIECE_LIMIT) {
        tr_json_error(&layers, "too_large", "the scenery has %llu models; at most %d are drawn",
                      (unsigned long long)pieces, LANDSCAPE_PIECE_LIMIT);
    }
}
