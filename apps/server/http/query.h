/* Reads a call's query. A parameter that is absent or empty leaves the value alone; a bad one is
 * refused with 400, and gives false. */
#ifndef APPS_SERVER_HTTP_QUERY_H
#define APPS_SERVER_HTTP_QUERY_H

#include "server/http/call.h"

bool query_text(call *self, const char *name, const char **text);
bool query_hash(call *self, const char *name, const char **hash);
bool query_number(call *self, const char *name, int64_t least, int64_t most, int64_t *number);
/* `choices` is like "time|score". */
bool query_choice(call *self, const char *name, const char *choices, const char **choice);
/* `offset`, for a page of that many rows. */
bool query_offset(call *self, int64_t rows, page *range);
/* `offset` and `limit`, or 0 and 50. */
bool query_page(call *self, page *range);
/* `by`, `category` and `rules`, with their defaults, for the stage in the route. */
bool query_board(call *self, board_key *key);
/* `search`, `kind` and `source`. */
bool query_stage_filter(call *self, stage_filter *filter);

#endif
