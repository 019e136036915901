/* The OBJ file. Triangles keep their order, on which the hash depends. `usemtl` names the stage's
 * own materials, so there is no MTL file. */
#include <math.h>

#include "format/files/path.h"
#include "format/reader.h"
#include "format/write/numeral.h"
#include "format/write/writer.h"

/* The `vt` or the `vn` lines so far: each is written once. */
typedef struct line_set {
    tr_names numbers;
    uint32_t count;
} line_set;

typedef struct model_file {
    tr_writer *writer;
    FILE *stream;
    size_t vertex_count;
    uint32_t material;
    line_set uvs, normals;
} model_file;

static float srgb_from_linear(float value) {
    double encoded = value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055;
    return (float)(round(encoded * 1e6) / 1e6);
}

static void write_vertices(model_file *file, const tr_document_mesh *mesh) {
    for (size_t index = 0; index < mesh->shape.vertex_count; index++) {
        tr_vector vertex = mesh->shape.vertices[index];
        (void)fprintf(file->stream, "v %s %s %s", tr_numeral_of_fixed(vertex.x).text,
                      tr_numeral_of_fixed(vertex.y).text, tr_numeral_of_fixed(vertex.z).text);
        for (size_t part = 0; mesh->colours && part < 3; part++) {
            float colour = srgb_from_linear(mesh->colours[3 * index + part]);
            (void)fprintf(file->stream, " %s", tr_numeral_of_float(colour).text);
        }
        (void)fputc('\n', file->stream);
    }
}

static uint32_t share_line(model_file *file, line_set *set, const char *line) {
    uint32_t number = tr_names_get(&set->numbers, line);
    if (!number) {
        number = ++set->count;
        tr_names_set(&set->numbers, file->writer->arena, line, number);
        (void)fputs(line, file->stream);
    }
    return number;
}

/* Writes the lines that the corners need, and keeps the two numbers of each. */
static void write_corners(model_file *file, const tr_document_mesh *mesh, uint32_t *numbers) {
    char line[4 * sizeof(tr_numeral)];
    size_t count = 3 * (size_t)mesh->shape.triangle_count;
    for (size_t index = 0; mesh->shape.uvs && index < count; index++) {
        tr_uv uv = mesh->shape.uvs[index];
        (void)snprintf(line, sizeof line, "vt %s %s\n", tr_numeral_of_fixed(uv.u).text,
                       tr_numeral_of_fixed(uv.v).text);
        numbers[2 * index] = share_line(file, &file->uvs, line);
    }
    for (size_t index = 0; mesh->normals && index < count; index++) {
        const float *normal = mesh->normals + 3 * index;
        (void)snprintf(line, sizeof line, "vn %s %s %s\n", tr_numeral_of_float(normal[0]).text,
                       tr_numeral_of_float(normal[1]).text, tr_numeral_of_float(normal[2]).text);
        numbers[2 * index + 1] = share_line(file, &file->normals, line);
    }
}

static void write_face(model_file *file, const uint32_t *corners, const uint32_t *numbers) {
    (void)fputc('f', file->stream);
    for (size_t corner = 0; corner < 3; corner++) {
        unsigned long uv = numbers[2 * corner];
        unsigned long normal = numbers[2 * corner + 1];
        (void)fprintf(file->stream, " %zu", file->vertex_count + corners[corner] + 1);
        if (uv) {
            (void)fprintf(file->stream, "/%lu", uv);
        }
        if (normal) {
            (void)fprintf(file->stream, "%s%lu", uv ? "/" : "//", normal);
        }
    }
    (void)fputc('\n', file->stream);
}

static void write_object(model_file *file, const tr_written_object *object) {
    tr_writer *writer = file->writer;
    const tr_document_mesh *mesh = &writer->document->meshes[object->node->play.mesh - 1];
    uint32_t *numbers =
        TR_ARENA_ARRAY(writer->arena, uint32_t, 6 * (size_t)mesh->shape.triangle_count);
    if (!numbers) {
        return;
    }
    (void)fprintf(file->stream, "o %s\n", object->name);
    write_vertices(file, mesh);
    write_corners(file, mesh, numbers);
    for (size_t index = 0; index < mesh->shape.triangle_count; index++) {
        uint32_t slot = mesh->triangle_slots ? mesh->triangle_slots[index] : 0;
        uint32_t material = tr_slot_material(writer, object->node, slot);
        if (material != file->material || (index == 0 && material)) {
            /* "(null)" is Blender's word for no material. */
            (void)fprintf(file->stream, "usemtl %s\n",
                          material ? writer->materials[material] : "(null)");
            file->material = material;
        }
        write_face(file, mesh->shape.corners + 3 * index, numbers + 6 * index);
    }
    file->vertex_count += mesh->shape.vertex_count;
}

void tr_write_model(tr_writer *writer) {
    if (writer->triangle_count > TR_MESH_TRIANGLE_LIMIT) {
        tr_report_add(writer->draft->report, TR_ERROR, "too_large", writer->document->play.file,
                      NULL, "its model would have %zu triangles, and the limit is %d",
                      writer->triangle_count, TR_MESH_TRIANGLE_LIMIT);
        writer->failed = true;
        return;
    }
    const char *path = tr_path_join(writer->arena, writer->folder, TR_WRITTEN_MODEL ".obj");
    model_file file = {.writer = writer, .stream = tr_draft_open(writer->draft, path)};
    const tr_written_object *objects = writer->objects.items;
    for (size_t index = 0; file.stream && index < writer->objects.count; index++) {
        write_object(&file, &objects[index]);
    }
    writer->failed |= !file.stream || !tr_draft_close(writer->draft, file.stream);
    tr_names_release(&file.uvs.numbers);
    tr_names_release(&file.normals.numbers);
}
