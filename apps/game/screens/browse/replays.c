/* The saved replays, newest first. */
#include <string.h>

#include "base/list.h"
#include "library/library.h"
#include "screens/browse/common.h"
#include "screens/browse/replay_actions.h"
#include "screens/modes.h"
#include "screens/ornaments.h"

#define PANEL_WIDTH 372

typedef enum replay_tab {
    TAB_ALL,
    TAB_BEST,
    TAB_FINISHED,
    TAB_COURSES,
    TAB_COUNT
} replay_tab;

typedef struct replays {
    replay_list *list, *coming;
    tr_list shown; /* pointers into the list */
    list_view view;
    int tab;
} replays;

static const listed_replay *replay_at(const replays *self, int index) {
    return (size_t)index < self->shown.count ? ((const listed_replay **)self->shown.items)[index]
                                             : NULL;
}

/* The selection stays on its replay, though newer ones come in above it. */
static void refill(replays *self, const listed_replay *selected) {
    self->shown.count = 0;
    for (size_t index = 0; self->list && index < self->list->count; index++) {
        const listed_replay *replay = &self->list->replays[index];
        const bool in_tab[TAB_COUNT] = {true, replay->best, replay->phase == TR_PHASE_GOAL,
                                        replay->kind == RECORD_COURSE};
        const listed_replay **added =
            in_tab[self->tab] ? TR_LIST_ADD(&self->shown, const listed_replay *) : NULL;
        if (added) {
            *added = replay;
        }
        if (added && selected && strcmp(selected->path, replay->path) == 0) {
            self->view.selected = (int)self->shown.count - 1;
        }
    }
}

static const library_entry *entry_of(game *owner, const listed_replay *replay) {
    return library_find(owner->library, replay->kind == RECORD_COURSE, replay->hash);
}

static const char *outcome_of(const listed_replay *replay) {
    static const char *const keys[] = {"replays.stopped", "replays.goal",    "replays.fallout",
                                       "replays.timeout", "replays.crushed", "replays.stopped"};
    if (replay->problem) {
        return translate("browse.broken");
    }
    if (replay->kind == RECORD_COURSE && replay->phase == TR_PHASE_GOAL) {
        return translate("replays.cleared");
    }
    return translate(replay->cut_short ? "replays.cut_short" : keys[replay->phase]);
}

static void draw_row(game *owner, const listed_replay *replay, const list_item *item) {
    const library_entry *entry = entry_of(owner, replay);
    rect room = rect_inset(item->box, 6, 6);
    draw_preview(owner, cut_left(&room, room.height * 4 / 3, 14), 9, entry);
    cut_right(&room, 12, 0);
    ui_label(owner->ui, cut_right(&room, 150, 6),
             replay->problem ? "" : format_time(replay->time_ms), text_look(25, 1, item->ink));
    vec2s badge = rect_centre(cut_right(&room, 36, 6));
    if (replay->best || replay->problem) {
        canvas_icon(owner->canvas, replay->problem ? ICON_WARNING : ICON_TROPHY, badge,
                    heading_look(28, 0, replay->problem ? THEME_RED : THEME_YELLOW));
    }
    ui_label(owner->ui, cut_top(&room, 32, 0), entry ? title_of(entry) : replay->label,
             foreign_look(text_look(TEXT_BODY, 0, item->ink)));
    text_style look = text_look(16, 0, item->ink);
    look.colour.a = 0.8F;
    ui_label(owner->ui, room,
             format_text("%s · %s", outcome_of(replay), format_date(replay->written.tv_sec)), look);
}

static void draw_details(game *owner, const listed_replay *replay, rect room) {
    const library_entry *entry = entry_of(owner, replay);
    ui_panel(owner->ui, room);
    room = rect_inset(room, 16, 16);
    draw_preview(owner, cut_top(&room, room.width * 0.66F, 6), 14, entry);
    ui_label(owner->ui, cut_top(&room, 38, 0), entry ? title_of(entry) : replay->label,
             foreign_look(heading_look(26, 0, THEME_WHITE)));
    if (replay->problem) {
        draw_problem(owner, room, replay->problem);
        return;
    }
    ui_label(owner->ui, cut_top(&room, 28, 10), outcome_of(replay),
             text_look(20, 0, replay->phase == TR_PHASE_GOAL ? THEME_GREEN : THEME_PINK));
    rect figures = cut_top(&room, 68, 12);
    draw_figure(owner, cut_left(&figures, (figures.width - 8) / 2, 8), "arcade.time",
                format_time(replay->time_ms), THEME_YELLOW);
    draw_figure(owner, figures, "arcade.score", format_count(replay->score), THEME_WHITE);
    const char *note = replay->best ? "replays.best_note" : "replays.recent_note";
    canvas_paragraph(owner->canvas, translate(replay->assisted ? "arcade.assisted" : note), room,
                     text_look(17, 0, THEME_MUTED));
}

static void resumed(game *owner, void *state) {
    replays *self = state;
    job_release(self->coming ? &self->coming->job : NULL);
    self->coming = list_replays(library_loader(owner->library));
    resume_menu(owner, state);
}

static void update(game *owner, void *state, double seconds) {
    (void)owner;
    (void)seconds;
    replays *self = state;
    if (self->coming && job_is_done(&self->coming->job)) {
        replay_list *old = self->list;
        self->list = self->coming;
        self->coming = NULL;
        refill(self, replay_at(self, self->view.selected));
        job_release(old ? &old->job : NULL);
    }
}

static void draw(game *owner, void *state) {
    static const char *const tabs[TAB_COUNT] = {"browse.all", "replays.best", "replays.finished",
                                                "replays.courses"};
    replays *self = state;
    rect room = ui_page(owner->ui, translate("replays.heading"), ICON_FILM);
    float width = room.width;
    rect panel = cut_right(&room, PANEL_WIDTH, 20);
    if (ui_tabs(owner->ui, cut_top(&room, 44, 14), tabs, TAB_COUNT, &self->tab)) {
        self->view.selected = 0;
        refill(self, NULL);
    }
    ui_list_begin(owner->ui, &self->view, (widget){.key = "browse.list", .box = room},
                  (int)self->shown.count, 1, 68);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        draw_row(owner, replay_at(self, item.index), &item);
    }
    const listed_replay *replay = replay_at(self, self->view.selected);
    if (replay) {
        draw_details(owner, replay, panel);
    } else {
        draw_notice(owner, (rect){room.x, room.y, width, room.height}, ICON_FILM,
                    self->list ? "replays.none" : NULL);
    }
    if (replay && self->view.pressed) {
        replay_actions_open(owner, replay, entry_of(owner, replay));
    } else if (ui_back(owner->ui)) {
        game_pop(owner);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
}

static void close_replays(game *owner, void *state) {
    (void)owner;
    replays *self = state;
    job_release(self->coming ? &self->coming->job : NULL);
    job_release(self->list ? &self->list->job : NULL);
    tr_list_release(&self->shown);
}

void replays_open(game *owner) {
    static const screen_kind kind = {.name = "replays",
                                     .update = update,
                                     .draw = draw,
                                     .resumed = resumed,
                                     .close = close_replays};
    replays *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        library_rescan(owner->library);
        resumed(owner, self);
    }
}
