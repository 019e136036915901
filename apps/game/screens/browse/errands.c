#include "screens/browse/errands.h"

#include <time.h>

#include "base/hash.h"
#include "screens/watch.h"

void resume_menu(game *owner, void *state) {
    (void)state;
    sound_menu_music(owner->sound);
}

void watch_or_tell(game *owner, const char *replay_path, const char *stage_path) {
    tr_report *report = tr_report_create();
    if (!watch_open(owner, replay_path, stage_path, report)) {
        game_toast_report(owner, report);
    }
    tr_report_destroy(report);
}

void offer_replay(game *owner, const library_entry *entry, const record *found) {
    char path[PATH_SIZE];
    bool own = best_replay_path(path, &found->best[BY_TIME]);
    if ((own || *entry->author_replay) &&
        ui_hint(owner->ui, ACTION_MORE, own ? "browse.watch_best" : "browse.watch_author")) {
        watch_or_tell(owner, own ? path : entry->author_replay, entry->path);
    }
}

uint64_t fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_integer(&hasher, now.tv_sec);
    tr_hash_integer(&hasher, now.tv_nsec);
    return tr_hash_finish_short(&hasher);
}
