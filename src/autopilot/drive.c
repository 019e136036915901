#include "autopilot/drive.h"

#include "autopilot/random.h"
#include "fixed/angle.h"

enum {
    BEAT = 6,           /* ticks */
    CAUTIOUS_BEAT = 30, /* a person's reaction time, 0.25 s */
    CAUTIOUS_SLEW = 6,  /* of the stick's 127, in a tick */
    STOP_GAP = 18,      /* ticks */
    LONGEST_FLIGHT = 480
};

typedef enum manner {
    FOLLOW, /* the field */
    DIRECT, /* at the target, whatever lies between */
    VEER,   /* in one direction */
    WAIT
} manner;

/* A stretch of a drive with one intent. */
typedef struct leg {
    manner manner;
    uint32_t until; /* a tick */
    int32_t look;   /* places ahead */
    tr_fixed speed; /* metres a tick */
    tr_sine_cosine turn;
    tr_vector heading;
} leg;

static int8_t slew(int8_t from, int8_t to) {
    int change = to - from;
    change = change > CAUTIOUS_SLEW ? CAUTIOUS_SLEW : change;
    return (int8_t)(from + (change < -CAUTIOUS_SLEW ? -CAUTIOUS_SLEW : change));
}

static void take_bearings(const tr_outing *outing, const tr_state *state, tr_driver *driver) {
    const tr_guide *guide = outing->guide;
    const tr_ball *ball = &state->balls[0];
    uint32_t place = tr_terrain_locate(&guide->terrain, ball->position);
    driver->place = place ? place : driver->place;
    if (driver->passed < guide->first_goal &&
        !tr_longer_than(tr_vector_subtract(guide->targets[driver->passed].point, ball->position),
                        tr_times(guide->terrain.stage->rules.ball_radius, 4))) {
        driver->passed++;
    }
    uint64_t situation =
        tr_stir(tr_guide_situation(guide, state, &driver->progress), driver->passed);
    driver->progress += driver->passed;
    if (situation != driver->situation) {
        driver->situation = situation;
        driver->target =
            tr_guide_choose(guide, &outing->plan, state, driver->place, driver->passed);
    }
}

tr_driver tr_first_driver(const tr_outing *outing, const tr_state *state) {
    tr_driver driver = {.place =
                            tr_terrain_nearest(&outing->guide->terrain, state->balls[0].position)};
    take_bearings(outing, state, &driver);
    return driver;
}

static bool met_goal(const tr_events *events, uint32_t goal) {
    for (uint32_t index = 0; index < events->count; index++) {
        if (events->events[index].kind == TR_EVENT_GOAL) {
            return !goal || events->events[index].node == goal;
        }
    }
    return false;
}

bool tr_play_beat(const tr_outing *outing, tr_state *state, tr_driver *driver, tr_input wanted,
                  tr_input *inputs) {
    tr_input *stick = &driver->stick;
    tr_events events;
    for (int tick = 0; tick < (outing->cautious ? CAUTIOUS_BEAT : BEAT); tick++) {
        *stick = outing->cautious
                     ? (tr_input){slew(stick->x, wanted.x), slew(stick->y, wanted.y), 0}
                     : wanted;
        if (inputs) {
            inputs[state->tick] = *stick;
        }
        tr_step(outing->guide->terrain.stage, state, stick, &events);
        if (state->balls[0].phase != TR_PHASE_PLAYING) {
            return met_goal(&events, outing->goal);
        }
    }
    take_bearings(outing, state, driver);
    return false;
}

static leg draw_leg(const tr_outing *outing, tr_drive *drive) {
    static const manner manners[] = {FOLLOW, FOLLOW, FOLLOW, FOLLOW, FOLLOW, FOLLOW,
                                     FOLLOW, DIRECT, VEER,   VEER,   VEER,   WAIT};
    uint64_t *seed = &drive->seed;
    leg next = {.manner = manners[tr_draw(seed, 0, TR_COUNT_OF(manners) - 1)]};
    next.until = drive->state->tick + (uint32_t)tr_draw(seed, 12, next.manner == VEER ? 90 : 160);
    int32_t pace = tr_draw(seed, 25, 100);
    next.speed = tr_per_tick(tr_over(tr_whole(outing->top_speed * pace * pace), 10000));
    next.look = tr_draw(seed, 2, 3 + pace / 8);
    int32_t spread = tr_draw(seed, 0, 2) ? 4 : 35;
    spread = next.manner == VEER ? 180 : spread;
    next.turn = tr_sine_and_cosine(tr_whole(tr_draw(seed, -spread, spread)));
    next.heading = drive->state->balls[0].forward;
    return next;
}

static tr_vector point_ahead(const tr_guide *guide, const tr_drive *drive, const leg *now) {
    const tr_target *target = &guide->targets[drive->driver.target];
    const tr_footing *places = guide->terrain.places;
    uint32_t place = drive->driver.place;
    if (now->manner == DIRECT || !target->field) {
        return tr_target_position(guide, target, drive->state);
    }
    for (int32_t step = 0; step < now->look; step++) {
        uint32_t next = target->field[place].next;
        if (!next) {
            return tr_target_position(guide, target, drive->state);
        }
        if (places[place].portal &&
            tr_longer_than(tr_vector_subtract(places[next].position, places[place].position),
                           tr_times(guide->terrain.cell, 3))) {
            const tr_ball *ball = &drive->state->balls[0];
            return step ? places[place].position : tr_vector_add(ball->position, ball->velocity);
        }
        place = next;
    }
    return places[place].position;
}

/* Tilts towards the velocity that the leg wants. */
static tr_input steer(const tr_outing *outing, const tr_drive *drive, const leg *now) {
    const tr_ball *ball = &drive->state->balls[0];
    tr_vector wanted = ball->ground_velocity;
    if (now->manner != WAIT) {
        tr_vector way = now->heading;
        if (now->manner != VEER) {
            way = tr_vector_subtract(point_ahead(outing->guide, drive, now), ball->position);
        }
        way = tr_normalise(tr_flatten(way, ball->down));
        way = tr_vector_step(tr_vector_scale(way, now->turn.cosine), tr_cross(ball->down, way),
                             now->turn.sine);
        wanted = tr_vector_scale(way, now->speed);
    }
    tr_vector change = tr_vector_subtract(wanted, ball->velocity);
    tr_fixed right = tr_dot(change, tr_cross(ball->down, ball->forward));
    tr_fixed forward = tr_dot(change, ball->forward);
    /* The shortfall that gets a full stick. Slow reactions need a gentler hand, or they weave. */
    tr_fixed full = tr_per_tick(outing->cautious ? tr_whole(5) : TR_RATIO(3, 2));
    full = tr_maximum(full, tr_maximum(tr_absolute(right), tr_absolute(forward)));
    return (tr_input){(int8_t)(right.raw * TR_STICK_FULL / full.raw),
                      (int8_t)(forward.raw * TR_STICK_FULL / full.raw), 0};
}

static void note_stop(const tr_guide *guide, tr_drive *drive) {
    tr_stop *stop = &drive->stops[drive->stop_count++];
    tr_state_copy(stop->state, drive->state);
    stop->driver = drive->driver;
    stop->beats = drive->beat_count;
    stop->cost = tr_target_cost(guide, &guide->targets[drive->driver.target], drive->state,
                                drive->driver.place);
}

void tr_drive_on(const tr_outing *outing, tr_drive *drive) {
    const tr_state *state = drive->state;
    const tr_ball *ball = &state->balls[0];
    uint32_t start = state->tick;
    uint32_t end = start + (uint32_t)tr_draw(&drive->seed, 40, 240);
    uint32_t stopped = start;
    leg now = {0};
    drive->beat_count = drive->stop_count = 0;
    do {
        now = state->tick >= now.until ? draw_leg(outing, drive) : now;
        tr_input wanted = steer(outing, drive, &now);
        drive->beats[drive->beat_count++] = wanted;
        drive->finished = tr_play_beat(outing, drive->state, &drive->driver, wanted, NULL);
        if (ball->phase != TR_PHASE_PLAYING) {
            break;
        }
        /* Most flights are falls, so only one that goes on and on is worth a stop. */
        if (state->tick >= stopped + (ball->touching ? STOP_GAP : LONGEST_FLIGHT)) {
            note_stop(outing->guide, drive);
            stopped = state->tick;
        }
    } while (stopped < end && state->tick < outing->last_tick &&
             drive->beat_count < TR_MOST_BEATS && drive->stop_count < TR_MOST_STOPS);
    drive->steps = state->tick - start;
}
