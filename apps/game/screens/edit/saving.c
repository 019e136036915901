/* Saving, leaving, and unsaved work, with the questions that they raise. */
#include "common/terminal.h"
#include "screens/dialog.h"
#include "screens/edit/editing.h"

#define AUTOSAVE_SECONDS 1.0

static save_result save(editing *self, bool overwrite) {
    tr_report *report = tr_report_create();
    save_result result = stage_file_save(&self->file, &self->stage, overwrite, report);
    if (result == SAVE_DONE) {
        editing_note(self, TRANSLATE("editor.saved_as", "path", self->file.path));
        fputs("Saved ", self->owner->log);
        print_escaped(self->owner->log, self->file.path);
        fputc('\n', self->owner->log);
    }
    game_toast_report(self->owner, report);
    tr_report_destroy(report);
    return result;
}

/* As one more step, so that undoing brings back what was here. */
static void take_from_disk(editing *self) {
    tr_report *report = tr_report_create();
    stage_file file;
    model theirs;
    if (stage_file_open(&file, &theirs, self->file.path, report)) {
        select_only(&self->stage, NO_PART);
        source_splice(&self->stage.json, 0, self->stage.json.size, theirs.json.text);
        stage_file_close(&self->file);
        self->file = file;
    } else {
        game_toast_report(self->owner, report);
        stage_file_close(&file);
    }
    model_close(&theirs);
    tr_report_destroy(report);
}

static void resolve_conflict(game *owner, void *context, int answer) {
    (void)owner;
    if (answer == 0) {
        save(context, true);
    } else if (answer == 1) {
        take_from_disk(context);
    }
}

bool editing_save(editing *self) {
    save_result result = save(self, false);
    if (result == SAVE_CONFLICT) {
        dialog_open(self->owner,
                    &(dialog_request){"editor.conflict",
                                      "editor.conflict.text",
                                      {"editor.overwrite", "editor.take_theirs", "menu.cancel"},
                                      resolve_conflict,
                                      self});
    }
    return result == SAVE_DONE;
}

static void answer_leaving(game *owner, void *context, int answer) {
    editing *self = context;
    if (answer == 1) {
        autosave_discard(&self->file);
        self->autosaved = self->stage.json.revision;
    }
    if (answer == 1 || (answer == 0 && editing_save(self))) {
        game_pop(owner);
    }
}

void editing_leave(editing *self) {
    if (!is_unsaved(&self->file, &self->stage)) {
        game_pop(self->owner);
        return;
    }
    dialog_open(self->owner, &(dialog_request){"editor.leaving",
                                               "editor.leaving.text",
                                               {"editor.save", "editor.discard", "menu.cancel"},
                                               answer_leaving,
                                               self});
}

void editing_autosave(editing *self, bool now) {
    bool due = self->drag.kind == DRAG_NONE &&
               self->owner->seconds - self->autosaved_at >= AUTOSAVE_SECONDS;
    if (self->autosaved == self->stage.json.revision || !(now || due)) {
        return;
    }
    self->autosaved_at = self->owner->seconds;
    bool written = autosave_write(&self->file, &self->stage, NULL);
    if (!written && !self->autosave_failed) {
        game_toast(self->owner, ICON_WARNING, translate("editor.autosave_failed"));
    }
    self->autosave_failed = !written;
    self->autosaved = written ? self->stage.json.revision : self->autosaved;
}

static void answer_recovery(game *owner, void *context, int answer) {
    (void)owner;
    editing *self = context;
    if (answer == 0) {
        autosave_discard(&self->file);
    } else {
        autosave_recover(&self->file, &self->stage, true);
    }
}

void offer_recovery(editing *self) {
    if (autosave_recover(&self->file, &self->stage, false)) {
        dialog_open(self->owner, &(dialog_request){"editor.recovery",
                                                   "editor.recovery.text",
                                                   {"editor.discard", "editor.restore"},
                                                   answer_recovery,
                                                   self});
    }
}
