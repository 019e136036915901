/* What the widgets share: the focus, the pointer, and the plate that each is drawn on. */
#ifndef GAME_UI_WIDGETS_CORE_H
#define GAME_UI_WIDGETS_CORE_H

#include "ui/widgets/host.h"

enum {
    UI_TARGETS = 512,
    UI_TEXT_SIZE = 256,
    UI_PADDING = 18
};

/* A widget of this frame that can take the focus. */
typedef struct focus_target {
    widget_name name;
    rect box;
    const scroller *group; /* NULL outside any */
    bool hidden, preferred;
} focus_target;

typedef struct text_dialog {
    bool open, shifted;
    int page;                                     /* of the keyboard on the screen */
    char field[UI_KEY_SIZE], wanted[UI_KEY_SIZE]; /* the second is to be opened */
    int field_index;
    char label[UI_TEXT_SIZE], text[UI_TEXT_SIZE];
    size_t size;
    bool changed; /* since the field last heard */
    ui_memory memory;
    input_frame input;
} text_dialog;

struct ui {
    canvas *canvas;
    sound *sound;
    const bindings *bindings;
    input_frame *frame, silence;
    vec2s extent;
    float elapsed;
    double seconds;
    text_dialog dialog;
    /* For the screen being drawn. */
    ui_memory *memory;
    const input_frame *input;
    bool active, top;
    bool steered; /* the focused widget used the direction that was pressed */
    float hints_left;
    scroller *group;
    rect view; /* where the pointer can reach widgets */
    float content_height;
    size_t target_count;
    focus_target targets[UI_TARGETS];
};

/* -1, 0 or 1, from the two actions. */
int ui_step(const ui *self, action less, action more);
/* Moves a value towards another, most of the way in a tenth of a second. */
float ui_ease(const ui *self, float value, float wanted);

/* Lists the widget, and lets the pointer give it the focus. It makes no sound when pressed. */
widget_state ui_interact(ui *self, const widget *it);
/* Of something with that name, which is `focused` or not. */
float ui_glow(ui *self, const char *key, int index, bool focused);
/* Returns the colour for words on it. */
uint32_t ui_draw_plate(ui *self, rect box, float glow, bool disabled);
const char *widget_label(const widget *it);
/* Draws a row's plate, icon and label, and returns a box of `width` at its right. */
rect ui_draw_row(ui *self, const widget *it, widget_state *state, float width);

/* Moves the focus as the frame's directions ask, once all the widgets are known. */
void focus_navigate(ui *self);
/* Scrolls as little as shows the box. */
void scroll_reveal(ui *self, rect box);
void text_dialog_draw(ui *self);

#endif
