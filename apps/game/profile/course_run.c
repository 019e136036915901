#include "profile/course_run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/stage_finder.h"
#include "format/files/file.h"
#include "profile/record_table.h"
#include "profile/replays.h"

bool course_run_start(course_run *self, const course_start *start, const records *known) {
    uint32_t length = start->course ? start->course->place_count : TR_COURSE_LIMIT;
    *self = (course_run){.course = start->course,
                         .arcade = tr_arcade_start(length, start->endless_lives),
                         .picks = calloc(length, sizeof *self->picks),
                         .splits = calloc(length, sizeof *self->splits)};
    if (!self->picks || !self->splits) {
        return false;
    }
    for (uint32_t place = 0; place < length; place++) {
        self->splits[place] = TR_NO_SPLIT;
    }
    self->heading = tr_course_heading_of(start->hash, start->seed, &self->arcade, start->title);
    set_best(&self->rival, &records_find(known, RECORD_COURSE, start->hash)->best[BY_TIME]);
    tr_course_record_start(&self->recorder, &self->heading);
    return !start->course || tr_course_pick(start->course, start->seed, self->picks);
}

void course_run_release(course_run *self) {
    tr_list_release(&self->recorder.output);
    free(self->picks);
    free(self->splits);
    free(self->rival.splits);
    *self = (course_run){0};
}

bool course_run_is_bonus(const course_run *self, uint32_t place) {
    return self->course && tr_course_is_bonus(self->course, place, self->picks[place]);
}

bool course_run_expects(const course_run *self, const tr_stage *stage) {
    return !self->course || memcmp(self->course->stages[self->picks[self->arcade.place]].hash,
                                   tr_stage_get_facts(stage)->hash, TR_STAGE_HASH_SIZE) == 0;
}

/* Appends what the file lacks. All of the replay stays in memory, so after a full disk it is
 * finished at a later move. True if the file is whole. */
static bool write_out(course_run *self) {
    const tr_list *bytes = &self->recorder.output;
    if (!self->course || self->unrecordable || bytes->failed) {
        return false;
    }
    if (!self->replay[0] && !reserve_replay_path(self->replay, self->heading.label, NULL)) {
        self->replay[0] = '\0';
        return false;
    }
    remember_path(self->heading.hash, self->course->file);
    FILE *stream = fopen(self->replay, "ab");
    if (!stream) {
        return false;
    }
    long written = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    bool whole = written >= 0 && (size_t)written <= bytes->count;
    size_t rest = whole ? bytes->count - (size_t)written : 0;
    whole = whole && fwrite((const uint8_t *)bytes->items + written, 1, rest, stream) == rest;
    return fclose(stream) == 0 && whole;
}

void course_run_attempt(course_run *self, const tr_claim *result, bool assisted,
                        const char *replay) {
    uint32_t place = self->arcade.place;
    if (self->ended || self->arcade.status == TR_ARCADE_FINISHED ||
        !tr_arcade_attempt(&self->arcade, result, course_run_is_bonus(self, place), assisted)) {
        return;
    }
    tr_file file = *replay ? tr_file_read(replay, TR_REPLAY_MAX_BYTES, NULL) : (tr_file){0};
    self->unrecordable |= !file.bytes;
    tr_course_record_attempt(&self->recorder, place, file.bytes, file.size);
    free(file.bytes);
    write_out(self);
}

void course_run_advance(course_run *self) {
    uint32_t place = self->arcade.place;
    if (tr_arcade_advance(&self->arcade)) {
        self->splits[place] = self->arcade.time_ms;
        tr_course_record_advance(&self->recorder);
        write_out(self);
    }
}

bool course_run_continue(course_run *self) {
    bool allowed = self->course && !self->ended && tr_arcade_continue(&self->arcade);
    if (allowed) {
        tr_course_record_continue(&self->recorder);
        write_out(self);
    }
    return allowed;
}

run_verdict course_run_end(course_run *self, records *known, tr_report *report) {
    const tr_arcade *arcade = &self->arcade;
    if (self->ended || arcade->attempts == 0) {
        self->ended = true;
        return (run_verdict){0};
    }
    course_run_advance(self);
    self->ended = true;
    tr_course_record_close(&self->recorder, arcade);
    if (!write_out(self) && self->course) {
        tr_report_add(report, TR_WARNING, "replay_not_saved", self->replay, NULL,
                      "the replay of this course could not be saved in full");
        self->replay[0] = '\0';
    }
    run_result run = {.kind = RECORD_COURSE,
                      .hash = self->heading.hash,
                      .finished =
                          self->course ? arcade->status == TR_ARCADE_FINISHED : arcade->place > 0,
                      .assisted = arcade->assisted,
                      .time_ms = arcade->time_ms,
                      .score = arcade->score,
                      .replay = self->replay,
                      .splits = self->splits,
                      .split_count = self->course ? arcade->length : 0,
                      .furthest = arcade->place};
    return records_submit(known, &run, report);
}
