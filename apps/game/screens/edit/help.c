/* The sheet of shortcuts. */
#include "screens/edit/editing.h"

#define ROW 29.0F

/* What is done, and then the keys and the pad's controls for it. */
static const char *const gestures[][3] = {{"editor.how.select", "Enter", "A"},
                                          {"editor.how.add", "Shift", ""},
                                          {"editor.how.neighbour", "Q  E", "LB  RB"},
                                          {"editor.how.nudge", "← ↑ ↓ →  PgUp  PgDn", "← ↑ ↓ →"},
                                          {"editor.how.pan", "W A S D", "LS"},
                                          {"editor.how.orbit", "Shift + W A S D", "RS"},
                                          {"editor.how.zoom", "Z  X", "LT  RT"},
                                          {"editor.how.adjust", "Q  E", "LB  RB"},
                                          {"editor.how.reset", "Delete", "X"},
                                          {"editor.how.cancel", "Escape", "B"}};

static void draw_keys(game *owner, rect box, const char *keys, const char *buttons) {
    const char *text = owner->input.device == DEVICE_PAD ? buttons : keys;
    if (*text) {
        rect cap = cut_right(&box, canvas_measure(owner->canvas, text, 14) + 16, 0);
        canvas_panel(owner->canvas, rect_around(rect_centre(cap), cap.width, 23), 6,
                     rgba(THEME_WHITE, 1));
        ui_label(owner->ui, cap, text, text_look(14, 0.5F, THEME_INK));
    }
}

static void draw(game *owner, void *state) {
    (void)state;
    ui_dim(owner->ui);
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), 1020, 570);
    room.y -= 18;
    ui_panel(owner->ui, rect_inset(room, -32, -18));
    ui_label(owner->ui, cut_top(&room, 40, 8), translate("editor.keys"),
             heading_look(TEXT_LARGE, 0, THEME_YELLOW));
    rect left = cut_left(&room, 350, 70);
    for (const edit_command *it = edit_commands; it->key; it++) {
        rect row = cut_top(&left, ROW, 0);
        canvas_icon(owner->canvas, it->icon, rect_centre(cut_left(&row, 24, 10)),
                    text_look(19, 0, THEME_YELLOW));
        draw_keys(owner, cut_right(&row, 80, 0), it->shortcut,
                  it->button ? control_legend(control_named(it->button)) : "");
        ui_label(owner->ui, row, translate(it->key), text_look(17, 0, THEME_WHITE));
    }
    for (size_t index = 0; index < TR_COUNT_OF(gestures); index++) {
        rect row = cut_top(&room, 46, 6);
        draw_keys(owner, cut_right(&row, 200, 0), gestures[index][1], gestures[index][2]);
        ui_label(owner->ui, cut_top(&row, 26, 0), translate(gestures[index][0]),
                 text_look(17, 0, THEME_WHITE));
        ui_label(owner->ui, row, translate(format_text("%s.mouse", gestures[index][0])),
                 text_look(14, 0, THEME_SKY));
    }
    if (ui_back(owner->ui) || owner->input.first_hit != CONTROL_NONE) {
        game_pop(owner);
    }
}

void help_open(editing *self) {
    static const screen_kind kind = {.name = "editor keys", .overlay = true, .draw = draw};
    game_push(self->owner, &kind, 0);
}
