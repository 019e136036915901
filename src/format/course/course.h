/* A course is an ordered list of places, each filled by one stage or by a draw from a pool. It is
 * read from Trundle's course.json, a Neverball set file or a Rolled Out! course;
 * docs/formats/stage.md has the rules. Reading finds the stages' files and loads none. Indices here
 * count from 0. */
#ifndef TR_FORMAT_COURSE_COURSE_H
#define TR_FORMAT_COURSE_COURSE_H

#include "format/load.h"

enum {
    TR_COURSE_FORMAT = 1,
    TR_COURSE_LIMIT = 10000 /* places; and apart from them, the members of all pools */
};

/* Each file is listed once, however often the course names it. */
typedef struct tr_course_stage {
    const char *name; /* as first written */
    const char *file; /* for tr_load; NULL if it was not found, which has been reported */

    /* These are known once it has been loaded without errors. */
    bool checked;
    bool bonus; /* wherever it stands */
    uint8_t hash[TR_STAGE_HASH_SIZE];
} tr_course_stage;

typedef struct tr_course_pool {
    const char *name;
    const uint32_t *stages;
    uint32_t stage_count;
} tr_course_pool;

typedef struct tr_course_place {
    bool drawn;
    uint32_t index; /* of a pool if it is drawn, else of a stage */
    bool bonus;     /* whichever stage fills it */
} tr_course_place;

typedef struct tr_course {
    tr_arena arena;
    const char *file;
    bool flawed;       /* reading it found errors, so it must not be played */
    bool tagged_bonus; /* its format has no mark for a bonus place, so a stage's tag is taken */
    tr_metadata metadata;
    tr_course_stage *stages;
    tr_course_pool *pools;
    tr_course_place *places;
    uint32_t stage_count, pool_count, place_count;
} tr_course;

/* Whether a file or a folder is meant as a course, valid or not. */
bool tr_is_course(const char *path);

/* Reports every mistake, and returns as much as could be read, or NULL. A stage's id is looked for
 * in `libraries`, a list of folders that ends with NULL. */
tr_course *tr_course_read(const char *path, const char *const *libraries, tr_report *report);
void tr_course_destroy(tr_course *course);

/* Loads one of its stages, as tr_load does, and notes what the course needs to know of it. */
tr_loaded tr_course_load_stage(tr_course *course, uint32_t stage, tr_report *report);

/* Notes the same of a stage that was loaded elsewhere. */
void tr_course_note_stage(tr_course *course, uint32_t stage, const uint8_t hash[TR_STAGE_HASH_SIZE],
                          bool bonus, const tr_metadata *metadata);
/* Whether failing costs no life at a place, when that checked stage fills it. */
bool tr_course_is_bonus(const tr_course *course, uint32_t place, uint32_t stage);

/* Gives the stage at each of the places of a course without flaws. False when out of memory. */
bool tr_course_pick(const tr_course *course, uint64_t seed, uint32_t *stages);

/* Covers what affects play, and nothing else. False unless the course has no flaws and every stage
 * is checked. */
bool tr_course_hash(const tr_course *course, uint8_t hash[TR_STAGE_HASH_SIZE]);

/* Calls `visit` with each stage in turn until it returns false, and says whether it never did. A
 * pack is opened once for all of them, so loading each takes linear time. */
bool tr_course_each_stage(tr_course *course,
                          bool (*visit)(tr_course *, uint32_t stage, void *context), void *context);

/* Loads each stage that is not yet checked, and then gives the hash. */
bool tr_course_check(tr_course *course, uint8_t hash[TR_STAGE_HASH_SIZE], tr_report *report);

#endif
