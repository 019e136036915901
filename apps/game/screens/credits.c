#include "screens/credits.h"

#include "base/arena.h"
#include "ui/logo.h"

/* Each key's text has a ".text" under it. */
static const char *const sections[] = {"credits.game",  "credits.sound",     "credits.translations",
                                       "credits.fonts", "credits.libraries", "credits.medals"};

static void draw(game *owner, void *state) {
    (void)state;
    rect room = rect_around(rect_centre(ui_page(owner->ui, translate("title.credits"), ICON_HEART)),
                            1184, 544);
    ui_panel(owner->ui, room);
    room = rect_inset(room, 36, 20);
    rect head = cut_top(&room, 130, 8);
    logo_draw(owner->canvas, xy(rect_centre(head).x, head.y + 52), 76, owner->seconds);
    ui_label(owner->ui, cut_top(&head, 30, 0), TRANSLATE("credits.version", "version", TR_VERSION),
             text_look(TEXT_SMALL, 1, THEME_MUTED));
    float width = (room.width - 64) / 3;
    for (size_t index = 0; index < TR_COUNT_OF(sections); index += 3) {
        rect strip = cut_top(&room, 178, 8);
        for (size_t at = index; at < index + 3; at++) {
            rect cell = cut_left(&strip, width, 32);
            ui_label(owner->ui, cut_top(&cell, 36, 2), translate(sections[at]),
                     text_look(24, 0, THEME_YELLOW));
            canvas_paragraph(owner->canvas, translate(format_text("%s.text", sections[at])), cell,
                             text_look(19, 0, THEME_WHITE));
        }
    }
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

void credits_open(game *owner) {
    static const screen_kind kind = {.name = "credits", .draw = draw};
    game_push(owner, &kind, 0);
}
