/* The editor's screen: its layout, and the order of a frame. */
#include <string.h>

#include "common/terminal.h"
#include "screens/edit/editing.h"
#include "screens/edit/editor.h"
#include "screens/play/venue.h"
#include "ui/widgets/host.h"

#define TOP_BAR 62
#define STATUS_BAR 34
#define PALETTE_WIDTH 252
#define PROPERTIES_WIDTH 312

const uint32_t axis_colours[3] = {0xff5a52, 0x4be08a, 0x4c9dff};

typedef struct layout {
    rect top, status, palette, properties, view;
} layout;

static layout layout_of(const game *owner) {
    layout made = {.view = ui_screen(owner->ui)};
    made.view.width = fmaxf(made.view.width, 1280); /* before the first frame it has no size */
    made.view.height = fmaxf(made.view.height, 720);
    made.top = cut_top(&made.view, TOP_BAR, 0);
    made.status = cut_bottom(&made.view, STATUS_BAR, 0);
    made.palette = cut_left(&made.view, PALETTE_WIDTH, 0);
    made.properties = cut_right(&made.view, PROPERTIES_WIDTH, 0);
    return made;
}

void editing_note(editing *self, const char *text) {
    (void)snprintf(self->note, sizeof self->note, "%s", text);
    self->noted_at = self->owner->seconds;
}

float editing_step(const editing *self) {
    static const float steps[] = {0.5F, 1, 0, 0.1F};
    return steps[(size_t)self->grid % TR_COUNT_OF(steps)];
}

float snapped(float value, float step) {
    return step > 0 ? roundf(value / step) * step : value;
}

const char *part_title(editing *self, int index) {
    const char *name = part_word(&self->stage, index, "name");
    const char *shape = part_word(&self->stage, index, "mesh");
    const piece *kind = piece_like(&self->stage, index);
    tr_builtin recipe;
    if (*name) {
        return name;
    }
    if (*shape && !builtin_of(&self->stage, index, &recipe)) {
        return shape;
    }
    if (part_is(&self->stage, index, "spawn")) {
        return translate("editor.spawn");
    }
    if (part_is(&self->stage, index, "group") &&
        source_given(&self->stage.json, part_at(&self->stage, index).at, "children")) {
        return translate("editor.group");
    }
    return kind ? translate(format_text("editor.piece.%s", kind->id)) : "?";
}

static void go_back(editing *self) {
    if (self->drag.kind != DRAG_NONE) {
        model_revert(&self->stage);
        self->drag.kind = DRAG_NONE;
    } else if (self->in_panels) {
        self->in_panels = false;
    } else if (self->errand != ERRAND_SELECT) {
        self->errand = ERRAND_SELECT;
    } else if (selection_count(&self->stage) > 0) {
        select_only(&self->stage, NO_PART);
    } else {
        editing_leave(self);
    }
}

static void update(game *owner, void *state, double seconds) {
    editing *self = state;
    input_frame *frame = &owner->input;
    if (ui_is_typing(owner->ui)) {
        return;
    }
    self->in_panels &= !frame->hit[CONTROL_MOUSE_LEFT];
    /* The right button goes back in menus, and here turns the camera. */
    if (frame->pressed[ACTION_BACK] && frame->first_hit < CONTROL_MOUSE) {
        go_back(self);
    } else if (self->drag.kind == DRAG_NONE && commands_listen(self)) {
        input_consume(frame);
    }
    steer_camera(self, (float)seconds);
    if (!self->in_panels) {
        steer_selection(self);
        pointing_update(self);
    }
    if (!self->in_panels) { /* the widgets hear only the mouse */
        memset(frame->pressed, 0, sizeof frame->pressed);
        memset(frame->repeated, 0, sizeof frame->repeated);
    }
    view_refresh(&self->view, &self->stage, self->file.path, self->drag.kind != DRAG_NONE);
    ends_refresh(self);
}

static void draw_world(game *owner, void *state) {
    editing *self = state;
    self->view.area = layout_of(owner).view;
    view_draw(&self->view, owner);
}

static void finish_frame(editing *self) {
    if (!self->owner->input.down[CONTROL_MOUSE_LEFT]) {
        self->drag.kind = DRAG_NONE;
    }
    if (self->drag.kind == DRAG_NONE && self->committed != self->stage.json.revision) {
        self->committed = self->stage.json.revision;
        model_commit(&self->stage);
    }
    editing_autosave(self, false);
    tr_arena_release(&self->stage.json.scratch);
}

static void draw(game *owner, void *state) {
    editing *self = state;
    layout boxes = layout_of(owner);
    self->view.area = boxes.view;
    *self->tip = '\0';
    canvas_clip(owner->canvas, boxes.view);
    marks_draw(self);
    canvas_unclip(owner->canvas);
    palette_draw(self, boxes.palette);
    properties_draw(self, boxes.properties);
    top_bar_draw(self, boxes.top);
    problems_draw(self, boxes.view);
    status_draw(self, boxes.status);
    finish_frame(self);
}

static void resumed(game *owner, void *state) {
    const editing *self = state;
    const tr_document *document = view_document(&self->view);
    sound_menu_music(owner->sound);
    window_set_title(owner->window,
                     format_text("%.200s - Trundle", document ? displayed_name(document) : ""));
}

static void release(editing *self) {
    view_close(&self->view);
    stage_file_close(&self->file);
    model_close(&self->stage);
    tr_list_release(&self->ends);
    tr_list_release(&self->fields);
}

static void close_screen(game *owner, void *state) {
    editing_autosave(state, true);
    release(state);
    window_set_title(owner->window, "Trundle");
}

bool edit_open(game *owner, const char *path, tr_report *report) {
    static const screen_kind kind = {.name = "editor",
                                     .instant = true,
                                     .update = update,
                                     .draw_world = draw_world,
                                     .draw = draw,
                                     .resumed = resumed,
                                     .close = close_screen};
    char found[PATH_SIZE];
    bool copied = false;
    editing made = {owner, .next_end = -1, .ends_revision = UINT32_MAX, .typed_cell = -1};
    bool opened = find_editable(found, path, &copied, report) &&
                  stage_file_open(&made.file, &made.stage, found, report);
    editing *self = opened ? game_push(owner, &kind, sizeof made) : NULL;
    if (!self) {
        release(&made);
        return false;
    }
    *self = made;
    self->view.area = layout_of(owner).view;
    self->view.rig = (free_camera){
        .heading = glms_vec3_normalize(xyz(-0.35F, 0, -1)), .up = xyz(0, 1, 0), .pitch = 0.75F};
    view_refresh(&self->view, &self->stage, self->file.path, false);
    frame_selection(self);
    self->view.rig.focus = self->view.wanted;
    ends_refresh(self);
    resumed(owner, self);
    fputs("Editing ", owner->log);
    print_escaped(owner->log, self->file.path);
    fputc('\n', owner->log);
    if (copied) {
        game_toast(owner, ICON_COPY, TRANSLATE("editor.copied", "path", found));
    }
    offer_recovery(self);
    return true;
}
