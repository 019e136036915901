/* Checks everything in a description but its nodes. */
#include "stage/build.h"

#include <stdio.h>

static const tr_part root = {0};

static bool check_count(tr_build *build, const char *list, uint32_t count) {
    if (count > TR_MAX_NODES) {
        tr_build_error(build, root, list, "too_large", "there are %lu %s, and the limit is %d",
                       (unsigned long)count, list, TR_MAX_NODES);
    }
    return count <= TR_MAX_NODES;
}

static void check_rules(tr_build *build) {
    const tr_stage_description *description = build->description;
    const tr_physics_description *physics = &description->physics;
    const tr_part part = {.label = "physics"};
    tr_check_optional(build, part, "gravity", physics->gravity, 0, 10000);
    tr_check_optional(build, part, "max_tilt", physics->max_tilt, 0, 90);
    tr_check_optional(build, part, "tilt_lag", physics->tilt_lag, 0, 10);
    tr_check_optional(build, part, "drag", physics->drag, 0, 100);
    tr_check_optional(build, part, "restitution", physics->restitution, 0, 1);
    tr_check_optional(build, part, "bounce_threshold", physics->bounce_threshold, 0, 10000);
    tr_check_range(build, part, "ball_radius", tr_given_or(physics->ball_radius, TR_ONE),
                   TR_RATIO(1, 100), tr_whole(100));
    tr_check_range(build, root, "time_limit", tr_given_or(description->time_limit, TR_ONE),
                   TR_RATIO(1, 100), tr_whole(TR_MAX_SECONDS));
    tr_check_optional(build, root, "fall_height", description->fall_height, -1000000000,
                      1000000000);
}

static void check_spawns(tr_build *build) {
    const tr_stage_description *description = build->description;
    if (description->spawn_count == 0) {
        tr_build_error(build, root, "spawns", "no_spawn", "a stage needs at least one spawn");
    }
    for (uint32_t index = 0; index < description->spawn_count; index++) {
        const tr_spawn_description *spawn = &description->spawns[index];
        tr_part part = {spawn->label, "spawns", index};
        tr_check_vector(build, part, "position", spawn->position, TR_MAX_COORDINATE);
        tr_check_size(build, part, "yaw", spawn->yaw, TR_MAX_ANGLE);
        tr_check_speed(build, part, "velocity", spawn->velocity, TR_MAX_BALL_SPEED);
        tr_check_vector(build, part, "down", spawn->down, TR_MAX_MESH_COORDINATE);
    }
}

static void check_mesh(tr_build *build, uint32_t index) {
    const tr_mesh_description *mesh = &build->description->meshes[index];
    tr_part part = {NULL, "meshes", index};
    if (mesh->triangle_count > TR_MAX_TRIANGLES || mesh->vertex_count > 3 * TR_MAX_TRIANGLES) {
        tr_build_error(build, part, NULL, "too_large", "a mesh may have at most %d triangles",
                       TR_MAX_TRIANGLES);
        return;
    }
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        if (mesh->corners[corner] >= mesh->vertex_count) {
            tr_build_error(build, part, "corners", "broken_reference", "there is no vertex %lu",
                           (unsigned long)mesh->corners[corner]);
            return;
        }
    }
}

static bool check_point(tr_build *build, tr_part part, const char *key, const tr_curve_point *point,
                        tr_channel channel) {
    if (!tr_check_size(build, part, key, point->time, TR_MAX_SECONDS)) {
        return false;
    }
    if (channel == TR_ROTATION) {
        return tr_check_vector(build, part, key, tr_quaternion_vector(point->rotation),
                               TR_MAX_MESH_COORDINATE) &&
               tr_check_size(build, part, key, point->rotation.w, TR_MAX_MESH_COORDINATE);
    }
    return tr_check_size(build, part, key, point->value,
                         channel < TR_ROTATION_X ? TR_MAX_MESH_COORDINATE : TR_MAX_ANGLE);
}

static void check_curve(tr_build *build, tr_part part, const tr_curve_description *curve,
                        tr_channel channel) {
    static const char names[TR_CHANNEL_COUNT][12] = {"position.x", "position.y", "position.z",
                                                     "rotation.x", "rotation.y", "rotation.z",
                                                     "rotation"};
    for (uint32_t index = 0; index < curve->key_count; index++) {
        const tr_key *key = &curve->keys[index];
        char name[48];
        (void)snprintf(name, sizeof name, "channels.%.12s[%lu]", names[channel],
                       (unsigned long)index);
        bool in_range = check_point(build, part, name, &key->point, channel) &&
                        (!key->has_in || check_point(build, part, name, &key->in, channel)) &&
                        (!key->has_out || check_point(build, part, name, &key->out, channel));
        if (in_range && index > 0 && tr_less(key->point.time, key[-1].point.time)) {
            tr_build_error(build, part, name, "key_order",
                           "the key at %s s comes after one at %s s: keys must be in order of time",
                           tr_to_decimal(key->point.time).text,
                           tr_to_decimal(key[-1].point.time).text);
        }
        if ((unsigned)key->interpolation > TR_CONSTANT) {
            tr_build_error(build, part, name, "bad_value", "the interpolation is not a known one");
        }
    }
}

static void check_animation(tr_build *build, uint32_t index) {
    const tr_animation_description *animation = &build->description->animations[index];
    const tr_curve_description *channels = animation->channels;
    tr_part part = {animation->label, "animations", index};
    tr_fixed end = animation->duration;
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        check_curve(build, part, &channels[channel], (tr_channel)channel);
        if (channels[channel].key_count > 0) {
            end =
                tr_maximum(end, channels[channel].keys[channels[channel].key_count - 1].point.time);
        }
    }
    tr_check_range(build, part, "duration", animation->duration, TR_ZERO, tr_whole(TR_MAX_SECONDS));
    if (end.raw > 0) {
        tr_check_range(build, part, "loop_start", animation->loop_start, TR_ZERO, end);
    }
    bool angles = channels[TR_ROTATION_X].key_count || channels[TR_ROTATION_Y].key_count ||
                  channels[TR_ROTATION_Z].key_count;
    if (angles && channels[TR_ROTATION].key_count > 0) {
        tr_build_error(build, part, "channels.rotation", "conflict",
                       "quaternion keys cannot be mixed with rotation.x, rotation.y or rotation.z");
    }
    if ((unsigned)animation->loop > TR_PINGPONG) {
        tr_build_error(build, part, "loop", "bad_value", "the loop is not a known one");
    }
}

void tr_check_description(tr_build *build) {
    const tr_stage_description *description = build->description;
    if (!check_count(build, "nodes", description->node_count) ||
        !check_count(build, "spawns", description->spawn_count) ||
        !check_count(build, "meshes", description->mesh_count) ||
        !check_count(build, "animations", description->animation_count) ||
        !check_count(build, "clocks", description->clock_count)) {
        return;
    }
    for (uint32_t index = 0; index < description->mesh_count; index++) {
        check_mesh(build, index);
    }
    if (build->error_count > 0) {
        return;
    }
    check_rules(build);
    check_spawns(build);
    for (uint32_t index = 0; index < description->animation_count; index++) {
        check_animation(build, index);
    }
    for (uint32_t index = 0; index < description->clock_count; index++) {
        const tr_clock_description *clock = &description->clocks[index];
        tr_check_optional(build, (tr_part){clock->label, "clocks", index}, "speed", clock->speed,
                          -TR_MAX_CLOCK_SPEED, TR_MAX_CLOCK_SPEED);
    }
    tr_check_nodes(build);
}
