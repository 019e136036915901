/* Keys that are valid, but that their node or material cannot use. */
#include "fixed/vector.h"
#include "format/native/native.h"
#include "stage/description.h"

static void warn_if_given(tr_json_object *object, const char *key, const char *reason) {
    tr_json json = tr_json_get(object, key);
    if (json.value) {
        tr_json_warn(&json, "no_effect", "%s does nothing here: %s", tr_json_show(&json).text,
                     reason);
    }
}

static bool drives_a_material(const tr_document_animation *animation) {
    for (int look = 0; look < TR_LOOK_COUNT; look++) {
        if (animation->looks[look].key_count) {
            return true;
        }
    }
    return false;
}

static void warn_of_idle_timing(tr_json_object *object, const tr_node_description *play) {
    static const char *const reason =
        "this node has no \"animation\", and its children do not inherit its timing";
    if (play->animation) {
        const tr_document_animation *animation =
            &object->json.reader->document->animations[play->animation - 1];
        if (drives_a_material(animation) && !tr_animation_moves(&animation->play)) {
            warn_if_given(object, "animation", "its channels are a material's, so name it there");
        }
    } else if (!tr_json_get(object, "animation").value) {
        if (play->clock) {
            warn_if_given(object, "clock", reason);
        }
        if (play->phase.raw) {
            warn_if_given(object, "phase", reason);
        }
    }
}

void tr_native_warn_of_idle_keys(tr_json_object *object, const tr_node_description *play) {
    static const char *const needing_contact[] = {"conveyor", "spring", "on_touch"};
    static const char *const untouched = "the ball never touches a mesh that is not solid";
    bool has_mesh = play->type == TR_NODE_MESH || play->type == TR_NODE_VOLUME;
    bool scaled = !tr_vector_is_zero(play->scale) &&
                  !tr_vector_is_zero(tr_vector_subtract(play->scale, tr_vector_whole(1, 1, 1)));
    if (scaled && !has_mesh) {
        warn_if_given(object, "scale",
                      tr_json_was_asked(object, "radius")
                          ? "set \"radius\" to change this node's size"
                          : "only a node's own mesh is scaled, and this has none");
    }
    if (play->decoration && play->surface != TR_SURFACE_NORMAL) {
        warn_if_given(object, "surface", untouched);
    }
    for (size_t index = 0; play->decoration && index < TR_COUNT_OF(needing_contact); index++) {
        warn_if_given(object, needing_contact[index], untouched);
    }
    warn_of_idle_timing(object, play);
}

void tr_native_warn_of_idle_material(tr_json_object *object, const tr_material *material) {
    if (!material->animation) {
        return;
    }
    const tr_document_animation *animation =
        &object->json.reader->document->animations[material->animation - 1];
    if (tr_animation_moves(&animation->play) && !drives_a_material(animation)) {
        warn_if_given(object, "animation", "its channels are a node's, so name it there");
    }
}
