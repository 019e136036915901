/* A match's results: places, times, coins and points, and what to do next. */
#include "rollback/referee.h"
#include "screens/browse/common.h"
#include "screens/ornaments.h"
#include "screens/race/meet.h"

#define WIDTH 1040.0F
#define ROW_GAP 5.0F
#define BUTTON_GAP 12.0F

typedef struct columns {
    rect place, face, name, time, coins, gain, points, mark;
} columns;

static columns cut_columns(rect row, float face) {
    columns cut;
    row = rect_inset(row, 10, 2);
    cut.place = cut_left(&row, 64, 8);
    cut.face = cut_left(&row, face, 12);
    cut.mark = cut_right(&row, 40, 6);
    cut.points = cut_right(&row, 100, 6);
    cut.gain = cut_right(&row, 70, 6);
    cut.coins = cut_right(&row, 110, 10);
    cut.time = cut_right(&row, 190, 10);
    cut.name = row;
    return cut;
}

static const char *time_words(const meet *self, const tr_player *player) {
    if (player->phase == TR_PHASE_ABSENT) {
        return translate("race.left");
    }
    if (heat_is_hunt(&self->heat)) {
        return "";
    }
    return player->phase == TR_PHASE_GOAL ? format_time(player->time_ms)
                                          : translate("race.unfinished");
}

static void draw_result(meet *self, uint32_t seat, rect row) {
    game *owner = self->owner;
    const tr_member *member = tr_lobby_seated(&self->lobby, seat);
    tr_player player = heat_player(&self->heat, seat);
    uint32_t place = tr_referee_place(self->heat.confirmed, seat);
    uint32_t gain = tr_lobby_beaten(&self->lobby, self->heat.confirmed, seat);
    columns cut = cut_columns(row, row.height - 4);
    float size = fminf(row.height * 0.55F, TEXT_LARGE);
    bool home = player.phase == TR_PHASE_GOAL;
    draw_well(owner, row);
    if (self->online && seat == self->views[0].seat) {
        canvas_outline(owner->canvas, row, THEME_ROUNDING, 2, rgba(THEME_YELLOW, 0.9F));
    }
    ui_label(owner->ui, cut.place, rank_words(place),
             heading_look(size, 0.5F, place == 1 ? THEME_YELLOW : THEME_WHITE));
    draw_face(self, member, player_colour(seat), place == 1 ? ANIMATION_CHEER : ANIMATION_IDLE,
              cut.face);
    ui_label(owner->ui, cut.name, member->wishes.name,
             foreign_look(text_look(size, 0, THEME_WHITE)));
    ui_label(owner->ui, cut.time, time_words(self, &player),
             text_look(home ? size : TEXT_SMALL, 1, home ? THEME_WHITE : THEME_MUTED));
    ui_label(owner->ui, cut.coins, format_count(player.coins), text_look(size, 1, THEME_WHITE));
    ui_label(owner->ui, cut.gain, gain ? format_text("+%u", gain) : "",
             text_look(20, 1, THEME_GREEN));
    ui_label(owner->ui, cut.points, format_count(member->points),
             heading_look(size, 0.5F, THEME_YELLOW));
    if (self->online && member->present) {
        draw_tick(owner, rect_centre(cut.mark), tr_member_is_ready(&self->lobby, member));
    }
}

static void draw_heads(const meet *self, rect row) {
    ui *widgets = self->owner->ui;
    columns cut = cut_columns(row, 0);
    text_style look = text_look(16, 1, THEME_MUTED);
    if (!heat_is_hunt(&self->heat)) {
        ui_label(widgets, cut.time, translate("race.time"), look);
    }
    ui_label(widgets, cut.coins, translate("race.coins"), look);
    look.anchor = 0.5F;
    ui_label(widgets, cut.points, translate("race.points"), look);
}

static bool ends_course(const tr_choice *choice) {
    return *choice->course && choice->place + 1 == choice->places;
}

/* Who won the match, or after a course's last stage the course. */
static const char *verdict(const meet *self, const uint32_t *seats, uint32_t count) {
    bool course = ends_course(&self->lobby.choice);
    const char *winner = NULL;
    uint32_t best = 0;
    for (uint32_t index = 0; index < count; index++) {
        const tr_member *member = tr_lobby_seated(&self->lobby, seats[index]);
        uint32_t merit =
            course ? member->points + 1
                   : TR_MAX_PLAYERS + 1 - tr_referee_place(self->heat.confirmed, seats[index]);
        if (merit >= best) {
            winner = merit > best ? member->wishes.name : NULL;
            best = merit;
        }
    }
    if (!winner) {
        return translate("race.draw");
    }
    return course ? TRANSLATE("race.wins_course", "name", winner)
                  : TRANSLATE("race.wins", "name", winner);
}

static bool draw_button(game *owner, rect *strip, widget it) {
    it.box = cut_left(strip, (WIDTH - 3 * BUTTON_GAP) / 4, BUTTON_GAP);
    return ui_button(owner->ui, it);
}

static void draw_buttons(meet *self, rect strip) {
    game *owner = self->owner;
    const tr_choice *choice = &self->lobby.choice;
    bool host = self->party.host;
    bool onward = host && *choice->course && !ends_course(choice);
    bool ready = self->online && meet_is_ready(self);
    bool barred = self->link.status.parting || (self->wishes.spectator && !host);
    strip = rect_inset(strip, onward ? 0 : (WIDTH + BUTTON_GAP) / 8, 0);
    if (onward && draw_button(owner, &strip,
                              (widget){.key = "race.next_stage",
                                       .icon = ICON_FORWARD,
                                       .disabled = self->lobby.playing})) {
        game_pop_to(owner, self);
        meet_set_ready(self, party_move_on(&self->party));
        return;
    }
    const char *again = *choice->course && !host ? "race.play_on" : "race.rematch";
    if (draw_button(owner, &strip,
                    (widget){.key = again,
                             .label = ready ? translate("race.waiting") : NULL,
                             .icon = ready ? ICON_CLOCK : ICON_RETRY,
                             .disabled = barred})) {
        meet_set_ready(self, !ready);
    }
    if (draw_button(
            owner, &strip,
            (widget){.key = "race.watch", .icon = ICON_FILM, .disabled = !*self->party.replay})) {
        meet_watch_replay(self);
    }
    if (draw_button(owner, &strip, (widget){.key = "race.lobby", .icon = ICON_PEOPLE}) ||
        ui_back(owner->ui)) {
        game_pop_to(owner, self);
    }
}

static void update(game *owner, void *state, double seconds) {
    (void)seconds;
    const meet *self = *(meet **)state;
    if (!heat_has_begun(&self->heat)) { /* the host has chosen another stage */
        game_pop_to(owner, self);
    }
}

static void draw(game *owner, void *state) {
    meet *self = *(meet **)state;
    if (!heat_has_begun(&self->heat)) {
        return;
    }
    uint32_t seats[TR_MAX_PLAYERS];
    uint32_t count = rank_seats(self, seats);
    rect page = ui_page(owner->ui, verdict(self, seats, count), ICON_TROPHY);
    float height = fminf(384 / fmaxf((float)count, 1) - ROW_GAP, 84);
    rect room = rect_around(rect_centre(page), WIDTH, (height + ROW_GAP) * (float)count + 124);
    ui_panel(owner->ui, rect_inset(room, -20, -16));
    draw_heads(self, cut_top(&room, 26, 2));
    for (uint32_t index = 0; index < count; index++) {
        draw_result(self, seats[index], cut_top(&room, height, ROW_GAP));
    }
    const char *note = *self->party.replay ? translate("race.replay_saved") : "";
    ui_label(owner->ui, cut_top(&room, 30, 8),
             self->link.status.parting ? translate("race.game_ended") : note,
             text_look(16, 0.5F, self->link.status.parting ? THEME_YELLOW : THEME_MUTED));
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    draw_buttons(self, cut_top(&room, 56, 0));
}

void match_results_open(meet *self) {
    static const screen_kind kind = {.name = "match_results",
                                     .overlay = true,
                                     .update = update,
                                     .draw = draw,
                                     .resumed = resume_menu};
    meet **state = game_push(self->owner, &kind, sizeof(meet *));
    if (state) {
        *state = self;
        meet_end_sound(self);
        sound_menu_music(self->owner->sound);
        sound_menu(self->owner->sound, SOUND_MENU_COURSE_CLEAR);
    }
}
