/* The practice tools' controls. Each marks the attempt under way as assisted. */
#include "screens/play/session.h"

#define SLOWEST 3
#define REWIND_GAIN 1.5 /* times real time, for each second that it is held */
#define FASTEST_REWIND 8.0

void tools_reset(practice_tools *self) {
    self->frozen = self->flight.on = false;
    self->pinned = (tr_input){0};
}

void tools_release(practice_tools *self) {
    for (int slot = 0; slot < SAVESTATE_SLOTS; slot++) {
        savestate_release(&self->slots[slot]);
    }
}

void tools_freeze(session *self) {
    self->tools.frozen = true;
    attempt_mark(&self->attempt, TR_MARK_ASSISTED);
    session_hold(self, HOLDUP_NONE);
}

static void after_jump(session *self) {
    sound_seek(self->owner->sound);
    session_hold(self, HOLDUP_BREATH);
}

static void use_savestates(session *self) {
    game *owner = self->owner;
    savestate *slot = &self->tools.slots[self->tools.slot];
    const char *number = format_text("%d", self->tools.slot + 1);
    if (owner->input.pressed[ACTION_SAVE_STATE]) {
        bool saved = attempt_save(&self->attempt, slot);
        sound_menu(owner->sound, saved ? SOUND_MENU_SAVE_STATE : SOUND_MENU_ERROR);
        if (saved) {
            session_note(self, TRANSLATE("play.saved", "slot", number));
        }
    } else if (owner->input.pressed[ACTION_LOAD_STATE]) {
        bool loaded = attempt_load(&self->attempt, slot);
        sound_menu(owner->sound, loaded ? SOUND_MENU_LOAD_STATE : SOUND_MENU_ERROR);
        if (loaded) {
            after_jump(self);
        } else {
            session_note(self, TRANSLATE("play.slot_empty", "slot", number));
        }
    }
}

/* Returns whether it is held. A tap goes back by a frame; holding it gathers speed. */
static bool use_rewind(session *self, double seconds) {
    practice_tools *tools = &self->tools;
    const input_frame *frame = &self->owner->input;
    if (!frame->held[ACTION_REWIND] && !frame->pressed[ACTION_REWIND]) {
        tools->rewound_seconds = tools->rewind_due = 0;
        return false;
    }
    double speed = (tools->frozen ? 0 : 1) + REWIND_GAIN * tools->rewound_seconds;
    uint32_t ticks = ticks_due(&tools->rewind_due, seconds * fmin(speed, FASTEST_REWIND));
    tools->rewound_seconds += seconds;
    attempt_rewind(&self->attempt, ticks + frame->pressed[ACTION_REWIND]);
    after_jump(self);
    return true;
}

/* Pressing the input display holds the stick there, which lets a mouse steer a frame step. */
static void pin_stick(session *self) {
    const input_frame *frame = &self->owner->input;
    rect box = self->tools.stick_box;
    if (frame->down[CONTROL_MOUSE_LEFT] &&
        rect_holds(rect_inset(box, -16, -16), frame->pointer.position)) {
        vec2s offset = glms_vec2_sub(frame->pointer.position, rect_centre(box));
        offset = glms_vec2_clamp(glms_vec2_divs(offset, box.width / 2), -1, 1);
        self->tools.pinned = (tr_input){.x = (int8_t)(roundf(offset.x * 8) / 8 * TR_STICK_FULL),
                                        .y = (int8_t)(roundf(offset.y * 8) / -8 * TR_STICK_FULL)};
    }
}

static void use_frame_step(session *self) {
    const input_frame *frame = &self->owner->input;
    if (!self->tools.frozen) {
        if (frame->pressed[ACTION_FRAME_STEP]) {
            tools_freeze(self);
        }
        return;
    }
    pin_stick(self);
    if (frame->repeated[ACTION_FRAME_STEP]) {
        session_tick(self);
    } else if (frame->pressed[ACTION_CONFIRM]) {
        tools_reset(&self->tools);
        session_hold(self, HOLDUP_BREATH);
    }
}

static void use_free_camera(session *self, double seconds) {
    game *owner = self->owner;
    if (owner->input.pressed[ACTION_FREE_CAMERA]) {
        moment now = motion_moment(&self->attempt.motion, 1);
        flight_toggle(&self->tools.flight, owner, &now);
        session_hold(self, HOLDUP_BREATH);
    } else if (self->tools.flight.on) {
        flight_steer(&self->tools.flight, &owner->input, self->bar.held, seconds);
    }
}

double tools_update(session *self, double seconds) {
    practice_tools *tools = &self->tools;
    const input_frame *frame = &self->owner->input;
    use_free_camera(self, seconds);
    bool still = tools->flight.on;
    if (!still) {
        tools->shows_inputs ^= frame->pressed[ACTION_INPUT_DISPLAY];
        tools->slowness = (tools->slowness + frame->pressed[ACTION_SLOW_MOTION]) % (SLOWEST + 1);
        use_savestates(self);
        still = use_rewind(self, seconds);
    }
    if (!still) {
        use_frame_step(self);
    }
    if (tools->flight.on || tools->frozen || tools->slowness || tools->shows_inputs) {
        attempt_mark(&self->attempt, TR_MARK_ASSISTED);
    }
    if (session_phase(self) != TR_PHASE_PLAYING) {
        tools->frozen = false;
        return still ? 0 : 1;
    }
    return still || tools->frozen ? 0 : ldexp(1, -tools->slowness);
}

void tools_add_buttons(session *self) {
    const practice_tools *tools = &self->tools;
    toolbar *bar = &self->bar;
    toolbar_add(bar, ACTION_CONFIRM, ICON_PLAY, translate("play.resume"), false);
    toolbar_add(bar, ACTION_REWIND, ICON_REWIND, translate("play.rewind"), false);
    toolbar_add(bar, ACTION_FRAME_STEP, ICON_STEP, translate("play.step"), false);
    toolbar_add(bar, ACTION_SAVE_STATE, ICON_SAVE, translate("play.save"), false);
    toolbar_add(bar, ACTION_LOAD_STATE, ICON_LOAD, translate("play.load"),
                tools->slots[tools->slot].filled);
    toolbar_add(bar, ACTION_SLOW_MOTION, ICON_CLOCK,
                tools->slowness ? format_text("× 1/%d", 1 << tools->slowness)
                                : translate("play.slow"),
                tools->slowness > 0);
    toolbar_add(bar, ACTION_FREE_CAMERA, ICON_CAMERA, translate("play.camera"), false);
    toolbar_add(bar, ACTION_INPUT_DISPLAY, ICON_PAD, translate("play.inputs"), tools->shows_inputs);
}
