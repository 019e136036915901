/* The editor's picture of a stage: what the model's text loads as, a camera on it, and the way
 * between the world and the canvas. While the text has errors, the last good picture stays. */
#ifndef GAME_SCREENS_EDIT_VIEW_H
#define GAME_SCREENS_EDIT_VIEW_H

#include "editor/picking.h"
#include "format/load.h"
#include "shell/game.h"

typedef struct edit_view {
    tr_loaded good, flawed; /* the second is empty unless the text has errors */
    tr_report *problems;
    scene *scene;
    motion motion;
    uint32_t revision; /* of the source */
    double due;        /* on the platform's clock: when a drag may next rebuild it */
    uint8_t **edges;   /* for each mesh of the newest document, once they are needed */
    bounds setting;    /* the stage, as the backdrop was made for it */
    free_camera rig;
    vec3s wanted; /* the focus glides there */
    rect area;    /* in the canvas's units */
} edit_view;

/* Catches up with the model. During a drag, a large stage does so only now and then. */
void view_refresh(edit_view *self, const model *stage, const char *file, bool dragging);
void view_close(edit_view *self);
const tr_document *view_document(const edit_view *self);
/* As bake_find_edges, of a mesh of that document; NULL if it is too large to outline. */
const uint8_t *view_edges(edit_view *self, uint32_t reference);
void view_draw(const edit_view *self, game *owner);

/* False if it is behind the camera. */
bool view_project(const edit_view *self, vec3s point, vec2s *at);
ray view_ray(const edit_view *self, vec2s at);
/* Metres for each unit of the canvas, at that point. */
float view_scale(const edit_view *self, vec3s point);
void view_line(const edit_view *self, canvas *surface, vec3s from, vec3s to, float thickness,
               vec4s colour);

#endif
