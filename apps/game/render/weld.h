/* Finds equal items, such as the corners that triangles share, in time that grows with their count.
 */
#ifndef GAME_RENDER_WELD_H
#define GAME_RENDER_WELD_H

#include <stddef.h>
#include <stdint.h>

/* For each item, the index of the first with the same bytes. `size` is a multiple of 4. The caller
 * frees the result, which is NULL when out of memory. */
uint32_t *weld(const void *items, size_t count, size_t size);

/* `places` has, for each corner of some triangles, a number that is the same where they meet. For
 * the edge from each corner to the next, this gives the first that joins the same two places. */
uint32_t *weld_edges(const uint32_t *places, size_t count);

#endif
