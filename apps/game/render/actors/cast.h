/* Decides what shows a moment, and where: balls, characters, the stage's objects and particles.
 * The result is lists of instances. It is a function of the view alone, and needs no OpenGL. */
#ifndef GAME_RENDER_ACTORS_CAST_H
#define GAME_RENDER_ACTORS_CAST_H

#include "render/actors/figures/rig.h"
#include "render/actors/objects/models.h"
#include "render/draw_list.h"

#define MAX_FIGURES 16 /* players and ghosts */

typedef struct cast_figure {
    character character;
    detail detail;
    bool ghost;
    instance placed;
    skeleton pose;
} cast_figure;

typedef struct cast_portal {
    instance placed;
    uint32_t node;
} cast_portal;

typedef struct cast {
    draw_list *list;
    const moment *now;
    world_dress dress;

    /* An instance's `custom` is how far it flashes, and how brightly its lamps burn. */
    tr_list models[MODEL_COUNT][DETAIL_COUNT];
    tr_list glass; /* `custom` is the clear half's colour, and 1 for a ball or 0 for a bubble */
    tr_list sprites, portals;
    cast_figure figures[MAX_FIGURES];
    size_t figure_count;
    instance spare; /* takes what there is no memory for */
} cast;

/* Replaces the instances. Balls' contact shadows go straight to the list. */
void cast_gather(cast *self, draw_list *list, const world_dress *dress);
void cast_release(cast *self);

/* The rest is for the files that fill it. */

/* As fine as something of that radius there deserves. */
detail cast_detail(const cast *self, vec3s centre, float radius);
/* Never NULL. The result lasts until the next call. */
instance *cast_add(cast *self, model which, detail fineness, mat4s placement, uint32_t colour);
void cast_add_glass(cast *self, mat4s placement, vec4s deep, vec4s clear);
/* The latest recent event of that kind at that node, or NULL. */
const tr_event *cast_event(const cast *self, uint32_t node, tr_event_kind kind);
/* Seconds since it, or a minute. */
float cast_since(const cast *self, uint32_t node, tr_event_kind kind);
/* With Z towards the eye. */
mat4s cast_facing(const cast *self, vec3s centre);

void cast_add_balls(cast *self);
void cast_add_prop(cast *self, const prop *source, const tr_node_state *state);
void cast_add_goal(cast *self, uint32_t number, mat4s pose, bool open);

static inline const tr_node_description *cast_node(const cast *self, uint32_t number) {
    return &self->list->drawing->scene->document->nodes[number - 1].play;
}

static inline vec3s origin_of(mat4s placement) {
    return glms_vec3(placement.col[3]);
}

#endif
