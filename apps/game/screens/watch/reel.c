#include "screens/watch/reel.h"

#include "base/report.h"
#include "common/course_finder.h"
#include "common/stage_finder.h"

static bool list_run(reel *self, const char *path, const char *source, bool search,
                     tr_report *report) {
    char found[PATH_SIZE];
    if (!source && search) {
        if (!find_replay_stage(found, self->file.run, path, report)) {
            return false;
        }
        source = found;
    }
    self->runs = TR_ARENA_ARRAY(&self->arena, reel_run, 1);
    if (self->runs) {
        *self->runs = (reel_run){self->file.run,
                                 .stage = source ? tr_arena_string(&self->arena, source) : NULL};
        self->count = 1;
    }
    return !self->arena.failed;
}

static void list_attempts(reel *self, const uint32_t *picks) {
    const tr_course_replay *replay = self->file.course;
    const tr_course *course = self->course;
    tr_arcade arcade = tr_arcade_start(course->place_count, replay->heading.endless_lives);
    for (uint32_t index = 0; index < replay->move_count; index++) {
        const tr_course_move *move = &replay->moves[index];
        if (move->kind == TR_MOVE_ADVANCE) {
            tr_arcade_advance(&arcade);
        } else if (move->kind == TR_MOVE_CONTINUE) {
            tr_arcade_continue(&arcade);
        } else if (move->place < course->place_count) {
            const tr_course_stage *stage = &course->stages[picks[move->place]];
            const tr_replay_facts *facts = tr_replay_get_facts(move->replay);
            self->runs[self->count++] = (reel_run){move->replay, stage->file, arcade};
            tr_arcade_attempt(&arcade, facts->claims,
                              stage->bonus || course->places[move->place].bonus, false);
        }
    }
}

static bool list_course(reel *self, const char *path, const char *source, tr_report *report) {
    const tr_course_replay *replay = self->file.course;
    self->course = source ? read_course(source, report) : find_replay_course(replay, report);
    if (!self->course || self->course->flawed) {
        return false;
    }
    if (source) { /* to learn which stages are bonuses */
        tr_course_check(self->course, (uint8_t[TR_STAGE_HASH_SIZE]){0}, NULL);
    }
    uint32_t *picks = TR_ARENA_ARRAY(&self->arena, uint32_t, self->course->place_count);
    self->runs = TR_ARENA_ARRAY(&self->arena, reel_run, (size_t)replay->move_count + 1);
    if (!picks || !self->runs || !tr_course_pick(self->course, replay->heading.seed, picks)) {
        return false;
    }
    list_attempts(self, picks);
    if (self->count == 0) {
        tr_report_add(report, TR_ERROR, "empty_replay", path, NULL,
                      "the course was left before its first attempt, so there is nothing to watch");
    }
    return self->count > 0;
}

bool reel_open(reel *self, const char *path, const char *source, bool search, tr_report *report) {
    *self = (reel){any_replay_read(path, report), .course = NULL};
    if (self->file.course) {
        return list_course(self, path, source, report);
    }
    return self->file.run && list_run(self, path, source, search, report);
}

void reel_close(reel *self) {
    any_replay_release(&self->file);
    tr_course_destroy(self->course);
    tr_arena_release(&self->arena);
    *self = (reel){0};
}
