/* OpenAL Soft on its loopback device: plain stereo with no HRTF, sends or dither, its limiter on,
 * and the shorter of its two sinc resamplers. */
#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <stdlib.h>
#include <string.h>

#include "audio/contender.h"

typedef struct peer {
    ALCdevice *device;
    ALCcontext *context;
    ALuint buffer, filter, sources[TR_VOICE_LIMIT];
    int count;
} peer;

static ALint find_resampler(void) {
    for (ALint index = 0; index < alGetInteger(AL_NUM_RESAMPLERS_SOFT); index++) {
        if (strcmp(alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, index), "11th order Sinc") == 0) {
            return index;
        }
    }
    return -1;
}

static void close_peer(void *engine) {
    peer *self = engine;
    alcMakeContextCurrent(NULL);
    alcDestroyContext(self->context);
    alcCloseDevice(self->device);
    free(self);
}

static void *open_peer(const float *sound, size_t frames, int voices) {
    static const ALCint settings[][2] = {{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
                                         {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
                                         {ALC_FREQUENCY, OUTPUT_RATE},
                                         {ALC_MONO_SOURCES, TR_VOICE_LIMIT},
                                         {ALC_HRTF_SOFT, ALC_FALSE},
                                         {ALC_MAX_AUXILIARY_SENDS, 0},
                                         {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE},
                                         {0, 0}};
    peer *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->count = voices;
    self->device = alcLoopbackOpenDeviceSOFT(NULL);
    self->context = alcCreateContext(self->device, (const ALCint *)settings);
    alcMakeContextCurrent(self->context);
    alGenBuffers(1, &self->buffer);
    alBufferData(self->buffer, AL_FORMAT_MONO_FLOAT32, sound, (ALsizei)(frames * sizeof(float)),
                 SOUND_RATE);
    alGenFilters(1, &self->filter);
    alFilteri(self->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alGenSources(voices, self->sources);
    for (const ALuint *source = self->sources; source < self->sources + voices; source++) {
        alSourcei(*source, AL_BUFFER, (ALint)self->buffer);
        alSourcei(*source, AL_LOOPING, AL_TRUE);
        alSourcei(*source, AL_SOURCE_RESAMPLER_SOFT, find_resampler());
        alSourcef(*source, AL_REFERENCE_DISTANCE, VOICE_REACH);
    }
    alSourcePlayv(voices, self->sources);
    if (alGetError() != AL_NO_ERROR) {
        close_peer(self);
        return NULL;
    }
    return self;
}

/* Deferred, so that each source's changes are handed over once. */
static void set(void *engine, const voice_setting *settings) {
    peer *self = engine;
    alDeferUpdatesSOFT();
    for (int index = 0; index < self->count; index++) {
        ALuint source = self->sources[index];
        alSourcefv(source, AL_POSITION, settings[index].place.position);
        alSourcefv(source, AL_VELOCITY, settings[index].place.velocity);
        alSourcef(source, AL_GAIN, settings[index].gain);
        alSourcef(source, AL_PITCH, settings[index].pitch);
        alFilterf(self->filter, AL_LOWPASS_GAINHF, settings[index].brightness);
        alSourcei(source, AL_DIRECT_FILTER, (ALint)self->filter);
    }
    alProcessUpdatesSOFT();
}

static void render(void *engine, float *samples, size_t frames) {
    alcRenderSamplesSOFT(((peer *)engine)->device, samples, (ALCsizei)frames);
}

static int count_playing(void *engine) {
    peer *self = engine;
    int count = 0;
    for (int index = 0; index < self->count; index++) {
        ALint state = 0;
        alGetSourcei(self->sources[index], AL_SOURCE_STATE, &state);
        count += state == AL_PLAYING;
    }
    return alGetError() == AL_NO_ERROR ? count : 0;
}

const contender openal_contender = {"OpenAL Soft", open_peer,     set,
                                    render,        count_playing, close_peer};
