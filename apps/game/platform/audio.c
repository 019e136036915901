#include "platform/audio.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    WANTED_RATE = 48000,
    BUFFER_FRAMES = 512,
    FIRST_RETRY = 250, /* milliseconds; each wait is twice the last */
    LONGEST_RETRY = 8000
};

struct audio_device {
    tr_audio *engine;
    bool has_driver;
    SDL_AudioDeviceID id; /* 0 while there is none */
    uint32_t rate;
    uint64_t next_try, wait; /* in SDL's milliseconds */
};

static void fill(void *engine, Uint8 *bytes, int size) {
    tr_audio_render(engine, (float *)bytes, (size_t)size / (2 * sizeof(float)));
}

static void disconnect(audio_device *device) {
    if (device->id) {
        SDL_CloseAudioDevice(device->id);
    }
    if (device->has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    device->has_driver = false;
    device->id = 0;
    device->rate = 0;
}

/* The driver starts afresh too, since a sound server that was restarted needs a new connection. The
 * engine converts to the card's own rate, which it does better than SDL. */
static void try_connecting(audio_device *device) {
    SDL_AudioSpec wanted = {.freq = WANTED_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = device->engine};
    const char *rate = SDL_getenv("SDL_AUDIO_FREQUENCY");
    wanted.freq = rate && SDL_atoi(rate) > 0 ? SDL_atoi(rate) : wanted.freq;
    SDL_AudioSpec given = {0};
    int freedoms = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE;
    device->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (device->has_driver && SDL_GetNumAudioDevices(0) != 0) { /* or ALSA would complain aloud */
        device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, freedoms);
    }
    if (device->id && tr_audio_set_output_rate(device->engine, (uint32_t)given.freq)) {
        device->rate = (uint32_t)given.freq;
        SDL_PauseAudioDevice(device->id, 0);
    } else {
        disconnect(device);
    }
}

audio_device *audio_device_open(tr_audio *engine) {
    audio_device *device = engine ? calloc(1, sizeof *device) : NULL;
    if (device) {
        device->engine = engine;
        audio_device_update(device);
    }
    return device;
}

void audio_device_close(audio_device *device) {
    if (device) {
        disconnect(device);
        free(device);
    }
}

void audio_device_update(audio_device *device) {
    if (!device) {
        return;
    }
    if (device->id && SDL_GetAudioDeviceStatus(device->id) == SDL_AUDIO_STOPPED) {
        disconnect(device);
    }
    if (!device->id && SDL_GetTicks64() >= device->next_try) {
        try_connecting(device);
        device->wait =
            device->id ? FIRST_RETRY : SDL_clamp(2 * device->wait, FIRST_RETRY, LONGEST_RETRY);
        device->next_try = SDL_GetTicks64() + device->wait;
    }
    if (!device->id) {
        tr_audio_idle(device->engine);
    }
}

uint32_t audio_device_rate(const audio_device *device) {
    return device ? device->rate : 0;
}
