/* Rate limits. Each client has a minute's allowance, which refills evenly. A read costs a twentieth
 * of a write. */
#ifndef APPS_SERVER_HTTP_LIMITER_H
#define APPS_SERVER_HTTP_LIMITER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct limiter limiter;

/* 0 writes a minute means no limit. */
limiter *limiter_create(int64_t writes_a_minute);
void limiter_destroy(limiter *self);

/* Returns 0 and takes the cost, or returns the seconds to wait. IPv6 addresses count by their first
 * 64 bits, since one machine may have all the rest. */
int limiter_admit(limiter *self, const char *address, bool writing);
/* Takes so many seconds' worth of the allowance. */
void limiter_fine(limiter *self, const char *address, double seconds);
/* Whether fines have taken more than there was. */
bool limiter_is_overdrawn(limiter *self, const char *address);

#endif
