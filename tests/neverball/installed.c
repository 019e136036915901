#include "neverball/installed.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "fixed/vector.h"
#include "format/files/path.h"
#include "sim/state.h"

const char *installed(const char *name) {
    static char path[256];
    if (!tr_path_is_folder(DATA_FOLDER "map-easy")) {
        print_message("skipped: the package neverball-data is not installed\n");
        skip();
    }
    (void)snprintf(path, sizeof path, DATA_FOLDER "%s", name);
    return path;
}

const char *installed_level(uint32_t index) {
    glob_t found;
    assert_int_equal(glob(installed("map-[efhmt]*/*.sol"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, LEVEL_COUNT);
    const char *path = installed(found.gl_pathv[index] + strlen(DATA_FOLDER));
    globfree(&found);
    return path;
}

void load_level(const char *path) {
    load_path(path);
    if (!loaded.stage) {
        print_problems(report);
        fail_msg("%s did not load", path);
    }
}

uint32_t find_node(const char *name) {
    for (uint32_t index = 0; index < loaded.document->node_count; index++) {
        if (strcmp(loaded.document->nodes[index].name, name) == 0) {
            return index + 1;
        }
    }
    return 0;
}

const tr_node_description *node_named(const char *name) {
    if (!find_node(name)) {
        fail_msg("there is no node named %s", name);
    }
    return &loaded.document->nodes[find_node(name) - 1].play;
}

tr_node_state state_of(const tr_state *state, const char *name) {
    node_named(name);
    return tr_state_node(loaded.stage, state, find_node(name), TR_ZERO);
}

void wait_ticks(tr_state *state, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        tr_step(loaded.stage, state, &(tr_input){0}, NULL);
    }
}

void place_ball(tr_state *state, tr_vector position, tr_vector velocity) {
    state->balls[0].position = position;
    state->balls[0].velocity = tr_vector_over(velocity, TR_TICKS_PER_SECOND);
}

void assert_hash_starts(const char *digits) {
    char actual[17];
    for (size_t index = 0; index < 8; index++) {
        (void)snprintf(actual + 2 * index, 3, "%02x", facts()->hash[index]);
    }
    assert_string_equal(actual, digits);
}
