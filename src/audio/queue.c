#include "audio/queue.h"

#include <limits.h>

_Static_assert(ATOMIC_INT_LOCK_FREE == 2, "the audio thread must never wait for a lock");

void tr_queue_init(tr_queue *queue) {
    atomic_init(&queue->posted, 0);
    queue->taken = 0;
    for (unsigned index = 0; index < TR_QUEUE_SIZE; index++) {
        atomic_init(&queue->cells[index].turn, index);
    }
}

bool tr_queue_post(tr_queue *queue, const tr_audio_message *message) {
    for (;;) {
        unsigned ticket = atomic_load_explicit(&queue->posted, memory_order_relaxed);
        atomic_uint *turn = &queue->cells[ticket % TR_QUEUE_SIZE].turn;
        unsigned lead = atomic_load_explicit(turn, memory_order_acquire) - ticket;
        if (lead > INT_MAX) { /* behind: the cell still holds a message from the last round */
            return false;
        }
        if (lead == 0 && atomic_compare_exchange_weak(&queue->posted, &ticket, ticket + 1)) {
            queue->cells[ticket % TR_QUEUE_SIZE].message = *message;
            atomic_store_explicit(turn, ticket + 1, memory_order_release);
            return true;
        }
    }
}

bool tr_queue_take(tr_queue *queue, tr_audio_message *message) {
    unsigned ticket = queue->taken;
    atomic_uint *turn = &queue->cells[ticket % TR_QUEUE_SIZE].turn;
    if (atomic_load_explicit(turn, memory_order_acquire) != ticket + 1) {
        return false;
    }
    *message = queue->cells[ticket % TR_QUEUE_SIZE].message;
    atomic_store_explicit(turn, ticket + TR_QUEUE_SIZE, memory_order_release);
    queue->taken++;
    return true;
}
