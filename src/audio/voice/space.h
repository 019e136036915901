/* What a listener hears of a sound somewhere else: distance, pan and the Doppler effect. */
#ifndef TR_AUDIO_VOICE_SPACE_H
#define TR_AUDIO_VOICE_SPACE_H

#include <trundle/audio.h>

typedef struct tr_listener {
    tr_audio_place place;
    float right[3]; /* of length 1, or 0 */
    float speed_of_sound;
} tr_listener;

typedef struct tr_heard {
    float gains[2], pitch;
} tr_heard;

/* With every number finite, and small enough to square. */
tr_audio_place tr_tame_place(const tr_audio_place *place);
void tr_listener_move(tr_listener *listener, const tr_audio_place *place, const float right[3]);
tr_heard tr_listener_hear(const tr_listener *listener, const tr_audio_place *source, float reach);

#endif
