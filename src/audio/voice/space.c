#include "audio/voice/space.h"

#include "audio/signal/block.h"

#define FAR 1e9F
#define HEAD_SIZE 0.5F /* metres: within it a sound moves to the middle, rather than jump ears */
#define WIDTH 0.96F    /* the far ear still hears a little */
#define MACH_LIMIT 0.5F

static float tame(float value) {
    return isnan(value) ? 0 : tr_bound(value, -FAR, FAR);
}

static float dot(const float a[3], const float b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

tr_audio_place tr_tame_place(const tr_audio_place *place) {
    tr_audio_place result;
    for (int axis = 0; axis < 3; axis++) {
        result.position[axis] = tame(place->position[axis]);
        result.velocity[axis] = tame(place->velocity[axis]);
    }
    return result;
}

void tr_listener_move(tr_listener *listener, const tr_audio_place *place, const float right[3]) {
    float tamed[3] = {tame(right[0]), tame(right[1]), tame(right[2])};
    float length = fmaxf(sqrtf(dot(tamed, tamed)), 1e-12F);
    listener->place = tr_tame_place(place);
    for (int axis = 0; axis < 3; axis++) {
        listener->right[axis] = tamed[axis] / length;
    }
}

/* The pan keeps the power even, and the middle is as loud as a sound that has no place. */
tr_heard tr_listener_hear(const tr_listener *listener, const tr_audio_place *source, float reach) {
    float offset[3];
    for (int axis = 0; axis < 3; axis++) {
        offset[axis] = source->position[axis] - listener->place.position[axis];
    }
    float distance = sqrtf(dot(offset, offset));
    float gain = distance > reach ? reach / distance : 1;
    float shrink = 1 / (distance > HEAD_SIZE ? distance : HEAD_SIZE);
    float pan = WIDTH * dot(offset, listener->right) * shrink;
    float to_mach = shrink / listener->speed_of_sound;
    float chasing = dot(offset, listener->place.velocity) * to_mach;
    float fleeing = dot(offset, source->velocity) * to_mach;
    return (tr_heard){{gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)},
                      (1 + tr_bound(chasing, -MACH_LIMIT, MACH_LIMIT)) /
                          (1 + tr_bound(fleeing, -MACH_LIMIT, MACH_LIMIT))};
}
