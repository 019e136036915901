#include "screens/title.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/arena.h"
#include "common/course_finder.h"
#include "library/library.h"
#include "screens/boards/boards.h"
#include "screens/characters.h"
#include "screens/credits.h"
#include "screens/edit/editor.h"
#include "screens/modes.h"
#include "screens/options/options.h"
#include "screens/play/demo.h"
#include "screens/race/multiplayer.h"
#include "ui/logo.h"

#define MENU_WIDTH 400
#define SMALL_ROW 44

typedef struct title {
    demo *demo;
    size_t turn; /* counts through the shipped stages */
    bool shown;  /* the menu has had a frame; a demo and its shaders would hold up the first */
    bool started;
} title;

/* Each key's text has a ".help" under it. */
typedef struct entry {
    const char *key;
    icon icon;
    void (*open)(game *owner);
} entry;

static const entry modes[] = {
    {"title.arcade", ICON_TROPHY, courses_open},
    {"title.practice", ICON_FLAG, stages_open},
    {"title.maze", ICON_MAZE, mazes_open},
    {"race.multiplayer", ICON_PEOPLE, multiplayer_open},
    {"boards.title", ICON_GLOBE, hub_open},
};

static const entry others[] = {
    {"title.replays", ICON_FILM, replays_open},        {"title.editor", ICON_PENCIL, edit_choose},
    {"title.character", ICON_PERSON, characters_open}, {"title.options", ICON_GEAR, options_open},
    {"title.credits", ICON_HEART, credits_open},       {"title.quit", ICON_EXIT, game_quit},
};

/* The next shipped stage that has an author's run. */
static demo *next_demo(game *owner, title *self) {
    char folder[PATH_SIZE];
    tr_arena arena = {0};
    tr_list stages = {0};
    demo *opened = NULL;
    if (shipped_path(folder, "stages")) {
        list_folder(&stages, &arena, folder);
    }
    for (size_t tries = 0; tries < stages.count && !opened; tries++) {
        const char *stage = ((const char **)stages.items)[self->turn++ % stages.count];
        if (access(format_text("%s/author.replay", stage), R_OK) == 0) {
            opened = demo_open(owner, stage, NULL, NULL);
        }
    }
    tr_list_release(&stages);
    tr_arena_release(&arena);
    return opened;
}

static void update(game *owner, void *state, double seconds) {
    title *self = state;
    if (self->shown && !owner->flat && (!self->started || demo_advance(self->demo, seconds))) {
        demo_close(self->demo);
        self->demo = next_demo(owner, self);
        self->started = true;
        game_wipe(owner);
    }
    self->shown = true;
}

static void draw_world(game *owner, void *state) {
    const title *self = state;
    if (self->demo) {
        demo_draw(self->demo, 0, 0, 1, 1);
    } else {
        game_draw_backdrop(owner);
    }
}

static void draw_entry(game *owner, const entry *it, rect box, float size) {
    canvas_panel(owner->canvas, rect_moved(rect_inset(box, -3, -4), 0, 1), THEME_ROUNDING + 3,
                 rgba(THEME_INK, 1));
    widget_state state = ui_plate(owner->ui, (widget){.key = it->key, .box = box});
    rect room = rect_inset(box, size * 0.6F, 0);
    cut_left(&room, size > TEXT_BODY ? 8 * state.glow : 0, 0);
    text_style look = text_look(size, 0, state.ink);
    look.heavy = size > TEXT_BODY;
    canvas_icon(owner->canvas, it->icon, rect_centre(cut_left(&room, size * 1.2F, size * 0.5F)),
                text_look(size * 1.2F, 0, state.ink == THEME_WHITE ? THEME_YELLOW : state.ink));
    ui_label(owner->ui, room, translate(it->key), look);
    if (state.pressed) {
        it->open(owner);
    }
}

static void draw_help(game *owner, rect room) {
    if (*ui_focused(owner->ui)) {
        const char *help = translate(format_text("%s.help", ui_focused(owner->ui)));
        room.width = canvas_measure(owner->canvas, help, 20) + 36;
        canvas_panel(owner->canvas, room, 13, rgba(THEME_INK, 0.85F));
        ui_label(owner->ui, room, help, text_look(20, 0.5F, THEME_WHITE));
    }
}

static void draw(game *owner, void *state) {
    (void)state;
    rect whole = ui_screen(owner->ui);
    rect column = {THEME_MARGIN, (whole.height - 720) / 2 + 198, MENU_WIDTH, 454};
    logo_draw(owner->canvas, xy(316, column.y - 110), 104, owner->seconds);
    size_t count = TR_COUNT_OF(modes);
    float row = fminf((column.height - 3 * SMALL_ROW - 30) / (float)count - 12, 68);
    for (size_t index = 0; index < count; index++) {
        draw_entry(owner, &modes[index], cut_top(&column, row, 12), fminf(row * 0.48F, 30));
    }
    cut_top(&column, 6, 0);
    for (size_t index = 0; index < TR_COUNT_OF(others); index += 2) {
        rect strip = cut_top(&column, SMALL_ROW, 12);
        draw_entry(owner, &others[index], cut_left(&strip, MENU_WIDTH / 2.0F - 6, 12), 20);
        draw_entry(owner, &others[index + 1], strip, 20);
    }
    draw_help(owner, (rect){THEME_MARGIN, whole.height - 52, 0, 40});
    ui_hint(owner->ui, ACTION_CONFIRM, "menu.select");
    if (owner->input.pressed[ACTION_BACK]) {
        ui_focus(owner->ui, "title.quit", 0);
    }
}

static void resumed(game *owner, void *state) {
    (void)state;
    sound_menu_music(owner->sound);
    window_set_title(owner->window, "Trundle");
}

static void close_title(game *owner, void *state) {
    (void)owner;
    demo_close(((title *)state)->demo);
}

void title_open(game *owner) {
    static const screen_kind kind = {.name = "title",
                                     .ambient = true,
                                     .update = update,
                                     .draw_world = draw_world,
                                     .draw = draw,
                                     .resumed = resumed,
                                     .close = close_title};
    title *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        self->turn = (size_t)time(NULL);
        library_rescan(owner->library); /* so that the browsers are ready by the time they open */
        resumed(owner, self);
    }
}
