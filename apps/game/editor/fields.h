/* The properties of a part, or of the stage, as rows for a panel: what each is, what it holds when
 * it is left out, and how to change it. The rows are good until the next edit. */
#ifndef GAME_EDITOR_FIELDS_H
#define GAME_EDITOR_FIELDS_H

#include "editor/model.h"

typedef enum field_kind {
    FIELD_HEADING,
    FIELD_NUMBERS,
    FIELD_TOGGLE,
    FIELD_PRESENCE, /* whether the key is there at all */
    FIELD_WORD,     /* one of the format's words */
    FIELD_NAME,     /* a key of one of the root's maps, or none */
    FIELD_TEXT,
    FIELD_COLOUR,
    FIELD_PAINT, /* a choice of colours, each of which makes a material */
    FIELD_LINK   /* a button that starts a link */
} field_kind;

typedef struct field {
    field_kind kind;
    const char *path;
    int count;                /* of numbers; 0 for a lone one */
    float usual;              /* NAN where the loader works it out */
    float step, least, most;  /* equal limits mean none */
    const char *const *words; /* the default first */
    const char *text;         /* the JSON that makes it present, or the map of its names */
    const char *label;        /* by default, the path's last key */
    spot owner;               /* where the path starts */
    int part;
} field;

#define PAINT_COUNT 9

typedef struct paint {
    const char *name;
    uint32_t colour;
} paint;

extern const paint paints[PAINT_COUNT];

/* Replaces the list. NO_PART gives the stage's. */
void list_fields(model *self, int index, tr_list *fields);

double field_number(model *self, const field *row, int place);
bool field_is_on(model *self, const field *row);
/* Of a word, a name, a text or a colour. */
const char *field_text(model *self, const field *row);

/* None of these commits. A number is kept within its limits, and NAN takes the key away. */
void field_set_number(model *self, const field *row, int place, double value);
void field_switch(model *self, const field *row);
/* To the next word or name, or with -1 the one before. */
void field_step(model *self, const field *row, int way);
void field_set_text(model *self, const field *row, const char *text);
/* Covers every selected mesh. NULL brings back the world's look. */
void paint_selection(model *self, const paint *chosen);

#endif
