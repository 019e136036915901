#include "rollback/network.h"

#include <stdlib.h>
#include <string.h>
#include <trundle/replay.h>

typedef struct flight {
    uint32_t arrival;
    machine *guest;
    bool to_host;
    tr_list bytes;
} flight;

static void add_box(sketch *plan, tr_vector position, tr_vector scale, uint32_t animation) {
    sketch_node(plan, (tr_node_description){.type = TR_NODE_MESH,
                                            .mesh = SKETCH_CUBE,
                                            .position = position,
                                            .scale = scale,
                                            .animation = animation});
}

/* One side is open, so that balls fall out and come back. */
static tr_stage *make_arena(void) {
    sketch plan;
    sketch_start(&plan);
    sketch_ramp(&plan, 1, TR_ROTATION_Y, 3, 360);
    add_box(&plan, VECTOR(0, -1, 0), VECTOR(7, 1, 7), 0);
    add_box(&plan, VECTOR(-7, 0, 0), VECTOR(0.2, 2, 7), 0);
    add_box(&plan, VECTOR(7, 0, 0), VECTOR(0.2, 2, 7), 0);
    add_box(&plan, VECTOR(0, 0, -7), VECTOR(7, 2, 0.2), 0);
    add_box(&plan, VECTOR(0, 0, -4), VECTOR(2, 0.6, 0.2), 1);
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_BUMPER, .position = VECTOR(2, 0, 3)});
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_MINE, .position = VECTOR(-2, 0.5, 3)});
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_GOAL, .position = VECTOR(5, 0, -5)});
    for (int coin = 0; coin < 12; coin++) {
        sketch_node(
            &plan, (tr_node_description){.type = TR_NODE_COIN,
                                         .position = VECTOR(coin - 5.5, 0.5, coin % 2 ? 2 : -1.5)});
    }
    sketch_run run = sketch_play(&plan);
    tr_state_destroy(run.state);
    return run.stage;
}

tr_input scripted_input(const network *self, uint32_t seat, uint32_t tick) {
    uint64_t spell = self->script + (uint64_t)seat * 1000003 + tick / 45;
    uint64_t instant = spell * 31 + tick;
    spell = random_bits(&spell);
    int x = (int)random_below(&spell, 230) - 115 + (int)random_below(&instant, 9);
    int y = (int)random_below(&spell, 230) - 115 + (int)random_below(&instant, 9);
    return (tr_input){(int8_t)x, (int8_t)y, tick % 50 == 0 ? TR_BUTTON_RESPAWN : 0};
}

tr_match_status status_of(const machine *self) {
    return tr_match_get_status(self->match);
}

static tr_input give_input(void *context, uint32_t tick) {
    machine *self = context;
    assert_true(tick >= self->next_asked);
    self->next_asked = tick + 1;
    return scripted_input(self->network, self->seat, tick);
}

static void watch(void *context, tr_change change, const tr_state *state, const tr_events *events) {
    machine *self = context;
    if (change == TR_CHANGE_JUMP) {
        self->jumps++;
    } else {
        assert_int_equal(tr_state_tick(state), self->shown + (change == TR_CHANGE_STEP));
    }
    self->shown = tr_state_tick(state);
    for (uint32_t index = 0; events && index < events->count; index++) {
        *TR_LIST_ADD(&self->told, tr_event) = events->events[index];
    }
}

machine *network_join(network *self, uint8_t seat, weather conditions) {
    machine *free_one = self->machines;
    while (free_one->match) {
        free_one++;
    }
    tr_match_description setup = self->setup;
    setup.host = free_one == self->machines;
    setup.seat = seat;
    *free_one = (machine){.network = self,
                          .match = tr_match_create(&setup),
                          .seat = seat,
                          .weather = conditions,
                          .to_host = {.seat = self->setup.seat},
                          .at_host = {.seat = seat}};
    assert_non_null(free_one->match);
    return free_one;
}

void network_start(network *self, uint64_t seed, tr_match_description setup, weather conditions) {
    *self = (network){.seed = seed, .stage = make_arena(), .setup = setup};
    self->script = random_bits(&self->seed);
    self->setup.stage = self->stage;
    network_join(self, setup.seat, conditions);
    for (uint8_t seat = 0; seat < setup.options.players; seat++) {
        if (seat != setup.seat && !(setup.options.absent >> seat & 1)) {
            network_join(self, seat, conditions);
        }
    }
}

void network_leave(machine *guest) {
    network *self = guest->network;
    flight *flying = self->flying.items;
    for (size_t index = 0; index < self->flying.count; index++) {
        flying[index].guest = flying[index].guest == guest ? NULL : flying[index].guest;
    }
    if (guest != self->machines) {
        tr_match_drop(self->machines->match, guest->seat);
    }
    tr_match_destroy(guest->match);
    tr_list_release(&guest->told);
    guest->match = NULL;
}

void network_stop(network *self) {
    for (int index = MACHINES; index-- > 0;) {
        if (self->machines[index].match) {
            network_leave(&self->machines[index]);
        }
    }
    for (size_t index = 0; index < self->flying.count; index++) {
        tr_list_release(&((flight *)self->flying.items)[index].bytes);
    }
    tr_list_release(&self->flying);
    tr_stage_destroy(self->stage);
}

static void launch(network *self, machine *guest, bool to_host, const tr_list *bytes, bool sure) {
    weather now = guest->weather;
    uint32_t arrival =
        self->frame + (now.round_trip + to_host) / 2 + random_below(&self->seed, now.jitter + 1);
    while (random_below(&self->seed, 100) < now.loss) {
        if (!sure) {
            return;
        }
        arrival += 2 * now.round_trip;
    }
    if (sure) {
        arrival = arrival > guest->sure_arrival ? arrival : guest->sure_arrival;
        guest->sure_arrival = arrival;
    }
    flight *added = TR_LIST_ADD(&self->flying, flight);
    *added = (flight){arrival, guest, to_host, {0}};
    memcpy(tr_list_grow(&added->bytes, bytes->count, 1), bytes->items, bytes->count);
}

static void send_one_way(network *self, machine *guest, bool to_host) {
    tr_list bytes = {0};
    tr_delivery delivery = to_host ? tr_match_send(guest->match, &guest->to_host, &bytes)
                                   : tr_match_send(self->machines->match, &guest->at_host, &bytes);
    if (delivery != TR_DELIVER_NOTHING) {
        assert_true(bytes.count < 1300 || (delivery == TR_DELIVER_SURELY && !to_host));
        launch(self, guest, to_host, &bytes, delivery == TR_DELIVER_SURELY);
        guest->packets += to_host;
        guest->bytes += to_host ? bytes.count : 0;
    }
    if (delivery == TR_DELIVER_ONCE && random_below(&self->seed, 100) < guest->weather.repeats) {
        launch(self, guest, to_host, &bytes, false);
    }
    tr_list_release(&bytes);
}

static void deliver(network *self) {
    flight *flying = self->flying.items;
    size_t kept = 0;
    for (size_t index = 0; index < self->flying.count; index++) {
        flight next = flying[index];
        machine *hearer = next.to_host ? self->machines : next.guest;
        if (next.guest && (next.arrival > self->frame || hearer->frozen)) {
            flying[kept++] = next;
            continue;
        }
        if (next.guest) {
            tr_match_receive(hearer->match,
                             next.to_host ? &next.guest->at_host : &next.guest->to_host,
                             next.bytes.items, next.bytes.count);
        }
        tr_list_release(&next.bytes);
    }
    self->flying.count = kept;
}

void network_run(network *self, uint32_t frames) {
    for (; frames > 0; frames--, self->frame++) {
        deliver(self);
        for (machine *each = self->machines; each < self->machines + MACHINES; each++) {
            if (!each->match) {
                continue;
            }
            if (!each->frozen && !(each->slowness && self->frame % each->slowness == 0)) {
                tr_match_advance(each->match, &(tr_match_player){each, give_input, watch});
            }
            if (each != self->machines) {
                send_one_way(self, each, true);
                send_one_way(self, each, false);
            }
        }
    }
}

static bool all_are_over(const network *self) {
    bool over = true;
    for (const machine *each = self->machines; each < self->machines + MACHINES; each++) {
        over &= !each->match || status_of(each).over;
    }
    return over;
}

tr_replay *network_finish(network *self) {
    while (!all_are_over(self)) {
        assert_true(self->frame < 20000);
        network_run(self, 1);
    }
    network_run(self, 1); /* the last events come with the next step */
    size_t size = 0;
    const uint8_t *bytes = tr_match_replay(self->machines->match, &size);
    tr_replay *replay = tr_replay_read(bytes, size, NULL, NULL);
    tr_state *offline = tr_replay_start(replay, self->stage, NULL);
    assert_true(tr_replay_verify(replay, self->stage, offline, NULL));
    /* A replay stops once nobody can play, and no input matters after that. */
    while (tr_state_tick(offline) < tr_state_tick(status_of(self->machines).confirmed)) {
        tr_step(self->stage, offline, (tr_input[TR_MAX_PLAYERS]){0}, NULL);
    }
    for (machine *each = self->machines; each < self->machines + MACHINES; each++) {
        size_t own_size = 0;
        if (each->match) {
            assert_int_equal(tr_state_hash(self->stage, status_of(each).confirmed),
                             tr_state_hash(self->stage, offline));
            assert_int_equal(each->at_host.desync.tick + each->to_host.desync.tick, 0);
            assert_memory_equal(tr_match_replay(each->match, &own_size), bytes, size);
            assert_int_equal(own_size, size);
        }
    }
    tr_state_destroy(offline);
    return replay;
}
