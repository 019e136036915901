/* After a stage is cleared: its points are counted in, and its coins fill the next life. */
#include "screens/arcade/flow.h"
#include "screens/ornaments.h"

#define COUNT_START 0.35 /* s */
#define COUNT_SECONDS 1.0
#define POINTS_A_COIN 100
#define TRACK_PLACES 25

typedef struct tally {
    outing *shown;
    double seconds;
    uint32_t lives_shown;
} tally;

static double counted_share(const tally *self) {
    return fmin(fmax((self->seconds - COUNT_START) / COUNT_SECONDS, 0), 1);
}

static uint64_t counted(const tally *self, uint64_t whole) {
    return counted_share(self) < 1 ? (uint64_t)((double)whole * counted_share(self)) : whole;
}

/* Towards the next life, and beyond. */
static uint64_t coins_now(const tally *self) {
    const tr_arcade *arcade = &self->shown->run.arcade;
    return arcade->coins % TR_ARCADE_COINS_A_LIFE + counted(self, arcade->gain.coins);
}

static void update(game *owner, void *state, double seconds) {
    tally *self = state;
    const tr_arcade *arcade = &self->shown->run.arcade;
    double before = counted_share(self);
    self->seconds += seconds;
    if (counted_share(self) > before && arcade->gain.score > 0) {
        sound_menu(owner->sound, counted_share(self) < 1 ? SOUND_MENU_TALLY : SOUND_MENU_TALLY_END);
    }
    uint64_t earned = coins_now(self) / TR_ARCADE_COINS_A_LIFE;
    uint32_t lives = earned < arcade->gain.lives ? (uint32_t)earned : arcade->gain.lives;
    if (lives > self->lives_shown) {
        sound_menu(owner->sound, SOUND_MENU_EXTRA_LIFE);
        self->lives_shown = lives;
    }
}

/* The places as beads, with the ball rolling on to the next. A long course shows a stretch. */
static void draw_track(game *owner, const tally *self, rect box) {
    const course_run *run = &self->shown->run;
    const tr_arcade *arcade = &run->arcade;
    uint32_t first = arcade->length > TRACK_PLACES && arcade->place > TRACK_PLACES / 2
                         ? arcade->place - TRACK_PLACES / 2
                         : 0;
    uint32_t count = arcade->length - first < TRACK_PLACES ? arcade->length - first : TRACK_PLACES;
    float pitch = fminf((box.width - 60) / (float)count, 70);
    box = rect_around(rect_centre(box), pitch * (float)count + 60, box.height);
    vec2s start = xy(box.x + 30, rect_centre(box).y);
    float along = (float)(arcade->place - first) +
                  glm_smoothstep(0, 1, (float)counted_share(self)) * (float)arcade->gain.places;
    vec2s ball = xy(start.x + pitch * fminf(along, (float)count), start.y);
    vec2s end = xy(start.x + pitch * (float)count, start.y);
    canvas_panel(owner->canvas, box, box.height / 2, rgba(THEME_INK, 0.9F));
    canvas_line(owner->canvas, start, end, 5, rgba(THEME_RAISED, 1));
    canvas_line(owner->canvas, start, ball, 5, rgba(THEME_YELLOW, 1));
    for (uint32_t index = 0; index < count; index++) {
        vec2s bead = xy(start.x + pitch * (float)index, start.y);
        uint32_t colour = bead.x <= ball.x ? THEME_YELLOW : THEME_RAISED;
        if (course_run_is_bonus(run, first + index)) {
            canvas_icon(owner->canvas, ICON_STAR, bead, heading_look(26, 0, THEME_PINK));
        } else {
            canvas_circle(owner->canvas, bead, 8, rgba(colour, 1));
        }
    }
    canvas_icon(owner->canvas, first + count == arcade->length ? ICON_FLAG : ICON_RIGHT, end,
                heading_look(26, 0, THEME_WHITE));
    canvas_circle(owner->canvas, ball, 16, rgba(THEME_WHITE, 1));
    canvas_gradient(owner->canvas, rect_around(ball, 26, 26), 13, rgba(THEME_SKY, 1),
                    rgba(THEME_RAISED, 1));
}

static void draw_times(game *owner, const outing *shown, rect room) {
    const tr_arcade *arcade = &shown->run.arcade;
    uint64_t rival = rival_split(&shown->run, arcade->place);
    rect time = cut_top(&room, 104, 10);
    draw_figure(owner, time, "arcade.time", format_time(shown->last.time_ms), THEME_WHITE);
    if (shown->medal != TR_MEDAL_NONE) {
        draw_medal(owner, xy(time.x + time.width - 22, time.y + 18), 58, shown->medal, true);
    }
    room = rect_inset(room, 8, 0);
    draw_fact(owner, cut_top(&room, 38, 0), ICON_CLOCK, "arcade.total_time",
              format_time(arcade->time_ms));
    rect row = cut_top(&room, 38, 0);
    if (rival != TR_NO_SPLIT) {
        ui_label(owner->ui, cut_right(&row, 130, 0), format_lead(arcade->time_ms, rival),
                 text_look(24, 1, lead_colour(arcade->time_ms, rival)));
    }
    draw_fact(owner, row, ICON_GHOST, "arcade.against_best", rival == TR_NO_SPLIT ? "–" : "");
}

static void draw_points(game *owner, const tally *self, rect room) {
    const tr_arcade *arcade = &self->shown->run.arcade;
    uint64_t for_coins = arcade->gain.coins * POINTS_A_COIN;
    draw_figure(owner, cut_top(&room, 104, 10), "arcade.score",
                format_count(arcade->score + counted(self, arcade->gain.score)), THEME_YELLOW);
    room = rect_inset(room, 8, 0);
    draw_fact(owner, cut_top(&room, 38, 0), ICON_FLAG,
              self->shown->last.warp > 1 ? "arcade.warp_points" : "arcade.goal_points",
              format_text("+%s", format_count(counted(self, arcade->gain.score - for_coins))));
    draw_fact(owner, cut_top(&room, 38, 0), ICON_COIN, "arcade.coins",
              format_text("+%s", format_count(counted(self, for_coins))));
}

static void draw_lives(game *owner, const tally *self, rect room) {
    const tr_arcade *arcade = &self->shown->run.arcade;
    uint64_t coins = coins_now(self) % TR_ARCADE_COINS_A_LIFE;
    draw_well(owner, room);
    room = rect_inset(room, 16, 0);
    canvas_icon(owner->canvas, ICON_COIN, rect_centre(cut_left(&room, 32, 8)),
                text_look(32, 0, THEME_YELLOW));
    ui_label(owner->ui, cut_left(&room, 92, 8),
             format_text("%u / %d", (unsigned)coins, TR_ARCADE_COINS_A_LIFE),
             text_look(TEXT_BODY, 0, THEME_WHITE));
    ui_label(owner->ui, cut_right(&room, 72, 6),
             arcade->endless_lives ? "∞" : format_text("× %u", arcade->lives + self->lives_shown),
             heading_look(26, 0, THEME_WHITE));
    canvas_icon(owner->canvas, ICON_HEART, rect_centre(cut_right(&room, 34, 16)),
                text_look(34, 0, THEME_PINK));
    if (self->lives_shown > 0) {
        ui_label(owner->ui, cut_right(&room, 190, 14), translate("arcade.extra_life"),
                 heading_look(TEXT_BODY, 1, THEME_GREEN));
    }
    rect bar = rect_around(rect_centre(room), room.width, 16);
    canvas_panel(owner->canvas, bar, 8, rgba(THEME_RAISED, 1));
    bar.width = 16 + (bar.width - 16) * (float)coins / TR_ARCADE_COINS_A_LIFE;
    canvas_gradient(owner->canvas, bar, 8, rgba(THEME_YELLOW, coins > 0),
                    rgba(THEME_ORANGE, coins > 0));
}

static const char *headline(const outing *shown) {
    if (shown->last.phase != TR_PHASE_GOAL) {
        return "arcade.bonus_over";
    }
    return shown->run.arcade.gain.places > 1 ? "arcade.warped" : "arcade.cleared";
}

static void draw(game *owner, void *state) {
    const tally *self = state;
    outing *shown = self->shown;
    const tr_arcade *arcade = &shown->run.arcade;
    const char *name = shown->names[arcade->place];
    rect room = rect_moved(rect_around(rect_centre(ui_screen(owner->ui)), 860, 616), 0, -26);
    text_style look = heading_look(56, 0.5F, THEME_YELLOW);
    look.lower_colour = rgba(THEME_ORANGE, 1);
    ui_label(owner->ui, cut_top(&room, 80, 10), translate(headline(shown)), look);
    draw_track(owner, self, cut_top(&room, 48, 18));
    ui_panel(owner->ui, room);
    room = rect_inset(room, 26, 20);
    rect head = cut_top(&room, 44, 14);
    ui_label(owner->ui, cut_right(&head, 300, 10), place_words(&shown->run, arcade->place),
             text_look(TEXT_BODY, 1, THEME_SKY));
    ui_label(owner->ui, head, name ? name : "", foreign_look(heading_look(30, 0, THEME_WHITE)));
    rect columns = cut_top(&room, 190, 14);
    float half = (columns.width - 20) / 2;
    draw_times(owner, shown, cut_left(&columns, half, 20));
    draw_points(owner, self, columns);
    draw_lives(owner, self, cut_top(&room, 64, 0));
    rect buttons = cut_bottom(&room, 64, 0);
    shown->again =
        ui_button(owner->ui, (widget){.key = "arcade.redo",
                                      .box = rect_inset(cut_left(&buttons, half, 20), 0, 3),
                                      .icon = ICON_RETRY});
    bool last = arcade->place + 1 == arcade->length;
    widget onward = {.key = last ? "arcade.to_results" : "arcade.next",
                     .box = rect_inset(buttons, 0, 3),
                     .icon = ICON_PLAY,
                     .preferred = true};
    if (shown->again || ui_button(owner->ui, onward)) {
        game_pop(owner);
    }
}

void tally_open(game *owner, outing *shown) {
    static const screen_kind kind = {.name = "tally", .update = update, .draw = draw};
    tally *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->shown = shown;
    }
}
