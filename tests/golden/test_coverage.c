/* Equal hashes say little unless the golden runs really meet all that the engine can do. */
#include "support/testing.h"

#include <string.h>

#include "format/files/path.h"
#include "format/text_inputs.h"
#include "golden/catalogue.h"
#include "stage/builtin/builtin.h"

typedef enum feature {
    MEETS_MODEL,
    MEETS_NESTED_MOVER,
    MEETS_OBJECT_ON_MOVER,
    MEETS_STRAIGHT_CONVEYOR,
    MEETS_UV_CONVEYOR,
    MEETS_QUOTA_GOAL,
    MEETS_WARP_GOAL,
    MEETS_TOUCH_PLATFORM,
    MEETS_TOGGLE,
    MEETS_REVERSING,
    MEETS_FALL_HEIGHT,
    MEETS_LAST_BONUS_COIN,
    FEATURE_COUNT
} feature;

/* Each is a bit for every value of its enumeration that some run met. */
typedef struct coverage {
    uint32_t events, node_types, effects, surfaces, features, interpolations, loops, channels,
        shapes;
} coverage;

static void note(uint32_t *bits, unsigned bit, bool met) {
    *bits |= (uint32_t)met << bit;
}

/* Notes the animations that carry a node, and counts them. */
static int note_motion(coverage *seen, const tr_document *document, uint32_t node) {
    int depth = 0;
    for (; node; node = document->nodes[node - 1].play.parent) {
        uint32_t reference = document->nodes[node - 1].play.animation;
        if (!reference) {
            continue;
        }
        const tr_animation_description *animation = &document->animations[reference - 1].play;
        depth++;
        note(&seen->loops, animation->loop, true);
        for (unsigned channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
            const tr_curve_description *curve = &animation->channels[channel];
            for (uint32_t key = 0; key < curve->key_count; key++) {
                note(&seen->channels, channel, true);
                note(&seen->interpolations, curve->keys[key].interpolation, true);
            }
        }
    }
    return depth;
}

static void note_node(coverage *seen, const tr_document *document, const tr_event *event,
                      const tr_player *player) {
    const tr_node_description *node = &document->nodes[event->node - 1].play;
    uint32_t *features = &seen->features;
    int depth = note_motion(seen, document, event->node);
    bool hit = event->kind == TR_EVENT_IMPACT;
    bool carried = hit && player->ground_velocity.z.raw != 0;
    note(&seen->node_types, node->type, !hit || node->type == TR_NODE_MESH);
    note(&seen->effects, node->effect, true);
    if (hit && node->mesh) {
        const tr_document_mesh *mesh = &document->meshes[node->mesh - 1];
        note(features, MEETS_MODEL, !mesh->builtin);
        note(&seen->shapes, mesh->recipe.shape, mesh->builtin);
    }
    note(features, MEETS_NESTED_MOVER, hit && depth >= 3);
    note(features, MEETS_OBJECT_ON_MOVER, event->kind == TR_EVENT_POWERUP && depth > 0);
    note(features, MEETS_STRAIGHT_CONVEYOR, carried && node->conveyor_velocity.z.raw != 0);
    note(features, MEETS_UV_CONVEYOR, carried && node->conveyor_uv_velocity.v.raw != 0);
    note(features, MEETS_QUOTA_GOAL, event->kind == TR_EVENT_GOAL && node->quota > 0);
    note(features, MEETS_WARP_GOAL, event->kind == TR_EVENT_GOAL && player->warp > 1);
    for (uint32_t index = 0; event->kind == TR_EVENT_SWITCH && index < node->action_count;
         index++) {
        note(features, MEETS_TOUCH_PLATFORM, node->type == TR_NODE_MESH);
        note(features, MEETS_TOGGLE, node->actions[index].toggle);
        note(features, MEETS_REVERSING, node->actions[index].speed.raw < 0);
    }
}

static void note_event(coverage *seen, const golden_run *run, const tr_state *state,
                       const tr_event *event) {
    const tr_document *document = run->loaded.document;
    tr_player player = tr_state_player(run->loaded.stage, state, event->player);
    note(&seen->events, event->kind, true);
    note(&seen->features, MEETS_FALL_HEIGHT, event->kind == TR_EVENT_FALLOUT && !event->node);
    note(&seen->features, MEETS_LAST_BONUS_COIN,
         event->kind == TR_EVENT_GOAL && document->play.bonus);
    if (event->kind == TR_EVENT_SURFACE) {
        note(&seen->surfaces, (unsigned)(event->amount.raw / TR_FIXED_ONE), true);
    }
    if (event->node) {
        note_node(seen, document, event, &player);
    }
}

static void play(coverage *seen, const golden_run *run) {
    tr_replay *replay = tr_replay_read(run->replay.bytes, run->replay.size, NULL, NULL);
    assert_non_null(replay);
    tr_state *state = tr_replay_start(replay, run->loaded.stage, NULL);
    assert_non_null(state);
    tr_events events;
    for (uint32_t tick = 0; tr_replay_inputs(replay, tick); tick++) {
        tr_step(run->loaded.stage, state, tr_replay_inputs(replay, tick), &events);
        for (uint32_t index = 0; index < events.count; index++) {
            note_event(seen, run, state, &events.events[index]);
        }
    }
    tr_state_destroy(state);
    tr_replay_destroy(replay);
}

static void play_any(const golden_run *run, void *seen) {
    play(seen, run);
}

static void play_mechanics(const golden_run *run, void *seen) {
    if (strcmp(run->name, "mechanics") == 0) {
        play(seen, run);
    }
}

/* On failure, the bits that are shown are those that were missed. */
#define assert_all(bits, count, excused)                                                           \
    assert_int_equal(~(bits) & ((1U << (count)) - 1) & ~(excused), 0)

TEST(one_run_meets_every_mechanic) {
    coverage seen = {0};
    assert_true(visit_golden_runs(play_mechanics, &seen));
    assert_all(seen.events, TR_EVENT_KIND_COUNT, 0U);
    assert_all(seen.node_types, TR_NODE_TYPE_COUNT, 1U << TR_NODE_GROUP);
    assert_all(seen.effects, TR_EFFECT_COUNT, 0U);
    assert_all(seen.surfaces, TR_SURFACE_COUNT, 0U);
    assert_all(seen.features, FEATURE_COUNT,
               1U << MEETS_MODEL | 1U << MEETS_NESTED_MOVER | 1U << MEETS_LAST_BONUS_COIN);
}

TEST(the_runs_meet_every_kind_of_mesh_and_motion) {
    coverage seen = {0};
    assert_true(visit_golden_runs(play_any, &seen));
    assert_all(seen.features, FEATURE_COUNT, 0U);
    assert_all(seen.interpolations, TR_CONSTANT + 1, 0U);
    assert_all(seen.loops, TR_PINGPONG + 1, 0U);
    assert_all(seen.channels, TR_CHANNEL_COUNT, 0U);
    assert_all(seen.shapes, TR_BUILTIN_COUNT, 0U);
}

static void check_inputs(const golden_run *run, void *context) {
    tr_arena *arena = context;
    tr_text_inputs script = {0};
    assert_true(tr_text_inputs_read(&script, tr_path_join(arena, run->folder, "inputs.txt"), NULL));
    tr_replay *replay = tr_replay_read(run->replay.bytes, run->replay.size, NULL, NULL);
    assert_non_null(replay);
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    if (facts->claims[0].phase != TR_PHASE_GOAL) { /* no ball may get out of its cage early */
        assert_int_equal(facts->ticks, tr_text_inputs_length(&script));
        for (uint32_t player = 0; player < facts->options.players; player++) {
            assert_int_equal(facts->claims[player].phase, TR_PHASE_PLAYING);
        }
    }
    for (uint32_t tick = 0; tick < facts->ticks; tick++) {
        assert_memory_equal(tr_replay_inputs(replay, tick), tr_text_inputs_at(&script, tick),
                            facts->options.players * sizeof(tr_input));
    }
    tr_replay_destroy(replay);
    tr_text_inputs_release(&script);
}

TEST(each_replay_plays_its_text_inputs_to_a_goal_or_to_their_end) {
    tr_arena arena = {0};
    assert_true(visit_golden_runs(check_inputs, &arena));
    tr_arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_meets_every_mechanic),
        cmocka_unit_test(the_runs_meet_every_kind_of_mesh_and_motion),
        cmocka_unit_test(each_replay_plays_its_text_inputs_to_a_goal_or_to_their_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
