/* Live reload: the play screen takes up a stage whose files have changed, or shows its mistakes and
 * plays on. An attempt never outlives the stage hash that it began on. */
#include <string.h>

#include "common/stage_finder.h"
#include "common/terminal.h"
#include "format/files/path.h"
#include "library/library.h"
#include "library/problems.h"
#include "screens/ornaments.h"
#include "screens/play/session.h"

#define PANEL_WIDTH 760.0F
#define MISTAKES_SHOWN 4

void reload_start(session *self) {
    /* A course's stages are part of its hash. */
    if (self->request.path && self->request.mode != PLAY_ARCADE) {
        self->reload.watcher =
            watcher_start(library_loader(self->owner->library), self->request.path,
                          self->place.document, self->place.stage);
    }
}

void reload_release(reloading *self) {
    watcher_stop(self->watcher);
    tr_report_destroy(self->mistakes);
}

/* Only looks or sounds have changed, so the run goes on, on the compiled stage that it has. */
static bool redress(session *self, tr_loaded *loaded, tr_report *report) {
    venue fresh;
    if (!venue_open(&fresh, &(tr_loaded){loaded->document, (tr_stage *)self->place.stage}, NULL,
                    report)) {
        venue_close(&fresh);
        return false;
    }
    fresh.owned = (tr_loaded){loaded->document, self->place.owned.stage};
    loaded->document = NULL;
    self->place.owned.stage = NULL;
    venue_end_sound(self->owner);
    venue_close(&self->place);
    self->place = fresh;
    return true;
}

static bool replace(session *self, tr_loaded *loaded, tr_report *report) {
    venue fresh;
    if (!venue_open(&fresh, loaded, NULL, report)) {
        venue_close(&fresh);
        return false;
    }
    fresh.owned = *loaded;
    *loaded = (tr_loaded){0};
    venue_end_sound(self->owner);
    attempt_close(&self->attempt); /* it is put down to the stage that it was played on */
    tools_release(&self->tools);
    tools_reset(&self->tools);
    playback_close(&self->ghost.run);
    self->ghost = (rival){.kind = self->ghost.kind};
    venue_close(&self->place);
    self->place = fresh;
    self->last.replay[0] = '\0';
    self->reload.waiting = true;
    if (!session_open_attempt(self)) {
        session_leave(self, PLAY_LEFT);
        return false;
    }
    remember_stage(self->place.stage, self->request.path);
    ghost_choose(self, self->ghost.kind, NULL);
    session_hold(self, HOLDUP_BREATH);
    return true;
}

static bool take_up(session *self, tr_loaded *loaded, tr_report *report) {
    bool alike = memcmp(tr_stage_get_facts(loaded->stage)->hash,
                        tr_stage_get_facts(self->place.stage)->hash, TR_STAGE_HASH_SIZE) == 0;
    if (!(alike ? redress : replace)(self, loaded, report)) {
        return false;
    }
    venue_begin_sound(self->owner, &self->place, &self->attempt.motion, 0);
    session_note(self, translate("editor.reloaded"));
    game_toast_report(self->owner, report);
    return true;
}

bool reload_update(session *self, double seconds) {
    tr_loaded loaded = {0};
    tr_report *report = watcher_poll(self->reload.watcher, seconds, &loaded);
    if (!report) {
        return false;
    }
    /* Its author has been in another window, which paused the game. The menu would hide the news.
     */
    self->reload.waiting |= session_on_top(self->owner) != self;
    game_pop_to(self->owner, self);
    bool taken = loaded.stage && take_up(self, &loaded, report);
    tr_loaded_release(&loaded);
    print_report(self->owner->log, report);
    fputs(taken ? "Reloaded the stage\n" : "The last good version plays on\n", self->owner->log);
    fflush(self->owner->log);
    tr_report_destroy(self->reload.mistakes);
    self->reload.mistakes = taken ? NULL : report;
    tr_report_destroy(taken ? report : NULL);
    return true;
}

bool reload_waits(session *self) {
    const input_frame *frame = &self->owner->input;
    self->reload.waiting &= !frame->stick.x && !frame->stick.y && !frame->hit[CONTROL_MOUSE_LEFT] &&
                            !frame->pressed[ACTION_CONFIRM] && !frame->pressed[ACTION_RETRY];
    return self->reload.waiting;
}

static void draw_mistakes(const session *self, vec2s size) {
    canvas *surface = self->owner->canvas;
    const tr_report *report = self->reload.mistakes;
    const char *lines[MISTAKES_SHOWN];
    float heights[MISTAKES_SHOWN];
    size_t count = 0;
    rect room = {(size.x - PANEL_WIDTH) / 2, 136, PANEL_WIDTH, 34};
    for (size_t index = 0; index < tr_report_count(report) && count < MISTAKES_SHOWN; index++) {
        const tr_problem *it = tr_report_problem(report, index);
        if (it->severity == TR_ERROR) {
            lines[count] = format_text("%s", line_of_problem(it).text);
            heights[count] =
                fminf(canvas_paragraph_height(surface, lines[count], PANEL_WIDTH, 17), 76);
            room.height += heights[count++] + 6;
        }
    }
    canvas_panel(surface, rect_inset(room, -20, -12), 16, rgba(0x4a0f1c, 0.92F));
    canvas_outline(surface, rect_inset(room, -20, -12), 16, 3, rgba(THEME_RED, 1));
    rect head = cut_top(&room, 30, 6);
    canvas_icon(surface, ICON_WARNING, rect_centre(cut_left(&head, 26, 10)),
                text_look(24, 0, THEME_YELLOW));
    ui_label(
        self->owner->ui, head,
        TRANSLATE("editor.mistakes", "count", format_text("%zu", tr_report_error_count(report))),
        text_look(20, 0, THEME_YELLOW));
    for (size_t index = 0; index < count; index++) {
        canvas_paragraph(surface, lines[index], cut_top(&room, heights[index] + 1, 5),
                         foreign_look(text_look(17, 0, THEME_WHITE)));
    }
}

void reload_draw(const session *self) {
    canvas *surface = self->owner->canvas;
    if (session_on_top(self->owner) != self || !(self->reload.mistakes || self->reload.waiting)) {
        return;
    }
    vec2s size = canvas_viewport(surface, WHOLE_WINDOW);
    if (self->reload.waiting) {
        canvas_text(surface, translate("editor.steer_to_start"), size.x / 2, size.y - 92,
                    heading_look(22, 0.5F, THEME_WHITE));
    }
    if (self->reload.mistakes) {
        canvas_cover(surface);
        draw_mistakes(self, size);
    }
}
