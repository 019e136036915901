/* Builds what tells the time: animations, and the clocks that play them. */
#include "stage/build.h"

static bool bake_animation(tr_build *build, const tr_animation_description *description,
                           uint32_t *budget, tr_animation *animation) {
    animation->duration = description->duration;
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        const tr_curve_description *curve = &description->channels[channel];
        if (curve->key_count == 0) {
            continue;
        }
        if (!tr_curve_bake(&build->stage->arena, curve, channel == TR_ROTATION, budget,
                           &animation->curves[channel])) {
            return false;
        }
        animation->duration =
            tr_maximum(animation->duration, curve->keys[curve->key_count - 1].point.time);
    }
    bool repeats = description->loop != TR_ONCE && animation->duration.raw > 0 &&
                   tr_less(description->loop_start, animation->duration);
    animation->loop = repeats ? description->loop : TR_ONCE;
    animation->loop_start = repeats ? description->loop_start : TR_ZERO;
    animation->jumps = tr_animation_has_jumps(animation);
    return true;
}

void tr_build_animations(tr_build *build) {
    const tr_stage_description *description = build->description;
    uint32_t budget = TR_MAX_CURVE_PIECES;
    build->animations =
        TR_ARENA_ARRAY(&build->stage->arena, tr_animation, description->animation_count);
    for (uint32_t index = 0; build->animations && index < description->animation_count; index++) {
        const tr_animation_description *animation = &description->animations[index];
        if (!bake_animation(build, animation, &budget, &build->animations[index])) {
            tr_build_error(build, (tr_part){animation->label, "animations", index}, NULL,
                           "too_large",
                           "this animation takes the stage past its limit of %d curve pieces: a "
                           "key needs one, and a Bezier key up to a few dozen",
                           TR_MAX_CURVE_PIECES);
            return;
        }
    }
}

/* A node plays if a ball can meet it or arrive at it, or if it carries one that does. */
static void find_playing_nodes(tr_build *build) {
    const tr_stage_description *description = build->description;
    bool *playing = build->playing_nodes;
    for (uint32_t index = 0; index < description->node_count; index++) {
        const tr_node_description *node = &description->nodes[index];
        playing[index] |= tr_node_is_object(node);
        if (tr_node_has_target(node)) {
            playing[node->target - 1] = true;
        }
    }
    for (uint32_t index = description->node_count; index-- > 0;) {
        if (playing[index] && description->nodes[index].parent) {
            playing[description->nodes[index].parent - 1] = true;
        }
    }
}

/* Clocks are numbered by first use, so the order in which they are declared changes no hash. */
static tr_clock *use_clock(tr_build *build, uint32_t reference) {
    tr_stage *stage = build->stage;
    if (build->clock_numbers[reference] == 0) {
        tr_fixed speed = tr_given_or(build->description->clocks[reference - 1].speed, TR_ONE);
        stage->clocks[stage->clock_count] =
            (tr_clock){.speed = speed, .top_speed = tr_absolute(speed), .bounded = true};
        build->clock_numbers[reference] = ++stage->clock_count;
    }
    return &stage->clocks[build->clock_numbers[reference] - 1];
}

static void follow_clock(tr_build *build, const tr_node_description *node, bool playing) {
    tr_clock *clock = use_clock(build, node->clock);
    const tr_animation *animation = &build->animations[node->animation - 1];
    if (playing || !clock->drives) {
        clock->drives = playing;
        clock->bounded &= animation->loop == TR_ONCE;
        clock->low = tr_minimum(clock->low, tr_negate(node->phase));
        clock->high = tr_maximum(clock->high, tr_subtract(animation->duration, node->phase));
    }
}

static void drive_clocks(tr_build *build, const tr_node_description *node) {
    for (uint32_t index = 0; index < node->action_count; index++) {
        const tr_action *action = &node->actions[index];
        tr_clock *clock = use_clock(build, action->clock);
        tr_fixed fastest = tr_maximum(tr_absolute(action->speed),
                                      tr_absolute(tr_given_or(action->revert_speed, TR_ZERO)));
        clock->top_speed = tr_maximum(clock->top_speed, fastest);
        build->action_total++;
    }
}

/* An animation with no curves changes only looks, even on a node that plays. */
static bool moves_in_play(const tr_build *build, uint32_t index) {
    const tr_stage_description *description = build->description;
    return build->playing_nodes[index] &&
           tr_animation_moves(&description->animations[description->nodes[index].animation - 1]);
}

static void number_clocks(tr_build *build, bool playing) {
    for (uint32_t index = 0; index < build->description->node_count; index++) {
        const tr_node_description *node = &build->description->nodes[index];
        if (node->clock && node->animation && moves_in_play(build, index) == playing) {
            follow_clock(build, node, playing);
        } else if (node->clock && !playing) {
            use_clock(build, node->clock);
        }
        if (playing && tr_node_is_object(node) && tr_node_has_actions(node)) {
            drive_clocks(build, node);
        }
    }
}

void tr_build_clocks(tr_build *build) {
    const tr_stage_description *description = build->description;
    tr_stage *stage = build->stage;
    build->playing_nodes = TR_ARENA_ARRAY(&build->scratch, bool, description->node_count);
    build->clock_numbers = TR_ARENA_ARRAY(&build->scratch, uint32_t, description->clock_count + 1);
    stage->clocks = TR_ARENA_ARRAY(&stage->arena, tr_clock, description->clock_count);
    if (!build->playing_nodes || !build->clock_numbers || !stage->clocks) {
        return;
    }
    find_playing_nodes(build);
    number_clocks(build, true);
    stage->playing_clock_count = stage->clock_count;
    number_clocks(build, false);
    for (uint32_t index = 0; index < stage->clock_count; index++) {
        stage->clocks[index].bounded &=
            tr_less(stage->clocks[index].low, stage->clocks[index].high);
    }
}
