#include "online/party.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "common/packing.h"
#include "common/stage_finder.h"
#include "online/saving.h"

bool party_open(party *self, const tr_session_description *description, tr_report *report) {
    self->report = report;
    self->host = description->transport.host;
    self->session = tr_session_open(description, report);
    return self->session != NULL;
}

static void keep_match(party *self) {
    if (!self->session) {
        return;
    }
    tr_session_status status = tr_session_get_status(self->session);
    if (status.match && status.round != self->kept_round) {
        self->kept_round = status.round;
        keep_replay(self->replay, self->record, status.match, self->loaded.document, self->report);
    }
}

void party_close(party *self) {
    keep_match(self);
    tr_session_close(self->session);
    tr_loaded_release(&self->loaded);
    tr_course_destroy(self->course);
    self->session = NULL;
    self->course = NULL;
}

static void hold_stage(party *self, tr_loaded loaded, const char *path) {
    if (self->replacing) {
        self->replacing(self->context);
    }
    tr_loaded_release(&self->loaded);
    self->loaded = loaded;
    remember_stage(loaded.stage, path);
}

static bool offer_stage(party *self, const char *path, tr_choice choice) {
    tr_loaded loaded = tr_load(path, self->report);
    bool playable = loaded.stage != NULL;
    if (playable && choice.mode == TR_MODE_HUNT && tr_stage_get_facts(loaded.stage)->coins == 0) {
        tr_report_add(self->report, TR_WARNING, "no_coins", path, NULL,
                      "this stage has no coins to hunt, so it is played as a race");
        choice.mode = TR_MODE_RACE;
    }
    if (playable) {
        keep_match(self);
        tr_copy_text(choice.stage, sizeof choice.stage, plain_name(loaded.document));
        if (self->session) {
            tr_session_choose(self->session, choice, loaded.stage,
                              pack_stage(&loaded, self->report));
        }
        self->choice = choice;
        (void)snprintf(self->path, sizeof self->path, "%s", path);
        hold_stage(self, loaded, path);
    } else {
        tr_loaded_release(&loaded);
    }
    return playable;
}

static bool offer_place(party *self, const tr_course *course, const uint32_t *picks, uint32_t place,
                        tr_mode mode) {
    tr_choice choice = {.mode = (uint8_t)mode, .place = place, .places = course->place_count};
    tr_copy_text(choice.course, sizeof choice.course, tr_text_choose(&course->metadata.name, NULL));
    return offer_stage(self, course->stages[picks[place]].file, choice);
}

bool party_choose(party *self, const char *path, tr_mode mode) {
    tr_course *course = NULL;
    uint32_t *picks = NULL;
    bool chosen = false;
    if (tr_is_course(path)) {
        course = read_course(path, self->report);
        picks = course && !course->flawed
                    ? TR_ARENA_ARRAY(&course->arena, uint32_t, course->place_count)
                    : NULL;
        chosen = picks && tr_course_pick(course, (uint64_t)time(NULL), picks) &&
                 offer_place(self, course, picks, 0, mode);
    } else {
        chosen = offer_stage(self, path, (tr_choice){.mode = (uint8_t)mode});
    }
    tr_course_destroy(chosen ? self->course : course);
    if (chosen) {
        self->course = course;
        self->picks = picks;
        self->place = 0;
        self->mode = mode;
    }
    return chosen;
}

bool party_set_mode(party *self, tr_mode mode) {
    char path[PATH_SIZE];
    tr_choice choice = self->choice;
    memcpy(path, self->path, sizeof path);
    choice.mode = (uint8_t)mode;
    self->mode = mode;
    return offer_stage(self, path, choice);
}

bool party_move_on(party *self) {
    for (uint32_t tried = 0; self->course && tried < self->course->place_count; tried++) {
        self->place = (self->place + 1) % self->course->place_count;
        if (offer_place(self, self->course, self->picks, self->place, self->mode)) {
            return true;
        }
    }
    return false;
}

static bool supply(party *self, const char *path) {
    tr_loaded loaded = tr_load(path, self->report);
    if (loaded.stage && tr_session_supply(self->session, loaded.stage)) {
        hold_stage(self, loaded, path);
        return true;
    }
    tr_loaded_release(&loaded);
    return false;
}

static void seek_stage(party *self, const tr_choice *choice) {
    char path[PATH_SIZE];
    keep_match(self);
    self->stranded = false;
    /* Loading every stage in search of it could outlast the host's patience. */
    if (find_stage_quickly(path, choice->stage_hash) && supply(self, path)) {
        return;
    }
    tr_session_fetch(self->session);
    if (choice->pack_size == 0) {
        self->stranded = true;
        tr_report_add(self->report, TR_ERROR, "stage_not_found", NULL, NULL,
                      "you lack the stage \"%s\", and the host cannot send it: a pack may have at "
                      "most %d MiB for that",
                      choice->stage, TR_SENT_PACK_LIMIT >> 20);
    }
}

static void save_desync(party *self, const tr_session_status *status) {
    if (status->desync.hashes.tick && status->desync.hashes.tick != self->noted_desync) {
        keep_desync(&status->desync, status->match, self->loaded.stage, self->report);
    }
    self->noted_desync = status->desync.hashes.tick;
}

void party_update(party *self, const tr_match_player *player) {
    tr_session_update(self->session, player);
    tr_session_status status = tr_session_get_status(self->session);
    save_desync(self, &status);
    if (status.match && tr_match_get_status(status.match).over) {
        keep_match(self);
    }
    char path[PATH_SIZE];
    if (status.wants_stage && !status.parting) {
        seek_stage(self, &status.lobby->choice);
    } else if (status.pack && !self->stranded) {
        self->stranded = !keep_pack(path, &status.lobby->choice, status.pack, self->report) ||
                         !supply(self, path);
    }
}
