/* The right panel: the properties of the selected part, or of the stage. */
#include <string.h>

#include "format/text/number.h"
#include "screens/edit/editing.h"
#include "screens/ornaments.h"
#include "ui/widgets/host.h"

#define ROW 30.0F
#define LABEL_WIDTH 112.0F
#define SCRUB 9.0F /* units of dragging for each step */

/* Part of a row. Its number tells it from the others. */
typedef struct cell {
    const field *row;
    int place, number;
    rect box;
} cell;

static const char *label_of(const field *row) {
    return translate(format_text("editor.field.%s", row->label));
}

static widget widget_of(const cell *it) {
    return (widget){
        .key = "property", .index = it->number, .box = it->box, .label = label_of(it->row)};
}

static void draw_well_with(editing *self, rect box, touch state, const char *text, float anchor) {
    canvas_panel(self->owner->canvas, box, 6, rgba(state.lit ? THEME_RAISED : EDIT_WELL, 1));
    ui_label(self->owner->ui, rect_inset(box, anchor > 0 ? 3 : 8, 0), text,
             foreign_look(text_look(EDIT_TEXT, anchor, THEME_WHITE)));
}

/* Returns what was typed, once the dialog has closed on a change; else NULL. */
static const char *ask(editing *self, const cell *it, const char *first, bool opens) {
    widget named = widget_of(it);
    if (opens) {
        self->typed_cell = it->number;
        self->typed_changed = false;
        (void)snprintf(self->typed, sizeof self->typed, "%s", first);
    }
    if (self->typed_cell != it->number) {
        return NULL;
    }
    self->typed_changed |=
        ui_text_input(self->owner->ui, named, self->typed, sizeof self->typed, opens);
    if (ui_is_typing(self->owner->ui)) {
        return NULL;
    }
    self->typed_cell = -1;
    return self->typed_changed ? self->typed : NULL;
}

/* Half the world writes a decimal comma. */
static void take_number(editing *self, const cell *it) {
    char *comma = strchr(self->typed, ',');
    const char *text = self->typed + strspn(self->typed, " +");
    double value = NAN;
    if (comma) {
        *comma = '.';
    }
    if (tr_parse_number(&text, &value) && !text[strspn(text, " ")]) {
        field_set_number(&self->stage, it->row, it->place, value);
    } else if (*self->typed) {
        editing_note(self, TRANSLATE("editor.not_a_number", "text", self->typed));
    }
}

/* Returns true when the button comes up without having dragged. */
static bool scrub(editing *self, const cell *it) {
    const input_frame *frame = &self->owner->input;
    drag *held = &self->drag;
    if (held->kind != DRAG_NUMBER || held->cell != it->number) {
        return false;
    }
    float steps = roundf((frame->pointer.position.x - held->from.x) / SCRUB);
    if (frame->down[CONTROL_MOUSE_LEFT] && held->moved && steps != held->applied) {
        held->applied = steps;
        field_set_number(&self->stage, it->row, it->place, held->start + steps * it->row->step);
    }
    return !frame->down[CONTROL_MOUSE_LEFT] && !held->moved;
}

static void draw_number(editing *self, const cell *it) {
    const input_frame *frame = &self->owner->input;
    double value = field_number(&self->stage, it->row, it->place);
    double known = isnan(value) ? 0 : value;
    touch state =
        edit_touch(self, widget_of(it), self->in_panels ? NULL : translate("editor.number_help"));
    const char *shown = isnan(value) ? "–" : format_text("%g", round(value * 1000) / 1000 + 0.0);
    draw_well_with(self, it->box, state, shown, 0.5F);
    if (it->row->count) {
        canvas_panel(self->owner->canvas,
                     (rect){it->box.x + 5, it->box.y + 24, it->box.width - 10, 2}, 1,
                     rgba(axis_colours[it->place], 1));
    }
    if (state.clicked) {
        self->drag = (drag){DRAG_NUMBER, .from = frame->pointer.position, .cell = it->number,
                            .start = known};
    }
    if (ask(self, it, "", scrub(self, it) || (state.pressed && !state.clicked))) {
        take_number(self, it);
    } else if (state.step) {
        field_set_number(&self->stage, it->row, it->place,
                         known + (double)state.step * it->row->step);
    } else if (state.lit && (frame->hit[CONTROL_MOUSE_RIGHT] || frame->pressed[ACTION_MORE])) {
        field_set_number(&self->stage, it->row, it->place, NAN);
    }
}

static void draw_numbers(editing *self, cell whole) {
    int count = whole.row->count ? whole.row->count : 1;
    float width = (whole.box.width + 3) / (float)count - 3;
    for (int place = 0; place < count; place++) {
        draw_number(
            self, &(cell){whole.row, place, whole.number + place, cut_left(&whole.box, width, 3)});
    }
}

static void draw_switch(editing *self, const cell *it) {
    touch state = edit_touch(self, widget_of(it), NULL);
    bool on = field_is_on(&self->stage, it->row);
    rect track = {it->box.x, it->box.y + 2, 44, it->box.height - 4};
    uint32_t off = state.lit ? THEME_RAISED : EDIT_WELL;
    canvas_panel(self->owner->canvas, track, 11, rgba(on ? THEME_GREEN : off, 1));
    canvas_circle(self->owner->canvas, xy(track.x + (on ? 33 : 11), rect_centre(track).y), 8,
                  rgba(on ? THEME_WHITE : 0x8fa3e0, 1));
    if (state.pressed || state.step) {
        field_switch(&self->stage, it->row);
    }
}

/* The format's words are translated, and the author's names are not. */
static const char *choice_text(editing *self, const field *row) {
    const char *text = field_text(&self->stage, row);
    const char *key = format_text("editor.word.%s", *text ? text : "none");
    bool ours = (row->kind == FIELD_WORD || !*text) && is_translated(key);
    return ours ? translate(key) : text;
}

static void draw_choice(editing *self, const cell *it) {
    touch state = edit_touch(self, widget_of(it), NULL);
    rect room = it->box;
    rect less = cut_left(&room, 22, 0);
    rect more = cut_right(&room, 22, 0);
    draw_well_with(self, it->box, state, "", 0);
    ui_label(self->owner->ui, room, choice_text(self, it->row),
             foreign_look(text_look(EDIT_TEXT, 0.5F, THEME_WHITE)));
    canvas_icon(self->owner->canvas, ICON_LEFT, rect_centre(less), text_look(13, 0, THEME_YELLOW));
    canvas_icon(self->owner->canvas, ICON_RIGHT, rect_centre(more), text_look(13, 0, THEME_YELLOW));
    bool back = state.clicked && self->owner->input.pointer.position.x < less.x + 36;
    if (state.pressed || state.step) {
        field_step(&self->stage, it->row, back || state.step < 0 ? -1 : 1);
    }
}

static void draw_text(editing *self, const cell *it) {
    const char *text = field_text(&self->stage, it->row);
    bool colour = it->row->kind == FIELD_COLOUR;
    touch state = edit_touch(self, widget_of(it), colour ? translate("editor.colour_help") : NULL);
    draw_well_with(self, it->box, state, text, 0);
    if (state.pressed && strlen(text) >= sizeof self->typed) {
        editing_note(self, translate("editor.too_long"));
        return;
    }
    const char *typed = ask(self, it, colour ? "#" : text, state.pressed);
    if (typed) {
        field_set_text(&self->stage, it->row, colour && strcmp(typed, "#") == 0 ? "" : typed);
    }
}

static void draw_paints(editing *self, cell whole) {
    float width = (whole.box.width + 3) / (PAINT_COUNT + 1) - 3;
    for (int place = 0; place <= PAINT_COUNT; place++) {
        const paint *chosen = place ? &paints[place - 1] : NULL;
        cell it = {whole.row, place, whole.number + place, cut_left(&whole.box, width, 3)};
        touch state = edit_touch(self, widget_of(&it), translate("editor.paint_help"));
        canvas_panel(self->owner->canvas,
                     rect_inset(it.box, state.lit ? -2 : 0, state.lit ? -2 : 0), 6,
                     rgba(chosen ? chosen->colour : EDIT_WELL, 1));
        canvas_icon(self->owner->canvas, chosen ? ICON_NONE : ICON_CROSS, rect_centre(it.box),
                    text_look(13, 0, THEME_MUTED));
        if (state.pressed) {
            paint_selection(&self->stage, chosen);
        }
    }
}

static void draw_link_button(editing *self, const cell *it) {
    touch state =
        edit_plate(self, widget_of(it), self->errand == ERRAND_LINK, translate("editor.link.help"));
    edit_label(self, it->box, label_of(it->row), 0.5F, state.ink);
    if (state.pressed) {
        start_link(self);
    }
}

static void draw_row(editing *self, cell it) {
    field_kind kind = it.row->kind;
    if (kind != FIELD_HEADING && kind != FIELD_PAINT && kind != FIELD_LINK) {
        edit_label(self, cut_left(&it.box, LABEL_WIDTH - (it.row->count == 3 ? 26 : 0), 4),
                   label_of(it.row), 0, THEME_MUTED);
    }
    switch (kind) {
    case FIELD_HEADING:
        edit_heading(self, it.box, label_of(it.row));
        break;
    case FIELD_NUMBERS:
        draw_numbers(self, it);
        break;
    case FIELD_TOGGLE:
    case FIELD_PRESENCE:
        draw_switch(self, &it);
        break;
    case FIELD_WORD:
    case FIELD_NAME:
        draw_choice(self, &it);
        break;
    case FIELD_TEXT:
    case FIELD_COLOUR:
        draw_text(self, &it);
        break;
    case FIELD_PAINT:
        draw_paints(self, it);
        break;
    case FIELD_LINK:
        draw_link_button(self, &it);
        break;
    }
}

void properties_draw(editing *self, rect box) {
    model *stage = &self->stage;
    int index = selection_last(stage);
    int others = selection_count(stage) - 1;
    canvas_panel(self->owner->canvas, rect_inset(box, -1, -1), 0, rgba(EDIT_PANEL, 1));
    rect room = rect_inset(box, 12, 10);
    const char *title = index == NO_PART ? translate("editor.stage") : part_title(self, index);
    ui_label(self->owner->ui, cut_top(&room, 30, 10),
             others > 0 ? format_text("%s  +%d", title, others) : title,
             foreign_look(text_look(TEXT_BODY, 0, THEME_WHITE)));
    self->properties = index == self->shown_part ? self->properties : (scroller){0};
    self->shown_part = index;
    list_fields(stage, index, &self->fields);
    rect content =
        ui_scroll_begin(self->owner->ui, &self->properties, room, ROW * (float)self->fields.count);
    for (size_t row = 0; row < self->fields.count; row++) {
        uint32_t revision = stage->json.revision;
        draw_row(self, (cell){(const field *)self->fields.items + row, 0,
                              (int)row * (PAINT_COUNT + 1), cut_top(&content, ROW - 4, 4)});
        if (revision != stage->json.revision) {
            list_fields(stage, index, &self->fields);
        }
    }
    ui_scroll_end(self->owner->ui);
}
