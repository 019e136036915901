#include "format/import/neverball/records.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <trundle/real.h>

#include "fixed/rotation.h"
#include "stage/limits.h"

enum {
    ANY_COUNT = INT32_MAX, /* the file's size is the only limit */
    PART_LIMIT = 10000
};

void tr_sol_fail(tr_sol_parser *parser, const char *id, const char *format, ...) {
    if (parser->failed) {
        return;
    }
    parser->failed = true;
    char where[64];
    if (parser->section == TR_SOL_SECTION_COUNT) {
        (void)snprintf(where, sizeof where, "byte %zu", parser->field);
    } else {
        (void)snprintf(where, sizeof where, "byte %zu (%s %lu)", parser->field,
                       tr_sol_record_name(parser->section), (unsigned long)parser->record);
    }
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(parser->report, TR_ERROR, id, parser->path, where, format, arguments);
    va_end(arguments);
}

static const uint8_t *take(tr_sol_parser *parser, size_t size) {
    parser->field = parser->size - parser->bytes.left;
    const uint8_t *bytes = parser->failed ? NULL : tr_read_bytes(&parser->bytes, size);
    if (!bytes) {
        tr_sol_fail(parser, "truncated", "the file is cut off: it ends after %zu bytes",
                    parser->size);
    }
    return bytes;
}

int32_t tr_sol_integer(tr_sol_parser *parser) {
    const uint8_t *bytes = take(parser, 4);
    return bytes ? (int32_t)tr_read_signed(&(tr_byte_reader){.next = bytes, .left = 4}, 4) : 0;
}

static void skip(tr_sol_parser *parser, size_t fields) {
    take(parser, 4 * fields);
}

static float any_float(tr_sol_parser *parser) {
    int32_t bits = tr_sol_integer(parser);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* For what is only drawn, where exporters leave nonsense on triangles without area. */
static float lenient(tr_sol_parser *parser) {
    float value = any_float(parser);
    return fabsf(value) <= TR_MAX_MESH_COORDINATE ? value : 0;
}

static tr_fixed number(tr_sol_parser *parser, const char *what, double low, double high) {
    double value = any_float(parser);
    if (value >= low && value <= high) {
        return tr_fixed_from_double(value);
    }
    tr_sol_fail(parser, "out_of_range", "its %s is %g, and must be from %g to %.0f", what, value,
                low, high);
    return TR_ZERO;
}

static tr_vector point(tr_sol_parser *parser) {
    tr_vector read;
    read.x = number(parser, "X", -TR_MAX_COORDINATE, TR_MAX_COORDINATE);
    read.y = number(parser, "Y", -TR_MAX_COORDINATE, TR_MAX_COORDINATE);
    read.z = number(parser, "Z", -TR_MAX_COORDINATE, TR_MAX_COORDINATE);
    return read;
}

static uint32_t milliseconds(tr_sol_parser *parser, const char *what) {
    tr_fixed exact = tr_times(number(parser, what, 0, TR_MAX_SECONDS), 1000);
    return (uint32_t)tr_floor(tr_add(exact, TR_RATIO(1, 2)));
}

static uint32_t check_reference(tr_sol_parser *parser, int32_t value, tr_sol_section section) {
    uint32_t count = parser->level->counts[section];
    if ((uint32_t)value >= count) {
        tr_sol_fail(parser, "broken_reference", "it refers to %s %ld, but the file has %lu",
                    tr_sol_record_name(section), (long)value, (unsigned long)count);
    }
    return (uint32_t)value;
}

static uint32_t reference(tr_sol_parser *parser, tr_sol_section section) {
    return check_reference(parser, tr_sol_integer(parser), section);
}

static uint32_t optional_reference(tr_sol_parser *parser, tr_sol_section section) {
    int32_t value = tr_sol_integer(parser);
    return value < 0 ? TR_SOL_NONE : check_reference(parser, value, section);
}

static tr_sol_run run(tr_sol_parser *parser, tr_sol_section section) {
    int64_t start = tr_sol_integer(parser);
    int64_t count = tr_sol_integer(parser);
    uint32_t most = parser->level->counts[section];
    if (count != 0 && (start < 0 || count < 0 || start + count > most)) {
        parser->field -= 4;
        tr_sol_fail(parser, "broken_reference",
                    "it refers to a run of %ld from %s %ld, but the file has %lu", (long)count,
                    tr_sol_record_name(section), (long)start, (unsigned long)most);
    }
    return (tr_sol_run){count ? (uint32_t)start : 0, (uint32_t)count};
}

static tr_sol_mount mount(tr_sol_parser *parser, bool present) {
    uint32_t position = present ? optional_reference(parser, TR_SOL_STOPS) : TR_SOL_NONE;
    uint32_t orientation = present ? optional_reference(parser, TR_SOL_STOPS) : TR_SOL_NONE;
    return (tr_sol_mount){position, orientation == TR_SOL_NONE ? position : orientation};
}

static tr_sol_mount later_mount(tr_sol_parser *parser) {
    return mount(parser, parser->level->version >= 9);
}

static void read_text(tr_sol_parser *parser, void *record) {
    const uint8_t *byte = take(parser, 1);
    *(uint8_t *)record = byte ? *byte : 0;
}

static void read_entry(tr_sol_parser *parser, void *record) {
    tr_sol_entry *entry = record;
    entry->key = reference(parser, TR_SOL_TEXT);
    entry->value = reference(parser, TR_SOL_TEXT);
}

static void read_colour(tr_sol_parser *parser, float colour[4]) {
    for (int part = 0; part < 4; part++) {
        colour[part] = fminf(fmaxf(lenient(parser), 0), 1);
    }
}

static void read_material(tr_sol_parser *parser, void *record) {
    tr_sol_material *material = record;
    read_colour(parser, material->diffuse);
    skip(parser, 4);
    read_colour(parser, material->specular);
    read_colour(parser, material->emissive);
    material->shininess = fmaxf(lenient(parser), 0);
    material->flags = (uint32_t)tr_sol_integer(parser);
    const uint8_t *name = take(parser, TR_SOL_NAME_SIZE);
    if (name) {
        memcpy(material->name, name, TR_SOL_NAME_SIZE - 1);
    }
    skip(parser, material->flags & TR_SOL_ALPHA_TEST ? 2 : 0);
}

static void read_vertex(tr_sol_parser *parser, void *record) {
    *(tr_vector *)record = point(parser);
}

static void read_edge(tr_sol_parser *parser, void *record) {
    (void)record;
    reference(parser, TR_SOL_VERTICES);
    reference(parser, TR_SOL_VERTICES);
}

/* Many planes only shade a corner. Those of solid lumps are checked when their hulls are made. */
static void read_plane(tr_sol_parser *parser, void *record) {
    tr_sol_plane *plane = record;
    plane->normal.x = tr_fixed_from_double(any_float(parser));
    plane->normal.y = tr_fixed_from_double(any_float(parser));
    plane->normal.z = tr_fixed_from_double(any_float(parser));
    plane->distance = tr_fixed_from_double(any_float(parser));
}

static void read_uv(tr_sol_parser *parser, void *record) {
    tr_uv *uv = record;
    uv->u = tr_fixed_from_double(lenient(parser));
    uv->v = tr_fixed_from_double(lenient(parser));
}

static void read_corner(tr_sol_parser *parser, void *record) {
    tr_sol_corner *corner = record;
    corner->uv = reference(parser, TR_SOL_UVS);
    corner->plane = reference(parser, TR_SOL_PLANES);
    corner->vertex = reference(parser, TR_SOL_VERTICES);
}

static void read_triangle(tr_sol_parser *parser, void *record) {
    tr_sol_triangle *triangle = record;
    triangle->material = reference(parser, TR_SOL_MATERIALS);
    for (int corner = 0; corner < 3; corner++) {
        triangle->corners[corner] = reference(parser, TR_SOL_CORNERS);
    }
}

static void read_lump(tr_sol_parser *parser, void *record) {
    tr_sol_lump *lump = record;
    lump->solid = !(tr_sol_integer(parser) & 1);
    lump->vertices = run(parser, TR_SOL_REFERENCES);
    lump->edges = run(parser, TR_SOL_REFERENCES);
    lump->triangles = run(parser, TR_SOL_REFERENCES);
    lump->planes = run(parser, TR_SOL_REFERENCES);
}

static void read_branch(tr_sol_parser *parser, void *record) {
    (void)record;
    optional_reference(parser, TR_SOL_PLANES);
    optional_reference(parser, TR_SOL_BRANCHES);
    optional_reference(parser, TR_SOL_BRANCHES);
    run(parser, TR_SOL_LUMPS);
}

static void read_stop(tr_sol_parser *parser, void *record) {
    tr_sol_stop *stop = record;
    stop->position = point(parser);
    uint32_t duration = milliseconds(parser, "duration");
    stop->milliseconds = duration ? duration : 1;
    uint32_t next = optional_reference(parser, TR_SOL_STOPS);
    stop->next = next == TR_SOL_NONE ? parser->record : next;
    stop->running = tr_sol_integer(parser) != 0;
    stop->eased = tr_sol_integer(parser) != 0;
    int32_t flags = tr_sol_integer(parser);
    stop->orientation = TR_IDENTITY_QUATERNION;
    if (flags & 1) {
        stop->orientation.w = number(parser, "orientation's W", -2, 2);
        stop->orientation.x = number(parser, "orientation's X", -2, 2);
        stop->orientation.y = number(parser, "orientation's Y", -2, 2);
        stop->orientation.z = number(parser, "orientation's Z", -2, 2);
    }
    if (tr_quaternion_is_zero(stop->orientation)) {
        tr_sol_fail(parser, "out_of_range", "its orientation is all zeros");
    }
    stop->mount = mount(parser, parser->level->version >= 9 && (flags & 2));
}

static void read_body(tr_sol_parser *parser, void *record) {
    tr_sol_body *body = record;
    body->mount = mount(parser, true);
    optional_reference(parser, TR_SOL_BRANCHES);
    body->lumps = run(parser, TR_SOL_LUMPS);
    body->triangles = run(parser, TR_SOL_REFERENCES);
}

static void read_item(tr_sol_parser *parser, void *record) {
    tr_sol_item *item = record;
    item->centre = point(parser);
    item->kind = (uint32_t)tr_sol_integer(parser);
    int32_t value = tr_sol_integer(parser);
    item->value = (uint32_t)value;
    if (item->kind == TR_SOL_COIN && item->value > TR_MAX_COIN_VALUE) {
        tr_sol_fail(parser, "out_of_range", "its value is %ld, and must be from 0 to %d",
                    (long)value, TR_MAX_COIN_VALUE);
    }
    item->mount = later_mount(parser);
}

static void read_zone(tr_sol_parser *parser, void *record) {
    tr_sol_zone *zone = record;
    zone->base = point(parser);
    if (parser->section == TR_SOL_TELEPORTERS) {
        zone->destination = point(parser);
    }
    zone->radius = number(parser, "radius", 0, 1000);
    if (parser->section == TR_SOL_SWITCHES) {
        zone->target = optional_reference(parser, TR_SOL_STOPS);
        zone->milliseconds = milliseconds(parser, "timer");
        skip(parser, 1);
        zone->on = tr_sol_integer(parser) != 0;
        skip(parser, 1);
        zone->invisible = tr_sol_integer(parser) != 0;
    }
    zone->mount = later_mount(parser);
}

static void read_billboard(tr_sol_parser *parser, void *record) {
    tr_sol_billboard *billboard = record;
    int32_t flags = tr_sol_integer(parser);
    billboard->standing = flags & 1;
    billboard->flat = flags & 2;
    billboard->material = reference(parser, TR_SOL_MATERIALS);
    skip(parser, 2);
    billboard->width = tr_fixed_from_double(lenient(parser));
    skip(parser, 2);
    billboard->height = tr_fixed_from_double(lenient(parser));
    skip(parser, 11);
    billboard->position = point(parser);
    billboard->mount = later_mount(parser);
}

static void read_ball(tr_sol_parser *parser, void *record) {
    tr_sol_ball *ball = record;
    ball->centre = point(parser);
    ball->radius = number(parser, "radius", 0.01, 100);
}

static void read_viewpoint(tr_sol_parser *parser, void *record) {
    (void)record;
    skip(parser, 6);
}

static void read_reference(tr_sol_parser *parser, void *record) {
    *(uint32_t *)record = (uint32_t)tr_sol_integer(parser);
}

const tr_sol_layout *tr_sol_layout_of(tr_sol_section section) {
    static const tr_sol_layout layouts[TR_SOL_SECTION_COUNT] = {
        {"text byte", 1, 1, 1 << 20, read_text},
        {"dictionary entry", 8, sizeof(tr_sol_entry), PART_LIMIT, read_entry},
        {"material", 136, sizeof(tr_sol_material), TR_SOL_MATERIAL_LIMIT, read_material},
        {"vertex", 12, sizeof(tr_vector), ANY_COUNT, read_vertex},
        {"edge", 8, 0, ANY_COUNT, read_edge},
        {"plane", 16, sizeof(tr_sol_plane), ANY_COUNT, read_plane},
        {"texture coordinate", 8, sizeof(tr_uv), ANY_COUNT, read_uv},
        {"corner", 12, sizeof(tr_sol_corner), ANY_COUNT, read_corner},
        {"triangle", 16, sizeof(tr_sol_triangle), ANY_COUNT, read_triangle},
        {"lump", 36, sizeof(tr_sol_lump), ANY_COUNT, read_lump},
        {"tree node", 20, 0, ANY_COUNT, read_branch},
        {"path node", 32, sizeof(tr_sol_stop), 10 * PART_LIMIT, read_stop},
        {"body", 28, sizeof(tr_sol_body), PART_LIMIT, read_body},
        {"item", 20, sizeof(tr_sol_item), PART_LIMIT, read_item},
        {"goal", 16, sizeof(tr_sol_zone), PART_LIMIT / 10, read_zone},
        {"teleporter", 28, sizeof(tr_sol_zone), PART_LIMIT / 10, read_zone},
        {"switch", 40, sizeof(tr_sol_zone), PART_LIMIT / 2, read_zone},
        {"billboard", 88, sizeof(tr_sol_billboard), PART_LIMIT, read_billboard},
        {"ball", 16, sizeof(tr_sol_ball), PART_LIMIT, read_ball},
        {"viewpoint", 24, 0, PART_LIMIT, read_viewpoint},
        {"reference", 4, sizeof(uint32_t), ANY_COUNT, read_reference}};
    return &layouts[section];
}

const char *tr_sol_record_name(tr_sol_section section) {
    return tr_sol_layout_of(section)->name;
}
