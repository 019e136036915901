/* What a course means, whichever file it came from. Replays of courses depend on the draws and on
 * the hash, so neither may ever change. */
#include "format/course/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "format/pack/pack.h"

typedef enum tag {
    TAG_STAGE = 1,
    TAG_POOL,
    TAG_DRAW,
    TAG_BONUS
} tag;

void tr_course_destroy(tr_course *course) {
    if (course) {
        tr_arena_release(&course->arena);
        free(course);
    }
}

static bool has_tag(const tr_metadata *metadata, const char *wanted) {
    bool found = false;
    for (uint32_t index = 0; index < metadata->tag_count; index++) {
        found |= strcmp(metadata->tags[index], wanted) == 0;
    }
    return found;
}

void tr_course_note_stage(tr_course *course, uint32_t stage, const uint8_t hash[TR_STAGE_HASH_SIZE],
                          bool bonus, const tr_metadata *metadata) {
    tr_course_stage *entry = &course->stages[stage];
    memcpy(entry->hash, hash, sizeof entry->hash);
    entry->bonus = bonus || (course->tagged_bonus && has_tag(metadata, "bonus"));
    entry->checked = true;
}

bool tr_course_is_bonus(const tr_course *course, uint32_t place, uint32_t stage) {
    return course->places[place].bonus || course->stages[stage].bonus;
}

tr_loaded tr_course_load_stage(tr_course *course, uint32_t stage, tr_report *report) {
    tr_course_stage *entry = &course->stages[stage];
    tr_loaded loaded = entry->file ? tr_load(entry->file, report) : (tr_loaded){0};
    entry->checked = loaded.stage != NULL;
    if (loaded.stage) {
        const tr_stage_facts *facts = tr_stage_get_facts(loaded.stage);
        tr_course_note_stage(course, stage, facts->hash, facts->bonus, &loaded.document->metadata);
    }
    return loaded;
}

/* The members that a pool has not yet dealt. */
typedef struct deck {
    uint32_t *stages;
    uint32_t count;
} deck;

static uint32_t deal(deck *left, const tr_course_pool *pool, uint64_t seed, uint32_t place) {
    if (left->count == 0) {
        left->count = pool->stage_count;
        memcpy(left->stages, pool->stages, left->count * sizeof *left->stages);
    }
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_integer(&hasher, (int64_t)seed);
    tr_hash_integer(&hasher, place);
    uint32_t *chosen = &left->stages[tr_hash_finish_short(&hasher) % left->count];
    uint32_t stage = *chosen;
    *chosen = left->stages[--left->count];
    return stage;
}

bool tr_course_pick(const tr_course *course, uint64_t seed, uint32_t *stages) {
    tr_arena scratch = {0};
    deck *decks = TR_ARENA_ARRAY(&scratch, deck, course->pool_count);
    for (uint32_t pool = 0; decks && pool < course->pool_count; pool++) {
        decks[pool].stages = TR_ARENA_ARRAY(&scratch, uint32_t, course->pools[pool].stage_count);
    }
    bool possible = decks && !scratch.failed;
    for (uint32_t place = 0; possible && place < course->place_count; place++) {
        uint32_t index = course->places[place].index;
        stages[place] = course->places[place].drawn
                            ? deal(&decks[index], &course->pools[index], seed, place)
                            : index;
    }
    tr_arena_release(&scratch);
    return possible;
}

static void hash_stage(tr_hasher *hasher, const tr_course_stage *stage) {
    tr_hash_integer(hasher, TAG_STAGE);
    tr_hash_bytes(hasher, stage->hash, sizeof stage->hash);
}

/* A pool is spelt out at its first place, and known by that place afterwards. */
static void hash_place(tr_hasher *hasher, const tr_course *course, uint32_t number,
                       uint32_t *first_places) {
    const tr_course_place *place = &course->places[number - 1];
    if (place->bonus || (!place->drawn && course->stages[place->index].bonus)) {
        tr_hash_integer(hasher, TAG_BONUS);
    }
    if (!place->drawn) {
        hash_stage(hasher, &course->stages[place->index]);
    } else if (first_places[place->index]) {
        tr_hash_integer(hasher, TAG_DRAW);
        tr_hash_integer(hasher, first_places[place->index]);
    } else {
        const tr_course_pool *pool = &course->pools[place->index];
        first_places[place->index] = number;
        tr_hash_integer(hasher, TAG_POOL);
        tr_hash_integer(hasher, pool->stage_count);
        for (uint32_t member = 0; member < pool->stage_count; member++) {
            hash_stage(hasher, &course->stages[pool->stages[member]]);
        }
    }
}

bool tr_course_hash(const tr_course *course, uint8_t hash[TR_STAGE_HASH_SIZE]) {
    bool whole = !course->flawed;
    for (uint32_t index = 0; index < course->stage_count; index++) {
        whole &= course->stages[index].checked;
    }
    uint32_t *first_places =
        whole ? calloc((size_t)course->pool_count + 1, sizeof(uint32_t)) : NULL;
    if (!first_places) {
        return false;
    }
    tr_hasher hasher;
    tr_hash_start(&hasher);
    for (uint32_t number = 1; number <= course->place_count; number++) {
        hash_place(&hasher, course, number, first_places);
    }
    tr_hash_finish(&hasher, hash);
    free(first_places);
    return true;
}

bool tr_course_each_stage(tr_course *course,
                          bool (*visit)(tr_course *, uint32_t stage, void *context),
                          void *context) {
    tr_pack_visit pack;
    bool going = true;
    tr_pack_enter(&pack, course->file, NULL);
    for (uint32_t stage = 0; going && stage < course->stage_count; stage++) {
        going = visit(course, stage, context);
    }
    tr_pack_leave(&pack);
    return going;
}

static bool check_stage(tr_course *course, uint32_t stage, void *report) {
    if (!course->flawed && !course->stages[stage].checked) {
        tr_loaded loaded = tr_course_load_stage(course, stage, report);
        tr_loaded_release(&loaded);
    }
    return true;
}

bool tr_course_check(tr_course *course, uint8_t hash[TR_STAGE_HASH_SIZE], tr_report *report) {
    tr_course_each_stage(course, check_stage, report);
    return tr_course_hash(course, hash);
}
