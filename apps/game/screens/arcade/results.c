/* The end of a run: its totals, and its splits against those of the best run before it. */
#include "screens/arcade/flow.h"
#include "screens/boards/boards.h"
#include "screens/browse/common.h"
#include "screens/ornaments.h"

#define SUMMARY_WIDTH 420
#define CONFETTI 70

typedef struct results {
    outing *shown;
    list_view view;
} results;

static void draw_confetti(game *owner) {
    static const uint32_t colours[] = {THEME_YELLOW, THEME_PINK, THEME_GREEN, THEME_WHITE,
                                       THEME_ORANGE};
    rect screen = ui_screen(owner->ui);
    for (uint32_t index = 0; index < CONFETTI; index++) {
        double pace = 0.1 + 0.1 * fmod(index * 0.377, 1);
        float down = (float)fmod(index * 0.7549 + owner->seconds * pace, 1);
        float turn = (float)fmod(owner->seconds * 20 * pace + index, 2 * GLM_PI);
        vec2s centre = xy(screen.width * (float)fmod(index * 0.618, 1) + 16 * sinf(turn),
                          down * (screen.height + 40) - 20);
        vec2s reach = xy(6 * cosf(turn), 6 * sinf(turn));
        canvas_line(owner->canvas, glms_vec2_sub(centre, reach), glms_vec2_add(centre, reach), 7,
                    rgba(colours[index % TR_COUNT_OF(colours)], 1));
    }
}

/* An endless run that is shorter is no better. */
static bool is_record(const outing *shown, measure by) {
    return shown->verdict.improved[by] && (shown->run.course || by == BY_SCORE);
}

static void draw_record_flag(game *owner, rect figure) {
    const char *words = translate("arcade.new_record");
    float width = canvas_measure(owner->canvas, words, 15) + 20;
    rect flag = {figure.x + figure.width - width + 8, figure.y - 8, width, 24};
    canvas_panel(owner->canvas, flag, 12, rgba(THEME_PINK, 1));
    ui_label(owner->ui, flag, words, text_look(15, 0.5F, THEME_WHITE));
}

static void draw_summary(game *owner, const outing *shown, rect room) {
    const course_run *run = &shown->run;
    const tr_arcade *arcade = &run->arcade;
    ui_panel(owner->ui, room);
    room = rect_inset(room, 20, 18);
    ui_label(owner->ui, cut_top(&room, 40, 12), shown->title,
             foreign_look(heading_look(30, 0.5F, THEME_WHITE)));
    for (measure by = 0; by < MEASURE_COUNT; by++) {
        rect figure = cut_top(&room, 92, 14);
        draw_figure(owner, figure, by == BY_TIME ? "arcade.total_time" : "arcade.score",
                    by == BY_TIME ? format_time(arcade->time_ms) : format_count(arcade->score),
                    by == BY_TIME ? THEME_YELLOW : THEME_WHITE);
        if (is_record(shown, by)) {
            draw_record_flag(owner, figure);
        }
    }
    room = rect_inset(room, 6, 0);
    draw_fact(owner, cut_top(&room, 33, 0), ICON_FLAG, "browse.furthest",
              run->course ? format_text("%u / %u", arcade->place, arcade->length)
                          : format_count(arcade->place));
    draw_fact(owner, cut_top(&room, 33, 0), ICON_COIN, "arcade.coins", format_count(arcade->coins));
    draw_fact(owner, cut_top(&room, 33, 0), ICON_RETRY, "arcade.attempts",
              format_count(arcade->attempts));
    if (run->course) {
        draw_fact(owner, cut_top(&room, 33, 0), ICON_HEART, "arcade.continues",
                  format_count(arcade->continues_used));
    }
    if (arcade->assisted) {
        ui_label(owner->ui, cut_bottom(&room, 22, 0), translate("arcade.assisted"),
                 text_look(17, 0.5F, THEME_ORANGE));
    }
}

/* The columns of the table, from the right: the lead, the split, and the stage's own share. */
static void draw_cells(game *owner, rect row, const char *const cells[4], text_style look,
                       uint32_t lead) {
    row = rect_inset(row, 14, 0);
    ui_label(owner->ui, cut_right(&row, 120, 8), cells[3], text_look(look.size, 1, lead));
    look.anchor = 1;
    ui_label(owner->ui, cut_right(&row, 124, 8), cells[2], look);
    ui_label(owner->ui, cut_right(&row, 112, 8), cells[1], look);
    look.anchor = 0;
    ui_label(owner->ui, row, cells[0], foreign_look(look));
}

static void draw_split(game *owner, const outing *shown, const list_item *item) {
    const course_run *run = &shown->run;
    uint32_t place = (uint32_t)item->index;
    uint64_t split = run->splits[place];
    uint64_t rival = rival_split(run, place);
    uint64_t before = 0;
    for (uint32_t earlier = place; earlier > 0 && !before && split != TR_NO_SPLIT; earlier--) {
        before = run->splits[earlier - 1] == TR_NO_SPLIT ? 0 : run->splits[earlier - 1];
    }
    const char *name =
        shown->names[place]
            ? shown->names[place]
            : translate(place < run->arcade.place ? "arcade.warped_over" : "arcade.not_reached");
    const char *cells[] = {format_text("%u  %s", place + 1, name), "", "–", ""};
    if (split != TR_NO_SPLIT) {
        cells[1] = format_time(split - before);
        cells[2] = format_time(split);
        cells[3] = rival == TR_NO_SPLIT ? "" : format_lead(split, rival);
    }
    if (*cells[3]) {
        canvas_panel(
            owner->canvas,
            (rect){item->box.x + item->box.width - 132, item->box.y + 3, 129, item->box.height - 6},
            11, rgba(THEME_INK, 0.9F));
    }
    text_style look = text_look(19, 0, item->ink);
    look.colour.a = split == TR_NO_SPLIT ? 0.65F : 1;
    draw_cells(owner, item->box, cells, look, lead_colour(split, rival));
}

static void draw_splits(game *owner, results *self, rect room) {
    const tr_arcade *arcade = &self->shown->run.arcade;
    const char *const heads[] = {translate("arcade.stage"), translate("arcade.time"),
                                 translate("arcade.split"), translate("arcade.lead")};
    int count = (int)(arcade->place < arcade->length ? arcade->place + 1 : arcade->length);
    ui_panel(owner->ui, room);
    room = rect_inset(room, 18, 16);
    rect head = cut_top(&room, 28, 10);
    ui_list_begin(owner->ui, &self->view, (widget){.key = "arcade.split", .box = room}, count, 1,
                  32);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        draw_split(owner, self->shown, &item);
    }
    head.width = self->view.content.width;
    draw_cells(owner, head, heads, text_look(17, 0, THEME_MUTED), THEME_MUTED);
}

static void draw(game *owner, void *state) {
    static const char *const headings[] = {"arcade.results", "arcade.results", "arcade.game_over",
                                           "arcade.course_clear"};
    results *self = state;
    outing *shown = self->shown;
    bool finished = shown->run.arcade.status == TR_ARCADE_FINISHED;
    if (finished) {
        draw_confetti(owner);
    }
    rect room = ui_page(owner->ui, translate(headings[shown->run.arcade.status]),
                        finished ? ICON_TROPHY : ICON_FLAG);
    draw_rank_badge(owner, shown->run.replay, (rect){room.x + room.width - 420, 30, 420, 44});
    rect buttons = cut_bottom(&room, THEME_ROW, 18);
    float width = (buttons.width - 40) / 3;
    draw_summary(owner, shown, cut_left(&room, SUMMARY_WIDTH, 20));
    draw_splits(owner, self, room);
    shown->again = ui_button(
        owner->ui,
        (widget){.key = "arcade.again", .box = cut_left(&buttons, width, 20), .icon = ICON_RETRY});
    if (ui_button(owner->ui, (widget){.key = "arcade.watch",
                                      .box = cut_left(&buttons, width, 20),
                                      .icon = ICON_FILM,
                                      .disabled = !shown->run.replay[0]})) {
        watch_or_tell(owner, shown->run.replay, shown->run.course->file);
    }
    bool done = ui_button(
        owner->ui,
        (widget){.key = "menu.done", .box = buttons, .icon = ICON_CHECK, .preferred = true});
    if (ui_back(owner->ui) || done || shown->again) {
        game_pop(owner);
    }
}

void results_open(game *owner, outing *shown) {
    static const screen_kind kind = {.name = "results", .draw = draw, .resumed = resume_menu};
    results *self = game_push(owner, &kind, sizeof *self);
    if (!self) {
        return;
    }
    self->shown = shown;
    self->view.selected = (int)shown->run.arcade.place;
    tr_arcade_status status = shown->run.arcade.status;
    sound_menu_music(owner->sound);
    if (status == TR_ARCADE_FINISHED || status == TR_ARCADE_GAME_OVER) {
        sound_menu(owner->sound,
                   status == TR_ARCADE_FINISHED ? SOUND_MENU_COURSE_CLEAR : SOUND_MENU_GAME_OVER);
    }
    if (shown->verdict.had_time && (is_record(shown, BY_TIME) || is_record(shown, BY_SCORE))) {
        sound_menu(owner->sound, SOUND_MENU_RECORD);
    }
}
