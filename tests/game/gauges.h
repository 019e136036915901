/* What this process holds, to tell whether it grows. It needs the C library's own allocator, so it
 * is no use under a sanitizer. */
#ifndef TESTS_GAME_GAUGES_H
#define TESTS_GAME_GAUGES_H

#include <stdint.h>

typedef enum gauge {
    GAUGE_HEAP,     /* bytes in use, also by libraries and the graphics driver */
    GAUGE_RESIDENT, /* bytes, once the free part of the heap is given back */
    GAUGE_GL_OBJECTS,
    GAUGE_FILES,
    GAUGE_THREADS,
    GAUGE_COUNT
} gauge;

typedef struct reading {
    int64_t values[GAUGE_COUNT];
} reading;

extern const char *const gauge_names[GAUGE_COUNT];

/* Returns once no other thread has anything to do. */
void await_idle_threads(void);
/* Needs a current OpenGL context. */
reading read_gauges(void);

#endif
