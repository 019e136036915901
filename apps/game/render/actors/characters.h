/* The playable characters, and the colours of their balls. The choice is only for show. */
#ifndef GAME_RENDER_ACTORS_CHARACTERS_H
#define GAME_RENDER_ACTORS_CHARACTERS_H

#include <stdint.h>

typedef enum character {
    CHARACTER_FOX,
    CHARACTER_AXOLOTL,
    CHARACTER_ROBOT,
    CHARACTER_BEE,
    CHARACTER_COUNT
} character;

typedef enum animation {
    ANIMATION_IDLE,
    ANIMATION_RUN,
    ANIMATION_TUMBLE,
    ANIMATION_CHEER,
    ANIMATION_FALL,
    ANIMATION_COUNT
} animation;

typedef struct character_facts {
    const char *id;      /* in files, and in the keys of its texts: never changes */
    uint32_t colours[2]; /* of the ball's deep half and its clear half, as 0xRRGGBB */
} character_facts;

extern const character_facts characters[CHARACTER_COUNT];

/* The first character if `id` is NULL or names none. */
character character_named(const char *id);

/* Where several play, a ball's deep half has its player's colour instead. */
uint32_t player_colour(uint32_t player);

#endif
