/* The tab for choosing a server and a name, giving and withdrawing consent, and seeing what is
 * still to be sent. An address or a name that is half typed goes nowhere. */
#include <string.h>

#include "screens/boards/hub.h"
#include "screens/dialog.h"

#define STATUS_WIDTH 430
#define BUTTON_WIDTH 190

static void refuse(game *owner, const char *key) {
    sound_menu(owner->sound, SOUND_MENU_ERROR);
    game_toast(owner, ICON_WARNING, translate(key));
}

static void draw_address(game *owner, hub *self, rect row) {
    const account *chosen = &owner->leaderboards->account;
    bool in_use =
        *chosen->server && (!*self->address || strcmp(self->address, chosen->server) == 0);
    widget button = {.key = "connection",
                     .label = translate(in_use ? "boards.disconnect" : "boards.connect"),
                     .box = cut_right(&row, BUTTON_WIDTH, THEME_GAP),
                     .disabled = !in_use && !*self->address};
    ui_text_field(owner->ui, (widget){.key = "boards.address", .box = row, .icon = ICON_GLOBE},
                  self->address, sizeof self->address);
    char url[TR_URL_SIZE] = "";
    if (!ui_button(owner->ui, button)) {
        return;
    }
    if (in_use || tr_tidy_url(url, self->address)) {
        leaderboards_choose_server(owner, url);
        memcpy(self->address, url, sizeof url);
    } else {
        refuse(owner, "boards.bad_address");
    }
}

/* Returns whether there is a name in use. */
static bool adopt_name(game *owner, hub *self) {
    size_t length = strlen(self->name);
    while (length > 0 && self->name[length - 1] == ' ') {
        self->name[--length] = '\0';
    }
    size_t spaces = strspn(self->name, " ");
    memmove(self->name, self->name + spaces, length - spaces + 1);
    if (!tr_is_player_name(self->name)) {
        refuse(owner, "boards.why.bad_name");
        return false;
    }
    if (strcmp(self->name, owner->leaderboards->account.name) != 0) {
        leaderboards_rename(owner, self->name);
    }
    return true;
}

static void draw_name(game *owner, hub *self, rect row) {
    widget button = {.key = "boards.save_name",
                     .box = cut_right(&row, BUTTON_WIDTH, THEME_GAP),
                     .disabled = strcmp(self->name, owner->leaderboards->account.name) == 0};
    ui_text_field(owner->ui, (widget){.key = "boards.name", .box = row, .icon = ICON_PERSON},
                  self->name, sizeof self->name);
    if (ui_button(owner->ui, button)) {
        adopt_name(owner, self);
    }
}

static void consent_answered(game *owner, void *context, int answer) {
    (void)context;
    if (answer == 0) {
        leaderboards_consent(owner, !owner->leaderboards->account.consent);
    }
}

static void sharing_answered(game *owner, void *context, int answer) {
    (void)context;
    if (answer == 0) {
        leaderboards_share_stages(owner, true);
    }
}

static void ask(game *owner, const char *topic, const char *agreement,
                void (*answered)(game *, void *, int)) {
    const account *chosen = &owner->leaderboards->account;
    const char *const values[] = {"server", chosen->server, "name", chosen->name, NULL};
    dialog_open(owner, &(dialog_request){.heading = topic,
                                         .text = fill_placeholders(
                                             translate(format_text("%s.text", topic)), values),
                                         .answers = {agreement, "menu.cancel"},
                                         .answered = answered});
}

static void draw_consent(game *owner, hub *self, rect *room) {
    account chosen = owner->leaderboards->account;
    widget send = {.key = "boards.send_runs",
                   .box = cut_top(room, THEME_ROW, THEME_GAP),
                   .icon = ICON_FLAG,
                   .disabled = !*chosen.server};
    if (ui_toggle(owner->ui, send, &(bool){chosen.consent})) {
        if (chosen.consent) {
            ask(owner, "boards.withdrawal", "boards.withdraw", consent_answered);
        } else if (adopt_name(owner, self)) {
            ask(owner, "boards.consent", "boards.agree", consent_answered);
        }
    }
    widget share = {.key = "boards.share_stages",
                    .box = cut_top(room, THEME_ROW, 16),
                    .icon = ICON_PEOPLE,
                    .disabled = !chosen.consent};
    if (ui_toggle(owner->ui, share, &(bool){chosen.share_stages})) {
        if (chosen.share_stages) {
            leaderboards_share_stages(owner, false);
        } else {
            ask(owner, "boards.sharing", "boards.agree", sharing_answered);
        }
    }
}

static void draw_what_is_sent(game *owner, rect room) {
    const account *chosen = &owner->leaderboards->account;
    const char *key = *chosen->server ? "boards.now_reading" : "boards.now_nothing";
    draw_well(owner, room);
    room = rect_inset(room, 18, 14);
    ui_label(owner->ui, cut_top(&room, 28, 6), translate("boards.now"),
             text_look(20, 0, THEME_YELLOW));
    if (strncmp(chosen->server, "http:", 5) == 0) {
        ui_label(owner->ui, cut_bottom(&room, 22, 2), translate("boards.unencrypted"),
                 text_look(16, 0, THEME_ORANGE));
    }
    canvas_paragraph(owner->canvas, translate(chosen->consent ? "boards.now_sending" : key), room,
                     text_look(TEXT_SMALL, 0, THEME_WHITE));
}

static void draw_connection(game *owner, rect box) {
    const leaderboards *service = owner->leaderboards;
    const finding *found = inquire(service->inquiries, TR_ANSWER_INFO, "/v1/info");
    const tr_failure *failure = *found->failure.id ? &found->failure : &service->trouble;
    const char *heading = found->known ? found->answer.server.name : translate("boards.connecting");
    const char *detail = found->known ? translate("boards.connected") : "";
    uint32_t colour = found->known ? THEME_GREEN : THEME_MUTED;
    if (!has_server(owner) || *failure->id) {
        heading = translate(has_server(owner) ? "boards.offline" : "boards.unchosen");
        detail = has_server(owner) ? failure_words(failure) : translate("boards.ask_club");
        colour = has_server(owner) ? THEME_ORANGE : THEME_MUTED;
    } else if (found->known && found->answer.server.rules != TR_RULES_VERSION) {
        detail = translate("boards.other_rules");
        colour = THEME_ORANGE;
    }
    rect first = cut_top(&box, 38, 2);
    canvas_circle(owner->canvas, rect_centre(cut_left(&first, 20, 10)), 9, rgba(colour, 1));
    ui_label(owner->ui, first, heading, foreign_look(heading_look(26, 0, THEME_WHITE)));
    canvas_paragraph(owner->canvas, detail, box, foreign_look(text_look(17, 0, THEME_MUTED)));
}

static void draw_refusals(game *owner, hub *self, rect room) {
    const leaderboards *service = owner->leaderboards;
    draw_fact(owner, cut_top(&room, 32, 10), ICON_WARNING, "boards.refused",
              format_count((uint64_t)service->refused.count));
    ui_list_begin(owner->ui, &self->refusals, (widget){.key = "boards.refused", .box = room},
                  service->refused.count, 1, 84);
    for (list_item item; ui_list_next(owner->ui, &self->refusals, &item);) {
        const refusal *entry = &service->refused.runs[item.index];
        rect box = rect_inset(item.box, 14, 6);
        ui_label(owner->ui, cut_top(&box, 26, 0),
                 format_text("%s · %s", format_time(entry->time_ms), entry->label),
                 foreign_look(text_look(19, 0, item.ink)));
        canvas_paragraph(owner->canvas, failure_words(&entry->why), box,
                         foreign_look(text_look(15, 0, item.ink)));
    }
}

void draw_server_tab(game *owner, hub *self, rect room) {
    rect status = cut_right(&room, STATUS_WIDTH, 20);
    ui_panel(owner->ui, room);
    ui_panel(owner->ui, status);
    room = rect_inset(room, 18, 18);
    status = rect_inset(status, 20, 16);
    draw_address(owner, self, cut_top(&room, THEME_ROW, THEME_GAP));
    draw_name(owner, self, cut_top(&room, THEME_ROW, THEME_GAP));
    draw_consent(owner, self, &room);
    draw_what_is_sent(owner, room);
    draw_connection(owner, cut_top(&status, 114, 4));
    if (owner->leaderboards->account.consent) {
        draw_fact(owner, cut_top(&status, 32, 0), ICON_CLOCK, "boards.waiting",
                  format_count(owner->leaderboards->waiting));
    }
    if (owner->leaderboards->refused.count > 0) {
        draw_refusals(owner, self, status);
    }
    if (has_server(owner) && ui_hint(owner->ui, ACTION_MORE, "boards.retry")) {
        leaderboards_retry(owner);
    }
}
