/* The engine's life, and its keeper. */
#define _XOPEN_SOURCE 700
#include "audio/engine.h"
#include "base/report.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    DEFAULT_RATE = 48000,
    ROUND_BLOCKS = 8, /* few, so that whoever starts new music soon gets the lock */
    KEEPER_NAP_NANOSECONDS = 20000000
};

static void warn_of_damage(tr_audio *audio, tr_music *music) {
    for (tr_track *track = music->tracks; track < music->tracks + music->track_count; track++) {
        if (track->damaged && !track->warned) {
            track->warned = true;
            pthread_mutex_lock(&audio->warning_lock);
            audio->warnings = audio->warnings ? audio->warnings : tr_report_create();
            tr_recording_warn_damaged(track->path, audio->warnings);
            pthread_mutex_unlock(&audio->warning_lock);
        }
    }
}

bool tr_audio_tend_music(tr_audio *audio) {
    bool hungry = false;
    pthread_mutex_lock(&audio->music_lock);
    for (tr_music **link = &audio->musics; *link;) {
        tr_music *music = *link;
        bool finished = atomic_load(&music->finished);
        hungry |= !finished && tr_music_decode(music, audio->offline ? 2 : ROUND_BLOCKS);
        warn_of_damage(audio, music);
        if (finished) {
            *link = music->next;
            tr_music_close(music);
        } else {
            link = &music->next;
        }
    }
    pthread_mutex_unlock(&audio->music_lock);
    return hungry;
}

/* It polls, because waking it would take a system call on the audio thread. */
static void *keep(void *context) {
    tr_audio *audio = context;
    while (atomic_load(&audio->keeping)) {
        if (!tr_audio_tend_music(audio)) {
            tr_library_sweep(&audio->library, false);
            nanosleep(&(struct timespec){.tv_nsec = KEEPER_NAP_NANOSECONDS}, NULL);
        }
    }
    return NULL;
}

static bool is_rate(uint32_t rate) {
    return rate >= TR_LOWEST_RATE && rate <= TR_HIGHEST_RATE;
}

tr_audio *tr_audio_create(const tr_audio_description *description) {
    tr_audio_description full = description ? *description : (tr_audio_description){0};
    full.rate = full.rate ? full.rate : DEFAULT_RATE;
    full.ceiling = tr_bound(tr_or_default(full.ceiling, 1), 0.001F, 1e6F);
    full.speed_of_sound = tr_bound(tr_or_default(full.speed_of_sound, 343), 1, 1e9F);
    tr_audio *audio = is_rate(full.rate) ? aligned_alloc(_Alignof(tr_audio), sizeof *audio) : NULL;
    if (!audio) {
        return NULL;
    }
    memset(audio, 0, sizeof *audio);
    audio->offline = full.offline;
    tr_queue_init(&audio->queue);
    pthread_mutex_init(&audio->library.lock, NULL);
    pthread_mutex_init(&audio->music_lock, NULL);
    pthread_mutex_init(&audio->warning_lock, NULL);
    bool made = tr_mixer_init(&audio->mixer, &full) && tr_audio_set_output_rate(audio, full.rate);
    atomic_store(&audio->keeping, !full.offline);
    if (!made || (!full.offline && pthread_create(&audio->keeper, NULL, keep, audio) != 0)) {
        atomic_store(&audio->keeping, false);
        tr_audio_destroy(audio);
        return NULL;
    }
    return audio;
}

void tr_audio_destroy(tr_audio *audio) {
    if (!audio) {
        return;
    }
    if (atomic_exchange(&audio->keeping, false)) {
        pthread_join(audio->keeper, NULL);
    }
    while (audio->musics) {
        tr_music *music = audio->musics;
        audio->musics = music->next;
        tr_music_close(music);
    }
    tr_library_sweep(&audio->library, true);
    tr_mixer_release(&audio->mixer);
    tr_rate_conversion_release(&audio->conversion);
    tr_report_destroy(audio->warnings);
    pthread_mutex_destroy(&audio->library.lock);
    pthread_mutex_destroy(&audio->music_lock);
    pthread_mutex_destroy(&audio->warning_lock);
    free(audio);
}

bool tr_audio_set_output_rate(tr_audio *audio, uint32_t rate) {
    tr_rate_conversion conversion;
    if (!is_rate(rate) || !tr_rate_conversion_make(&conversion, audio->mixer.rate, rate)) {
        return false;
    }
    tr_rate_conversion_release(&audio->conversion);
    audio->conversion = conversion;
    tr_converter_start(&audio->converter, &audio->conversion, 0);
    return true;
}

tr_audio_status tr_audio_poll(tr_audio *audio, tr_report *report) {
    if (report) {
        pthread_mutex_lock(&audio->warning_lock);
        tr_pass_on_warnings(audio->warnings, report);
        audio->warnings = NULL;
        pthread_mutex_unlock(&audio->warning_lock);
    }
    return (tr_audio_status){.frames = atomic_load(&audio->frames),
                             .voices = atomic_load(&audio->voices),
                             .sounds = tr_library_sweep(&audio->library, false),
                             .stolen_voices = atomic_load(&audio->stolen_voices),
                             .dropped_messages = atomic_load(&audio->dropped_messages),
                             .music_underruns = atomic_load(&audio->music_underruns)};
}

void tr_music_spectrum(tr_audio *audio, float elapsed, bool reduce_flashing,
                       float bands[TR_SPECTRUM_BANDS]) {
    tr_spectrum_follow(audio->mixer.spectrum, elapsed, reduce_flashing, bands);
}
