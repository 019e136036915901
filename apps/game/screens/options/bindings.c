#include "base/arena.h"
#include "screens/dialog.h"
#include "screens/options/pages.h"

#define ROW 42
#define PITCH (ROW + 6)
#define CELL 140

static const struct {
    action first;
    const char *key;
} groups[] = {{ACTION_FORWARD, "options.group.play"},
              {ACTION_SAVE_STATE, "options.group.practice"},
              {ACTION_PLAY_PAUSE, "options.group.viewer"},
              {ACTION_UP, "options.group.menus"}};

const char *action_label(action which) {
    return translate(format_text("action.%s", action_name(which)));
}

/* The mouse's buttons have nothing printed on them, so they are named. */
static void draw_control(game *owner, int control, rect box, uint32_t ink) {
    if (control == CONTROL_NONE) {
        canvas_panel(owner->canvas, rect_around(rect_centre(box), 16, 3), 1.5F, rgba(ink, 0.35F));
    } else if (control_device(control) == DEVICE_MOUSE) {
        static const char *const keys[] = {
            "control.left",    "control.middle",   "control.right",     "control.back",
            "control.forward", "control.wheel_up", "control.wheel_down"};
        ui_label(owner->ui, rect_inset(box, 6, 0), translate(keys[control - CONTROL_MOUSE]),
                 text_look(17, 0.5F, ink));
    } else if (ui_cap_width(owner->ui, control) > box.width - 12) {
        text_style look = text_look(16, 0.5F, ink);
        look.may_cut = true;
        ui_label(owner->ui, rect_inset(box, 6, 0), control_legend(control), look);
    } else {
        ui_cap(owner->ui, control, rect_centre(box));
    }
}

/* Returns the focused cell's slot, or SLOT_COUNT. */
static binding_slot draw_action(game *owner, action which, rect row) {
    binding_slot focused = SLOT_COUNT;
    rect label = cut_left(&row, row.width - SLOT_COUNT * (CELL + THEME_GAP), THEME_GAP);
    for (binding_slot slot = 0; slot < SLOT_COUNT; slot++) {
        widget cell = {
            .key = action_name(which), .index = (int)slot, .box = cut_left(&row, CELL, THEME_GAP)};
        widget_state state = ui_plate(owner->ui, cell);
        draw_control(owner, owner->settings.input.bindings.controls[which][slot], cell.box,
                     state.ink);
        focused = state.focused ? slot : focused;
        if (state.pressed) {
            rebind_open(owner, which, slot);
        }
    }
    ui_label(owner->ui, rect_inset(label, 12, 0), action_label(which),
             text_look(TEXT_BODY, 0, focused < SLOT_COUNT ? THEME_YELLOW : THEME_WHITE));
    return focused;
}

static void draw_heading(game *owner, rect row) {
    static const struct {
        const char *key;
        icon icon;
        float cells;
    } columns[] = {{"options.mouse", ICON_MOUSE, 1},
                   {"options.pad", ICON_PAD, 2},
                   {"options.keyboard", ICON_KEYBOARD, 2}};
    cut_right(&row, 18, 0);
    for (size_t index = 0; index < TR_COUNT_OF(columns); index++) {
        const char *name = translate(columns[index].key);
        rect box =
            cut_right(&row, columns[index].cells * (CELL + THEME_GAP) - THEME_GAP, THEME_GAP);
        box =
            rect_around(rect_centre(box), canvas_measure(owner->canvas, name, 20) + 39, box.height);
        canvas_icon(owner->canvas, columns[index].icon, rect_centre(cut_left(&box, 30, 8)),
                    text_look(28, 0, THEME_MUTED));
        ui_label(owner->ui, box, name, text_look(20, 0, THEME_MUTED));
    }
}

static void reset_if_sure(game *owner, void *context, int answer) {
    (void)context;
    if (answer == 0) {
        game_reset_bindings(owner);
    }
}

void bindings_draw(game *owner, scroller *scroll, rect room) {
    draw_heading(owner, cut_top(&room, 30, 12));
    size_t rows = ACTION_COUNT - 1 + TR_COUNT_OF(groups);
    rect list = ui_scroll_begin(owner->ui, scroll, room, (float)rows * PITCH - (PITCH - ROW));
    action focused = ACTION_NONE;
    binding_slot focused_slot = SLOT_COUNT;
    size_t group = 0;
    for (action which = 1; which < ACTION_COUNT; which++) {
        if (group < TR_COUNT_OF(groups) && groups[group].first == which) {
            ui_label(owner->ui, cut_top(&list, ROW, PITCH - ROW), translate(groups[group++].key),
                     text_look(24, 0, THEME_SKY));
        }
        binding_slot slot = draw_action(owner, which, cut_top(&list, ROW, PITCH - ROW));
        focused = slot < SLOT_COUNT ? which : focused;
        focused_slot = slot < SLOT_COUNT ? slot : focused_slot;
    }
    ui_scroll_end(owner->ui);
    ui_hint(owner->ui, ACTION_CONFIRM, "options.change");
    if (ui_hint(owner->ui, ACTION_MORE, "options.clear") && focused != ACTION_NONE) {
        bindings_assign(&owner->settings.input.bindings, focused, focused_slot, CONTROL_NONE);
    }
    if (ui_hint(owner->ui, ACTION_SEARCH, "options.reset")) {
        dialog_open(owner, &(dialog_request){.heading = "options.reset",
                                             .text = "options.reset.question",
                                             .answers = {"menu.yes", "menu.no"},
                                             .answered = reset_if_sure});
    }
}
