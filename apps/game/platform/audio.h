/* The seam between the audio engine and the sound card. A device renders an engine on a thread of
 * its own. With no sound card the game plays on in silence, and one that is lost is looked for
 * again, at whatever rate it then has. Every call belongs to the main thread, and takes NULL. */
#ifndef GAME_PLATFORM_AUDIO_H
#define GAME_PLATFORM_AUDIO_H

#include <trundle/audio.h>

typedef struct audio_device audio_device;

/* `engine` must outlive it. NULL only when out of memory. */
audio_device *audio_device_open(tr_audio *engine);
void audio_device_close(audio_device *device);

/* Call it every frame: it notices a loss, and looks for a sound card now and then. */
void audio_device_update(audio_device *device);

/* Frames a second, or 0 while there is no sound card. */
uint32_t audio_device_rate(const audio_device *device);

#endif
