/* What can be done to a stage's parts. None of these commits. */
#ifndef GAME_EDITOR_EDITS_H
#define GAME_EDITOR_EDITS_H

#include "editor/model.h"

/* ---- placing.c. A part's animation goes with it, and is copied first if others share it. ---- */

/* In its parent's frame. */
void set_position(model *self, int index, vec3s position);
void set_angles(model *self, int index, vec3s degrees);
/* In the world. */
void set_pose(model *self, int index, mat4s pose);
/* Applies a move or a turn, in the world, to all that is selected. */
void transform_selection(model *self, mat4s change);
/* Along each part's own axes. An object's radius takes the factor that is farthest from 1. */
void scale_selection(model *self, vec3s factors);

/* ---- edits.c ---- */

/* Adds a node and selects it. A wormhole comes with its partner, a teleport with its target, and a
 * switch with a clock. Returns it. */
int add_part(model *self, const char *json, mat4s pose);
/* The last spawn stays. A wormhole takes those that lead to it along. */
void delete_selection(model *self);
/* Selects the copies. Links between copied parts join the copies. */
void duplicate_selection(model *self);
/* Gives a volume the keys that its effect needs, and takes away those of other effects. */
void furnish_volume(model *self, int index);
/* `stem`, or "stem-2" and so on if one of the root's maps has that key. */
const char *free_key(model *self, const char *map, const char *stem);

/* ---- links.c ---- */

/* Whether it is something that a link can start from, and whether one can end there. */
bool can_link_from(model *self, int from);
bool can_link(model *self, int from, int to);
/* Joins two wormholes both ways, or sends a teleport somewhere. From anything else that is touched,
 * it makes the touch start the motion of `to`, which is given a slide if it has none. */
bool link_parts(model *self, int from, int to);
bool are_linked(model *self, int from, int to);
/* Gives it an action, on a new clock that is stopped, unless it has one. Returns the clock. */
const char *ensure_action(model *self, int index);
/* Gives it a name that no other node has, unless it has one, and returns that. */
const char *ensure_name(model *self, int index);
/* Links to it follow. */
void rename_part(model *self, int index, const char *name);

/* ---- movement.c ---- */

typedef enum movement_kind {
    MOVEMENT_NONE,
    MOVEMENT_SLIDE,
    MOVEMENT_SPIN,
    MOVEMENT_SWING,
    MOVEMENT_OTHER /* an animation that is none of those */
} movement_kind;

/* A simple motion, which is stored as an ordinary animation of one channel and two keys. */
typedef struct movement {
    movement_kind kind;
    int axis;
    float amount;  /* metres of a slide; degrees of a spin; degrees to each side of a swing */
    float seconds; /* that this takes */
} movement;

movement usual_movement(movement_kind kind);
movement movement_of(model *self, int index);
void set_movement(model *self, int index, movement wanted);
spot animation_of(model *self, int index);
/* Adds to every key of the channels `quantity`.x, .y and .z. */
void shift_animation(model *self, int index, const char *quantity, vec3s by);

#endif
