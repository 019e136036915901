#include "autopilot/archive.h"

#include <string.h>

#include "autopilot/grid.h"
#include "autopilot/heap.h"
#include "autopilot/random.h"

enum {
    SPEEDS = 3,
    SLOTS = 2 * SPEEDS,
    MOST_LAYERS = 20000,
    HIGHEST_COST = INT32_MAX
};

typedef struct entry {
    tr_state *state;
    tr_driver driver;
    uint32_t trail;
} entry;

typedef struct cell {
    entry *slots[SLOTS];
    uint32_t cost;     /* as queued; other costs for it in the queue are stale */
    uint32_t earliest; /* the tick that the cost was set for */
} cell;

typedef struct layer {
    tr_list queue;
    uint64_t progress;
    uint32_t nearest;
} layer;

typedef struct trail_link {
    const tr_input *beats;
    uint32_t parent, count;
} trail_link;

void tr_archive_release(tr_search_archive *archive) {
    for (size_t index = 0; index < archive->layers.count; index++) {
        tr_list_release(&((layer *)archive->layers.items)[index].queue);
    }
    tr_list_release(&archive->layers);
    tr_list_release(&archive->ranking);
    tr_list_release(&archive->cells);
    tr_list_release(&archive->trails);
    tr_table_release(&archive->layer_numbers);
    tr_table_release(&archive->cell_numbers);
    tr_arena_release(&archive->arena);
    *archive = (tr_search_archive){0};
}

uint32_t tr_archive_extend(tr_search_archive *archive, uint32_t trail, const tr_input *beats,
                           uint32_t count) {
    if (count == 0) {
        return trail;
    }
    const tr_input *kept = tr_arena_copy(&archive->arena, beats, count, sizeof *beats);
    trail_link *link = kept ? TR_LIST_ADD(&archive->trails, trail_link) : NULL;
    if (!link) {
        archive->failed = true;
        return 0;
    }
    *link = (trail_link){kept, trail, count};
    archive->weight += 32 + 3 * count;
    return (uint32_t)archive->trails.count;
}

void tr_archive_beats(const tr_search_archive *archive, uint32_t trail, tr_list *beats) {
    const trail_link *links = archive->trails.items;
    size_t count = 0;
    for (uint32_t at = trail; at; at = links[at - 1].parent) {
        count += links[at - 1].count;
    }
    beats->count = 0;
    tr_input *all = tr_list_grow(beats, count, sizeof *all);
    for (uint32_t at = trail; all && at; at = links[at - 1].parent) {
        count -= links[at - 1].count;
        memcpy(all + count, links[at - 1].beats, links[at - 1].count * sizeof *all);
    }
}

/* The ranking runs from the least progress to the most, and among equals from old to new. */
static layer *find_layer(tr_search_archive *archive, uint64_t key, uint64_t progress) {
    uint32_t number = tr_table_get(&archive->layer_numbers, key);
    if (number) {
        return (layer *)archive->layers.items + number - 1;
    }
    if (archive->layers.count == MOST_LAYERS) {
        return NULL;
    }
    layer *added = TR_LIST_ADD(&archive->layers, layer);
    number = (uint32_t)archive->layers.count;
    if (!added || !TR_LIST_ADD(&archive->ranking, uint32_t) ||
        !tr_table_set(&archive->layer_numbers, key, number)) {
        archive->failed = true;
        return NULL;
    }
    *added = (layer){.progress = progress, .nearest = UINT32_MAX};
    const layer *layers = archive->layers.items;
    uint32_t *ranking = archive->ranking.items;
    uint32_t rank = number - 1;
    for (; rank > 0 && layers[ranking[rank - 1]].progress > progress; rank--) {
        ranking[rank] = ranking[rank - 1];
    }
    ranking[rank] = number - 1;
    return added;
}

static cell *find_cell(tr_search_archive *archive, uint64_t key) {
    uint32_t number = tr_table_get(&archive->cell_numbers, key);
    if (number) {
        return (cell *)archive->cells.items + number - 1;
    }
    cell *added = TR_LIST_ADD(&archive->cells, cell);
    if (!added || !tr_table_set(&archive->cell_numbers, key, (uint32_t)archive->cells.count)) {
        archive->failed = true;
        return NULL;
    }
    added->earliest = UINT32_MAX;
    archive->weight += 128;
    return added;
}

static entry *new_entry(tr_search_archive *archive, const tr_stage *stage, const tr_state *state) {
    entry *added = TR_ARENA_ARRAY(&archive->arena, entry, 1);
    if (added) {
        added->state = tr_arena_allocate(&archive->arena, 1, tr_state_size(state));
    }
    archive->failed |= archive->arena.failed;
    archive->weight += 500 + 48 * (uint64_t)stage->clock_count + 24 * stage->action_count +
                       32 * stage->seesaw_count + 8 * stage->visit_count + stage->pickup_count / 8;
    return archive->failed ? NULL : added;
}

/* The entry that a state should overwrite, or NULL. */
static entry *claim(tr_search_archive *archive, const tr_stage *stage, cell *home,
                    const tr_state *state, uint64_t *seed) {
    tr_vector motion =
        tr_vector_subtract(state->balls[0].velocity, state->balls[0].ground_velocity);
    int slot = tr_longer_than(motion, tr_per_tick(tr_whole(3))) +
               tr_longer_than(motion, tr_per_tick(tr_whole(8)));
    if (home->slots[slot] && home->slots[slot]->state->tick <= state->tick) {
        slot += SPEEDS;
        if (home->slots[slot] && tr_draw(seed, 0, 2)) {
            return NULL;
        }
    }
    if (!home->slots[slot]) {
        home->slots[slot] = new_entry(archive, stage, state);
    }
    return home->slots[slot];
}

static void note_advance(tr_search_archive *archive, layer *level, const tr_stop *stop,
                         uint32_t trail) {
    tr_stop *front = &archive->front;
    if (stop->cost >= level->nearest) {
        return;
    }
    level->nearest = stop->cost;
    if (!front->state) {
        front->state = tr_arena_allocate(&archive->arena, 1, tr_state_size(stop->state));
    }
    if (front->state && stop->driver.progress >= front->driver.progress) {
        archive->advances++;
        tr_state_copy(front->state, stop->state);
        front->driver = stop->driver;
        front->cost = stop->cost;
        archive->front_trail = trail;
    }
}

static void queue_cell(tr_search_archive *archive, layer *level, cell *home, uint64_t cost) {
    home->cost = (uint32_t)(cost < HIGHEST_COST ? cost : HIGHEST_COST);
    tr_heap_push(&level->queue, home->cost, (uint32_t)(home - (cell *)archive->cells.items));
    archive->failed |= level->queue.failed;
}

void tr_archive_add(tr_search_archive *archive, const tr_guide *guide, tr_drive *drive) {
    const tr_stage *stage = guide->terrain.stage;
    tr_fixed size = tr_times(stage->rules.ball_radius, 2);
    uint32_t trail = drive->trail;
    uint32_t beats = 0;
    for (const tr_stop *stop = drive->stops; stop < drive->stops + drive->stop_count; stop++) {
        tr_vector position = stop->state->balls[0].position;
        uint64_t key = tr_stir(stop->driver.situation, stop->driver.target);
        layer *level = find_layer(archive, key, stop->driver.progress);
        key = tr_stir(tr_stir(key, tr_column_key(size, position, 0, 0)),
                      (uint64_t)tr_cell_of(size, position.y));
        cell *home = level ? find_cell(archive, key) : NULL;
        entry *kept = home ? claim(archive, stage, home, stop->state, &drive->seed) : NULL;
        if (!kept) {
            continue;
        }
        trail = tr_archive_extend(archive, trail, drive->beats + beats, stop->beats - beats);
        beats = stop->beats;
        tr_state_copy(kept->state, stop->state);
        kept->driver = stop->driver;
        kept->trail = trail;
        note_advance(archive, level, stop, trail);
        uint32_t tick = stop->state->tick;
        if (tick + TR_TICKS_PER_SECOND / 8 < home->earliest) {
            home->earliest = tick;
            queue_cell(archive, level, home,
                       stop->cost + (uint64_t)tick * archive->time_cost / TR_TICKS_PER_SECOND);
        }
    }
    archive->failed |= archive->arena.failed;
}

/* Mostly the leading layers, but any may have a turn: the lead may be a dead end. */
static layer *pick_layer(const tr_search_archive *archive, uint64_t *seed) {
    int32_t count = (int32_t)archive->ranking.count;
    int32_t span = 1;
    while (span < count && tr_draw(seed, 0, 9) < 7) {
        span *= 2;
    }
    int32_t behind = tr_draw(seed, 0, (span < count ? span : count) - 1);
    return (layer *)archive->layers.items +
           ((uint32_t *)archive->ranking.items)[count - 1 - behind];
}

void tr_archive_pick(tr_search_archive *archive, tr_drive *drive) {
    layer *level = pick_layer(archive, &drive->seed);
    cell *cells = archive->cells.items;
    uint32_t cost = 0;
    uint32_t index = 0;
    while (tr_heap_pop(&level->queue, &cost, &index) && cells[index].cost != cost) {
    }
    cell *home = &cells[index];
    queue_cell(archive, level, home, (uint64_t)cost + archive->turn_cost);
    const entry *chosen = NULL;
    while (!chosen) {
        int32_t slot = tr_draw(&drive->seed, 0, SLOTS + SPEEDS - 1);
        chosen = home->slots[slot % SLOTS];
    }
    tr_state_copy(drive->state, chosen->state);
    drive->driver = chosen->driver;
    drive->trail = chosen->trail;
}
