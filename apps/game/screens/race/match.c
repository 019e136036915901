/* The match screen: a view for each player at this machine, their controls, and the way on to the
 * results. The match itself runs in the meet, so that online no menu stops it. */
#include "screens/race/match.h"

#include <string.h>

#include "screens/play/toolbar.h"

/* In ticks. */
#define LINGER_TICKS 300  /* on a ball that has finished */
#define RESULTS_TICKS 300 /* from the end to the results */
#define SETTLED_TICKS 150 /* before the start, when the camera is behind the ball */

typedef struct match_screen {
    meet *meet;
    toolbar bar;
    bool opened, concluded;
    uint32_t second; /* of the countdown, as last sounded */
} match_screen;

/* Whether it has no ball of its own to steer, and so may follow any. */
static bool view_roams(const meet *self, const viewer_seat *view) {
    return view->seat == TR_NO_PLAYER ||
           (heat_player(&self->heat, view->seat).phase == TR_PHASE_GOAL &&
            self->heat.phase_ticks[view->seat] > LINGER_TICKS);
}

static bool is_worth_following(const heat *shown, uint32_t seat) {
    tr_phase phase = heat_player(shown, seat).phase;
    return phase != TR_PHASE_ABSENT &&
           (phase != TR_PHASE_GOAL || shown->phase_ticks[seat] <= LINGER_TICKS);
}

static void follow(const meet *self, viewer_seat *view, int step) {
    const heat *shown = &self->heat;
    int players = (int)shown->run.players;
    if (shown->over || !view_roams(self, view) ||
        (step == 0 && is_worth_following(shown, view->followed))) {
        return;
    }
    for (int tried = 1; tried <= players; tried++) {
        int seat = ((int)view->followed + (step < 0 ? -tried : tried) + players) % players;
        if (is_worth_following(shown, (uint32_t)seat)) {
            view->followed = (uint32_t)seat;
            return;
        }
    }
}

static void read_controls(match_screen *screen, viewer_seat *view) {
    game *owner = screen->meet->owner;
    const bool *pressed = owner->input.pressed;
    if (view->device != ANY_DEVICE) {
        pressed = owner->input.seats[view->device].pressed;
        view->stick = owner->input.seats[view->device].stick;
    } else if (!view_roams(screen->meet, view) && !screen->bar.held) {
        view->stick = game_steer(owner);
    }
    view->retry |= pressed[ACTION_RETRY];
    follow(screen->meet, view, pressed[ACTION_RIGHT] - pressed[ACTION_LEFT]);
}

/* Not as it is pushed: a viewer that it replaced has yet to let go of the sound then. */
static void sound_countdown(match_screen *screen) {
    meet *self = screen->meet;
    uint32_t second = (self->heat.countdown + TR_TICKS_PER_SECOND - 1) / TR_TICKS_PER_SECOND;
    if (!screen->opened) {
        screen->opened = true;
        meet_start_sound(self);
    }
    if (second > 0 && screen->second == 0) {
        screen->second = second;
        sound_ready(self->owner->sound);
    } else if (second > 0 && second < screen->second) {
        screen->second = second;
        sound_menu(self->owner->sound, SOUND_MENU_TALLY_END);
    }
}

static void update(game *owner, void *state, double seconds) {
    match_screen *screen = state;
    meet *self = screen->meet;
    input_frame *frame = &owner->input;
    if (!heat_has_begun(&self->heat)) {
        game_pop(owner);
        return;
    }
    sound_countdown(screen);
    toolbar_poll(&screen->bar, frame, seconds);
    bool interrupted =
        !self->online && (frame->interrupted || frame->away || split_unplugged(self));
    if (self->heat.over &&
        (self->heat.over_ticks > RESULTS_TICKS || frame->pressed[ACTION_PAUSE])) {
        screen->concluded = true;
        match_results_open(self);
    } else if (!self->heat.over && (frame->pressed[ACTION_PAUSE] || interrupted)) {
        match_menu_open(self);
    } else {
        self->attended = true;
        sound_pause(owner->sound, false);
        owner->settings.show_minimap ^= frame->pressed[ACTION_MINIMAP];
        for (uint32_t index = 0; index < self->view_count; index++) {
            read_controls(screen, &self->views[index]);
        }
    }
}

static rect shares_of(uint32_t index, uint32_t count) {
    if (count == 1) {
        return WHOLE_WINDOW;
    }
    return (rect){index % 2 ? 0.5F : 0, index > 1 ? 0.5F : 0, 0.5F, count == 2 ? 1 : 0.5F};
}

static sight sight_of(const meet *self, uint32_t index) {
    const heat *shown = &self->heat;
    bool paused = !self->online && !shown->over && strcmp(game_screen(self->owner), "match") != 0;
    sight view = sight_behind(self->owner, &shown->run, self->views[index].followed,
                              paused ? 1 : (float)self->ahead, shares_of(index, self->view_count));
    if (shown->countdown > SETTLED_TICKS || (!shown->started && shown->run.ticks == 0)) {
        camera_options taste = camera_options_of(&self->owner->settings);
        float left = (float)shown->countdown - (paused ? 0 : (float)self->ahead) - SETTLED_TICKS;
        view.camera =
            camera_intro(&view.now, view.camera.aspect, &taste, shown->place.subject,
                         shown->started ? 1 - left / (TR_USUAL_COUNTDOWN - SETTLED_TICKS) : 0);
    }
    return view;
}

static void draw_world(game *owner, void *state) {
    const match_screen *screen = state;
    const meet *self = screen->meet;
    const heat *shown = &self->heat;
    if (!heat_has_begun(shown)) {
        game_draw_backdrop(owner);
        return;
    }
    for (uint32_t index = 0; !screen->concluded && index < self->view_count; index++) {
        sight view = sight_of(self, index);
        sight_draw(owner, &shown->place, &view);
    }
    if (screen->concluded || self->view_count == 3) {
        sight view =
            circling_sight(self, &shown->run, screen->concluded ? WHOLE_WINDOW : shares_of(3, 4));
        sight_draw(owner, &shown->place, &view);
    }
}

static void draw_dividers(game *owner, uint32_t count, vec2s size) {
    vec2s middle = glms_vec2_scale(size, 0.5F);
    canvas_panel(owner->canvas, rect_around(middle, 5, size.y), 0, rgba(THEME_INK, 1));
    if (count > 2) {
        canvas_panel(owner->canvas, rect_around(middle, size.x, 5), 0, rgba(THEME_INK, 1));
    }
}

static void draw_toolbar(match_screen *screen, vec2s size) {
    const meet *self = screen->meet;
    const viewer_seat *view = self->views;
    toolbar *bar = &screen->bar;
    if (view_roams(self, view)) {
        toolbar_add(bar, ACTION_LEFT, ICON_LEFT, translate("race.previous"), false);
        toolbar_add(bar, ACTION_RIGHT, ICON_RIGHT, translate("race.next"), false);
    } else if (heat_has_fallen(&self->heat, view->seat)) {
        toolbar_add(bar, ACTION_RETRY, ICON_RETRY, translate("race.respawn"), false);
    }
    if (bar->count > 0 || self->owner->input.device == DEVICE_MOUSE) {
        toolbar_add(bar, ACTION_PAUSE, ICON_GEAR, translate("race.menu"), false);
        toolbar_draw(bar, self->owner, size);
    }
}

static void draw(game *owner, void *state) {
    match_screen *screen = state;
    const meet *self = screen->meet;
    toolbar_clear(&screen->bar);
    if (screen->concluded || !heat_has_begun(&self->heat) || game_screen_state(owner) != screen) {
        return;
    }
    for (uint32_t index = 0; index < self->view_count; index++) {
        sight view = sight_of(self, index);
        overlay_draw_view(self, &self->views[index], &view);
    }
    vec2s size = canvas_viewport(owner->canvas, WHOLE_WINDOW);
    if (!self->online) {
        draw_dividers(owner, self->view_count, size);
        return;
    }
    overlay_draw_connection(self, size);
    if (!self->heat.over) {
        draw_toolbar(screen, size);
    }
}

void match_open(meet *self) {
    static const screen_kind kind = {
        .name = "match", .update = update, .draw_world = draw_world, .draw = draw};
    match_screen *screen = game_push(self->owner, &kind, sizeof *screen);
    if (screen) {
        screen->meet = self;
    }
}
