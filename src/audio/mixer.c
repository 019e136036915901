#include "audio/mixer.h"

#define MUFFLE_SECONDS 0.15F /* the filter's lag, so that a bump does not make it flutter */

bool tr_mixer_init(tr_mixer *mixer, const tr_audio_description *description) {
    mixer->rate = mixer->player.rate = description->rate;
    mixer->volume.target = 1;
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        mixer->buses[bus].volume.target = 1;
    }
    tr_limiter_init(&mixer->limiter, description->ceiling, description->rate);
    mixer->spectrum = tr_spectrum_create(description->rate);
    return mixer->spectrum &&
           tr_voices_init(&mixer->voices, description->rate, description->speed_of_sound);
}

void tr_mixer_release(tr_mixer *mixer) {
    tr_voices_release(&mixer->voices);
    tr_spectrum_destroy(mixer->spectrum);
}

static tr_filter design_filter(const tr_mixer *mixer, tr_bus bus) {
    float closed = mixer->buses[bus].closed.value;
    return tr_filter_design(bus == TR_BUS_MUSIC ? fmaxf(closed, mixer->muffled) : closed,
                            mixer->rate);
}

/* What is set before the first sample holds from it, with no ramp. */
static void settle(tr_mixer *mixer) {
    tr_glide_arrive(&mixer->volume);
    mixer->muffled = mixer->muffled_target;
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        tr_bus_state *state = &mixer->buses[bus];
        tr_glide_arrive(&state->volume);
        tr_glide_arrive(&state->closed);
        state->frozen = state->paused;
        state->filter.setting = design_filter(mixer, (tr_bus)bus);
    }
}

/* What cannot be heard has no need to fade. With `brief`, sounds that do not loop go too. */
static void drop_unheard(tr_mixer *mixer, tr_bus bus, bool brief) {
    for (uint32_t slot = mixer->voices.count; slot-- > 0;) {
        tr_playing *voice = &mixer->voices.slots[slot];
        if (voice->description.bus == bus &&
            (voice->fade > 0 || (brief && !voice->description.loop))) {
            tr_voices_remove(&mixer->voices, voice);
        }
    }
    if (bus == TR_BUS_MUSIC) {
        tr_music_player_drop_fading(&mixer->player);
    }
}

static void mix_bus(tr_mixer *mixer, tr_bus bus, tr_block *output) {
    tr_bus_state *state = &mixer->buses[bus];
    tr_block block = {0};
    if (state->frozen) {
        drop_unheard(mixer, bus, false);
    }
    if (!state->frozen || !state->paused) {
        tr_voices_mix(&mixer->voices, bus, &block);
        if (bus == TR_BUS_MUSIC) {
            tr_music_player_mix(&mixer->player, &block);
        }
    }
    if (bus == TR_BUS_MUSIC) {
        tr_spectrum_feed(mixer->spectrum, &block);
    }
    tr_glide_advance(&state->closed);
    tr_filter_block(&state->filter, design_filter(mixer, bus), &block);
    float from = state->frozen ? 0 : state->volume.value;
    float to = tr_glide_advance(&state->volume);
    tr_block_add(output, &block, from, state->paused ? 0 : to);
    state->frozen = state->paused;
}

bool tr_mixer_run(tr_mixer *mixer, tr_block *output) {
    if (mixer->blocks++ == 0) {
        settle(mixer);
    }
    float gap = fabsf(mixer->muffled_target - mixer->muffled);
    mixer->muffled = tr_approach(mixer->muffled, mixer->muffled_target,
                                 (gap + 0.05F) * tr_fade_step(MUFFLE_SECONDS, mixer->rate));
    tr_block sum = {0};
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        mix_bus(mixer, (tr_bus)bus, &sum);
    }
    tr_block master = {0};
    float from = mixer->volume.value;
    tr_block_add(&master, &sum, from, tr_glide_advance(&mixer->volume));
    return tr_limiter_pass(&mixer->limiter, &master, output);
}

void tr_mixer_idle(tr_mixer *mixer) {
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        drop_unheard(mixer, (tr_bus)bus, true);
    }
    tr_spectrum_rest(mixer->spectrum);
}
