#include "ui/hud/hud.h"

#include <inttypes.h>

#include "ui/theme.h"
#include "ui/translate.h"

#define HURRY_MS 10000
#define TIMER_ROOM 150.0F /* on each side of the middle */
#define PILL 44.0F        /* high */
#define GAUGE 58.0F       /* the speed's radius */
#define GAUGE_SWEEP 0.36F /* turns on each side of the top */

void hud_plate(canvas *surface, rect box, float rounding) {
    canvas_gradient(surface, box, rounding, rgba(THEME_PANEL, 0.84F), rgba(THEME_INK, 0.88F));
    canvas_outline(surface, box, rounding, 2, rgba(THEME_WHITE, 0.3F));
}

float hud_measure(canvas *surface, const char *text, float size) {
    float letters = 0;
    for (const char *byte = text; *byte; byte++) {
        letters += (*byte & 0xc0) != 0x80 ? 1.0F : 0.0F;
    }
    return canvas_measure(surface, text, size) + 0.04F * size * letters;
}

static text_style figure_look(float size, float anchor, uint32_t colour) {
    text_style look = text_look(size, anchor, colour);
    look.heavy = true;
    return look;
}

/* 1 as the player's latest event of that kind happens, soon falling to 0. */
static float jolt(const moment *now, tr_event_kind kind) {
    const motion *run = now->motion;
    float strongest = 0;
    for (uint32_t index = 0; index < run->event_count && index < RECENT_EVENTS; index++) {
        const tr_event *event = &run->recent[index];
        if (event->kind == kind && event->player == now->followed) {
            strongest = fmaxf(strongest, expf(-7 * fmaxf(moment_age(now, event), 0)));
        }
    }
    return strongest;
}

static void draw_clock_face(canvas *surface, vec2s centre, float share, uint32_t colour) {
    float angle = (1 - share) * FULL_TURN;
    canvas_arc(surface, centre, 23, 6, 0, 1, rgba(THEME_WHITE, 0.18F));
    if (share > 0) {
        canvas_arc(surface, centre, 23, 6, 1 - share, 1, rgba(colour, 1));
    }
    canvas_line(surface, centre, xy(centre.x + 12 * sinf(angle), centre.y - 12 * cosf(angle)), 3,
                rgba(THEME_WHITE, 1));
    canvas_circle(surface, centre, 3.5F, rgba(THEME_WHITE, 1));
}

/* Counts down to a limit, or else up. */
static void draw_timer(canvas *surface, const moment *now, float middle) {
    const motion *run = now->motion;
    tr_optional limit = tr_stage_get_facts(run->stage)->time_limit;
    bool timed = limit.given && !(tr_state_options(run->current).rules & TR_RULE_NO_TIMER);
    double limit_ms = fmax(round(tr_fixed_to_double(limit.value) * 1000), 1);
    uint64_t taken = now->player->time_ms;
    uint64_t shown = timed ? (uint64_t)fmax(limit_ms - (double)taken, 0) : taken;
    bool hurry = timed && shown < HURRY_MS && now->player->phase != TR_PHASE_GOAL;
    float beat = hurry ? powf((float)(shown % 1000) / 1000, 4) : 0;
    const char *seconds = format_text("%02" PRIu64, shown / 1000);
    float size = shown < 1000000 ? 48.0F : 30.0F;
    float large = hud_measure(surface, seconds, size);
    float width = 70 + large + hud_measure(surface, ".000", 24) + 26;
    rect box = {middle - width / 2, HUD_MARGIN - 6, width, 66};
    float y = rect_centre(box).y;
    hud_plate(surface, box, 33);
    if (hurry) {
        canvas_outline(surface, box, 33, 3 + 2 * beat, rgba(THEME_RED, 0.6F + 0.4F * beat));
    }
    float share = timed ? (float)((double)shown / limit_ms) : 1 - (float)(shown % 60000) / 60000;
    uint32_t calm = timed ? THEME_YELLOW : THEME_SKY;
    draw_clock_face(surface, xy(box.x + 34, y), share, hurry ? THEME_RED : calm);
    text_style look = figure_look(size * (1 + 0.12F * beat), 1, hurry ? 0xffb0a0 : THEME_WHITE);
    look.lower_colour = rgba(hurry ? THEME_RED : 0xcfe0ff, 1);
    canvas_text(surface, seconds, box.x + 70 + large, y, look);
    canvas_text(surface, format_text(".%03" PRIu64, shown % 1000), box.x + 72 + large,
                y + (size - 24) * 0.36F, figure_look(24, 0, hurry ? 0xffb0a0 : THEME_MUTED));
}

static void draw_badge(canvas *surface, const char *text, float middle) {
    rect box = rect_around(xy(middle, HUD_MARGIN + 80), hud_measure(surface, text, 15) + 26, 26);
    canvas_panel(surface, box, 13, rgba(THEME_ORANGE, 0.95F));
    canvas_text(surface, text, middle, rect_centre(box).y, figure_look(15, 0.5F, THEME_INK));
}

/* An icon and a figure, whose left (anchor 0) or right (1) is at `top`'s x. */
static void draw_count(canvas *surface, vec2s top, float anchor, icon badge, uint32_t colour,
                       const char *text, float pop) {
    float width = hud_measure(surface, text, 24) + 68;
    rect box = {top.x - width * anchor, top.y, width, PILL};
    hud_plate(surface, box, PILL / 2);
    text_style look = text_look(28 * (1 + 0.55F * pop), 0.5F, colour);
    look.angle = 0.4F * pop;
    canvas_icon(surface, badge, xy(box.x + 25, box.y + PILL / 2), look);
    look = figure_look(24, 0, THEME_WHITE);
    look.colour = glms_vec4_lerp(look.colour, rgba(colour, 1), pop);
    canvas_text(surface, text, box.x + 48, box.y + PILL / 2 - 4 * pop, look);
}

/* Returns the height that it took. */
static float draw_coins(canvas *surface, const moment *now, float right) {
    const tr_stage_facts *facts = tr_stage_get_facts(now->motion->stage);
    uint64_t coins = now->player->coins;
    if (facts->coin_value == 0) {
        return 0;
    }
    draw_count(surface, xy(right, HUD_MARGIN), 1, ICON_COIN, THEME_YELLOW,
               format_text("%" PRIu64 " / %" PRIu64, coins, facts->coin_value),
               jolt(now, TR_EVENT_COIN));
    if (facts->largest_quota == 0) {
        return PILL + THEME_GAP;
    }
    bool open = coins >= facts->largest_quota;
    const char *text = open ? translate("hud.goal_open")
                            : TRANSLATE("hud.quota", "count",
                                        format_text("%" PRIu64, facts->largest_quota - coins));
    float width = canvas_measure(surface, text, 16) + 32;
    rect box = {right - width, HUD_MARGIN + PILL + 6, width, 36};
    float share = fminf((float)coins / (float)facts->largest_quota, 1);
    uint32_t colour = open ? THEME_GREEN : THEME_YELLOW;
    hud_plate(surface, box, 14);
    canvas_text(surface, text, box.x + 16, box.y + 15, text_look(16, 0, colour));
    rect bar = {box.x + 16, box.y + 27, width - 32, 3};
    canvas_panel(surface, bar, 1.5F, rgba(THEME_WHITE, 0.2F));
    bar.width *= share;
    canvas_panel(surface, bar, 1.5F, rgba(colour, 1));
    return PILL + 42 + THEME_GAP;
}

/* Returns the height that it took. */
static float draw_name(canvas *surface, const hud *self, float room) {
    const char *caption = self->caption ? self->caption : "";
    float width =
        fmaxf(hud_measure(surface, self->stage_name, 22), canvas_measure(surface, caption, 15));
    rect box = {HUD_MARGIN, HUD_MARGIN, fminf(width + 46, room), *caption ? 60 : PILL};
    hud_plate(surface, box, 16);
    canvas_panel(surface, (rect){box.x + 12, box.y + 11, 5, box.height - 22}, 2.5F,
                 rgba(THEME_YELLOW, 1));
    text_style look = figure_look(22, 0, THEME_WHITE);
    look.max_width = room - 44;
    look.may_cut = true;
    canvas_text(surface, self->stage_name, box.x + 27, box.y + box.height - PILL / 2, look);
    look.size = 15;
    look.heavy = false;
    look.colour = rgba(THEME_YELLOW, 1);
    canvas_text(surface, caption, box.x + 27, box.y + 16, look);
    return box.height + THEME_GAP;
}

static void draw_speed(canvas *surface, const moment *now, vec2s centre) {
    const tr_player *player = now->player;
    float speed = glms_vec3_norm(to_vec3(player->velocity)) * 3.6F;
    float share = 1 - expf(-speed / 90);
    const char *text = format_text("%.0f", (double)speed);
    hud_plate(surface, rect_around(centre, 2 * GAUGE, 2 * GAUGE), GAUGE);
    enum {
        LAMPS = 14
    };
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        float along_dial = (float)lamp / LAMPS;
        float from = GAUGE_SWEEP * (2 * along_dial - 1);
        float lit = glm_clamp_zo((share - along_dial) * LAMPS);
        vec4s warm = glms_vec4_lerpc(rgba(THEME_YELLOW, 1), rgba(THEME_RED, 1), along_dial * 2 - 1);
        vec4s colour = glms_vec4_lerpc(rgba(THEME_SKY, 1), warm, along_dial * 2.4F);
        canvas_arc(surface, centre, GAUGE - 7, 9, from + 0.005F,
                   from + 2 * GAUGE_SWEEP / LAMPS - 0.005F,
                   glms_vec4_lerp(rgba(THEME_WHITE, 0.15F), colour, lit));
    }
    float size = fminf(34, 34 * 70 / hud_measure(surface, text, 34));
    canvas_text(surface, text, centre.x, centre.y - 2,
                figure_look(size, 0.5F, player->boosts ? THEME_ORANGE : THEME_WHITE));
    canvas_text(surface, translate("hud.speed_unit"), centre.x, centre.y + 32,
                text_look(15, 0.5F, THEME_MUTED));
}

rect hud_draw_stick(canvas *surface, vec2s size, tr_input stick) {
    rect plate = {HUD_MARGIN, size.y - HUD_MARGIN - 2 * GAUGE - 148, 2 * GAUGE, 138};
    rect square = {plate.x + 16, plate.y + 16, plate.width - 32, plate.width - 32};
    vec2s middle = rect_centre(square);
    float scale = square.width / 2 / TR_STICK_FULL;
    vec2s knob = xy(middle.x + scale * (float)stick.x, middle.y - scale * (float)stick.y);
    vec4s faint = rgba(THEME_WHITE, 0.28F);
    hud_plate(surface, plate, 16);
    canvas_outline(surface, square, 6, 1.5F, faint);
    canvas_line(surface, xy(square.x, middle.y), xy(square.x + square.width, middle.y), 1, faint);
    canvas_line(surface, xy(middle.x, square.y), xy(middle.x, square.y + square.height), 1, faint);
    canvas_line(surface, middle, knob, 4, rgba(THEME_ORANGE, 1));
    canvas_circle(surface, knob, 9, rgba(THEME_YELLOW, 1));
    canvas_text(surface, format_text("%d, %d", stick.x, stick.y), middle.x, plate.y + 121,
                text_look(15, 0.5F, THEME_MUTED));
    return square;
}

void hud_draw(canvas *surface, vec2s size, const hud *self, const moment *now) {
    float middle = size.x / 2;
    float right = size.x - HUD_MARGIN;
    float bottom = size.y - HUD_MARGIN;
    if (self->map && now->player->phase == TR_PHASE_PLAYING) {
        float radius = size.y < 700 ? HUD_DIAL * 0.85F : HUD_DIAL;
        minimap_draw(self->map, surface, now, self->ghost, xy(right - radius, bottom - radius),
                     radius);
    }
    vec2s left_row = xy(HUD_MARGIN, HUD_MARGIN);
    if (self->stage_name) {
        left_row.y += draw_name(surface, self, middle - TIMER_ROOM - HUD_MARGIN);
    }
    if (self->shows_score) {
        draw_count(surface, left_row, 0, ICON_STAR, THEME_SKY,
                   format_text("%" PRIu64, self->earlier_score + now->player->score),
                   fmaxf(jolt(now, TR_EVENT_COIN) / 2, jolt(now, TR_EVENT_GOAL)));
    } else if (self->best_ms) {
        draw_count(surface, left_row, 0, ICON_TROPHY, THEME_YELLOW, format_time(self->best_ms), 0);
    }
    draw_timer(surface, now, middle);
    if (self->badge) {
        draw_badge(surface, self->badge, middle);
    }
    float top = HUD_MARGIN + draw_coins(surface, now, right);
    if (self->shows_lives) {
        bool lost = now->player->phase != TR_PHASE_PLAYING && now->player->phase != TR_PHASE_GOAL;
        draw_count(surface, xy(right, top), 1, ICON_HEART, THEME_PINK,
                   self->endless_lives ? "∞" : format_text("× %" PRIu32, self->lives),
                   lost ? expf(-4 * now->since_end) : 0);
    }
    draw_speed(surface, now, xy(HUD_MARGIN + GAUGE, bottom - GAUGE));
}
