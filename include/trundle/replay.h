/* A replay is a run's inputs, with what is needed to check them: the rules, the stage's hash, state
 * hashes along the way and the claimed result. It is recorded to buffers, and read from one, so
 * files are the caller's business. docs/formats/replay.md gives the format. */
#ifndef TRUNDLE_REPLAY_H
#define TRUNDLE_REPLAY_H

#include <trundle/sim.h>

#define TR_REPLAY_MAX_INPUTS 100000000U /* ticks times players: over 9 days of one player */
#define TR_REPLAY_MAX_BYTES 400000000U
#define TR_REPLAY_MAX_LABEL 64 /* bytes */

/* What the player declares about a run. A mark cannot be taken off. */
typedef enum tr_mark {
    TR_MARK_ASSISTED = 1,
    TR_MARK_AUTOPILOT = 2
} tr_mark;

typedef struct tr_recorder tr_recorder;

/* Starts a recording of a state at tick 0. `label` names the stage for people, is cut to fit, and
 * may be NULL. Returns NULL for a state at another tick, or when out of memory. */
TR_API tr_recorder *tr_recorder_create(const tr_stage *stage, const tr_state *state,
                                       const char *label);
/* Whatever has not been drained is lost. */
TR_API void tr_recorder_destroy(tr_recorder *recorder);

/* Call after each tr_step, with the inputs that it was given. When no player can play any more, the
 * recording closes itself. A closed recording ignores this call and the next two. */
TR_API void tr_recorder_add(tr_recorder *recorder, const tr_stage *stage, const tr_state *state,
                            const tr_input *inputs);
/* Adds tr_mark bits, at any time. */
TR_API void tr_recorder_mark(tr_recorder *recorder, uint32_t marks);
/* Ends the recording early, claiming the state of the last tick that was added. */
TR_API void tr_recorder_close(tr_recorder *recorder, const tr_stage *stage, const tr_state *state);

/* The bytes made since the last drain, to append to the earlier ones; some come in every second of
 * play. They last until the next call on the recorder. Returns false, for good, once memory has run
 * out, a tick was skipped or the run has passed TR_REPLAY_MAX_INPUTS. */
TR_API bool tr_recorder_drain(tr_recorder *recorder, const uint8_t **bytes, size_t *size);

/* One player's result, as in tr_player. */
typedef struct tr_claim {
    tr_phase phase;
    uint32_t warp;
    uint64_t time_ms, coins, score;
} tr_claim;

/* What a replay says of itself. Only tr_replay_verify shows that it is true. */
typedef struct tr_replay_facts {
    uint32_t rules_version;
    uint8_t stage_hash[TR_STAGE_HASH_SIZE];
    char label[TR_REPLAY_MAX_LABEL + 1]; /* outside text: it may hold any bytes */
    tr_options options;
    uint32_t marks; /* tr_mark bits */
    uint32_t ticks;
    bool closed; /* false if the recording was cut short: then there are no claims */
    uint64_t state_hash;
    tr_claim claims[TR_MAX_PLAYERS];
} tr_replay_facts;

/* Constant once read, so threads may share one. */
typedef struct tr_replay tr_replay;

/* Keeps no pointer to its arguments. `file` is named in problems. Returns NULL for a damaged
 * replay. One that was cut short is read as far as it goes, with the warning "unfinished". */
TR_API tr_replay *tr_replay_read(const void *bytes, size_t size, const char *file,
                                 tr_report *report);
/* States that were started from it live on. */
TR_API void tr_replay_destroy(tr_replay *replay);
/* They belong to the replay, and live as long as it does. */
TR_API const tr_replay_facts *tr_replay_get_facts(const tr_replay *replay);

/* What to give tr_step when the state is at `tick`: one entry a player, which belong to the replay.
 * NULL past the end. */
TR_API const tr_input *tr_replay_inputs(const tr_replay *replay, uint32_t tick);

/* A state at tick 0 to play the replay in, to be freed with tr_state_destroy. NULL, with the reason
 * in the report, if it was made with another stage or rules. */
TR_API tr_state *tr_replay_start(const tr_replay *replay, const tr_stage *stage, tr_report *report);

/* Plays that state to `tick`, or to the replay's end if that comes first. An earlier tick is
 * reached from the start. Returns false, where it stopped, if play departs from the recording. */
TR_API bool tr_replay_seek(const tr_replay *replay, const tr_stage *stage, tr_state *state,
                           uint32_t tick, tr_report *report);

/* Plays that state from the start to the end. True only if the replay is closed, and all that it
 * claims is what happens. */
TR_API bool tr_replay_verify(const tr_replay *replay, const tr_stage *stage, tr_state *state,
                             tr_report *report);

#endif
