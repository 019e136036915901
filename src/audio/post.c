/* The calls that post a message. What each then does is in obey.c. */
#include "audio/engine.h"

static bool post(tr_audio *audio, tr_audio_message message) {
    bool posted = tr_queue_post(&audio->queue, &message);
    if (!posted) {
        atomic_fetch_add(&audio->dropped_messages, 1);
    }
    return posted;
}

static void post_value(tr_audio *audio, tr_audio_message_kind kind, uint64_t subject, float value) {
    post(audio, (tr_audio_message){.kind = kind, .subject = subject, .values = {value}});
}

void tr_audio_set_volume(tr_audio *audio, float gain) {
    post_value(audio, TR_SET_MASTER_VOLUME, 0, gain);
}

void tr_bus_set_volume(tr_audio *audio, tr_bus bus, float gain) {
    post_value(audio, TR_SET_BUS_VOLUME, bus, gain);
}

void tr_bus_set_paused(tr_audio *audio, tr_bus bus, bool paused) {
    post_value(audio, TR_SET_BUS_PAUSED, bus, paused);
}

void tr_bus_set_cutoff(tr_audio *audio, tr_bus bus, float cutoff) {
    post_value(audio, TR_SET_BUS_CUTOFF, bus, cutoff);
}

void tr_audio_cut(tr_audio *audio, unsigned spared) {
    post_value(audio, TR_CUT, spared, 0);
}

tr_voice tr_voice_play(tr_audio *audio, const tr_voice_description *description) {
    if (!description->sound) {
        return 0;
    }
    tr_voice voice = atomic_fetch_add(&audio->last_voice, 1) + 1;
    atomic_fetch_add(&description->sound->holds, 1);
    if (!post(audio,
              (tr_audio_message){.kind = TR_PLAY_VOICE, .subject = voice, .voice = *description})) {
        tr_sound_release(description->sound);
        return 0;
    }
    return voice;
}

void tr_voice_set(tr_audio *audio, tr_voice voice, float gain, float pitch, float cutoff) {
    post(audio, (tr_audio_message){
                    .kind = TR_SET_VOICE, .subject = voice, .values = {gain, pitch, cutoff}});
}

void tr_voice_move(tr_audio *audio, tr_voice voice, const tr_audio_place *place) {
    post(audio, (tr_audio_message){.kind = TR_MOVE_VOICE, .subject = voice, .place = *place});
}

void tr_voice_stop(tr_audio *audio, tr_voice voice, float fade) {
    post_value(audio, TR_STOP_VOICE, voice, fade);
}

void tr_audio_set_listener(tr_audio *audio, const tr_audio_place *place, const float right[3]) {
    post(audio, (tr_audio_message){.kind = TR_SET_LISTENER,
                                   .values = {right[0], right[1], right[2]},
                                   .place = *place});
}

bool tr_music_play(tr_audio *audio, const tr_music_description *description, tr_report *report) {
    tr_music *music = tr_music_open(description, audio->mixer.rate, report);
    if (!music) {
        return false;
    }
    tr_music_decode(music, TR_FIRST_BLOCKS);
    pthread_mutex_lock(&audio->music_lock);
    music->next = audio->musics;
    audio->musics = music;
    pthread_mutex_unlock(&audio->music_lock);
    if (!post(audio, (tr_audio_message){
                         .kind = TR_PLAY_MUSIC, .values = {description->fade}, .music = music})) {
        atomic_store(&music->finished, true);
        return false;
    }
    return true;
}

void tr_music_stop(tr_audio *audio, float fade) {
    post_value(audio, TR_STOP_MUSIC, 0, fade);
}

void tr_music_set_parameter(tr_audio *audio, const char *name, float value) {
    post_value(audio, TR_SET_PARAMETER, tr_parameter_key(name), value);
}

void tr_music_reset_parameters(tr_audio *audio) {
    post_value(audio, TR_RESET_PARAMETERS, 0, 0);
}

void tr_music_set_speed(tr_audio *audio, float speed, float clear_speed) {
    post(audio, (tr_audio_message){.kind = TR_SET_MUSIC_SPEED, .values = {speed, clear_speed}});
}
