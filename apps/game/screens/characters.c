#include "screens/characters.h"

#define CARD_GAP 20

typedef struct line_up {
    portraitist faces;
    double cheer_start; /* on the game's clock; 0 before any choice */
} line_up;

void portraitist_draw(game *owner, portraitist *self, portrait_pose pose, rect box) {
    rect pixels = canvas_pixels(owner->canvas, box);
    pose.x = (int)pixels.x;
    pose.y = owner->output.height - (int)(pixels.y + pixels.height);
    pose.size = (int)pixels.width;
    if (!self->tried && !owner->flat) {
        self->portrait = portrait_create(owner->report);
        self->tried = true;
    }
    if (self->portrait && !owner->flat) {
        canvas_flush(owner->canvas);
        portrait_draw(self->portrait, &pose, &owner->output);
    }
}

void portraitist_release(portraitist *self) {
    portrait_destroy(self->portrait);
    *self = (portraitist){0};
}

static void draw_portrait(game *owner, line_up *self, character who, rect box, bool focused) {
    float cheered = (float)(owner->seconds - self->cheer_start);
    bool cheering =
        self->cheer_start > 0 && cheered < 2 && who == character_named(owner->settings.character);
    portrait_pose pose = {
        .character = who,
        .animation = focused ? ANIMATION_RUN : ANIMATION_IDLE,
        .seconds = cheering ? cheered : (float)fmod(owner->seconds + (double)who, 3600),
        .turn = focused && !cheering ? 0.6F * (float)sin(owner->seconds * 1.3) : 0};
    pose.animation = cheering ? ANIMATION_CHEER : pose.animation;
    portraitist_draw(owner, &self->faces, pose, box);
}

static void draw_card(game *owner, line_up *self, character who, rect box) {
    const character_facts *facts = &characters[who];
    bool chosen = who == character_named(owner->settings.character);
    widget_state state =
        ui_plate(owner->ui,
                 (widget){.key = "character", .index = (int)who, .box = box, .preferred = chosen});
    rect room = rect_inset(box, 12, 12);
    rect stand = cut_top(&room, 300, 12);
    vec4s deep = rgba(facts->colours[0], 1);
    canvas_gradient(owner->canvas, stand, 10, glms_vec4_lerp(deep, rgba(THEME_WHITE, 1), 0.75F),
                    glms_vec4_lerp(deep, rgba(THEME_WHITE, 1), 0.3F));
    vec2s centre = rect_centre(stand);
    canvas_glow(owner->canvas, rect_around(xy(centre.x, centre.y + 112), 140, 20), 10, 18,
                rgba(THEME_INK, 0.35F));
    float side = 226 + 20 * state.glow;
    draw_portrait(owner, self, who,
                  rect_around(xy(centre.x, centre.y - 10 * state.glow), side, side), state.focused);
    ui_label(owner->ui, cut_top(&room, 46, 4),
             translate(format_text("characters.name.%s", facts->id)),
             heading_look(32, 0.5F, THEME_WHITE));
    canvas_paragraph(owner->canvas, translate(format_text("characters.about.%s", facts->id)),
                     rect_inset(room, 6, 0), text_look(19, 0.5F, state.ink));
    if (chosen) {
        vec2s corner = xy(box.x + box.width - 18, box.y + 18);
        canvas_circle(owner->canvas, corner, 27, rgba(THEME_WHITE, 1));
        canvas_circle(owner->canvas, corner, 23, rgba(0x1fb866, 1));
        canvas_icon(owner->canvas, ICON_CHECK, corner, text_look(28, 0, THEME_WHITE));
    }
    if (state.pressed) {
        (void)snprintf(owner->settings.character, sizeof owner->settings.character, "%s",
                       facts->id);
        self->cheer_start = owner->seconds;
        sound_greet(owner->sound, facts->id);
    }
}

static void draw(game *owner, void *state) {
    rect room = rect_around(
        rect_centre(ui_page(owner->ui, translate("characters.heading"), ICON_PERSON)), 1184, 470);
    float width = (room.width + CARD_GAP) / CHARACTER_COUNT - CARD_GAP;
    for (character who = 0; who < CHARACTER_COUNT; who++) {
        draw_card(owner, state, who, cut_left(&room, width, CARD_GAP));
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_line_up(game *owner, void *state) {
    (void)owner;
    portraitist_release(&((line_up *)state)->faces);
}

void characters_open(game *owner) {
    static const screen_kind kind = {.name = "characters", .draw = draw, .close = close_line_up};
    game_push(owner, &kind, sizeof(line_up));
}
