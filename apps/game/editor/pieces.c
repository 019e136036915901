#include "editor/pieces.h"

#include <string.h>

#include "editor/edits.h"

#define SCALED(shape, size) "{'type': 'mesh', 'mesh': 'builtin:" shape "', 'scale': " size "}"
#define SHAPED(shape, keys)                                                                        \
    "{'type': 'mesh', 'mesh': 'builtin:" shape "', 'parameters': {" keys "}}"
#define TURN "'radius': 8, 'width': 5, 'thickness': 0.5, 'wall': 0.4"
#define VOLUME(effect)                                                                             \
    "{'type': 'volume', 'effect': '" effect "', 'mesh': 'builtin:box', 'scale': 4}"
#define POWERUP(effect) "{'type': 'powerup', 'effect': '" effect "'}"
#define TRACK(id, picture) id, PIECE_TRACK, picture, 0x8ff0b4, 0

/* clang-format off */
const piece pieces[] = {
    {TRACK("box", ICON_STRAIGHT), SCALED("box", "[5, 0.5, 8]"), false},
    {TRACK("bridge", ICON_BRIDGE), SCALED("box", "[1.5, 0.5, 8]"), false},
    {TRACK("platform", ICON_PLATFORM), SCALED("box", "[10, 0.5, 10]"), false},
    {TRACK("arc", ICON_TURN_LEFT), SHAPED("arc", TURN), false},
    {TRACK("right", ICON_TURN_RIGHT), SHAPED("arc", TURN ", 'angle': -90"), false},
    {TRACK("helix", ICON_HELIX), SHAPED("helix", TURN ", 'rise': -6"), false},
    {TRACK("banked_turn", ICON_BANK_LEFT), SHAPED("banked_turn", TURN), false},
    {TRACK("banked_right", ICON_BANK_RIGHT), SHAPED("banked_turn", TURN ", 'angle': -90"), false},
    {TRACK("loop", ICON_LOOP),
     SHAPED("loop", "'radius': 3, 'width': 3, 'thickness': 0.3, 'wall': 0.5"), false},
    {TRACK("ramp", ICON_RAMP_UP), SCALED("ramp", "[5, 1.5, 8]"), false},
    {TRACK("descent", ICON_RAMP_DOWN), SCALED("ramp", "[5, 1.5, 8]"), true},
    {TRACK("half_pipe", ICON_HALF_PIPE),
     SHAPED("half_pipe", "'radius': 3, 'length': 8, 'thickness': 0.3, 'angle': 140"), false},
    {TRACK("rail", ICON_RAILS), SHAPED("rail", "'width': 0.7, 'thickness': 0.15, 'length': 8"), false},
    {TRACK("funnel", ICON_FUNNEL),
     SHAPED("funnel", "'radius': 6, 'hole': 1.2, 'depth': 2, 'thickness': 0.3"), false},
    {"block", PIECE_SOLID, ICON_BLOCK, 0xffc58f, 0.5F, SCALED("box", "[2, 1, 1]"), false},
    {"cylinder", PIECE_SOLID, ICON_CYLINDER, 0xffc58f, 1, SCALED("cylinder", "[1, 2, 1]"), false},
    {"sphere", PIECE_SOLID, ICON_SPHERE, 0xffc58f, 1, SCALED("sphere", "2"), false},
    {"plane", PIECE_SOLID, ICON_PLATFORM, 0xffc58f, 0.02F, SCALED("plane", "[4, 1, 4]"), false},
    {"goal", PIECE_OBJECT, ICON_FLAG, 0xffffff, 0, "{'type': 'goal'}", false},
    {"coin", PIECE_OBJECT, ICON_COIN, 0xffd93b, 0.5F, "{'type': 'coin'}", false},
    {"switch", PIECE_OBJECT, ICON_SWITCH, 0x4be08a, 0, "{'type': 'switch'}", false},
    {"bumper", PIECE_OBJECT, ICON_CYLINDER, 0xff8fb3, 0, "{'type': 'bumper'}", false},
    {"mine", PIECE_OBJECT, ICON_MINE, 0xff8078, 0.5F, "{'type': 'mine'}", false},
    {"wormhole", PIECE_OBJECT, ICON_WORMHOLE, 0xd5a8ff, 0, "{'type': 'wormhole'}", false},
    {"boost", PIECE_OBJECT, ICON_FORWARD, 0xffb347, 0.5F, POWERUP("boost"), false},
    {"grow", PIECE_OBJECT, ICON_UP, 0x4be08a, 0.5F, POWERUP("grow"), false},
    {"shrink", PIECE_OBJECT, ICON_DOWN, 0x7fdbff, 0.5F, POWERUP("shrink"), false},
    {"wind", PIECE_VOLUME, ICON_WIND, 0x7fdbff, 2, VOLUME("wind"), false},
    {"gravity", PIECE_VOLUME, ICON_LOAD, 0x7fdbff, 2, VOLUME("gravity"), false},
    {"fallout", PIECE_VOLUME, ICON_CROSS, 0x7fdbff, 2, VOLUME("fallout"), false},
    {"finish", PIECE_VOLUME, ICON_FLAG, 0x7fdbff, 2, VOLUME("goal"), false},
    {"trigger", PIECE_VOLUME, ICON_SWITCH, 0x7fdbff, 2, VOLUME("trigger"), false},
    {"teleport", PIECE_VOLUME, ICON_WORMHOLE, 0x7fdbff, 2, VOLUME("teleport"), false},
    {"group", PIECE_VOLUME, ICON_MOVE, 0xffffff, 0.5F, "{'type': 'group'}", false},
    {0}};
/* clang-format on */

const piece *piece_with_id(const char *id) {
    const piece *kind = pieces;
    while (kind->id && strcmp(kind->id, id) != 0) {
        kind++;
    }
    return kind->id ? kind : NULL;
}

static const char *id_of_mesh(model *self, int index) {
    tr_builtin recipe;
    if (!builtin_of(self, index, &recipe)) {
        return "block";
    }
    bool right = recipe.parameters[TR_PIECE_ANGLE].value.raw < 0;
    vec3s size = part_at(self, index).scale;
    if (recipe.shape == TR_BUILTIN_BOX && size.y >= fminf(size.x, size.z)) {
        return "block";
    }
    if (recipe.shape == TR_BUILTIN_BOX && fminf(size.x, size.z) <= 2) {
        return "bridge";
    }
    if (recipe.shape == TR_BUILTIN_BOX && fminf(size.x, size.z) >= 9) {
        return "platform";
    }
    if (right && recipe.shape != TR_BUILTIN_HELIX) {
        return recipe.shape == TR_BUILTIN_ARC ? "right" : "banked_right";
    }
    return tr_builtin_names[recipe.shape] + strlen("builtin:");
}

const piece *piece_like(model *self, int index) {
    const char *effect = part_word(self, index, "effect");
    if (part_is(self, index, "mesh")) {
        return piece_with_id(id_of_mesh(self, index));
    }
    if (strcmp(effect, "goal") == 0) {
        return piece_with_id("finish");
    }
    return piece_with_id(*effect ? effect : part_type(self, index));
}

int place_piece(model *self, const piece *kind, mat4s where) {
    char *text = tr_arena_string(&self->json.scratch, kind->json);
    if (!text) {
        return NO_PART;
    }
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    int index = add_part(self, text, glms_translate(where, xyz(0, kind->lift, 0)));
    if (kind->family == PIECE_TRACK) {
        join_end(self, index, kind->reversed, where);
    }
    return index;
}
