/* Starting, finding, stealing and ending voices. */
#include "audio/voice/voices.h"

#include <stdlib.h>

#define PHASES 32 /* a power of two, so that scaling a fraction by it is exact */
#define SHAPE 7.0
#define DEFAULT_REACH 5.0F
#define LEAST_STEP (1.0F / 1024)

bool tr_voices_init(tr_voices *voices, uint32_t rate, float speed_of_sound) {
    voices->rate = rate;
    voices->listener = (tr_listener){.right = {1, 0, 0}, .speed_of_sound = speed_of_sound};
    voices->kernels = tr_best_kernels();
    bool made = true;
    for (int index = 0; made && index < TR_SINC_COUNT; index++) {
        double step = exp2((double)index / TR_SINCS_AN_OCTAVE);
        int taps = 8 * (int)ceil(TR_TAPS_A_STEP * step / 8);
        made = tr_sinc_make(&voices->sincs[index], taps, PHASES, 1 / step, SHAPE);
    }
    return made;
}

void tr_voices_release(tr_voices *voices) {
    for (int index = 0; index < TR_SINC_COUNT; index++) {
        free(voices->sincs[index].rows);
    }
}

void tr_voices_aim(const tr_voices *voices, tr_playing *voice) {
    const tr_voice_description *description = &voice->description;
    tr_heard heard = {{1, 1}, 1};
    if (description->positional) {
        heard = tr_listener_hear(&voices->listener, &description->place, description->reach);
    }
    float gain = tr_bound(description->gain * voice->gain, 0, TR_GAIN_LIMIT);
    float step =
        (float)description->sound->rate / (float)voices->rate * description->pitch * voice->pitch;
    tr_glide_to(&voice->gains[0], gain * heard.gains[0]);
    tr_glide_to(&voice->gains[1], gain * heard.gains[1]);
    tr_glide_to(&voice->step, tr_bound(step * heard.pitch, LEAST_STEP, TR_STEP_LIMIT));
    voice->changed = false;
}

tr_playing *tr_voices_find(tr_voices *voices, tr_voice id) {
    uint16_t *hint = &voices->hints[id % TR_VOICE_HINTS];
    if (*hint < voices->count && voices->slots[*hint].id == id) {
        return &voices->slots[*hint];
    }
    for (uint32_t slot = 0; slot < voices->count; slot++) {
        if (voices->slots[slot].id == id) {
            *hint = (uint16_t)slot;
            return &voices->slots[slot];
        }
    }
    return NULL;
}

void tr_voices_remove(tr_voices *voices, tr_playing *voice) {
    tr_sound_release(voice->description.sound);
    voices->leaving -= voice->stolen;
    *voice = voices->slots[--voices->count];
}

void tr_voices_stop(tr_voices *voices, tr_playing *voice, float seconds) {
    float fade = tr_fade_step(seconds, voices->rate);
    if (!voice->started && fade == 1) {
        tr_voices_remove(voices, voice);
    } else {
        voice->fade = fmaxf(voice->fade, fade * voice->level);
    }
}

static float loudness(const tr_playing *voice) {
    return voice->level * (voice->gains[0].target + voice->gains[1].target);
}

/* First those that are fading out anyway, then by priority, loudness and age. */
static bool matters_less(const tr_playing *a, const tr_playing *b) {
    if ((a->fade > 0) != (b->fade > 0)) {
        return a->fade > 0;
    }
    if (a->description.priority != b->description.priority) {
        return a->description.priority < b->description.priority;
    }
    return loudness(a) != loudness(b) ? loudness(a) < loudness(b) : a->id < b->id;
}

/* Only voices that have sounded need to fade, and they are gone a block later, so those leaving
 * never outnumber the spare slots. */
static bool make_room(tr_voices *voices, int priority) {
    tr_playing *victim = NULL;
    for (tr_playing *voice = voices->slots; voice < voices->slots + voices->count; voice++) {
        if (!voice->stolen && (!victim || matters_less(voice, victim))) {
            victim = voice;
        }
    }
    voices->stolen++;
    if (!victim || (victim->fade == 0 && victim->description.priority > priority)) {
        return false;
    }
    victim->stolen = true;
    voices->leaving++;
    tr_voices_stop(voices, victim, 0);
    return true;
}

void tr_voices_start(tr_voices *voices, tr_voice id, const tr_voice_description *description) {
    if (voices->count - voices->leaving == TR_VOICE_LIMIT &&
        !make_room(voices, description->priority)) {
        tr_sound_release(description->sound);
        return;
    }
    voices->hints[id % TR_VOICE_HINTS] = (uint16_t)voices->count;
    tr_playing *voice = &voices->slots[voices->count++];
    *voice = (tr_playing){
        .id = id, .description = *description, .gain = !description->muted, .pitch = 1, .level = 1};
    voice->description.bus =
        (unsigned)description->bus < TR_BUS_COUNT ? description->bus : TR_BUS_EFFECTS;
    voice->description.gain = tr_bound(tr_or_default(description->gain, 1), 0, TR_GAIN_LIMIT);
    voice->description.pitch = tr_or_default(description->pitch, 1);
    voice->description.reach = description->reach > 0 ? description->reach : DEFAULT_REACH;
    voice->description.place = tr_tame_place(&description->place);
    voice->wait = (uint64_t)llround((double)tr_bound(description->delay, 0, 86400) * voices->rate);
    voice->closed.target = tr_octaves_closed(description->cutoff);
    tr_voices_aim(voices, voice);
}
