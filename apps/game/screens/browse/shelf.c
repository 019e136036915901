#include "screens/browse/shelf.h"

#include <string.h>

#include "screens/boards/boards.h"
#include "screens/ornaments.h"

enum {
    TAGS_COUNTED = 256
};

/* After the first, in the order of entry_source. No course is generated. */
static const char *const stage_tabs[] = {"browse.all", "browse.shipped", "browse.downloaded",
                                         "browse.generated", "browse.neverball"};
static const char *const course_tabs[] = {"browse.all", "browse.shipped", "browse.downloaded",
                                          "browse.neverball"};

void shelf_close(game *owner, void *state) {
    (void)owner;
    tr_list_release(&((shelf *)state)->shown);
}

const library_entry *shelf_entry(const shelf *self, int index) {
    return index >= 0 && (size_t)index < self->shown.count
               ? ((const library_entry **)self->shown.items)[index]
               : NULL;
}

const char *tag_words(const char *tag) {
    const char *key = format_text("tag.%s", tag);
    return is_translated(key) ? translate(key) : tag;
}

static bool is_in_tab(const shelf *self, const library_entry *entry) {
    int source = self->tab - 1;
    source += self->courses && source == SOURCE_GENERATED;
    return source < 0 || (int)entry->source == source;
}

typedef struct tag_tally {
    const char *tags[TAGS_COUNTED];
    int uses[TAGS_COUNTED];
    int count;
} tag_tally;

static void count_tags(tag_tally *tally, const tr_metadata *metadata) {
    for (uint32_t index = 0; index < metadata->tag_count && index < SHELF_TAG_LIMIT; index++) {
        int place = 0;
        while (place < tally->count && strcmp(tally->tags[place], metadata->tags[index]) != 0) {
            place++;
        }
        if (place < TAGS_COUNTED) {
            tally->tags[place] = metadata->tags[index];
            tally->uses[place]++;
            tally->count += place == tally->count;
        }
    }
}

static void offer_tags(shelf *self, tag_tally *tally) {
    for (self->tag_count = 0;
         self->tag_count < SHELF_TAG_LIMIT && self->tag_count < tally->count;) {
        int most = 0;
        for (int index = 1; index < tally->count; index++) {
            most = tally->uses[index] > tally->uses[most] ? index : most;
        }
        self->tags[self->tag_count++] = tally->tags[most];
        tally->uses[most] = 0;
    }
}

static void refill(shelf *self) {
    const library_entry *selected = shelf_entry(self, self->view.selected);
    const library_entry *const *entries = self->courses ? self->known.courses : self->known.stages;
    uint32_t count = self->courses ? self->known.course_count : self->known.stage_count;
    tag_tally tally = {0};
    self->shown.count = 0;
    self->view.selected = 0;
    for (uint32_t index = 0; index < count; index++) {
        const library_entry *entry = entries[index];
        if (!is_in_tab(self, entry)) {
            continue;
        }
        count_tags(&tally, &entry->metadata);
        bool wanted =
            entry_matches(entry, self->query) && (!self->tag || entry_has_tag(entry, self->tag));
        const library_entry **added =
            wanted ? TR_LIST_ADD(&self->shown, const library_entry *) : NULL;
        if (added) {
            *added = entry;
        }
        if (added && selected && strcmp(selected->path, entry->path) == 0) {
            self->view.selected = (int)self->shown.count - 1;
        }
    }
    offer_tags(self, &tally);
}

static bool choose_tag(game *owner, shelf *self, rect box) {
    int chosen = 0;
    for (int index = 0; self->tag && index < self->tag_count; index++) {
        chosen = strcmp(self->tags[index], self->tag) == 0 ? index + 1 : chosen;
    }
    widget it = {
        .key = "browse.any_tag", .box = box, .label = "", .disabled = self->tag_count == 0};
    bool changed = ui_choice(owner->ui, it, &chosen, self->tag_count + 1,
                             self->tag ? tag_words(self->tag) : translate(it.key));
    if (changed) {
        self->tag = chosen ? self->tags[chosen - 1] : NULL;
    }
    return changed;
}

/* Returns whether the player changed the choice. */
static bool draw_controls(game *owner, shelf *self, rect tabs, rect corner) {
    bool changed = choose_tag(owner, self, cut_right(&corner, 280, 12));
    changed |=
        draw_search_field(owner, cut_right(&corner, 340, 0), self->query, sizeof self->query);
    if (self->courses ? ui_tabs(owner->ui, tabs, course_tabs, TR_COUNT_OF(course_tabs), &self->tab)
                      : ui_tabs(owner->ui, tabs, stage_tabs, TR_COUNT_OF(stage_tabs), &self->tab)) {
        self->tag = NULL;
        return true;
    }
    return changed;
}

rect shelf_draw(game *owner, shelf *self, float panel_width, rect *beside) {
    static const char *const headings[2][2] = {{"browse.practice", "browse.arcade"},
                                               {"race.stage", "race.course"}};
    rect room = ui_page(owner->ui, translate(headings[self->picker.picked != NULL][self->courses]),
                        self->courses ? ICON_TROPHY : ICON_FLAG);
    rect corner = {room.x, room.y - 76, room.width, THEME_ROW};
    rect whole = room;
    rect tabs = cut_top(&room, 44, 14);
    *beside = cut_right(&room, panel_width, 20);
    if (!self->courses) { /* the grid is wide enough for the tabs */
        tabs.width = room.width;
        *beside = cut_right(&whole, panel_width, 0);
    }
    uint32_t revision = self->known.revision;
    self->known = library_catalogue(owner->library);
    int tab = self->tab;
    bool was_empty = self->shown.count == 0;
    bool changed = draw_controls(owner, self, tabs, corner);
    if (changed || revision != self->known.revision) {
        refill(self);
    }
    if (self->shown.count > 0 && (tab != self->tab || (was_empty && !changed))) {
        ui_focus(owner->ui, "browse.list", 0);
    }
    if (self->shown.count == 0) {
        const char *key =
            self->tab == 1 + SOURCE_DOWNLOADED ? "browse.none_downloaded" : "browse.none";
        key = *self->query || self->tag ? "browse.no_match" : key;
        draw_notice(owner, (rect){corner.x, room.y, corner.width, room.height}, ICON_SEARCH,
                    self->known.complete ? key : NULL);
    }
    return room;
}

bool shelf_hand_over(game *owner, const shelf *self, const library_entry *entry) {
    if (self->picker.picked) {
        game_pop(owner);
        self->picker.picked(self->picker.context, entry->path);
    }
    return self->picker.picked != NULL;
}

bool shelf_shows_board(const game *owner, const shelf *self, const library_entry *entry) {
    return has_server(owner) && !self->picker.picked && entry->status == ENTRY_READY;
}

bool shelf_may_open(game *owner, const library_entry *entry) {
    if (entry->status == ENTRY_BROKEN) {
        sound_menu(owner->sound, SOUND_MENU_ERROR);
    }
    return entry->status != ENTRY_BROKEN;
}
