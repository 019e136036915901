/* The run that the player races: a playback that is kept at the attempt's tick. */
#include <string.h>

#include "common/terminal.h"
#include "screens/play/session.h"

/* False if there is no such run. */
static bool find_file(const session *self, ghost_kind kind, char path[PATH_SIZE]) {
    if (kind == GHOST_BEST) {
        return best_replay_path(path, &session_record(self)->best[BY_TIME]);
    }
    tr_arena arena = {0};
    const char *found = kind == GHOST_FILE ? self->request.ghost_file : NULL;
    if (kind == GHOST_AUTHOR) {
        found = author_replay(&arena, self->place.document);
    }
    (void)snprintf(path, PATH_SIZE, "%s", found ? found : "");
    tr_arena_release(&arena);
    return *path != '\0';
}

bool ghost_choose(session *self, ghost_kind kind, tr_report *report) {
    rival *ghost = &self->ghost;
    char path[PATH_SIZE];
    playback_close(&ghost->run);
    *ghost = (rival){.kind = kind};
    if (!find_file(self, kind, path)) {
        return true;
    }
    ghost->present = playback_open_file(&ghost->run, self->place.stage, path, report);
    if (ghost->present) {
        ghost->run.motion.balls[0].character = self->attempt.motion.balls[0].character;
        fputs("Racing the ghost of ", self->owner->log);
        print_escaped(self->owner->log, path);
        fputc('\n', self->owner->log);
        ghost_keep_up(self);
    }
    return ghost->present;
}

int ghost_choices(const session *self) {
    return (self->request.ghost_file ? GHOST_FILE : GHOST_AUTHOR) - GHOST_NONE + 1;
}

void ghost_prefer(session *self, ghost_kind kind) {
    tr_report *report = tr_report_create();
    if (!ghost_choose(self, kind, report) && report) {
        game_toast_report(self->owner, report);
    }
    tr_report_destroy(report);
    if (kind != GHOST_FILE) {
        self->owner->settings.ghost = (int)kind - GHOST_NONE;
    }
}

const char *ghost_label(const session *self) {
    static const char *const keys[] = {[GHOST_NONE] = "play.ghost_none",
                                       [GHOST_BEST] = "play.ghost_best",
                                       [GHOST_AUTHOR] = "play.ghost_author",
                                       [GHOST_FILE] = "play.ghost_file"};
    const char *name = translate(keys[self->ghost.kind]);
    bool missing = self->ghost.kind != GHOST_NONE && !self->ghost.present;
    return missing ? TRANSLATE("play.ghost_missing", "ghost", name) : name;
}

void ghost_keep_up(session *self) {
    uint32_t tick = self->attempt.motion.ticks;
    if (self->ghost.present && self->ghost.run.motion.ticks != tick) {
        playback_seek(&self->ghost.run, tick);
    }
}
