#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/course_replay.h"
#include "base/report.h"

typedef struct judge {
    const tr_course_replay *replay;
    tr_course *course;
    tr_report *report;
    tr_arcade *arcade;
    uint64_t *splits;
    uint32_t *picks;
    tr_loaded loaded;
    uint32_t loaded_stage;
} judge;

static bool refuse(const judge *self, const char *id, const char *message) {
    char where[48];
    (void)snprintf(where, sizeof where, "after %" PRIu32 " attempts", self->arcade->attempts);
    tr_report_add(self->report, TR_ERROR, id, self->replay->file, where, "%s", message);
    return false;
}

bool tr_course_replay_check_rules(const tr_course_replay *replay, tr_report *report) {
    const tr_course_heading *heading = &replay->heading;
    if (heading->rules_version == TR_RULES_VERSION &&
        heading->arcade_version == TR_ARCADE_VERSION) {
        return true;
    }
    tr_report_add(report, TR_ERROR, "other_rules", replay->file, NULL,
                  "it was played under physics %" PRIu32 " and arcade rules %" PRIu32
                  ", and this build has %d and %d",
                  heading->rules_version, heading->arcade_version, TR_RULES_VERSION,
                  TR_ARCADE_VERSION);
    return false;
}

static bool check_course(const judge *self) {
    const tr_course_heading *heading = &self->replay->heading;
    uint8_t hash[TR_STAGE_HASH_SIZE];
    if (tr_course_check(self->course, hash, self->report) &&
        memcmp(hash, heading->hash, sizeof hash) == 0 &&
        self->course->place_count == heading->length) {
        return true;
    }
    tr_report_add(self->report, TR_ERROR, "wrong_course", self->replay->file, NULL,
                  "it was not played on the course %s as that is now", self->course->file);
    return false;
}

static bool judge_attempt(judge *self, const tr_course_move *move) {
    tr_arcade *arcade = self->arcade;
    if (arcade->status == TR_ARCADE_GAME_OVER) {
        return refuse(self, "no_lives", "play goes on with no lives left");
    }
    if (move->place != arcade->place) {
        return refuse(self, "wrong_place", "the next attempt is not where the goals so far lead");
    }
    uint32_t index = self->picks[move->place];
    if (!self->loaded.stage || self->loaded_stage != index) {
        tr_loaded_release(&self->loaded);
        self->loaded = tr_load(self->course->stages[index].file, NULL);
        self->loaded_stage = index;
    }
    const tr_stage *stage = self->loaded.stage;
    tr_state *state = stage ? tr_replay_start(move->replay, stage, self->report) : NULL;
    bool verified = state && tr_replay_verify(move->replay, stage, state, self->report);
    tr_state_destroy(state);
    if (!verified) {
        return refuse(self, "false_attempt", "the next attempt does not verify");
    }
    const tr_replay_facts *facts = tr_replay_get_facts(move->replay);
    bool bonus = tr_course_is_bonus(self->course, move->place, index);
    return tr_arcade_attempt(arcade, &facts->claims[0], bonus,
                             tr_is_assisted(facts->marks, facts->options));
}

static bool judge_move(judge *self, const tr_course_move *move) {
    uint32_t place = self->arcade->place;
    if (move->kind == TR_MOVE_ATTEMPT) {
        return judge_attempt(self, move);
    }
    if (move->kind == TR_MOVE_CONTINUE) {
        return tr_arcade_continue(self->arcade) ||
               refuse(self, "no_continue", "it continues with lives left, or too often");
    }
    if (!tr_arcade_advance(self->arcade)) {
        return refuse(self, "not_cleared", "it leaves a stage that was not cleared");
    }
    if (self->splits) {
        self->splits[place] = self->arcade->time_ms;
    }
    return true;
}

static bool check_claim(const judge *self) {
    const tr_arcade *claim = &self->replay->claim;
    const tr_arcade *truth = self->arcade;
    const struct {
        const char *name;
        uint64_t claimed, found;
    } facts[] = {{"status", claim->status, truth->status},
                 {"place", claim->place, truth->place},
                 {"lives", claim->lives, truth->lives},
                 {"continues", claim->continues_used, truth->continues_used},
                 {"attempts", claim->attempts, truth->attempts},
                 {"coins", claim->coins, truth->coins},
                 {"score", claim->score, truth->score},
                 {"time in ms", claim->time_ms, truth->time_ms},
                 {"mark of assistance", claim->assisted, truth->assisted}};
    if (!self->replay->closed) {
        return refuse(self, "unfinished", "the recording was cut short, so it claims no result");
    }
    bool honest = true;
    for (size_t index = 0; index < TR_COUNT_OF(facts); index++) {
        if (facts[index].claimed != facts[index].found) {
            tr_report_add(self->report, TR_ERROR, "false_claim", self->replay->file, NULL,
                          "it claims %" PRIu64 " for its %s, but its attempts give %" PRIu64,
                          facts[index].claimed, facts[index].name, facts[index].found);
            honest = false;
        }
    }
    return honest;
}

bool tr_course_replay_verify(const tr_course_replay *replay, tr_course *course, tr_arcade *reached,
                             uint64_t *splits, tr_report *report) {
    *reached = tr_arcade_start(course->place_count, replay->heading.endless_lives);
    for (uint32_t place = 0; splits && place < course->place_count; place++) {
        splits[place] = TR_NO_SPLIT;
    }
    judge self = {replay, course, report, reached, .splits = splits};
    if (!tr_course_replay_check_rules(replay, report) || !check_course(&self)) {
        return false;
    }
    self.picks = calloc(replay->heading.length, sizeof *self.picks);
    bool lawful = self.picks && tr_course_pick(course, replay->heading.seed, self.picks);
    if (!lawful) {
        refuse(&self, "out_of_memory", "out of memory");
    }
    for (uint32_t index = 0; lawful && index < replay->move_count; index++) {
        lawful = judge_move(&self, &replay->moves[index]);
    }
    tr_loaded_release(&self.loaded);
    free(self.picks);
    return lawful && check_claim(&self);
}
