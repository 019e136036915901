/* Reads a world's sky and ground. */
#include "render/world/values.h"

static void read_sun(tr_json json, sky_plan *sky) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_direction(tr_json_need(&object, "direction"), &sky->sun);
    value_number(tr_json_need(&object, "size"), (span){0, 45}, &sky->sun_size);
    value_colour(tr_json_need(&object, "color"), &sky->sun_colour);
    value_number(tr_json_get(&object, "bands"), A_SHARE, &sky->sun_bands);
    value_number(tr_json_get(&object, "rays"), A_SHARE, &sky->rays);
    tr_json_close(&object);
}

static void read_sky(tr_json json, sky_plan *sky) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    value_ramp(tr_json_need(&object, "gradient"), &sky->gradient);
    read_sun(tr_json_get(&object, "sun"), sky);
    value_number(tr_json_get(&object, "stars"), A_SHARE, &sky->stars);
    value_swatch(tr_json_get(&object, "clouds"), &sky->clouds);
    sky->cloud_height = 0.1F;
    value_number(tr_json_get(&object, "cloud_height"), (span){0.01F, 1}, &sky->cloud_height);
    value_swatch(tr_json_get(&object, "aurora"), &sky->aurora);
    tr_json_close(&object);
}

static void read_ground(tr_json json, ground_plan *ground) {
    static const char *const seas[] = {"water", "ice", "lava", "grid", "boards", NULL};
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    *ground = (ground_plan){.level = -70, .pattern = 0xffffff, .breadth = 150, .land = 0.5F};
    ground->sea = (sea_kind)(SEA_WATER + value_word(tr_json_need(&object, "sea"), "sea", seas, 0));
    value_number(tr_json_get(&object, "level"), (span){-1000, -2 * CLEARING_HEIGHT},
                 &ground->level);
    value_ramp(tr_json_need(&object, "colors"), &ground->colours);
    value_colour(tr_json_get(&object, "pattern"), &ground->pattern);
    value_number(tr_json_get(&object, "relief"), (span){0, 1000}, &ground->relief);
    value_number(tr_json_get(&object, "breadth"), (span){1, 10000}, &ground->breadth);
    value_number(tr_json_get(&object, "land"), A_SHARE, &ground->land);
    value_number(tr_json_get(&object, "basin"), A_SHARE, &ground->basin);
    value_number(tr_json_get(&object, "peaks"), (span){0, 2000}, &ground->peaks);
    value_number(tr_json_get(&object, "terraces"), (span){0, 32}, &ground->terraces);
    value_number(tr_json_get(&object, "rivers"), A_SHARE, &ground->rivers);
    value_number(tr_json_get(&object, "flow"), (span){-1000, 1000}, &ground->flow);
    tr_json_whole(tr_json_get(&object, "seed"), 0, &ground->seed);
    tr_json_close(&object);
}

void landscape_read_setting(landscape *self, tr_json_object *root) {
    read_sky(tr_json_get(root, "sky"), &self->sky);
    read_ground(tr_json_get(root, "ground"), &self->ground);
    value_number(tr_json_get(root, "fog"), A_SIZE, &self->fog);
}
