/* The audio thread's side of music. A deck plays one piece, and follows the parameters to fade its
 * stems; there are several, so that one piece can fade into the next. */
#ifndef TR_AUDIO_MUSIC_PLAYER_H
#define TR_AUDIO_MUSIC_PLAYER_H

#include "audio/music/music.h"

enum {
    TR_DECK_COUNT = 4,
    TR_PARAMETER_LIMIT = 32
};

typedef struct tr_deck {
    tr_music *music;   /* NULL while it is free */
    float level, step; /* of its fade; the step is a block's, and below 0 on the way out */
    bool started, starved;
    struct {
        bool called;   /* its parameter has brought it in */
        float holding; /* seconds left */
        float level;
    } stems[TR_STEM_LIMIT];
} tr_deck;

typedef struct tr_music_player {
    uint32_t rate;
    tr_deck decks[TR_DECK_COUNT];
    struct {
        uint64_t key;
        float value;
    } parameters[TR_PARAMETER_LIMIT];
    size_t parameter_count;
    uint32_t underruns;
} tr_music_player;

void tr_music_player_start(tr_music_player *player, tr_music *music, float fade);
void tr_music_player_stop(tr_music_player *player, float fade);
/* Lets go at once of what is fading out, for when none of it can be heard. */
void tr_music_player_drop_fading(tr_music_player *player);
void tr_music_player_set(tr_music_player *player, uint64_t key, float value);
void tr_music_player_reset(tr_music_player *player);

/* Adds a block to `output`. */
void tr_music_player_mix(tr_music_player *player, tr_block *output);

#endif
