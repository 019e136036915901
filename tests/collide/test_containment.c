/* The guarantee as a property: random closed meshes on random nested motions, with balls fired at
 * any speed inside or outside them, judged in doubles. A case is its number, and
 * TRUNDLE_FIRST_CASE and TRUNDLE_LAST_CASE choose which ones run. */
#include "collide/machine.h"

#include <stdlib.h>

#include "sim/state.h"

enum {
    TICKS = 10
};

typedef enum layout {
    INSIDE,  /* one ball in a shell */
    OUTSIDE, /* fired at a shell, often a blade */
    CROWDED, /* several balls in a shell, with size changes, and it may be a seesaw */
    PINCHED, /* in a fixed shell with a blade, which may really crush it */
    LAYOUT_COUNT
} layout;

typedef struct trial {
    uint64_t seed;
    layout layout;
    double radius;
    draft scene;
    machine shell, blade;
} trial;

/* A tenth of the cases are at the limit, since that is where faults would be. */
static double up_to(uint64_t *seed, double low, double high) {
    return random_below(seed, 10) == 0 ? high : random_scale(seed, low, high);
}

static triple place_in_shell(const trial *run, double seconds, triple place) {
    if (!run->shell.seesaw || seconds == 0) {
        return into_machine(&run->shell, seconds, place);
    }
    tr_pose pose = tr_state_node(run->scene.stage, run->scene.state, run->shell.node, TR_ZERO).pose;
    place = minus(place, from_fixed(pose.position));
    return (triple){dot(place, from_fixed(pose.rotation.x)),
                    dot(place, from_fixed(pose.rotation.y)),
                    dot(place, from_fixed(pose.rotation.z))};
}

static bool is_room_at(const trial *run, triple place) {
    triple local = into_machine(&run->shell, 0, place);
    bool room = machine_contains(&run->shell, local) == (run->layout != OUTSIDE) &&
                distance_to_machine(&run->shell, local) > run->radius;
    if (run->layout == PINCHED) {
        local = into_machine(&run->blade, 0, place);
        room = room && !machine_contains(&run->blade, local) &&
               distance_to_machine(&run->blade, local) > run->radius;
    }
    for (uint32_t other = 0; other < run->scene.description.spawn_count; other++) {
        room = room && length(minus(place, from_fixed(run->scene.spawns[other].position))) >
                           2 * run->radius;
    }
    return room;
}

static void add_ball(trial *run) {
    for (int attempt = 0; attempt < 100; attempt++) {
        double distance =
            run->shell.size * random_between(&run->seed, 0, run->layout == OUTSIDE ? 3 : 0.6);
        triple place =
            out_of_machine(&run->shell, 0, times(random_direction(&run->seed), distance));
        triple way = random_direction(&run->seed);
        if (run->layout == OUTSIDE) {
            way = minus(out_of_machine(&run->shell, 0, times(way, run->shell.size / 2)), place);
        }
        if (is_room_at(run, place)) {
            add_spawn(&run->scene, place, times(way, up_to(&run->seed, 1, 5000) / length(way)));
            return;
        }
    }
}

static void add_crowd(trial *run) {
    for (uint32_t count = 1 + random_below(&run->seed, 7); count > 0; count--) {
        add_ball(run);
    }
    for (uint32_t count = random_below(&run->seed, 4); count > 0; count--) {
        uint32_t node = add_node(&run->scene, TR_NODE_POWERUP, run->shell.node, (triple){0});
        run->scene.nodes[node - 1].effect =
            random_below(&run->seed, 3) ? TR_EFFECT_GROW : TR_EFFECT_SHRINK;
        run->scene.nodes[node - 1].radius = tr_fixed_from_double(run->shell.size / 4);
    }
}

/* A smaller copy of the shell that only slides, so that their faces close in parallel. */
static void make_piston(trial *run) {
    machine *piston = &run->blade;
    piston->face_count = run->shell.face_count;
    for (uint32_t corner = 0; corner < 3 * piston->face_count; corner++) {
        piston->corners[corner] = times(run->shell.corners[corner], 0.7);
    }
    piston->level_count = 1;
    level *stroke = &piston->levels[0];
    *stroke = (level){.position = run->shell.levels[0].position,
                      .slide = times(random_direction(&run->seed), piston->size / 2),
                      .seconds = random_scale(&run->seed, 0.03, 0.13)};
    piston->top_speed = length(stroke->slide) / stroke->seconds;
}

static void set_up(trial *run) {
    uint64_t *seed = &run->seed;
    draft_start(&run->scene);
    run->radius = random_below(seed, 2) ? 0.5 : random_scale(seed, 0.1, 2);
    run->scene.description.physics.ball_radius = given(run->radius);
    run->scene.description.physics.restitution = given(random_below(seed, 5) / 4.0);
    run->scene.description.physics.bounce_threshold = given(random_below(seed, 2) * 2.94);
    triple home = times(random_direction(seed), random_below(seed, 4) ? 10 : 9000);
    double size = run->radius * random_scale(seed, run->layout == CROWDED ? 12 : 4, 40);
    shape_machine(&run->shell, seed, size, run->layout == OUTSIDE ? random_scale(seed, 1, 1e4) : 1);
    run->shell.seesaw = run->layout == CROWDED && random_below(seed, 2);
    machine *moving = run->layout == PINCHED ? &run->blade : &run->shell;
    double speed = up_to(seed, 1, run->shell.seesaw ? 1400 : 2000);
    double turns = up_to(seed, 0.1, run->shell.seesaw ? 47 : 50);
    run->shell.level_count = 1;
    run->shell.levels[0] = (level){.position = home, .seconds = 1};
    if (run->layout == PINCHED) {
        shape_machine(moving, seed, size, random_scale(seed, 1, 1000));
    }
    if (run->layout == PINCHED || random_below(seed, 8)) {
        move_machine(moving, seed, home, run->layout == PINCHED ? size : 200, speed, turns);
    }
    if (run->layout == PINCHED && random_below(seed, 2)) {
        make_piston(run);
    }
    add_machine(&run->scene, &run->shell, seed);
    if (run->layout == PINCHED) {
        add_machine(&run->scene, &run->blade, seed);
    }
    add_ball(run);
    if (run->layout == CROWDED) {
        add_crowd(run);
    }
}

/* Seeds go on until one gives a stage that is inside the envelope and has room for a ball. */
static void start_trial(trial *run, uint32_t number) {
    for (uint64_t attempt = 0;; attempt++) {
        *run = (trial){.seed = (uint64_t)number << 16 | attempt,
                       .layout = (layout)(number % LAYOUT_COUNT)};
        set_up(run);
        if (run->scene.description.spawn_count > 0 && draft_try_build(&run->scene, NULL)) {
            return;
        }
        draft_release(&run->scene);
        assert_true(attempt < 100);
    }
}

static double clearance_at(const trial *run, double seconds, triple place) {
    return fmin(distance_to_machine(&run->shell, into_machine(&run->shell, seconds, place)),
                distance_to_machine(&run->blade, into_machine(&run->blade, seconds, place)));
}

/* A crush is true if both meshes are within half a radius, and no small step gains much room. */
static const char *judge_crush(trial *run, const tr_ball *ball) {
    double seconds = tr_fixed_to_double(ball->end_time) / TR_TICKS_PER_SECOND;
    triple place = from_fixed(ball->position);
    if (run->layout != PINCHED ||
        distance_to_machine(&run->shell, into_machine(&run->shell, seconds, place)) >
            0.53 * run->radius ||
        distance_to_machine(&run->blade, into_machine(&run->blade, seconds, place)) >
            0.53 * run->radius) {
        return "crushed with room on one side";
    }
    for (int attempt = 0; attempt < 30; attempt++) {
        triple step = times(random_direction(&run->seed), run->radius / 10);
        if (clearance_at(run, seconds, plus(place, step)) > 0.53 * run->radius) {
            return "crushed with a way out";
        }
    }
    return NULL;
}

/* A ball can go in at one side and out at the other within a tick, so a flight that met nothing is
 * followed all the way, in steps that cannot skip a surface. */
static bool flew_through(const machine *made, double start, triple from, triple to, double radius) {
    double speed = made->top_speed * 4 / TR_TICKS_PER_SECOND + length(minus(to, from));
    for (double share = 0;
         share < 1;) { // NOLINT(cert-flp30-c,clang-analyzer-security.FloatLoopCounter)
        triple place = into_machine(made, start + share / TR_TICKS_PER_SECOND,
                                    plus(from, times(minus(to, from), share)));
        double distance = length(place) > 2 * made->size ? length(place) - made->size
                                                         : distance_to_machine(made, place);
        if (distance < 0.45 * radius) {
            return true;
        }
        share += distance / speed;
    }
    return false;
}

static const char *judge_ball(trial *run, const tr_ball *before, const tr_ball *ball) {
    double seconds = (double)tr_state_tick(run->scene.state) / TR_TICKS_PER_SECOND;
    double radius = tr_fixed_to_double(ball->radius);
    triple place = from_fixed(ball->position);
    if (ball->phase != TR_PHASE_PLAYING) {
        return ball->phase == TR_PHASE_CRUSHED ? judge_crush(run, ball) : "stopped playing";
    }
    triple local = place_in_shell(run, seconds, place);
    if (machine_contains(&run->shell, local) != (run->layout != OUTSIDE) ||
        (run->layout == PINCHED &&
         machine_contains(&run->blade, into_machine(&run->blade, seconds, place)))) {
        return "passed through a surface";
    }
    if (distance_to_machine(&run->shell, local) <
        (run->layout == INSIDE || run->layout == OUTSIDE ? 0.96 : 0.47) * radius) {
        return "sank into a surface";
    }
    const machine *obstacle = run->layout == PINCHED ? &run->blade : &run->shell;
    if (!ball->touching && run->layout != CROWDED &&
        flew_through(obstacle, seconds - 1.0 / TR_TICKS_PER_SECOND, from_fixed(before->position),
                     place, radius)) {
        return "flew through a mesh";
    }
    return NULL;
}

static const char *judge_crowd(const trial *run, uint32_t player) {
    const tr_ball *balls = run->scene.state->balls;
    for (uint32_t other = 0; other < player; other++) {
        double apart =
            length(minus(from_fixed(balls[player].position), from_fixed(balls[other].position)));
        if (apart < 0.47 * tr_fixed_to_double(tr_add(balls[player].radius, balls[other].radius))) {
            return "sank into another ball";
        }
    }
    return NULL;
}

static const char *play_tick(trial *run) {
    const tr_state *state = run->scene.state;
    tr_ball before[TR_MAX_PLAYERS];
    tr_input inputs[TR_MAX_PLAYERS];
    uint32_t players = state->options.players;
    for (uint32_t player = 0; player < players; player++) {
        uint64_t bits = random_bits(&run->seed);
        before[player] = state->balls[player];
        inputs[player] = (tr_input){(int8_t)bits, (int8_t)(bits >> 8), 0};
    }
    tr_step(run->scene.stage, run->scene.state, inputs, NULL);
    const char *fault = NULL;
    for (uint32_t player = 0; player < players && !fault; player++) {
        fault = judge_ball(run, &before[player], &state->balls[player]);
        fault = fault ? fault : judge_crowd(run, player);
    }
    return fault;
}

typedef struct tally {
    uint32_t faults, touched, crushed;
} tally;

static void run_case(uint32_t number, tally *count) {
    trial run;
    start_trial(&run, number);
    const char *fault = NULL;
    bool touched = false;
    while (!fault && tr_state_tick(run.scene.state) < TICKS && !tr_state_ended(run.scene.state)) {
        fault = play_tick(&run);
        touched |= run.scene.state->balls[0].touching;
    }
    if (fault) {
        print_error("case %u (layout %d), tick %u: %s\n", number, run.layout,
                    tr_state_tick(run.scene.state), fault);
    }
    count->faults += fault != NULL;
    count->touched += touched;
    count->crushed += run.scene.state->balls[0].phase == TR_PHASE_CRUSHED;
    draft_release(&run.scene);
}

static uint32_t setting(const char *name, uint32_t otherwise) {
    const char *text = getenv(name);
    return text ? (uint32_t)strtoul(text, NULL, 10) : otherwise;
}

TEST(nothing_gets_through_random_machines) {
    uint32_t first = setting("TRUNDLE_FIRST_CASE", 0);
    uint32_t end = setting("TRUNDLE_LAST_CASE", case_count(3000, 1000000) - 1) + 1;
    tally count = {0};
    for (uint32_t number = first; number < end; number++) {
        run_case(number, &count);
    }
    print_message("%u cases: %u met a surface, %u were truly crushed, %u failed\n", end - first,
                  count.touched, count.crushed, count.faults);
    assert_int_equal(count.faults, 0);
    assert_true(count.touched >= (end - first) / 2 && count.crushed >= (end - first) / 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_gets_through_random_machines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
