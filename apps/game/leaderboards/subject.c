#include "leaderboards/subject.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "common/packing.h"
#include "common/stage_finder.h"
#include "format/files/path.h"
#include "library/pictures.h"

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

static const char *preview_beside(tr_arena *arena, const char *file) {
    return find_preview(arena, tr_path_folder(arena, file));
}

/* False if it cannot be drawn, as on a machine with no OpenGL. */
static bool render_preview(char path[PATH_SIZE], const char *stage, const job *task) {
    char program[PATH_SIZE];
    char name[40];
    (void)snprintf(name, sizeof name, "sharing-%ld.png", (long)getpid());
    if (!find_own_program(program) || !saved_path(path, "cache") || !make_folders(path, NULL) ||
        !join_path(path, path, name)) {
        return false;
    }
    (void)unlink(path);
    render_picture(program, stage, path, task);
    return access(path, R_OK) == 0;
}

tr_file subject_pack(const board_subject *self, const job *task, tr_report *report) {
    const char *stage =
        self->course ? self->course->stages[0].file : self->loaded.document->play.file;
    tr_arena arena = {0};
    char drawing[PATH_SIZE];
    bool has_own = preview_beside(&arena, self->course ? self->course->file : stage) != NULL;
    const char *picture = has_own ? NULL : preview_beside(&arena, stage);
    bool drawn = !has_own && !picture && render_preview(drawing, stage, task);
    picture = drawn ? drawing : picture;
    tr_file pack = self->course ? pack_course(self->course, picture, report)
                                : pack_pictured_stage(&self->loaded, picture, report);
    if (drawn) {
        (void)unlink(drawing);
    }
    tr_arena_release(&arena);
    return pack;
}
