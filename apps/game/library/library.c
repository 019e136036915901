#include "library/library.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "library/pictures.h"
#include "library/survey.h"

/* Lists of pointers to entries: the stages, and then the courses. */
typedef struct edition {
    tr_list entries;
    catalogue facts;
} edition;

struct library {
    worker *indexer, *loader;
    job *scanning;
    stage_index index; /* the indexer's */
    pthread_mutex_t lock;
    edition latest; /* under the lock, which is never held across a file operation */
    edition shown;  /* the game's */
};

typedef struct scan {
    job job;
    library *owner;
    survey found;
    const library_entry **entries; /* as in an edition */
} scan;

static void fill(edition *target, const library_entry *const *entries, catalogue facts) {
    target->entries.count = 0;
    size_t size = (facts.stage_count + (size_t)facts.course_count) * sizeof(void *);
    if (size > 0) {
        tr_write_bytes(&target->entries, entries, size);
    }
    if (target->entries.count == 0) {
        facts.stage_count = facts.course_count = 0;
    }
    facts.stages = target->entries.items;
    facts.courses = facts.stages ? facts.stages + facts.stage_count : NULL;
    target->facts = facts;
}

static void publish(const scan *self, uint32_t pending) {
    library *owner = self->owner;
    pthread_mutex_lock(&owner->lock);
    fill(&owner->latest, self->entries,
         (catalogue){.stage_count = (uint32_t)self->found.stages.count,
                     .course_count = (uint32_t)self->found.courses.count,
                     .pending = pending,
                     .revision = owner->latest.facts.revision + 1});
    pthread_mutex_unlock(&owner->lock);
}

/* Makes the entries of the courses whose stages are all among the first `read`. */
static void complete_courses(scan *self, size_t read) {
    for (size_t index = 0; index < self->found.courses.count; index++) {
        const found_course *course = (found_course *)self->found.courses.items + index;
        const library_entry **entry = &self->entries[self->found.stages.count + index];
        if ((*entry)->status != ENTRY_PENDING || course->last_member > read) {
            continue;
        }
        uint32_t count = course->course ? course->course->stage_count : 0;
        const library_entry **members =
            TR_ARENA_ARRAY(&self->found.arena, const library_entry *, count);
        for (uint32_t member = 0; members && member < count; member++) {
            uint32_t number = course->members[member];
            members[member] = number ? self->entries[number - 1] : NULL;
        }
        const library_entry *made = members
                                        ? index_add_course(&self->owner->index, &course->found,
                                                           course->course, members, course->report)
                                        : NULL;
        *entry = made ? made : *entry;
    }
}

/* Returns how many stages are pending, or -1 when out of memory. */
static int64_t look_up_all(scan *self) {
    const survey *found = &self->found;
    size_t count = found->stages.count + found->courses.count;
    self->entries = TR_ARENA_ARRAY(&self->found.arena, const library_entry *, count);
    int64_t pending = 0;
    if (!self->entries || found->arena.failed || found->stages.failed) {
        return -1;
    }
    for (size_t index = 0; index < count; index++) {
        bool stage = index < found->stages.count;
        self->entries[index] = index_look_up(
            &self->owner->index,
            stage ? (library_entry *)found->stages.items + index
                  : &((found_course *)found->courses.items)[index - found->stages.count].found);
        if (!self->entries[index]) {
            return -1;
        }
        pending += stage && self->entries[index]->status == ENTRY_PENDING;
    }
    return pending;
}

static void read_pending(scan *self, uint32_t pending) {
    size_t count = self->found.stages.count;
    for (size_t index = 0; index < count && !job_is_released(&self->job); index++) {
        if (self->entries[index]->status == ENTRY_PENDING) {
            complete_courses(self, index);
            publish(self, pending--);
            const library_entry *read = index_read_stage(&self->owner->index, self->entries[index]);
            self->entries[index] = read ? read : self->entries[index];
        }
    }
    if (!job_is_released(&self->job)) {
        complete_courses(self, count);
        publish(self, 0);
        remove_stale_pictures(self->entries, count);
    }
    index_save_cache(&self->owner->index, self->entries, count);
}

static void run_scan(job *task) {
    scan *self = (scan *)task;
    index_load_cache(&self->owner->index);
    self->found = survey_folders();
    int64_t pending = look_up_all(self);
    if (pending >= 0) {
        read_pending(self, (uint32_t)pending);
    }
    survey_release(&self->found);
}

static void destroy_scan(job *task) {
    free(task);
}

library *library_open(void) {
    library *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (library){worker_create(), worker_create(), .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!self->indexer || !self->loader) {
        library_close(self);
        return NULL;
    }
    return self;
}

void library_close(library *self) {
    if (!self) {
        return;
    }
    job_release(self->scanning);
    worker_destroy(self->indexer);
    worker_destroy(self->loader);
    index_release(&self->index);
    tr_list_release(&self->latest.entries);
    tr_list_release(&self->shown.entries);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

void library_rescan(library *self) {
    scan *task = malloc(sizeof *task);
    if (task) {
        *task = (scan){{run_scan, .destroy = destroy_scan}, .owner = self};
        job_release(self->scanning);
        self->scanning = &task->job;
        worker_post(self->indexer, self->scanning);
    }
}

catalogue library_catalogue(library *self) {
    bool complete = self->scanning && job_is_done(self->scanning);
    pthread_mutex_lock(&self->lock);
    if (self->shown.facts.revision != self->latest.facts.revision) {
        fill(&self->shown, self->latest.entries.items, self->latest.facts);
    }
    pthread_mutex_unlock(&self->lock);
    self->shown.facts.complete = complete;
    return self->shown.facts;
}

const library_entry *library_find(library *self, bool course,
                                  const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    catalogue known = library_catalogue(self);
    for (uint32_t index = 0; index < (course ? known.course_count : known.stage_count); index++) {
        const library_entry *entry = (course ? known.courses : known.stages)[index];
        if (entry->status == ENTRY_READY && memcmp(entry->hash, hash, sizeof entry->hash) == 0) {
            return entry;
        }
    }
    return NULL;
}

worker *library_loader(library *self) {
    return self->loader;
}
