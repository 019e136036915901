/* The tab of contests. */
#include "screens/boards/hub.h"

#define LIST_WIDTH 560

void draw_contest_state(game *owner, rect *strip, const tr_contest *contest) {
    static const char *const keys[] = {"boards.upcoming", "boards.open", "boards.closed"};
    static const uint32_t colours[] = {THEME_SKY, THEME_GREEN, THEME_MUTED};
    const char *words = translate(keys[contest->state]);
    rect pill = cut_right(strip, canvas_measure(owner->canvas, words, 16) + 26, 10);
    pill = rect_around(rect_centre(pill), pill.width, 26);
    canvas_panel(owner->canvas, pill, 13, rgba(THEME_INK, 0.92F));
    ui_label(owner->ui, pill, words, text_look(16, 0.5F, colours[contest->state]));
}

void draw_contest_facts(game *owner, rect *room, const tr_contest *contest) {
    bool upcoming = contest->state == TR_CONTEST_UPCOMING;
    draw_fact(owner, cut_top(room, 30, 0), ICON_CLOCK, upcoming ? "boards.opens" : "boards.closes",
              format_date(upcoming ? contest->opens : contest->closes));
    draw_fact(owner, cut_top(room, 30, 0), ICON_FLAG, "boards.ranked_by",
              translate(contest->by_score ? "boards.score" : "boards.time"));
    draw_fact(owner, cut_top(room, 30, 0), ICON_MEDAL, "boards.places",
              format_count((uint64_t)contest->top));
    draw_fact(owner, cut_top(room, 30, 0), ICON_PEOPLE, "boards.players",
              format_count((uint64_t)contest->players));
}

static void draw_row(game *owner, const tr_contest *contest, const list_item *item) {
    if (!contest) {
        draw_spinner(owner, rect_centre(item->box), 18);
        return;
    }
    rect room = rect_inset(item->box, 7, 7);
    draw_shared_preview(owner, cut_left(&room, room.height * 4 / 3, 14), 9, &contest->stage);
    cut_right(&room, 6, 0);
    room = rect_inset(room, 0, 5);
    rect first = cut_top(&room, 36, 0);
    draw_contest_state(owner, &first, contest);
    ui_label(owner->ui, first, contest->name, foreign_look(text_look(24, 0, item->ink)));
    if (contest->signed_up) {
        const char *words = translate("boards.signed_up");
        ui_label(owner->ui, cut_right(&room, canvas_measure(owner->canvas, words, 17) + 4, 2),
                 words, text_look(17, 1, item->ink));
        canvas_icon(owner->canvas, ICON_CHECK, rect_centre(cut_right(&room, 22, 8)),
                    text_look(18, 0, item->ink));
    }
    text_style look = foreign_look(text_look(17, 0, item->ink));
    look.colour.a = 0.8F;
    ui_label(owner->ui, room, shared_title(owner, &contest->stage), look);
}

static void draw_details(game *owner, const tr_contest *contest, rect room) {
    room = rect_inset(room, 20, 18);
    ui_label(owner->ui, cut_top(&room, 42, 8), contest->name,
             foreign_look(heading_look(32, 0, THEME_WHITE)));
    rect head = cut_top(&room, 120, 14);
    draw_shared_preview(owner, cut_left(&head, 170, 18), 12, &contest->stage);
    draw_contest_facts(owner, &head, contest);
    const finding *standings = inquire_standings(owner, contest->id);
    draw_brief_board(owner, room, standings, &standings->answer.you, contest->by_score);
}

void draw_contests_tab(game *owner, hub *self, rect room) {
    paged_list list = list_in_pages(owner, TR_ANSWER_CONTESTS,
                                    format_text("/v1/contests?%s", own_key_as(owner, "player")));
    if (!hub_shows_list(owner, self, &list, room, "boards.no_contests")) {
        return;
    }
    ui_list_begin(
        owner->ui, &self->contests,
        (widget){.key = "browse.list", .box = cut_left(&room, LIST_WIDTH, 20), .preferred = true},
        list.count, 1, 88);
    for (list_item item; ui_list_next(owner->ui, &self->contests, &item);) {
        draw_row(owner, listed_item(owner, &list, item.index, sizeof(tr_contest)), &item);
    }
    ui_panel(owner->ui, room);
    const tr_contest *contest = listed_item(owner, &list, self->contests.selected, sizeof *contest);
    if (contest) {
        draw_details(owner, contest, room);
        ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    }
    if (contest && self->contests.pressed) {
        contest_open(owner, contest);
    }
}
