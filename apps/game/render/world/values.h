/* The kinds of value in a world's file. As with format/json.h, each reader leaves its result alone
 * if the value is absent or wrong, and reports a wrong one. */
#ifndef GAME_RENDER_WORLD_VALUES_H
#define GAME_RENDER_WORLD_VALUES_H

#include "render/world/landscape.h"

#define ANY_LENGTH ((span){-100000, 100000})
#define A_SIZE ((span){0.001F, 100000})
#define A_SHARE ((span){0, 1})

bool value_number(tr_json json, span allowed, float *result);
void value_count(tr_json json, uint32_t least, uint32_t most, uint32_t *result);
/* [least, most], or one number for both. */
void value_span(tr_json json, span allowed, span *result);
/* [x, y, z], or one number for all. */
void value_vector(tr_json json, span allowed, vec3s *result);
/* [bearing, elevation] in degrees, with a bearing of 0 along -Z and 90 along +X. */
void value_direction(tr_json json, vec3s *result);
void value_colour(tr_json json, uint32_t *result);
/* A list of colours, or one. "tint" is among them. */
void value_swatch(tr_json json, swatch *result);
/* A list of [value, colour]. */
void value_ramp(tr_json json, ramp *result);
/* The index of a word, or `otherwise`. */
int value_word(tr_json json, const char *kind, const char *const *words, int otherwise);

vec3s direction_of(float bearing, float elevation);

#endif
