/* A Rolled Out! course names its stages by UUID, so the folders round it are searched for them. */
#define _XOPEN_SOURCE 700
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "format/course/reading.h"
#include "format/import/rolled_out/stage.h"
#include "format/text/encoding.h"

/* A stage that was found. Those with one UUID make a ring, in the order of their folders' names. */
typedef struct candidate {
    const char *file;
    uint32_t next;  /* counted from 1 */
    uint32_t shelf; /* where it was found */
} candidate;

typedef struct search {
    tr_course_reader *course;
    tr_list candidates;
    tr_names previous; /* by UUID: the candidate before the one to use next */
    tr_names pools;    /* every string that may be a pool's name */
    uint32_t shelf;
} search;

static candidate *candidate_at(const search *job, uint32_t number) {
    return (candidate *)job->candidates.items + (number - 1);
}

static void add_candidate(search *job, const char *uuid, const char *file) {
    tr_arena *arena = job->course->reader.arena;
    const char *key = tr_folded_text(arena, uuid);
    uint32_t last = tr_names_get(&job->previous, key);
    if ((last && candidate_at(job, last)->shelf != job->shelf) ||
        !TR_LIST_ADD(&job->candidates, candidate)) {
        return;
    }
    uint32_t number = (uint32_t)job->candidates.count;
    *candidate_at(job, number) =
        (candidate){file, last ? candidate_at(job, last)->next : number, job->shelf};
    if (last) {
        candidate_at(job, last)->next = number;
    }
    tr_names_set(&job->previous, arena, key, number);
}

static void look_in(search *job, const char *folder) {
    const char *file = tr_path_resolve(job->course->reader.arena, folder, "config.json").file;
    json_t *root = file ? tr_peek_json(file) : NULL;
    const char *uuid =
        json_string_value(json_object_get(json_object_get(root, "metadata"), "uuid"));
    if (uuid) {
        add_candidate(job, uuid, file);
    }
    json_decref(root);
}

static int compare_names(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void search_shelf(search *job, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, compare_names);
    for (int index = 0; index < count; index++) {
        if (entries[index]->d_name[0] != '.') {
            look_in(job, tr_path_join(job->course->reader.arena, folder, entries[index]->d_name));
        }
        free(entries[index]);
    }
    free((void *)entries);
    job->shelf++;
}

static bool all_found(const search *job, const json_t *list) {
    for (size_t index = 0; index < json_array_size(list); index++) {
        const char *uuid = json_string_value(json_array_get(list, index));
        if (uuid &&
            !tr_names_get(&job->previous, tr_folded_text(job->course->reader.arena, uuid))) {
            return false;
        }
    }
    return true;
}

/* Nearest first, and no farther than is needed. */
static void search_round(search *job, const json_t *list) {
    static const char *const shelves[] = {".",         "stages",    "Stages",       "..",
                                          "../stages", "../Stages", "../../stages", "../../Stages"};
    tr_reader *reader = &job->course->reader;
    for (size_t index = 0; index < TR_COUNT_OF(shelves) && !all_found(job, list); index++) {
        const char *folder = reader->document->folder;
        search_shelf(job, index ? tr_path_join(reader->arena, folder, shelves[index]) : folder);
    }
}

static void leave_pool(search *job, const tr_json *pool) {
    tr_arena *arena = job->course->reader.arena;
    for (tr_json field = {0}; json_is_object(pool->value) && tr_json_next(pool, &field);) {
        if (json_is_string(field.value)) {
            tr_names_set(&job->pools, arena, json_string_value(field.value), 1);
        }
    }
    if (pool->key) {
        tr_names_set(&job->pools, arena, pool->key, 1);
    }
    tr_json_warn(pool, "not_converted", "the random pool %s is not converted",
                 pool->key ? tr_print(arena, "\"%s\"", pool->key) : tr_json_show(pool).text);
}

static void leave_pools(search *job, tr_json pools) {
    if (json_is_object(pools.value)) {
        for (tr_json pool = {0}; tr_json_next(&pools, &pool);) {
            leave_pool(job, &pool);
        }
    } else if (json_is_array(pools.value)) {
        size_t count = tr_json_count(&pools, TR_COURSE_LIMIT);
        for (size_t index = 0; index < count; index++) {
            tr_json pool = tr_json_item(&pools, index);
            leave_pool(job, &pool);
        }
    } else {
        tr_rolled_out_leave(pools, "");
    }
}

/* Stages that share a UUID take turns. */
static const char *take_stage(search *job, const tr_json *item, const char *uuid) {
    tr_arena *arena = job->course->reader.arena;
    const char *key = tr_folded_text(arena, uuid);
    uint32_t previous = tr_names_get(&job->previous, key);
    if (!previous) {
        return NULL;
    }
    uint32_t number = candidate_at(job, previous)->next;
    const candidate *chosen = candidate_at(job, number);
    if (number != previous) {
        tr_json_warn(item, "ambiguous_reference",
                     "several stages have the UUID \"%s\"; this place takes %s rather than %s",
                     uuid, chosen->file, candidate_at(job, chosen->next)->file);
    }
    tr_names_set(&job->previous, arena, key, number);
    return chosen->file;
}

static void read_place(search *job, tr_json item) {
    const char *uuid = json_string_value(item.value);
    const char *file = uuid ? take_stage(job, &item, uuid) : NULL;
    if (!file && (!uuid || tr_names_get(&job->pools, uuid))) {
        tr_json_warn(&item, "not_converted", "%s is not a stage's UUID, so this place is left out",
                     tr_json_show(&item).text);
        return;
    }
    if (!file) {
        tr_json_error(&item, "missing_stage",
                      "found no readable stage with the UUID %s; put its folder beside this file",
                      tr_json_show(&item).text);
    }
    const char *name = file ? tr_path_name(tr_path_folder(item.reader->arena, file)) : uuid;
    tr_course_add_place(job->course,
                        (tr_course_place){.index = tr_course_add_stage(job->course, name, file)});
}

bool tr_read_rolled_out_course(tr_course_reader *course, tr_json root) {
    tr_json_object object;
    tr_json_open(root, &object);
    tr_json_get(&object, "config_version");
    tr_rolled_out_read_metadata(tr_json_get(&object, "metadata"), &root.reader->document->metadata);
    search job = {.course = course};
    leave_pools(&job, tr_json_get(&object, "stage_random_pools"));
    tr_json list = tr_json_need(&object, "stages");
    size_t count = tr_json_count(&list, TR_COURSE_LIMIT);
    search_round(&job, count ? list.value : NULL);
    for (size_t index = 0; index < count; index++) {
        read_place(&job, tr_json_item(&list, index));
    }
    tr_rolled_out_close(&object);
    root.reader->arena->failed |= job.candidates.failed;
    tr_list_release(&job.candidates);
    tr_names_release(&job.previous);
    tr_names_release(&job.pools);
    return true;
}
