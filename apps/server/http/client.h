/* Who is asking, as far as the network tells. */
#ifndef APPS_SERVER_HTTP_CLIENT_H
#define APPS_SERVER_HTTP_CLIENT_H

#include "server/http/call.h"

/* Fills in the call's address: its peer's, or behind one of the options' proxies, the last in
 * X-Forwarded-For that is not a proxy's. Earlier ones are the client's own word. */
void find_client(call *self);

/* Copies the next item of a list with commas, without spaces, and moves on. False at the end. */
bool next_item(const char **list, char *item, size_t size);

/* Rewrites an IP address in its usual spelling, and as IPv4 if it is that. False if it is none. */
bool tidy_address(char address[ADDRESS_SIZE]);

#endif
