#include "game/rehearsal.h"

struct rehearsal rehearsal;

void rehearse(const char *settings, const char *nodes, uint8_t players) {
    motion_release(&rehearsal.run);
    tr_loaded_release(&rehearsal.loaded);
    const char *text =
        text_of("{'format':1,'spawns':[{'position':[0,0.5,0]}],%s'nodes':[%s]}", settings, nodes);
    rehearsal.loaded = tr_load(write_json("stage.json", text), NULL);
    assert_non_null(rehearsal.loaded.stage);
    assert_true(
        motion_create(&rehearsal.run, rehearsal.loaded.stage, &(tr_options){.players = players}));
}

void roll_on(motion *which, int ticks, int8_t forward) {
    tr_input inputs[TR_MAX_PLAYERS] = {{.y = forward}};
    for (int tick = 0; tick < ticks; tick++) {
        motion_step(which, inputs);
    }
}

void roll_until(tr_event_kind kind) {
    for (int tick = 0; tick < 2000; tick++) {
        roll_on(&rehearsal.run, 1, FORWARD);
        for (uint32_t index = 0; index < rehearsal.run.events.count; index++) {
            if (rehearsal.run.events.events[index].kind == kind) {
                return;
            }
        }
    }
    fail_msg("no event of kind %d", kind);
}

int rehearsal_stop(void **unused) {
    motion_release(&rehearsal.run);
    tr_loaded_release(&rehearsal.loaded);
    return harness_stop(unused);
}
