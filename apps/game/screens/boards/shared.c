/* The tab of stages and courses that players have shared. */
#include "screens/boards/hub.h"

#define PANEL_WIDTH 372
#define CARD_WIDTH 180

static void draw_mark(game *owner, vec2s centre, icon badge, uint32_t colour) {
    canvas_circle(owner->canvas, centre, 16, rgba(THEME_INK, 0.9F));
    canvas_icon(owner->canvas, badge, centre, text_look(20, 0, colour));
}

static void draw_card(game *owner, const tr_shared_stage *stage, const list_item *item) {
    if (!stage) {
        draw_spinner(owner, rect_centre(item->box), 18);
        return;
    }
    rect room = draw_card_title(owner, item, stage->name);
    draw_shared_preview(owner, room, 10, stage);
    if (stage->course) {
        draw_mark(owner, xy(room.x + 22, room.y + 22), ICON_TROPHY, THEME_YELLOW);
    }
    if (entry_for(owner, stage)) {
        draw_mark(owner, xy(room.x + room.width - 22, room.y + 22), ICON_CHECK, THEME_GREEN);
    }
}

static const char *byline(const tr_shared_stage *stage) {
    return format_text("%s%s%s · %s", stage->author, *stage->author ? " · " : "",
                       translate(stage->course ? "boards.course" : "boards.stage"),
                       stage->pack_bytes < 1000000
                           ? format_text("%.0f kB", ceil((double)stage->pack_bytes / 1e3))
                           : format_text("%.0f MB", ceil((double)stage->pack_bytes / 1e6)));
}

static void draw_details(game *owner, const tr_shared_stage *stage, rect room) {
    room = rect_inset(room, 16, 16);
    draw_shared_preview(owner, cut_top(&room, fminf(room.width * 0.75F, room.height - 266), 6), 14,
                        stage);
    ui_label(owner->ui, cut_top(&room, 38, 0), stage->name,
             foreign_look(heading_look(26, 0, THEME_WHITE)));
    ui_label(owner->ui, cut_top(&room, 22, 4), byline(stage),
             foreign_look(text_look(16, 0, THEME_SKY)));
    draw_brief_times(owner, cut_bottom(&room, 114, 8), stage);
    canvas_paragraph(owner->canvas, stage->description, room,
                     foreign_look(text_look(16, 0, THEME_MUTED)));
}

void draw_shared_tab(game *owner, hub *self, rect room, rect corner) {
    char route[TR_TARGET_SIZE / 4 * 3] = "/v1/stages?source=shared&search=";
    if (draw_search_field(owner, cut_right(&corner, PANEL_WIDTH, 0), self->query,
                          sizeof self->query)) {
        self->stages.selected = 0;
    }
    tr_append_escaped(route, sizeof route, self->query);
    paged_list list = list_in_pages(owner, TR_ANSWER_STAGES, route);
    if (!hub_shows_list(owner, self, &list, room,
                        *self->query ? "boards.no_match" : "boards.no_shared")) {
        return;
    }
    rect panel = cut_right(&room, PANEL_WIDTH, 20);
    ui_list_begin(owner->ui, &self->stages,
                  (widget){.key = "browse.list", .box = room, .preferred = true}, list.count,
                  (int)(room.width / CARD_WIDTH), 154);
    for (list_item item; ui_list_next(owner->ui, &self->stages, &item);) {
        draw_card(owner, listed_item(owner, &list, item.index, sizeof(tr_shared_stage)), &item);
    }
    ui_panel(owner->ui, panel);
    const tr_shared_stage *stage = listed_item(owner, &list, self->stages.selected, sizeof *stage);
    if (stage) {
        bool installed = entry_for(owner, stage) != NULL;
        draw_details(owner, stage, panel);
        if (self->stages.focused) {
            ui_hint(owner->ui, ACTION_CONFIRM, installed ? "boards.play" : "boards.install");
        }
        if (self->stages.pressed) {
            errand_open(owner, installed ? ERRAND_PLAY : ERRAND_INSTALL, stage, NULL);
        }
    }
}
