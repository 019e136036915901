/* The lobby's list of who is here, with the host's address under it. */
#include <string.h>

#include "screens/ornaments.h"
#include "screens/race/meet.h"

#define ROW_GAP 5.0F
#define SPECTATOR_COLOUR 0x6f80b8

static const char *role_of(const meet *self, uint32_t index, bool watches) {
    if (!self->online) {
        return split_device_name(self->views[index].device);
    }
    if (!self->lobby.members[index].has_stage) {
        return translate("race.downloading");
    }
    if (watches) {
        return translate("race.watching");
    }
    return index == 0 ? translate("race.is_host") : "";
}

/* `seat` is the one that the member will have, or TR_NO_PLAYER. */
static void draw_member(meet *self, uint32_t index, uint32_t seat, rect row) {
    game *owner = self->owner;
    const tr_member *member = &self->lobby.members[index];
    bool ready = tr_member_is_ready(&self->lobby, member);
    bool watches = seat == TR_NO_PLAYER;
    float size = fminf(row.height * 0.62F, TEXT_BODY);
    draw_well(owner, row);
    if (self->online && index == self->lobby.you) {
        canvas_outline(owner->canvas, row, THEME_ROUNDING, 2, rgba(THEME_YELLOW, 0.9F));
    }
    row = rect_inset(row, 8, 2);
    draw_face(self, member, watches ? SPECTATOR_COLOUR : player_colour(seat),
              ready ? ANIMATION_CHEER : ANIMATION_IDLE, cut_left(&row, row.height, 10));
    if (self->online) {
        vec2s mark = rect_centre(cut_right(&row, 34, 6));
        rect ping = cut_right(&row, 70, 8);
        if (watches) {
            canvas_icon(owner->canvas, ICON_CAMERA, mark, text_look(size, 0, THEME_MUTED));
        } else {
            draw_tick(owner, mark, ready);
        }
        if (index > 0) {
            ui_label(owner->ui, ping, format_text("%u ms", member->ping),
                     foreign_look(text_look(fminf(size, 17), 1, ping_colour(member->ping))));
        }
    }
    if (self->lobby.round > 0 && !watches) {
        rect points = cut_right(&row, 62, 6);
        canvas_icon(owner->canvas, ICON_STAR, rect_centre(cut_left(&points, 22, 4)),
                    text_look(size - 2, 0, THEME_YELLOW));
        ui_label(owner->ui, points, format_count(member->points), text_look(size, 0, THEME_WHITE));
    }
    const char *part = role_of(self, index, watches);
    float small = fminf(size, 17);
    ui_label(owner->ui, cut_right(&row, canvas_measure(owner->canvas, part, small) + 2, 8), part,
             text_look(small, 1, THEME_SKY));
    ui_label(owner->ui, row, member->wishes.name, foreign_look(text_look(size, 0, THEME_WHITE)));
}

static void draw_address(const meet *self, rect box) {
    game *owner = self->owner;
    const connection *link = &self->link;
    bool local = strncmp(link->address, "127.", 4) == 0 || strcmp(link->address, "localhost") == 0;
    const char *hosts = local ? "race.address_here" : "race.address_friends";
    unsigned port = self->party.host ? link->status.port : link->plan.session.transport.port;
    ui_label(owner->ui, cut_top(&box, 24, 0),
             translate(self->party.host ? hosts : "race.address_joined"),
             text_look(17, 0.5F, THEME_MUTED));
    ui_label(owner->ui, box, format_text("%s:%u", link->address, port),
             foreign_look(heading_look(26, 0.5F, THEME_YELLOW)));
}

void members_draw(meet *self, rect box) {
    game *owner = self->owner;
    const tr_lobby *lobby = &self->lobby;
    ui_panel(owner->ui, box);
    rect room = rect_inset(box, 18, 16);
    if (self->online) {
        draw_address(self, cut_bottom(&room, 60, 6));
    }
    uint32_t players = tr_lobby_players(lobby);
    uint32_t vacant = players < lobby->seats ? lobby->seats - players : 0;
    uint32_t rows = vacant;
    for (uint32_t index = 0; index < TR_MAX_MEMBERS; index++) {
        rows += lobby->members[index].present;
    }
    float height = fminf((room.height + ROW_GAP) / (float)rows - ROW_GAP, self->online ? 72 : 112);
    uint32_t seat = 0;
    for (uint32_t index = 0; index < TR_MAX_MEMBERS; index++) {
        const tr_member *member = &lobby->members[index];
        if (member->present) {
            bool plays = !member->wishes.spectator && seat < lobby->seats;
            draw_member(self, index, plays ? seat++ : TR_NO_PLAYER,
                        cut_top(&room, height, ROW_GAP));
        }
    }
    for (; vacant > 0; vacant--) {
        rect row = cut_top(&room, height, ROW_GAP);
        canvas_outline(owner->canvas, row, fminf(THEME_ROUNDING, height / 2), 1.5F,
                       rgba(THEME_MUTED, 0.22F));
        ui_label(owner->ui, row, translate("race.free_seat"),
                 text_look(fminf(height * 0.62F, 17), 0.5F, 0x7f93d6));
    }
}
