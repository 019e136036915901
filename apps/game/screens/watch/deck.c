/* What the viewer shows over the stage: the run's HUD, the seek bar and the buttons. */
#include "screens/watch/viewer.h"
#include "ui/hud/banner.h"

#define HIDE_AFTER 3.5F /* s of playing, untouched */
#define DECK_WIDTH 800.0F

sight viewer_sight(const viewer *self) {
    float ahead = self->paused || self->scrubbing ? 1 : (float)self->ahead;
    sight view = sight_behind(self->owner, &self->run.motion, self->player, ahead, WHOLE_WINDOW);
    flight_apply(&self->flight, self->owner, &view);
    return view;
}

static const char *out_of(const char *key, uint32_t index, uint32_t count) {
    return TRANSLATE(key, "number", format_text("%u", index + 1), "count",
                     format_text("%u", count));
}

static const char *badge_text(const viewer *self) {
    const tr_replay_facts *facts = &self->run.facts;
    const char *text = translate("watch.replay");
    if (facts->marks & TR_MARK_AUTOPILOT) {
        text = format_text("%s  ·  %s", text, translate("watch.autopilot"));
    } else if (tr_is_assisted(facts->marks, facts->options) && facts->options.players < 2) {
        text = format_text("%s  ·  %s", text, translate("hud.assisted"));
    }
    return self->pace ? format_text("%s  ·  %.0f%%", text, ldexp(100, self->pace)) : text;
}

/* An online match has a ball for each seat, taken or not. */
static const char *player_words(const viewer *self) {
    uint32_t before = 0;
    uint32_t others = 0;
    for (uint32_t seat = 0; seat < self->run.motion.players; seat++) {
        bool counts =
            seat != self->player && self->run.motion.balls[seat].after.phase != TR_PHASE_ABSENT;
        before += counts && seat < self->player;
        others += counts;
    }
    return out_of("watch.player", before, others + 1);
}

static hud hud_of(const viewer *self) {
    const tr_arcade *before = &self->reel.runs[self->shown].before;
    hud shown = {.shows_score = true,
                 .earlier_score = before->score,
                 .shows_lives = self->reel.course != NULL,
                 .endless_lives = before->endless_lives,
                 .lives = before->lives,
                 .badge = badge_text(self)};
    if (self->reel.course) {
        shown.caption = out_of("watch.attempt", self->shown, self->reel.count);
    } else if (self->run.motion.players > 1) {
        shown.caption = player_words(self);
    }
    return shown;
}

static const char *clock_at(uint32_t tick) {
    return format_time((uint64_t)tick * 1000 / TR_TICKS_PER_SECOND);
}

static void draw_track(viewer *self, rect box) {
    canvas *surface = self->owner->canvas;
    uint32_t length = self->run.facts.ticks;
    uint32_t tick = self->run.motion.ticks < length ? self->run.motion.ticks : length;
    float y = rect_centre(box).y;
    float words = canvas_measure(surface, clock_at(length), 17) + 34;
    hud_plate(surface, box, box.height / 2);
    canvas_text(surface, clock_at(tick), box.x + words - 16, y, text_look(17, 1, THEME_WHITE));
    canvas_text(surface, clock_at(length), box.x + box.width - 18, y,
                text_look(17, 1, THEME_MUTED));
    self->track = rect_inset(box, words, 0);
    rect groove = rect_inset(self->track, 0, box.height / 2 - 4);
    canvas_panel(surface, groove, 4, rgba(THEME_WHITE, 0.25F));
    groove.width *= length ? (float)tick / (float)length : 1;
    canvas_gradient_across(surface, groove, 4, rgba(THEME_ORANGE, 1), rgba(THEME_YELLOW, 1));
    canvas_circle(surface, xy(groove.x + groove.width, y), 10, rgba(THEME_WHITE, 1));
}

static void add_buttons(viewer *self) {
    toolbar *bar = &self->bar;
    toolbar_add(bar, ACTION_BACK, ICON_EXIT, translate("menu.back"), false);
    toolbar_add(bar, ACTION_LEFT, ICON_REWIND,
                translate(self->paused ? "watch.tick_back" : "watch.second_back"), false);
    toolbar_add(bar, ACTION_PLAY_PAUSE, self->paused ? ICON_PLAY : ICON_PAUSE,
                translate(self->paused ? "watch.play" : "watch.pause"), self->paused);
    toolbar_add(bar, ACTION_RIGHT, ICON_FORWARD,
                translate(self->paused ? "watch.tick_on" : "watch.second_on"), false);
    toolbar_add(bar, ACTION_SLOWER, ICON_DOWN, translate("watch.slower"), self->pace < 0);
    toolbar_add(bar, ACTION_FASTER, ICON_UP, translate("watch.faster"), self->pace > 0);
    toolbar_add(bar, ACTION_FREE_CAMERA, ICON_CAMERA, translate("play.camera"), false);
    toolbar_add(bar, ACTION_INPUT_DISPLAY, ICON_PAD, translate("play.inputs"),
                self->owner->settings.show_inputs);
    if (self->reel.count > 1) {
        toolbar_add(bar, ACTION_NEXT_TAB, ICON_STEP, translate("watch.next_attempt"), false);
    } else if (self->run.motion.players > 1) {
        toolbar_add(bar, ACTION_NEXT_TAB, ICON_PEOPLE, translate("watch.next_player"), false);
    }
}

void deck_draw(viewer *self) {
    game *owner = self->owner;
    sight view = viewer_sight(self);
    vec2s size = sight_draw_hud(owner, &self->place, &view, hud_of(self));
    uint32_t tick = self->run.motion.ticks;
    if (owner->settings.show_inputs) {
        hud_draw_stick(owner->canvas, size,
                       timeline_inputs(&self->run.timeline, tick ? tick - 1 : 0)[self->player]);
    }
    if (!self->flight.on && view.now.player->phase != TR_PHASE_PLAYING) {
        banner_for(owner->canvas, size, &view.now);
    }
    toolbar_clear(&self->bar);
    self->track = (rect){0};
    float gone = glm_smoothstep(HIDE_AFTER, HIDE_AFTER + 0.3F, (float)self->idle_seconds);
    if (gone >= 1) {
        return;
    }
    if (self->flight.on) {
        flight_add_buttons(&self->flight, &self->bar);
    } else {
        add_buttons(self);
    }
    if (gone > 0) {
        canvas_shift(owner->canvas, xy(0, 40 * gone), 1 - gone);
    }
    float top = toolbar_draw(&self->bar, owner, size).y;
    draw_track(self, rect_around(xy(size.x / 2, top - 46), DECK_WIDTH, 36));
    if (gone > 0) {
        canvas_shift(owner->canvas, xy(0, 0), 1);
    }
}
