/* The menu over a match. It pauses a split screen; online, the match goes on behind it. */
#include "screens/options/options.h"
#include "screens/race/meet.h"

#define WIDTH 560.0F

static void resume(const meet *self) {
    bool allowed = !split_unplugged(self);
    sound_menu(self->owner->sound, allowed ? SOUND_MENU_RESUME : SOUND_MENU_ERROR);
    if (allowed) {
        game_pop(self->owner);
    }
}

static void update(game *owner, void *state, double seconds) {
    (void)seconds;
    const meet *self = *(meet **)state;
    sound_pause(owner->sound, !self->online);
    if (self->heat.over || !heat_has_begun(&self->heat)) {
        game_pop(owner);
    } else if (owner->input.pressed[ACTION_PAUSE]) {
        resume(self);
    }
}

static bool draw_row(game *owner, rect *room, const char *key, icon badge) {
    return ui_row(owner->ui,
                  (widget){.key = key, .box = cut_top(room, THEME_ROW, THEME_GAP), .icon = badge},
                  NULL);
}

static void draw(game *owner, void *state) {
    meet *self = *(meet **)state;
    const viewer_seat *unplugged = split_unplugged(self);
    const char *note = self->online ? translate("race.goes_on") : "";
    if (unplugged) {
        note = TRANSLATE("race.unplugged", "name", seat_name(self, unplugged->seat));
    }
    ui_dim(owner->ui);
    rect room =
        ui_page(owner->ui, translate(self->online ? "race.menu" : "play.paused"), ICON_PAUSE);
    float rows = self->party.host ? 4 : 3;
    room = rect_around(rect_centre(room), WIDTH,
                       rows * (THEME_ROW + THEME_GAP) - THEME_GAP + (*note ? 72.0F : 0.0F));
    ui_panel(owner->ui, rect_inset(room, -20, -20));
    canvas_paragraph(owner->canvas, note, cut_top(&room, *note ? 72 : 0, 0),
                     text_look(20, 0.5F, THEME_YELLOW));
    if (draw_row(owner, &room, "play.resume", ICON_PLAY)) {
        resume(self);
    }
    if (draw_row(owner, &room, "play.options", ICON_GEAR)) {
        options_open(owner);
    }
    if (self->party.host && draw_row(owner, &room, "race.end_match", ICON_FLAG)) {
        self->ways->stop(self);
    }
    if (draw_row(owner, &room, "race.leave", ICON_EXIT)) {
        meet_ask_to_leave(self);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        resume(self);
    }
}

void match_menu_open(meet *self) {
    static const screen_kind kind = {
        .name = "match_menu", .overlay = true, .instant = true, .update = update, .draw = draw};
    meet **state = game_push(self->owner, &kind, sizeof(meet *));
    if (state) {
        *state = self;
        sound_menu(self->owner->sound, SOUND_MENU_PAUSE);
    }
}
