/* The music's spectrum. The audio thread only copies the music into a ring; whoever asks for the
 * bands does the analysis. */
#ifndef TR_AUDIO_SIGNAL_SPECTRUM_H
#define TR_AUDIO_SIGNAL_SPECTRUM_H

#include <trundle/audio.h>

#include "audio/signal/block.h"

typedef struct tr_spectrum tr_spectrum;

/* NULL when out of memory. */
tr_spectrum *tr_spectrum_create(uint32_t rate);
void tr_spectrum_destroy(tr_spectrum *spectrum);

/* For the audio thread. */
void tr_spectrum_feed(tr_spectrum *spectrum, const tr_block *block);
/* For the audio thread, while it renders nothing: the bands fall to 0 until it feeds again. */
void tr_spectrum_rest(tr_spectrum *spectrum);

/* For any other thread; see tr_music_spectrum. */
void tr_spectrum_follow(tr_spectrum *spectrum, float elapsed, bool reduce_flashing,
                        float bands[TR_SPECTRUM_BANDS]);

#endif
