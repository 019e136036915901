#include "ui/hud/banner.h"

#include <inttypes.h>

#include "ui/hud/hud.h"
#include "ui/theme.h"
#include "ui/translate.h"

#define GO_SECONDS 0.6F
#define HIGHEST (HUD_MARGIN + 96) /* for the accent of a capital: the badge ends above it */
#define SLANT (-0.045F)           /* radians */

/* Streaks that shoot out on both sides of the words. */
static void draw_ribbon(canvas *surface, vec2s centre, float width, float height,
                        const banner *self) {
    float spread = 1 - expf(-11 * self->age);
    vec2s way = xy(cosf(SLANT), sinf(SLANT));
    for (int streak = 0; streak < 6; streak++) {
        int row = streak / 2 - 1;
        float side = streak % 2 ? 1.0F : -1.0F;
        float length = height * (row ? 0.7F : 1.25F) * (1 - self->leaving);
        float start = (width / 2 + height * (row ? 0.42F : 0.28F)) * spread + 200 * self->leaving;
        vec2s lane = xy(centre.x, centre.y + (float)row * height * 0.24F);
        vec2s from = glms_vec2_add(lane, glms_vec2_scale(way, side * start));
        vec2s to = glms_vec2_add(from, glms_vec2_scale(way, side * length * spread));
        float opacity = spread * (1 - self->leaving);
        canvas_line(surface, from, to, height * 0.15F, rgba(THEME_INK, opacity));
        canvas_line(surface, from, to, height * 0.08F,
                    rgba(row ? self->colour : self->lower, opacity));
    }
}

void banner_draw(canvas *surface, vec2s size, const banner *self) {
    float height = fminf(88, size.y * 0.125F);
    height *= fminf(1, size.x * 0.5F / hud_measure(surface, self->text, height));
    vec2s centre = xy(size.x / 2, fmaxf(size.y * 0.245F, HIGHEST + height * 0.8F));
    float opacity = glm_clamp_zo(self->age * 14) * (1 - self->leaving);
    float arrived = spring_in(self->age);
    draw_ribbon(surface, centre, hud_measure(surface, self->text, height), height, self);
    text_style look =
        heading_look(height * (0.3F + 0.7F * arrived + 0.3F * self->leaving), 0.5F, 0);
    look.colour = rgba(self->colour, opacity);
    look.lower_colour = rgba(self->lower, opacity);
    look.outline_colour = rgba(THEME_INK, fmaxf(opacity, 0.01F));
    look.angle = SLANT - 0.25F * (1 - arrived);
    canvas_text(surface, self->text, centre.x, centre.y, look);
    if (self->detail) {
        look = heading_look(26, 0.5F, THEME_WHITE);
        look.colour.w = opacity;
        look.max_width = size.x * 0.45F;
        canvas_text(surface, self->detail, centre.x, centre.y + height * 0.62F + 24, look);
    }
}

void banner_ready(canvas *surface, vec2s size, float age, const char *detail) {
    banner_draw(surface, size,
                &(banner){translate("hud.ready"), detail, THEME_WHITE, THEME_SKY, age, 0});
}

static banner outcome_banner(const moment *now) {
    static const char *const keys[] = {[TR_PHASE_FALLOUT] = "hud.fallout",
                                       [TR_PHASE_TIMEOUT] = "hud.timeout",
                                       [TR_PHASE_CRUSHED] = "hud.crushed",
                                       [TR_PHASE_ABSENT] = "hud.absent"};
    const tr_player *player = now->player;
    if (player->phase != TR_PHASE_GOAL) {
        return (banner){translate(keys[player->phase]), .colour = 0xffc2b0, .lower = THEME_RED};
    }
    const tr_stage_facts *facts = tr_stage_get_facts(now->motion->stage);
    bool perfect = facts->bonus && player->coins == facts->coin_value;
    const char *warp = TRANSLATE("hud.warp", "count", format_text("%" PRIu32, player->warp));
    return (banner){translate(perfect ? "hud.perfect" : "hud.goal"), player->warp > 1 ? warp : NULL,
                    .colour = 0xfff6a8, .lower = THEME_ORANGE};
}

void banner_for(canvas *surface, vec2s size, const moment *now) {
    float age = (float)now->seconds;
    if (now->player->phase != TR_PHASE_PLAYING) {
        banner outcome = outcome_banner(now);
        /* The tick of the outcome shows it in full: a replay's picture may be of just that. */
        outcome.age = now->ahead >= 1 && now->since_end == 0 ? 1 : now->since_end;
        banner_draw(surface, size, &outcome);
    } else if (age > 0 && age < GO_SECONDS) {
        banner_draw(surface, size,
                    &(banner){translate("hud.go"), NULL, 0xd8ffc8, THEME_GREEN, age + 0.05F,
                              glm_smoothstep(GO_SECONDS - 0.2F, GO_SECONDS, age)});
    }
}
