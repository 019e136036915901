/* Shares independent jobs among threads. Each job writes only its own result, so the outcome does
 * not depend on how many threads there are. */
#ifndef TR_AUTOPILOT_WORKERS_H
#define TR_AUTOPILOT_WORKERS_H

#include <stdint.h>

#define TR_MOST_THREADS 64

/* Calls `job` with each index under `count`, and waits for all. The calling thread works too, and
 * does everything if no other can start. */
void tr_share_jobs(uint32_t threads, uint32_t count, void (*job)(void *, uint32_t), void *context);

#endif
