/* Waiting for the autopilot, and keeping what it finds. */
#include "editor/proof.h"
#include "screens/edit/editing.h"
#include "screens/ornaments.h"

typedef struct proving {
    editing *editor;
    worker *worker;
    proof *search;
} proving;

/* The replay is written only beside the stage that it is of. */
static void keep(proving *self) {
    editing *editor = self->editor;
    tr_report *report = tr_report_create();
    game_pop(editor->owner);
    proof_set_medals(self->search, &editor->stage);
    if (editing_save(editor) && !proof_write_replay(self->search, report)) {
        game_toast_report(editor->owner, report);
    }
    tr_report_destroy(report);
}

static void show_farthest(proving *self, proof_progress progress) {
    game_pop(self->editor->owner);
    self->editor->view.wanted = to_vec3(progress.farthest.position);
    self->editor->view.rig.distance = 20;
}

static void draw_middle(const proving *self, rect room, proof_progress progress, bool done) {
    game *owner = self->editor->owner;
    if (progress.best_ms) {
        tr_medals medals = tr_medals_from_run(progress.best_ms);
        draw_medal_times(owner, cut_top(&room, 76, 14), &medals, TR_MEDAL_GOLD);
    }
    if (done) {
        canvas_paragraph(owner->canvas,
                         translate(progress.best_ms ? "editor.proof.kept" : "editor.proof.advice"),
                         room, text_look(TEXT_SMALL, 0.5F, THEME_MUTED));
        return;
    }
    rect bar = rect_around(rect_centre(room), room.width, 16);
    canvas_panel(owner->canvas, bar, 8, rgba(EDIT_WELL, 1));
    bar.width = fmaxf(bar.width * progress.share, 16);
    canvas_gradient_across(owner->canvas, bar, 8, rgba(THEME_SKY, 1), rgba(THEME_GREEN, 1));
}

static void draw(game *owner, void *state) {
    proving *self = state;
    bool done = job_is_done(&self->search->job);
    proof_progress progress = proof_look(self->search);
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), 640, 290);
    ui_dim(owner->ui);
    ui_panel(owner->ui, rect_inset(room, -36, -28));
    const char *unfinished = translate(done ? "editor.proof.failed" : "editor.proof.searching");
    ui_label(owner->ui, cut_top(&room, 48, 14),
             progress.best_ms
                 ? TRANSLATE("editor.proof.found", "time", format_time(progress.best_ms))
                 : unfinished,
             heading_look(TEXT_LARGE, 0.5F, THEME_YELLOW));
    rect strip = cut_bottom(&room, THEME_ROW, 14);
    draw_middle(self, room, progress, done);
    widget first = {.key = done && !progress.best_ms ? "editor.proof.show" : "editor.proof.keep",
                    .box = cut_left(&strip, 380, 16),
                    .disabled = !done || !progress.mapped};
    if (!done && progress.best_ms && ui_hint(owner->ui, ACTION_SEARCH, "editor.proof.enough")) {
        atomic_store(&self->search->satisfied, true);
    }
    bool pressed = ui_button(owner->ui, first);
    if (ui_button(owner->ui, (widget){.key = "menu.cancel", .box = strip}) || ui_back(owner->ui)) {
        game_pop(owner);
    } else if (pressed && progress.best_ms) {
        keep(self);
    } else if (pressed) {
        show_farthest(self, progress);
    }
}

static void close_screen(game *owner, void *state) {
    (void)owner;
    proving *self = state;
    job_release(self->search ? &self->search->job : NULL);
    worker_destroy(self->worker);
}

void proving_open(editing *self) {
    static const screen_kind kind = {
        .name = "proof", .overlay = true, .draw = draw, .close = close_screen};
    tr_report *report = tr_report_create();
    tr_loaded loaded = tr_load_text(self->file.path, self->stage.json.text, report);
    proving made = {self, .worker = loaded.stage ? worker_create() : NULL};
    if (made.worker) {
        made.search = proof_start(made.worker, loaded);
    } else {
        game_toast_report(self->owner, report);
        tr_loaded_release(&loaded);
    }
    proving *opened = made.search ? game_push(self->owner, &kind, sizeof made) : NULL;
    if (opened) {
        *opened = made;
    } else {
        close_screen(self->owner, &made);
    }
    tr_report_destroy(report);
}
