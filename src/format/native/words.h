/* The words of the stage format, for its reader and its writer alike. Each list is in the order of
 * its enumeration, and ends with NULL. */
#ifndef TR_FORMAT_NATIVE_WORDS_H
#define TR_FORMAT_NATIVE_WORDS_H

#include "document/document.h"

extern const char *const tr_world_words[]; /* the default first */
extern const char *const tr_node_type_words[TR_NODE_TYPE_COUNT + 1];
extern const char *const tr_surface_words[TR_SURFACE_COUNT + 1];
extern const char *const tr_volume_words[];  /* from TR_EFFECT_FALLOUT */
extern const char *const tr_powerup_words[]; /* from TR_EFFECT_BOOST */
extern const char *const tr_axis_words[];    /* from TR_AXIS_X */
extern const char *const tr_channel_words[TR_CHANNEL_COUNT + 1];
extern const char *const tr_interpolation_words[];
extern const char *const tr_loop_words[];
extern const char *const tr_base_words[TR_BASE_COUNT + 1];
extern const char *const tr_map_words[TR_MAP_COUNT + 1];

/* A key of a material, and the numbers that it sets. */
typedef struct tr_look_key {
    const char *key;
    tr_look first;
    size_t count;
    const char *channels[3];
} tr_look_key;

/* Ends with a NULL key. Of two spellings, the first is the one that is written. */
extern const tr_look_key tr_look_keys[];

#endif
