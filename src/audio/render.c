/* The audio thread's way in: it takes the messages, runs the mixer, and hands out the frames. */
#include <string.h>

#include "audio/engine.h"

/* A filter that rings out reaches numbers so small that x86 takes a hundred times as long over
 * them, unless it is told to treat them as 0. */
#if defined(__SSE2__) && !defined(TR_PORTABLE)
#include <xmmintrin.h>

static unsigned flush_tiny_numbers(void) {
    unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | _MM_FLUSH_ZERO_ON);
    return mode;
}

static void restore_numbers(unsigned mode) {
    _mm_setcsr(mode);
}
#else
static unsigned flush_tiny_numbers(void) {
    return 0;
}

static void restore_numbers(unsigned mode) {
    (void)mode;
}
#endif

/* Bounded, so that a flood of messages cannot keep it from mixing. */
static void take_messages(tr_audio *audio) {
    tr_audio_message message;
    for (int count = 0; count < TR_QUEUE_SIZE && tr_queue_take(&audio->queue, &message); count++) {
        tr_mixer_obey(&audio->mixer, &message);
    }
    if (audio->offline) {
        tr_audio_tend_music(audio);
    }
}

static void publish_status(tr_audio *audio) {
    const tr_mixer *mixer = &audio->mixer;
    atomic_store(&audio->voices, mixer->voices.count - mixer->voices.leaving);
    atomic_store(&audio->stolen_voices, mixer->voices.stolen);
    atomic_store(&audio->music_underruns, mixer->player.underruns);
    atomic_store(&audio->frames, mixer->blocks * TR_BLOCK);
}

static size_t pull_mix(void *source, float *samples, size_t frames) {
    tr_audio *audio = source;
    while (audio->block_left == 0) {
        take_messages(audio);
        audio->block_left = tr_mixer_run(&audio->mixer, &audio->block) ? TR_BLOCK : 0;
    }
    size_t count = frames < audio->block_left ? frames : audio->block_left;
    const float *block = (const float *)&audio->block;
    memcpy(samples, block + 2 * (TR_BLOCK - audio->block_left), 2 * count * sizeof(float));
    audio->block_left -= count;
    return count;
}

void tr_audio_render(tr_audio *audio, float *samples, size_t frames) {
    unsigned mode = flush_tiny_numbers();
    tr_convert(&audio->converter, pull_mix, audio, samples, frames);
    restore_numbers(mode);
    publish_status(audio);
}

void tr_audio_idle(tr_audio *audio) {
    take_messages(audio);
    tr_mixer_idle(&audio->mixer);
    publish_status(audio);
}
