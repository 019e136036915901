#include "format/native/words.h"

const char *const tr_world_words[] = {"meadow",  "canyon", "glacier", "workshop",
                                      "volcano", "neon",   NULL};
const char *const tr_node_type_words[TR_NODE_TYPE_COUNT + 1] = {
    "group",  "mesh", "volume", "goal",     "coin", "powerup",
    "bumper", "mine", "switch", "wormhole", NULL};
const char *const tr_surface_words[TR_SURFACE_COUNT + 1] = {"normal",  "ice",       "sticky",
                                                            "gravity", "quicksand", NULL};
const char *const tr_volume_words[] = {"fallout", "wind",     "gravity", "goal",
                                       "trigger", "teleport", NULL};
const char *const tr_powerup_words[] = {"boost", "grow", "shrink", NULL};
const char *const tr_axis_words[] = {"x", "y", "z", NULL};
const char *const tr_channel_words[TR_CHANNEL_COUNT + 1] = {
    "position.x", "position.y", "position.z", "rotation.x",
    "rotation.y", "rotation.z", "rotation",   NULL};
const char *const tr_interpolation_words[] = {"linear", "bezier", "constant", NULL};
const char *const tr_loop_words[] = {"repeat", "once", "pingpong", NULL};
const char *const tr_base_words[TR_BASE_COUNT + 1] = {"opaque",   "masked",    "translucent",
                                                      "additive", "invisible", NULL};
const char *const tr_map_words[TR_MAP_COUNT + 1] = {
    "texture",       "normal_map",       "emission_texture",   "roughness_texture",
    "metal_texture", "specular_texture", "refraction_texture", NULL};

const tr_look_key tr_look_keys[] = {
    {"color", TR_LOOK_RED, 3, {"color.r", "color.g", "color.b"}},
    {"colour", TR_LOOK_RED, 3, {"colour.r", "colour.g", "colour.b"}},
    {"opacity", TR_LOOK_OPACITY, 1, {"opacity"}},
    {"emission", TR_LOOK_EMISSION_RED, 3, {"emission.r", "emission.g", "emission.b"}},
    {"roughness", TR_LOOK_ROUGHNESS, 1, {"roughness"}},
    {"metal", TR_LOOK_METAL, 1, {"metal"}},
    {"specular", TR_LOOK_SPECULAR, 1, {"specular"}},
    {"refraction", TR_LOOK_REFRACTION, 1, {"refraction"}},
    {"uv_scale", TR_LOOK_UV_SCALE_X, 2, {"uv_scale.x", "uv_scale.y"}},
    {"uv_offset", TR_LOOK_UV_OFFSET_X, 2, {"uv_offset.x", "uv_offset.y"}},
    {0}};
