/* How the game runs the widgets: what it tells them each frame, and what they keep for a screen. */
#ifndef GAME_UI_WIDGETS_HOST_H
#define GAME_UI_WIDGETS_HOST_H

#include "sound/sound.h"
#include "ui/ui.h"

enum {
    UI_KEY_SIZE = 64,
    UI_GLOWS = 6
};

typedef struct widget_name {
    char key[UI_KEY_SIZE];
    int index;
} widget_name;

/* One for each screen, zeroed at first. */
typedef struct ui_memory {
    widget_name focus;
    bool reveal;   /* the focus is to be scrolled into view */
    bool dragging; /* the focused widget holds the pointer */
    const void *dragged_scroller;
    struct {
        uint32_t id;
        float level;
    } glows[UI_GLOWS]; /* of the widgets that had the focus last */
} ui_memory;

/* All three must outlive it. NULL when out of memory. */
ui *ui_create(canvas *surface, sound *director, const bindings *bound);
void ui_destroy(ui *self);

/* While a text is being edited, this takes the frame's presses for itself. */
void ui_begin_frame(ui *self, input_frame *frame, vec2s extent, double elapsed);
/* Round each screen's drawing. Only an `active` one hears the input and shows hints. */
void ui_begin_screen(ui *self, ui_memory *memory, bool active);
void ui_end_screen(ui *self);

/* Before a screen's memory is freed. */
void ui_forget(ui *self, const ui_memory *memory);

bool ui_is_typing(const ui *self);
void ui_stop_typing(ui *self);

#endif
