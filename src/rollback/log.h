/* The inputs that the host has decided. Each seat has a column that grows by itself, so one slow
 * guest does not hold up news of the others. A tick is confirmed once every column has it. */
#ifndef TR_ROLLBACK_LOG_H
#define TR_ROLLBACK_LOG_H

#include <trundle/sim.h>

#include "base/list.h"

typedef struct tr_column {
    tr_list inputs;
} tr_column;

static inline uint32_t tr_column_length(const tr_column *column) {
    return (uint32_t)column->inputs.count;
}

static inline const tr_input *tr_column_from(const tr_column *column, uint32_t tick) {
    return (const tr_input *)column->inputs.items + tick;
}

/* The input for a tick; past the end, the last stick with no buttons. */
static inline tr_input tr_column_guess(const tr_column *column, uint32_t tick) {
    uint32_t length = tr_column_length(column);
    if (tick < length) {
        return *tr_column_from(column, tick);
    }
    tr_input last = length ? *tr_column_from(column, length - 1) : (tr_input){0};
    return (tr_input){last.x, last.y, 0};
}

#endif
