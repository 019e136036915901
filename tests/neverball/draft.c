#include "neverball/draft.h"

#include <string.h>

#include "base/bytes.h"
#include "format/folder.h"

static int draft_version;
static tr_list sections[TR_SOL_SECTION_COUNT];
static int counts[TR_SOL_SECTION_COUNT];

void draft_add(tr_sol_section section, const char *fields, ...) {
    va_list values;
    va_start(values, fields);
    for (; *fields; fields++) {
        uint32_t bits;
        if (*fields == 'f') {
            float value = (float)va_arg(values, double);
            memcpy(&bits, &value, sizeof bits);
        } else {
            bits = (uint32_t)va_arg(values, int);
        }
        tr_write_unsigned(&sections[section], bits, 4);
    }
    va_end(values);
    counts[section]++;
}

void draft_mount(tr_sol_section section, int position, int orientation) {
    if (draft_version >= 9) {
        draft_add(section, "ii", position, orientation);
        counts[section]--;
    }
}

static int add_text(const char *text) {
    int offset = counts[TR_SOL_TEXT];
    tr_write_bytes(&sections[TR_SOL_TEXT], text, strlen(text) + 1);
    counts[TR_SOL_TEXT] += (int)strlen(text) + 1;
    return offset;
}

void draft_entry(const char *key, const char *value) {
    int first = add_text(key);
    draft_add(TR_SOL_ENTRIES, "ii", first, add_text(value));
}

void draft_material(const char *name, int flags) {
    tr_list *bytes = &sections[TR_SOL_MATERIALS];
    draft_add(TR_SOL_MATERIALS, "ffffiiiiiiiiiiiifi", 0.8, 0.8, 0.8, 1.0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
              0, 0, 0, 10.0, flags);
    size_t rest = TR_SOL_NAME_SIZE - strlen(name) + (flags & TR_SOL_ALPHA_TEST ? 8 : 0);
    tr_write_bytes(bytes, name, strlen(name));
    tr_list_grow(bytes, rest, 1);
}

int draft_box(double half_width, double bottom, double top) {
    int plane = counts[TR_SOL_PLANES];
    int vertex = counts[TR_SOL_VERTICES];
    int corner = counts[TR_SOL_CORNERS];
    int listed = counts[TR_SOL_REFERENCES];
    draft_add(TR_SOL_PLANES, "ffff", 0.0, 1.0, 0.0, top);
    draft_add(TR_SOL_PLANES, "ffff", 0.0, -1.0, 0.0, -bottom);
    for (int side = -1; side <= 1; side += 2) {
        draft_add(TR_SOL_PLANES, "ffff", (double)side, 0.0, 0.0, half_width);
        draft_add(TR_SOL_PLANES, "ffff", 0.0, 0.0, (double)side, half_width);
    }
    draft_add(TR_SOL_VERTICES, "fff", 0.0, bottom, 0.0);
    draft_add(TR_SOL_VERTICES, "fff", half_width, top, 0.0);
    draft_add(TR_SOL_VERTICES, "fff", 0.0, top, -half_width);
    for (int index = 0; index < 3; index++) {
        draft_add(TR_SOL_CORNERS, "iii", 0, plane, vertex + index);
    }
    for (int index = 0; index < 6; index++) {
        draft_add(TR_SOL_REFERENCES, "i", plane + index);
    }
    draft_add(TR_SOL_REFERENCES, "i", counts[TR_SOL_TRIANGLES]);
    draft_add(TR_SOL_TRIANGLES, "iiii", counts[TR_SOL_MATERIALS] - 1, corner, corner + 1,
              corner + 2);
    draft_add(TR_SOL_LUMPS, "iiiiiiiii", 0x10, 0, 0, 0, 0, listed + 6, 1, listed, 6);
    return counts[TR_SOL_LUMPS] - 1;
}

void draft_body(int position, int orientation, int lump) {
    draft_add(TR_SOL_BODIES, "iiiiiii", position, orientation, -1, lump, 1, 0, 0);
}

void draft_stop(double x, double y, double z, double seconds, int next, bool running) {
    draft_add(TR_SOL_STOPS, "ffffiiii", x, y, z, seconds, next, running, 0, 0);
}

void draft_switch(double x, int target, double seconds, bool on) {
    draft_add(TR_SOL_SWITCHES, "ffffiffiii", x, 0.0, 0.0, 0.5, target, seconds, seconds, on, on, 0);
    draft_mount(TR_SOL_SWITCHES, -1, -1);
}

void draft_start(int version) {
    draft_version = version;
    draft_material("default", TR_SOL_LIT);
    draft_add(TR_SOL_UVS, "ff", 0.25, 0.75);
    draft_add(TR_SOL_BALLS, "ffff", 0.0, 0.25, 0.0, 0.25);
    draft_body(-1, -1, draft_box(10, -1, 0));
}

void draft_everything(int version) {
    draft_start(version);
    draft_entry("time", "1250");
    draft_entry("goal", "5");
    draft_entry("message", "Caf\xe9\\Two");
    draft_material("default", TR_SOL_ALPHA_TEST);
    draft_add(TR_SOL_EDGES, "ii", 0, 1);
    draft_add(TR_SOL_BRANCHES, "iiiii", -1, -1, -1, 0, 1);
    draft_stop(5, 1, 0, 1.5, 1, false);
    draft_stop(5, 2, 0, 0.002, 2, true);
    draft_add(TR_SOL_STOPS, "ffffiiiiffff", 5.0, 2.0, 3.1, 0.7, 1, 1, 1, 1, 0.6, 0.0, 0.8, 0.0);
    draft_body(0, -1, draft_box(0.7, -0.3, 0.1));
    for (int kind = TR_SOL_NO_ITEM; kind <= TR_SOL_COIN; kind++) {
        draft_add(TR_SOL_ITEMS, "fffii", 0.0, 0.25, -2.0, kind, 5);
        draft_mount(TR_SOL_ITEMS, -1, -1);
    }
    draft_add(TR_SOL_GOALS, "ffff", 0.0, 0.0, -4.0, 0.75);
    draft_mount(TR_SOL_GOALS, -1, -1);
    draft_add(TR_SOL_TELEPORTERS, "fffffff", -3.0, 0.0, 0.0, -6.0, 0.0, 1.0, 0.5);
    draft_mount(TR_SOL_TELEPORTERS, -1, -1);
    draft_switch(2, 0, 1.5, false);
    draft_add(TR_SOL_BILLBOARDS, "iiiifiifiiiiiiiiiiifff", 0, 1, 0, 0, 0.5, 0, 0, 0.5, 0, 0, 0, 0,
              0, 0, 0, 0, 0, 0, 0, 1.0, 2.0, 3.0);
    draft_mount(TR_SOL_BILLBOARDS, -1, -1);
    draft_add(TR_SOL_VIEWPOINTS, "ffffff", 0.0, 5.0, 5.0, 0.0, 0.0, 0.0);
}

tr_list draft_finish(void) {
    tr_list file = {0};
    tr_write_bytes(&file, TR_SOL_MAGIC, 4);
    tr_write_unsigned(&file, (uint64_t)draft_version, 4);
    for (int section = 0; section < TR_SOL_SECTION_COUNT; section++) {
        tr_write_unsigned(&file, (uint64_t)counts[section], 4);
    }
    for (int section = 0; section < TR_SOL_SECTION_COUNT; section++) {
        if (counts[section] > 0) {
            tr_write_bytes(&file, sections[section].items, sections[section].count);
        }
        tr_list_release(&sections[section]);
        counts[section] = 0;
    }
    return file;
}

void draft_load(const char *name) {
    tr_list file = draft_finish();
    write_bytes(name, file.items, file.count);
    tr_list_release(&file);
    load_path(in_folder(name));
}
