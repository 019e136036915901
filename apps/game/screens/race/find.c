/* Games on the local network. Nothing is sent until the player presses the button. */
#include "net/discovery.h"
#include "screens/ornaments.h"
#include "screens/race/meet.h"

#define SEARCH_SECONDS 1.5

typedef struct finder {
    const char *address;
    uint16_t first_port;
    int ports;
    tr_search search;
    bool asked, sent;
    double asked_at;
    list_view list;
} finder;

static void draw_game(game *owner, const tr_found_game *found, const list_item *item) {
    rect room = rect_inset(item->box, 18, 8);
    const char *status = found->playing ? "race.under_way" : "race.in_lobby";
    status = translate(found->compatible ? status : "race.other_version");
    text_style small = text_look(17, 1, item->ink);
    rect side = cut_right(&room, 420, 16);
    ui_label(owner->ui, cut_top(&side, 34, 0), format_text("%u / %u", found->players, found->seats),
             text_look(25, 1, item->ink));
    ui_label(owner->ui, side,
             found->locked ? format_text("%s · %s", translate("race.password"), status) : status,
             small);
    ui_label(owner->ui, cut_top(&room, 34, 0), found->host,
             foreign_look(text_look(25, 0, item->ink)));
    small.anchor = 0;
    ui_label(owner->ui, room, format_text("%s:%u · %s", found->address, found->port, found->stage),
             foreign_look(small));
}

static const char *why_empty(const game *owner, const finder *self) {
    if (!self->asked) {
        return "race.search.help";
    }
    if (!self->sent) {
        return "race.no_network";
    }
    return owner->seconds - self->asked_at < SEARCH_SECONDS ? NULL : "race.none_found";
}

static void draw_games(game *owner, finder *self, rect room) {
    ui_panel(owner->ui, room);
    ui_list_begin(owner->ui, &self->list, (widget){.key = "games", .box = rect_inset(room, 16, 16)},
                  (int)self->search.count, 1, 84);
    for (list_item item; ui_list_next(owner->ui, &self->list, &item);) {
        draw_game(owner, &self->search.games[item.index], &item);
    }
    if (self->list.pressed) {
        const tr_found_game *found = &self->search.games[self->list.selected];
        online_open_or_tell(owner, (online_plan){.session.transport = {.address = found->address,
                                                                       .port = found->port}});
    }
}

static void draw(game *owner, void *state) {
    finder *self = state;
    rect room =
        rect_around(rect_centre(ui_page(owner->ui, translate("race.find"), ICON_SEARCH)), 960, 540);
    rect button = rect_around(rect_centre(cut_bottom(&room, 60, 18)), 560, 60);
    if (ui_button(owner->ui, (widget){.key = "race.search", .box = button, .icon = ICON_SEARCH})) {
        tr_search_release(&self->search);
        self->sent = tr_search_ask(&self->search, self->address, self->first_port, self->ports);
        self->asked = true;
        self->asked_at = owner->seconds;
        self->list = (list_view){0};
    }
    bool was_empty = self->search.count == 0;
    tr_search_listen(&self->search);
    if (self->search.count == 0) {
        draw_notice(owner, room, ICON_GLOBE, why_empty(owner, self));
    } else {
        draw_games(owner, self, room);
    }
    if (was_empty && self->search.count > 0) {
        ui_focus(owner->ui, "games", 0);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_finder(game *owner, void *state) {
    (void)owner;
    tr_search_release(&((finder *)state)->search);
}

void find_open(game *owner, const char *address, uint16_t first_port, int ports) {
    static const screen_kind kind = {.name = "find", .draw = draw, .close = close_finder};
    finder *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        *self = (finder){.address = address, .first_port = first_port, .ports = ports};
    }
}
