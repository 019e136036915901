/* Arcade: the choice of a course. */
#include "screens/boards/boards.h"
#include "screens/browse/common.h"
#include "screens/browse/shelf.h"
#include "screens/modes.h"
#include "screens/ornaments.h"

#define LIST_WIDTH 440
#define THUMBNAIL_COLUMNS 5

static const char *summary_of(const library_entry *course, const record *found) {
    if (course->status != ENTRY_READY) {
        return translate(course->status == ENTRY_BROKEN ? "browse.broken" : "browse.loading");
    }
    const char *length = TRANSLATE("browse.length", "count", format_count(course->length));
    return found->best[BY_TIME].set ? format_text("%s · %s", length, format_best(found, BY_TIME))
                                    : length;
}

static void draw_row(game *owner, const library_entry *course, const list_item *item) {
    const record *found = record_of(owner, course);
    rect room = rect_inset(item->box, 7, 7);
    draw_preview(owner, cut_left(&room, room.height * 4 / 3, 14), 9, course);
    if (found->best[BY_TIME].set) {
        canvas_icon(owner->canvas, ICON_TROPHY, rect_centre(cut_right(&room, 44, 0)),
                    heading_look(32, 0, THEME_YELLOW));
    }
    room = rect_inset(room, 0, 6);
    ui_label(owner->ui, cut_top(&room, 36, 0), title_of(course),
             foreign_look(text_look(25, 0, item->ink)));
    text_style look = text_look(17, 0, item->ink);
    look.colour.a = 0.8F;
    ui_label(owner->ui, room, summary_of(course, found), look);
}

static tr_medal medal_of(const game *owner, const library_entry *stage) {
    return record_medal(records_find(owner->records, RECORD_STAGE, stage->hash),
                        &stage->metadata.medals);
}

/* As many as fit, in the largest grid that holds them. The last place tells of the rest. */
static void draw_members(game *owner, const library_entry *course, rect room) {
    uint32_t count = course->member_count;
    uint32_t columns = count <= 6 ? 3 : THUMBNAIL_COLUMNS;
    uint32_t rows = count <= 2 * columns ? 2 : 3;
    float width = (room.width + 8) / (float)columns;
    float height = fminf((room.height + 8) / (float)(count <= columns ? 1 : rows), width * 0.78F);
    for (uint32_t index = 0; index < count && index < rows * columns; index++) {
        uint32_t row = index / columns;
        rect box = {room.x + width * (float)(index % columns), room.y + height * (float)row,
                    width - 8, height - 8};
        tr_medal medal = medal_of(owner, course->members[index]);
        if (index + 1 == rows * columns && count > rows * columns) {
            draw_well(owner, box);
            ui_label(owner->ui, box, format_text("+%u", count - index),
                     heading_look(TEXT_LARGE, 0.5F, THEME_WHITE));
            break;
        }
        draw_preview(owner, box, 10, course->members[index]);
        if (medal != TR_MEDAL_NONE) {
            draw_medal(owner, xy(box.x + box.width - 18, box.y + 18), 24, medal, true);
        }
    }
}

static void draw_figures(game *owner, const library_entry *course, rect strip) {
    const record *found = record_of(owner, course);
    uint32_t golds = 0;
    for (uint32_t index = 0; index < course->member_count; index++) {
        golds += medal_of(owner, course->members[index]) == TR_MEDAL_GOLD;
    }
    float width = (strip.width - 24) / 4;
    draw_figure(owner, cut_left(&strip, width, 8), "browse.best_time", format_best(found, BY_TIME),
                THEME_YELLOW);
    draw_figure(owner, cut_left(&strip, width, 8), "browse.best_score",
                format_best(found, BY_SCORE), THEME_WHITE);
    draw_figure(owner, cut_left(&strip, width, 8), "browse.furthest",
                format_text("%u / %u", found->furthest, course->length), THEME_WHITE);
    draw_figure(owner, strip, "browse.golds", format_text("%u / %u", golds, course->member_count),
                THEME_WHITE);
}

static void draw_details(game *owner, const library_entry *course, rect room, bool ranked) {
    ui_panel(owner->ui, room);
    room = rect_inset(room, 20, 18);
    ui_label(owner->ui, cut_top(&room, 42, 4), title_of(course),
             foreign_look(heading_look(32, 0, THEME_WHITE)));
    if (course->status == ENTRY_BROKEN) {
        draw_problem(owner, room, course->problem);
    } else if (course->status == ENTRY_PENDING) {
        draw_spinner(owner, rect_centre(room), 30);
    } else {
        canvas_paragraph(owner->canvas, blurb_of(course), cut_top(&room, 50, 6),
                         foreign_look(text_look(17, 0, THEME_MUTED)));
        draw_figures(owner, course, cut_bottom(&room, 68, 12));
        if (ranked) {
            draw_board_beside(owner, course, cut_right(&room, 260, 12));
        }
        draw_members(owner, course, room);
    }
}

static void start(game *owner, const library_entry *course) {
    tr_report *report = tr_report_create();
    sound_menu(owner->sound, SOUND_MENU_START);
    if (!arcade_open(owner, course->path, NULL, report)) {
        game_toast_report(owner, report);
    }
    tr_report_destroy(report);
}

static void draw(game *owner, void *state) {
    shelf *self = state;
    rect panel;
    float panel_width = ui_screen(owner->ui).width - 2 * THEME_MARGIN - LIST_WIDTH - 20;
    rect room = shelf_draw(owner, self, panel_width, &panel);
    ui_list_begin(owner->ui, &self->view,
                  (widget){.key = "browse.list", .box = room, .preferred = true},
                  (int)self->shown.count, 1, 88);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        draw_row(owner, shelf_entry(self, item.index), &item);
    }
    const library_entry *course = shelf_entry(self, self->view.selected);
    if (course) {
        draw_details(owner, course, panel, shelf_shows_board(owner, self, course));
        offer_replay(owner, course, record_of(owner, course));
    }
    if (course && self->view.pressed && shelf_may_open(owner, course) &&
        !shelf_hand_over(owner, self, course)) {
        start(owner, course);
    } else if (ui_back(owner->ui)) {
        game_pop(owner);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
}

void courses_pick(game *owner, picker asker) {
    static const screen_kind kind = {
        .name = "courses", .draw = draw, .resumed = resume_menu, .close = shelf_close};
    shelf *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->courses = true;
        self->picker = asker;
        library_rescan(owner->library);
    }
}

void courses_open(game *owner) {
    courses_pick(owner, (picker){0});
}
