#include "screens/options/options.h"

#include <string.h>

#include "screens/options/pages.h"
#include "screens/play/demo.h"

#define SIDE_WIDTH 440
#define PREVIEW_WIDTH 560
#define PREVIEW_STAGE "stages/first-roll"

typedef enum page {
    PAGE_STEERING,
    PAGE_BINDINGS,
    PAGE_CAMERA,
    PAGE_SOUND,
    PAGE_DISPLAY,
    PAGE_ASSISTS,
    PAGE_LANGUAGE,
    PAGE_COUNT
} page;

static const char *const tabs[PAGE_COUNT] = {
    "options.tab.steering", "options.tab.bindings", "options.tab.camera",  "options.tab.sound",
    "options.tab.display",  "options.tab.assists",  "options.tab.language"};

/* Each row's text has a ".help" under it. */
static const struct {
    icon icon;
    const char *rows[7];
} pages[PAGE_COUNT] = {
    [PAGE_STEERING] = {ICON_PAD,
                       {"options.dead_zone", "options.stick_curve", "options.rumble",
                        "options.mouse_steering", "options.mouse_sensitivity"}},
    [PAGE_CAMERA] = {ICON_CAMERA,
                     {"options.camera_distance", "options.camera_height", "options.field_of_view",
                      "options.shown_tilt"}},
    [PAGE_SOUND] = {ICON_SPEAKER,
                    {"options.master_volume", "options.music_volume", "options.effects_volume",
                     "options.announcer_volume", "options.menu_volume", "options.speed_filter"}},
    [PAGE_DISPLAY] = {ICON_SCREEN,
                      {"options.display_mode", "options.quality", "options.vsync",
                       "options.frame_cap", "options.reduce_flashing"}},
    [PAGE_ASSISTS] = {ICON_HEART,
                      {"options.game_speed", "options.no_timer", "options.endless_lives"}},
    [PAGE_LANGUAGE] = {ICON_GLOBE, {NULL}},
};

typedef struct options {
    int page;
    scroller scroll;
    demo *preview;
    bool preview_tried;
} options;

static void update(game *owner, void *state, double seconds) {
    options *self = state;
    char stage[PATH_SIZE];
    if (self->page != PAGE_CAMERA || owner->flat) {
        return;
    }
    if (!self->preview_tried && shipped_path(stage, PREVIEW_STAGE)) {
        self->preview = demo_open(owner, stage, NULL, NULL);
    }
    self->preview_tried = true;
    demo_advance(self->preview, seconds);
}

static void draw_preview(game *owner, const options *self, rect box) {
    rect pixels = canvas_pixels(owner->canvas, box);
    float width = (float)owner->output.width;
    float height = (float)owner->output.height;
    canvas_flush(owner->canvas);
    demo_draw(self->preview, pixels.x / width, 1 - (pixels.y + pixels.height) / height,
              pixels.width / width, pixels.height / height);
    canvas_outline(owner->canvas, rect_inset(box, -3, -3), 8, 4.5F, rgba(THEME_WHITE, 1));
}

static void draw_side(game *owner, const options *self, rect room) {
    rect picture = cut_top(&room, roundf(room.width * 9 / 16), 20);
    if (self->page == PAGE_STEERING) {
        stick_tester_draw(owner, picture);
    } else if (self->page == PAGE_CAMERA && self->preview) {
        draw_preview(owner, self, picture);
    } else {
        vec2s centre = rect_centre(picture);
        text_style look = heading_look(124, 0, THEME_WHITE);
        look.lower_colour = rgba(THEME_MUTED, 1);
        look.outline = 7;
        look.angle = 0.06F * (float)sin(owner->seconds * 1.4);
        canvas_gradient(owner->canvas, rect_around(centre, 210, 210), 105, rgba(THEME_SKY, 1),
                        rgba(THEME_RAISED, 1));
        canvas_icon(owner->canvas, pages[self->page].icon, centre, look);
    }
    const char *focused = ui_focused(owner->ui);
    if (strncmp(focused, "options.", strlen("options.")) == 0) {
        canvas_paragraph(owner->canvas, translate(format_text("%s.help", focused)), room,
                         text_look(20, 0.5F, THEME_WHITE));
    }
}

static void draw_rows(game *owner, const options *self, rect room) {
    float rumble = owner->settings.input.rumble;
    for (const char *const *key = pages[self->page].rows; *key; key++) {
        option_row(owner, *key, cut_top(&room, OPTION_ROW, THEME_GAP));
    }
    if (rumble != owner->settings.input.rumble) {
        game_rumble(owner, -1, 1, 0.2);
    }
    if (self->page == PAGE_LANGUAGE) {
        languages_draw(owner, room);
        ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    } else if (self->page == PAGE_ASSISTS) {
        canvas_paragraph(owner->canvas, translate("options.assists_note"), rect_inset(room, 12, 14),
                         text_look(20, 0, THEME_MUTED));
    }
}

static void draw(game *owner, void *state) {
    options *self = state;
    rect room = ui_page(owner->ui, translate("title.options"), ICON_GEAR);
    room = rect_around(rect_centre(room), 1184, fminf(room.height, 640));
    ui_tabs(owner->ui, cut_top(&room, 50, 14), tabs, PAGE_COUNT, &self->page);
    ui_panel(owner->ui, room);
    room = rect_inset(room, 26, 24);
    if (self->page == PAGE_BINDINGS) {
        bindings_draw(owner, &self->scroll, room);
    } else {
        rect side = cut_right(&room, self->page == PAGE_CAMERA ? PREVIEW_WIDTH : SIDE_WIDTH, 28);
        draw_rows(owner, self, room);
        draw_side(owner, self, side);
    }
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_options(game *owner, void *state) {
    (void)owner;
    demo_close(((options *)state)->preview);
}

void options_open(game *owner) {
    static const screen_kind kind = {
        .name = "options", .update = update, .draw = draw, .close = close_options};
    game_push(owner, &kind, sizeof(options));
}
