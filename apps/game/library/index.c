#include "library/index.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "common/course_finder.h"
#include "format/files/path.h"
#include "library/pictures.h"
#include "library/problems.h"

enum {
    STAMP_DEPTH = 3
};

void index_release(stage_index *self) {
    tr_names_release(&self->paths);
    tr_list_release(&self->entries);
    tr_arena_release(&self->arena);
}

static void stamp_tree(tr_hasher *hasher, const char *path, int depth) {
    struct stat status;
    tr_arena arena = {0};
    tr_list inside = {0};
    if (stat(path, &status) != 0) { /* it may be in a pack */
        if (depth == 0 && strrchr(path, '/') > path) {
            stamp_tree(hasher, tr_path_folder(&arena, path), 0);
        }
    } else if (!S_ISDIR(status.st_mode)) {
        tr_hash_bytes(hasher, path, strlen(path));
        tr_hash_integer(hasher, status.st_size);
        tr_hash_integer(hasher, status.st_ctim.tv_sec);
        tr_hash_integer(hasher, status.st_ctim.tv_nsec);
    } else if (depth < STAMP_DEPTH) {
        list_folder(&inside, &arena, path);
    }
    for (size_t index = 0; index < inside.count; index++) {
        stamp_tree(hasher, ((const char **)inside.items)[index], depth + 1);
    }
    tr_list_release(&inside);
    tr_arena_release(&arena);
}

uint64_t stamp_of(const char *path) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    stamp_tree(&hasher, path, 0);
    return tr_hash_finish_short(&hasher);
}

/* Copies it, and all that it points to, by way of the cache's encoding. */
static library_entry *keep(stage_index *self, library_entry draft) {
    tr_list bytes = {0};
    draft.name = tr_path_name(draft.path);
    encode_entry(&bytes, &draft);
    library_entry *kept =
        index_decode_entry(self, &(tr_byte_reader){bytes.items, bytes.count, bytes.failed});
    tr_list_release(&bytes);
    if (kept) {
        kept->is_course = draft.is_course;
    }
    return kept;
}

const library_entry *index_look_up(stage_index *self, const library_entry *found) {
    uint32_t number = tr_names_get(&self->paths, found->path);
    const library_entry *known =
        number ? ((library_entry **)self->entries.items)[number - 1] : NULL;
    bool current = known && known->stamp == found->stamp && known->source == found->source &&
                   known->is_course == found->is_course;
    return current ? known : keep(self, *found);
}

static problem_line explain(const tr_report *report) {
    const tr_problem *worst = worst_problem(report);
    return worst ? line_of_problem(worst) : (problem_line){"out of memory"};
}

const library_entry *index_read_stage(stage_index *self, const library_entry *found) {
    problem_line problem;
    library_entry draft = {.path = found->path, .source = found->source, .stamp = found->stamp};
    tr_report *report = tr_report_create();
    tr_loaded loaded = tr_load(found->path, report);
    tr_document *document = loaded.document;
    if (document) {
        draft.metadata = document->metadata;
        draft.world = document->world;
        draft.picture = document->picture ? document->picture
                                          : find_preview(&document->arena, document->folder);
        draft.author_replay =
            tr_path_resolve(&document->arena, document->folder, "author.replay").file;
    }
    draft.status = loaded.stage ? ENTRY_READY : ENTRY_BROKEN;
    if (loaded.stage) {
        const tr_stage_facts *facts = tr_stage_get_facts(loaded.stage);
        memcpy(draft.hash, facts->hash, sizeof draft.hash);
        draft.time_limit_ms = facts->time_limit.given
                                  ? (uint32_t)(facts->time_limit.value.raw * 1000 / TR_FIXED_ONE)
                                  : 0;
        draft.coins = facts->coin_value < UINT32_MAX ? (uint32_t)facts->coin_value : UINT32_MAX;
        draft.bonus = facts->bonus;
        self->changed = true;
    } else {
        problem = explain(report);
        draft.problem = problem.text;
    }
    const library_entry *kept = keep(self, draft);
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
    return kept;
}

/* Tells the course what loading its stages would. Returns the first that is broken, or NULL. */
static const library_entry *check_members(tr_course *course, const library_entry *const *members) {
    for (uint32_t index = 0; index < course->stage_count; index++) {
        const library_entry *member = members[index];
        if (member->status != ENTRY_READY) {
            return member;
        }
        tr_course_note_stage(course, index, member->hash, member->bonus, &member->metadata);
    }
    return NULL;
}

const uint32_t *course_order(tr_course *course) {
    uint32_t *order = TR_ARENA_ARRAY(&course->arena, uint32_t, course->stage_count);
    bool *listed = TR_ARENA_ARRAY(&course->arena, bool, course->stage_count + course->pool_count);
    if (!order || !listed) {
        return NULL;
    }
    uint32_t count = 0;
    for (uint32_t index = 0; !course->flawed && index < course->place_count; index++) {
        const tr_course_place *place = &course->places[index];
        tr_course_pool named = {.stages = &place->index, .stage_count = 1};
        if (place->drawn) {
            bool *seen = &listed[course->stage_count + place->index];
            named = *seen ? (tr_course_pool){0} : course->pools[place->index];
            *seen = true;
        }
        for (uint32_t member = 0; member < named.stage_count; member++) {
            if (!listed[named.stages[member]]) {
                listed[named.stages[member]] = true;
                order[count++] = named.stages[member];
            }
        }
    }
    for (uint32_t stage = 0; stage < course->stage_count; stage++) {
        if (!listed[stage]) {
            order[count++] = stage;
        }
    }
    return order;
}

static void list_members(stage_index *self, library_entry *entry, tr_course *course,
                         const library_entry *const *members) {
    const uint32_t *order = course_order(course);
    const library_entry **ordered =
        TR_ARENA_ARRAY(&self->arena, const library_entry *, course->stage_count);
    for (; order && ordered && entry->member_count < course->stage_count; entry->member_count++) {
        ordered[entry->member_count] = members[order[entry->member_count]];
    }
    entry->members = ordered;
    entry->length = course->place_count;
}

const library_entry *index_add_course(stage_index *self, const library_entry *found,
                                      tr_course *course, const library_entry *const *members,
                                      const tr_report *report) {
    problem_line problem;
    library_entry draft = {true, found->source, ENTRY_BROKEN, found->path, .stamp = found->stamp};
    bool sound = course && !course->flawed;
    const library_entry *broken = sound ? check_members(course, members) : NULL;
    if (course) {
        draft.metadata = course->metadata;
        draft.picture = find_preview(&course->arena, found->path);
    }
    if (broken) {
        (void)snprintf(problem.text, sizeof problem.text, "%s: %s", broken->name, broken->problem);
        draft.problem = problem.text;
    } else if (sound && tr_course_hash(course, draft.hash)) {
        draft.status = ENTRY_READY;
    } else {
        problem = explain(report);
        draft.problem = problem.text;
    }
    library_entry *kept = keep(self, draft);
    if (kept && sound) {
        list_members(self, kept, course, members);
    }
    return kept;
}
