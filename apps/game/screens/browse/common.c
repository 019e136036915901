#include "screens/browse/common.h"

#include <time.h>

#include "base/hash.h"
#include "screens/watch/watch.h"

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

const record *record_of(const game *owner, const library_entry *entry) {
    return records_find(entry->status == ENTRY_READY ? owner->records : NULL,
                        entry->is_course ? RECORD_COURSE : RECORD_STAGE, entry->hash);
}

bool offer_replay_at(game *owner, const library_entry *entry, const record *found, rect box) {
    char path[PATH_SIZE];
    bool own = best_replay_path(path, &found->best[BY_TIME]);
    if (owner->input.device != DEVICE_MOUSE || !(own || *entry->author_replay)) {
        return false;
    }
    bool lit = ui_hovers(owner->ui, box);
    canvas_panel(owner->canvas, box, 9, lit ? rgba(THEME_WHITE, 1) : rgba(THEME_INK, 0.88F));
    canvas_icon(owner->canvas, ICON_FILM, rect_centre(box),
                text_look(22, 0, lit ? THEME_INK : THEME_YELLOW));
    bool clicked = ui_clicked(owner->ui, box);
    if (clicked) {
        watch_or_tell(owner, own ? path : entry->author_replay, entry->path);
    }
    return clicked;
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
