#include "fuzzing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "format/course/course.h"

enum {
    TICKS = 40
};

_Noreturn void fail_expectation(const char *text, const char *file, int line) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
    abort();
}

const char *put_file(const char *name, const void *bytes, size_t size) {
    remove(name); /* some file systems flush a file that is truncated and written again */
    FILE *file = fopen(name, "wb");
    EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return name;
}

tr_byte_reader take_until(tr_byte_reader *input, uint8_t separator) {
    const uint8_t *end = memchr(input->next, separator, input->left);
    tr_byte_reader part = {input->next, end ? (size_t)(end - input->next) : input->left, false};
    tr_read_bytes(input, part.left + (end != NULL));
    return part;
}

static bool is_utf8(const char *text) {
    return utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

void end_report(tr_report *report, bool failed) {
    EXPECT(!failed || tr_report_count(report) > 0);
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        EXPECT(*problem->id && *problem->message);
        EXPECT(is_utf8(problem->file) && is_utf8(problem->where) && is_utf8(problem->message));
    }
    tr_report_destroy(report);
}

static uint64_t play(const tr_stage *stage, tr_state *state, uint64_t seed) {
    tr_events events;
    for (int tick = 0; tick < TICKS; tick++) {
        tr_input inputs[TR_MAX_PLAYERS];
        for (int player = 0; player < TR_MAX_PLAYERS; player++) {
            seed = seed * 6364136223846793005U + 1442695040888963407U;
            inputs[player] = (tr_input){(int8_t)(seed >> 56), -127, TR_BUTTON_RESPAWN};
        }
        tr_step(stage, state, inputs, &events);
        EXPECT(events.count <= TR_MAX_EVENTS);
    }
    tr_state_player(stage, state, 0);
    for (uint32_t node = 0; node < 32; node++) {
        tr_state_node(stage, state, node, (tr_fixed){TR_FIXED_ONE / 2});
    }
    return tr_state_hash(stage, state);
}

void simulate(const tr_stage *stage, uint64_t seed) {
    tr_options options = {.players = 1 + seed % 3, .mode = (uint8_t)(seed / 3 % TR_MODE_COUNT)};
    tr_state *state = tr_state_create(stage, &options);
    EXPECT(state);
    uint64_t hash = play(stage, state, seed);
    tr_state_restart(stage, state);
    EXPECT(play(stage, state, seed) == hash);
    tr_state_destroy(state);
}

void load_and_simulate(const char *path, uint64_t seed) {
    tr_report *report = tr_report_create();
    tr_loaded loaded = tr_load(path, report);
    EXPECT(!loaded.stage == (tr_report_error_count(report) > 0));
    end_report(report, !loaded.stage);
    if (loaded.stage) {
        simulate(loaded.stage, seed);
    }
    tr_loaded_release(&loaded);
}

void read_and_draw_course(const char *path, uint64_t seed) {
    static uint32_t stages[TR_COURSE_LIMIT];
    uint8_t hash[TR_STAGE_HASH_SIZE];
    tr_report *report = tr_report_create();
    tr_course *course = tr_course_read(path, (const char *[]){".", NULL}, report);
    bool sound = course && tr_course_check(course, hash, report);
    end_report(report, !sound);
    if (sound) {
        EXPECT(course->place_count <= TR_COURSE_LIMIT && tr_course_pick(course, seed, stages));
        for (uint32_t place = 0; place < course->place_count; place++) {
            EXPECT(stages[place] < course->stage_count);
        }
    }
    tr_course_destroy(course);
}
