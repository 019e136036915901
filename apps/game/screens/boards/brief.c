/* Leaderboards in small, on other screens: the first few entries, and the rank of a run. */
#include <string.h>

#include "replay/playback.h"
#include "screens/boards/common.h"

#define LINE 26.0F
#define BRIEF_LIMIT 12

static void draw_line(game *owner, rect row, const tr_board_entry *entry, bool own, bool by_score) {
    uint32_t ink = own ? THEME_YELLOW : THEME_WHITE;
    const char *result = format_result(entry, by_score);
    if (own) {
        canvas_panel(owner->canvas, rect_inset(row, 0, 1), 9, rgba(THEME_RAISED, 0.7F));
    }
    draw_rank(owner, cut_left(&row, entry->rank > 999 ? 56 : 36, 4), entry->rank, ink);
    cut_right(&row, 8, 0);
    float width = fminf(canvas_measure(owner->canvas, result, 17) + 2, row.width / 2);
    ui_label(owner->ui, cut_right(&row, width, 10), result, foreign_look(text_look(17, 1, ink)));
    ui_label(owner->ui, row, entry->name, foreign_look(text_look(17, 0, ink)));
}

void draw_brief_board(game *owner, rect box, const finding *top, const tr_board_entry *you,
                      bool by_score) {
    draw_well(owner, box);
    size_t count = top->answer.items.count;
    if (count == 0) {
        draw_absence(owner, box, top, "boards.no_runs");
        return;
    }
    rect room = rect_inset(box, 5, 4);
    size_t lines = (size_t)(room.height / LINE);
    float height = fminf(room.height / (float)lines, LINE + 4);
    for (size_t index = 0; index < lines && index <= count; index++) {
        const tr_board_entry *entry = (const tr_board_entry *)top->answer.items.items + index;
        if ((index + 1 == lines || index == count) && you->rank > (int64_t)index) {
            draw_line(owner, cut_top(&room, height, 0), you, true, by_score);
        } else if (index < count) {
            draw_line(owner, cut_top(&room, height, 0), entry, entry->rank == you->rank, by_score);
        }
    }
}

void draw_brief_times(game *owner, rect box, const tr_shared_stage *stage) {
    inquiries *source = owner->leaderboards->inquiries;
    const char *route = board_route(stage->hash, false, "unassisted");
    const char *own = own_key_as(owner, "&around");
    const finding *top =
        inquire(source, TR_ANSWER_BOARD, format_text("%s&limit=%d", route, BRIEF_LIMIT));
    const finding *near =
        *own && top->answer.total > 0
            ? inquire(source, TR_ANSWER_BOARD, format_text("%s&limit=1%s", route, own))
            : top;
    draw_brief_board(owner, box, top, &near->answer.you, false);
    if (ui_hint(owner->ui, ACTION_BOARD, "boards.board")) {
        board_open(owner, stage);
    }
}

void draw_board_beside(game *owner, const library_entry *entry, rect box) {
    tr_shared_stage stage = {.course = entry->is_course};
    tr_stage_hash_text(stage.hash, entry->hash);
    tr_copy_text(stage.name, sizeof stage.name, title_of(entry));
    draw_brief_times(owner, box, &stage);
}

static const char *rank_words(const tr_receipt *receipt) {
    const char *rank = format_count((uint64_t)receipt->rank);
    const char *total = format_count((uint64_t)receipt->total);
    if (strcmp(receipt->category, "unassisted") != 0) {
        return TRANSLATE("boards.rank_assisted", "rank", rank, "total", total);
    }
    return receipt->best_time ? TRANSLATE("boards.rank", "rank", rank, "total", total)
                              : TRANSLATE("boards.rank_kept", "rank", rank, "total", total);
}

void draw_rank_badge(game *owner, const char *replay, rect box) {
    const leaderboards *service = owner->leaderboards;
    if (!*replay || strcmp(replay, service->latest.replay) != 0) {
        return;
    }
    run_fate fate = service->latest.fate;
    bool sending = fate == FATE_WAITING && !*service->trouble.id;
    const char *words = translate(sending ? "boards.sending" : "boards.queued");
    icon badge = ICON_CLOCK;
    if (fate == FATE_RANKED) {
        words = rank_words(&service->latest.receipt);
        badge = service->latest.receipt.contests ? ICON_TROPHY : ICON_GLOBE;
    } else if (fate == FATE_REFUSED) {
        bool unknown = strcmp(service->latest.why.id, "stage_not_found") == 0;
        words = translate(unknown ? "boards.unranked_stage" : "boards.unranked");
        badge = unknown ? ICON_INFO : ICON_WARNING;
    }
    float width = fminf(canvas_measure(owner->canvas, words, 20) + 68, box.width);
    box = rect_around(rect_centre(box), width, box.height);
    canvas_panel(owner->canvas, box, box.height / 2, rgba(THEME_INK, 0.92F));
    canvas_outline(owner->canvas, box, box.height / 2, 2,
                   rgba(fate == FATE_RANKED ? THEME_YELLOW : THEME_RAISED, 1));
    box = rect_inset(box, 15, 0);
    vec2s centre = rect_centre(cut_left(&box, 24, 10));
    if (sending) {
        draw_spinner(owner, centre, 11);
    } else {
        canvas_icon(owner->canvas, badge, centre, text_look(24, 0, THEME_YELLOW));
    }
    ui_label(owner->ui, box, words, text_look(20, 0, THEME_WHITE));
}
