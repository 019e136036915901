/* The only writer of HTML. Markup must be a literal, and everything else enters through a hole in
 * it, escaped, so users' text stays text. A hole in an attribute must be inside quotes.
 *
 * {key} is that string or number of a JSON object, or nothing. {key|form} writes it in a form:
 *   url     for a query's value        count   1,234
 *   short   a key's first six digits   s       "s" unless it is 1
 *   hue     a key's first digit        time    1:02.345, from milliseconds
 *   day     31 Jan 2030                span    3 days, from seconds
 *   moment  31 Jan 2030, 18:00 UTC */
#ifndef APPS_SERVER_PAGES_HTML_H
#define APPS_SERVER_PAGES_HTML_H

#include "base/list.h"
#include "server/fields.h"

void html_fill(tr_list *output, const json_t *values, const char *markup);

/* Adds to a call's answer. */
#define HTML(call, values, markup) html_fill(&(call)->answer, values, "" markup)

#endif
