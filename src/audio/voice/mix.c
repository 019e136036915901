/* A block of a bus's voices: each is moved on, and its channels are handed to the kernels. */
#include <string.h>

#include "audio/voice/voices.h"

/* What a voice does during this block. */
typedef struct plan {
    tr_stride stride;  /* starts at a fraction */
    int64_t whole;     /* and this is the rest of its place */
    float gains[2][2]; /* at the start and the end, for each ear */
    tr_filter filter;  /* at the start */
} plan;

/* The lanes that are waiting to be mixed. */
typedef struct batch {
    tr_voices *voices;
    float *bands[TR_LANES], *lows[TR_LANES];
    int count;
    bool summed;
} batch;

static void flush(batch *waiting) {
    tr_lanes *lanes = &waiting->voices->lanes;
    if (!waiting->summed) {
        memset(lanes->sums, 0, sizeof lanes->sums);
        waiting->summed = true;
    }
    for (int lane = waiting->count; lane < TR_LANES; lane++) {
        for (int term = 0; term < TR_LANE_TERMS; term++) {
            lanes->terms[term][lane] = lanes->slopes[term][lane] = 0;
        }
        lanes->band[lane] = lanes->low[lane] = 0;
    }
    waiting->voices->kernels.mix(lanes);
    for (int lane = 0; lane < waiting->count; lane++) {
        *waiting->bands[lane] = lanes->band[lane];
        *waiting->lows[lane] = lanes->low[lane];
    }
    waiting->count = 0;
}

/* `count` samples of a channel from `first`. Where they pass an end of the sound they are copied,
 * with silence or the loop's other end filled in. */
static const float *gather(tr_voices *voices, const tr_playing *voice, uint32_t channel,
                           int64_t first, int64_t count) {
    const tr_sound *sound = voice->description.sound;
    const float *samples = sound->samples + channel * sound->frames;
    int64_t frames = (int64_t)sound->frames;
    if (first >= 0 && first + count <= frames) {
        return samples + first;
    }
    memset(voices->window, 0, (size_t)count * sizeof(float));
    for (int64_t done = first < 0 && !voice->wrapped ? -first : 0; done < count;) {
        int64_t at = first + done;
        if (at >= frames && !voice->description.loop) {
            break;
        }
        at = (at % frames + frames) % frames;
        int64_t run = frames - at < count - done ? frames - at : count - done;
        memcpy(voices->window + done, samples + at, (size_t)run * sizeof(float));
        done += run;
    }
    return voices->window;
}

static const tr_sinc *choose_sinc(const tr_voices *voices, tr_stride stride) {
    float step = (float)(stride.step + stride.change * TR_BLOCK / 2);
    float index = step > 1 ? TR_SINCS_AN_OCTAVE * log2f(step) + 0.75F : 0;
    return &voices->sincs[(int)tr_bound(index, 0, TR_SINC_COUNT - 1)];
}

static void read_channel(tr_voices *voices, const tr_playing *voice, const plan *planned,
                         uint32_t channel, float *lane) {
    tr_stride stride = planned->stride;
    if (stride.start == 0 && stride.step == 1 && stride.change == 0) {
        memcpy(lane, gather(voices, voice, channel, planned->whole, TR_BLOCK),
               TR_BLOCK * sizeof(float));
        return;
    }
    const tr_sinc *sinc = choose_sinc(voices, stride);
    int64_t count = (int64_t)tr_place_of_frame(stride, TR_BLOCK) + sinc->taps + 2;
    int64_t first = planned->whole + 1 - sinc->taps / 2;
    voices->kernels.resample(sinc, gather(voices, voice, channel, first, count), stride, lane);
}

static void set_ramp(tr_lanes *lanes, int term, int lane, float from, float to) {
    lanes->terms[term][lane] = from;
    lanes->slopes[term][lane] = (to - from) * (1.0F / TR_BLOCK);
}

/* Mono feeds both ears. Stereo keeps its sides, unless it comes from one place. */
static float share_of(const tr_playing *voice, uint32_t channel, uint32_t ear) {
    if (voice->description.sound->channels == 1) {
        return 1;
    }
    return voice->description.positional ? 0.5F : (float)(channel == ear);
}

static void add_lane(batch *waiting, tr_playing *voice, const plan *planned, uint32_t channel) {
    tr_lanes *lanes = &waiting->voices->lanes;
    int lane = waiting->count++;
    read_channel(waiting->voices, voice, planned, channel, lanes->samples[lane]);
    for (int term = 0; term < TR_FILTER_TERMS; term++) {
        set_ramp(lanes, term, lane, planned->filter.terms[term], voice->filter.terms[term]);
    }
    for (uint32_t ear = 0; ear < 2; ear++) {
        float share = share_of(voice, channel, ear);
        set_ramp(lanes, TR_LANE_LEFT + (int)ear, lane, share * planned->gains[0][ear],
                 share * planned->gains[1][ear]);
    }
    waiting->bands[lane] = &voice->band[channel];
    waiting->lows[lane] = &voice->low[channel];
    lanes->band[lane] = voice->band[channel];
    lanes->low[lane] = voice->low[channel];
    if (waiting->count == TR_LANES) {
        flush(waiting);
    }
}

/* A sound keeps its own attack, but a loop may start in the middle of a wave, so it fades in. */
static void begin(const tr_voices *voices, tr_playing *voice) {
    for (int ear = 0; ear < 2; ear++) {
        voice->gains[ear].blocks = 1;
        voice->gains[ear].value = voice->description.loop ? 0 : voice->gains[ear].target;
    }
    tr_glide_arrive(&voice->step);
    tr_glide_arrive(&voice->closed);
    voice->filter = tr_filter_design(voice->closed.value, voices->rate);
    voice->place = -(double)voice->wait * voice->step.value;
    voice->wait = 0;
    voice->started = true;
}

static plan advance_controls(const tr_voices *voices, tr_playing *voice) {
    double whole = floor(voice->place);
    plan planned = {.stride = {voice->place - whole, voice->step.value, 0},
                    .whole = (int64_t)whole,
                    .filter = voice->filter};
    planned.stride.change = (tr_glide_advance(&voice->step) - planned.stride.step) / TR_BLOCK;
    float level = voice->level;
    voice->level = tr_approach(level, 0, voice->fade);
    for (int ear = 0; ear < 2; ear++) {
        planned.gains[0][ear] = level * voice->gains[ear].value;
        planned.gains[1][ear] = voice->level * tr_glide_advance(&voice->gains[ear]);
    }
    if (voice->closed.blocks > 0) {
        voice->filter = tr_filter_design(tr_glide_advance(&voice->closed), voices->rate);
    }
    return planned;
}

static void play_block(batch *waiting, tr_playing *voice) {
    tr_voices *voices = waiting->voices;
    if (voice->changed) {
        tr_voices_aim(voices, voice);
    }
    if (voice->wait >= TR_BLOCK) {
        voice->wait -= TR_BLOCK;
        voice->level = tr_approach(voice->level, 0, voice->fade);
        return;
    }
    if (!voice->started) {
        begin(voices, voice);
    }
    plan planned = advance_controls(voices, voice);
    const tr_sound *sound = voice->description.sound;
    bool audible = planned.gains[0][0] + planned.gains[0][1] > 0 ||
                   planned.gains[1][0] + planned.gains[1][1] > 0;
    for (uint32_t channel = 0; audible && channel < sound->channels; channel++) {
        add_lane(waiting, voice, &planned, channel);
    }
    voice->place = (double)planned.whole + tr_place_of_frame(planned.stride, TR_BLOCK);
    if (voice->description.loop && voice->place >= (double)sound->frames) {
        voice->place = fmod(voice->place, (double)sound->frames);
        voice->wrapped = true;
    }
}

/* A sound that has run out gets a block to fade, in which its resampler and filter ring out. */
static void retire(tr_voices *voices, tr_bus bus) {
    for (uint32_t slot = voices->count; slot-- > 0;) {
        tr_playing *voice = &voices->slots[slot];
        if (voice->level == 0) {
            tr_voices_remove(voices, voice);
        } else if (voice->description.bus == bus &&
                   voice->place >= (double)voice->description.sound->frames) {
            voice->fade = 1;
        }
    }
}

void tr_voices_mix(tr_voices *voices, tr_bus bus, tr_block *output) {
    batch waiting = {.voices = voices};
    for (tr_playing *voice = voices->slots; voice < voices->slots + voices->count; voice++) {
        if (voice->description.bus == bus) {
            play_block(&waiting, voice);
        }
    }
    if (waiting.count > 0) {
        flush(&waiting);
    }
    for (int frame = 0; waiting.summed && frame < TR_BLOCK; frame++) {
        for (int ear = 0; ear < 2; ear++) {
            const float *sums = voices->lanes.sums[frame][ear];
            output->samples[frame][ear] += ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
                                           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
        }
    }
    retire(voices, bus);
}
