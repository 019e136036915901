/* The buttons along the top, the line of advice along the bottom, and the stage's problems. */
#include "screens/edit/editing.h"
#include "screens/ornaments.h"

#define NOTE_SECONDS 3.5
#define GROUP_GAP 16
#define PROBLEMS_SHOWN 3

static bool starts_group(const edit_command *it) {
    return it->icon == ICON_SAVE || it->icon == ICON_MOVE || it->icon == ICON_COPY ||
           it->icon == ICON_PLAY || it->icon == ICON_KEYBOARD;
}

static const char *caption_of(const editing *self, const edit_command *it) {
    float step = editing_step(self);
    if (it->icon != ICON_GRID) {
        return translate(it->key);
    }
    return step > 0 ? format_text("%g m", step) : translate("editor.no_snap");
}

static float width_of(const editing *self, const edit_command *it) {
    const char *widest = translate(it->icon == ICON_GRID ? "editor.no_snap" : it->key);
    return fmaxf(canvas_measure(self->owner->canvas, widest, 13) + 10, 50);
}

static void draw_command(editing *self, const edit_command *it, rect box) {
    canvas *surface = self->owner->canvas;
    widget button = {.key = it->key, .box = box, .disabled = !command_is_possible(self, it)};
    const char *tip = format_text("%s (%s): %s", translate(it->key), it->shortcut,
                                  translate(format_text("%s.help", it->key)));
    touch state = edit_plate(self, button, command_is_on(self, it), tip);
    bool plays = it->icon == ICON_PLAY || it->icon == ICON_STEP;
    ui_label(self->owner->ui, rect_inset(cut_bottom(&box, 21, 0), 2, 0), caption_of(self, it),
             text_look(13, 0.5F, state.ink));
    canvas_icon(surface, it->icon, rect_centre(rect_moved(box, 0, 2)),
                text_look(21, 0, plays && state.ink == THEME_WHITE ? THEME_GREEN : state.ink));
    if (it->icon == ICON_SAVE && is_unsaved(&self->file, &self->stage)) {
        canvas_circle(surface, xy(box.x + box.width - 10, box.y + 10), 5, rgba(THEME_ORANGE, 1));
    }
    if (state.pressed) {
        it->run(self);
    }
}

void top_bar_draw(editing *self, rect box) {
    canvas_panel(self->owner->canvas, rect_inset(box, -1, -1), 0, rgba(EDIT_WELL, 1));
    rect room = rect_inset(box, 10, 6);
    float spare = room.width + 4;
    float count = 0;
    for (const edit_command *it = edit_commands; it->icon; it++) {
        spare -= width_of(self, it) + 4 + (starts_group(it) ? GROUP_GAP : 0);
        count++;
    }
    float extra = fminf(spare / count, 24);
    for (const edit_command *it = edit_commands; it->icon; it++) {
        cut_left(&room, starts_group(it) ? GROUP_GAP : 0, 0);
        draw_command(self, it, cut_left(&room, width_of(self, it) + extra, 4));
    }
}

static const char *advice(const editing *self) {
    static const char *const errands[] = {[ERRAND_PLACE] = "editor.advice.place",
                                          [ERRAND_LINK] = "editor.advice.link",
                                          [ERRAND_PLAY] = "editor.advice.play"};
    device with = self->owner->input.device;
    if (self->in_panels) {
        return with == DEVICE_PAD ? "editor.advice.pad_panels" : "editor.advice.panels";
    }
    if (with == DEVICE_PAD) {
        return "editor.advice.pad";
    }
    if (self->errand != ERRAND_SELECT) {
        return errands[self->errand];
    }
    return selection_count(&self->stage) > 0 ? "editor.advice.selected" : "editor.advice.idle";
}

void status_draw(editing *self, rect box) {
    bool noted = *self->note && self->owner->seconds - self->noted_at < NOTE_SECONDS;
    const char *text = *self->tip ? self->tip : translate(advice(self));
    canvas_panel(self->owner->canvas, rect_inset(box, -1, -1), 0, rgba(EDIT_WELL, 1));
    rect room = rect_inset(box, 14, 0);
    bool unsaved = is_unsaved(&self->file, &self->stage);
    edit_label(self, cut_right(&room, 150, 12),
               translate(unsaved ? "editor.unsaved" : "editor.saved"), 1,
               unsaved ? THEME_ORANGE : THEME_MUTED);
    text_style look = text_look(EDIT_TEXT, 0, noted ? THEME_YELLOW : THEME_WHITE);
    look.may_cut = noted;
    ui_label(self->owner->ui, room, noted ? self->note : text, look);
}

static void draw_problem_row(editing *self, int number, const tr_problem *problem, rect box) {
    bool error = problem->severity == TR_ERROR;
    int index = part_at_path(&self->stage, problem->where);
    widget row = {.key = "problem", .index = number, .box = box};
    touch state = edit_touch(self, row, translate("editor.problem_help"));
    const char *place = index == NO_PART ? problem->where : part_title(self, index);
    canvas_panel(self->owner->canvas, box, 8,
                 rgba(error ? 0x8f1d2c : THEME_INK, state.lit ? 1 : 0.9F));
    canvas_icon(self->owner->canvas, ICON_WARNING, rect_centre(cut_left(&box, 38, 0)),
                text_look(20, 0, error ? THEME_WHITE : THEME_YELLOW));
    const char *text = format_text("%s%s%s", place, *place ? ": " : "", problem->message);
    float height = canvas_paragraph_height(self->owner->canvas, text, box.width - 8, EDIT_TEXT);
    canvas_paragraph(self->owner->canvas, text,
                     rect_around(rect_centre(box), box.width - 8, fminf(height + 1, box.height)),
                     foreign_look(text_look(EDIT_TEXT, 0, THEME_WHITE)));
    if (state.pressed) {
        select_only(&self->stage, index);
        frame_selection(self);
    }
}

void problems_draw(editing *self, rect area) {
    const tr_report *report = self->view.problems;
    rect room = rect_inset(area, 10, 8);
    int shown = 0;
    for (tr_severity severity = TR_ERROR; severity <= TR_WARNING; severity++) {
        for (size_t index = 0; index < tr_report_count(report) && shown < PROBLEMS_SHOWN; index++) {
            const tr_problem *problem = tr_report_problem(report, index);
            if (problem->severity == severity) {
                draw_problem_row(self, shown++, problem, cut_bottom(&room, 44, 4));
            }
        }
    }
    self->problems_box = (rect){room.x, room.y + room.height, room.width, 48.0F * (float)shown};
}
