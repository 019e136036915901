#include "screens/arcade/flow.h"

#include "library/library.h"
#include "library/loading.h"
#include "library/mazes.h"
#include "screens/browse/common.h"
#include "screens/modes.h"
#include "screens/ornaments.h"
#include "screens/play/play.h"
#include "shell/leaderboards.h"

/* What the flow is waiting for. */
typedef enum step {
    STEP_COURSE,
    STEP_STAGE,
    STEP_PLAY,
    STEP_TALLY,
    STEP_CONTINUE,
    STEP_RESULTS,
    STEP_OVER
} step;

typedef struct placed_stage {
    loading *stage;
    uint32_t place;
} placed_stage;

typedef struct flow {
    step step;
    double waited;
    loading *course; /* NULL for endless mazes */
    placed_stage current, next;
    outing outing;
    tr_arena arena; /* of the outing */
    play_exit exit;
    bool stale; /* the course's files are no longer what was read */
    course_result *result;
    tr_report *failures; /* the caller's, where it wants a result */
} flow;

const char *place_words(const course_run *run, uint32_t place) {
    const char *number = format_count(place + 1);
    if (!run->course) {
        return TRANSLATE("arcade.depth", "number", number);
    }
    return TRANSLATE(course_run_is_bonus(run, place) ? "arcade.bonus_place" : "arcade.place",
                     "number", number, "count", format_count(run->arcade.length));
}

uint64_t rival_split(const course_run *run, uint32_t place) {
    return place < run->rival.split_count ? run->rival.splits[place] : TR_NO_SPLIT;
}

static void fetch(game *owner, const course_run *run, placed_stage *into, uint32_t place) {
    if ((into->stage && into->place == place) || place >= run->arcade.length) {
        return;
    }
    worker *loader = library_loader(owner->library);
    tr_maze_options maze = endless_maze(run->heading.seed, place);
    loading_release(&into->stage);
    into->place = place;
    into->stage = run->course ? load_stage(loader, run->course->stages[run->picks[place]].file)
                              : load_maze(loader, &maze, false);
}

static void await_stage(game *owner, flow *self) {
    const course_run *run = &self->outing.run;
    if (self->next.stage && self->next.place == run->arcade.place) {
        loading_release(&self->current.stage);
        self->current = self->next;
        self->next.stage = NULL;
    }
    fetch(owner, run, &self->current, run->arcade.place);
    self->step = self->current.stage ? STEP_STAGE : STEP_OVER;
    self->waited = 0;
}

static void end_run(game *owner, flow *self) {
    tr_report *report = tr_report_create();
    bool ended = self->outing.run.ended;
    self->outing.verdict = course_run_end(&self->outing.run, owner->records, report);
    game_tell_of_saving(owner, report);
    if (!ended && self->outing.run.arcade.status == TR_ARCADE_FINISHED) {
        leaderboards_note_run(owner, self->outing.run.replay);
    }
    if (self->result && self->outing.run.arcade.attempts > 0) {
        self->result->arcade = self->outing.run.arcade;
        (void)snprintf(self->result->replay, PATH_SIZE, "%s", self->outing.run.replay);
    }
}

static void forget_run(flow *self) {
    loading_release(&self->current.stage);
    loading_release(&self->next.stage);
    course_run_release(&self->outing.run);
    tr_arena_release(&self->arena);
}

static void start_run(game *owner, flow *self) {
    uint8_t endless[TR_STAGE_HASH_SIZE];
    endless_hash(endless);
    const tr_course *course = self->course ? self->course->course : NULL;
    const char *title = course ? tr_text_choose(&course->metadata.name, translate_language())
                               : translate("maze.endless");
    course_start start = {course, course ? self->course->course_hash : endless,
                          *title ? title : translate("browse.arcade"), fresh_seed(),
                          owner->settings.assists.endless_lives};
    forget_run(self);
    self->outing = (outing){.title = start.title};
    self->step = STEP_OVER;
    if (course_run_start(&self->outing.run, &start, owner->records)) {
        self->outing.names =
            TR_ARENA_ARRAY(&self->arena, const char *, self->outing.run.arcade.length);
    }
    if (self->outing.names) {
        await_stage(owner, self);
    }
}

static play_standing standing_of(const course_run *run) {
    const tr_arcade *arcade = &run->arcade;
    return (play_standing){.lives = arcade->lives,
                           .endless_lives = arcade->endless_lives,
                           .bonus = course_run_is_bonus(run, arcade->place),
                           .score = arcade->score};
}

static void attempt_ended(void *context, const attempt_result *result, play_standing *standing) {
    flow *self = context;
    outing *shown = &self->outing;
    const tr_arcade *arcade = &shown->run.arcade;
    const tr_player *player = &result->player;
    bool finished = player->phase == TR_PHASE_GOAL;
    shown->last =
        (tr_claim){player->phase, player->warp, player->time_ms, player->coins, player->score};
    shown->medal =
        finished && !result->marks
            ? tr_medal_for(&self->current.stage->loaded.document->metadata.medals, player->time_ms)
            : TR_MEDAL_NONE;
    course_run_attempt(&shown->run, &shown->last, result->marks != 0, result->replay);
    *standing = standing_of(&shown->run);
    standing->last_try =
        arcade->status == TR_ARCADE_GAME_OVER || (arcade->status == TR_ARCADE_CLEARED && !finished);
}

static void play_closed(void *context, play_exit how) {
    ((flow *)context)->exit = how;
}

static void show_results(game *owner, flow *self) {
    end_run(owner, self);
    self->step = self->outing.run.arcade.attempts > 0 ? STEP_RESULTS : STEP_OVER;
    if (self->step == STEP_RESULTS) {
        results_open(owner, &self->outing);
    }
}

static void tell_failure(game *owner, flow *self, const tr_report *report) {
    game_toast_report(owner, report);
    tr_report_append(self->failures, report);
}

/* A stage that was edited since the course was opened would set a record for a course that it is
 * no part of. */
static bool is_playable(const course_run *run, const loading *stage) {
    if (stage->loaded.stage && !course_run_expects(run, stage->loaded.stage)) {
        tr_report_add(stage->report, TR_ERROR, "stage_changed", stage->path, NULL, "%s",
                      translate("arcade.stage_changed"));
        return false;
    }
    return stage->loaded.stage != NULL;
}

static void play_stage(game *owner, flow *self) {
    const course_run *run = &self->outing.run;
    const loading *stage = self->current.stage;
    uint32_t place = run->arcade.place;
    play_request request = {.path = run->course ? stage->path : NULL,
                            .loaded = &stage->loaded,
                            .warnings = stage->report,
                            .mode = PLAY_ARCADE,
                            .caption = place_words(run, place),
                            .has_next = true,
                            .unrecorded = !run->course,
                            .standing = standing_of(run),
                            .ghost = run->course ? GHOST_PREFERRED : GHOST_NONE,
                            .context = self,
                            .attempt_ended = attempt_ended,
                            .closed = play_closed};
    self->step = STEP_PLAY;
    if (!is_playable(run, stage) || !play_open(owner, &request, stage->report)) {
        tell_failure(owner, self, stage->report);
        self->stale = self->course != NULL;
        show_results(owner, self);
        return;
    }
    const char *name = tr_text_choose(&stage->loaded.document->metadata.name, translate_language());
    name = *name || !run->course ? name : run->course->stages[run->picks[place]].name;
    self->outing.names[place] = tr_arena_string(&self->arena, name);
    fetch(owner, run, &self->next, place + 1);
}

static void after_play(game *owner, flow *self) {
    const course_run *run = &self->outing.run;
    const tr_arcade *arcade = &run->arcade;
    if (self->exit != PLAY_LEFT && arcade->status == TR_ARCADE_CLEARED) {
        self->step = STEP_TALLY;
        fetch(owner, run, &self->next, arcade->place + arcade->gain.places);
        tally_open(owner, &self->outing);
    } else if (self->exit != PLAY_LEFT && arcade->status == TR_ARCADE_GAME_OVER && run->course &&
               arcade->continues_used < TR_ARCADE_CONTINUES) {
        self->step = STEP_CONTINUE;
        continue_open(owner, &self->outing);
    } else {
        show_results(owner, self);
    }
}

static void read_course_again(game *owner, flow *self) {
    loading *fresh = load_course(library_loader(owner->library), self->course->path);
    forget_run(self);
    loading_release(&self->course);
    self->course = fresh;
    self->step = fresh ? STEP_COURSE : STEP_OVER;
    self->stale = false;
    self->waited = 0;
}

/* Acts on what the screen that has just closed, or the load that has just ended, has left. */
static void proceed(game *owner, flow *self) {
    course_run *run = &self->outing.run;
    bool again = self->outing.again;
    self->outing.again = false;
    if (self->step == STEP_TALLY && !again) {
        course_run_advance(run);
    }
    if (self->step == STEP_COURSE && self->course && !self->course->course) {
        tell_failure(owner, self, self->course->report);
        self->step = STEP_OVER;
    } else if (self->step == STEP_RESULTS && again && self->stale) {
        read_course_again(owner, self);
    } else if (self->step == STEP_COURSE || (self->step == STEP_RESULTS && again)) {
        start_run(owner, self);
    } else if (self->step == STEP_PLAY) {
        after_play(owner, self);
    } else if (self->step == STEP_RESULTS) {
        self->step = STEP_OVER;
    } else if (self->step == STEP_TALLY ? run->arcade.status != TR_ARCADE_FINISHED
                                        : again && course_run_continue(run)) {
        await_stage(owner, self);
    } else {
        show_results(owner, self);
    }
}

static void resumed(game *owner, void *state) {
    flow *self = state;
    bool loading_course =
        self->step == STEP_COURSE && self->course && !loading_is_done(self->course);
    if (!loading_course && self->step != STEP_STAGE && self->step != STEP_OVER) {
        proceed(owner, self);
    }
    if (self->step == STEP_STAGE && loading_is_done(self->current.stage)) {
        play_stage(owner, self);
    }
    if (self->step == STEP_OVER) {
        game_pop(owner);
    }
}

static void update(game *owner, void *state, double seconds) {
    ((flow *)state)->waited += seconds;
    resumed(owner, state);
}

static void draw(game *owner, void *state) {
    const flow *self = state;
    draw_waiting(owner, self->waited);
    if (self->step == STEP_COURSE && ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_flow(game *owner, void *state) {
    flow *self = state;
    end_run(owner, self);
    forget_run(self);
    loading_release(&self->course);
}

static const screen_kind kind = {
    .name = "arcade", .update = update, .draw = draw, .resumed = resumed, .close = close_flow};

void endless_open(game *owner) {
    game_push(owner, &kind, sizeof(flow));
}

bool arcade_open(game *owner, const char *path, course_result *result, tr_report *report) {
    loading *course = load_course(library_loader(owner->library), path);
    flow *self = course ? game_push(owner, &kind, sizeof *self) : NULL;
    if (!self) {
        loading_release(&course);
        tr_report_add(report, TR_ERROR, "out_of_memory", path, NULL, "out of memory");
        return false;
    }
    self->course = course;
    self->result = result;
    self->failures = result ? report : NULL;
    return true;
}
