#include "shell/game.h"

#include <stdlib.h>

#include "library/library.h"
#include "library/previews.h"
#include "profile/records.h"
#include "shell/leaderboards.h"
#include "shell/shell.h"

#define LONGEST_FRAME 0.25 /* s: after a longer stall the game slows down, and does not leap */

static bool open_collection(game *self) {
    tr_report *report = tr_report_create();
    self->records = records_open(report);
    game_tell_of_saving(self, report);
    self->library = library_open();
    self->previews = previews_open();
    return self->records && self->library && self->previews;
}

static bool open_parts(game *self, const game_options *options) {
    window_options wanted = options->window;
    wanted.fullscreen = self->settings.display_mode == DISPLAY_FULLSCREEN;
    self->window = window_open(&wanted, self->report);
    if (!self->window || !menu_backdrop_open(self->shell, self->report)) {
        return false;
    }
    self->renderer = renderer_create((quality)self->settings.quality, self->report);
    self->canvas = canvas_create(self->report);
    self->sound = options->silent ? NULL : sound_open(self->log);
    self->ui = ui_create(self->canvas, self->sound, &self->settings.input.bindings);
    self->shell->input = input_open();
    return self->renderer && self->canvas && self->ui && self->shell->input &&
           open_collection(self) && leaderboards_open(self);
}

game *game_open(const game_options *options, tr_report *report) {
    game *self = calloc(1, sizeof *self);
    shell *inner = calloc(1, sizeof *inner);
    if (!self || !inner) {
        tr_report_add(report, TR_ERROR, "out_of_memory", NULL, NULL, "out of memory");
        free(self);
        free(inner);
        return NULL;
    }
    self->log = options->log ? options->log : stderr;
    self->report = report;
    self->shell = inner;
    inner->dropped = options->dropped;
    settings_open(self, options);
    if (!open_parts(self, options)) {
        game_close(self);
        return NULL;
    }
    window_size(self->window, &self->output.width, &self->output.height);
    settings_apply(self, true);
    return self;
}

void game_close(game *self) {
    if (!self) {
        return;
    }
    game_quit(self);
    stack_settle(self);
    leaderboards_close(self);
    previews_close(self->previews);
    library_close(self->library);
    records_close(self->records, self->report);
    settings_close(self);
    input_close(self->shell->input);
    ui_destroy(self->ui);
    sound_close(self->sound);
    canvas_destroy(self->canvas);
    renderer_destroy(self->renderer);
    if (self->window) {
        menu_backdrop_close(self->shell);
    }
    window_close(self->window);
    free(self->shell);
    free(self);
}

/* What means the same on every screen. */
static void obey(game *self) {
    if (self->input.quit) {
        game_quit(self);
    }
    if (self->input.pressed[ACTION_FULLSCREEN] &&
        !(self->shell->top && self->shell->top->kind->raw)) {
        self->settings.display_mode =
            self->settings.display_mode == DISPLAY_WINDOW ? DISPLAY_FULLSCREEN : DISPLAY_WINDOW;
    }
    if (*self->input.dropped && self->shell->dropped) {
        self->shell->dropped(self, self->input.dropped, stack_is_busy(self));
    }
    if (self->input.pads_added > 0) {
        game_toast(self, ICON_PAD, translate("menu.pad_added"));
    }
    if (self->input.pads_removed > 0) {
        game_toast(self, ICON_PAD, translate("menu.pad_removed"));
    }
}

static void read_input(game *self) {
    shell *inner = self->shell;
    vec2s extent = canvas_extent(self->output.width, self->output.height);
    input_set_typing(inner->input, ui_is_typing(self->ui));
    input_set_steering(inner->input, inner->steering);
    input_set_capture(inner->input, inner->capturing);
    inner->mouse_tilt = inner->steering ? inner->mouse_tilt : xy(0, 0);
    inner->steering = inner->capturing = false;
    input_poll(inner->input, &self->settings.input, extent, self->elapsed, &self->input);
    obey(self);
    ui_begin_frame(self->ui, &self->input, extent, self->elapsed);
}

bool game_frame(game *self, double seconds) {
    self->elapsed = fmin(seconds, LONGEST_FRAME);
    self->seconds += self->elapsed;
    if (!self->output.framebuffer) {
        window_size(self->window, &self->output.width, &self->output.height);
    }
    stack_settle(self);
    read_input(self);
    stack_update(self);
    stack_settle(self);
    if (self->shell->top) {
        stack_draw(self);
        window_present(self->window);
    }
    stack_settle(self);
    settings_apply(self, false);
    leaderboards_frame(self);
    previews_frame(self->previews, self->elapsed);
    sound_frame(self->sound, self->elapsed);
    return self->shell->top != NULL;
}

void game_run(game *self) {
    double last = platform_seconds();
    for (double seconds = 0; game_frame(self, seconds);) {
        double now = platform_seconds();
        seconds = now - last;
        last = now;
        if (self->shell->world_owner) {
            renderer_note_frame(self->renderer, seconds);
        }
    }
}
