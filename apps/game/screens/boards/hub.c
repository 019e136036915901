#include "screens/boards/hub.h"

#include <string.h>

#include "library/library.h"
#include "screens/browse/common.h"

enum {
    TAB_STAGES,
    TAB_CONTESTS,
    TAB_SERVER
};

bool hub_shows_list(game *owner, hub *self, const paged_list *list, rect room,
                    const char *empty_key) {
    if (list->count == 0) {
        ui_panel(owner->ui, room);
        draw_absence(owner, room, list->first, empty_key);
    } else if (self->wants_focus) {
        self->wants_focus = false;
        ui_focus(owner->ui, "browse.list", 0);
    }
    return list->count > 0;
}

static void draw(game *owner, void *state) {
    static const char *const tabs[] = {"boards.shared", "boards.contests", "boards.server"};
    hub *self = state;
    rect room = ui_page(owner->ui, translate("boards.title"), ICON_GLOBE);
    rect corner = {room.x, room.y - 76, room.width, THEME_ROW};
    self->wants_focus |=
        ui_tabs(owner->ui, cut_top(&room, 44, 14), tabs, TR_COUNT_OF(tabs), &self->tab);
    if (self->tab == TAB_SERVER) {
        draw_server_tab(owner, self, room);
    } else if (!has_server(owner)) {
        draw_notice(owner, room, ICON_GLOBE, "boards.no_server");
    } else if (self->tab == TAB_STAGES) {
        draw_shared_tab(owner, self, room, corner);
    } else {
        draw_contests_tab(owner, self, room);
    }
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void resumed(game *owner, void *state) {
    hub *self = state;
    const account *chosen = &owner->leaderboards->account;
    memcpy(self->address, chosen->server, sizeof self->address);
    memcpy(self->name, chosen->name, sizeof self->name);
    resume_menu(owner, state);
}

static void open_at(game *owner, int tab) {
    static const screen_kind kind = {.name = "leaderboards", .draw = draw, .resumed = resumed};
    hub *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->tab = tab;
        self->wants_focus = true;
        resumed(owner, self);
        library_rescan(owner->library);
        leaderboards_retry(owner);
    }
}

void hub_open(game *owner) {
    open_at(owner, has_server(owner) ? TAB_STAGES : TAB_SERVER);
}

void hub_open_at_server(game *owner) {
    open_at(owner, TAB_SERVER);
}
