/* Scrolled regions, and lists that lay out only what is in view. */
#include "ui/widgets/core.h"

#define BAR_ROOM 18
#define BLEED 7 /* round the content, for the focus's outline */
#define WHEEL_STEP 70
#define REPEATS_A_DOUBLING 16
#define MOST_DOUBLINGS 4

static float farthest(const ui *self) {
    return fmaxf(self->content_height + 2 * BLEED - self->view.height, 0);
}

static void scroll_bar(ui *self, scroller *state, rect room) {
    rect track = rect_around(xy(room.x + room.width - 4, rect_centre(room).y), 8, room.height);
    float length = fmaxf(track.height * room.height / self->content_height, 36);
    if (ui_clicked(self, room)) {
        self->memory->dragged_scroller = state;
    }
    if (self->memory->dragged_scroller == state) {
        float along_track = self->input->pointer.position.y - track.y - length / 2;
        state->offset = state->wanted =
            farthest(self) * glm_clamp_zo(along_track / (track.height - length));
    }
    float top = track.y + (track.height - length) * state->offset / farthest(self);
    canvas_panel(self->canvas, track, 4, rgba(0x0a1238, 0.5F));
    canvas_panel(self->canvas, (rect){track.x, top, track.width, length}, 4,
                 rgba(THEME_WHITE, 0.85F));
}

rect ui_scroll_begin(ui *self, scroller *state, rect box, float content_height) {
    self->group = state;
    self->view = rect_inset(box, -BLEED, -BLEED);
    self->content_height = content_height;
    if (ui_hovers(self, box)) {
        state->wanted -= self->input->pointer.wheel * WHEEL_STEP;
    }
    state->wanted = glm_clamp(state->wanted, 0, farthest(self));
    state->offset = glm_clamp(ui_ease(self, state->offset, state->wanted), 0, farthest(self));
    if (farthest(self) > 0.5F) {
        scroll_bar(self, state, cut_right(&box, BAR_ROOM, 0));
    }
    canvas_clip(self->canvas, self->view);
    return (rect){box.x, box.y - state->offset, box.width, content_height};
}

void ui_scroll_end(ui *self) {
    canvas_unclip(self->canvas);
    self->group = NULL;
    self->view = ui_screen(self);
}

void scroll_reveal(ui *self, rect box) {
    if (self->group) {
        /* Some of the neighbours shows too, so that the player sees that there are more. */
        float margin = glm_clamp((self->view.height - box.height) / 2, 0, 48);
        float top = box.y + self->group->offset - self->view.y;
        float wanted = fmaxf(self->group->wanted, top + box.height + margin - self->view.height);
        self->group->wanted = glm_clamp(fminf(wanted, top - margin), 0, farthest(self));
    }
}

static rect item_box(const list_view *list, int index) {
    float width = (list->content.width + THEME_GAP) / (float)list->columns;
    int row = index / list->columns;
    return (rect){list->content.x + width * (float)(index % list->columns),
                  list->content.y + (list->row_height + THEME_GAP) * (float)row, width - THEME_GAP,
                  list->row_height};
}

/* A direction that is held gathers speed, so that the far end of a long list is in reach. */
static int rows_to_move(const ui *self, list_view *list) {
    int way = ui_step(self, ACTION_UP, ACTION_DOWN);
    bool fresh = self->input->pressed[ACTION_UP] || self->input->pressed[ACTION_DOWN];
    list->repeats = fresh ? 0 : list->repeats + (way != 0);
    int row = list->selected / list->columns;
    int room = way < 0 ? row : (list->count - 1) / list->columns - row;
    int doublings = list->repeats / REPEATS_A_DOUBLING;
    int stride = 1 << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS);
    return way * (room > 0 && room < stride ? room : stride);
}

/* At an edge of the list the direction is left to move the focus. */
static void steer(ui *self, list_view *list) {
    int across = ui_step(self, ACTION_LEFT, ACTION_RIGHT);
    int column = list->selected % list->columns + across;
    int row = list->selected / list->columns + rows_to_move(self, list);
    int wanted = row * list->columns + column;
    wanted = wanted < list->count ? wanted : list->count - 1;
    if (column >= 0 && column < list->columns && row >= 0 && row * list->columns < list->count &&
        wanted != list->selected) {
        list->selected = wanted;
        self->steered = true;
        sound_menu(self->sound, SOUND_MENU_MOVE);
    }
}

/* Returns whether an item is under the pointer. */
static bool point(ui *self, list_view *list) {
    for (int index = list->next; index < list->end; index++) {
        if (ui_hovers(self, item_box(list, index))) {
            sound_menu(index != list->selected ? self->sound : NULL, SOUND_MENU_MOVE);
            list->selected = list->followed = index;
            return true;
        }
    }
    return false;
}

void ui_list_begin(ui *self, list_view *list, widget it, int count, int columns, float row_height) {
    list->count = count;
    list->columns = columns > 0 ? columns : 1;
    list->row_height = row_height;
    list->selected = list->selected < count ? list->selected : count - 1;
    list->selected = list->selected > 0 ? list->selected : 0;
    widget_state state = count > 0 ? ui_interact(self, &it) : (widget_state){0};
    float pitch = row_height + THEME_GAP;
    int rows = (count + list->columns - 1) / list->columns;
    list->content = ui_scroll_begin(self, &list->scroll, it.box, (float)rows * pitch - THEME_GAP);
    list->next = (int)(list->scroll.offset / pitch) * list->columns;
    list->end = (int)((list->scroll.offset + self->view.height) / pitch + 1) * list->columns;
    list->end = list->end < count ? list->end : count;
    list->focused = state.focused;
    list->key = it.key;
    bool clicked = self->input->hit[CONTROL_MOUSE_LEFT];
    bool pointing = (clicked || self->input->pointer.moved) && !self->memory->dragged_scroller &&
                    point(self, list);
    list->pressed = state.pressed && (!clicked || pointing);
    sound_menu(list->pressed ? self->sound : NULL, SOUND_MENU_CONFIRM);
    if (state.focused) {
        steer(self, list);
    }
    if (list->followed != list->selected) {
        list->followed = list->selected;
        scroll_reveal(self, item_box(list, list->selected));
    }
}

bool ui_list_next(ui *self, list_view *list, list_item *item) {
    if (list->next >= list->end) {
        ui_scroll_end(self);
        return false;
    }
    int index = list->next++;
    *item = (list_item){index, item_box(list, index), index == list->selected, 0};
    float glow = ui_glow(self, list->key, -2 - index, item->selected && list->focused);
    item->ink = ui_draw_plate(self, item->box, glow, false);
    if (item->selected && !list->focused) {
        canvas_outline(self->canvas, item->box, THEME_ROUNDING, 3, rgba(THEME_YELLOW, 1));
    }
    return true;
}
