/* A whole board, or a contest's standings. Any entry can be raced or watched. */
#include "screens/boards/hub.h"
#include "screens/browse/common.h"
#include "screens/dialog.h"

#define PANEL_WIDTH 372
#define NEIGHBOURS 41

static const char *const categories[] = {"unassisted", "assisted", "autopilot"};

typedef struct board {
    tr_shared_stage stage;
    tr_contest contest; /* its id is 0 for a plain board */
    int by_score, category;
    bool around;
    bool unplaced; /* the selection has yet to go to the top, or to the player */
    list_view view;
    tr_board_entry chosen;
} board;

/* The columns, from the right: the other measure, the one that ranks, and the name. */
static void draw_cells(game *owner, rect row, const char *const cells[3], text_style look) {
    text_style lesser = look;
    lesser.anchor = 1;
    lesser.size = fminf(look.size, 19);
    lesser.colour.a = 0.75F;
    ui_label(owner->ui, rect_inset(cut_right(&row, 150, 0), 16, 0), cells[2], lesser);
    look.anchor = 1;
    ui_label(owner->ui, cut_right(&row, 150, 12), cells[1], look);
    look.anchor = 0;
    cut_left(&row, 76, 0);
    ui_label(owner->ui, row, cells[0], look);
}

static void draw_entry(game *owner, const board *self, const tr_board_entry *entry,
                       const list_item *item, bool own) {
    rect row = item->box;
    if (own) {
        canvas_outline(owner->canvas, row, THEME_ROUNDING, 3, rgba(THEME_PINK, 1));
    }
    const char *cells[] = {own ? TRANSLATE("boards.you", "name", entry->name) : entry->name,
                           format_result(entry, self->by_score),
                           format_result(entry, !self->by_score)};
    draw_cells(owner, row, cells, foreign_look(text_look(TEXT_BODY, 0, item->ink)));
    draw_rank(owner, rect_inset(cut_left(&row, 72, 0), 4, 1), entry->rank, item->ink);
}

static void entry_answered(game *owner, void *context, int answer) {
    const board *self = context;
    errand_kind kind = answer == 0 && !self->stage.course ? ERRAND_RACE : ERRAND_WATCH;
    if (answer < (self->stage.course ? 1 : 2)) {
        errand_open(owner, kind, &self->stage, &self->chosen);
    }
}

static void offer_entry(game *owner, board *self, const tr_board_entry *entry) {
    dialog_request request = {
        TRANSLATE("boards.place", "rank", format_count((uint64_t)entry->rank)),
        format_text("%s · %s", entry->name, format_result(entry, self->by_score)),
        {"boards.race", "boards.watch", "menu.cancel"},
        entry_answered,
        self};
    if (self->stage.course) {
        request.answers[0] = "boards.watch";
        request.answers[1] = "menu.cancel";
        request.answers[2] = NULL;
    }
    self->chosen = *entry;
    dialog_open(owner, &request);
}

static void place_selection(game *owner, board *self, const paged_list *list, int64_t own_rank) {
    const tr_board_entry *first = listed_item(owner, list, 0, sizeof *first);
    if (self->unplaced && first) {
        int64_t offset = self->around ? own_rank - first->rank : 0;
        self->view = (list_view){.selected = offset > 0 && offset < list->count ? (int)offset : 0};
        self->unplaced = false;
    }
}

static void draw_entries(game *owner, board *self, const paged_list *list, rect room,
                         int64_t own_rank) {
    ui_panel(owner->ui, room);
    if (list->count == 0) {
        draw_absence(owner, room, list->first, "boards.no_runs");
        return;
    }
    if (self->view.count == 0 && !self->contest.id && !self->around && !self->category) {
        ui_focus(owner->ui, "browse.list", 0);
    }
    place_selection(owner, self, list, own_rank);
    room = rect_inset(room, 18, 14);
    rect head = cut_top(&room, 26, 10);
    ui_list_begin(owner->ui, &self->view, (widget){.key = "browse.list", .box = room}, list->count,
                  1, 40);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        const tr_board_entry *entry = listed_item(owner, list, item.index, sizeof *entry);
        if (entry) {
            draw_entry(owner, self, entry, &item, entry->rank == own_rank);
        }
    }
    const char *measures[] = {translate("boards.time"), translate("boards.score")};
    head.width = self->view.content.width;
    draw_cells(owner, head,
               (const char *[]){translate("boards.name"), measures[self->by_score],
                                measures[!self->by_score]},
               text_look(17, 0, THEME_MUTED));
    const tr_board_entry *entry = listed_item(owner, list, self->view.selected, sizeof *entry);
    if (entry && self->view.focused) {
        ui_hint(owner->ui, ACTION_CONFIRM,
                self->stage.course ? "boards.watch" : "boards.race_or_watch");
    }
    if (entry && self->view.pressed) {
        offer_entry(owner, self, entry);
    }
}

/* The panel, with the stage at its top and the way to play it at its foot. Returns what is left. */
static rect draw_stage(game *owner, const board *self, rect room) {
    ui_panel(owner->ui, room);
    room = rect_inset(room, 16, 16);
    draw_shared_preview(owner, cut_top(&room, fminf(room.width * 0.75F, room.height - 356), 6), 14,
                        &self->stage);
    ui_label(owner->ui, cut_top(&room, 38, 4), shared_title(owner, &self->stage),
             foreign_look(heading_look(26, 0, THEME_WHITE)));
    return room;
}

static void offer_play(game *owner, const board *self, rect box) {
    bool installed = entry_for(owner, &self->stage) != NULL;
    if (ui_button(owner->ui, (widget){.key = "start",
                                      .label = translate(installed ? "boards.play"
                                                                   : "boards.install_and_play"),
                                      .box = box,
                                      .icon = ICON_PLAY})) {
        errand_open(owner, ERRAND_PLAY, &self->stage, NULL);
    }
}

static void draw_own_figures(game *owner, rect strip, const tr_board_entry *you, bool by_score) {
    draw_figure(owner, cut_left(&strip, (strip.width - 8) / 2, 8), "boards.your_rank",
                you->rank ? format_count((uint64_t)you->rank) : "–", THEME_YELLOW);
    draw_figure(owner, strip, by_score ? "browse.best_score" : "browse.best_time",
                you->rank ? format_result(you, by_score) : "–", THEME_WHITE);
}

static void draw_board(game *owner, void *state) {
    static const char *const tabs[] = {"boards.time", "boards.score"};
    board *self = state;
    rect room = ui_page(owner->ui, translate("boards.board"), ICON_GLOBE);
    rect side = draw_stage(owner, self, cut_left(&room, PANEL_WIDTH, 20));
    rect facts = cut_top(&side, 112, 0);
    rect play = cut_bottom(&side, THEME_ROW, THEME_GAP);
    widget category = {.key = "category", .label = "", .box = cut_bottom(&side, THEME_ROW, 8)};
    widget around = {.key = "boards.around",
                     .box = cut_bottom(&side, THEME_ROW, 0),
                     .disabled = !owner->leaderboards->account.consent};
    offer_play(owner, self, play);
    self->unplaced |= ui_tabs(owner->ui, cut_top(&room, 44, 14), tabs, 2, &self->by_score);
    self->unplaced |= ui_toggle(owner->ui, around, &self->around);
    self->unplaced |=
        ui_choice(owner->ui, category, &self->category, TR_COUNT_OF(categories),
                  translate(format_text("boards.category.%s", categories[self->category])));

    const char *route = board_route(self->stage.hash, self->by_score, categories[self->category]);
    const char *own = own_key_as(owner, "&around");
    paged_list top = list_in_pages(owner, TR_ANSWER_BOARD, route);
    paged_list near = *own ? list_at_once(owner, TR_ANSWER_BOARD,
                                          format_text("%s&limit=%d%s", route, NEIGHBOURS, own))
                           : top;
    const tr_board_entry *you = &near.first->answer.you;
    draw_own_figures(owner, cut_top(&facts, 68, 8), you, self->by_score);
    draw_fact(owner, cut_top(&facts, 30, 0), ICON_PEOPLE, "boards.players",
              top.first->known ? format_count((uint64_t)top.first->answer.total) : "–");
    draw_entries(owner, self, self->around ? &near : &top, room, you->rank);
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void offer_sign_up(game *owner, const tr_contest *contest, rect box) {
    widget button = {.key = "boards.join",
                     .label = contest->signed_up ? translate("boards.signed_up") : NULL,
                     .box = box,
                     .icon = contest->signed_up ? ICON_CHECK : ICON_PLUS,
                     .disabled = contest->signed_up || contest->state == TR_CONTEST_CLOSED};
    if (!ui_button(owner->ui, button)) {
        return;
    }
    if (owner->leaderboards->account.consent) {
        sign_up_open(owner, contest);
    } else {
        hub_open_at_server(owner);
        game_toast(owner, ICON_INFO, translate("boards.consent_first"));
    }
}

static void draw_contest(game *owner, void *state) {
    board *self = state;
    const finding *found = inquire_standings(owner, self->contest.id);
    paged_list list = {.first = found, .count = (int)found->answer.items.count, .whole = true};
    if (found->known && found->answer.contest.id == self->contest.id) {
        self->contest = found->answer.contest;
    }
    rect room = ui_page(owner->ui, self->contest.name, ICON_TROPHY);
    rect side = draw_stage(owner, self, cut_left(&room, PANEL_WIDTH, 20));
    rect play = cut_bottom(&side, THEME_ROW, THEME_GAP);
    offer_sign_up(owner, &self->contest, cut_bottom(&side, THEME_ROW, THEME_GAP));
    offer_play(owner, self, play);
    draw_own_figures(owner, cut_top(&side, 68, 4), &found->answer.you, self->by_score);
    draw_contest_facts(owner, &side, &self->contest);
    draw_contest_state(owner, &(rect){play.x, room.y + 24, play.width - 8, 26}, &self->contest);
    draw_entries(owner, self, &list, room, found->answer.you.rank);
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

void board_open(game *owner, const tr_shared_stage *stage) {
    static const screen_kind kind = {.name = "board", .draw = draw_board, .resumed = resume_menu};
    board *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->stage = *stage;
    }
}

void contest_open(game *owner, const tr_contest *contest) {
    static const screen_kind kind = {
        .name = "contest", .draw = draw_contest, .resumed = resume_menu};
    board *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        *self = (board){contest->stage, *contest, .by_score = contest->by_score};
    }
}
