/* What the lobby, the match and the results draw and say alike. */
#include "rollback/referee.h"
#include "screens/race/meet.h"

void draw_face(meet *self, const tr_member *member, uint32_t colour, animation doing, rect box) {
    game *owner = self->owner;
    float offset = (float)(member - self->lobby.members);
    canvas_circle(owner->canvas, rect_centre(box), box.height / 2, rgba(colour, 1));
    portraitist_draw(owner, &self->faces,
                     (portrait_pose){.character = character_named(member->wishes.character),
                                     .animation = doing,
                                     .colour = colour,
                                     .seconds = (float)fmod(owner->seconds, 3600) + offset},
                     rect_around(rect_centre(box), box.height - 4, box.height - 4));
}

void draw_tick(game *owner, vec2s centre, bool ticked) {
    if (ticked) {
        canvas_circle(owner->canvas, centre, 14, rgba(THEME_GREEN, 1));
        canvas_icon(owner->canvas, ICON_CHECK, centre, text_look(19, 0, THEME_INK));
    } else {
        canvas_arc(owner->canvas, centre, 14, 2.5F, 0, 1, rgba(THEME_MUTED, 0.45F));
    }
}

uint32_t rank_seats(const meet *self, uint32_t seats[TR_MAX_PLAYERS]) {
    uint32_t count = 0;
    for (uint32_t place = 1; place <= self->heat.run.players; place++) {
        for (uint32_t seat = 0; seat < self->heat.run.players; seat++) {
            if (tr_lobby_seated(&self->lobby, seat) &&
                tr_referee_place(self->heat.confirmed, seat) == place) {
                seats[count++] = seat;
            }
        }
    }
    return count;
}

const char *seat_name(const meet *self, uint32_t seat) {
    const tr_member *member = tr_lobby_seated(&self->lobby, seat);
    return member ? member->wishes.name : "";
}

const char *rank_words(uint32_t place) {
    return translate(format_text("race.place.%u", place));
}

const char *mode_words(uint32_t mode) {
    return translate(mode == TR_MODE_HUNT ? "race.hunt" : "race.race");
}

const char *character_words(character who) {
    return translate(format_text("characters.name.%s", characters[who].id));
}

const char *own_name(const game *owner) {
    const settings *chosen = &owner->settings;
    return *chosen->player_name ? chosen->player_name
                                : character_words(character_named(chosen->character));
}

uint32_t ping_colour(uint32_t milliseconds) {
    if (milliseconds < 100) {
        return THEME_GREEN;
    }
    return milliseconds < 220 ? THEME_YELLOW : THEME_PINK;
}

sight circling_sight(const meet *self, const motion *run, rect shares) {
    const game *owner = self->owner;
    sight view = sight_behind(owner, run ? run : &self->heat.idle, 0, (float)self->ahead, shares);
    view.camera =
        camera_circle(&view.now, view.camera.aspect, self->heat.place.subject, owner->seconds);
    return view;
}
