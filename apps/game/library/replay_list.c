#include "library/replay_list.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/course_finder.h"
#include "format/files/file.h"
#include "format/files/path.h"
#include "format/text/names.h"
#include "profile/replays.h"
#include "replay/playback.h"

static const char *kept_or(tr_arena *arena, const char *text, const char *otherwise) {
    const char *kept = *text ? tr_arena_string(arena, text) : NULL;
    return kept ? kept : otherwise;
}

static void describe(listed_replay *listed, tr_arena *arena) {
    tr_report *report = tr_report_create();
    any_replay replay = any_replay_read(listed->path, report);
    run_result run = result_of_replay(&replay, arena);
    const char *label = "";
    if (replay.run) {
        const tr_replay_facts *facts = tr_replay_get_facts(replay.run);
        label = facts->label;
        listed->phase = facts->claims[0].phase;
        listed->cut_short = !facts->closed;
        run.time_ms =
            facts->closed ? run.time_ms : facts->ticks * UINT64_C(1000) / TR_TICKS_PER_SECOND;
    } else if (replay.course) {
        label = replay.course->heading.label;
        listed->phase = run.finished ? TR_PHASE_GOAL : TR_PHASE_PLAYING;
        listed->cut_short = !replay.course->closed;
    } else {
        const tr_problem *problem = report ? tr_report_problem(report, 0) : NULL;
        listed->problem = kept_or(arena, problem ? problem->message : "", "out of memory");
    }
    if (run.hash) {
        memcpy(listed->hash, run.hash, sizeof listed->hash);
    }
    listed->label = kept_or(arena, label, tr_path_name(listed->path));
    listed->kind = run.kind;
    listed->time_ms = run.time_ms;
    listed->score = run.score;
    listed->assisted = run.assisted;
    any_replay_release(&replay);
    tr_report_destroy(report);
}

static int newest_first(const void *first, const void *second) {
    const listed_replay *one = first;
    const listed_replay *other = second;
    int order = compare_times(other->written, one->written);
    return order ? order : strcmp(other->path, one->path);
}

/* A best run is a copy of one of the latest, and is listed once. */
static bool is_twin(replay_list *self, tr_names *bests, const char *path, bool best) {
    char digits[TR_STAGE_HASH_TEXT_SIZE];
    uint8_t digest[TR_HASH_SIZE];
    tr_hasher hasher;
    tr_file file = tr_file_read(path, TR_REPLAY_MAX_BYTES, NULL);
    if (!file.bytes) {
        return false;
    }
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, file.bytes, file.size);
    tr_hash_finish(&hasher, digest);
    free(file.bytes);
    uint32_t number = tr_names_get(bests, tr_stage_hash_text(digits, digest));
    if (best) {
        tr_names_set(bests, &self->arena, digits, (uint32_t)self->count + 1);
    } else if (number && !self->replays[number - 1].twin) {
        self->replays[number - 1].twin = path;
        return true;
    }
    return false;
}

static void run(job *task) {
    replay_list *self = (replay_list *)task;
    tr_list paths = {0};
    tr_names bests = {0};
    char folder[PATH_SIZE];
    if (saved_path(folder, BEST_REPLAYS)) {
        list_folder(&paths, &self->arena, folder);
    }
    size_t best_count = paths.count;
    if (saved_path(folder, RECENT_REPLAYS)) {
        list_folder(&paths, &self->arena, folder);
    }
    self->replays = TR_ARENA_ARRAY(&self->arena, listed_replay, paths.count);
    for (size_t index = 0; self->replays && index < paths.count && !job_is_released(task);
         index++) {
        const char *path = ((const char **)paths.items)[index];
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
            !is_twin(self, &bests, path, index < best_count)) {
            listed_replay *listed = &self->replays[self->count++];
            *listed = (listed_replay){path, .written = status.st_mtim, .best = index < best_count};
            describe(listed, &self->arena);
        }
    }
    if (self->replays) {
        qsort(self->replays, self->count, sizeof *self->replays, newest_first);
    }
    tr_names_release(&bests);
    tr_list_release(&paths);
}

static void destroy(job *task) {
    tr_arena_release(&((replay_list *)task)->arena);
    free(task);
}

replay_list *list_replays(worker *by) {
    replay_list *self = malloc(sizeof *self);
    if (self) {
        *self = (replay_list){.job = {run, .destroy = destroy}};
        worker_post(by, &self->job);
    }
    return self;
}
