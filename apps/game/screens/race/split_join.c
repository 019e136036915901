/* Players take their places for a split screen, each with their own pad or half of the keyboard. So
 * it has no focus: every seat of the input works its own card. */
#include <string.h>

#include "screens/ornaments.h"
#include "screens/race/split.h"

#define CARD_GAP 20

typedef struct line_up {
    split_player players[MAX_VIEWS];
    uint32_t count;
    portraitist faces;
} line_up;

static split_player *player_with(line_up *self, int seat) {
    for (split_player *each = self->players; each < self->players + self->count; each++) {
        if (each->device == seat) {
            return each;
        }
    }
    return NULL;
}

static void dismiss(line_up *self, split_player *gone) {
    memmove(gone, gone + 1, (size_t)(self->players + --self->count - gone) * sizeof *gone);
}

static void hear_player(game *owner, line_up *self, split_player *player) {
    const input_seat *seat = &owner->input.seats[player->device];
    int step = player->ready ? 0 : seat->pressed[ACTION_RIGHT] - seat->pressed[ACTION_LEFT];
    if (!seat->present || (seat->pressed[ACTION_BACK] && !player->ready)) {
        sound_menu(owner->sound, SOUND_MENU_BACK);
        dismiss(self, player);
        input_consume(&owner->input);
    } else if (seat->pressed[ACTION_CONFIRM] || seat->pressed[ACTION_BACK]) {
        player->ready = !player->ready;
        sound_greet(player->ready ? owner->sound : NULL, characters[player->character].id);
        input_consume(&owner->input);
    } else if (step) {
        player->character =
            (character)(((int)player->character + step + CHARACTER_COUNT) % CHARACTER_COUNT);
        sound_menu(owner->sound, SOUND_MENU_ADJUST);
    }
}

static void update(game *owner, void *state, double seconds) {
    (void)seconds;
    line_up *self = state;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        split_player *player = player_with(self, seat);
        if (player) {
            hear_player(owner, self, player);
        } else if (owner->input.seats[seat].pressed[ACTION_CONFIRM] && self->count < MAX_VIEWS) {
            self->players[self->count] =
                (split_player){seat, (character)(self->count % CHARACTER_COUNT), false};
            self->count++;
            sound_menu(owner->sound, SOUND_MENU_NOTICE);
        }
    }
    uint32_t ready = 0;
    for (uint32_t index = 0; index < self->count; index++) {
        ready += self->players[index].ready;
    }
    if (ready >= 2 && ready == self->count) {
        split_meet_open(owner, self->players, self->count);
        for (uint32_t index = 0; index < self->count; index++) {
            self->players[index].ready = false;
        }
    }
}

static int control_of(const game *owner, int seat, action which) {
    binding_slot slot = seat == SEAT_KEYS ? SLOT_KEY : SLOT_OTHER_KEY;
    return owner->settings.input.bindings.controls[which][seat < SEAT_FIRST_PAD ? slot : SLOT_PAD];
}

static void draw_prompt(game *owner, rect row, int seat, const char *words) {
    int control = control_of(owner, seat, ACTION_CONFIRM);
    ui_cap(owner->ui, control,
           rect_centre(cut_left(&row, fmaxf(ui_cap_width(owner->ui, control), 64), 10)));
    ui_label(owner->ui, row, words, text_look(TEXT_SMALL, 0, THEME_WHITE));
}

static void draw_vacancy(game *owner, line_up *self, rect room, bool next) {
    rect stand = cut_top(&room, 230, 12);
    draw_well(owner, stand);
    canvas_icon(owner->canvas, ICON_PLUS, rect_centre(stand),
                text_look(72, 0, next ? THEME_YELLOW : THEME_RAISED));
    if (!next) {
        return;
    }
    ui_label(owner->ui, cut_top(&room, 40, 6), translate("race.press_to_join"),
             text_look(TEXT_BODY, 0.5F, THEME_YELLOW));
    for (int seat = 0; seat <= SEAT_FIRST_PAD; seat++) {
        if (seat == SEAT_FIRST_PAD || !player_with(self, seat)) {
            draw_prompt(owner, cut_top(&room, 40, 0), seat,
                        seat == SEAT_FIRST_PAD ? translate("race.any_pad")
                                               : split_device_name(seat));
        }
    }
}

static void draw_player(game *owner, line_up *self, uint32_t index, rect room) {
    const split_player *player = &self->players[index];
    rect stand = cut_top(&room, 230, 12);
    vec4s colour = rgba(player_colour(index), 1);
    canvas_gradient(owner->canvas, stand, THEME_ROUNDING,
                    glms_vec4_lerp(colour, rgba(THEME_WHITE, 1), 0.6F), colour);
    portraitist_draw(owner, &self->faces,
                     (portrait_pose){.character = player->character,
                                     .colour = player_colour(index),
                                     .animation = player->ready ? ANIMATION_CHEER : ANIMATION_IDLE,
                                     .seconds = (float)fmod(owner->seconds + index, 3600)},
                     rect_around(rect_centre(stand), 200, 200));
    rect name = cut_top(&room, 46, 4);
    text_style arrow = text_look(22, 0, player->ready ? THEME_RAISED : THEME_YELLOW);
    canvas_icon(owner->canvas, ICON_LEFT, rect_centre(cut_left(&name, 26, 0)), arrow);
    canvas_icon(owner->canvas, ICON_RIGHT, rect_centre(cut_right(&name, 26, 0)), arrow);
    ui_label(owner->ui, name, character_words(player->character),
             heading_look(26, 0.5F, THEME_WHITE));
    ui_label(owner->ui, cut_top(&room, 30, 0), split_device_name(player->device),
             text_look(TEXT_SMALL, 0.5F, THEME_MUTED));
    rect foot = cut_bottom(&room, 52, 0);
    if (player->ready) {
        canvas_panel(owner->canvas, foot, THEME_ROUNDING, rgba(THEME_GREEN, 1));
        ui_label(owner->ui, foot, translate("race.is_ready"), text_look(26, 0.5F, THEME_INK));
    } else {
        draw_well(owner, foot);
        draw_prompt(owner, rect_inset(foot, 10, 0), player->device, translate("race.when_ready"));
    }
}

static void draw(game *owner, void *state) {
    line_up *self = state;
    rect room =
        rect_around(rect_centre(ui_page(owner->ui, translate("race.split"), ICON_PAD)), 1184, 540);
    ui_label(owner->ui, cut_bottom(&room, 36, 12), translate("race.split_rule"),
             heading_look(TEXT_BODY, 0.5F, THEME_WHITE));
    float width = (room.width + CARD_GAP) / MAX_VIEWS - CARD_GAP;
    for (uint32_t index = 0; index < MAX_VIEWS; index++) {
        rect card = cut_left(&room, width, CARD_GAP);
        ui_panel(owner->ui, card);
        card = rect_inset(card, 14, 14);
        ui_label(owner->ui, cut_top(&card, 36, 8), split_player_name(index),
                 heading_look(26, 0.5F, index < self->count ? THEME_WHITE : THEME_MUTED));
        if (index < self->count) {
            draw_player(owner, self, index, card);
        } else {
            draw_vacancy(owner, self, card, index == self->count);
        }
    }
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_line_up(game *owner, void *state) {
    (void)owner;
    portraitist_release(&((line_up *)state)->faces);
}

void split_open(game *owner) {
    static const screen_kind kind = {
        .name = "split", .update = update, .draw = draw, .close = close_line_up};
    game_push(owner, &kind, sizeof(line_up));
}
