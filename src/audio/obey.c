/* What each message does, on the audio thread. */
#include "audio/mixer.h"

#define STILL_CUTOFF 600.0F /* Hz */

static void change_voice(tr_voices *voices, const tr_audio_message *message) {
    tr_playing *voice = tr_voices_find(voices, message->subject);
    if (!voice) {
        return;
    }
    voice->changed = true;
    if (message->kind == TR_SET_VOICE) {
        voice->gain = message->values[0];
        voice->pitch = message->values[1];
        tr_glide_to(&voice->closed, tr_octaves_closed(message->values[2]));
    } else if (message->kind == TR_MOVE_VOICE) {
        voice->description.place = tr_tame_place(&message->place);
    } else {
        tr_voices_stop(voices, voice, message->values[0]);
    }
}

static void move_listener(tr_voices *voices, const tr_audio_message *message) {
    tr_listener_move(&voices->listener, &message->place, message->values);
    for (uint32_t slot = 0; slot < voices->count; slot++) {
        voices->slots[slot].changed |= voices->slots[slot].description.positional;
    }
}

static void change_bus(tr_bus_state *bus, const tr_audio_message *message) {
    float value = message->values[0];
    if (message->kind == TR_SET_BUS_VOLUME) {
        tr_glide_to(&bus->volume, tr_bound(value, 0, TR_GAIN_LIMIT));
    } else if (message->kind == TR_SET_BUS_CUTOFF) {
        tr_glide_to(&bus->closed, tr_octaves_closed(value));
    } else {
        bus->paused = value != 0;
    }
}

static void cut(tr_mixer *mixer, uint64_t spared) {
    for (uint32_t slot = mixer->voices.count; slot-- > 0;) {
        tr_playing *voice = &mixer->voices.slots[slot];
        if (!(spared >> voice->description.bus & 1)) {
            tr_voices_stop(&mixer->voices, voice, 0);
        }
    }
    if (!(spared >> TR_BUS_MUSIC & 1)) {
        tr_music_player_stop(&mixer->player, 0);
    }
}

/* The root opens it quickly at first, so that most of a run is only a little dull. */
static float muffling(float speed, float clear_speed) {
    float openness = clear_speed > 0 ? sqrtf(tr_bound(speed / clear_speed, 0, 1)) : 1;
    return (1 - openness) * tr_octaves_closed(STILL_CUTOFF);
}

void tr_mixer_obey(tr_mixer *mixer, const tr_audio_message *message) {
    float value = message->values[0];
    switch (message->kind) {
    case TR_PLAY_VOICE:
        tr_voices_start(&mixer->voices, message->subject, &message->voice);
        break;
    case TR_SET_VOICE:
    case TR_MOVE_VOICE:
    case TR_STOP_VOICE:
        change_voice(&mixer->voices, message);
        break;
    case TR_SET_LISTENER:
        move_listener(&mixer->voices, message);
        break;
    case TR_SET_MASTER_VOLUME:
        tr_glide_to(&mixer->volume, tr_bound(value, 0, TR_GAIN_LIMIT));
        break;
    case TR_SET_BUS_VOLUME:
    case TR_SET_BUS_PAUSED:
    case TR_SET_BUS_CUTOFF:
        if (message->subject < TR_BUS_COUNT) {
            change_bus(&mixer->buses[message->subject], message);
        }
        break;
    case TR_CUT:
        cut(mixer, message->subject);
        break;
    case TR_PLAY_MUSIC:
        tr_music_player_start(&mixer->player, message->music, value);
        break;
    case TR_STOP_MUSIC:
        tr_music_player_stop(&mixer->player, value);
        break;
    case TR_SET_PARAMETER:
        tr_music_player_set(&mixer->player, message->subject, value);
        break;
    case TR_RESET_PARAMETERS:
        tr_music_player_reset(&mixer->player);
        break;
    case TR_SET_MUSIC_SPEED:
        mixer->muffled_target = muffling(value, message->values[1]);
        break;
    }
}
