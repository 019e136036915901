/* What the play screen shows: its camera, and the HUD, banners and buttons over the stage. */
#include "screens/play/session.h"
#include "screens/play/venue.h"
#include "ui/hud/banner.h"

#define HINT_SECONDS 2.5
#define NOTE_SECONDS 1.6F
#define IDLE_SECONDS 1.5F
#define BUTTONS_AFTER 0.35F /* s from an outcome */

sight session_sight(const session *self) {
    const game *owner = self->owner;
    bool still = self->tools.frozen || self->tools.flight.on || self->holdup != HOLDUP_NONE;
    float ahead = still ? 1 : (float)self->ahead;
    sight view = sight_behind(owner, &self->attempt.motion, 0, ahead, WHOLE_WINDOW);
    const playback *ghost = &self->ghost.run;
    if (self->ghost.present && ghost->motion.ticks > 0 && ghost->motion.ticks < ghost->end) {
        view.ghost = motion_moment(&ghost->motion, ahead);
    }
    if (self->holdup == HOLDUP_INTRO) {
        camera_options taste = camera_options_of(&owner->settings);
        view.camera = camera_intro(&view.now, view.camera.aspect, &taste, self->place.subject,
                                   (float)(self->held_seconds / INTRO_SECONDS));
    }
    flight_apply(&self->tools.flight, owner, &view);
    return view;
}

static void draw_stage_card(const session *self, vec2s size) {
    canvas *surface = self->owner->canvas;
    const tr_metadata *about = &self->place.document->metadata;
    float age = (float)self->held_seconds;
    float leaving = glm_smoothstep((float)INTRO_SECONDS - 0.5F, (float)INTRO_SECONDS - 0.1F, age);
    float x = 64 - 500 * expf(-9 * age) - 200 * leaving;
    float y = size.y - 128;
    const char *name = displayed_name(self->place.document);
    text_style look = heading_look(60, 0, THEME_WHITE);
    look.lower_colour = rgba(THEME_YELLOW, 1);
    look.max_width = size.x - 330;
    look.may_cut = true;
    canvas_shift(surface, xy(x, y), glm_clamp_zo(age * 5) * (1 - leaving));
    float width = canvas_text(surface, name, 0, 0, look);
    rect rule = {0, 42, (width + 24) * (1 - expf(-5 * age)), 11};
    canvas_panel(surface, rule, 5.5F, rgba(THEME_INK, 1));
    canvas_gradient_across(surface, rect_inset(rule, 3, 3), 2.5F, rgba(THEME_YELLOW, 1),
                           rgba(THEME_PINK, 1));
    text_style small = heading_look(24, 0, THEME_WHITE);
    small.max_width = look.max_width;
    small.may_cut = true;
    if (self->request.caption) {
        canvas_text(surface, self->request.caption, 2, -58, small);
    }
    small.size = 20;
    canvas_text(surface, tr_text_choose(&about->description, translate_language()), 2, 76, small);
    canvas_shift(surface, xy(0, 0), 1);
    float left = size.x - 120 - canvas_measure(surface, translate("play.skip"), 18);
    float cap = ui_control(self->owner->ui, ACTION_CONFIRM, xy(left, size.y - 44));
    canvas_text(surface, translate("play.skip"), left + cap + 10, size.y - 44,
                heading_look(18, 0, THEME_WHITE));
}

static const char *badge_text(const session *self) {
    const game *owner = self->owner;
    double speed = ldexp(owner->settings.assists.game_speed, -self->tools.slowness);
    if (!self->attempt.marks && speed >= 1 && !self->attempt.setup.rules) {
        return NULL;
    }
    const char *word = translate("hud.assisted");
    if (self->tools.frozen) {
        return TRANSLATE("hud.at_tick", "state", word, "tick",
                         format_text("%u", attempt_tick(&self->attempt)));
    }
    return speed < 1 ? format_text("%s  ·  %.0f%%", word, speed * 100) : word;
}

static hud hud_of(const session *self) {
    const play_request *request = &self->request;
    const best_run *best = &session_record(self)->best[BY_TIME];
    return (hud){.caption = request->caption,
                 .shows_score = request->mode != PLAY_PRACTICE,
                 .earlier_score = self->earlier_score,
                 .shows_lives = request->mode == PLAY_ARCADE,
                 .endless_lives = request->standing.endless_lives,
                 .lives = request->standing.lives,
                 .best_ms = best->set ? best->time_ms : 0,
                 .badge = badge_text(self)};
}

static void add_menu_button(session *self) {
    bool testing = self->request.from_editor;
    toolbar_add(&self->bar, ACTION_PAUSE, testing ? ICON_PENCIL : ICON_PAUSE,
                translate(testing ? "title.editor" : "play.menu"), false);
}

static void add_outcome_buttons(session *self) {
    toolbar *bar = &self->bar;
    bool won = session_phase(self) == TR_PHASE_GOAL;
    bool onward = won ? self->request.has_next : self->request.standing.last_try;
    if (onward || !session_has_tools(self)) {
        toolbar_add(bar, ACTION_CONFIRM, ICON_FORWARD, translate("play.next"), true);
    }
    if (session_has_tools(self)) {
        toolbar_add(bar, ACTION_RETRY, ICON_RETRY, translate("play.retry"), !onward);
        toolbar_add(bar, ACTION_REWIND, ICON_REWIND, translate("play.rewind"), false);
    }
    if (self->tools.slots[self->tools.slot].filled) {
        toolbar_add(bar, ACTION_LOAD_STATE, ICON_LOAD, translate("play.load"), false);
    }
    add_menu_button(self);
}

static void add_buttons(session *self, const moment *now) {
    toolbar *bar = &self->bar;
    if (self->tools.flight.on) {
        flight_add_buttons(&self->tools.flight, bar);
    } else if (self->tools.frozen) {
        tools_add_buttons(self);
    } else if (session_phase(self) != TR_PHASE_PLAYING) {
        if (now->since_end >= BUTTONS_AFTER) {
            add_outcome_buttons(self);
        }
    } else if (self->attempts == 0 && now->seconds < HINT_SECONDS) {
        if (session_has_tools(self)) {
            toolbar_add(bar, ACTION_RETRY, ICON_RETRY, translate("play.retry"), false);
            toolbar_add(bar, ACTION_FRAME_STEP, ICON_STEP, translate("play.tools"), false);
        } else if (session_retry_costs(self)) {
            toolbar_add(bar, ACTION_RETRY, ICON_RETRY, translate("play.retry_for_life"), false);
        }
        add_menu_button(self);
    }
}

static void draw_calls(const session *self, vec2s size, const moment *now) {
    canvas *surface = self->owner->canvas;
    bool waiting = self->holdup != HOLDUP_NONE;
    if (self->tools.frozen || self->tools.flight.on || self->tools.rewound_seconds > 0) {
        return;
    }
    if (waiting && self->attempt.motion.ticks == 0) {
        bool bonus = tr_stage_get_facts(self->place.stage)->bonus;
        banner_ready(surface, size, (float)self->held_seconds,
                     bonus ? translate("hud.bonus") : NULL);
    } else if (!waiting) {
        banner_for(surface, size, now);
    }
    if (session_phase(self) == TR_PHASE_GOAL) {
        result_card_draw(self, size, now->since_end);
    }
}

static const char *how_to_steer(const game *owner) {
    const input_settings *chosen = &owner->settings.input;
    if (owner->input.device == DEVICE_MOUSE && chosen->mouse_steering != MOUSE_STEERING_OFF) {
        return translate(chosen->mouse_steering == MOUSE_STEERING_DRAG ? "play.steer_by_drag"
                                                                       : "play.steer_by_mouse");
    }
    static const action ways[] = {ACTION_TILT_LEFT, ACTION_FORWARD, ACTION_BACKWARD,
                                  ACTION_TILT_RIGHT};
    binding_slot slot = owner->input.device == DEVICE_PAD ? SLOT_PAD : SLOT_KEY;
    const char *legends = "";
    for (size_t index = 0; index < TR_COUNT_OF(ways); index++) {
        const int *controls = chosen->bindings.controls[ways[index]];
        legends = format_text("%s%s%s", legends, index ? "  " : "",
                              control_legend(controls[slot] ? controls[slot] : controls[slot + 1]));
    }
    return TRANSLATE("play.steer_by", "controls", legends);
}

static void draw_words(canvas *surface, vec2s size, const char *words, float shown) {
    rect box = rect_around(xy(0, 0), canvas_measure(surface, words, 18) + 36, 34);
    canvas_shift(surface, xy(size.x / 2, size.y - 128 - 8 * shown), shown);
    hud_plate(surface, box, 17);
    canvas_text(surface, words, 0, 0, text_look(18, 0.5F, THEME_WHITE));
    canvas_shift(surface, xy(0, 0), 1);
}

/* With nothing else to say, it tells a player who has not yet steered how to. */
static void draw_note(const session *self, vec2s size, const moment *now) {
    canvas *surface = self->owner->canvas;
    float age = (float)(self->owner->seconds - self->noted_at);
    float idle = (float)now->seconds - IDLE_SECONDS;
    if (*self->note && age < NOTE_SECONDS) {
        draw_words(surface, size, self->note,
                   glm_clamp_zo(fminf(age + 0.05F, NOTE_SECONDS - age) * 8));
    } else if (!self->steered && idle > 0 && session_phase(self) == TR_PHASE_PLAYING &&
               !self->tools.flight.on) {
        draw_words(surface, size, how_to_steer(self->owner), glm_clamp_zo(idle * 4));
    }
}

void overlay_draw(session *self) {
    game *owner = self->owner;
    sight view = session_sight(self);
    toolbar_clear(&self->bar);
    if (session_on_top(owner) != self) {
        return; /* a menu has the player's eye */
    }
    if (self->holdup == HOLDUP_INTRO) {
        draw_stage_card(self, canvas_viewport(owner->canvas, WHOLE_WINDOW));
        return;
    }
    vec2s size = sight_draw_hud(owner, &self->place, &view, hud_of(self));
    if ((self->tools.shows_inputs || self->tools.frozen) && !self->tools.flight.on) {
        self->tools.stick_box = hud_draw_stick(owner->canvas, size, self->stick);
    }
    draw_calls(self, size, &view.now);
    add_buttons(self, &view.now);
    toolbar_draw(&self->bar, owner, size);
    draw_note(self, size, &view.now);
}
