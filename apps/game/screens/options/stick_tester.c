#include "screens/options/pages.h"

#define CURVE_STEPS 32

static void draw_curve(game *owner, rect box) {
    stick_response response = owner->settings.input.response;
    canvas_panel(owner->canvas, box, THEME_ROUNDING, rgba(0x0a1238, 0.7F));
    box = rect_inset(box, 14, 14);
    canvas_panel(owner->canvas, (rect){box.x, box.y, box.width * response.dead_zone, box.height}, 3,
                 rgba(THEME_PINK, 0.4F));
    vec2s last = xy(box.x, box.y + box.height);
    for (int step = 1; step <= CURVE_STEPS; step++) {
        float travel = (float)step / CURVE_STEPS;
        float tilt = (float)stick_shape(response, travel, 0).x / TR_STICK_FULL;
        vec2s next = xy(box.x + box.width * travel, box.y + box.height * (1 - tilt));
        canvas_line(owner->canvas, last, next, 4, rgba(THEME_YELLOW, 1));
        last = next;
    }
}

static void draw_tilt(game *owner, rect box) {
    vec2s centre = rect_centre(box);
    float reach = box.width / 2 - 22;
    tr_input stick = owner->input.stick;
    canvas_panel(owner->canvas, box, THEME_ROUNDING, rgba(0x0a1238, 0.7F));
    canvas_outline(owner->canvas, rect_around(centre, 2 * reach, 2 * reach), 6, 2,
                   rgba(THEME_RAISED, 1));
    canvas_panel(owner->canvas, rect_around(centre, 2 * reach, 2), 0, rgba(THEME_RAISED, 1));
    canvas_panel(owner->canvas, rect_around(centre, 2, 2 * reach), 0, rgba(THEME_RAISED, 1));
    canvas_circle(owner->canvas,
                  xy(centre.x + reach * (float)stick.x / TR_STICK_FULL,
                     centre.y - reach * (float)stick.y / TR_STICK_FULL),
                  12, rgba(THEME_YELLOW, 1));
}

static const char *pads_in_words(const input_frame *frame) {
    const char *names = NULL;
    for (int seat = SEAT_FIRST_PAD; seat < SEAT_COUNT; seat++) {
        const char *name = frame->seats[seat].name;
        if (frame->seats[seat].present) {
            names = names ? format_text("%s, %s", names, name) : name;
        }
    }
    return names ? names : translate("options.no_pad");
}

void stick_tester_draw(game *owner, rect room) {
    rect pads = cut_bottom(&room, 36, 10);
    float side = fminf(room.height, room.width / 2 - 8);
    room = rect_around(rect_centre(room), 2 * side + 16, side);
    draw_curve(owner, cut_left(&room, side, 16));
    draw_tilt(owner, room);
    canvas_icon(owner->canvas, ICON_PAD, rect_centre(cut_left(&pads, 32, 12)),
                text_look(32, 0, THEME_MUTED));
    text_style look = text_look(TEXT_SMALL, 0, THEME_MUTED);
    look.may_cut = true;
    ui_label(owner->ui, pads, pads_in_words(&owner->input), look);
}
