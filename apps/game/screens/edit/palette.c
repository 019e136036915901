/* The left panel: the pieces to place, and the list of the stage's parts. */
#include <stdlib.h>

#include "screens/edit/editing.h"
#include "screens/ornaments.h"

#define COLUMNS 3
#define TILE_HEIGHT 58.0F
#define TILE_ROWS 5
#define ROW 26.0F

static int tab_of(const piece *kind) {
    return kind->family == PIECE_TRACK ? 0 : 1 + (kind->family == PIECE_VOLUME);
}

static void draw_tabs(editing *self, rect strip) {
    static const char *const keys[] = {"editor.track", "editor.objects", "editor.zones"};
    float width = (strip.width - 8) / 3;
    for (int tab = 0; tab < 3; tab++) {
        widget it = {.key = keys[tab], .box = cut_left(&strip, width, 4)};
        touch state =
            edit_plate(self, it, tab == self->family, translate(format_text("%s.help", it.key)));
        edit_label(self, rect_inset(it.box, 2, 0), translate(it.key), 0.5F, state.ink);
        self->family = state.pressed ? tab : self->family;
    }
}

static void draw_tile(editing *self, const piece *kind, rect box) {
    const char *key = format_text("editor.piece.%s", kind->id);
    bool carried = self->errand == ERRAND_PLACE && self->carried == kind;
    const char *help =
        kind->family == PIECE_TRACK || kind->family == PIECE_SOLID
            ? translate(kind->family == PIECE_TRACK ? "editor.track.help" : "editor.solid_help")
            : translate(format_text("editor.about.%s", kind->id));
    touch state = edit_plate(self, (widget){.key = key, .box = box}, carried,
                             format_text("%s: %s", translate(key), help));
    ui_label(self->owner->ui, rect_inset(cut_bottom(&box, 22, 0), 2, 0), translate(key),
             text_look(13, 0.5F, state.ink));
    canvas_icon(self->owner->canvas, kind->icon, rect_centre(rect_moved(box, 0, 3)),
                text_look(28, 0, carried ? THEME_INK : kind->colour));
    if (state.pressed) {
        take_piece(self, kind);
    }
}

static void draw_tiles(editing *self, rect room) {
    float pitch = (room.width + 4) / COLUMNS;
    int place = 0;
    for (const piece *kind = pieces; kind->id; kind++) {
        if (tab_of(kind) == self->family) {
            div_t cell = div(place++, COLUMNS);
            draw_tile(self, kind,
                      (rect){room.x + pitch * (float)cell.rem,
                             room.y + (TILE_HEIGHT + 4) * (float)cell.quot, pitch - 4,
                             TILE_HEIGHT});
        }
    }
}

static void draw_part(editing *self, int index, rect box) {
    model *stage = &self->stage;
    const piece *kind = piece_like(stage, index);
    bool selected = index == NO_PART ? selection_count(stage) == 0 : is_selected(stage, index);
    touch state = edit_touch(self, (widget){.key = "part", .index = index, .box = box},
                             translate("editor.parts.help"));
    icon picture = index == NO_PART ? ICON_GEAR : ICON_PERSON;
    uint32_t ink = selected ? THEME_INK : THEME_WHITE;
    canvas_panel(self->owner->canvas, box, 6,
                 selected ? rgba(THEME_YELLOW, 1) : rgba(THEME_RAISED, state.lit ? 1 : 0));
    cut_left(&box, fminf(12.0F * (float)part_at(stage, index).depth, 96), 0);
    canvas_icon(self->owner->canvas, kind ? kind->icon : picture,
                rect_centre(cut_left(&box, 28, 2)),
                text_look(17, 0, kind && !selected ? kind->colour : ink));
    ui_label(self->owner->ui, box,
             index == NO_PART ? translate("editor.stage") : part_title(self, index),
             foreign_look(text_look(EDIT_TEXT, 0, ink)));
    if (state.pressed) {
        point_out(self, index);
        self->listed_part = selection_last(stage);
    }
}

/* Only the rows in view are drawn, and one to each side for the focus to move on to. */
static void draw_parts(editing *self, rect box) {
    int count = part_count(&self->stage) + 1;
    int selected = selection_last(&self->stage);
    if (selected != self->listed_part) {
        self->listed_part = selected;
        self->outline.wanted = ROW * (float)(selected + 1) - box.height / 2;
    }
    rect content = ui_scroll_begin(self->owner->ui, &self->outline, box, ROW * (float)count);
    int first = (int)fmaxf((box.y - content.y) / ROW - 2, 0);
    for (int row = first; row < count && (float)(row - first - 5) * ROW < box.height; row++) {
        draw_part(self, row - 1,
                  (rect){content.x, content.y + ROW * (float)row, content.width, ROW - 1});
    }
    ui_scroll_end(self->owner->ui);
}

void palette_draw(editing *self, rect box) {
    canvas_panel(self->owner->canvas, rect_inset(box, -1, -1), 0, rgba(EDIT_PANEL, 1));
    rect room = rect_inset(box, 10, 10);
    draw_tabs(self, cut_top(&room, 30, 10));
    draw_tiles(self, cut_top(&room, TILE_ROWS * (TILE_HEIGHT + 4), 2));
    edit_heading(self, cut_top(&room, 24, 8), translate("editor.parts"));
    draw_parts(self, room);
}
