/* Which widget has the focus, and how the pointer and the directions move it. */
#include <stdio.h>
#include <string.h>

#include "ui/widgets/core.h"

#define TOUCHING 6 /* units by which neighbours may overlap */

static bool has_focus(const ui *self, const char *key, int index) {
    return self->memory->focus.index == index &&
           strncmp(self->memory->focus.key, key, UI_KEY_SIZE - 1) == 0;
}

static widget_name name_of(const char *key, int index) {
    widget_name name = {.index = index};
    (void)snprintf(name.key, sizeof name.key, "%.*s", UI_KEY_SIZE - 1, key);
    return name;
}

void ui_focus(ui *self, const char *key, int index) {
    self->memory->focus = name_of(key, index);
    self->memory->reveal = true;
}

const char *ui_focused(const ui *self) {
    return self->memory->focus.key;
}

widget_state ui_interact(ui *self, const widget *it) {
    if (self->target_count < UI_TARGETS) {
        self->targets[self->target_count++] =
            (focus_target){name_of(it->key, it->index), it->box, self->group,
                           rect_shared(it->box, self->view).height <= 0, it->preferred};
    }
    bool clicked = ui_clicked(self, it->box);
    bool held = self->memory->dragging || self->memory->dragged_scroller;
    bool pointed = self->input->pointer.moved && !held && ui_hovers(self, it->box);
    if ((clicked || pointed) && !has_focus(self, it->key, it->index)) {
        self->memory->focus = name_of(it->key, it->index);
        sound_menu(clicked ? NULL : self->sound, SOUND_MENU_MOVE);
    }
    widget_state state = {.focused = has_focus(self, it->key, it->index)};
    state.pressed = clicked || (state.focused && self->input->pressed[ACTION_CONFIRM]);
    if (state.pressed && it->disabled) {
        sound_menu(self->sound, SOUND_MENU_ERROR);
        state.pressed = false;
    }
    if (state.focused && self->memory->reveal) {
        scroll_reveal(self, it->box);
        self->memory->reveal = false;
    }
    state.glow = ui_glow(self, it->key, it->index, state.focused);
    return state;
}

/* The same box in axes where the move is towards greater y. */
static rect turned(rect box, int across, int down) {
    box = across ? (rect){box.y, box.x, box.height, box.width} : box;
    box.y = across + down < 0 ? -box.y - box.height : box.y;
    return box;
}

/* Lower is better. Only up and down go round from one end to the other. */
static float cost_of_move(const focus_target *from, const focus_target *to, int across, int down) {
    rect start = turned(from->box, across, down);
    rect end = turned(to->box, across, down);
    float ahead = end.y - (start.y + start.height);
    float aside = fmaxf(-rect_shared(start, end).width, 0);
    float cost = ahead + 3 * aside + 0.02F * fabsf(rect_centre(start).x - rect_centre(end).x);
    if (ahead < -TOUCHING) {
        return down && end.y + end.height < start.y + TOUCHING ? cost + 1e5F : INFINITY;
    }
    if (to->group != from->group) { /* a scrolled widget's box may lie behind other things */
        cost += to->hidden ? 2e4F : 1e4F;
    }
    return cost;
}

static const focus_target *first_target(const ui *self) {
    for (size_t index = 0; index < self->target_count; index++) {
        if (self->targets[index].preferred) {
            return &self->targets[index];
        }
    }
    return self->targets;
}

static const focus_target *neighbour(const ui *self, const focus_target *from) {
    int down = ui_step(self, ACTION_UP, ACTION_DOWN);
    int across = down ? 0 : ui_step(self, ACTION_LEFT, ACTION_RIGHT);
    const focus_target *best = NULL;
    float least = INFINITY;
    for (size_t index = 0; (down || across) && index < self->target_count; index++) {
        float cost = cost_of_move(from, &self->targets[index], across, down);
        if (cost < least) {
            least = cost;
            best = &self->targets[index];
        }
    }
    return best;
}

void focus_navigate(ui *self) {
    const focus_target *from = NULL;
    for (size_t index = 0; index < self->target_count; index++) {
        const widget_name *name = &self->targets[index].name;
        from = has_focus(self, name->key, name->index) ? &self->targets[index] : from;
    }
    if (!from && self->target_count > 0) {
        from = first_target(self);
        ui_focus(self, from->name.key, from->name.index);
    }
    const focus_target *to = from && !self->steered ? neighbour(self, from) : NULL;
    if (to) {
        ui_focus(self, to->name.key, to->name.index);
        sound_menu(self->sound, SOUND_MENU_MOVE);
    }
}
