/* Takes a mesh from a model: its faces as triangles, with only the vertices and materials they use.
 */
#include <math.h>
#include <string.h>
#include <trundle/real.h>

#include "fixed/vector.h"
#include "format/obj/model.h"
#include "format/obj/triangulate.h"

typedef struct extraction {
    tr_model *model;
    tr_arena scratch;
    uint32_t reference; /* of the mesh being made */
    uint32_t *faces;
    size_t face_count, triangle_count;
    uint32_t vertex_count, slot_count, largest_face;
    bool has_uvs, has_normals, has_colours;
    tr_model_corner *sources; /* three a triangle */
    uint32_t *smoothing;      /* one a triangle */
} extraction;

/* The sum of the normals of the smooth faces round a vertex. */
typedef struct vertex_normal {
    tr_float3 sum;
    uint32_t smoothing;
    bool creased; /* by faces of different groups */
} vertex_normal;

static const tr_model_face *face_at(const extraction *job, size_t index) {
    return (const tr_model_face *)job->model->faces.items + job->faces[index];
}

static bool list_faces(extraction *job, uint32_t last_run) {
    const tr_model_run *runs = job->model->runs.items;
    tr_model_run whole = {0, (uint32_t)job->model->faces.count, 0};
    const tr_model_run *last = last_run ? &runs[last_run - 1] : &whole;
    for (const tr_model_run *run = last; run;
         run = run->previous ? &runs[run->previous - 1] : NULL) {
        job->face_count += run->end_face - run->first_face;
    }
    job->faces = TR_ARENA_ARRAY(&job->scratch, uint32_t, job->face_count);
    if (!job->faces) {
        return false;
    }
    size_t place = job->face_count;
    for (const tr_model_run *run = last; run;
         run = run->previous ? &runs[run->previous - 1] : NULL) {
        for (uint32_t face = run->end_face; face > run->first_face;) {
            job->faces[--place] = --face;
        }
    }
    return true;
}

static tr_model_mark *mark_at(const tr_list *marks, uint32_t index) {
    return (tr_model_mark *)marks->items + index;
}

static void number_once(const extraction *job, tr_model_mark *mark, uint32_t *count) {
    if (mark->mesh != job->reference) {
        *mark = (tr_model_mark){job->reference, (*count)++};
    }
}

/* Numbers vertices and slots in the order of first use, and counts what the mesh needs. */
static bool survey(extraction *job) {
    tr_model *model = job->model;
    if (!model->vertex_marks.items &&
        (!tr_list_grow(&model->material_marks, model->materials.count, sizeof(tr_model_mark)) ||
         !tr_list_grow(&model->vertex_marks, model->positions.count, sizeof(tr_model_mark)))) {
        return false;
    }
    for (size_t index = 0; index < job->face_count; index++) {
        const tr_model_face *face = face_at(job, index);
        const tr_model_corner *corner =
            (const tr_model_corner *)model->corners.items + face->first_corner;
        number_once(job, mark_at(&model->material_marks, face->material), &job->slot_count);
        for (const tr_model_corner *end = corner + face->corner_count; corner < end; corner++) {
            number_once(job, mark_at(&model->vertex_marks, corner->position - 1),
                        &job->vertex_count);
            job->has_uvs |= corner->uv != 0;
            job->has_normals |= corner->normal != 0 || face->smoothing != 0;
            job->has_colours |= corner->position <= model->colours.count;
        }
        job->triangle_count += face->corner_count - 2;
        if (face->corner_count > job->largest_face) {
            job->largest_face = face->corner_count;
        }
    }
    return true;
}

static bool cut_faces(extraction *job, tr_arena *arena, tr_document_mesh *mesh) {
    const tr_model *model = job->model;
    tr_arena *scratch = &job->scratch;
    tr_polygon_corner *polygon = TR_ARENA_ARRAY(scratch, tr_polygon_corner, job->largest_face);
    uint32_t *cut = TR_ARENA_ARRAY(scratch, uint32_t, 3 * (size_t)job->largest_face);
    job->sources = TR_ARENA_ARRAY(scratch, tr_model_corner, 3 * job->triangle_count);
    job->smoothing = TR_ARENA_ARRAY(scratch, uint32_t, job->triangle_count);
    tr_slot *slots = TR_ARENA_ARRAY(arena, tr_slot, job->slot_count);
    uint32_t *triangle_slots =
        job->slot_count > 1 ? TR_ARENA_ARRAY(arena, uint32_t, job->triangle_count) : NULL;
    if (scratch->failed || arena->failed) {
        return false;
    }
    size_t triangle = 0;
    for (size_t index = 0; index < job->face_count; index++) {
        const tr_model_face *face = face_at(job, index);
        const tr_model_corner *corners =
            (const tr_model_corner *)model->corners.items + face->first_corner;
        for (uint32_t corner = 0; corner < face->corner_count; corner++) {
            polygon[corner].position =
                ((const tr_vector *)model->positions.items)[corners[corner].position - 1];
        }
        tr_triangulate(polygon, face->corner_count, cut);
        uint32_t slot = mark_at(&model->material_marks, face->material)->index;
        slots[slot] = ((const tr_model_material *)model->materials.items)[face->material].slot;
        for (size_t piece = 0; piece + 2 < face->corner_count; piece++, triangle++) {
            for (size_t corner = 0; corner < 3; corner++) {
                job->sources[3 * triangle + corner] = corners[cut[3 * piece + corner]];
            }
            job->smoothing[triangle] = face->smoothing;
            if (triangle_slots) {
                triangle_slots[triangle] = slot;
            }
        }
    }
    mesh->slots = slots;
    mesh->slot_count = job->slot_count;
    mesh->triangle_slots = triangle_slots;
    return true;
}

static bool copy_vertices(const extraction *job, tr_arena *arena, tr_document_mesh *mesh) {
    const tr_model *model = job->model;
    size_t corner_count = 3 * job->triangle_count;
    tr_vector *vertices = TR_ARENA_ARRAY(arena, tr_vector, job->vertex_count);
    uint32_t *corners = TR_ARENA_ARRAY(arena, uint32_t, corner_count);
    tr_uv *uvs = job->has_uvs ? TR_ARENA_ARRAY(arena, tr_uv, corner_count) : NULL;
    float *colours =
        job->has_colours ? TR_ARENA_ARRAY(arena, float, 3 * (size_t)job->vertex_count) : NULL;
    if (arena->failed) {
        return false;
    }
    for (size_t index = 0; index < corner_count; index++) {
        tr_model_corner source = job->sources[index];
        uint32_t vertex = mark_at(&model->vertex_marks, source.position - 1)->index;
        corners[index] = vertex;
        vertices[vertex] = ((const tr_vector *)model->positions.items)[source.position - 1];
        if (uvs && source.uv) {
            uvs[index] = ((const tr_uv *)model->uvs.items)[source.uv - 1];
        }
        if (colours) {
            tr_float3 colour = source.position <= model->colours.count
                                   ? ((const tr_float3 *)model->colours.items)[source.position - 1]
                                   : (tr_float3){{1, 1, 1}};
            memcpy(colours + 3 * (size_t)vertex, colour.values, sizeof colour.values);
        }
    }
    mesh->shape = (tr_mesh_description){vertices, job->vertex_count, corners,
                                        (uint32_t)job->triangle_count, uvs};
    mesh->colours = colours;
    return true;
}

/* As long as twice the triangle's area. */
static tr_float3 face_normal(const tr_mesh_description *shape, size_t triangle) {
    const uint32_t *corners = shape->corners + 3 * triangle;
    double edges[2][3];
    for (int edge = 0; edge < 2; edge++) {
        tr_vector along =
            tr_vector_subtract(shape->vertices[corners[edge + 1]], shape->vertices[corners[0]]);
        for (int axis = 0; axis < 3; axis++) {
            edges[edge][axis] = tr_fixed_to_double(tr_component(along, axis));
        }
    }
    tr_float3 normal;
    for (int axis = 0; axis < 3; axis++) {
        normal.values[axis] = (float)(edges[0][(axis + 1) % 3] * edges[1][(axis + 2) % 3] -
                                      edges[0][(axis + 2) % 3] * edges[1][(axis + 1) % 3]);
    }
    return normal;
}

static bool store_unit(tr_float3 vector, float *unit) {
    const float *parts = vector.values;
    double length = sqrt((double)parts[0] * parts[0] + (double)parts[1] * parts[1] +
                         (double)parts[2] * parts[2]);
    for (int axis = 0; axis < 3; axis++) {
        unit[axis] = length > 0 ? (float)(parts[axis] / length) : (float)(axis == 1);
    }
    return length > 0;
}

static void sum_smooth_faces(const extraction *job, const tr_mesh_description *shape,
                             vertex_normal *sums) {
    for (size_t index = 0; index < 3 * job->triangle_count; index++) {
        uint32_t smoothing = job->smoothing[index / 3];
        if (smoothing && !job->sources[index].normal) {
            vertex_normal *vertex = &sums[shape->corners[index]];
            tr_float3 normal = face_normal(shape, index / 3);
            for (int axis = 0; axis < 3; axis++) {
                vertex->sum.values[axis] += normal.values[axis];
            }
            vertex->creased |= vertex->smoothing && vertex->smoothing != smoothing;
            vertex->smoothing = smoothing;
        }
    }
}

/* A corner takes the file's normal, or else its smoothing group's, or else its triangle's. */
static bool make_normals(extraction *job, tr_arena *arena, tr_document_mesh *mesh) {
    float *normals = TR_ARENA_ARRAY(arena, float, 9 * job->triangle_count);
    vertex_normal *sums = TR_ARENA_ARRAY(&job->scratch, vertex_normal, job->vertex_count);
    if (!normals || !sums) {
        return false;
    }
    sum_smooth_faces(job, &mesh->shape, sums);
    const tr_float3 *written = job->model->normals.items;
    for (size_t index = 0; index < 3 * job->triangle_count; index++) {
        uint32_t source = job->sources[index].normal;
        const vertex_normal *vertex = &sums[mesh->shape.corners[index]];
        bool smooth = job->smoothing[index / 3] && !vertex->creased;
        if (!(source && store_unit(written[source - 1], normals + 3 * index)) &&
            !(smooth && store_unit(vertex->sum, normals + 3 * index))) {
            store_unit(face_normal(&mesh->shape, index / 3), normals + 3 * index);
        }
    }
    mesh->normals = normals;
    return true;
}

static uint32_t extract(extraction *job, tr_reader *reader, tr_place place, const char *name) {
    if (job->face_count == 0) {
        tr_reader_add(reader, TR_ERROR, "empty_mesh", place, "\"%s\" has no faces in %s", name,
                      job->model->file);
        return 0;
    }
    if (!tr_reader_count_triangles(reader, place, job->triangle_count)) {
        return 0;
    }
    tr_document_mesh made = {.name = name};
    bool done = cut_faces(job, reader->arena, &made) && copy_vertices(job, reader->arena, &made) &&
                (!job->has_normals || make_normals(job, reader->arena, &made));
    tr_document_mesh *mesh = done ? tr_document_add_mesh(reader->document) : NULL;
    if (!mesh) {
        reader->arena->failed = true;
        return 0;
    }
    *mesh = made;
    return job->reference;
}

uint32_t tr_model_add_mesh(tr_model *model, tr_reader *reader, tr_place place, const char *name,
                           uint32_t last_run) {
    if (model->broken || reader->arena->failed || !tr_reader_count_triangles(reader, place, 0)) {
        return 0;
    }
    extraction job = {.model = model, .reference = reader->document->mesh_count + 1};
    uint32_t reference = 0;
    if (list_faces(&job, last_run) && survey(&job)) {
        reference = extract(&job, reader, place, name);
    } else {
        reader->arena->failed = true;
    }
    tr_arena_release(&job.scratch);
    return reference;
}
