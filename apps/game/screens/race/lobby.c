/* The lobby: who is here on the left, and on the right the stage and all that can be chosen. */
#include <string.h>

#include "screens/dialog.h"
#include "screens/modes.h"
#include "screens/ornaments.h"
#include "screens/play/venue.h"
#include "screens/race/meet.h"

#define SIDE_WIDTH 520.0F
#define ROW 46.0F
#define ROW_GAP 7.0F
#define START_ROW 60.0F

typedef struct layout {
    rect members, picture, choices;
} layout;

static layout lay_out(const meet *self) {
    rect room = rect_moved(rect_around(rect_centre(ui_screen(self->owner->ui)), 1184, 544), 0, 20);
    rect side = cut_right(&room, SIDE_WIDTH, 24);
    float rows = (self->party.host ? 2.0F : 0.0F) + (self->online ? 2.0F : 0.0F);
    rect choices = cut_bottom(&side, rows * (ROW + ROW_GAP) + START_ROW + 32, 16);
    return (layout){room, rect_inset(side, 4, 4), choices};
}

static bool has_stage(const meet *self) {
    const tr_stage *stage = self->heat.place.stage;
    return stage &&
           (self->party.host || memcmp(tr_stage_get_facts(stage)->hash,
                                       self->lobby.choice.stage_hash, TR_STAGE_HASH_SIZE) == 0);
}

void lobby_draw_world(meet *self) {
    game *owner = self->owner;
    game_draw_backdrop(owner);
    if (has_stage(self) && !self->link.status.parting) {
        rect whole = ui_screen(owner->ui);
        rect box = lay_out(self).picture;
        sight view = circling_sight(self, NULL,
                                    (rect){box.x / whole.width, box.y / whole.height,
                                           box.width / whole.width, box.height / whole.height});
        sight_draw(owner, &self->heat.place, &view);
    }
}

static void draw_download(const meet *self, rect room) {
    game *owner = self->owner;
    uint32_t size = self->lobby.choice.pack_size;
    canvas_panel(owner->canvas, rect_inset(room, -2, -2), THEME_ROUNDING, rgba(THEME_PANEL, 1));
    room = rect_around(xy(rect_centre(room).x, rect_centre(room).y - 24), room.width - 72, 92);
    if (self->party.stranded) {
        canvas_paragraph(owner->canvas, translate("race.stranded"), room,
                         text_look(20, 0.5F, THEME_PINK));
        return;
    }
    float share = size ? (float)self->link.status.fetched / (float)size : 0;
    ui_label(owner->ui, cut_top(&room, 44, 8),
             TRANSLATE("race.download", "percent", format_text("%.0f", (double)share * 100)),
             text_look(TEXT_BODY, 0.5F, THEME_WHITE));
    rect bar = cut_top(&room, 16, 0);
    canvas_panel(owner->canvas, bar, 8, rgba(THEME_INK, 1));
    bar.width = fmaxf(bar.width * share, 16);
    canvas_panel(owner->canvas, bar, 8, rgba(THEME_GREEN, 1));
}

static void draw_stage(const meet *self, rect box) {
    game *owner = self->owner;
    const tr_choice *choice = &self->lobby.choice;
    if (!has_stage(self)) {
        draw_download(self, box);
    }
    rect foot = {box.x, box.y + box.height - 68, box.width, 68};
    canvas_gradient(owner->canvas, foot, 0, rgba(THEME_INK, 0.45F), rgba(THEME_INK, 0.9F));
    canvas_outline(owner->canvas, rect_inset(box, -6, -6), 20, 8, rgba(THEME_WHITE, 1));
    foot = rect_inset(foot, 16, 5);
    const char *mode = mode_words(choice->mode);
    ui_label(owner->ui, cut_top(&foot, 22, 0),
             *choice->course ? format_text("%s · %u / %u · %s", mode, choice->place + 1,
                                           choice->places, choice->course)
                             : mode,
             foreign_look(text_look(17, 0, THEME_YELLOW)));
    ui_label(owner->ui, foot,
             has_stage(self) ? displayed_name(self->heat.place.document) : choice->stage,
             foreign_look(heading_look(26, 0, THEME_WHITE)));
}

static void take_pick(void *context, const char *path) {
    meet *self = context;
    meet_choose(self, path, self->party.mode);
}

static void draw_host_rows(meet *self, rect *room) {
    ui *widgets = self->owner->ui;
    bool busy = self->lobby.playing;
    rect strip = cut_top(room, ROW, ROW_GAP);
    rect half = cut_left(&strip, (strip.width - ROW_GAP) / 2, ROW_GAP);
    bool stage = ui_button(
        widgets, (widget){.key = "race.stage", .box = half, .icon = ICON_FLAG, .disabled = busy});
    bool course = ui_button(
        widgets,
        (widget){.key = "race.course", .box = strip, .icon = ICON_TROPHY, .disabled = busy});
    if (stage || course) {
        meet_set_ready(self, false);
        (stage ? stages_pick : courses_pick)(self->owner, (picker){take_pick, self});
    }
    int hunt = self->lobby.choice.mode == TR_MODE_HUNT;
    widget mode = {.key = "race.mode",
                   .box = cut_top(room, ROW, ROW_GAP),
                   .icon = hunt ? ICON_COIN : ICON_CLOCK,
                   .disabled = busy};
    if (ui_choice(widgets, mode, &hunt, 2, mode_words(self->lobby.choice.mode))) {
        meet_set_ready(self, false);
        party_set_mode(&self->party, hunt ? TR_MODE_HUNT : TR_MODE_RACE);
    }
}

static void draw_own_rows(meet *self, rect *room) {
    game *owner = self->owner;
    int who = (int)character_named(self->wishes.character);
    widget row = {.key = "race.character", .box = cut_top(room, ROW, ROW_GAP), .icon = ICON_PERSON};
    if (ui_choice(owner->ui, row, &who, CHARACTER_COUNT, character_words((character)who))) {
        const char *id = characters[who].id;
        tr_copy_text(self->wishes.character, TR_NAME_SIZE, id);
        tr_copy_text(owner->settings.character, sizeof owner->settings.character, id);
        sound_greet(owner->sound, id);
        online_send_wishes(self);
    }
    row = (widget){.key = "race.spectate", .box = cut_top(room, ROW, ROW_GAP), .icon = ICON_CAMERA};
    if (ui_toggle(owner->ui, row, &self->wishes.spectator)) {
        online_send_wishes(self);
    }
}

/* A match starts by itself once the host and all the players are ready. */
static void draw_start(meet *self, rect box) {
    bool host = self->party.host;
    bool ready = self->online && meet_is_ready(self);
    static const char *const labels[2][2] = {{"race.ready", "race.not_ready"},
                                             {"race.start", "race.start_now"}};
    widget button = {.key = labels[host][0],
                     .box = box,
                     .label = translate(labels[host][ready]),
                     .icon = host ? ICON_PLAY : ICON_CHECK,
                     .disabled = host ? self->lobby.playing || tr_lobby_players(&self->lobby) == 0
                                      : self->wishes.spectator,
                     .preferred = true};
    button.icon = ready && !host ? ICON_CROSS : button.icon;
    if (!ui_button(self->owner->ui, button)) {
        return;
    }
    if (host && ready) {
        self->ways->start(self);
    } else {
        meet_set_ready(self, !ready);
    }
}

static void leave_if_sure(game *owner, void *context, int answer) {
    (void)owner;
    if (answer == 0) {
        meet_leave(context);
    }
}

void meet_ask_to_leave(meet *self) {
    bool company = false;
    for (uint32_t index = 1; index < TR_MAX_MEMBERS; index++) {
        company |= self->lobby.members[index].present;
    }
    if (self->online && self->party.host && company) {
        dialog_open(self->owner, &(dialog_request){"race.leave",
                                                   "race.leave_as_host",
                                                   {"race.leave", "menu.cancel"},
                                                   leave_if_sure,
                                                   self});
    } else {
        meet_leave(self);
    }
}

static void draw_calling(const meet *self, rect room) {
    game *owner = self->owner;
    room = rect_around(rect_centre(room), 720, 220);
    ui_panel(owner->ui, room);
    room = rect_inset(room, 24, 36);
    draw_spinner(owner, rect_centre(cut_top(&room, 84, 8)), 34);
    ui_label(owner->ui, room, TRANSLATE("race.calling", "address", self->link.address),
             foreign_look(text_look(26, 0.5F, THEME_WHITE)));
}

void lobby_draw(meet *self) {
    game *owner = self->owner;
    rect page =
        ui_page(owner->ui, translate(self->online ? "race.lobby" : "race.split"), ICON_PEOPLE);
    if (self->lobby.seats == 0) {
        draw_calling(self, page);
    } else {
        layout parts = lay_out(self);
        members_draw(self, parts.members);
        draw_stage(self, parts.picture);
        ui_panel(owner->ui, parts.choices);
        rect room = rect_inset(parts.choices, 16, 16);
        if (self->party.host) {
            draw_host_rows(self, &room);
        }
        if (self->online) {
            draw_own_rows(self, &room);
        }
        draw_start(self, room);
        ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    }
    if (*self->party.replay && ui_hint(owner->ui, ACTION_MORE, "race.watch")) {
        meet_watch_replay(self);
    } else if (ui_hint(owner->ui, ACTION_BACK, "race.leave")) {
        meet_ask_to_leave(self);
    }
}
