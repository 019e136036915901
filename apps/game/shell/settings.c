/* Makes the settings take effect, and keeps their file up to date. */
#include <string.h>

#include "shell/shell.h"

#define SAVE_DELAY 0.5 /* s after the last change, so that a slider is not saved at every step */
#define RETRY_DELAY 5

void settings_open(game *self, const game_options *options) {
    tr_report *report = tr_report_create();
    self->settings = settings_default();
    settings_file_open(&self->shell->file, &self->settings, report);
    if (options->window.fullscreen) {
        self->settings.display_mode = DISPLAY_FULLSCREEN;
    }
    if (options->quality != QUALITY_AUTOMATIC) {
        self->settings.quality = (int)options->quality;
    }
    self->shell->file.noted = self->shell->applied = self->settings;
    translate_choose(self->settings.language, self->report);
    game_tell_of_saving(self, report);
}

/* A failure is told once, though it is tried again and again. */
static void save(game *self) {
    shell *inner = self->shell;
    tr_report *report = tr_report_create();
    bool saved = settings_file_save(&inner->file, report);
    if (!saved && !inner->save_failed) {
        game_toast(self, ICON_WARNING, translate("saving.settings_not_saved"));
    }
    if (!saved && inner->save_failed) {
        tr_report_destroy(report);
    } else {
        game_tell_of_saving(self, report);
    }
    inner->save_failed = !saved;
    inner->save_due = saved ? 0 : self->seconds + RETRY_DELAY;
}

void settings_apply(game *self, bool all) {
    shell *inner = self->shell;
    const settings *now = &self->settings;
    if (settings_file_note(&inner->file, now)) {
        inner->save_due = self->seconds + SAVE_DELAY;
    } else if (inner->save_due > 0 && self->seconds >= inner->save_due) {
        save(self);
    }
    if (all || now->vsync != inner->applied.vsync || now->frame_cap != inner->applied.frame_cap) {
        window_set_pace(self->window, now->vsync, now->frame_cap);
    }
    if (now->display_mode != inner->applied.display_mode) {
        window_set_fullscreen(self->window, now->display_mode == DISPLAY_FULLSCREEN);
    }
    if (now->quality != inner->applied.quality) {
        renderer_set_quality(self->renderer, (quality)now->quality);
    }
    if (strcmp(now->language, inner->applied.language) != 0) {
        translate_choose(now->language, self->report);
    }
    if (all || inner->save_due > 0) {
        sound_configure(self->sound, &now->sound);
    }
    inner->applied = *now;
}

void game_reset_bindings(game *self) {
    settings_file_reset_bindings(&self->shell->file, &self->settings);
    self->shell->save_due = self->seconds + SAVE_DELAY;
}

void settings_close(game *self) {
    settings_file_note(&self->shell->file, &self->settings);
    save(self);
    settings_file_close(&self->shell->file);
}
