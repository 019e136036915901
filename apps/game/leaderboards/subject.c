#include "leaderboards/subject.h"

#include <string.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "common/packing.h"
#include "common/stage_finder.h"

bool subject_open(board_subject *self, const char *path, tr_report *report) {
    if (tr_is_course(path)) {
        self->course = read_course(path, report);
        return self->course && tr_course_check(self->course, self->hash, report);
    }
    self->loaded = tr_load(path, report);
    if (self->loaded.stage) {
        memcpy(self->hash, tr_stage_get_facts(self->loaded.stage)->hash, sizeof self->hash);
    }
    return self->loaded.stage != NULL;
}

bool subject_find(board_subject *self, const any_replay *replay, const char *replay_path,
                  tr_report *report) {
    if (replay->course) {
        self->course = find_replay_course(replay->course, report);
        return self->course && tr_course_hash(self->course, self->hash);
    }
    char path[PATH_SIZE];
    return find_replay_stage(path, replay->run, replay_path, report) &&
           subject_open(self, path, report);
}

void subject_close(board_subject *self) {
    tr_loaded_release(&self->loaded);
    tr_course_destroy(self->course);
    *self = (board_subject){0};
}

bool subject_verifies(const board_subject *self, const any_replay *replay, tr_report *report) {
    if (!self->course != !replay->course) {
        tr_report_add(report, TR_ERROR, replay->course ? "not_a_course" : "wrong_stage", NULL, NULL,
                      "the replay is of a %s, and this is not one",
                      replay->course ? "course" : "stage");
        return false;
    }
    if (replay->course) {
        tr_arcade reached;
        return tr_course_replay_verify(replay->course, self->course, &reached, NULL, report);
    }
    tr_state *state = tr_replay_start(replay->run, self->loaded.stage, report);
    bool verified = state && tr_replay_verify(replay->run, self->loaded.stage, state, report);
    tr_state_destroy(state);
    return verified;
}

tr_file subject_pack(const board_subject *self, tr_report *report) {
    return self->course ? pack_course(self->course, report) : pack_stage(&self->loaded, report);
}
