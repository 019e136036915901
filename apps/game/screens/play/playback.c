#include "screens/play/playback.h"

#include "common/replay_file.h"
#include "format/files/path.h"

#define FLOURISH_TICKS (5 * TR_TICKS_PER_SECOND / 2)
#define SHORT_WAY 60 /* ticks that are stepped through, to keep their sparks */

bool playback_open(playback *self, const tr_stage *stage, const tr_replay *replay,
                   tr_report *report) {
    *self = (playback){.facts = *tr_replay_get_facts(replay)};
    uint32_t ticks = self->facts.ticks;
    tr_state *state = tr_replay_start(replay, stage, report);
    bool sound = state && tr_replay_seek(replay, stage, state, ticks, report) &&
                 motion_create(&self->motion, stage, &self->facts.options) &&
                 timeline_create(&self->timeline, stage, &self->facts.options);
    self->end = ticks + (sound && tr_state_ended(state) ? FLOURISH_TICKS : 0);
    tr_state_destroy(state);
    for (uint32_t tick = 0; sound && tick < ticks; tick++) {
        sound = timeline_append(&self->timeline, tr_replay_inputs(replay, tick), 1);
    }
    return sound;
}

bool playback_open_file(playback *self, const tr_stage *stage, const char *path,
                        tr_report *report) {
    *self = (playback){0};
    tr_replay *replay = replay_file_read(path, report);
    bool opened = replay && playback_open(self, stage, replay, report);
    tr_replay_destroy(replay);
    return opened;
}

void playback_close(playback *self) {
    motion_release(&self->motion);
    timeline_release(&self->timeline);
    *self = (playback){0};
}

bool playback_step(playback *self) {
    if (self->motion.ticks >= self->end) {
        return false;
    }
    motion_step(&self->motion, timeline_inputs(&self->timeline, self->motion.ticks));
    timeline_note(&self->timeline, self->motion.current);
    return true;
}

void playback_seek(playback *self, uint32_t tick) {
    tick = tick < self->end ? tick : self->end;
    if (tick == 0) {
        motion_restart(&self->motion);
    } else if (tick < self->motion.ticks || tick > self->motion.ticks + SHORT_WAY) {
        /* A flourish is not in the state, so it is played from the outcome on. */
        uint32_t landing = tick < self->facts.ticks ? tick : self->facts.ticks - 1;
        motion_jump(&self->motion, timeline_state(&self->timeline, landing));
    }
    while (self->motion.ticks < tick) {
        playback_step(self);
    }
}

const char *author_replay(tr_arena *arena, const tr_document *document) {
    if (!document->folder) {
        return NULL;
    }
    tr_path found = tr_path_resolve(arena, document->folder, "author.replay");
    return found.status == TR_PATH_FOUND ? found.file : NULL;
}
