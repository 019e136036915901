/* Adding, deleting and duplicating. */
#include "editor/edits.h"

#include <string.h>

#include "format/write/naming.h"

#define PARTNER_DISTANCE 4 /* m */

const char *free_key(model *self, const char *map, const char *stem) {
    source *json = &self->json;
    const char *key = stem;
    for (int number = 2; source_member(json, source_member(json, ROOT, map), key); number++) {
        key = tr_print(&json->scratch, "%s-%d", stem, number);
    }
    return key;
}

static int append_node(model *self, const char *text, mat4s pose) {
    source *json = &self->json;
    int index =
        part_with_spot(self, source_append(json, source_ensure(json, ROOT, "nodes", "[]"), text));
    set_pose(self, index, pose);
    return index;
}

void furnish_volume(model *self, int index) {
    static const char *const keys[][3] = {{"wind", "velocity", "[0, 0, -8]"},
                                          {"gravity", "down", "[0, 1, 0]"},
                                          {"gravity", "lasting"},
                                          {"goal", "warp"},
                                          {"goal", "coins"},
                                          {"trigger", "on_touch"},
                                          {"teleport", "to"}};
    source *json = &self->json;
    const char *effect = part_word(self, index, "effect");
    part it = part_at(self, index);
    for (size_t row = 0; row < TR_COUNT_OF(keys); row++) {
        if (strcmp(effect, keys[row][0]) != 0) {
            source_remove(json, source_member(json, it.at, keys[row][1]));
        } else if (keys[row][2]) {
            source_ensure(json, it.at, keys[row][1], keys[row][2]);
        }
    }
    if (strcmp(effect, "trigger") == 0) {
        ensure_action(self, index);
    } else if (strcmp(effect, "teleport") == 0 && !source_given(json, it.at, "to")) {
        mat4s ahead = glms_translate(it.pose, xyz(0, 0, -PARTNER_DISTANCE));
        link_parts(self, index, append_node(self, "{\"type\": \"group\"}", ahead));
    }
}

int add_part(model *self, const char *json, mat4s pose) {
    int index = append_node(self, json, pose);
    if (part_is(self, index, "wormhole")) {
        mat4s ahead = glms_translate(pose, xyz(0, 0, -PARTNER_DISTANCE));
        link_parts(self, index, append_node(self, json, ahead));
    } else if (part_is(self, index, "switch")) {
        ensure_action(self, index);
    } else if (part_is(self, index, "volume")) {
        furnish_volume(self, index);
    }
    select_only(self, index);
    return index;
}

static bool is_taken(model *self, int index) {
    return is_selected(self, index) || is_carried(self, index);
}

void delete_selection(model *self) {
    for (int index = 0; index < part_count(self); index++) {
        if (part_is(self, index, "wormhole") &&
            is_taken(self, part_named(self, part_word(self, index, "to")))) {
            select_also(self, index);
        }
    }
    for (int index = part_count(self) - 1; index >= 0; index--) {
        bool last_spawn = index == 0 && part_is(self, 0, "spawn") && !part_is(self, 1, "spawn");
        if (is_selected(self, index) && !is_carried(self, index) && !last_spawn) {
            source_remove(&self->json, part_at(self, index).at);
        }
    }
    select_only(self, NO_PART);
}

/* The copies are the parts from `first` on. */
static void rename_copies(model *self, int first) {
    for (int index = first; index < part_count(self); index++) {
        const char *old = part_word(self, index, "name");
        const char *name = *old ? ensure_name(self, index) : "";
        for (int other = first; *old && other < part_count(self); other++) {
            if (strcmp(part_word(self, other, "to"), old) == 0) {
                source_set_word(&self->json, part_at(self, other).at, "to", name);
            }
        }
    }
}

/* Copies go to the end of the top list, where they disturb no other part's number. */
static int copy_nodes(model *self) {
    int count = part_count(self);
    for (int index = 0; index < count; index++) {
        part it = part_at(self, index);
        if (it.node && is_selected(self, index) && !is_carried(self, index)) {
            append_node(self, source_excerpt(&self->json, it.at), it.pose);
        }
    }
    rename_copies(self, count);
    return part_count(self) - count;
}

void duplicate_selection(model *self) {
    source *json = &self->json;
    int nodes = copy_nodes(self);
    int spawns = 0;
    int added = 0;
    while (part_is(self, spawns, "spawn")) {
        spawns++;
    }
    for (int index = 0; index < spawns; index++) {
        if (is_selected(self, index)) {
            source_append(json, source_member(json, ROOT, "spawns"),
                          source_excerpt(json, part_at(self, index).at));
            added++;
        }
    }
    select_only(self, NO_PART);
    for (int index = spawns; index < spawns + added; index++) {
        select_also(self, index);
    }
    for (int index = part_count(self) - nodes; index < part_count(self); index++) {
        select_also(self, part_at(self, index).depth == 0 ? index : NO_PART);
    }
}
