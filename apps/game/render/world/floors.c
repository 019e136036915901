#include "render/world/floors.h"

#include "render/actors/colours.h"
#include "render/world/world.h"

/* As on screen. The material is left white, since the pattern now applies it. */
static vec4s take_colour(style *look) {
    vec4s colour = {{0, 0, 0, 0}};
    for (int channel = 0; channel < 3; channel++) {
        colour.raw[channel] = sqrtf(fmaxf(look->looks.values[TR_LOOK_RED + channel], 0));
        look->looks.values[TR_LOOK_RED + channel] = 1;
    }
    return colour;
}

/* Keeps its hue vivid, which mixing in white would not. */
static vec4s lightened(vec4s colour) {
    for (int channel = 0; channel < 3; channel++) {
        colour.raw[channel] = 1 - 0.86F * powf(1 - fminf(colour.raw[channel], 1), 1.45F);
    }
    return colour;
}

/* The parameters of world/floors.vert. */
static void dress_checker(const world_floor *floor, const batch *source, style *look) {
    static const char *const patterns[MOTIF_COUNT] = {[MOTIF_FLOWER] = "world/floors:FLOWER",
                                                      [MOTIF_SUN] = "world/floors:SUN",
                                                      [MOTIF_SNOWFLAKE] = "world/floors:SNOWFLAKE",
                                                      [MOTIF_GEAR] = "world/floors:GEAR",
                                                      [MOTIF_FLAME] = "world/floors:FLAME",
                                                      [MOTIF_BOLT] = "world/floors:BOLT",
                                                      [MOTIF_STAR] = "world/floors:STAR"};
    vec4s colours[] = {rgba(floor->light, 0), rgba(floor->dark, 0), rgba(floor->side, 0),
                       rgba(floor->underside, 0)};
    vec4s own = take_colour(look);
    if (source->material) {
        /* A pale floor cannot get lighter, so its dark squares turn cooler instead. */
        float pale = glm_smoothstep(0.6F, 1, glms_vec3_min(glms_vec3(own)));
        colours[0] = lightened(own);
        colours[1] = glms_vec4_mul(own, glms_vec4_lerp(rgba(0xf6f6f6, 0), rgba(0xb4c2dc, 0), pale));
        colours[2] = glms_vec4_mul(own, rgba(0xe0d8dc, 0));
        colours[3] = glms_vec4_mul(own, rgba(0xa09cb0, 0));
    }
    colours[1] = glms_vec4_div(colours[1], glms_vec4_adds(colours[0], 1e-3F));
    look->pattern = patterns[floor->inlay];
    for (size_t index = 0; index < TR_COUNT_OF(colours); index++) {
        look->parameters[index] = colours[index];
    }
}

static void dress_trim(const world_floor *floor, style *look) {
    vec4s own = take_colour(look);
    look->pattern = "world/surfaces:TRIM";
    look->parameters[0] =
        glms_vec4_mul(rgba(floor->trim, floor->glow),
                      glms_vec4_lerp(glms_vec4_one(), glms_vec4(glms_vec3(own), 1), 0.1F));
}

static void dress_volume(const tr_node_description *node, bool active, style *look,
                         instance *placed) {
    static const char *const patterns[TR_EFFECT_COUNT] = {
        [TR_EFFECT_FALLOUT] = "world/volumes:FALLOUT",
        [TR_EFFECT_WIND] = "world/volumes:WIND",
        [TR_EFFECT_GRAVITY] = "world/volumes:GRAVITY",
        [TR_EFFECT_GOAL] = "world/volumes:GOAL",
        [TR_EFFECT_TELEPORT] = "world/volumes:TELEPORT"};
    look->pattern = patterns[node->effect] ? patterns[node->effect] : "world/volumes:GRAVITY";
    placed->tint = rgba(node->effect == TR_EFFECT_GOAL ? goal_colour(node->warp, active)
                                                       : effect_colour(node->effect),
                        1);
}

void floors_dress(const draw_list *list, const batch *source, style *look, instance *placed) {
    static const char *const patterns[ROLE_COUNT] = {
        [ROLE_ICE] = "world/surfaces:ICE",           [ROLE_STICKY] = "world/surfaces:STICKY",
        [ROLE_GRAVITY] = "world/surfaces:GRAVITY",   [ROLE_QUICKSAND] = "world/surfaces:QUICKSAND",
        [ROLE_CONVEYOR] = "world/surfaces:CONVEYOR", [ROLE_SPRING] = "world/surfaces:SPRING",
        [ROLE_SEESAW] = "world/surfaces:SEESAW",     [ROLE_TOUCH] = "world/surfaces:TOUCH"};
    const scene *stage = list->drawing->scene;
    bool switched = source->role == ROLE_TOUCH || source->role == ROLE_VOLUME;
    bool active = switched && moment_node(list->drawing->now, source->carriers->node).active;
    look->pattern = patterns[source->role];
    if (source->role == ROLE_CHECKER) {
        dress_checker(&stage->world->floor, source, look);
    } else if (source->role == ROLE_TRIM) {
        dress_trim(&stage->world->floor, look);
    } else if (source->role == ROLE_VOLUME) {
        dress_volume(&stage->document->nodes[source->carriers->node - 1].play, active, look,
                     placed);
    } else if (source->role == ROLE_CONVEYOR) {
        look->parameters[0].x = shader_seconds(list->drawing->now->seconds);
    } else if (source->role == ROLE_TOUCH) {
        look->parameters[0] = rgba(active ? 0x2ee66b : 0xff3b30, 1);
    }
}
