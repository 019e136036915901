/* A stage's physics, with the defaults of the rules, in the units of a tick. */
#include "stage/build.h"

tr_rules tr_resolve_rules(const tr_stage_description *description) {
    const tr_physics_description *physics = &description->physics;
    tr_fixed gravity = tr_given_or(physics->gravity, TR_RATIO(3528, 100));
    tr_fixed lag = tr_per_second(tr_given_or(physics->tilt_lag, TR_RATIO(75, 1000)));
    tr_fixed limit = tr_per_second(tr_given_or(description->time_limit, tr_whole(60)));
    return (tr_rules){
        .gravity = tr_per_tick(tr_per_tick(gravity)),
        .max_tilt = tr_given_or(physics->max_tilt, tr_whole(23)),
        .tilt_follow = tr_subtract(TR_ONE, tr_decay(tr_divide(TR_ONE, lag))),
        .drag = tr_per_tick(tr_given_or(physics->drag, TR_RATIO(603, 1000))),
        .restitution = tr_given_or(physics->restitution, TR_RATIO(1, 2)),
        .bounce_threshold = tr_per_tick(tr_given_or(physics->bounce_threshold, TR_RATIO(294, 100))),
        .ball_radius = tr_given_or(physics->ball_radius, TR_RATIO(1, 2)),
        .tick_limit = description->untimed ? 0 : (uint32_t)tr_floor(tr_add(limit, TR_RATIO(1, 2))),
        .fixed_camera = description->fixed_camera};
}

void tr_build_rules(tr_build *build) {
    const tr_stage_description *description = build->description;
    tr_stage *stage = build->stage;
    stage->rules = tr_resolve_rules(description);
    stage->facts.bonus = description->bonus;
    if (!description->untimed) {
        stage->facts.time_limit =
            (tr_optional){true, tr_given_or(description->time_limit, tr_whole(60))};
    }
}
