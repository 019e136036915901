/* The way into the editor from the title: a new stage, the player's own, or a copy of another. */
#include <string.h>

#include "editor/stage_file.h"
#include "format/files/path.h"
#include "library/library.h"
#include "screens/edit/editor.h"
#include "screens/ornaments.h"

#define CARD_WIDTH 190

typedef struct choosing {
    list_view view;
    tr_list entries; /* NULL stands for a new stage */
} choosing;

static void add_entry(choosing *self, const library_entry *entry) {
    const library_entry **added = TR_LIST_ADD(&self->entries, const library_entry *);
    if (added) {
        *added = entry;
    }
}

/* Whether it is edited where it lies. The rest are copied first. */
static bool is_own(const library_entry *entry) {
    return entry->source == SOURCE_DOWNLOADED && !strstr(entry->path, ".zip") &&
           !tr_path_has_extension(entry->path, ".sol");
}

static void list_entries(choosing *self, catalogue known) {
    self->entries.count = 0;
    add_entry(self, NULL);
    for (int own = 1; own >= 0; own--) {
        for (uint32_t index = 0; index < known.stage_count; index++) {
            if (is_own(known.stages[index]) == own) {
                add_entry(self, known.stages[index]);
            }
        }
    }
}

static void draw_card(game *owner, const library_entry *entry, const list_item *item) {
    rect room = draw_card_title(owner, item, entry ? title_of(entry) : translate("editor.new"));
    if (!entry) {
        canvas_icon(owner->canvas, ICON_PLUS, rect_centre(room), text_look(64, 0, item->ink));
        return;
    }
    draw_preview(owner, room, 10, entry);
    vec2s corner = xy(room.x + 20, room.y + 20);
    canvas_circle(owner->canvas, corner, 15, rgba(THEME_INK, 0.9F));
    canvas_icon(owner->canvas, is_own(entry) ? ICON_PENCIL : ICON_COPY, corner,
                text_look(17, 0, THEME_YELLOW));
}

static void open_entry(game *owner, const library_entry *entry) {
    char fresh[PATH_SIZE];
    tr_report *report = tr_report_create();
    if ((entry || free_stage_folder(fresh, "my-stage")) &&
        !edit_open(owner, entry ? entry->path : fresh, report)) {
        game_toast_report(owner, report);
    }
    tr_report_destroy(report);
}

static void draw(game *owner, void *state) {
    choosing *self = state;
    rect room = ui_page(owner->ui, translate("title.editor"), ICON_PENCIL);
    ui_label(owner->ui, cut_top(&room, 28, 14), translate("editor.choose"),
             heading_look(20, 0, THEME_WHITE));
    list_entries(self, library_catalogue(owner->library));
    const library_entry *const *entries = self->entries.items;
    ui_list_begin(owner->ui, &self->view, (widget){.key = "stages", .box = room},
                  (int)self->entries.count, (int)(room.width / CARD_WIDTH), 160);
    for (list_item item; ui_list_next(owner->ui, &self->view, &item);) {
        draw_card(owner, entries[item.index], &item);
    }
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (self->view.pressed) {
        open_entry(owner, entries[self->view.selected]);
    } else if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void resumed(game *owner, void *state) {
    (void)state;
    library_rescan(owner->library);
}

static void close_screen(game *owner, void *state) {
    (void)owner;
    tr_list_release(&((choosing *)state)->entries);
}

void edit_choose(game *owner) {
    static const screen_kind kind = {
        .name = "edit choice", .draw = draw, .resumed = resumed, .close = close_screen};
    if (game_push(owner, &kind, sizeof(choosing))) {
        resumed(owner, NULL);
    }
}
