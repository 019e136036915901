/* Practice: every stage in the library, with nothing locked. */
#include "screens/boards/boards.h"
#include "screens/browse/common.h"
#include "screens/browse/shelf.h"
#include "screens/modes.h"
#include "screens/ornaments.h"
#include "screens/play/launch.h"

#define PANEL_WIDTH 372
#define CARD_WIDTH 180
#define BOARD_HEIGHT 112

/* A figure on a dark patch, to stand on a picture. Cuts its room off the strip. */
static void draw_pill(game *owner, rect *strip, icon badge, const char *text) {
    rect pill =
        cut_left(strip, fminf(canvas_measure(owner->canvas, text, 16) + 40, strip->width), 6);
    canvas_panel(owner->canvas, pill, pill.height / 2, rgba(THEME_INK, 0.88F));
    canvas_icon(owner->canvas, badge, rect_centre(cut_left(&pill, 28, 1)),
                text_look(16, 0, THEME_YELLOW));
    ui_label(owner->ui, pill, text, text_look(16, 0, THEME_WHITE));
}

static rect foot_of(rect picture) {
    return (rect){picture.x + 6, picture.y + picture.height - 30, picture.width - 12, 24};
}

static void draw_card(game *owner, const library_entry *entry, const list_item *item) {
    const record *found = record_of(owner, entry);
    tr_medal medal = record_medal(found, &entry->metadata.medals);
    rect room = draw_card_title(owner, item, title_of(entry));
    draw_preview(owner, room, 10, entry);
    rect foot = foot_of(room);
    if (found->best[BY_TIME].set) {
        draw_pill(owner, &foot, ICON_FLAG, format_best(found, BY_TIME));
    }
    if (medal != TR_MEDAL_NONE) {
        draw_medal(owner, xy(room.x + room.width - 23, room.y + 23), 32, medal, true);
    }
}

static const char *byline(const library_entry *entry) {
    const tr_metadata *metadata = &entry->metadata;
    const char *line = metadata->author;
    for (uint32_t index = 0; index < metadata->tag_count && index < 4; index++) {
        line = format_text("%s%s%s", line, *line ? " · " : "", tag_words(metadata->tags[index]));
    }
    return line;
}

static void draw_achievements(game *owner, const library_entry *entry, rect *room) {
    static const char *const origins[SOURCE_COUNT] = {"browse.medals_autopilot",
                                                      "browse.medals_author", "browse.medals_maze",
                                                      "browse.medals_neverball"};
    const record *found = record_of(owner, entry);
    const tr_medals *medals = &entry->metadata.medals;
    if (has_medals(medals)) {
        ui_label(owner->ui, cut_bottom(room, 20, 2), translate(origins[entry->source]),
                 text_look(14, 0.5F, THEME_MUTED));
        draw_medal_times(owner, cut_bottom(room, 66, 8), medals, record_medal(found, medals));
    }
    rect figures = cut_bottom(room, 68, 6);
    draw_figure(owner, cut_left(&figures, (figures.width - 8) / 2, 8), "browse.best_time",
                format_best(found, BY_TIME), THEME_YELLOW);
    draw_figure(owner, figures, "browse.best_score", format_best(found, BY_SCORE), THEME_WHITE);
}

static void draw_details(game *owner, const library_entry *entry, rect room, bool ranked) {
    ui_panel(owner->ui, room);
    room = rect_inset(room, 16, 16);
    float below = ranked ? 400 : 316;
    rect picture = cut_top(&room, fminf(room.width * 0.75F, room.height - below), 6);
    rect foot = foot_of(picture);
    draw_preview(owner, picture, 14, entry);
    if (entry->time_limit_ms) {
        draw_pill(owner, &foot, ICON_CLOCK, format_text("%g s", entry->time_limit_ms / 1000.0));
    }
    if (entry->coins) {
        draw_pill(owner, &foot, ICON_COIN, format_count(entry->coins));
    }
    ui_label(owner->ui, cut_top(&room, 38, 0), title_of(entry),
             foreign_look(heading_look(26, 0, THEME_WHITE)));
    if (entry->status == ENTRY_BROKEN) {
        draw_problem(owner, room, entry->problem);
        return;
    }
    const char *credit = byline(entry);
    ui_label(owner->ui, cut_top(&room, *credit ? 22 : 0, 4), credit,
             foreign_look(text_look(16, 0, THEME_SKY)));
    draw_achievements(owner, entry, &room);
    if (ranked) {
        draw_board_beside(owner, entry, cut_bottom(&room, BOARD_HEIGHT, 2));
    }
    canvas_paragraph(owner->canvas, blurb_of(entry), room,
                     foreign_look(text_look(16, 0, THEME_MUTED)));
}

static const char *next_stage(void *context, bool move) {
    shelf *self = context;
    int index = self->view.selected + 1;
    while (shelf_entry(self, index) && shelf_entry(self, index)->status == ENTRY_BROKEN) {
        index++;
    }
    self->view.selected = move ? index : self->view.selected;
    return shelf_entry(self, index) ? shelf_entry(self, index)->path : NULL;
}

static void draw(game *owner, void *state) {
    shelf *self = state;
    rect panel;
    rect room = shelf_draw(owner, self, PANEL_WIDTH, &panel);
    ui_list_begin(owner->ui, &self->view,
                  (widget){.key = "browse.list", .box = room, .preferred = true},
                  (int)self->shown.count, (int)(room.width / CARD_WIDTH), 154);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        const library_entry *shown = shelf_entry(self, item.index);
        rect corner = {item.box.x + 12, item.box.y + 12, 36, 36};
        draw_card(owner, shown, &item);
        if (item.selected && offer_replay_at(owner, shown, record_of(owner, shown), corner)) {
            self->view.pressed = false;
        }
    }
    const library_entry *entry = shelf_entry(self, self->view.selected);
    if (entry) {
        draw_details(owner, entry, panel, shelf_shows_board(owner, self, entry));
        offer_replay(owner, entry, record_of(owner, entry));
    }
    if (entry && self->view.pressed && shelf_may_open(owner, entry) &&
        !shelf_hand_over(owner, self, entry)) {
        launch_open(owner, &(launch_request){
                               .stage = load_stage(library_loader(owner->library), entry->path),
                               .mode = PLAY_PRACTICE,
                               .next = next_stage,
                               .context = self});
    } else if (ui_back(owner->ui)) {
        game_pop(owner);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
}

void stages_pick(game *owner, picker asker) {
    static const screen_kind kind = {
        .name = "stages", .draw = draw, .resumed = resume_menu, .close = shelf_close};
    shelf *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->picker = asker;
        library_rescan(owner->library);
    }
}

void stages_open(game *owner) {
    stages_pick(owner, (picker){0});
}
