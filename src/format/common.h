/* The parts that Trundle's stage files and those of Rolled Out! have in common. */
#ifndef TR_FORMAT_COMMON_H
#define TR_FORMAT_COMMON_H

#include "format/json/json.h"

/* Reads `name`, `description`, `tags` and `difficulty`. */
void tr_read_metadata(tr_json_object *object, tr_metadata *metadata);

/* Seconds, or null for no limit. */
void tr_read_time_limit(tr_json_object *root, const char *key);

void tr_read_coin_value(tr_json json, tr_node_description *coin);

/* Adds a texture with that name, whose path is `path`. */
void tr_add_texture(tr_reader *reader, const char *name, tr_asset path);

/* Appends a group for `json`, `depth` levels down. 0, with an error, past a limit. */
uint32_t tr_start_node(const tr_json *json, uint32_t parent, int depth);

/* Reports a list with no spawns, giving the document one so that its other parts are checked. */
void tr_require_spawn(const tr_json *spawns);

/* Warns of a stage with no goal, or a bonus stage with no coins. */
void tr_require_goal(const tr_json *nodes, bool has_goal);

#endif
