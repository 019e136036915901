#include "hashes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/report.h"
#include "replay/playback.h"
#include "stage/builtin/builtin.h"

static void add_line(tr_list *text, const char *name, const char *what, const char *hash) {
    char line[200];
    snprintf(line, sizeof line, "%-20s %-8s %s\n", name, what, hash);
    tr_write_bytes(text, line, strlen(line));
}

static void add_short_line(tr_list *text, const char *name, const char *what, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%08x%08x", (unsigned)(hash >> 32), (unsigned)hash);
    add_line(text, name, what, digits);
}

static void hash_vector(tr_hasher *hasher, tr_vector vector) {
    tr_hash_integer(hasher, vector.x.raw);
    tr_hash_integer(hasher, vector.y.raw);
    tr_hash_integer(hasher, vector.z.raw);
}

static void hash_events(tr_hasher *hasher, const tr_events *events) {
    for (const tr_event *event = events->events; event < events->events + events->count; event++) {
        tr_hash_integer(hasher, event->tick);
        tr_hash_integer(hasher, event->kind);
        tr_hash_integer(hasher, event->player);
        tr_hash_integer(hasher, event->node);
        tr_hash_integer(hasher, event->amount.raw);
        hash_vector(hasher, event->position);
        hash_vector(hasher, event->direction);
    }
}

/* Before each tick it saves the state as bytes, spoils it with a wrong tick as a rollback would,
 * and restores it into the other of two blocks. Returns the hash of the events. */
static uint64_t play_with_restoring(const tr_replay *replay, const tr_stage *stage,
                                    tr_report *report, const char *name) {
    const tr_input wrong[TR_MAX_PLAYERS] = {{-127, 90, TR_BUTTON_JOIN}, {127, 0, TR_BUTTON_DROP}};
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    tr_state *states[2] = {tr_replay_start(replay, stage, report),
                           tr_replay_start(replay, stage, report)};
    size_t size = tr_state_size(states[0]);
    void *saved = malloc(size);
    tr_events events;
    tr_hasher hasher;
    tr_hash_start(&hasher);
    for (uint32_t tick = 0; saved && tick < facts->ticks; tick++) {
        tr_state *old = states[tick % 2];
        tr_state *restored = states[(tick + 1) % 2];
        memcpy(saved, old, size);
        tr_step(stage, old, wrong, NULL);
        tr_state_copy(restored, saved);
        tr_step(stage, restored, tr_replay_inputs(replay, tick), &events);
        hash_events(&hasher, &events);
    }
    if (tr_state_hash(stage, states[facts->ticks % 2]) != facts->state_hash) {
        tr_report_add(report, TR_ERROR, "changed", name, NULL,
                      "saving and restoring at every tick changed the final hash");
    }
    free(saved);
    tr_state_destroy(states[0]);
    tr_state_destroy(states[1]);
    return tr_hash_finish_short(&hasher);
}

void hash_run(tr_list *text, const bundle_entry *entry, tr_report *report) {
    tr_stage *stage = tr_stage_create(&entry->description, report);
    tr_replay *replay = tr_replay_read(entry->replay, entry->replay_size, entry->name, report);
    tr_state *state = stage && replay ? tr_replay_start(replay, stage, report) : NULL;
    if (state && tr_replay_verify(replay, stage, state, report)) {
        char hash[TR_STAGE_HASH_TEXT_SIZE];
        add_line(text, entry->name, "stage",
                 tr_stage_hash_text(hash, tr_stage_get_facts(stage)->hash));
        add_short_line(text, entry->name, "state", tr_state_hash(stage, state));
        add_short_line(text, entry->name, "events",
                       play_with_restoring(replay, stage, report, entry->name));
    }
    tr_state_destroy(state);
    tr_replay_destroy(replay);
    tr_stage_destroy(stage);
}

static uint64_t hash_mesh(const tr_mesh_description *mesh) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        hash_vector(&hasher, mesh->vertices[mesh->corners[corner]]);
        tr_hash_integer(&hasher, mesh->uvs ? mesh->uvs[corner].u.raw : 0);
        tr_hash_integer(&hasher, mesh->uvs ? mesh->uvs[corner].v.raw : 0);
    }
    return tr_hash_finish_short(&hasher);
}

/* Uneven values, so that rounding has work to do. */
static tr_builtin unusual(tr_builtin_shape shape) {
    tr_builtin builtin = {.shape = shape};
    tr_fixed values[TR_PIECE_PARAMETER_COUNT];
    tr_builtin_resolve(&builtin, values);
    for (tr_builtin_parameter index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        tr_builtin changed = builtin;
        tr_fixed value = {values[index].raw / 8 * 7 + TR_FIXED_ONE / 37};
        changed.parameters[index] = (tr_optional){true, value};
        bool valid = tr_builtin_takes(shape, index);
        for (tr_builtin_parameter other = 0; other < TR_PIECE_PARAMETER_COUNT; other++) {
            valid = valid && !tr_builtin_check(&changed, other);
        }
        builtin = valid ? changed : builtin;
    }
    return builtin;
}

static void hash_builtin(tr_list *text, tr_builtin builtin, const char *what, tr_report *report) {
    const char *name = tr_builtin_names[builtin.shape];
    tr_arena arena = {0};
    tr_builtin_mesh mesh;
    if (tr_builtin_make(&builtin, &arena, &mesh)) {
        add_short_line(text, name, what, hash_mesh(&mesh.shape));
    } else {
        tr_report_add(report, TR_ERROR, "no_mesh", name, NULL, "cannot make the %s one", what);
    }
    tr_arena_release(&arena);
}

void hash_builtin_meshes(tr_list *text, tr_report *report) {
    for (tr_builtin_shape shape = 0; shape < TR_BUILTIN_COUNT; shape++) {
        hash_builtin(text, (tr_builtin){.shape = shape}, "default", report);
        hash_builtin(text, unusual(shape), "unusual", report);
    }
}
