#include "audio/voice/sound.h"

#include <stdlib.h>
#include <string.h>

#include "audio/engine.h"
#include "audio/files/recording.h"
#include "base/report.h"

uint32_t tr_library_sweep(tr_library *library, bool all) {
    uint32_t count = 0;
    pthread_mutex_lock(&library->lock);
    for (tr_sound **link = &library->sounds; *link;) {
        tr_sound *sound = *link;
        if (all || atomic_load(&sound->holds) == 0) {
            *link = sound->next;
            free(sound);
        } else {
            link = &sound->next;
            count++;
        }
    }
    pthread_mutex_unlock(&library->lock);
    return count;
}

static tr_sound *allocate(size_t frames, uint32_t channels, uint32_t rate) {
    tr_sound *sound = calloc(1, sizeof *sound + frames * channels * sizeof(float));
    if (sound) {
        atomic_init(&sound->holds, 1);
        sound->rate = rate;
        sound->channels = channels;
        sound->frames = frames;
    }
    return sound;
}

/* Copies interleaved frames of `stride` samples each. */
static void store(tr_sound *sound, size_t first, const float *samples, size_t frames,
                  size_t stride) {
    for (size_t channel = 0; channel < sound->channels; channel++) {
        float *output = sound->samples + channel * sound->frames + first;
        for (size_t frame = 0; frame < frames; frame++) {
            output[frame] = tr_tame(samples[frame * stride + channel]);
        }
    }
}

static tr_sound *shelve(tr_library *library, tr_sound *sound) {
    tr_library_sweep(library, false);
    pthread_mutex_lock(&library->lock);
    sound->next = library->sounds;
    library->sounds = sound;
    pthread_mutex_unlock(&library->lock);
    return sound;
}

static tr_sound *share(tr_library *library, const uint8_t *digest) {
    pthread_mutex_lock(&library->lock);
    tr_sound *sound = library->sounds;
    while (sound && memcmp(sound->digest, digest, sizeof sound->digest) != 0) {
        sound = sound->next;
    }
    if (sound) {
        atomic_fetch_add(&sound->holds, 1);
    }
    pthread_mutex_unlock(&library->lock);
    return sound;
}

static tr_sound *decode(const tr_recording *recording, const char *path, tr_report *report) {
    if (recording->frames > TR_SOUND_FRAME_LIMIT) {
        tr_report_add(report, TR_WARNING, "too_large", path, NULL,
                      "at its rate, a sound other than music may last at most %u s",
                      TR_SOUND_FRAME_LIMIT / recording->rate);
        return NULL;
    }
    tr_sound *sound = allocate((size_t)recording->frames, recording->channels, recording->rate);
    if (!sound) {
        tr_report_add(report, TR_WARNING, "out_of_memory", path, NULL, "out of memory");
        return NULL;
    }
    tr_decoder decoder = {0};
    tr_decoder_start(&decoder, recording);
    size_t done = 0;
    for (size_t count = 1; count > 0 && done < sound->frames; done += count) {
        float chunk[2 * TR_BLOCK];
        size_t left = sound->frames - done;
        count = tr_decoder_read(&decoder, chunk, left < TR_BLOCK ? left : TR_BLOCK);
        store(sound, done, chunk, count, 2);
    }
    tr_decoder_close(&decoder);
    if (done < sound->frames) {
        tr_recording_warn_damaged(path, report);
        free(sound);
        return NULL;
    }
    return sound;
}

/* Sounds are known by their contents, so a file that has been edited is loaded afresh. */
tr_sound *tr_sound_load(tr_audio *audio, const char *path, tr_report *report) {
    tr_recording recording;
    if (!tr_recording_read(&recording, path, TR_SOUND_FILE_LIMIT, report)) {
        return NULL;
    }
    uint8_t digest[TR_HASH_SIZE];
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, recording.file.bytes, recording.file.size);
    tr_hash_finish(&hasher, digest);
    tr_sound *sound = share(&audio->library, digest);
    if (!sound) {
        sound = decode(&recording, path, report);
        if (sound) {
            memcpy(sound->digest, digest, sizeof digest);
            shelve(&audio->library, sound);
        }
    }
    tr_recording_release(&recording);
    return sound;
}

tr_sound *tr_sound_create(tr_audio *audio, const float *samples, size_t frames, uint32_t channels,
                          uint32_t rate) {
    bool valid = frames > 0 && frames <= TR_SOUND_FRAME_LIMIT && channels >= 1 && channels <= 2 &&
                 rate >= TR_LOWEST_FILE_RATE && rate <= TR_HIGHEST_RATE;
    tr_sound *sound = valid ? allocate(frames, channels, rate) : NULL;
    if (!sound) {
        return NULL;
    }
    store(sound, 0, samples, frames, channels);
    return shelve(&audio->library, sound);
}

void tr_sound_release(tr_sound *sound) {
    if (sound) {
        atomic_fetch_sub(&sound->holds, 1);
    }
}
