/* Widgets in immediate mode: a screen calls one function for each, every frame, and hears at once
 * what the player did to it. The focus moves by position, so any layout works with only a pad, only
 * a keyboard or only a mouse. Widgets make the menu sounds. On a screen under another they are
 * drawn but hear nothing. */
#ifndef GAME_UI_UI_H
#define GAME_UI_UI_H

#include "platform/input.h"
#include "ui/theme.h"
#include "ui/translate.h"

typedef struct ui ui;

typedef struct widget {
    const char *key; /* of its label's translation; with `index`, what tells it from the others */
    int index;
    rect box;
    const char *label; /* in place of the key's translation; "" for none */
    icon icon;
    bool disabled;
    bool preferred; /* has the focus at first; else the first widget does */
} widget;

/* ---- Frames ---- */

/* The whole screen, in the canvas's units. */
rect ui_screen(const ui *self);
/* Draws a heading, and returns the room between it and the hints bar: 1184 by 552 or more. */
rect ui_page(ui *self, const char *heading, icon badge);
void ui_panel(ui *self, rect box);
/* Darkens all that is drawn so far. */
void ui_dim(ui *self);
/* One line, in the middle of the box's height, placed by the anchor and kept within its width. */
void ui_label(ui *self, rect box, const char *text, text_style look);

/* Adds to the bar along the bottom, with the control of the device in use. True when the action is
 * pressed or the hint is clicked. A hint for ACTION_CONFIRM only informs. */
bool ui_hint(ui *self, action which, const char *key);
/* The hint for going back, which every screen needs for the mouse's sake. */
bool ui_back(ui *self);
/* Draws the control of an action, from `left`, and returns its width. */
float ui_control(ui *self, action which, vec2s left);
/* The picture of one key or button. */
void ui_cap(ui *self, int control, vec2s centre);
float ui_cap_width(ui *self, int control);

/* ---- Widgets. Each returns true when it is pressed, or its value changes. ---- */

bool ui_button(ui *self, widget it);
/* A label on the left, and a value, which may be NULL, on the right. */
bool ui_row(ui *self, widget it, const char *value);
bool ui_toggle(ui *self, widget it, bool *value);

typedef struct slider_range {
    float least, most, step;
} slider_range;

/* `shown` is the value in words. */
bool ui_slider(ui *self, widget it, float *value, slider_range range, const char *shown);
/* Steps `value` round from 0 to `count` - 1. */
bool ui_choice(ui *self, widget it, int *value, int count, const char *shown);
/* `keys` are the tabs' translation keys. They answer the tab actions and clicks, and take no focus.
 */
bool ui_tabs(ui *self, rect box, const char *const *keys, int count, int *chosen);
/* Edits a line of UTF-8 in a dialog with an on-screen keyboard. True on each change. */
bool ui_text_field(ui *self, widget it, char *text, size_t size);
/* The same dialog, for a field that draws itself. */
bool ui_text_input(ui *self, widget it, char *text, size_t size, bool opens);
/* Opens the dialog of the field with that key, as pressing it does. */
void ui_edit(ui *self, const char *key);

/* For widgets of your own: the behaviour and the plate, with no contents. */
typedef struct widget_state {
    bool focused, pressed;
    float glow;   /* from 0 to 1, following `focused` smoothly */
    uint32_t ink; /* the colour for words on its plate */
} widget_state;

widget_state ui_plate(ui *self, widget it);

/* These two are for a screen's update or draw. */
void ui_focus(ui *self, const char *key, int index);
/* The key of the widget that has the focus; "" if none has. */
const char *ui_focused(const ui *self);

/* ---- Scrolling. The structs are kept by the screen, and start zeroed. ---- */

typedef struct scroller {
    float offset, wanted;
} scroller;

/* Clips the widgets up to ui_scroll_end, and keeps the focused one in view. Returns the box of the
 * whole content, to lay them out in. */
rect ui_scroll_begin(ui *self, scroller *state, rect box, float content_height);
void ui_scroll_end(ui *self);

typedef struct list_item {
    int index;
    rect box;
    bool selected;
    uint32_t ink; /* the colour for words on its plate */
} list_item;

/* A list or a grid of any length, of which only the items in view cost anything:
 *
 *     ui_list_begin(ui, &list, (widget){.key = "stages", .box = box}, count, 4, 160);
 *     for (list_item item; ui_list_next(ui, &list, &item);) { draw inside item.box }
 *     if (list.pressed) { open list.selected }
 */
typedef struct list_view {
    int selected; /* may be set */
    bool pressed; /* in this frame */
    bool focused;
    /* Its own. */
    scroller scroll;
    const char *key;
    rect content;
    int count, columns, next, end, followed;
    int repeats; /* of the direction that is held */
    float row_height;
} list_view;

void ui_list_begin(ui *self, list_view *list, widget it, int count, int columns, float row_height);
/* Draws the next item's plate. Call it until it returns false. */
bool ui_list_next(ui *self, list_view *list, list_item *item);

/* Whether the mouse is over a box that is in view, and has pressed there. */
bool ui_hovers(const ui *self, rect box);
bool ui_clicked(const ui *self, rect box);

#endif
