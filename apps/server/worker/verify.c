#include "arcade/course_replay.h"
#include "base/hash.h"
#include "base/report.h"
#include "replay/playback.h"
#include "server/worker/subject.h"

/* Boards are kept by one version number, so new arcade rules need a new one. */
_Static_assert(TR_ARCADE_VERSION <= TR_RULES_VERSION, "raise TR_RULES_VERSION too");

enum {
    FEWEST_OWN_CHANGES = 10 /* with fewer, two honest keyboard runs can be the same */
};

/* What is gathered from a run's attempts. */
typedef struct evidence {
    tr_hasher inputs, finishes; /* of all the attempts, and of those that reach a goal */
    uint64_t finish_changes;
    json_t *fingerprints;
    uint32_t marks;
} evidence;

static json_t *finish_hash(tr_hasher *hasher) {
    uint8_t digest[TR_HASH_SIZE];
    char text[TR_STAGE_HASH_TEXT_SIZE];
    tr_hash_finish(hasher, digest);
    return json_string(tr_stage_hash_text(text, digest));
}

static int64_t axis_of(int8_t value) {
    return value < -TR_STICK_FULL ? -TR_STICK_FULL : value;
}

/* A fingerprint leaves out all that a copier could change without changing the play: the label, the
 * marks, the options, the buttons and the two spellings of full tilt. */
static void add_attempt(evidence *found, const tr_replay *replay) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, facts->stage_hash, sizeof facts->stage_hash);
    tr_hash_integer(&hasher, facts->ticks);
    uint32_t changes = 0;
    int64_t held = 0;
    for (uint32_t tick = 0; tick < facts->ticks; tick++) {
        const tr_input *input = tr_replay_inputs(replay, tick);
        int64_t stick = axis_of(input->x) * 256 + axis_of(input->y);
        if (stick != held) {
            tr_hash_integer(&hasher, (int64_t)tick * 65536 + stick);
            held = stick;
            changes++;
        }
    }
    json_t *fingerprint = finish_hash(&hasher);
    tr_hash_bytes(&found->inputs, json_string_value(fingerprint), json_string_length(fingerprint));
    if (facts->claims[0].phase == TR_PHASE_GOAL) {
        tr_hash_bytes(&found->finishes, json_string_value(fingerprint),
                      json_string_length(fingerprint));
        found->finish_changes += changes;
        if (changes >= FEWEST_OWN_CHANGES) {
            json_array_append(found->fingerprints, fingerprint);
        }
    }
    json_decref(fingerprint);
    found->marks |= facts->marks;
}

static json_t *verdict_of(const evidence *found, bool assisted, tr_claim result) {
    const char *category = assisted ? "assisted" : "unassisted";
    return json_pack("{ss sI sI sI}", "category",
                     found->marks & TR_MARK_AUTOPILOT ? "autopilot" : category, "time_ms",
                     (json_int_t)result.time_ms, "score", (json_int_t)result.score, "coins",
                     (json_int_t)result.coins);
}

static bool refuse(tr_report *report, const char *id, const char *reason) {
    tr_report_add(report, TR_ERROR, id, NULL, NULL, "%s", reason);
    return false;
}

static bool can_be_ranked(const tr_replay_facts *facts, tr_report *report) {
    tr_options options = facts->options;
    if (options.players > 1 || options.absent || options.mode != TR_MODE_ATTEMPT) {
        return refuse(report, "not_solo", "only one player's own attempt is ranked, not a match");
    }
    return !facts->closed || facts->claims[0].phase == TR_PHASE_GOAL ||
           refuse(report, "not_finished", "the run does not reach a goal");
}

static json_t *verify_stage_run(const tr_stage *stage, span bytes, evidence *found,
                                tr_report *report) {
    tr_replay *replay = tr_replay_read(bytes.bytes, bytes.size, "", report);
    tr_state *state = replay ? tr_replay_start(replay, stage, report) : NULL;
    const tr_replay_facts *facts = state ? tr_replay_get_facts(replay) : NULL;
    json_t *verdict = NULL;
    if (facts && can_be_ranked(facts, report) && tr_replay_verify(replay, stage, state, report)) {
        add_attempt(found, replay);
        verdict = verdict_of(found, tr_is_assisted(facts->marks, facts->options), facts->claims[0]);
    }
    tr_state_destroy(state);
    tr_replay_destroy(replay);
    return verdict;
}

static json_t *verify_course_run(tr_course *course, span bytes, evidence *found,
                                 tr_report *report) {
    tr_course_replay *replay = tr_course_replay_read(bytes.bytes, bytes.size, "", report);
    tr_arcade end;
    json_t *verdict = NULL;
    if (replay && tr_course_replay_verify(replay, course, &end, NULL, report) &&
        (end.status == TR_ARCADE_FINISHED ||
         refuse(report, "not_finished", "the run does not finish the course"))) {
        for (uint32_t index = 0; index < replay->move_count; index++) {
            if (replay->moves[index].replay) {
                add_attempt(found, replay->moves[index].replay);
            }
        }
        if (found->finish_changes >= FEWEST_OWN_CHANGES) { /* though each attempt may be simple */
            json_array_append_new(found->fingerprints, finish_hash(&found->finishes));
        }
        tr_claim result = {.time_ms = end.time_ms, .score = end.score, .coins = end.coins};
        verdict = verdict_of(found, end.assisted, result);
    }
    tr_course_replay_destroy(replay);
    return verdict;
}

json_t *verify_run(subject *self, span replay, tr_report *report) {
    if (tr_is_course_replay(replay.bytes, replay.size) != (self->course != NULL)) {
        refuse(report, "wrong_stage",
               self->course ? "this is a run of one stage, and that is a course"
                            : "this is a run of a course, and that is one stage");
        return NULL;
    }
    evidence found = {.fingerprints = json_array()};
    tr_hash_start(&found.inputs);
    tr_hash_start(&found.finishes);
    json_t *verdict = self->course ? verify_course_run(self->course, replay, &found, report)
                                   : verify_stage_run(self->loaded.stage, replay, &found, report);
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    json_object_update_new(
        verdict, json_pack("{ss so so}", "stage", tr_stage_hash_text(hash, self->hash), "inputs",
                           finish_hash(&found.inputs), "fingerprints", found.fingerprints));
    return verdict;
}
