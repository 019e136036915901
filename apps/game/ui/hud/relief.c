#include "ui/hud/relief.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/list.h"
#include "render/camera_subject.h"
#include "render/program.h"

#define PIECE_VERTICES 6144
#define SCENERY_REACH 3.0F /* m round the subject */
#define PLAIN_FLOOR 0xcfeaf2U

typedef struct relief_vertex {
    vec3s position;
    uint8_t colour[4]; /* as on screen; the last is how much it glows */
} relief_vertex;

typedef struct piece {
    uint32_t node; /* whose frame it is in, if it moves; else 0 */
    GLint first;
    GLsizei count;
    bounds box;
} piece;

struct relief {
    GLuint program, array, buffer;
    GLint placement;
    tr_list pieces;
    bool *moves; /* for each node, counted from 1 */
};

typedef struct builder {
    const tr_document *document;
    bounds subject;
    bool solids_unseen; /* no solid is visible: its looks are in decorations, as in imports */
    tr_list vertices;
    tr_list *pieces;
} builder;

static uint32_t surface_colour(const tr_node_description *node) {
    static const uint32_t colours[TR_SURFACE_COUNT] = {[TR_SURFACE_ICE] = 0x8fe3ff,
                                                       [TR_SURFACE_STICKY] = 0xffb340,
                                                       [TR_SURFACE_GRAVITY] = 0xb48cff,
                                                       [TR_SURFACE_QUICKSAND] = 0xe0c080};
    return glms_vec3_norm2(to_vec3(node->spring)) > 0 ? 0xff7ab0 : colours[node->surface];
}

/* A pale version of the material's hue, so that the darkest floor is still seen. */
static vec4s floor_colour(const tr_node_description *node, const tr_material *material) {
    vec3s plain = glms_vec3(rgba(PLAIN_FLOOR, 1));
    if (surface_colour(node)) {
        return rgba(surface_colour(node), 0);
    }
    if (!material) {
        return glms_vec4(plain, 0);
    }
    const float *looks = material->looks.values;
    vec3s emission = xyz(looks[TR_LOOK_EMISSION_RED], looks[TR_LOOK_EMISSION_GREEN],
                         looks[TR_LOOK_EMISSION_BLUE]);
    vec3s hue =
        along(xyz(looks[TR_LOOK_RED], looks[TR_LOOK_GREEN], looks[TR_LOOK_BLUE]), emission, 4);
    bool glows = material->base == TR_BASE_ADDITIVE || glms_vec3_max(emission) > 0.2F;
    hue = glms_vec3_sqrt(
        glms_vec3_clamp(glms_vec3_divs(hue, fmaxf(glms_vec3_max(hue), 0.05F)), 0, 1));
    bool lit_up = glows && glms_vec3_max(hue) > 0.5F;
    return glms_vec4(glms_vec3_lerp(plain, hue, lit_up ? 0.95F : 0.62F), glows ? 1 : 0);
}

static const tr_material *material_of(const tr_document *document, const tr_document_node *node,
                                      uint32_t triangle) {
    const uint32_t *slots = document->meshes[node->play.mesh - 1].triangle_slots;
    return tr_document_material(document, node, slots ? slots[triangle] : 0);
}

static bool is_visible(const tr_material *material) {
    return !material || material->base != TR_BASE_INVISIBLE;
}

static void add_triangle(builder *self, uint32_t carrier, const vec3s corners[3], vec4s colour) {
    piece *last =
        self->pieces->count ? (piece *)self->pieces->items + self->pieces->count - 1 : NULL;
    if (!last || last->node != carrier || last->count >= PIECE_VERTICES) {
        last = TR_LIST_ADD(self->pieces, piece);
        if (!last) {
            return;
        }
        *last = (piece){carrier, (GLint)self->vertices.count, 0, bounds_empty()};
    }
    relief_vertex *added = tr_list_grow(&self->vertices, 3, sizeof *added);
    for (int corner = 0; added && corner < 3; corner++) {
        added[corner].position = corners[corner];
        for (int channel = 0; channel < 4; channel++) {
            added[corner].colour[channel] = (uint8_t)(colour.raw[channel] * 255);
        }
        bounds_add(&last->box, corners[corner]);
        last->count++;
    }
}

static bool is_near_subject(const builder *self, mat4s pose, const vec3s corners[3]) {
    for (int corner = 0; corner < 3; corner++) {
        vec3s point = glms_mat4_mulv3(pose, corners[corner], 1);
        vec3s nearest =
            glms_vec3_maxv(self->subject.low, glms_vec3_minv(point, self->subject.high));
        if (glms_vec3_distance(nearest, point) > SCENERY_REACH) {
            return false;
        }
    }
    return true;
}

static void add_node(builder *self, uint32_t number, bool moves, mat4s pose) {
    const tr_document_node *node = &self->document->nodes[number - 1];
    mat4s identity = glms_mat4_identity();
    uint32_t triangles = self->document->meshes[node->play.mesh - 1].shape.triangle_count;
    for (uint32_t triangle = 0; triangle < triangles; triangle++) {
        const tr_material *material = material_of(self->document, node, triangle);
        vec4s colour = floor_colour(&node->play, material);
        bool wanted = !node->play.decoration || self->solids_unseen || colour.w > 0;
        if (!wanted || !is_visible(material)) {
            continue;
        }
        vec3s corners[3];
        placed_triangle(self->document, &node->play, moves ? identity : pose, triangle, corners);
        if (!node->play.decoration || is_near_subject(self, moves ? pose : identity, corners)) {
            add_triangle(self, moves ? number : 0, corners, colour);
        }
    }
}

/* Whether invisible triangles are most of what is solid. */
static bool are_solids_unseen(const tr_document *document) {
    int64_t balance = 0;
    for (uint32_t index = 0; index < document->node_count; index++) {
        const tr_document_node *node = &document->nodes[index];
        bool solid = node->play.type == TR_NODE_MESH && !node->play.decoration;
        uint32_t triangles = solid ? document->meshes[node->play.mesh - 1].shape.triangle_count : 0;
        for (uint32_t triangle = 0; triangle < triangles; triangle++) {
            balance += is_visible(material_of(document, node, triangle)) ? -1 : 1;
        }
    }
    return balance >= 0;
}

static void upload(relief *self, const tr_list *vertices) {
    glGenVertexArrays(1, &self->array);
    glGenBuffers(1, &self->buffer);
    glBindVertexArray(self->array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->count * sizeof(relief_vertex)),
                 vertices->items, GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(relief_vertex), NULL);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(relief_vertex),
                          (const void *)offsetof(relief_vertex, colour)); /* NOLINT: GL's way */
}

relief *relief_create(const tr_document *document, const moment *start, bounds subject,
                      tr_report *report) {
    relief *self = calloc(1, sizeof *self);
    bool *moves = calloc((size_t)document->node_count + 1, sizeof *moves);
    if (!self || !moves) {
        free(self);
        free(moves);
        return NULL;
    }
    builder work = {document, subject, are_solids_unseen(document), .pieces = &self->pieces};
    for (uint32_t number = 1; number <= document->node_count; number++) {
        const tr_node_description *node = &document->nodes[number - 1].play;
        moves[number] = moves[node->parent] || node->animation || node->seesaw.axis != TR_AXIS_NONE;
        if (node->type == TR_NODE_MESH) {
            add_node(&work, number, moves[number], to_mat4(moment_node(start, number).pose));
        }
    }
    upload(self, &work.vertices);
    tr_list_release(&work.vertices);
    self->moves = moves;
    self->program = program_create("", SHADERS("relief.vert"), SHADERS("relief.frag"), report);
    if (!self->program) {
        relief_destroy(self);
        return NULL;
    }
    self->placement = glGetUniformLocation(self->program, "placement");
    return self;
}

void relief_destroy(relief *self) {
    if (self) {
        glDeleteProgram(self->program);
        glDeleteVertexArrays(1, &self->array);
        glDeleteBuffers(1, &self->buffer);
        tr_list_release(&self->pieces);
        free(self->moves);
        free(self);
    }
}

bool relief_moves(const relief *self, uint32_t node) {
    return self->moves[node];
}

bool relief_draw(const relief *self, const moment *now, const relief_view *view) {
    /* Across and up the picture from -1 to 1, and the height in metres. */
    mat4s to_map =
        glms_mat4_mul(glms_scale_make(xyz(1 / view->reach, 1 / view->reach, 1)),
                      glms_look(view->centre, glms_vec3_negate(view->up), view->forward));
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
    glClearBufferfv(GL_DEPTH, 0, &(GLfloat){1});
    glUseProgram(self->program);
    glBindVertexArray(self->array);
    bool moving = false;
    for (size_t index = 0; index < self->pieces.count; index++) {
        const piece *part = (const piece *)self->pieces.items + index;
        mat4s placement =
            part->node ? glms_mat4_mul(to_map, to_mat4(moment_node(now, part->node).pose)) : to_map;
        vec3s middle = glms_mat4_mulv3(placement, bounds_centre(part->box), 1);
        if (fmaxf(fabsf(middle.x), fabsf(middle.y)) < 1 + bounds_radius(part->box) / view->reach) {
            glUniformMatrix4fv(self->placement, 1, GL_FALSE, placement.raw[0]);
            glDrawArrays(GL_TRIANGLES, part->first, part->count);
            moving |= part->node != 0;
        }
    }
    glDisable(GL_DEPTH_TEST);
    return moving;
}
