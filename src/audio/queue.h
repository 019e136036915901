/* The way into the audio thread: a bounded queue with many writers and one reader, and no locks.
 * Each cell has a turn, which says whether it waits for a writer or for the reader. A writer that
 * is interrupted holds up later messages, but never the reader or another writer. */
#ifndef TR_AUDIO_QUEUE_H
#define TR_AUDIO_QUEUE_H

#include <stdatomic.h>
#include <trundle/audio.h>

typedef enum tr_audio_message_kind {
    TR_PLAY_VOICE,
    TR_SET_VOICE,
    TR_MOVE_VOICE,
    TR_STOP_VOICE,
    TR_SET_LISTENER,
    TR_SET_MASTER_VOLUME,
    TR_SET_BUS_VOLUME,
    TR_SET_BUS_PAUSED,
    TR_SET_BUS_CUTOFF,
    TR_CUT,
    TR_PLAY_MUSIC,
    TR_STOP_MUSIC,
    TR_SET_PARAMETER,
    TR_RESET_PARAMETERS,
    TR_SET_MUSIC_SPEED
} tr_audio_message_kind;

typedef struct tr_audio_message {
    tr_audio_message_kind kind;
    float values[3];
    uint64_t subject; /* a voice, a bus, a set of buses or a parameter's key */
    union {
        tr_voice_description voice;
        tr_audio_place place;
        struct tr_music *music;
    };
} tr_audio_message;

enum {
    TR_QUEUE_SIZE = 8192 /* a power of two */
};

typedef struct tr_queue {
    atomic_uint posted;
    struct {
        atomic_uint turn;
        tr_audio_message message;
    } cells[TR_QUEUE_SIZE];
    unsigned taken;
} tr_queue;

void tr_queue_init(tr_queue *queue);
/* False if it is full. */
bool tr_queue_post(tr_queue *queue, const tr_audio_message *message);
/* False if it is empty. */
bool tr_queue_take(tr_queue *queue, tr_audio_message *message);

#endif
