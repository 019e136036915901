/* A course replay: the course's hash, the seed of its pools, and every move of the arcade rules in
 * order, each attempt with a whole replay of its own. It is written a move at a time, so a killed
 * game leaves all but the attempt under way. Like replays, it works on buffers.
 * docs/formats/replay.md gives the format. */
#ifndef TR_ARCADE_COURSE_REPLAY_H
#define TR_ARCADE_COURSE_REPLAY_H

#include "arcade/arcade.h"
#include "format/course/course.h"
#include "replay/record.h"

enum {
    TR_COURSE_MOVE_LIMIT = 100000
};

typedef struct tr_course_heading {
    uint32_t rules_version, arcade_version;
    uint8_t hash[TR_STAGE_HASH_SIZE];
    uint64_t seed;
    uint32_t length;
    bool endless_lives;
    char label[TR_REPLAY_MAX_LABEL + 1]; /* outside text: it may hold any bytes */
} tr_course_heading;

typedef enum tr_move_kind {
    TR_MOVE_ATTEMPT,
    TR_MOVE_ADVANCE,
    TR_MOVE_CONTINUE
} tr_move_kind;

typedef struct tr_course_move {
    tr_move_kind kind;
    uint32_t place;    /* of an attempt */
    tr_replay *replay; /* likewise; NULL for other moves */
} tr_course_move;

/* What a file says of itself. Only tr_course_replay_verify shows that it is true. */
typedef struct tr_course_replay {
    char *file;
    tr_course_heading heading;
    tr_course_move *moves;
    uint32_t move_count;
    bool closed;     /* false if it was cut short: then there is no claim */
    tr_arcade claim; /* without its gain */
} tr_course_replay;

/* Whether a replay file's first bytes are those of a course's. */
bool tr_is_course_replay(const void *bytes, size_t size);

/* As tr_replay_read: NULL if it is damaged, and the warning "unfinished" if it was cut short. */
tr_course_replay *tr_course_replay_read(const void *bytes, size_t size, const char *file,
                                        tr_report *report);
void tr_course_replay_destroy(tr_course_replay *replay);

/* Whether it was played under this build's rules. Hashes depend on those, so ask this first. */
bool tr_course_replay_check_rules(const tr_course_replay *replay, tr_report *report);

/* Loads the course's stages and plays every attempt through the arcade rules. True only if the
 * replay is closed and its claim is what happens. `reached` is how far it got either way, and so
 * are `splits`, which has one for each place of the course, or is NULL. */
bool tr_course_replay_verify(const tr_course_replay *replay, tr_course *course, tr_arcade *reached,
                             uint64_t *splits, tr_report *report);

/* Each call appends to `output`, which the caller writes out and may then empty or must release. */
typedef struct tr_course_recorder {
    tr_list output;
    tr_hasher chain;
} tr_course_recorder;

/* A heading for this build's rules. The label is cut to fit. */
tr_course_heading tr_course_heading_of(const uint8_t hash[TR_STAGE_HASH_SIZE], uint64_t seed,
                                       const tr_arcade *start, const char *label);
void tr_course_record_start(tr_course_recorder *recorder, const tr_course_heading *heading);
void tr_course_record_attempt(tr_course_recorder *recorder, uint32_t place, const void *replay,
                              size_t size);
void tr_course_record_advance(tr_course_recorder *recorder);
void tr_course_record_continue(tr_course_recorder *recorder);
void tr_course_record_close(tr_course_recorder *recorder, const tr_arcade *claim);

#endif
