/* Any key can be bound, Esc too, so waiting is what cancels. So do a click, and going back with
 * another device. */
#include "screens/options/pages.h"

#define PATIENCE 5 /* s */

typedef struct rebinding {
    action wanted;
    binding_slot slot;
    double waited;
} rebinding;

static void finish(game *owner, const rebinding *self, int control) {
    action displaced =
        bindings_assign(&owner->settings.input.bindings, self->wanted, self->slot, control);
    if (displaced != ACTION_NONE) {
        game_toast(owner, ICON_INFO,
                   TRANSLATE("options.taken", "control", control_legend(control), "action",
                             action_label(displaced)));
    }
    sound_menu(owner->sound, SOUND_MENU_ADJUST);
    game_pop(owner);
}

static void update(game *owner, void *state, double seconds) {
    rebinding *self = state;
    int control = owner->input.first_hit;
    self->waited += seconds;
    if (control != CONTROL_NONE && control != CONTROL_MOUSE_LEFT &&
        control_device(control) == slot_device(self->slot)) {
        finish(owner, self, control);
    } else if (self->waited > PATIENCE) {
        game_pop(owner);
    }
}

static void draw(game *owner, void *state) {
    static const char *const prompts[] = {[DEVICE_KEYBOARD] = "options.press_key",
                                          [DEVICE_PAD] = "options.press_pad",
                                          [DEVICE_MOUSE] = "options.press_mouse"};
    static const icon icons[] = {
        [DEVICE_KEYBOARD] = ICON_KEYBOARD, [DEVICE_PAD] = ICON_PAD, [DEVICE_MOUSE] = ICON_MOUSE};
    const rebinding *self = state;
    device listened = slot_device(self->slot);
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), 640, 300);
    ui_dim(owner->ui);
    ui_panel(owner->ui, rect_inset(room, -36, -28));
    ui_label(owner->ui, cut_top(&room, 48, 10), action_label(self->wanted),
             heading_look(32, 0.5F, THEME_YELLOW));
    vec2s centre = rect_centre(cut_top(&room, 116, 10));
    canvas_arc(owner->canvas, centre, 54, 8, 0, 1, rgba(THEME_RAISED, 1));
    canvas_arc(owner->canvas, centre, 54, 8, (float)(self->waited / PATIENCE), 1,
               rgba(THEME_YELLOW, 1));
    canvas_icon(owner->canvas, icons[listened], centre, text_look(58, 0, THEME_WHITE));
    ui_label(owner->ui, cut_top(&room, 44, 22), translate(prompts[listened]),
             text_look(TEXT_BODY, 0.5F, THEME_WHITE));
    room = rect_inset(room, 92, 0);
    if (ui_button(owner->ui, (widget){.key = "options.clear", .box = cut_left(&room, 220, 16)})) {
        finish(owner, self, CONTROL_NONE);
    }
    if (ui_button(owner->ui, (widget){.key = "menu.cancel", .box = room, .preferred = true}) ||
        owner->input.pressed[ACTION_BACK]) {
        game_pop(owner);
    }
}

void rebind_open(game *owner, action wanted, binding_slot slot) {
    static const screen_kind kind = {
        .name = "rebind", .overlay = true, .raw = true, .update = update, .draw = draw};
    rebinding *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        *self = (rebinding){.wanted = wanted, .slot = slot};
    }
}
