#include "render/mesh.h"

#include <stdlib.h>

#include "render/weld.h"

/* The locations are those of surface.vert. */
static void attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer */
    const void *pointer = (const void *)offset;
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, pointer);
}

static void describe_layout(const mesh *self) {
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[0]);
    attribute(0, 3, GL_FLOAT, sizeof(vertex), offsetof(vertex, position));
    attribute(1, 3, GL_FLOAT, sizeof(vertex), offsetof(vertex, normal));
    attribute(2, 2, GL_FLOAT, sizeof(vertex), offsetof(vertex, uv));
    attribute(3, 3, GL_FLOAT, sizeof(vertex), offsetof(vertex, layout));
    attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(vertex), offsetof(vertex, colour));
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[2]);
    for (GLuint column = 0; column < 6; column++) {
        attribute(5 + column, 4, GL_FLOAT, sizeof(instance), column * sizeof(vec4s));
        glVertexAttribDivisor(5 + column, 1);
    }
}

bool mesh_upload(mesh *self, tr_list *vertices) {
    *self = (mesh){.box = bounds_empty(), .index_count = (GLsizei)vertices->count};
    vertex *items = vertices->items;
    uint32_t *indices = vertices->failed ? NULL : weld(items, vertices->count, sizeof *items);
    if (!indices) {
        tr_list_release(vertices);
        return false;
    }
    uint32_t kept = 0;
    for (size_t index = 0; index < vertices->count; index++) {
        if (indices[index] == index) {
            bounds_add(&self->box, items[index].position);
            items[kept] = items[index];
            indices[index] = kept++;
        } else {
            indices[index] = indices[indices[index]];
        }
    }
    glGenVertexArrays(1, &self->array);
    glBindVertexArray(self->array);
    glGenBuffers(3, self->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(kept * sizeof *items), items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(vertices->count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    describe_layout(self);
    free(indices);
    tr_list_release(vertices);
    return glGetError() != GL_OUT_OF_MEMORY;
}

void mesh_release(mesh *self) {
    glDeleteVertexArrays(1, &self->array);
    glDeleteBuffers(3, self->buffers);
    *self = (mesh){0};
}

void mesh_draw(const mesh *self, const instance *instances, size_t count) {
    mesh_draw_part(self, (mesh_part){0, mesh_triangles(self)}, instances, count);
}

void mesh_draw_part(const mesh *self, mesh_part part, const instance *instances, size_t count) {
    glBindVertexArray(self->array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[2]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *instances), instances,
                 GL_STREAM_DRAW);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer */
    const void *first = (const void *)(3 * sizeof(uint32_t) * part.first);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)part.count * 3, GL_UNSIGNED_INT, first,
                            (GLsizei)count);
}
