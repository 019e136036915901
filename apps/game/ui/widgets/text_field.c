/* A text field, and the dialog that edits it with a real keyboard or one on the screen. */
#include <stdio.h>
#include <string.h>

#include "format/text/encoding.h"
#include "ui/widgets/core.h"
#include "ui/widgets/key_pages.h"

enum {
    KEY_WIDTH = 62,
    KEYS_HEIGHT = 250 /* of all the rows, with a gap under each */
};

bool ui_is_typing(const ui *self) {
    return self->dialog.open;
}

void ui_stop_typing(ui *self) {
    self->dialog.open = false;
}

void ui_edit(ui *self, const char *key) {
    (void)snprintf(self->dialog.wanted, sizeof self->dialog.wanted, "%s", key);
}

static void start_editing(ui *self, const widget *it, const char *text, size_t size) {
    text_dialog *dialog = &self->dialog;
    *dialog = (text_dialog){.open = true, .field_index = it->index, .input = self->silence};
    dialog->size = size < UI_TEXT_SIZE ? size : UI_TEXT_SIZE;
    (void)snprintf(dialog->field, sizeof dialog->field, "%s", it->key);
    (void)snprintf(dialog->label, sizeof dialog->label, "%s",
                   *widget_label(it) ? widget_label(it) : translate(it->key));
    (void)snprintf(dialog->text, dialog->size, "%s", text);
    input_consume(self->frame);
    sound_menu(self->sound, SOUND_MENU_CONFIRM);
}

bool ui_text_input(ui *self, widget it, char *text, size_t size, bool opens) {
    text_dialog *dialog = &self->dialog;
    bool changed = self->top && dialog->changed && dialog->field_index == it.index &&
                   strcmp(dialog->field, it.key) == 0;
    if (changed) {
        (void)snprintf(text, size, "%s", dialog->text);
        dialog->changed = false;
    }
    if (opens || (self->active && strcmp(dialog->wanted, it.key) == 0)) {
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

static char *last_character(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[--length] & 0xc0) == 0x80) {
    }
    return text + length;
}

static void type(ui *self, const char *typed) {
    text_dialog *dialog = &self->dialog;
    while (*typed) {
        char bytes[8] = {0};
        uint32_t code = tr_next_character(&typed);
        size_t length = strlen(dialog->text);
        size_t added = tr_put_character(bytes, 0, code);
        bool fits = code >= ' ' && length + added < dialog->size;
        if (code == '\b') {
            *last_character(dialog->text) = '\0';
        } else if (fits) {
            memcpy(dialog->text + length, bytes, added + 1);
        }
        dialog->changed = true;
        sound_menu(self->sound, fits || code == '\b' ? SOUND_MENU_TYPE : SOUND_MENU_ERROR);
    }
}

/* A long text shows its end, where the typing happens. */
static void draw_entry(ui *self, rect box) {
    const char *shown = self->dialog.text;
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

static void change_last_kana(ui *self) {
    char *last = last_character(self->dialog.text);
    if (*last) {
        char changed[8] = "\b";
        tr_put_character(changed, 1, kana_next_form(tr_next_character(&(const char *){last})));
        type(self, changed);
    }
}

static void draw_letter(ui *self, int index, rect box) {
    char letter[8] = {0};
    uint32_t code = key_page_character(self->dialog.page, self->dialog.shifted, index);
    tr_put_character(letter, 0, code);
    widget_state state = ui_interact(self, &(widget){.key = "letter", .index = index, .box = box});
    uint32_t ink = ui_draw_plate(self, box, state.glow, false);
    ui_label(self, box, code == KEY_KANA_MARK ? "小゛" : letter, text_look(24, 0.5F, ink));
    if (state.pressed && code == KEY_KANA_MARK) {
        change_last_kana(self);
    } else if (state.pressed) {
        type(self, letter);
    }
}

static void draw_letters(ui *self, rect room) {
    int rows = key_page_rows(self->dialog.page);
    float height = room.height / (float)rows - THEME_GAP;
    for (int row = 0; row < rows; row++) {
        rect strip = cut_top(&room, height, THEME_GAP);
        for (int column = 0; column < KEY_COLUMNS; column++) {
            draw_letter(self, row * KEY_COLUMNS + column, cut_left(&strip, KEY_WIDTH, THEME_GAP));
        }
    }
}

static void draw_page_key(ui *self, rect box) {
    int next = (self->dialog.page + 1) % KEY_PAGES;
    if (ui_button(self, (widget){.key = "page", .label = key_page_name(next), .box = box})) {
        self->dialog.page = next;
    }
}

/* Returns true when the player is done. */
static bool draw_commands(ui *self, rect strip) {
    const float pitch = KEY_WIDTH + THEME_GAP;
    widget shift = {.key = "shift",
                    .label = "",
                    .icon = self->dialog.shifted ? ICON_DOWN : ICON_UP,
                    .box = cut_left(&strip, 1.5F * pitch - THEME_GAP, THEME_GAP)};
    self->dialog.shifted ^= ui_button(self, shift);
    draw_page_key(self, cut_left(&strip, 1.5F * pitch - THEME_GAP, THEME_GAP));
    widget space = {.key = "menu.space", .box = cut_left(&strip, 3 * pitch - THEME_GAP, THEME_GAP)};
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

void text_dialog_draw(ui *self) {
    text_dialog *dialog = &self->dialog;
    ui_begin_screen(self, &dialog->memory, false);
    self->active = true;
    self->input = &dialog->input;
    if (*dialog->input.typed) {
        type(self, dialog->input.typed);
        ui_focus(self, "menu.done", 0);
    }
    ui_dim(self);
    rect room = rect_around(rect_centre(ui_screen(self)),
                            KEY_COLUMNS * (KEY_WIDTH + THEME_GAP) - THEME_GAP, 428);
    ui_panel(self, rect_inset(room, -28, -24));
    ui_label(self, cut_top(&room, 40, 12), dialog->label, text_look(TEXT_LARGE, 0, THEME_YELLOW));
    draw_entry(self, cut_top(&room, 58, 16));
    draw_letters(self, cut_top(&room, KEYS_HEIGHT, 0));
    dialog->open = !draw_commands(self, room);
    focus_navigate(self);
}
