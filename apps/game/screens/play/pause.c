/* The pause menu, with a card about the stage beside it. */
#include <inttypes.h>

#include "screens/options/options.h"
#include "screens/ornaments.h"
#include "screens/play/session.h"
#include "screens/play/venue.h"
#include "screens/watch/watch.h"

#define MENU_WIDTH 560.0F
#define CARD_WIDTH 440.0F
#define CARD_HEIGHT 496.0F

typedef struct pause_menu {
    session *paused;
    bool watched; /* the viewer has had the sound director meanwhile */
} pause_menu;

static widget next_row(rect *room, const char *key, icon badge) {
    return (widget){.key = key, .box = cut_top(room, THEME_ROW, THEME_GAP), .icon = badge};
}

static void resume(session *paused) {
    sound_menu(paused->owner->sound, SOUND_MENU_RESUME);
    game_pop(paused->owner);
}

static void watch_last(pause_menu *self) {
    session *paused = self->paused;
    tr_report *report = tr_report_create();
    tr_loaded stage = {(tr_document *)paused->place.document, (tr_stage *)paused->place.stage};
    self->watched = watch_open_on(paused->owner, paused->last.replay, &stage, report);
    if (!self->watched && report) {
        game_toast_report(paused->owner, report);
    }
    tr_report_destroy(report);
}

static void draw_tool_rows(session *paused, rect *room) {
    ui *widgets = paused->owner->ui;
    practice_tools *tools = &paused->tools;
    if (ui_row(widgets, next_row(room, "play.practice_tools", ICON_STEP), NULL)) {
        game_pop(paused->owner);
        if (session_phase(paused) != TR_PHASE_PLAYING) {
            attempt_rewind(&paused->attempt, TR_TICKS_PER_SECOND);
        }
        tools_freeze(paused);
    }
    const savestate *slot = &tools->slots[tools->slot];
    const char *held =
        slot->filled ? format_time(slot->motion.after.time_ms) : translate("play.empty");
    ui_choice(widgets, next_row(room, "play.slot", ICON_SAVE), &tools->slot, SAVESTATE_SLOTS,
              format_text("%d: %s", tools->slot + 1, held));
}

static void draw_menu(pause_menu *self, rect room) {
    session *paused = self->paused;
    game *owner = paused->owner;
    ui *widgets = owner->ui;
    if (ui_row(widgets, next_row(&room, "play.resume", ICON_PLAY), NULL)) {
        resume(paused);
    }
    if (ui_row(widgets, next_row(&room, "play.retry", ICON_RETRY),
               session_retry_costs(paused) ? translate("play.costs_life") : NULL)) {
        game_pop(owner);
        session_retry(paused);
    }
    int ghost = (int)paused->ghost.kind - GHOST_NONE;
    if (ui_choice(widgets, next_row(&room, "play.ghost", ICON_GHOST), &ghost, ghost_choices(paused),
                  ghost_label(paused))) {
        ghost_prefer(paused, GHOST_NONE + (ghost_kind)ghost);
    }
    if (session_has_tools(paused)) {
        draw_tool_rows(paused, &room);
    }
    widget watch = next_row(&room, "play.watch_last", ICON_FILM);
    watch.disabled = !*paused->last.replay;
    if (ui_row(widgets, watch, NULL)) {
        watch_last(self);
    }
    if (ui_row(widgets, next_row(&room, "play.options", ICON_GEAR), NULL)) {
        options_open(owner);
    }
    if (ui_row(widgets, next_row(&room, "play.leave", ICON_EXIT), NULL)) {
        session_leave(paused, PLAY_LEFT);
    }
}

/* The stage's description, beside the map. */
static void draw_whereabouts(const session *paused, rect room) {
    canvas *surface = paused->owner->canvas;
    const char *text =
        tr_text_choose(&paused->place.document->metadata.description, translate_language());
    float side = fminf(room.height - 16, *text ? 2 * HUD_DIAL : room.width);
    moment now = motion_moment(&paused->attempt.motion, 1);
    vec2s centre = rect_centre(*text ? cut_right(&room, side, 16) : room);
    text_style look = text_look(TEXT_SMALL, 0, THEME_WHITE);
    look.may_cut = true;
    canvas_paragraph(surface, text, room, look);
    minimap_draw(paused->place.map, surface, &now, NULL, centre, side / 2);
}

static void draw_card(const session *paused, rect box) {
    game *owner = paused->owner;
    const tr_metadata *about = &paused->place.document->metadata;
    const record *found = session_record(paused);
    ui_panel(owner->ui, box);
    rect room = rect_inset(box, 28, 20);
    text_style look = heading_look(TEXT_LARGE + 4, 0, THEME_YELLOW);
    look.may_cut = true;
    ui_label(owner->ui, cut_top(&room, 46, 4), displayed_name(paused->place.document), look);
    if (has_medals(&about->medals)) {
        draw_medal_times(owner, cut_bottom(&room, MEDALS_HEIGHT, 12), &about->medals,
                         record_medal(found, &about->medals));
    }
    rect facts = cut_bottom(&room, 3 * 34, 8);
    draw_fact(owner, cut_top(&facts, 34, 0), ICON_CLOCK, "play.best", format_best(found, BY_TIME));
    draw_fact(owner, cut_top(&facts, 34, 0), ICON_STAR, "play.best_score",
              format_best(found, BY_SCORE));
    draw_fact(owner, cut_top(&facts, 34, 0), ICON_FLAG, "play.finishes",
              format_text("%" PRIu64 " / %" PRIu64, found->finishes, found->attempts));
    draw_whereabouts(paused, room);
}

static void update(game *owner, void *state, double seconds) {
    sound_pause(owner->sound, true);
    if (!reload_update(((pause_menu *)state)->paused, seconds) &&
        owner->input.pressed[ACTION_PAUSE]) {
        resume(((pause_menu *)state)->paused);
    }
}

static void draw(game *owner, void *state) {
    pause_menu *self = state;
    ui_dim(owner->ui);
    rect room = ui_page(owner->ui, translate("play.paused"), ICON_PAUSE);
    float rows = session_has_tools(self->paused) ? 8 : 6;
    room = rect_around(rect_centre(room), MENU_WIDTH + 32 + CARD_WIDTH, CARD_HEIGHT);
    rect menu = cut_left(&room, MENU_WIDTH, 32);
    menu =
        rect_around(rect_centre(menu), MENU_WIDTH, rows * (THEME_ROW + THEME_GAP) - THEME_GAP + 40);
    ui_panel(owner->ui, menu);
    draw_card(self->paused, room);
    draw_menu(self, rect_inset(menu, 20, 20));
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        resume(self->paused);
    }
}

static void resumed(game *owner, void *state) {
    pause_menu *self = state;
    if (self->watched) {
        self->watched = false;
        venue_begin_sound(owner, &self->paused->place, &self->paused->attempt.motion, 0);
    }
}

void pause_open(session *paused) {
    static const screen_kind pause_screen = {.name = "pause",
                                             .overlay = true,
                                             .instant = true,
                                             .update = update,
                                             .draw = draw,
                                             .resumed = resumed};
    pause_menu *self = game_push(paused->owner, &pause_screen, sizeof *self);
    if (self) {
        self->paused = paused;
        sound_menu(paused->owner->sound, SOUND_MENU_PAUSE);
    }
}
