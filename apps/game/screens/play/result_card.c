/* The card that slides in after a goal: the time against the best, the score and the medals. */

#include "screens/boards/boards.h"
#include "screens/ornaments.h"
#include "screens/play/session.h"
#include "ui/hud/banner.h"

#define WIDTH 330.0F
#define LINE 30.0F
#define ENTERS_AT 0.45F /* s after the goal */

tr_medal session_medal(const session *self) {
    const tr_medals *medals = &self->place.document->metadata.medals;
    return self->last.marks ? TR_MEDAL_NONE : tr_medal_for(medals, self->last.player.time_ms);
}

static void draw_line(canvas *surface, rect box, const char *key, const char *value,
                      uint32_t colour) {
    float y = rect_centre(box).y;
    text_style look = text_look(20, 1, colour);
    look.heavy = true;
    float taken = canvas_text(surface, value, box.x + box.width, y, look);
    look = text_look(18, 0, THEME_MUTED);
    look.max_width = box.width - taken - 10;
    canvas_text(surface, translate(key), box.x, y, look);
}

static void draw_against_best(const session *self, rect *room) {
    canvas *surface = self->owner->canvas;
    uint64_t time = self->last.player.time_ms;
    uint64_t best = self->verdict.previous_time_ms;
    bool faster = time < best;
    draw_line(surface, cut_top(room, LINE, 0),
              self->verdict.improved[BY_TIME] ? "play.previous_best" : "play.best",
              format_time(best), THEME_WHITE);
    draw_line(surface, cut_top(room, LINE, 0), "play.difference", format_lead(time, best),
              faster ? THEME_GREEN : 0xffa49c);
}

static void draw_stamp(const session *self, rect card, float age) {
    canvas *surface = self->owner->canvas;
    const bool *improved = self->verdict.improved;
    if (age <= 0 || (!self->last.marks && !improved[BY_TIME] && !improved[BY_SCORE])) {
        return;
    }
    const char *key = improved[BY_TIME] ? "play.new_record" : "play.new_score";
    const char *text = translate(self->last.marks ? "play.no_record" : key);
    float size = (self->last.marks ? 17.0F : 22.0F) * spring_in(age);
    vec2s centre = xy(rect_centre(card).x, card.y - 2);
    rect box = rect_around(centre, hud_measure(surface, text, size) + 1.8F * size, size * 1.75F);
    float shine = self->last.marks ? 0 : 0.5F + 0.5F * sinf(age * 5);
    canvas_panel(surface, rect_inset(box, -3, -3), box.height / 2 + 3, rgba(THEME_INK, 1));
    canvas_gradient_across(surface, box, box.height / 2,
                           glms_vec4_lerp(rgba(THEME_ORANGE, 1), rgba(THEME_YELLOW, 1), shine),
                           rgba(self->last.marks ? THEME_ORANGE : THEME_YELLOW, 1));
    text_style look = text_look(size, 0.5F, THEME_INK);
    look.heavy = true;
    canvas_text(surface, text, centre.x, centre.y, look);
}

void result_card_draw(const session *self, vec2s size, float age) {
    canvas *surface = self->owner->canvas;
    const tr_medals *medals = &self->place.document->metadata.medals;
    const tr_player *player = &self->last.player;
    if (age <= ENTERS_AT) {
        return;
    }
    float lines = self->verdict.had_time ? 3 : 1;
    float height = 104 + lines * LINE + (has_medals(medals) ? MEDALS_HEIGHT + 24 : 14.0F);
    float away = expf(-11 * (age - ENTERS_AT));
    rect card = {size.x - HUD_MARGIN - 24 - WIDTH + away * (WIDTH + 60),
                 size.y * 0.62F - height / 2, WIDTH, height};
    hud_plate(surface, card, 22);
    rect room = rect_inset(card, 26, 0);
    vec2s middle = rect_centre(cut_top(&room, 100, 0));
    text_style look = heading_look(52, 0.5F, THEME_WHITE);
    look.lower_colour = rgba(THEME_YELLOW, 1);
    look.max_width = room.width;
    canvas_text(surface, format_time(player->time_ms), middle.x, middle.y + 10, look);
    if (self->verdict.had_time) {
        draw_against_best(self, &room);
    }
    float counted = glm_smoothstep(ENTERS_AT, RESULT_CHEER_AT, age);
    uint64_t score = counted < 1 ? (uint64_t)((double)player->score * counted) : player->score;
    draw_line(surface, cut_top(&room, LINE, 10), "play.score", format_count(score), THEME_WHITE);
    if (has_medals(medals)) {
        draw_medal_times(self->owner, cut_top(&room, MEDALS_HEIGHT, 0), medals,
                         age < RESULT_CHEER_AT ? TR_MEDAL_NONE : session_medal(self));
    }
    draw_rank_badge(self->owner, self->last.replay,
                    (rect){card.x - 16, card.y + card.height + 10, card.width + 32, 40});
    draw_stamp(self, card, age - RESULT_CHEER_AT);
}
