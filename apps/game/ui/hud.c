#include "ui/hud.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/arena.h"

#define MARGIN 20.0F
#define PILL 48.0F /* high */
#define INK 0x14204aU
#define WHITE 0xffffffU
#define YELLOW 0xffd83dU
#define RED 0xff5a4dU
#define HURRY_MS 10000
#define GO_SECONDS 0.6F
#define HINT_SECONDS 3.0F

enum {
    TEXT_SIZE = 96
};

typedef struct hint {
    const char *key, *button, *action;
} hint;

static text_style plain(float size, float anchor, uint32_t colour) {
    return (text_style){.size = size, .anchor = anchor, .colour = rgba(colour, 1)};
}

static void pill(canvas *surface, float left, float top, float width, float height) {
    canvas_panel(surface, (rect){left, top, width, height}, height / 2, rgba(INK, 0.66F));
}

/* Counts down to a limit, or else up. */
static void draw_timer(canvas *surface, const motion *run, float middle) {
    tr_optional limit = tr_stage_get_facts(run->stage)->time_limit;
    bool timed = limit.given && !(tr_state_options(run->current).rules & TR_RULE_NO_TIMER);
    double limit_ms = round(tr_fixed_to_double(limit.value) * 1000);
    uint64_t shown =
        timed ? (uint64_t)fmax(limit_ms - (double)run->after.time_ms, 0) : run->after.time_ms;
    char seconds[TEXT_SIZE];
    char hundredths[TEXT_SIZE];
    (void)snprintf(seconds, sizeof seconds, "%02" PRIu64, shown / 1000);
    (void)snprintf(hundredths, sizeof hundredths, ".%02" PRIu64, shown % 1000 / 10);
    float large = canvas_measure(surface, seconds, 48);
    float width = large + canvas_measure(surface, ".00", 28) + 60;
    float left = middle - width / 2;
    uint32_t colour = timed && shown < HURRY_MS ? RED : WHITE;
    pill(surface, left, MARGIN - 4, width, 70);
    canvas_text(surface, seconds, left + 30, MARGIN + 28, plain(48, 0, colour));
    canvas_text(surface, hundredths, left + 30 + large, MARGIN + 35, plain(28, 0, colour));
    float share = timed && limit_ms > 0 ? (float)((double)shown / limit_ms) : 0;
    canvas_panel(surface, (rect){left + 30, MARGIN + 54, (width - 60) * share, 4}, 2,
                 rgba(colour == RED ? RED : YELLOW, 1));
}

static void draw_quota(canvas *surface, const motion *run, float right) {
    uint32_t quota = tr_stage_get_facts(run->stage)->largest_quota;
    if (run->after.coins >= quota) {
        return;
    }
    char text[TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%" PRIu64 " more to open %s goal", quota - run->after.coins,
                   tr_stage_get_facts(run->stage)->goals > 1 ? "every" : "the");
    float width = canvas_measure(surface, text, 18) + 36;
    float top = MARGIN + PILL + 8;
    pill(surface, right - width, top, width, 34);
    canvas_text(surface, text, right - 18, top + 17, plain(18, 1, YELLOW));
}

static void draw_coins(canvas *surface, const motion *run, float right) {
    uint64_t total = tr_stage_get_facts(run->stage)->coin_value;
    char text[TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%" PRIu64 " / %" PRIu64, run->after.coins, total);
    if (total == 0) {
        return;
    }
    float width = canvas_measure(surface, text, 24) + 74;
    pill(surface, right - width, MARGIN, width, PILL);
    canvas_panel(surface, (rect){right - width + 9, MARGIN + 9, 30, 30}, 15, rgba(YELLOW, 1));
    canvas_panel(surface, (rect){right - width + 14, MARGIN + 14, 20, 20}, 10, rgba(0xe89a12, 1));
    canvas_text(surface, text, right - 22, MARGIN + PILL / 2,
                plain(24, 1, run->after.coins == total ? YELLOW : WHITE));
}

static void draw_name(canvas *surface, const char *name, float room) {
    text_style look = plain(22, 0, WHITE);
    look.max_width = room - 44;
    pill(surface, MARGIN, MARGIN, fminf(canvas_measure(surface, name, 22) + 44, room), PILL);
    canvas_text(surface, name, MARGIN + 22, MARGIN + PILL / 2, look);
}

static void draw_speed(canvas *surface, const tr_player *player, float bottom) {
    char text[TEXT_SIZE];
    float speed = glms_vec3_norm(to_vec3(player->velocity)) * 3.6F;
    (void)snprintf(text, sizeof text, "%.0f", (double)speed);
    float digits = fmaxf(canvas_measure(surface, text, 28), canvas_measure(surface, "00", 28));
    pill(surface, MARGIN, bottom - PILL, digits + 94, PILL);
    canvas_text(surface, text, MARGIN + 22 + digits, bottom - PILL / 2,
                plain(28, 1, player->boosts ? 0xffa53d : WHITE));
    canvas_text(surface, "km/h", MARGIN + 28 + digits, bottom - PILL / 2 + 4,
                plain(16, 0, 0xbcd2ff));
}

static void draw_hints(canvas *surface, const hud *self, const hint *hints, size_t count, float x,
                       float anchor, float y) {
    float width = 16;
    for (size_t index = 0; index < count; index++) {
        width +=
            canvas_measure(surface, self->using_pad ? hints[index].button : hints[index].key, 15) +
            canvas_measure(surface, hints[index].action, 17) + 46;
    }
    x -= width * anchor;
    pill(surface, x, y - PILL / 2, width, PILL);
    x += 18;
    for (size_t index = 0; index < count; index++) {
        const char *key = self->using_pad ? hints[index].button : hints[index].key;
        float cap = canvas_measure(surface, key, 15) + 18;
        canvas_panel(surface, (rect){x, y - 14, cap, 28}, 8, rgba(WHITE, 0.95F));
        canvas_text(surface, key, x + 9, y, plain(15, 0, INK));
        canvas_text(surface, hints[index].action, x + cap + 8, y, plain(17, 0, WHITE));
        x += cap + canvas_measure(surface, hints[index].action, 17) + 28;
    }
}

/* It slides in over `age` seconds. */
static void draw_banner(canvas *surface, vec2s size, const char *title, const char *detail,
                        uint32_t colour, float age) {
    float away = expf(-14 * age);
    float top = size.y * 0.17F;
    float width =
        fmaxf(canvas_measure(surface, title, 72), canvas_measure(surface, detail, 22)) + 96;
    float middle = size.x / 2 + away * 160;
    canvas_panel(surface, (rect){middle - width / 2, top, width, *detail ? 146 : 104}, 30,
                 rgba(INK, 0.72F * (1 - away)));
    canvas_text(surface, title, middle, top + 52,
                (text_style){72, 0.5F, rgba(colour, 1 - away), .shadowed = true});
    canvas_text(surface, detail, middle, top + 113,
                (text_style){22, 0.5F, .colour = rgba(WHITE, 1 - away)});
}

static void draw_outcome(canvas *surface, const hud *self, const moment *now, vec2s size) {
    static const char *const titles[] = {[TR_PHASE_GOAL] = "GOAL!",
                                         [TR_PHASE_FALLOUT] = "FALL OUT",
                                         [TR_PHASE_TIMEOUT] = "TIME OVER",
                                         [TR_PHASE_CRUSHED] = "CRUSHED",
                                         [TR_PHASE_ABSENT] = "AWAY"};
    const tr_player *player = &now->motion->after;
    bool won = player->phase == TR_PHASE_GOAL;
    char detail[TEXT_SIZE] = "";
    char warp[TEXT_SIZE / 3] = "";
    if (player->warp > 1) {
        (void)snprintf(warp, sizeof warp, "   ·   warp %" PRIu32, player->warp);
    }
    if (won) {
        (void)snprintf(detail, sizeof detail, "%.3f s   ·   %" PRIu64 " points%s",
                       (double)player->time_ms / 1000, player->score, warp);
    }
    bool cleared = won && self->next == HUD_NEXT_RESTART;
    if (cleared) {
        (void)snprintf(detail, sizeof detail, "%.3f s   ·   whole course %.3f s",
                       (double)player->time_ms / 1000, (double)self->course_time_ms / 1000);
    }
    draw_banner(surface, size, cleared ? "ALL CLEAR!" : titles[player->phase], detail,
                won ? YELLOW : RED, self->live ? now->since_end : 1);
    const hint hints[] = {{"Enter", "A", cleared ? "From the top" : "Next stage"},
                          {"R", "Y", "Retry"},
                          {"Esc", "Back", "Quit"}};
    size_t skipped = won && self->next != HUD_NEXT_NONE ? 0 : 1;
    if (self->live) {
        draw_hints(surface, self, hints + skipped, TR_COUNT_OF(hints) - skipped, size.x / 2, 0.5F,
                   size.y - MARGIN - PILL / 2);
    }
}

/* Under the ball, where it hides nothing of the way ahead. */
static void draw_call(canvas *surface, vec2s size, const char *text, vec4s colour) {
    float y = size.y * 0.82F;
    canvas_panel(surface, (rect){size.x / 2 - 120, y - 34, 240, 68}, 34,
                 rgba(INK, 0.72F * colour.w));
    canvas_text(surface, text, size.x / 2, y, (text_style){46, 0.5F, colour, .shadowed = true});
}

static void draw_prompts(canvas *surface, const hud *self, const moment *now, vec2s size) {
    static const hint playing[] = {
        {"Arrows / WASD", "Stick", "Tilt"}, {"R", "Y", "Retry"}, {"Esc", "Start", "Pause"}};
    static const hint paused[] = {
        {"Enter", "A", "Resume"}, {"R", "Y", "Retry"}, {"Esc", "Back", "Quit"}};
    float bottom = size.y - MARGIN - PILL / 2;
    if (self->paused) {
        canvas_panel(surface, (rect){0, 0, size.x, size.y}, 0, rgba(INK, 0.35F));
        draw_banner(surface, size, "PAUSED", "", WHITE, 1);
        draw_hints(surface, self, paused, TR_COUNT_OF(paused), size.x / 2, 0.5F, bottom);
        return;
    }
    if (self->ready) {
        draw_call(surface, size, "READY", rgba(WHITE, 1));
    } else if (now->seconds < GO_SECONDS) {
        draw_call(surface, size, "GO!",
                  rgba(0x5cf08a, fminf((GO_SECONDS - (float)now->seconds) * 5, 1)));
    }
    if (now->seconds < HINT_SECONDS) {
        draw_hints(surface, self, playing, TR_COUNT_OF(playing), size.x - MARGIN, 1, bottom);
    }
}

void hud_draw(canvas *surface, const hud *self, const moment *now, int width, int height) {
    vec2s size = canvas_begin(surface, width, height);
    draw_name(surface, self->stage_name, size.x / 2 - 150);
    draw_timer(surface, now->motion, size.x / 2);
    draw_coins(surface, now->motion, size.x - MARGIN);
    draw_quota(surface, now->motion, size.x - MARGIN);
    draw_speed(surface, &now->motion->after, size.y - MARGIN);
    if (now->motion->after.phase != TR_PHASE_PLAYING) {
        draw_outcome(surface, self, now, size);
    } else if (self->live) {
        draw_prompts(surface, self, now, size);
    }
    canvas_flush(surface);
}
