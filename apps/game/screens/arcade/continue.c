/* With no lives left: the offer to continue. It never times out, so nobody loses a run by looking
 * away. */
#include "screens/arcade/flow.h"
#include "screens/ornaments.h"

typedef struct offer {
    outing *shown;
} offer;

static void draw_continues(game *owner, rect strip, uint32_t left) {
    strip = rect_around(rect_centre(strip), 76 * TR_ARCADE_CONTINUES, strip.height);
    for (uint32_t index = 0; index < TR_ARCADE_CONTINUES; index++) {
        float beat = index + 1 == left ? 5 * (float)sin(owner->seconds * 5) : 0;
        canvas_icon(owner->canvas, ICON_HEART, rect_centre(cut_left(&strip, 76, 0)),
                    heading_look(56 + beat, 0, index < left ? THEME_PINK : THEME_RAISED));
    }
}

static void draw(game *owner, void *state) {
    outing *shown = ((offer *)state)->shown;
    const tr_arcade *arcade = &shown->run.arcade;
    uint32_t left = TR_ARCADE_CONTINUES - arcade->continues_used;
    rect room = rect_moved(rect_around(rect_centre(ui_screen(owner->ui)), 700, 500), 0, -26);
    ui_dim(owner->ui);
    ui_label(owner->ui, cut_top(&room, 100, 20), translate("arcade.continue_question"),
             heading_look(68, 0.5F, THEME_YELLOW));
    ui_panel(owner->ui, room);
    room = rect_inset(room, 30, 26);
    ui_label(owner->ui, cut_top(&room, 36, 10),
             format_text("%s · %s", shown->title, place_words(&shown->run, arcade->place)),
             foreign_look(text_look(24, 0.5F, THEME_SKY)));
    draw_continues(owner, cut_top(&room, 80, 4), left);
    ui_label(owner->ui, cut_top(&room, 40, 10),
             TRANSLATE("arcade.continues_left", "count", format_count(left)),
             heading_look(26, 0.5F, THEME_WHITE));
    rect buttons = cut_bottom(&room, 58, 10);
    canvas_paragraph(owner->canvas, translate("arcade.continue_terms"), room,
                     text_look(20, 0.5F, THEME_MUTED));
    bool gives_up =
        ui_button(owner->ui, (widget){.key = "arcade.give_up",
                                      .box = cut_left(&buttons, buttons.width / 2 - 10, 20),
                                      .icon = ICON_EXIT});
    shown->again = ui_button(
        owner->ui,
        (widget){.key = "arcade.continue", .box = buttons, .icon = ICON_PLAY, .preferred = true});
    if (shown->again || gives_up) {
        game_pop(owner);
    }
}

void continue_open(game *owner, outing *shown) {
    static const screen_kind kind = {.name = "continue", .draw = draw};
    offer *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->shown = shown;
    }
}
