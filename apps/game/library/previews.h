/* Previews as textures. Asking for one never waits: it is read or rendered on a worker, and is
 * there a few frames later. Those that were last in view are kept. */
#ifndef GAME_LIBRARY_PREVIEWS_H
#define GAME_LIBRARY_PREVIEWS_H

#include "format/image/image.h"
#include "library/entry.h"

typedef struct previews previews;

typedef struct preview {
    unsigned texture; /* 0 while there is none */
    float aspect;     /* the width over the height at which it looks right */
    float opacity;    /* rises to 1 as it arrives */
} preview;

/* A new texture, for the caller to delete. */
preview preview_upload(const tr_image *image);

/* NULL if memory or threads have run out. */
previews *previews_open(void);
/* Before the library and the window are closed. */
void previews_close(previews *self);

/* Of a stage, or of a course: its own picture, or else its first stage's. */
preview previews_get(previews *self, const library_entry *entry);
/* Once a frame: takes in what has arrived, and gives up work on what has left the view. */
void previews_frame(previews *self, double seconds);

#endif
