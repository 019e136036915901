/* A stage being edited: its source, the parts that can be selected, and the history. Edits change
 * the source, and model_commit makes all since the last commit one step to undo. A step is only
 * the bytes that changed, so undoing is exact whatever the edit was. */
#ifndef GAME_EDITOR_MODEL_H
#define GAME_EDITOR_MODEL_H

#include "editor/source.h"
#include "render/space.h"

#define NO_PART (-1)

/* A spawn or a node. The spawns come first, then the nodes in the order of a document's. */
typedef struct part {
    spot at;
    int parent, depth;
    uint32_t node; /* its number in a document; 0 for a spawn */
    mat4s pose;    /* in the world, as written, without its scale */
    vec3s scale;
} part;

typedef struct model {
    source json;
    char *committed; /* the text as of the last step */
    tr_list steps;
    size_t done; /* steps; the rest can be redone */
    tr_list parts;
    uint32_t listed;   /* the revision of the source that `parts` is of */
    tr_list selection; /* of int; the last is the one that the panel shows */
} model;

/* False unless the text is a JSON object. Close it either way. */
bool model_open(model *self, const char *text);
void model_close(model *self);

void model_commit(model *self);
/* Takes back all since the last commit. */
void model_revert(model *self);
/* False if there is nothing to undo, or to redo. */
bool model_undo(model *self);
bool model_redo(model *self);

int part_count(model *self);
/* Out of range, it is a part at no spot and at the origin. */
part part_at(model *self, int index);
int part_with_spot(model *self, spot at);
int part_named(model *self, const char *name);
/* The part that a problem's JSON path lies in. */
int part_at_path(model *self, const char *where);
const char *part_word(model *self, int index, const char *path);
/* Its node's type, or "spawn". */
const char *part_type(model *self, int index);
bool part_is(model *self, int index, const char *type);
vec3s part_vector(model *self, int index, const char *path, vec3s fallback);
/* In degrees, also where a quaternion is written. */
vec3s part_angles(model *self, int index);

mat4s pose_of(vec3s position, vec3s degrees);
vec3s angles_of(mat4s pose);

static inline vec3s pose_position(mat4s pose) {
    return glms_vec3(pose.col[3]);
}

int selection_count(const model *self);
int selection_at(const model *self, int place);
int selection_last(const model *self);
bool is_selected(const model *self, int index);
/* Whether something that holds it is selected. */
bool is_carried(model *self, int index);
/* NO_PART selects nothing. */
void select_only(model *self, int index);
void select_also(model *self, int index);
void select_toggle(model *self, int index);

#endif
