#include "online/saving.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <trundle/load.h>
#include <unistd.h>

#include "common/installing.h"
#include "common/replace_file.h"
#include "format/pack/pack.h"
#include "format/write/naming.h"
#include "profile/replays.h"

const char *plain_name(const tr_document *document) {
    const char *name = tr_text_choose(&document->metadata.name, NULL);
    if (*name || document->metadata.id) {
        return *name ? name : document->metadata.id;
    }
    return tr_path_name(document->folder ? document->folder : "");
}

void keep_replay(char path[PATH_SIZE], const char *wanted, tr_match *match,
                 const tr_document *document, tr_report *report) {
    size_t size = 0;
    tr_match_end(match, 0);
    const uint8_t *bytes = tr_match_replay(match, &size);
    bool played = bytes && tr_state_tick(tr_match_get_status(match).confirmed) > 0;
    (void)snprintf(path, PATH_SIZE, "%s", wanted ? wanted : "");
    if (!played || (!wanted && !reserve_replay_path(path, plain_name(document), report)) ||
        !replace_file(path, bytes, size, report)) {
        *path = '\0';
    }
}

/* A new folder under the saved data, whose name starts with `prefix`. */
static bool make_own_folder(char folder[PATH_SIZE], const char *parent, const char *prefix,
                            tr_report *report) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s-XXXXXX", prefix);
    if (saved_path(folder, parent) && make_folders(folder, report) &&
        join_path(folder, folder, name) && mkdtemp(folder)) {
        return true;
    }
    tr_report_add(report, TR_ERROR, "cannot_write", parent, NULL,
                  "cannot make a folder there, in the saved data");
    return false;
}

static bool holds_stage(const char *path, const tr_choice *choice, tr_report *report) {
    tr_stage *stage = tr_is_pack(path) ? tr_stage_load(path, report) : NULL;
    bool same = stage && memcmp(tr_stage_get_facts(stage)->hash, choice->stage_hash,
                                TR_STAGE_HASH_SIZE) == 0;
    tr_stage_destroy(stage);
    if (!same) {
        tr_report_add(report, TR_ERROR, "wrong_stage", NULL, NULL,
                      "what the host sent is not a sound pack of \"%s\"", choice->stage);
    }
    return same;
}

bool keep_pack(char path[PATH_SIZE], const tr_choice *choice, const uint8_t *pack,
               tr_report *report) {
    char folder[PATH_SIZE];
    if (!make_own_folder(folder, "incoming", "pack", report)) {
        return false;
    }
    tr_arena arena = {0};
    const char *file =
        tr_print(&arena, "%s/%s.zip", folder, tr_safe_name(&arena, choice->stage, "stage"));
    bool kept = replace_file(file, pack, choice->pack_size, report) &&
                holds_stage(file, choice, report) && install_pack(path, file, report);
    (void)unlink(file);
    (void)rmdir(folder);
    tr_arena_release(&arena);
    return kept;
}

static void save_in(const char *folder, const char *name, const void *bytes, size_t size,
                    tr_report *report) {
    char path[PATH_SIZE];
    if (bytes && join_path(path, folder, name)) {
        replace_file(path, bytes, size, report);
    }
}

void keep_desync(const tr_session_desync *desync, tr_match *match, const tr_stage *stage,
                 tr_report *report) {
    char date[32];
    char folder[PATH_SIZE];
    time_t now = time(NULL);
    (void)strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime_r(&now, &(struct tm){0}));
    if (!make_own_folder(folder, "desyncs", date, report)) {
        return;
    }
    const tr_state *state = tr_match_get_status(match).confirmed;
    char note[512];
    (void)snprintf(note, sizeof note,
                   "version      " TR_VERSION ", rules %d\nother        %s\ntick         %" PRIu32
                   "\nown hash     %016" PRIx64 "\nother hash   %016" PRIx64
                   "\nstate.bin    tick %" PRIu32 ", hash %016" PRIx64 "\n",
                   TR_RULES_VERSION, desync->other, desync->hashes.tick, desync->hashes.own_hash,
                   desync->hashes.other_hash, tr_state_tick(state), tr_state_hash(stage, state));
    size_t size = 0;
    const uint8_t *replay = tr_match_replay(match, &size);
    save_in(folder, "match.replay", replay, size, report);
    save_in(folder, "state.bin", state, tr_state_size(state), report);
    save_in(folder, "desync.txt", note, strlen(note), report);
    tr_report_add(report, TR_WARNING, "desync_saved", folder, NULL,
                  "the match came out differently for %s by tick %" PRIu32
                  "; what it takes to find out why is saved here",
                  desync->other, desync->hashes.tick);
}
