/* The multiplayer menu, and its forms for hosting and for joining by address. */
#include <stdlib.h>
#include <string.h>

#include "net/discovery.h"
#include "screens/dialog.h"
#include "screens/ornaments.h"
#include "screens/race/meet.h"

#define FORM_WIDTH 860.0F
#define FORM_ROW 54.0F
#define CARD_GAP 20.0F

typedef struct form {
    int reach; /* 0: this computer only */
    int seats; /* from 0 for two */
    char port[6];
    char password[64];
} form;

static rect open_form(game *owner, const char *heading, icon badge, float height) {
    rect room =
        rect_around(rect_centre(ui_page(owner->ui, translate(heading), badge)), FORM_WIDTH, height);
    ui_panel(owner->ui, rect_inset(room, -24, -24));
    return room;
}

static widget next_row(rect *room, const char *key, icon badge) {
    return (widget){.key = key, .box = cut_top(room, FORM_ROW, THEME_GAP), .icon = badge};
}

static void draw_advice(game *owner, rect *room, const char *key) {
    canvas_paragraph(owner->canvas, translate(key), rect_inset(cut_top(room, 88, THEME_GAP), 14, 4),
                     text_look(TEXT_SMALL, 0, THEME_MUTED));
}

/* Returns whether its button was pressed. */
static bool close_form(game *owner, rect room, const char *key) {
    widget button = {.key = key,
                     .box = rect_around(rect_centre(cut_bottom(&room, 60, 0)), 420, 60),
                     .icon = ICON_PLAY};
    bool pressed = ui_button(owner->ui, button);
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
    return pressed;
}

static void host(game *owner, const form *self) {
    char *rest = NULL;
    long port = strtol(self->port, &rest, 10);
    if (*rest || rest == self->port || port < 0 || port > UINT16_MAX) {
        dialog_open(owner, &(dialog_request){"race.cannot_host", .text = "race.bad_port"});
        return;
    }
    tr_transport_description door = {true, self->reach ? "0.0.0.0" : NULL, .port = (uint16_t)port};
    online_open_or_tell(owner, (online_plan){.session = {.transport = door,
                                                         .password = self->password,
                                                         .seats = (uint8_t)(self->seats + 2)},
                                             .mode = TR_MODE_RACE});
}

static void draw_host_form(game *owner, void *state) {
    form *self = state;
    rect room = open_form(owner, "race.host", ICON_STAR, 4 * (FORM_ROW + THEME_GAP) + 96 + 72);
    const char *reach = self->reach ? "race.reach_all" : "race.reach_here";
    ui_choice(owner->ui, next_row(&room, "race.reach", ICON_GLOBE), &self->reach, 2,
              translate(reach));
    draw_advice(owner, &room, format_text("%s.help", reach));
    ui_text_field(owner->ui, next_row(&room, "race.port", ICON_GEAR), self->port,
                  sizeof self->port);
    ui_choice(owner->ui, next_row(&room, "race.seats", ICON_PEOPLE), &self->seats,
              TR_MAX_PLAYERS - 1, format_text("%d", self->seats + 2));
    ui_text_field(owner->ui, next_row(&room, "race.optional_password", ICON_PENCIL), self->password,
                  sizeof self->password);
    if (close_form(owner, room, "race.open_lobby")) {
        host(owner, self);
    }
}

static void host_form_open(game *owner) {
    static const screen_kind kind = {.name = "host", .draw = draw_host_form};
    form *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->seats = TR_MAX_PLAYERS - 2;
        (void)snprintf(self->port, sizeof self->port, "%d", TR_DEFAULT_PORT);
    }
}

static void join(game *owner, const form *self) {
    char address[ADDRESS_SIZE];
    online_plan plan = {.session = {.transport.address = address, .password = self->password}};
    if (tr_split_address(owner->settings.join_address, address, sizeof address,
                         &plan.session.transport.port)) {
        online_open_or_tell(owner, plan);
    } else {
        dialog_open(owner, &(dialog_request){"race.cannot_join", .text = "race.address.help"});
    }
}

static void draw_join_form(game *owner, void *state) {
    form *self = state;
    rect room = open_form(owner, "race.join", ICON_GLOBE, 2 * (FORM_ROW + THEME_GAP) + 96 + 72);
    ui_text_field(owner->ui, next_row(&room, "race.address", ICON_GLOBE),
                  owner->settings.join_address, sizeof owner->settings.join_address);
    draw_advice(owner, &room, "race.address.help");
    ui_text_field(owner->ui, next_row(&room, "race.optional_password", ICON_PENCIL), self->password,
                  sizeof self->password);
    if (close_form(owner, room, "race.connect")) {
        join(owner, self);
    }
}

static void join_form_open(game *owner) {
    static const screen_kind kind = {.name = "join", .draw = draw_join_form};
    game_push(owner, &kind, sizeof(form));
}

static void find_nearby(game *owner) {
    find_open(owner, "255.255.255.255", TR_DEFAULT_PORT, TR_SEARCHED_PORTS);
}

/* Each key's text has a ".help" under it. */
static const struct {
    const char *key;
    icon icon;
    uint32_t colour;
    void (*open)(game *owner);
} cards[] = {{"race.split", ICON_PAD, THEME_PINK, split_open},
             {"race.host", ICON_STAR, THEME_ORANGE, host_form_open},
             {"race.join", ICON_GLOBE, 0x1fb866, join_form_open},
             {"race.find", ICON_SEARCH, 0x9a6bff, find_nearby}};

static void draw_card(game *owner, size_t index, rect box) {
    const char *key = cards[index].key;
    widget_state state = ui_plate(owner->ui, (widget){.key = key, .box = box});
    rect room = rect_inset(box, 12, 12);
    rect stand = cut_top(&room, 190, 14);
    vec4s colour = rgba(cards[index].colour, 1);
    canvas_gradient(owner->canvas, stand, 10, glms_vec4_lerp(colour, rgba(THEME_WHITE, 1), 0.45F),
                    colour);
    canvas_icon(owner->canvas, cards[index].icon, rect_centre(stand),
                heading_look(104 + 14 * state.glow, 0, THEME_WHITE));
    ui_label(owner->ui, cut_top(&room, 40, 6), translate(key), heading_look(25, 0.5F, THEME_WHITE));
    canvas_paragraph(owner->canvas, translate(format_text("%s.help", key)), rect_inset(room, 6, 0),
                     text_look(19, 0.5F, state.ink));
    if (state.pressed) {
        cards[index].open(owner);
    }
}

static void draw_menu(game *owner, void *state) {
    (void)state;
    rect room = rect_around(
        rect_centre(ui_page(owner->ui, translate("race.multiplayer"), ICON_PEOPLE)), 1184, 490);
    rect name = rect_around(rect_centre(cut_bottom(&room, 58, 28)), 640, 58);
    float width = (room.width + CARD_GAP) / 4 - CARD_GAP;
    for (size_t index = 0; index < TR_COUNT_OF(cards); index++) {
        draw_card(owner, index, cut_left(&room, width, CARD_GAP));
    }
    ui_text_field(owner->ui, (widget){.key = "race.name", .box = name, .icon = ICON_PERSON},
                  owner->settings.player_name, sizeof owner->settings.player_name);
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

void multiplayer_open(game *owner) {
    static const screen_kind kind = {.name = "multiplayer", .draw = draw_menu};
    game_push(owner, &kind, 0);
}
