/* What every page has around it, and the links that change its query. */
#ifndef APPS_SERVER_PAGES_LAYOUT_H
#define APPS_SERVER_PAGES_LAYOUT_H

#include "server/http/query.h"
#include "server/pages/html.h"

/* An object from json_pack's arguments, which lasts as long as the call's transaction. */
#define VALUES(call, ...) transaction_keep((call)->store, json_pack(__VA_ARGS__))

/* Starts the answer, so check the request first. `section` is the menu's path that it is under. */
void page_begin(call *self, unsigned status, const char *title, const char *section);
void page_end(call *self);

/* A `query` is an object of the parameters that a link should keep. */

/* A link to this page's list with one parameter changed, or removed by NULL. */
void put_tab(call *self, const json_t *query, const char *name, const char *value,
             const char *label);
/* Links to the other pages of a listing, if it has any, and a notice on a page past its end. */
void put_pager(call *self, const json_t *query, const json_t *listing, int64_t rows);
/* A form that sends `search` to `path`. */
void put_search(call *self, const char *path, const json_t *query, const char *hint);

#endif
