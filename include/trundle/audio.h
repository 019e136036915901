/* An audio engine that knows no device and no game. Sounds play on voices, voices and streamed
 * music feed four buses, and the buses feed a master volume and a limiter. The host pulls the
 * result with tr_audio_render, from its device's callback or into a file.
 *
 * Threads. One thread at a time renders. Any thread may call anything else, unless it says
 * otherwise. Calls marked "posts" only put a message in a lock-free queue: they take effect in the
 * order given, within 400 frames, and with a ramp. The queue holds 8,192 and drops any more.
 *
 * Units. Gains are factors, pitches are factors of speed, cutoffs are in Hz, times in seconds and
 * places in metres. A zero in a description means its default. Values out of range are clamped. */
#ifndef TRUNDLE_AUDIO_H
#define TRUNDLE_AUDIO_H

#include <stdbool.h>
#include <stdint.h>
#include <trundle/report.h>

typedef struct tr_audio tr_audio;
typedef struct tr_sound tr_sound;
typedef struct tr_bank tr_bank;

/* Names one playing of a sound. 0 is none. Calls ignore a voice that has ended. */
typedef uint64_t tr_voice;

typedef enum tr_bus {
    TR_BUS_EFFECTS,
    TR_BUS_MUSIC,
    TR_BUS_ANNOUNCER,
    TR_BUS_MENUS
} tr_bus;

enum {
    TR_BUS_COUNT = 4,
    TR_VOICE_LIMIT = 256,
    TR_STEM_LIMIT = 16,
    TR_SPECTRUM_BANDS = 8
};

/* The engine */

typedef struct tr_audio_description {
    uint32_t rate;        /* frames a second, 8,000 to 384,000; 48,000 */
    float ceiling;        /* the limiter keeps samples within this, and leaves lower ones be; 1 */
    float speed_of_sound; /* metres a second; lower exaggerates the Doppler effect; 343 */
    /* No thread is started, and rendering reads the music's files itself, so the same calls always
     * give the same samples, at any speed. For files and tests, never for a device. */
    bool offline;
} tr_audio_description;

/* Unless offline it starts a thread, which decodes music. `description` may be NULL. NULL when out
 * of memory, or for a rate out of range. */
TR_API tr_audio *tr_audio_create(const tr_audio_description *description);
/* Frees its sounds too. Stop rendering and destroy its banks first; no other call on it may be
 * under way. */
TR_API void tr_audio_destroy(tr_audio *audio);

/* Writes `frames` pairs of left and right, at a full scale of 1. How the frames are split among
 * calls does not change them. Unless offline it never allocates, locks or reads a file. */
TR_API void tr_audio_render(tr_audio *audio, float *samples, size_t frames);
/* Stands in for rendering while there is no device: it empties the queue and drops the sounds that
 * do not loop. Music and loops wait where they are. */
TR_API void tr_audio_idle(tr_audio *audio);
/* Converts what is rendered from now on to a device's rate. Not while rendering. False, changing
 * nothing, when out of memory or for a rate out of range. */
TR_API bool tr_audio_set_output_rate(tr_audio *audio, uint32_t rate);

/* Posts the master volume, which starts at 1. */
TR_API void tr_audio_set_volume(tr_audio *audio, float gain);
/* Posts the volume of a bus, which starts at 1. */
TR_API void tr_bus_set_volume(tr_audio *audio, tr_bus bus, float gain);
/* Posts. While a bus is paused, its voices and music wait where they are. */
TR_API void tr_bus_set_paused(tr_audio *audio, tr_bus bus, bool paused);
/* Posts a low-pass filter for a bus. A cutoff of 0, or of 20,000 or more, is none. */
TR_API void tr_bus_set_cutoff(tr_audio *audio, tr_bus bus, float cutoff);
/* Posts the end of every voice and the music, except on the buses in `spared`, a set of bits 1 <<
 * bus. */
TR_API void tr_audio_cut(tr_audio *audio, unsigned spared);

typedef struct tr_audio_status {
    uint64_t frames;           /* mixed so far, at the engine's own rate */
    uint32_t voices;           /* playing now */
    uint32_t sounds;           /* in memory now */
    uint32_t stolen_voices;    /* ended or refused for want of room, so far */
    uint32_t dropped_messages; /* found the queue full, so far */
    uint32_t music_underruns;  /* times that the music had to wait for its files */
} tr_audio_status;

/* The counts as of the last rendering. Also moves to `report` any warnings of music files that
 * failed while they played. It may lock, so not on the thread of a device. */
TR_API tr_audio_status tr_audio_poll(tr_audio *audio, tr_report *report);

/* Sounds: short clips, held in memory */

/* Reads Ogg Vorbis or WAV on the calling thread, and gives the caller a hold on the sound, for this
 * engine only. A file that is already loaded is shared. NULL after one warning. */
TR_API tr_sound *tr_sound_load(tr_audio *audio, const char *path, tr_report *report);
/* The same from interleaved samples of 1 or 2 channels at `rate` frames a second, which are copied.
 * NULL when out of memory or out of range. */
TR_API tr_sound *tr_sound_create(tr_audio *audio, const float *samples, size_t frames,
                                 uint32_t channels, uint32_t rate);
/* Gives up the caller's hold. Voices play on, and the memory is freed after the last. */
TR_API void tr_sound_release(tr_sound *sound);

/* Voices */

typedef struct tr_audio_place {
    float position[3];
    float velocity[3]; /* metres a second */
} tr_audio_place;

typedef struct tr_voice_description {
    tr_sound *sound;
    tr_bus bus;
    float gain, pitch; /* 1 and 1 */
    float cutoff;      /* none */
    float delay;       /* before it starts, kept to the frame */
    /* With every voice in use, the quietest of the lowest priority gives way, unless that priority
     * is above this one. */
    int priority;
    bool loop;
    bool muted;      /* silent until tr_voice_set gives it a gain */
    bool positional; /* heard from `place`, with distance, pan and Doppler */
    tr_audio_place place;
    float reach; /* its gain is full within this distance, and reach / distance beyond; 5 */
} tr_voice_description;

/* Posts a new voice, which keeps its own hold on the sound. Gives 0 if there is no sound or the
 * queue is full. */
TR_API tr_voice tr_voice_play(tr_audio *audio, const tr_voice_description *description);
/* Posts. `gain` and `pitch` multiply those that it started with; `cutoff` replaces its own. */
TR_API void tr_voice_set(tr_audio *audio, tr_voice voice, float gain, float pitch, float cutoff);
/* Posts where a positional voice now is. */
TR_API void tr_voice_move(tr_audio *audio, tr_voice voice, const tr_audio_place *place);
/* Posts. Even a fade of 0 takes a few milliseconds, so that it does not click. */
TR_API void tr_voice_stop(tr_audio *audio, tr_voice voice, float fade);
/* Posts. `right` points out of the right ear. The listener starts at the origin, with +X to the
 * right. */
TR_API void tr_audio_set_listener(tr_audio *audio, const tr_audio_place *place,
                                  const float right[3]);

/* Sound banks: text files that say which sound goes with what; see docs/formats/sound.md */

/* Loads a bank and its sounds, on top of `below`, which may be NULL and must outlive it. Each bad
 * line or sound is one warning; an unreadable bank is empty. NULL only when out of memory. */
TR_API tr_bank *tr_bank_load(tr_audio *audio, const char *path, const tr_bank *below,
                             tr_report *report);
/* Its voices play on. No other call on it, or on a bank above it, may be under way. */
TR_API void tr_bank_destroy(tr_bank *bank);
/* Sets the sound, gain and pitch of `description`, and its bus, priority and reach where the entry
 * gives them. The sound belongs to the bank. `bank` and `variant` may be NULL. The same seed picks
 * the same alternative, gain and pitch. False, with no sound in `description`, for silence. */
TR_API bool tr_bank_pick(const tr_bank *bank, const char *source, const char *action,
                         const char *variant, uint64_t seed, tr_voice_description *description);

/* Music: streamed from Ogg Vorbis or WAV */

/* One layer. Its intro's files play once, and then its loop's for ever. The nth file of each stem
 * starts on the same frame, and a stem that lacks one is silent meanwhile. */
typedef struct tr_stem_description {
    const char *const *intro, *const *loop; /* paths, ending with NULL; either may be NULL */
    float gain;                             /* 1 */
    const char *parameter;                  /* what brings it in; NULL for always */
    float on, off;     /* in at `on` or more, and out again below `off`, by default 0.8 of `on` */
    float hold;        /* it stays for this long after the parameter has fallen */
    float fade;        /* 1 */
    uint32_t replaces; /* the stems that are out while it is in, as bits 1 << index */
} tr_stem_description;

typedef struct tr_music_description {
    const tr_stem_description *stems;
    size_t stem_count;
    float fade; /* in, while the last music fades out; with 0 it is whole from its first sample */
} tr_music_description;

/* Opens the files on the calling thread, then posts. Nothing in `description` need outlive the
 * call. Each bad file is one warning. False, leaving the last music playing, if nothing can be
 * played. */
TR_API bool tr_music_play(tr_audio *audio, const tr_music_description *description,
                          tr_report *report);
/* The same for a music description (docs/formats/sound.md), or an .ogg or .wav, which loops. */
TR_API bool tr_music_play_file(tr_audio *audio, const char *path, float fade, tr_report *report);

/* Posts a fade to silence. */
TR_API void tr_music_stop(tr_audio *audio, float fade);
/* Posts. Parameters start at 0 and outlast the music. The first 32 names are kept. */
TR_API void tr_music_set_parameter(tr_audio *audio, const char *name, float value);
/* Posts, for a retry: it forgets every parameter, so that their stems fade out, with no hold. */
TR_API void tr_music_reset_parameters(tr_audio *audio);
/* Posts. Muffles the music: wholly at a speed of 0, and not at all from `clear_speed` up, in any
 * one unit. A `clear_speed` of 0 turns this off, which is how it starts. */
TR_API void tr_music_set_speed(tr_audio *audio, float speed, float clear_speed);

/* Analyses the latest music, ahead of its filter and volume, on the calling thread, and moves
 * `bands` towards it by what `elapsed` seconds allow. The caller keeps them, starting at zero. Each
 * is from 0 to 1: the first is below 100 Hz, and each next one an octave up. With
 * `reduce_flashing` they stay below 0.3 and change by at most 0.3 a second. */
TR_API void tr_music_spectrum(tr_audio *audio, float elapsed, bool reduce_flashing,
                              float bands[TR_SPECTRUM_BANDS]);

#endif
