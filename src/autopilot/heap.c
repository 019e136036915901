#include "autopilot/heap.h"

void tr_heap_push(tr_list *queue, uint32_t cost, uint32_t item) {
    if (!TR_LIST_ADD(queue, uint64_t)) {
        return;
    }
    uint64_t *heap = queue->items;
    uint64_t entry = (uint64_t)cost << 32 | item;
    size_t index = queue->count - 1;
    for (; index > 0 && heap[(index - 1) / 2] > entry; index = (index - 1) / 2) {
        heap[index] = heap[(index - 1) / 2];
    }
    heap[index] = entry;
}

bool tr_heap_pop(tr_list *queue, uint32_t *cost, uint32_t *item) {
    if (queue->count == 0) {
        return false;
    }
    uint64_t *heap = queue->items;
    *cost = (uint32_t)(heap[0] >> 32);
    *item = (uint32_t)heap[0];
    uint64_t last = heap[--queue->count];
    size_t index = 0;
    for (size_t child = 1; child < queue->count; child = 2 * index + 1) {
        child += child + 1 < queue->count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[index] = heap[child];
        index = child;
    }
    heap[index] = last;
    return true;
}
