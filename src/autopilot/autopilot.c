/* Runs one search after another, each with a plan of its own, and keeps the best finish. */
#include "autopilot/autopilot.h"

#include <stdlib.h>

#include "autopilot/archive.h"
#include "autopilot/random.h"
#include "autopilot/workers.h"

enum {
    DRIVES = 64, /* in a round */
    FIELDS_A_ROUND = 16,
    HEAVIEST_ARCHIVE = 256000000,
    LONGEST_RUN = 3600 * TR_TICKS_PER_SECOND
};

struct tr_autopilot {
    tr_autopilot_options options;
    tr_autopilot_status status;
    tr_guide guide;
    uint32_t fields_filled;
    tr_outing outing;
    tr_search_archive archive;
    uint64_t seed;
    uint32_t searches;
    uint32_t idle_rounds, patience; /* since the last advance, and how many end the search */
    uint64_t farthest_progress;
    uint32_t farthest_cost;
    tr_list beats;  /* of the best finish, or until then of the run that got farthest */
    tr_list inputs; /* of the best finish */
    tr_drive drives[DRIVES];
    tr_arena arena;
    bool failed;
};

static tr_state *copy_of(tr_autopilot *pilot, const tr_state *state) {
    return tr_arena_copy(&pilot->arena, state, 1, tr_state_size(state));
}

tr_autopilot *tr_autopilot_create(const tr_stage *stage, const tr_autopilot_options *options) {
    tr_autopilot *pilot = calloc(1, sizeof *pilot);
    if (!pilot) {
        return NULL;
    }
    pilot->options = *options;
    pilot->seed = options->seed;
    pilot->farthest_cost = UINT32_MAX;
    pilot->outing = (tr_outing){.guide = &pilot->guide,
                                .goal = options->goal,
                                .cautious = options->cautious,
                                .last_tick = LONGEST_RUN};
    bool mapped = tr_guide_create(&pilot->guide, stage, &pilot->options);
    for (tr_drive *drive = pilot->drives; mapped && drive < pilot->drives + DRIVES; drive++) {
        drive->state = copy_of(pilot, pilot->guide.terrain.scratch);
        for (int stop = 0; stop < TR_MOST_STOPS; stop++) {
            drive->stops[stop].state = copy_of(pilot, pilot->guide.terrain.scratch);
        }
    }
    if (!mapped || pilot->arena.failed) {
        tr_autopilot_destroy(pilot);
        return NULL;
    }
    return pilot;
}

void tr_autopilot_destroy(tr_autopilot *pilot) {
    if (pilot) {
        tr_archive_release(&pilot->archive);
        tr_guide_release(&pilot->guide);
        tr_list_release(&pilot->beats);
        tr_list_release(&pilot->inputs);
        tr_arena_release(&pilot->arena);
        free(pilot);
    }
}

const tr_autopilot_status *tr_autopilot_get_status(const tr_autopilot *pilot) {
    return &pilot->status;
}

/* Plays the first beats of the best run. */
static void retrace(tr_autopilot *pilot, tr_drive *drive, uint32_t count, tr_input *inputs) {
    tr_state_restart(pilot->guide.terrain.stage, drive->state);
    drive->driver = tr_first_driver(&pilot->outing, drive->state);
    const tr_input *beats = pilot->beats.items;
    for (uint32_t beat = 0; beat < count; beat++) {
        tr_play_beat(&pilot->outing, drive->state, &drive->driver, beats[beat], inputs);
    }
}

static void draw_plan(tr_autopilot *pilot) {
    uint64_t *seed = &pilot->seed;
    tr_plan *plan = &pilot->outing.plan;
    bool first = pilot->searches++ == 0;
    bool polishing = pilot->status.inputs != NULL;
    plan->seed = *seed;
    plan->whim = first ? 0 : (uint32_t)tr_draw(seed, 0, 150);
    plan->greed = first ? 2 : (uint32_t)tr_draw(seed, 1, 2);
    plan->homing = (uint32_t)tr_draw(seed, 0, 4);
    plan->skips_locks = !first && tr_draw(seed, 0, 3) == 0;
    pilot->outing.top_speed = tr_draw(seed, polishing ? 20 : 14, polishing ? 45 : 30);
    if (pilot->options.cautious && (first || polishing || tr_draw(seed, 0, 1))) {
        pilot->outing.top_speed = 10;
    }
    pilot->archive.turn_cost = (uint32_t)tr_draw(seed, TR_METRE / 4, 2 * TR_METRE);
    if (!first && !polishing && tr_draw(seed, 0, 2) == 0) {
        pilot->archive.turn_cost *= 16; /* it explores more than it follows the field */
    }
    pilot->archive.time_cost = (uint32_t)tr_draw(seed, TR_METRE, (polishing ? 12 : 4) * TR_METRE);
    /* Mostly short searches, and ever more rarely one twice as long. */
    pilot->patience = (polishing ? 12U : 40U) << tr_lowest_bit(pilot->searches | 64);
    pilot->idle_rounds = 0;
}

/* From the start, or from part of the way through the best run. */
static void begin_search(tr_autopilot *pilot) {
    tr_search_archive *archive = &pilot->archive;
    tr_archive_release(archive);
    draw_plan(pilot);
    int32_t length = (int32_t)pilot->beats.count;
    int32_t kept = tr_draw(&pilot->seed, -length / 2, length * 7 / 8);
    kept = kept < 0 ? 0 : kept;
    tr_drive *drive = &pilot->drives[0];
    retrace(pilot, drive, (uint32_t)kept, NULL);
    drive->trail = tr_archive_extend(archive, 0, pilot->beats.items, (uint32_t)kept);
    tr_stop *stop = &drive->stops[0];
    tr_state_copy(stop->state, drive->state);
    stop->driver = drive->driver;
    stop->beats = 0;
    stop->cost = tr_target_cost(&pilot->guide, &pilot->guide.targets[drive->driver.target],
                                drive->state, drive->driver.place);
    drive->stop_count = 1;
    tr_archive_add(archive, &pilot->guide, drive);
}

static void keep_finish(tr_autopilot *pilot, tr_drive *drive) {
    tr_autopilot_status *status = &pilot->status;
    uint64_t time_ms = tr_state_player(pilot->guide.terrain.stage, drive->state, 0).time_ms;
    if (status->inputs && time_ms >= status->time_ms) {
        return;
    }
    tr_archive_beats(
        &pilot->archive,
        tr_archive_extend(&pilot->archive, drive->trail, drive->beats, drive->beat_count),
        &pilot->beats);
    pilot->inputs.count = 0;
    tr_input *inputs = tr_list_grow(&pilot->inputs, drive->state->tick, sizeof *inputs);
    pilot->failed |= !inputs || pilot->beats.failed || pilot->archive.failed;
    status->inputs = pilot->failed ? NULL : inputs;
    status->ticks = pilot->outing.last_tick = drive->state->tick;
    status->time_ms = time_ms;
    if (!pilot->failed) {
        retrace(pilot, drive, (uint32_t)pilot->beats.count, inputs);
    }
}

static void note_farthest(tr_autopilot *pilot) {
    const tr_stop *front = &pilot->archive.front;
    const tr_target *target = &pilot->guide.targets[front->driver.target];
    tr_vector position = front->state->balls[0].position;
    tr_vector aim = tr_target_position(&pilot->guide, target, front->state);
    if (front->driver.progress < pilot->farthest_progress ||
        (front->driver.progress == pilot->farthest_progress &&
         front->cost >= pilot->farthest_cost)) {
        return;
    }
    pilot->farthest_progress = front->driver.progress;
    pilot->farthest_cost = front->cost;
    pilot->status.farthest =
        (tr_autopilot_progress){.position = position,
                                .tick = front->state->tick,
                                .coins = tr_guide_coins(&pilot->guide, front->state),
                                .coins_needed = pilot->guide.quota,
                                .heading_for = target->object ? target->object->node : 0,
                                .distance = tr_length(tr_vector_subtract(aim, position))};
}

static void drive_job(void *context, uint32_t index) {
    tr_autopilot *pilot = context;
    tr_drive_on(&pilot->outing, &pilot->drives[index]);
}

static void search(tr_autopilot *pilot) {
    tr_search_archive *archive = &pilot->archive;
    uint32_t advances = archive->advances;
    for (uint32_t index = 0; index < DRIVES; index++) {
        pilot->drives[index].seed = tr_stir(tr_stir(pilot->seed, pilot->status.steps), index);
        tr_archive_pick(archive, &pilot->drives[index]);
    }
    tr_share_jobs(pilot->options.threads, DRIVES, drive_job, pilot);
    for (tr_drive *drive = pilot->drives; drive < pilot->drives + DRIVES && !archive->failed;
         drive++) {
        pilot->status.steps += drive->steps;
        tr_archive_add(archive, &pilot->guide, drive);
        if (drive->finished) {
            keep_finish(pilot, drive);
        }
    }
    pilot->idle_rounds = archive->advances == advances ? pilot->idle_rounds + 1 : 0;
    note_farthest(pilot);
}

static void field_job(void *context, uint32_t index) {
    tr_autopilot *pilot = context;
    tr_guide_fill(&pilot->guide, &pilot->guide.targets[pilot->fields_filled + index]);
}

static void fill_fields(tr_autopilot *pilot) {
    uint32_t count = pilot->guide.count - pilot->fields_filled;
    count = count < FIELDS_A_ROUND ? count : FIELDS_A_ROUND;
    tr_share_jobs(pilot->options.threads, count, field_job, pilot);
    for (; count > 0; count--) {
        pilot->failed |= pilot->guide.targets[pilot->fields_filled++].out_of_memory;
    }
}

static void learn_from_failure(tr_autopilot *pilot) {
    const tr_driver *stuck = &pilot->archive.front.driver;
    tr_guide_avoid(&pilot->guide, stuck->target, stuck->place);
    if (stuck->progress >= pilot->farthest_progress) {
        tr_archive_beats(&pilot->archive, pilot->archive.front_trail, &pilot->beats);
    }
    pilot->failed |= pilot->guide.targets[stuck->target].out_of_memory || pilot->beats.failed;
}

bool tr_autopilot_work(tr_autopilot *pilot) {
    tr_search_archive *archive = &pilot->archive;
    if (pilot->failed) {
        return false;
    }
    if (pilot->fields_filled < pilot->guide.count) {
        fill_fields(pilot);
        return !pilot->failed;
    }
    if (pilot->idle_rounds >= pilot->patience || archive->weight > HEAVIEST_ARCHIVE) {
        if (archive->front.state && !pilot->status.inputs) {
            learn_from_failure(pilot);
        }
        begin_search(pilot);
    }
    if (!archive->failed) {
        search(pilot);
    }
    pilot->failed |= archive->failed;
    return !pilot->failed;
}
