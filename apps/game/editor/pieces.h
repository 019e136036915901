/* What can be placed, and the ends by which track pieces join. An end is a pose on the rolling
 * surface whose -Z points away from its piece. */
#ifndef GAME_EDITOR_PIECES_H
#define GAME_EDITOR_PIECES_H

#include "editor/model.h"
#include "stage/builtin/builtin.h"
#include "ui/icons.h"

#define MOST_ENDS 4

typedef enum piece_family {
    PIECE_TRACK,
    PIECE_SOLID,
    PIECE_OBJECT,
    PIECE_VOLUME
} piece_family;

typedef struct piece {
    const char *id;
    piece_family family;
    icon icon;
    uint32_t colour;
    float lift;       /* m from the surface that it stands on to its origin */
    const char *json; /* with ' for " */
    bool reversed;    /* it joins by its far end */
} piece;

extern const piece pieces[]; /* ends with a NULL id */

const piece *piece_with_id(const char *id);
/* The one that is most like a part; NULL for a spawn. */
const piece *piece_like(model *self, int index);

/* Adds it, and selects it. A track piece starts at `where`, and anything else stands on it. */
int place_piece(model *self, const piece *kind, mat4s where);

/* False unless it is a built-in mesh. */
bool builtin_of(model *self, int index, tr_builtin *recipe);
/* In the world: its start, its far end, then any sides. Returns how many. */
int ends_of(model *self, int index, mat4s ends[MOST_ENDS]);

typedef struct open_end {
    mat4s pose;
    int part, number;
} open_end;

/* Replaces the list with the ends that meet no other. With `unselected`, the selection counts as
 * absent. */
void list_open_ends(model *self, bool unselected, tr_list *ends);
/* Moves a piece so that one of its ends meets `other`. */
void join_end(model *self, int index, int number, mat4s other);

#endif
