/* What the top bar's buttons and the shortcuts do. */
#include <stdlib.h>
#include <string.h>

#include "screens/edit/editing.h"
#include "screens/play/play.h"

static void save(editing *self) {
    editing_save(self);
}

static void undo(editing *self) {
    self->errand = ERRAND_SELECT;
    model_undo(&self->stage);
}

static void redo(editing *self) {
    self->errand = ERRAND_SELECT;
    model_redo(&self->stage);
}

static void use_move(editing *self) {
    self->tool = TOOL_MOVE;
}

static void use_turn(editing *self) {
    self->tool = TOOL_TURN;
}

static void use_scale(editing *self) {
    self->tool = TOOL_SCALE;
}

static void next_grid(editing *self) {
    self->grid++;
}

/* A track piece's copy carries on from it. Other copies step aside, so as to be seen. */
static void duplicate(editing *self) {
    model *stage = &self->stage;
    mat4s ends[MOST_ENDS];
    const open_end *end = next_end(self);
    int original = selection_last(stage);
    bool joins = selection_count(stage) == 1 && end && end->part == original &&
                 ends_of(stage, original, ends) > 1;
    duplicate_selection(stage);
    if (joins) {
        join_end(stage, selection_last(stage), end->number ^ 1, end->pose);
    } else {
        transform_selection(stage, glms_translate_make(xyz(1, 0, 0)));
    }
}

static void delete_parts(editing *self) {
    int count = part_count(&self->stage);
    self->errand = ERRAND_SELECT;
    delete_selection(&self->stage);
    if (part_count(&self->stage) == count) {
        editing_note(self, translate("editor.spawn_stays"));
    }
}

void start_link(editing *self) {
    self->errand = self->errand == ERRAND_LINK ? ERRAND_SELECT : ERRAND_LINK;
    self->in_panels = false;
}

static void free_tested(void *context, play_exit how) {
    (void)how;
    tr_loaded_release(context);
    free(context);
}

/* The ball starts on that point, heading the way that the camera looks. */
static void move_spawn(const editing *self, tr_loaded *loaded, vec3s point) {
    tr_spawn_description *spawn = loaded->document->spawns;
    vec3s heading = self->view.rig.heading;
    float radius = motion_moment(&self->view.motion, 1).radius;
    *spawn = (tr_spawn_description){
        .position = tr_vector_from_doubles(point.x, point.y + radius * 1.3F, point.z),
        .yaw = tr_fixed_from_double(glm_deg(atan2f(-heading.x, -heading.z)))};
    tr_stage_destroy(loaded->stage);
    loaded->stage = tr_document_compile(loaded->document, NULL);
}

void test_play(editing *self, const vec3s *from) {
    tr_loaded *loaded = malloc(sizeof *loaded);
    tr_report *report = tr_report_create();
    self->errand = ERRAND_SELECT;
    editing_autosave(self, true);
    if (loaded) {
        *loaded = tr_load_text(self->file.path, self->stage.json.text, report);
        if (from && loaded->stage && self->view.scene) {
            move_spawn(self, loaded, *from);
        }
        play_request request = {.loaded = loaded,
                                .unrecorded = true,
                                .from_editor = true,
                                .ghost = GHOST_NONE,
                                .context = loaded,
                                .closed = free_tested};
        if (!loaded->stage || !play_open(self->owner, &request, report)) {
            game_toast_report(self->owner, report);
            free_tested(loaded, PLAY_LEFT);
        }
    }
    tr_report_destroy(report);
}

static void play(editing *self) {
    test_play(self, NULL);
}

/* By its shortcut it starts at once. Its button has to ask where. */
static void play_here(editing *self) {
    if (self->under.part != NO_PART && !self->in_panels) {
        test_play(self, &self->under.point);
    } else {
        self->errand = self->errand == ERRAND_PLAY ? ERRAND_SELECT : ERRAND_PLAY;
        self->in_panels = false;
    }
}

static void select_all(editing *self) {
    for (int index = 0; index < part_count(&self->stage); index++) {
        select_also(&self->stage, index);
    }
}

static void switch_panels(editing *self) {
    self->in_panels = !self->in_panels;
}

/* In the order of the top bar, which shows those that have an icon. */
const edit_command edit_commands[] = {
    {"editor.leave", ICON_LEFT, "Escape", NULL, editing_leave},
    {"editor.save", ICON_SAVE, "Ctrl+S", NULL, save},
    {"editor.undo", ICON_UNDO, "Ctrl+Z", "pad back", undo},
    {"editor.redo", ICON_REDO, "Ctrl+Y", NULL, redo},
    {"editor.move", ICON_MOVE, "1", NULL, use_move},
    {"editor.turn", ICON_RETRY, "2", NULL, use_turn},
    {"editor.scale", ICON_SCALE, "3", NULL, use_scale},
    {"editor.snap", ICON_GRID, "G", NULL, next_grid},
    {"editor.frame", ICON_SEARCH, "F", "pad rightstick", frame_selection},
    {"editor.duplicate", ICON_COPY, "Ctrl+D", NULL, duplicate},
    {"editor.delete", ICON_BIN, "Delete", "pad x", delete_parts},
    {"editor.link", ICON_LINK, "L", NULL, start_link},
    {"editor.play", ICON_PLAY, "F5", "pad start", play},
    {"editor.play_here", ICON_STEP, "F6", NULL, play_here},
    {"editor.prove", ICON_MEDAL, "F7", NULL, proving_open},
    {"editor.keys", ICON_KEYBOARD, "F1", NULL, help_open},
    {"editor.select_all", ICON_NONE, "Ctrl+A", NULL, select_all},
    {"editor.panels", ICON_NONE, "Tab", "pad y", switch_panels},
    {0}};

bool command_is_possible(editing *self, const edit_command *it) {
    model *stage = &self->stage;
    if (it->run == undo || it->run == redo) {
        return it->run == undo ? stage->done > 0 : stage->done < stage->steps.count;
    }
    if (it->run == start_link) {
        return can_link_from(stage, selection_last(stage));
    }
    return (it->run != duplicate && it->run != delete_parts) || selection_count(stage) > 0;
}

bool command_is_on(const editing *self, const edit_command *it) {
    static void (*const tools[])(editing *) = {use_move, use_turn, use_scale};
    return it->run == tools[self->tool] || (it->run == start_link && self->errand == ERRAND_LINK) ||
           (it->run == play_here && self->errand == ERRAND_PLAY);
}

/* With Ctrl a key is known by its letter, as in other programs, unless that is not Latin. */
static const char *pressed_shortcut(const editing *self, int control) {
    const char *legend = control_legend(control);
    if (control >= CONTROL_PAD || !control_is_down(self)) {
        return control_name(control);
    }
    const char *name = *legend >= 'A' && *legend <= 'Z' ? legend : control_name(control);
    return format_text("Ctrl+%s", shift_is_down(self) && strcmp(name, "Z") == 0 ? "Y" : name);
}

bool commands_listen(editing *self) {
    int control = self->owner->input.first_hit;
    const char *pressed = control ? pressed_shortcut(self, control) : "";
    for (const edit_command *it = edit_commands; it->key; it++) {
        if (strcmp(pressed, it->shortcut) != 0 &&
            (!it->button || strcmp(pressed, it->button) != 0)) {
            continue;
        }
        if (it->run == delete_parts && self->in_panels) {
            return false; /* there it resets a property */
        }
        if (command_is_possible(self, it)) {
            it->run(self);
        } else {
            editing_note(self, translate(format_text("%s.help", it->key)));
        }
        return true;
    }
    return false;
}
