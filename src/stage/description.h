/* Questions about the parts of a description, for the builder and for those who fill one in. */
#ifndef TR_STAGE_DESCRIPTION_H
#define TR_STAGE_DESCRIPTION_H

#include <trundle/description.h>

#include "fixed/scalar.h"

TR_INLINE tr_fixed tr_given_or(tr_optional optional, tr_fixed otherwise) {
    return optional.given ? optional.value : otherwise;
}

TR_INLINE bool tr_node_is_object(const tr_node_description *node) {
    return node->type != TR_NODE_GROUP && !(node->type == TR_NODE_MESH && node->decoration);
}

TR_INLINE bool tr_node_has_target(const tr_node_description *node) {
    return node->type == TR_NODE_WORMHOLE ||
           (node->type == TR_NODE_VOLUME && node->effect == TR_EFFECT_TELEPORT);
}

TR_INLINE bool tr_node_has_actions(const tr_node_description *node) {
    bool may = node->type == TR_NODE_MESH || node->type == TR_NODE_SWITCH ||
               (node->type == TR_NODE_VOLUME && node->effect == TR_EFFECT_TRIGGER);
    return may && node->action_count > 0;
}

TR_INLINE bool tr_node_follows_uvs(const tr_node_description *node) {
    tr_uv velocity = node->conveyor_uv_velocity;
    return node->type == TR_NODE_MESH && (velocity.u.raw != 0 || velocity.v.raw != 0);
}

TR_INLINE bool tr_animation_moves(const tr_animation_description *animation) {
    bool moves = false;
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        moves |= animation->channels[channel].key_count > 0;
    }
    return moves;
}

#endif
