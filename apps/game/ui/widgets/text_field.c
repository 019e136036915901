/* A text field, and the dialog that edits it with a real keyboard or one on the screen. */
#include <stdio.h>
#include <string.h>

#include "format/encoding.h"
#include "ui/widgets/core.h"

enum {
    KEY_COLUMNS = 11,
    KEY_ROWS = 4,
    KEY_WIDTH = 62,
    KEY_HEIGHT = 52
};

static const char layouts[2][KEY_ROWS * KEY_COLUMNS + 1] = {
    "1234567890-qwertyuiop/asdfghjkl:@zxcvbnm,._?",
    "!\"#$%&*+()=QWERTYUIOP~ASDFGHJKL;'ZXCVBNM[]<>"};

bool ui_is_typing(const ui *self) {
    return self->editor.open;
}

void ui_stop_typing(ui *self) {
    self->editor.open = false;
}

void ui_edit(ui *self, const char *key) {
    (void)snprintf(self->editor.wanted, sizeof self->editor.wanted, "%s", key);
}

static void start_editing(ui *self, const widget *it, const char *text, size_t size) {
    text_editor *editor = &self->editor;
    *editor = (text_editor){.open = true, .field_index = it->index, .input = self->silence};
    editor->size = size < UI_TEXT_SIZE ? size : UI_TEXT_SIZE;
    (void)snprintf(editor->field, sizeof editor->field, "%s", it->key);
    (void)snprintf(editor->label, sizeof editor->label, "%s",
                   *widget_label(it) ? widget_label(it) : translate(it->key));
    (void)snprintf(editor->text, editor->size, "%s", text);
    input_consume(self->frame);
    sound_menu(self->sound, SOUND_MENU_CONFIRM);
}

bool ui_text_input(ui *self, widget it, char *text, size_t size, bool opens) {
    text_editor *editor = &self->editor;
    bool changed = self->top && editor->changed && editor->field_index == it.index &&
                   strcmp(editor->field, it.key) == 0;
    if (changed) {
        (void)snprintf(text, size, "%s", editor->text);
        editor->changed = false;
    }
    if (opens || (self->active && strcmp(editor->wanted, it.key) == 0)) {
        start_editing(self, &it, text, size);
    }
    return changed;
}

bool ui_text_field(ui *self, widget it, char *text, size_t size) {
    widget_state state = ui_interact(self, &it);
    bool changed = ui_text_input(self, it, text, size, state.pressed);
    float label = canvas_measure(self->canvas, widget_label(&it), TEXT_BODY) + (it.icon ? 40 : 0);
    float width = fmaxf(it.box.width - 2 * UI_PADDING - label - 2 * THEME_GAP, it.box.width / 3);
    rect well = rect_moved(rect_inset(ui_draw_row(self, &it, &state, width), -4, 7), 6, 0);
    canvas_panel(self->canvas, well, 9, rgba(THEME_INK, 0.9F));
    text_style look = text_look(20, 0, THEME_WHITE);
    look.may_cut = true;
    ui_label(self, rect_inset(well, 10, 0), text, look);
    return changed;
}

static void erase_last(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[--length] & 0xc0) == 0x80) {
    }
    text[length] = '\0';
}

static void type(ui *self, const char *typed) {
    text_editor *editor = &self->editor;
    while (*typed) {
        char bytes[8] = {0};
        uint32_t code = tr_next_character(&typed);
        size_t length = strlen(editor->text);
        size_t added = tr_put_character(bytes, 0, code);
        bool fits = code >= ' ' && length + added < editor->size;
        if (code == '\b') {
            erase_last(editor->text);
        } else if (fits) {
            memcpy(editor->text + length, bytes, added + 1);
        }
        editor->changed = true;
        sound_menu(self->sound, fits || code == '\b' ? SOUND_MENU_TYPE : SOUND_MENU_ERROR);
    }
}

/* A long text shows its end, where the typing happens. */
static void draw_entry(ui *self, rect box) {
    const char *shown = self->editor.text;
    while (canvas_measure(self->canvas, shown, TEXT_LARGE) > box.width - 40) {
        tr_next_character(&shown);
    }
    float middle = rect_centre(box).y;
    canvas_panel(self->canvas, box, THEME_ROUNDING, rgba(THEME_WHITE, 1));
    float width =
        canvas_text(self->canvas, shown, box.x + 16, middle, text_look(TEXT_LARGE, 0, THEME_INK));
    canvas_panel(self->canvas, (rect){box.x + 18 + width, middle - 17, 3, 34}, 1.5F,
                 rgba(THEME_PINK, fmod(self->seconds, 1) < 0.6 ? 1 : 0));
}

static void draw_letters(ui *self, rect *room) {
    for (int row = 0; row < KEY_ROWS; row++) {
        rect strip = cut_top(room, KEY_HEIGHT, THEME_GAP);
        for (int index = row * KEY_COLUMNS; index < (row + 1) * KEY_COLUMNS; index++) {
            const char letter[] = {layouts[self->editor.shifted][index], '\0'};
            widget it = {
                .key = "letter", .index = index, .box = cut_left(&strip, KEY_WIDTH, THEME_GAP)};
            widget_state state = ui_interact(self, &it);
            uint32_t ink = ui_draw_plate(self, it.box, state.glow, false);
            ui_label(self, it.box, letter, text_look(24, 0.5F, ink));
            type(self, state.pressed ? letter : "");
        }
    }
}

/* Returns true when the player is done. */
static bool draw_commands(ui *self, rect strip) {
    const float pitch = KEY_WIDTH + THEME_GAP;
    widget shift = {.key = "shift",
                    .label = "",
                    .icon = self->editor.shifted ? ICON_DOWN : ICON_UP,
                    .box = cut_left(&strip, 2 * pitch - THEME_GAP, THEME_GAP)};
    self->editor.shifted ^= ui_button(self, shift);
    widget space = {.key = "menu.space", .box = cut_left(&strip, 4 * pitch - THEME_GAP, THEME_GAP)};
    type(self, ui_button(self, space) ? " " : "");
    widget erase = {.key = "menu.erase",
                    .label = "",
                    .icon = ICON_ERASE,
                    .box = cut_left(&strip, 2 * pitch - THEME_GAP, THEME_GAP)};
    type(self, ui_button(self, erase) ? "\b" : "");
    bool done = ui_button(self, (widget){.key = "menu.done",
                                         .box = strip,
                                         .icon = ICON_CHECK,
                                         .preferred = self->input->device == DEVICE_KEYBOARD});
    if (self->input->device == DEVICE_PAD) {
        type(self, ui_hint(self, ACTION_MORE, "menu.erase") ? "\b" : "");
        type(self, ui_hint(self, ACTION_SEARCH, "menu.space") ? " " : "");
        done |= ui_hint(self, ACTION_PAUSE, "menu.done");
    }
    return ui_back(self) || done;
}

void editor_draw(ui *self) {
    text_editor *editor = &self->editor;
    ui_begin_screen(self, &editor->memory, false);
    self->active = true;
    self->input = &editor->input;
    if (*editor->input.typed) {
        type(self, editor->input.typed);
        ui_focus(self, "menu.done", 0);
    }
    ui_dim(self);
    rect room = rect_around(rect_centre(ui_screen(self)),
                            KEY_COLUMNS * (KEY_WIDTH + THEME_GAP) - THEME_GAP, 418);
    ui_panel(self, rect_inset(room, -28, -24));
    ui_label(self, cut_top(&room, 40, 12), editor->label, text_look(TEXT_LARGE, 0, THEME_YELLOW));
    draw_entry(self, cut_top(&room, 58, 16));
    draw_letters(self, &room);
    editor->open = !draw_commands(self, room);
    focus_navigate(self);
}
