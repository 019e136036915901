#include "render/world/world.h"

#include <stdlib.h>

#include "common/folders.h"
#include "format/files/path.h"
#include "format/native/heading.h"
#include "format/native/words.h"
#include "render/world/values.h"

static const char *const motif_words[] = {"flower", "sun",  "snowflake", "gear",
                                          "flame",  "bolt", "star",      NULL};

static const landscape plain_landscape = {.sky.gradient = {{{{0.13F, 0.5F, 0.85F, -0.6F}},
                                                            {{0.85F, 0.95F, 1, 0}},
                                                            {{0.25F, 0.55F, 0.95F, 0.6F}}},
                                                           3},
                                          .fog = 900};

static const world plain_world = {
    .light = {{{0.42F, 0.8F, 0.42F}},
              {{0.82F, 0.73F, 0.56F}},
              {{0.35F, 0.42F, 0.57F}},
              {{0.44F, 0.46F, 0.54F}},
              0xd6f0ff,
              330,
              1},
    .floor = {0xa5e063, 0x6cc043, 0xc98d57, 0x8a5c40, 0xfff8e4, 0, MOTIF_FLOWER},
    .dress = {MOTIF_STAR, 0xfff3d6, 0xff7fb0, 0xffc61a, 0xfff6d0, 0},
    .landscape = &plain_landscape};

const char *world_name_for(const tr_document *stage) {
    if (stage->play.bonus) {
        return "bonus";
    }
    return stage->world ? stage->world : tr_world_words[0];
}

static void read_light(tr_json json, world_light *light) {
    const span strength = {0, 4};
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_direction(tr_json_get(&object, "direction"), &light->sun);
    value_vector(tr_json_get(&object, "sun"), strength, &light->sun_colour);
    value_vector(tr_json_get(&object, "sky"), strength, &light->sky_colour);
    value_vector(tr_json_get(&object, "ground"), strength, &light->ground_colour);
    value_colour(tr_json_get(&object, "haze"), &light->haze);
    value_number(tr_json_get(&object, "haze_distance"), A_SIZE, &light->haze_distance);
    value_number(tr_json_get(&object, "bloom"), strength, &light->bloom);
    tr_json_close(&object);
}

static void read_floor(tr_json json, world_floor *floor) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_colour(tr_json_get(&object, "light"), &floor->light);
    value_colour(tr_json_get(&object, "dark"), &floor->dark);
    value_colour(tr_json_get(&object, "side"), &floor->side);
    value_colour(tr_json_get(&object, "underside"), &floor->underside);
    value_colour(tr_json_get(&object, "trim"), &floor->trim);
    value_number(tr_json_get(&object, "glow"), A_SHARE, &floor->glow);
    floor->inlay =
        (motif)value_word(tr_json_get(&object, "inlay"), "motif", motif_words, (int)floor->inlay);
    tr_json_close(&object);
}

static void read_dress(tr_json json, world_dress *dress) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    dress->motif =
        (motif)value_word(tr_json_get(&object, "motif"), "motif", motif_words, (int)dress->motif);
    value_colour(tr_json_get(&object, "frame"), &dress->frame);
    value_colour(tr_json_get(&object, "accent"), &dress->accent);
    value_colour(tr_json_get(&object, "coin"), &dress->coin);
    value_colour(tr_json_get(&object, "emblem"), &dress->emblem);
    value_number(tr_json_get(&object, "glow"), A_SHARE, &dress->glow);
    tr_json_close(&object);
}

static void read_root(tr_json json, world *self) {
    tr_json_object root;
    landscape *land = TR_ARENA_ARRAY(json.reader->arena, landscape, 1);
    if (!land || !tr_json_open(json, &root) || !tr_native_read_heading(&root, "world", 1)) {
        return;
    }
    *land = plain_landscape;
    self->landscape = land;
    self->music = tr_json_asset(tr_json_get(&root, "music"), TR_WARNING).file;
    self->sounds = tr_json_asset(tr_json_get(&root, "sounds"), TR_WARNING).file;
    read_light(tr_json_get(&root, "light"), &self->light);
    read_floor(tr_json_get(&root, "floor"), &self->floor);
    read_dress(tr_json_get(&root, "dress"), &self->dress);
    landscape_read_setting(land, &root);
    landscape_read_scenery(land, &root);
    tr_json_close(&root);
}

/* False if it has errors. A stage's reader does the work, and its document holds the memory. */
static bool read_file(world *self, const char *file, tr_report *report) {
    tr_document document = {.play.file = file};
    tr_reader reader = {.document = &document, .arena = &document.arena, .report = report};
    document.folder = tr_path_folder(&document.arena, file);
    json_t *root = tr_json_parse(&reader);
    bool parsed = root != NULL;
    if (parsed) {
        read_root((tr_json){.reader = &reader, .value = root}, self);
    }
    json_decref(root);
    tr_reader_release(&reader);
    free((void *)document.sources);
    self->arena = document.arena;
    return parsed && !document.flawed && !document.arena.failed;
}

world *world_read(const char *file, const char *name, tr_report *report) {
    world *self = malloc(sizeof *self);
    tr_report *found = self ? tr_report_create() : NULL;
    if (!found) {
        free(self);
        return NULL;
    }
    *self = plain_world;
    bool whole = read_file(self, file, found);
    /* A world is only a look, so nothing that is wrong with it stops play. */
    tr_pass_on_warnings(found, report);
    if (!whole) {
        tr_report_add(report, TR_WARNING, "unusable_world", file, NULL,
                      "the world \"%s\" cannot be used, so a plain one stands in", name);
        tr_arena_release(&self->arena);
        *self = plain_world;
    }
    const char *kept = tr_arena_string(&self->arena, name);
    self->name = kept ? kept : "";
    return self;
}

world *world_load(const char *name, tr_report *report) {
    char file[PATH_SIZE];
    bool found = shipped_path(file, "worlds") && join_path(file, file, name) &&
                 join_path(file, file, "world.json");
    return world_read(found ? file : "data/worlds", name, report);
}

void world_destroy(world *self) {
    if (self) {
        tr_arena_release(&self->arena);
        free(self);
    }
}

vec3s world_sun(const world *self, vec3s forward, vec3s up) {
    mat4s start =
        matrix_of(glms_vec3_cross(forward, up), up, glms_vec3_negate(forward), glms_vec3_zero());
    return glms_vec3_normalize(glms_mat4_mulv3(start, self->light.sun, 0));
}
