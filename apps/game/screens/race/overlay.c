/* What is drawn over one view of a match: name tags, the HUD, the standings and the banners. */
#include "rollback/referee.h"
#include "screens/ornaments.h"
#include "screens/race/match.h"
#include "ui/hud/banner.h"

#define STANDINGS_WIDTH 250.0F
#define STANDINGS_TOP (HUD_MARGIN + 70)
#define STANDING 32.0F /* high */
#define TAG_WIDTH 150.0F

/* False if the point is behind the camera. */
static bool project(const camera *lens, vec3s point, vec2s size, vec2s *place) {
    vec3s seen = glms_mat4_mulv3(lens->view, point, 1);
    float half = -seen.z * tanf(lens->field / 2);
    if (seen.z > -0.5F) {
        return false;
    }
    *place =
        xy(size.x / 2 * (1 + seen.x / (half * lens->aspect)), size.y / 2 * (1 - seen.y / half));
    return true;
}

/* A tag gives way to the HUD along the top and the foot, and to what is in `taken`. */
static bool has_room(rect box, vec2s size, const rect *taken, uint32_t count) {
    rect field = {0, 124, size.x, size.y - 124 - 200};
    bool room = rect_holds(field, xy(box.x, box.y)) &&
                rect_holds(field, xy(box.x + box.width, box.y + box.height));
    for (uint32_t index = 0; index < count; index++) {
        rect shared = rect_shared(box, taken[index]);
        room &= shared.width <= 0 || shared.height <= 0;
    }
    return room;
}

static void draw_tags(const meet *self, const sight *seen, vec2s size) {
    canvas *surface = self->owner->canvas;
    const motion *run = &self->heat.run;
    uint32_t seats[TR_MAX_PLAYERS];
    rect taken[TR_MAX_PLAYERS + 2] = {{HUD_MARGIN, STANDINGS_TOP, STANDINGS_WIDTH,
                                       (STANDING + 4) * (float)rank_seats(self, seats)}};
    uint32_t count = 1;
    if (self->heat.countdown > 0) { /* all down to the foot of its banner */
        taken[count++] = (rect){0, 0, size.x, fmaxf(size.y * 0.245F, 165) + 100};
    }
    for (uint32_t seat = 0; seat < run->players; seat++) {
        moment other = motion_follow(run, seat, seen->now.ahead);
        vec2s tip;
        if (seat == seen->now.followed || other.player->phase == TR_PHASE_ABSENT ||
            heat_has_fallen(&self->heat, seat) ||
            !project(&seen->camera, along(other.centre, seen->now.up, 1.2F * other.radius), size,
                     &tip)) {
            continue;
        }
        const char *name = seat_name(self, seat);
        vec4s colour = rgba(player_colour(seat), 1);
        rect box = rect_around(xy(tip.x, tip.y - 24),
                               fminf(canvas_measure(surface, name, 18), TAG_WIDTH) + 26, 30);
        canvas_triangle(surface, xy(tip.x - 8, tip.y - 10), xy(tip.x + 8, tip.y - 10), tip, colour);
        if (has_room(box, size, taken, count)) {
            taken[count++] = box;
            canvas_panel(surface, box, 15, colour);
            canvas_panel(surface, rect_inset(box, 3, 3), 12, rgba(THEME_INK, 0.92F));
            ui_label(self->owner->ui, rect_inset(box, 12, 0), name,
                     foreign_look(text_look(18, 0.5F, THEME_WHITE)));
        }
    }
}

static void draw_standing(const meet *self, uint32_t seat, bool followed, rect row) {
    game *owner = self->owner;
    tr_player player = heat_player(&self->heat, seat);
    bool home = player.phase == TR_PHASE_GOAL && !heat_is_hunt(&self->heat);
    bool away = player.phase == TR_PHASE_ABSENT;
    hud_plate(owner->canvas, row, row.height / 2);
    if (followed) {
        canvas_outline(owner->canvas, row, row.height / 2, 2.5F, rgba(THEME_YELLOW, 1));
    }
    row = rect_inset(row, 4, 0);
    rect disc = cut_left(&row, 24, 8);
    canvas_circle(owner->canvas, rect_centre(disc), 12, rgba(player_colour(seat), away ? 0.4F : 1));
    ui_label(owner->ui, disc, format_count(tr_referee_place(self->heat.confirmed, seat)),
             heading_look(16, 0.5F, THEME_WHITE));
    canvas_icon(owner->canvas, home ? ICON_FLAG : ICON_COIN, rect_centre(cut_right(&row, 26, 2)),
                text_look(17, 0, home ? THEME_GREEN : THEME_YELLOW));
    const char *figure = home ? format_time(player.time_ms) : format_count(player.coins);
    ui_label(owner->ui, cut_right(&row, canvas_measure(owner->canvas, figure, 17) + 1, 6), figure,
             text_look(17, 1, home ? THEME_GREEN : THEME_WHITE));
    ui_label(owner->ui, row, seat_name(self, seat),
             foreign_look(text_look(17, 0, away ? 0x7f93d6 : THEME_WHITE)));
}

static void draw_standings(const meet *self, uint32_t followed) {
    uint32_t seats[TR_MAX_PLAYERS];
    uint32_t count = rank_seats(self, seats);
    rect room = {HUD_MARGIN, STANDINGS_TOP, STANDINGS_WIDTH, 0};
    for (uint32_t index = 0; index < count; index++) {
        draw_standing(self, seats[index], seats[index] == followed, cut_top(&room, STANDING, 4));
    }
}

/* The referee's, once someone has finished; else NULL. */
static const char *deadline_words(const heat *shown) {
    bool finished = false;
    for (uint32_t seat = 0; seat < shown->run.players; seat++) {
        finished |= heat_player(shown, seat).phase == TR_PHASE_GOAL;
    }
    uint32_t deadline = tr_referee_deadline(shown->place.stage, shown->confirmed);
    uint32_t left = deadline > shown->run.ticks ? deadline - shown->run.ticks : 0;
    const char *seconds = format_count((left + TR_TICKS_PER_SECOND - 1) / TR_TICKS_PER_SECOND);
    return finished && !shown->over ? TRANSLATE("race.deadline", "seconds", seconds) : NULL;
}

static banner countdown_banner(const meet *self) {
    uint32_t ticks = self->heat.countdown - 1;
    uint32_t second = ticks / TR_TICKS_PER_SECOND + 1;
    bool hunt = heat_is_hunt(&self->heat);
    return (banner){second > 3 ? translate("hud.ready") : format_count(second),
                    translate(hunt ? "race.hunt_aim" : "race.race_aim"), THEME_WHITE, THEME_SKY,
                    .age = 1 - (float)(ticks % TR_TICKS_PER_SECOND) * TICK_SECONDS};
}

/* False if there is none, and name tags have the middle to themselves. */
static bool draw_banner(const meet *self, const sight *seen, vec2s size) {
    const heat *shown = &self->heat;
    canvas *surface = self->owner->canvas;
    moment now = seen->now;
    tr_phase phase = now.player->phase;
    now.since_end = (float)shown->phase_ticks[now.followed] * TICK_SECONDS;
    banner call = {translate("race.finish"),
                   rank_words(tr_referee_place(shown->confirmed, now.followed)), 0xfff6a8,
                   THEME_ORANGE, .age = (float)shown->over_ticks * TICK_SECONDS};
    if (!shown->started) {
        call = (banner){translate("race.joining"), NULL, THEME_WHITE, THEME_SKY, .age = 1};
    } else if (shown->countdown > 0 && !shown->over) {
        call = countdown_banner(self);
    } else if (phase == TR_PHASE_GOAL && !heat_is_hunt(&self->heat)) {
        call.text = translate("hud.goal");
        call.age = now.since_end;
    } else if (!shown->over) {
        banner_for(surface, size, &now);
        return phase != TR_PHASE_PLAYING || now.seconds < 0.6;
    }
    banner_draw(surface, size, &call);
    return true;
}

void overlay_draw_view(const meet *self, const viewer_seat *view, const sight *seen) {
    game *owner = self->owner;
    const char *name = seat_name(self, view->followed);
    hud shown = {.caption = self->online ? mode_words(self->lobby.choice.mode) : name,
                 .badge = deadline_words(&self->heat)};
    if (view->followed != view->seat) {
        shown.caption = TRANSLATE("race.following", "name", name);
    }
    vec2s size = canvas_viewport(owner->canvas, seen->shares);
    if (!draw_banner(self, seen, size) || self->heat.countdown > 0) {
        draw_tags(self, seen, size);
    }
    sight figures = *seen;
    tr_player final = heat_player(&self->heat, view->followed);
    if (self->heat.over) { /* the balls roll on, but the clock stops */
        figures.now.player = &final;
    }
    sight_draw_hud(owner, &self->heat.place, &figures, shown);
    draw_standings(self, view->followed);
}

void overlay_draw_connection(const meet *self, vec2s size) {
    canvas *surface = self->owner->canvas;
    uint32_t ping = self->link.status.ping;
    const char *text = TRANSLATE("race.connection", "ping", format_count(ping), "depth",
                                 format_count(self->link.depth));
    float width = canvas_measure(surface, text, 14) + 40;
    rect box = {HUD_MARGIN, size.y - HUD_MARGIN - 150, width, 26};
    hud_plate(surface, box, 13);
    canvas_circle(surface, xy(box.x + 15, box.y + 13), 5, rgba(ping_colour(ping), 1));
    canvas_text(surface, text, box.x + 27, box.y + 13, text_look(14, 0, THEME_WHITE));
}
