/* A queue that gives the least cost first: a list of uint64_t, each a cost above an item. Zeroed,
 * it is empty. Its order does not depend on the platform. */
#ifndef TR_AUTOPILOT_HEAP_H
#define TR_AUTOPILOT_HEAP_H

#include <stdint.h>

#include "base/list.h"

void tr_heap_push(tr_list *queue, uint32_t cost, uint32_t item);
/* False if it is empty. */
bool tr_heap_pop(tr_list *queue, uint32_t *cost, uint32_t *item);

#endif
