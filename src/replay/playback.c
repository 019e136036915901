#include "replay/playback.h"

#include <stdio.h>
#include <string.h>

#include "base/report.h"
#include "replay/outcome.h"
#include "replay/replay.h"
#include "replay/track.h"

const char *tr_stage_hash_text(char text[TR_STAGE_HASH_TEXT_SIZE],
                               const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    for (size_t index = 0; index < TR_STAGE_HASH_SIZE; index++) {
        snprintf(text + 2 * index, 3, "%02x", hash[index]);
    }
    return text;
}

TR_PRINTF(4, 5)
static bool refuse(const tr_replay *replay, tr_report *report, const char *id, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(report, TR_ERROR, id, replay->file, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool tr_replay_check_rules(const tr_replay *replay, tr_report *report) {
    return replay->facts.rules_version == TR_RULES_VERSION ||
           refuse(replay, report, "other_rules",
                  "it was played under rules version %u, and this build has version %d",
                  (unsigned)replay->facts.rules_version, TR_RULES_VERSION);
}

static bool check_stage(const tr_replay *replay, const tr_stage *stage, tr_report *report) {
    const uint8_t *hash = tr_stage_get_facts(stage)->hash;
    char recorded[TR_STAGE_HASH_TEXT_SIZE];
    char given[TR_STAGE_HASH_TEXT_SIZE];
    return memcmp(hash, replay->facts.stage_hash, TR_STAGE_HASH_SIZE) == 0 ||
           refuse(replay, report, "wrong_stage",
                  "wrong stage: it was played on \"%s\", with hash %.16s, and this stage has hash "
                  "%.16s",
                  replay->facts.label, tr_stage_hash_text(recorded, replay->facts.stage_hash),
                  tr_stage_hash_text(given, hash));
}

tr_state *tr_replay_start(const tr_replay *replay, const tr_stage *stage, tr_report *report) {
    if (!tr_replay_check_rules(replay, report) || !check_stage(replay, stage, report)) {
        return NULL;
    }
    const tr_options *options = &replay->facts.options;
    tr_state *state = tr_state_create(stage, options);
    if (!state) {
        refuse(replay, report, "unknown_options",
               "cannot start with its options: %d players, absent %d, mode %d, rules %u",
               options->players, options->absent, options->mode, (unsigned)options->rules);
    }
    return state;
}

/* Otherwise a step would read the wrong number of inputs, or play by other rules. */
static bool check_state(const tr_replay *replay, const tr_state *state, tr_report *report) {
    tr_options wanted = replay->facts.options;
    tr_options found = tr_state_options(state);
    return (tr_player_count(found) == wanted.players && found.absent == wanted.absent &&
            found.mode == wanted.mode && found.rules == wanted.rules) ||
           refuse(replay, report, "wrong_state", "the state was not started from this replay");
}

static bool play_tick(const tr_replay *replay, const tr_stage *stage, tr_state *state,
                      tr_report *report) {
    uint32_t tick = tr_state_tick(state);
    if (tr_run_is_over(stage, state)) {
        return refuse(replay, report, "inputs_after_end",
                      "the run is over at tick %u, but its inputs go on to tick %u", (unsigned)tick,
                      (unsigned)replay->facts.ticks);
    }
    tr_step(stage, state, tr_replay_inputs(replay, tick), NULL);
    const uint32_t *checkpoints = replay->checkpoints.items;
    bool ends_block = (tick + 1) % TR_BLOCK_TICKS == 0 || tick + 1 == replay->facts.ticks;
    return !ends_block ||
           (uint32_t)tr_state_hash(stage, state) == checkpoints[tick / TR_BLOCK_TICKS] ||
           refuse(replay, report, "diverged",
                  "its inputs do not lead to the state that it recorded at tick %u",
                  (unsigned)tick + 1);
}

bool tr_replay_seek(const tr_replay *replay, const tr_stage *stage, tr_state *state, uint32_t tick,
                    tr_report *report) {
    uint32_t target = tick < replay->facts.ticks ? tick : replay->facts.ticks;
    bool sound = check_state(replay, state, report);
    if (sound && target < tr_state_tick(state)) {
        tr_state_restart(stage, state);
    }
    while (sound && tr_state_tick(state) < target) {
        sound = play_tick(replay, stage, state, report);
    }
    return sound;
}

static bool check_claim(const tr_replay *replay, uint32_t player, tr_claim actual,
                        tr_report *report) {
    tr_claim claim = replay->facts.claims[player];
    if (claim.phase != actual.phase) {
        return refuse(replay, report, "false_claim",
                      "false claim for player %u: the outcome is %s, not %s", (unsigned)player + 1,
                      tr_phase_name(actual.phase), tr_phase_name(claim.phase));
    }
    const struct {
        const char *name;
        unsigned long long claimed, actual;
    } figures[] = {{"time in ms", claim.time_ms, actual.time_ms},
                   {"value of coins", claim.coins, actual.coins},
                   {"warp", claim.warp, actual.warp},
                   {"score", claim.score, actual.score}};
    bool honest = true;
    for (size_t index = 0; index < TR_COUNT_OF(figures); index++) {
        if (figures[index].claimed != figures[index].actual) {
            honest =
                refuse(replay, report, "false_claim",
                       "false claim for player %u: the %s is %llu, not %llu", (unsigned)player + 1,
                       figures[index].name, figures[index].actual, figures[index].claimed);
        }
    }
    return honest;
}

bool tr_replay_verify(const tr_replay *replay, const tr_stage *stage, tr_state *state,
                      tr_report *report) {
    if (!tr_replay_check_rules(replay, report) || !check_stage(replay, stage, report)) {
        return false;
    }
    tr_state_restart(stage, state);
    if (!tr_replay_seek(replay, stage, state, replay->facts.ticks, report)) {
        return false;
    }
    if (!replay->facts.closed) {
        return refuse(replay, report, "unfinished",
                      "the replay is unfinished: it plays for %u ticks, but has no closing record",
                      (unsigned)replay->facts.ticks);
    }
    bool honest = tr_state_hash(stage, state) == replay->facts.state_hash ||
                  refuse(replay, report, "false_claim",
                         "false claim: its inputs do not lead to its final state hash");
    for (uint32_t player = 0; player < replay->facts.options.players; player++) {
        honest &= check_claim(replay, player, tr_claim_of(stage, state, player), report);
    }
    return honest;
}
