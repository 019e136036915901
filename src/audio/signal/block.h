/* Sound is mixed in blocks of one fixed size, whatever the host asks for, so the result does not
 * depend on how it is asked for. Settings change between blocks, and ramp across them. */
#ifndef TR_AUDIO_SIGNAL_BLOCK_H
#define TR_AUDIO_SIGNAL_BLOCK_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TR_BLOCK = 200,      /* frames: a multiple of 8 that divides 1/120 s at 48 kHz */
    TR_GLIDE_BLOCKS = 4, /* a change takes this long, which bridges updates at 60 Hz */
    TR_LOWEST_FILE_RATE = 1000,
    TR_LOWEST_RATE = 8000,
    TR_HIGHEST_RATE = 384000
};

#define TR_PI 3.14159265358979323846
#define TR_GAIN_LIMIT 16.0F

typedef struct tr_block {
    float samples[TR_BLOCK][2];
} tr_block;

/* NaN gives `low`. */
static inline float tr_bound(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

/* Makes a sample from outside safe to mix. */
static inline float tr_tame(float sample) {
    return isnan(sample) ? 0 : tr_bound(sample, -TR_GAIN_LIMIT, TR_GAIN_LIMIT);
}

/* For the fields of descriptions. */
static inline float tr_or_default(float value, float fallback) {
    return value == 0 ? fallback : value;
}

static inline float tr_approach(float value, float target, float most) {
    return fabsf(target - value) <= most ? target : value + copysignf(most, target - value);
}

/* How far a fade from 0 to 1 that lasts `seconds` gets in one block. */
static inline float tr_fade_step(float seconds, uint32_t rate) {
    return TR_BLOCK / tr_bound(seconds * (float)rate, TR_BLOCK, 1e8F);
}

/* A value on its way to a target in a straight line. */
typedef struct tr_glide {
    float value, target;
    int blocks; /* left to go */
} tr_glide;

static inline void tr_glide_to(tr_glide *glide, float target) {
    if (target != glide->target) {
        glide->target = target;
        glide->blocks = TR_GLIDE_BLOCKS;
    }
}

static inline void tr_glide_arrive(tr_glide *glide) {
    glide->value = glide->target;
    glide->blocks = 0;
}

/* Moves on by a block, and gives the new value. */
static inline float tr_glide_advance(tr_glide *glide) {
    if (glide->blocks > 1) {
        glide->value += (glide->target - glide->value) / (float)glide->blocks--;
    } else {
        tr_glide_arrive(glide);
    }
    return glide->value;
}

/* Adds `input` to `output`, with a gain that ramps across the block. */
static inline void tr_block_add(tr_block *output, const tr_block *input, float from, float to) {
    float slope = (to - from) / TR_BLOCK;
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        float gain = from + slope * (float)frame;
        output->samples[frame][0] += gain * input->samples[frame][0];
        output->samples[frame][1] += gain * input->samples[frame][1];
    }
}

#endif
