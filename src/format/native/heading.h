/* The keys with which Trundle's stages and courses both begin. */
#ifndef TR_FORMAT_NATIVE_HEADING_H
#define TR_FORMAT_NATIVE_HEADING_H

#include "format/json/json.h"

/* Reads `format`, `requires` and `metadata`. False if the file is in a format after `newest`.
 * `kind` is "stage" or "course". */
bool tr_native_read_heading(tr_json_object *root, const char *kind, uint32_t newest);

#endif
