/* What a picture of a whole stage has to show: the floors and the objects on them, with the scenery
 * near by. Far scenery, ropes and poles may run out of the picture, or it would be mostly sky. */
#ifndef GAME_RENDER_CAMERA_SUBJECT_H
#define GAME_RENDER_CAMERA_SUBJECT_H

#include "document/document.h"
#include "render/camera.h"

/* Takes the stage as it stands at `start`. */
bounds subject_box(const tr_document *document, const moment *start);

/* The overview of those points of a stage's outline that are in or near that box. */
camera camera_on_subject(bounds box, const moment *start, float aspect, const vec3s *outline,
                         size_t count);

/* The corners of a triangle of a mesh node, placed by `pose` after the node's own scale. */
void placed_triangle(const tr_document *document, const tr_node_description *node, mat4s pose,
                     uint32_t triangle, vec3s corners[3]);

#endif
