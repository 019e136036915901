/* Previews as pixels, made on a worker. A stage with no picture of its own is rendered once, by
 * `trundle shot` in a process of its own, so that neither its drawing nor a fault in it can hold up
 * the game. The result is kept in the cache. */
#ifndef GAME_LIBRARY_PICTURES_H
#define GAME_LIBRARY_PICTURES_H

#include "common/folders.h"
#include "format/image/image.h"
#include "library/entry.h"
#include "platform/worker.h"

enum {
    PICTURE_MAX_SIDE = 768
};

typedef struct picture_load {
    job job;
    const library_entry *entry;
    const char *program;
    tr_image image; /* empty if there is none */
} picture_load;

/* `program` is the path of trundle, which must last; with NULL, nothing is rendered. NULL when out
 * of memory. */
picture_load *load_picture(worker *by, const library_entry *entry, const char *program);

/* The file of the picture that comes with the stage or course in a folder; NULL if it has none. */
const char *find_preview(tr_arena *arena, const char *folder);
/* The path of trundle, or "" and false if this process is another program. */
bool find_own_program(char program[PATH_SIZE]);
/* Waits for a stage's PNG, which may not come. As part of a `task`, which may be NULL, it yields to
 * the game, and stops if that is released. */
void render_picture(const char *program, const char *stage, const char *output, const job *task);

/* To about PICTURE_MAX_SIDE, in place, by averaging squares of pixels. */
void shrink_picture(tr_image *image);

/* Clears the cache of pictures that are of none of these stages as they are now. */
void remove_stale_pictures(const library_entry *const *stages, size_t count);

#endif
